package explain

import (
	"context"
	"slices"

	"satgrid/puzzle"
	"satgrid/solutions"
	"satgrid/solving"
)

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
