package search

import (
	"context"
	"slices"

	"satgrid/internal/deadline"
	"satgrid/puzzle"
)

// magicCubeCells is the most cells that are fixed to cut a magic square into
// cubes. A conflict in its adders costs the solver as much as a whole round of
// deduction, which does far more with a cell or two fixed.
const magicCubeCells = 3

// FindDirectly returns the solution that deduction has already found, or else
// asks the solver.
func (s *Space) FindDirectly(ctx context.Context) (puzzle.Grid, error) {
	if err := deadline.Err(ctx); err != nil {
		return nil, err
	}
	if s.answerIsKnown() {
		return s.checked(s.knownSolution())
	}
	if !s.Deduces() || !s.IsFull() {
		return s.askSolver(ctx)
	}
	if s.refuted {
		return nil, nil
	}
	grid, err := s.FullGrid(nil)
	if err != nil || s.isBlocked(grid) {
		return nil, err
	}
	return grid, nil
}

// Find is FindDirectly with a head start: it tries to do with a smaller formula,
// or none. It may remove candidates that no solution has.
func (s *Space) Find(ctx context.Context) (puzzle.Grid, error) {
	if !s.Deduces() || s.answerIsKnown() {
		return s.FindDirectly(ctx)
	}
	if s.IsWideOpen() {
		grid, err := s.tryNearDive(ctx)
		if grid != nil || err != nil {
			return grid, err
		}
	}
	return s.findInCubes(ctx)
}

// FindLikely is Find for a space that probably has many solutions, so that a dive
// is worth a try however few the candidates are.
func (s *Space) FindLikely(ctx context.Context) (puzzle.Grid, error) {
	if !s.answerIsKnown() && !s.IsWideOpen() {
		grid, err := s.TryDive(ctx, SmallestValue)
		if grid != nil || err != nil {
			return grid, err
		}
	}
	return s.Find(ctx)
}

// tryNearDive dives, and at a dead end asks the solver about fewer and fewer of
// the decisions, for as long as their formulas are small beside the whole. A
// large grid with few clues thus never needs its whole formula. Nil means only
// that no solution turned up.
func (s *Space) tryNearDive(ctx context.Context) (puzzle.Grid, error) {
	defer s.Undo(s.Checkpoint())
	whole := s.openCandidates()
	dive, err := s.Dive(ctx, s.state.Promising)
	if err != nil {
		return nil, err
	}
	if dive.Complete {
		grid, err := s.FindDirectly(ctx)
		if grid != nil || err != nil {
			return grid, err
		}
	}
	for back := 1; back < len(dive.Decisions); back *= 2 {
		if err := dive.Hold(ctx, len(dive.Decisions)-back); err != nil {
			return nil, err
		}
		if s.openCandidates()*100 > whole*tuning.SmallSharePercent {
			break
		}
		grid, err := s.findInCubes(ctx)
		if grid != nil || err != nil {
			return grid, err
		}
	}
	return nil, nil
}

// findInCubes gives the solver a magic square in cubes, and any other puzzle whole.
func (s *Space) findInCubes(ctx context.Context) (puzzle.Grid, error) {
	if !s.rules.isMagic() {
		return s.FindDirectly(ctx)
	}
	return s.cutAndFind(ctx, magicCubeCells)
}

// cutAndFind fixes up to the given number of cells before it asks the solver.
func (s *Space) cutAndFind(ctx context.Context, cells int) (puzzle.Grid, error) {
	if !s.tryExtremes() {
		return nil, nil
	}
	if len(s.blocked) > 0 {
		defer s.Undo(s.Checkpoint()) // a cube that is ruled out may hold a blocked solution
	}
	for cells > 0 && s.openCandidates() > tuning.SmallMagicSquare {
		if err := deadline.Err(ctx); err != nil {
			return nil, err
		}
		cell := s.Tightest()
		values := s.Candidates()[cell]
		v := s.state.Promising(cell, values)
		before := s.Checkpoint()
		if s.Assume(cell, puzzle.SetOf(v)) {
			grid, err := s.cutAndFind(ctx, cells-1)
			s.Undo(before)
			if grid != nil || err != nil {
				return grid, err
			}
		}
		if !s.Assume(cell, values.Without(v)) {
			return nil, nil
		}
	}
	return s.FindDirectly(ctx)
}

func (s *Space) tryExtremes() bool {
	defer s.charge(presolveTime, s.now())
	return s.deduced().TryExtremes()
}

// answerIsKnown reports whether knownSolution has the answer, be it a grid or nil.
func (s *Space) answerIsKnown() bool { return s.allKnown || s.knownSolution() != nil }

// knownSolution returns one of the known solutions that is still in the space, or nil.
func (s *Space) knownSolution() puzzle.Grid {
	for _, g := range s.known {
		if !s.isBlocked(g) && s.allows(g) {
			return g
		}
	}
	return nil
}

// allows reports whether a solution keeps to all that has been assumed.
func (s *Space) allows(solution puzzle.Grid) bool {
	if s.state == nil {
		return true
	}
	for cell, values := range s.state.Candidates() {
		if !values.Has(solution[cell]) {
			return false
		}
	}
	return true
}

// FullGrid returns the checked grid of a space that deduces and IsFull, in the memory of dst.
func (s *Space) FullGrid(dst puzzle.Grid) (puzzle.Grid, error) {
	dst = slices.Grow(dst[:0], len(s.Candidates()))
	for _, values := range s.Candidates() {
		dst = append(dst, values.Min())
	}
	return s.checked(dst)
}

// checked passes on a grid, or nil, once the puzzle's own check has accepted it.
func (s *Space) checked(grid puzzle.Grid) (puzzle.Grid, error) {
	if grid == nil {
		return nil, nil
	}
	defer s.charge(decodeTime, s.now())
	if err := s.puzzle.Check(grid); err != nil {
		return nil, errUnsound(err)
	}
	return grid, nil
}
