package search

import (
	"context"
	"slices"

	"satgrid/internal/deadline"
	"satgrid/puzzle"
)

// Smallest returns the first solution in reading order, or nil if there is none.
//
// It goes cell by cell and assumes the smallest value that leaves a solution.
// If each assumption is the smallest that deduction cannot refute, then any run
// of them that leaves a solution is right. So it assumes far ahead, and asks the
// solver only at a dead end, for the first assumption that fails.
func (s *Space) Smallest(ctx context.Context) (puzzle.Grid, error) {
	switch err := deadline.Err(ctx); {
	case err != nil || s.refuted:
		return nil, err
	case s.complete:
		return s.checked(slices.MinFunc(s.samples, slices.Compare))
	case !s.deduces:
		return s.byCells(ctx)
	case s.bits:
		if grid := s.board.Smallest(); grid != nil {
			return s.checked(grid)
		}
	}
	return s.First(ctx, smallestValue)
}

// First is Smallest for any order of each cell's values. It needs a space that deduces.
func (s *Space) First(ctx context.Context, choose Chooser) (puzzle.Grid, error) {
	var witness puzzle.Grid // a solution within the candidates
	for {
		path, err := s.Advance(ctx, choose)
		if err != nil {
			return nil, err
		}
		if path.Complete {
			return s.Find(ctx)
		}
		if witness == nil && 0 < len(path.Steps) && len(path.Steps) <= s.ShortPath {
			if err := path.Hold(ctx, 0); err != nil {
				return nil, err
			}
			var final bool
			witness, final, err = s.smallerOfTwo(ctx)
			if final {
				return witness, err
			}
		}
		witness, err = s.longestAgreeing(ctx, path, witness)
		if witness == nil {
			return nil, err
		}
		right := path.Agreement(witness)
		if err := path.Hold(ctx, right); err != nil {
			return nil, err
		}
		wrong := path.Steps[right]
		s.Keep(wrong.Cell, s.Candidates()[wrong.Cell].Without(wrong.Value))
		s.report(int(wrong.Cell))
	}
}

// longestAgreeing returns a solution that keeps to as many steps of a dead-end
// path as any does, or nil if there is no solution. The first wrong step is mostly
// near the end, where formulas are small, so it gallops back from there.
func (s *Space) longestAgreeing(ctx context.Context, path *Path, witness puzzle.Grid) (puzzle.Grid, error) {
	for stride, tooMany := 1, len(path.Steps); tooMany > 0; stride = min(2*stride, tooMany) {
		steps := max(tooMany-stride, 0)
		if witness != nil {
			enough := path.Agreement(witness)
			if enough+1 == tooMany {
				break
			}
			steps = max(steps, (enough+tooMany)/2)
		}
		if err := path.Hold(ctx, steps); err != nil {
			return nil, err
		}
		grid, err := s.FindAny(ctx)
		if err != nil {
			return nil, err
		}
		if grid == nil {
			tooMany = steps
		} else {
			witness = grid
		}
	}
	return witness, nil
}

// smallerOfTwo settles in two calls a puzzle that has one solution or none, and
// then returns true. Otherwise it returns the smaller of two solutions.
func (s *Space) smallerOfTwo(ctx context.Context) (grid puzzle.Grid, final bool, err error) {
	first, second, err := s.FindTwo(ctx)
	if second == nil {
		return first, true, err
	}
	return slices.MinFunc([]puzzle.Grid{first, second}, slices.Compare), false, nil
}

// byCells serves where nothing is deduced. At each cell it asks the solver for a
// value below the best solution's, until there is none.
func (s *Space) byCells(ctx context.Context) (puzzle.Grid, error) {
	best, final, err := s.smallerOfTwo(ctx)
	if final {
		return best, err
	}
	for cell := range Cell(len(best)) {
		mark := s.Mark()
		for s.Keep(cell, puzzle.Between(1, best[cell]-1)) {
			smaller, err := s.Find(ctx)
			s.Undo(mark)
			if err != nil {
				return nil, err
			}
			if smaller == nil {
				break
			}
			best = smaller
		}
		s.Keep(cell, puzzle.SetOf(best[cell]))
		s.report(int(cell) + 1)
	}
	return best, nil
}
