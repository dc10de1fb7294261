package search

import (
	"context"

	"satgrid/internal/deadline"
	"satgrid/puzzle"
)

// isLoose reports whether the candidates are many, and the solver has not been
// needed on all of them.
func (s *Space) isLoose() bool {
	return s.deduces && !s.complete && openCandidates(s.Candidates()) > s.SmallFormula && !s.loaded()
}

// Fill returns the checked grid that a path leads to, or nil at a dead end. The
// candidates are left as they were.
func (s *Space) Fill(ctx context.Context, choose Chooser) (puzzle.Grid, error) {
	if !s.deduces {
		return nil, nil
	}
	defer s.Undo(s.Mark())
	if path, err := s.Advance(ctx, choose); err != nil || !path.Complete {
		return nil, err
	}
	return s.Find(ctx)
}

// FindAny is Find with a head start: it tries to do with a smaller formula, or
// none. It may remove candidates that no solution has.
func (s *Space) FindAny(ctx context.Context) (puzzle.Grid, error) {
	if !s.deduces || s.complete || s.sample() != nil {
		return s.Find(ctx)
	}
	if grid, err := s.findAlongPath(ctx); grid != nil || err != nil {
		return grid, err
	}
	return s.findInParts(ctx, s.cutCells)
}

// FindLikely is FindAny for a space that probably has many solutions.
func (s *Space) FindLikely(ctx context.Context) (puzzle.Grid, error) {
	if !s.complete && s.sample() == nil && !s.isLoose() { // FindAny tries this on a loose one
		if grid, err := s.Fill(ctx, smallestValue); grid != nil || err != nil {
			return grid, err
		}
	}
	return s.FindAny(ctx)
}

// findInParts gives the solver the candidates in parts, each with up to the
// given number of cells fixed.
func (s *Space) findInParts(ctx context.Context, cells int) (puzzle.Grid, error) {
	if s.cutCells == 0 {
		return s.Find(ctx)
	}
	start := s.now()
	possible := s.deduced().Shave()
	s.charge(presolveTime, start)
	if !possible {
		return nil, nil
	}
	if len(s.excluded) > 0 {
		defer s.Undo(s.Mark()) // a part that is ruled out may hold an excluded solution
	}
	for cells > 0 && deadline.Err(ctx) == nil && openCandidates(s.Candidates()) > s.SmallArrangement {
		cell, mark := s.state.Tightest(), s.Mark()
		values := s.Candidates()[cell]
		v := s.state.Promising(cell, values)
		if s.Keep(cell, puzzle.SetOf(v)) {
			grid, err := s.findInParts(ctx, cells-1)
			s.Undo(mark)
			if grid != nil || err != nil {
				return grid, err
			}
		}
		if !s.Keep(cell, values.Without(v)) {
			return nil, nil
		}
	}
	return s.Find(ctx)
}

// FindTwo returns two different solutions, or as many as there are.
func (s *Space) FindTwo(ctx context.Context) (first, second puzzle.Grid, err error) {
	first, err = s.FindAny(ctx)
	if first == nil {
		return nil, nil, err
	}
	if s.complete && len(s.samples) == 1 {
		return first, nil, nil
	}
	s.Exclude(first)
	defer s.restart(nil)
	second, err = s.FindAny(ctx)
	if err != nil {
		return nil, nil, err
	}
	return first, second, nil
}

// findAlongPath follows a path, and at a dead end asks the solver about ever
// shorter parts of it, for as long as their formulas are small beside the whole.
// A large grid with few clues thus never needs its whole formula. Nil says nothing.
func (s *Space) findAlongPath(ctx context.Context) (grid puzzle.Grid, err error) {
	if !s.isLoose() {
		return nil, nil
	}
	defer s.Undo(s.Mark())
	whole := openCandidates(s.Candidates())
	path, err := s.Advance(ctx, s.state.Promising)
	if path.Complete {
		grid, err = s.Find(ctx)
	}
	for back := 1; grid == nil && err == nil && back < len(path.Steps); back *= 2 {
		err = path.Hold(ctx, len(path.Steps)-back)
		if err != nil || openCandidates(s.Candidates())*100 > whole*s.SmallPartPercent {
			break
		}
		grid, err = s.findInParts(ctx, s.cutCells)
	}
	return grid, err
}
