package explain

import (
	"context"
	"fmt"
	"slices"

	"satgrid/format"
	"satgrid/internal/deadline"
	"satgrid/puzzle"
	"satgrid/solutions"
	"satgrid/solving"
)

// RedundantRules returns the indexes of the rules without which, each alone, a
// record still has the given solution and no other. It takes a record because one
// rule line can change what another means, as a dot does for "nonconsecutive".
func RedundantRules(
	ctx context.Context, r format.Record, solution puzzle.Grid, opts solving.Options,
) (redundant []int, err error) {
	whole, err := r.Puzzle(ctx)
	if err != nil {
		return nil, err
	}
	if err := whole.Check(solution); err != nil {
		return nil, fmt.Errorf("not a solution: %w", err)
	}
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
		other, err := solutions.Other(ctx, p, solution, opts)
		if err != nil {
			return nil, err
		}
		if other == nil {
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
// one solution, if it has several. opts.Progress is told how many cells have been
// examined.
func Fixes(ctx context.Context, p *puzzle.Puzzle, opts solving.Options) (fixes []Clue, err error) {
	found, err := solutions.Check(ctx, p, opts)
	if err != nil || found.Verdict != solutions.Multiple {
		return nil, err
	}
	q, err := newInquiry(ctx, p, opts)
	if err != nil {
		return nil, err
	}
	seen := newSightings(len(p.Clues()))
	candidates := slices.Clone(q.rules.Space().Candidates())
	for cell := range candidates {
		for v := range candidates[cell].All() {
			if seen.twice[cell].Has(v) {
				continue // two solutions have it, which rules the clue out without a search
			}
			trial := slices.Clone(candidates)
			trial[cell] = puzzle.SetOf(v)
			found, err := solutions.Check(ctx, q.rules.PuzzleWith(trial), opts)
			if err != nil {
				return nil, err
			}
			switch found.Verdict {
			case solutions.None:
				candidates[cell] = candidates[cell].Without(v)
			case solutions.Unique:
				fixes = append(fixes, Clue{Cell: p.Shape().Cell(cell), Value: v})
			}
			seen.add(found.Solution)
			seen.add(found.Other)
		}
		q.report(cell + 1)
	}
	return fixes, nil
}

// sightings has, for each cell, the values of at least one solution, and of at
// least two different ones.
type sightings struct {
	once, twice []puzzle.Set
	grids       map[string]bool
}

func newSightings(cells int) *sightings {
	return &sightings{once: make([]puzzle.Set, cells), twice: make([]puzzle.Set, cells), grids: map[string]bool{}}
}

// add takes a solution, or nil.
func (s *sightings) add(g puzzle.Grid) {
	key := g.String()
	if s.grids[key] {
		return
	}
	s.grids[key] = true
	for cell, v := range g {
		if s.once[cell].Has(v) {
			s.twice[cell] = s.twice[cell].With(v)
		}
		s.once[cell] = s.once[cell].With(v)
	}
}
