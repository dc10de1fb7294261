package explain

import (
	"context"
	"fmt"
	"slices"

	"satgrid/format"
	"satgrid/internal/deadline"
	"satgrid/internal/search"
	"satgrid/puzzle"
	"satgrid/solving"
)

// RedundantRules returns the indexes of the rules without which, each alone, a
// record still has the given solution and no other. It takes a record because one
// rule line can change what another means, as a dot does for "nonconsecutive".
func RedundantRules(ctx context.Context, r format.Record, solution puzzle.Grid, opts solving.Options) (redundant []int, err error) {
	for i := range r.Rules {
		fewer := r
		fewer.Rules = slices.Concat(r.Rules[:i], r.Rules[i+1:])
		p, err := fewer.Puzzle(ctx)
		if deadline.Err(ctx) != nil {
			return nil, ctx.Err()
		}
		if err != nil || p.Check(solution) != nil {
			continue // the other rules rely on this one
		}
		space := search.Open(p, opts)
		space.Exclude(solution)
		if rival, err := space.FindAny(ctx); err != nil {
			return nil, err
		} else if rival == nil {
			redundant = append(redundant, i)
		}
	}
	return redundant, nil
}

// A Clue is a value in a cell.
type Clue struct {
	Cell  puzzle.Cell
	Value puzzle.Value
}

// Fixes returns, in reading order, every single clue that would leave p exactly
// one solution, if it has several. opts.Progress is told how many cells have been examined.
func Fixes(ctx context.Context, p *puzzle.Puzzle, opts solving.Options) (fixes []Clue, err error) {
	q := newInquiry(ctx, p, opts)
	space := q.rules.Open()
	// Two different solutions with a value rule that clue out without a search.
	once, twice, known := make([]puzzle.Set, len(p.Clues())), make([]puzzle.Set, len(p.Clues())), map[string]bool{}
	note := func(g puzzle.Grid) {
		if key := fmt.Sprint([]puzzle.Value(g)); !known[key] {
			known[key] = true
			for cell, v := range g {
				twice[cell], once[cell] = twice[cell].Union(once[cell].Intersect(puzzle.SetOf(v))), once[cell].With(v)
			}
		}
	}
	if _, second, err := space.FindTwo(ctx); second == nil {
		return nil, err
	}
	candidates := slices.Clone(space.Candidates())
	for cell := range candidates {
		for v := range candidates[cell].All() {
			if twice[cell].Has(v) {
				continue
			}
			trial := slices.Clone(candidates)
			trial[cell] = puzzle.SetOf(v)
			first, second, err := q.rules.OpenWith(trial).FindTwo(ctx)
			switch {
			case err != nil:
				return nil, err
			case first == nil:
				candidates[cell] = candidates[cell].Without(v)
			case second == nil:
				fixes = append(fixes, Clue{p.Shape().Cell(cell), v})
			}
			note(first)
			note(second)
		}
		q.report(cell + 1)
	}
	return fixes, nil
}
