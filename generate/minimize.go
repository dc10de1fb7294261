package generate

import (
	"context"
	"math/rand/v2"
	"slices"

	"satgrid/internal/clues"
	"satgrid/internal/rating"
	"satgrid/internal/search"
	"satgrid/puzzle"
	"satgrid/solving"
)

// Minimize removes clues from p, in an order that the seed gives, until no clue
// or symmetric set of clues can go. A cell's pencil marks count as its clue.
// Unless p has exactly one solution, the error is [ErrMultiple] or
// [puzzle.ErrNoSolution].
func Minimize(ctx context.Context, p *puzzle.Puzzle, symmetry Symmetry, seed uint64, opts solving.Options) (*puzzle.Puzzle, error) {
	if err := symmetry.validate(); err != nil {
		return nil, err
	}
	progress := opts.Progress
	opts.Progress = nil
	rules, left := search.Compile(p, opts, search.Usual), p.Candidates()
	if err := mustBeUnique(ctx, rules); err != nil {
		return nil, err
	}
	order := shuffled(rand.New(rand.NewPCG(seed, 0)), symmetry.orbits(p.Shape()))
	if err := thin(ctx, rules, left, order, rating.Beyond, progress); err != nil {
		return nil, err
	}
	grid, marks := slices.Clone(p.Clues()), slices.Clone(p.Marks())
	for cell, values := range left {
		if values == rules.Values() {
			if grid[cell] = puzzle.Blank; marks != nil {
				marks[cell] = values
			}
		}
	}
	thinned, err := puzzle.New(p.Shape(), grid)
	if err == nil && marks != nil {
		thinned, err = thinned.WithMarks(marks)
	}
	if err != nil {
		return nil, err
	}
	return thinned.WithRules(p.ExtraRules()...)
}

// thin drops from a unique puzzle's candidates the clues of each orbit in turn,
// unless that leaves a puzzle which is not unique, or not solved within the bound.
func thin(ctx context.Context, rules *search.Rules, candidates []puzzle.Set, order []orbit, bound rating.Tier, progress func(int)) error {
	examined, dropped := 0, false
	for _, cells := range order {
		if examined += len(cells); !slices.ContainsFunc(cells, func(cell int) bool { return candidates[cell] != rules.Values() }) {
			continue
		}
		needed, err := isNeeded(ctx, rules, candidates, cells, bound)
		if err != nil {
			return err
		}
		if !needed {
			dropped = true
			for _, cell := range cells {
				candidates[cell] = rules.Values()
			}
		}
		if progress != nil {
			progress(examined)
		}
	}
	// Implied sums depend on the clues, so fewer clues can make a puzzle easier.
	if dropped && bound != rating.Beyond && rules.Layout().Given > 0 {
		return thin(ctx, rules, candidates, order, bound, progress)
	}
	return nil
}

func isNeeded(ctx context.Context, rules *search.Rules, candidates []puzzle.Set, cells orbit, bound rating.Tier) (bool, error) {
	if bound == rating.Beyond {
		return clues.Needed(ctx, rules, candidates, cells...)
	}
	a, err := ascend(ctx, rules, clues.Without(rules, candidates, cells...), bound)
	return !a.Solved, err
}
