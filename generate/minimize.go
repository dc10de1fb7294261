package generate

import (
	"context"
	"math/rand/v2"
	"slices"

	"satgrid/format"
	"satgrid/internal/presolve"
	"satgrid/internal/rules"
	"satgrid/internal/search"
	"satgrid/puzzle"
	"satgrid/solutions"
	"satgrid/solving"
)

// Minimize removes clues from p, in an order that the seed gives, until no clue
// or symmetric set of clues can go. A cell's pencil marks count as its clue.
// Unless p has exactly one solution, the error is [ErrMultiple] or
// [puzzle.ErrNoSolution].
func Minimize(
	ctx context.Context, p *puzzle.Puzzle, symmetry Symmetry, seed uint64, opts solving.Options,
) (*puzzle.Puzzle, error) {
	if err := symmetry.validate(p.Shape()); err != nil {
		return nil, err
	}
	if err := mustBeUnique(ctx, p, opts); err != nil {
		return nil, err
	}
	compiled, err := search.Compile(p, opts)
	if err != nil {
		return nil, err
	}
	left := p.Candidates()
	order := shuffled(rand.New(rand.NewPCG(seed, 0)), symmetry.orbits(p.Shape()))
	t := thinner{ctx: ctx, rules: compiled, bound: presolve.Beyond, progress: opts.Progress}
	if err := t.thin(left, order); err != nil {
		return nil, err
	}

	clues := slices.Clone(p.Clues())
	marks := slices.Clone(p.Marks())
	for cell, values := range left {
		if values != compiled.Values() {
			continue
		}
		clues[cell] = puzzle.Blank
		if marks != nil {
			marks[cell] = values
		}
	}
	thinned, err := p.WithClues(clues)
	if err != nil || marks == nil {
		return thinned, err
	}
	return thinned.WithMarks(marks)
}

// MinimizeRecord is [Minimize], and then removes rule lines too, until neither a clue
// nor a line can go. The solution stays the same, and so do the lines that shape the board.
func MinimizeRecord(
	ctx context.Context, r format.Record, symmetry Symmetry, seed uint64, opts solving.Options,
) (format.Record, error) {
	random := rand.New(rand.NewPCG(seed, 1))
	for {
		p, err := r.Puzzle(ctx)
		if err != nil {
			return format.Record{}, err
		}
		p, err = Minimize(ctx, p, symmetry, seed, opts)
		if err != nil {
			return format.Record{}, err
		}
		r.Clues = p.Clues()
		r.Marks = p.Marks()

		g := goal{ctx: ctx, opts: opts, bound: presolve.Beyond}
		g.solution, err = solutions.Any(ctx, p, opts)
		if err != nil {
			return format.Record{}, err
		}
		var othersChanged bool
		r.Rules, othersChanged, err = neededRules(r, p.Candidates(), g, random.Perm(len(r.Rules)))
		if err != nil {
			return format.Record{}, err
		}
		if !othersChanged {
			return r, nil
		}
	}
}

// neededRules drops the rule lines of a record in an order, unless the goal needs them.
// It reports whether that may have changed what others mean, as losing a dot does for
// "nonconsecutive". More clues and lines may then be needless.
func neededRules(
	r format.Record, clues []puzzle.Set, g goal, order []int,
) (needed []format.Rule, othersChanged bool, err error) {
	influential, err := rules.Influential(g.ctx, r.Shape, r.RuleLines())
	if err != nil {
		return nil, false, err
	}
	board := rules.BoardOrShape(r.Shape, r.RuleLines())
	needed, err = dropNeedless(r.Rules, order, func(i int, rest []format.Rule) (bool, error) {
		fewer := r
		fewer.Rules = rest
		shapesBoard := influential[i] && rules.BoardOrShape(r.Shape, fewer.RuleLines()) != board
		if shapesBoard {
			return false, nil
		}
		needless, err := g.isMetBy(fewer, clues)
		othersChanged = othersChanged || (needless && influential[i])
		return needless, err
	})
	return needed, othersChanged, err
}
