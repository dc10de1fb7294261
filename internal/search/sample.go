package search

import (
	"context"

	"satgrid/puzzle"
)

// These are variables so that tests can reach the paths with small puzzles.
var (
	// smallFormula is the number of open candidates up to which the solver
	// is quicker than any attempt to spare it.
	smallFormula = 350
	// smallPartPercent is the most that a try may leave open, of the whole.
	smallPartPercent = 40
	// smallArrangement is the number of open candidates up to which a magic
	// square goes to the solver in one piece.
	smallArrangement = 150
)

// splitCells is the most cells that are fixed to make its pieces.
const splitCells = 3

// Loose reports whether the candidates are many, and the solver has not been
// needed on all of them.
func (s *Space) Loose() bool {
	return !s.Settled() && s.Deduces() && openCandidates(s.Candidates()) > smallFormula && !s.loaded()
}

// Fill returns the checked grid that a path leads to, or nil at a dead end. The
// candidates are left as they were.
func (s *Space) Fill(ctx context.Context, choose Chooser) (puzzle.Grid, error) {
	if !s.Deduces() {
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
	if s.Settled() || !s.Deduces() {
		return s.Find(ctx)
	}
	if grid, err := s.findAlongPath(ctx); grid != nil || err != nil {
		return grid, err
	}
	return s.findInParts(ctx, splitCells)
}

// findInParts gives the solver an arrangement in parts, each with up to the given
// number of cells fixed. A conflict in adders costs it as much as a whole round of
// deduction, which does far more with a cell or two fixed.
func (s *Space) findInParts(ctx context.Context, cells int) (puzzle.Grid, error) {
	start := s.now()
	possible := s.state.Shave()
	if s.charge(presolveTime, start); !possible {
		return nil, nil
	}
	if len(s.excluded) > 0 {
		defer s.Undo(s.Mark()) // a part that is ruled out may hold an excluded solution
	}
	for cells > 0 && ctx.Err() == nil && s.Arranged() && openCandidates(s.Candidates()) > smallArrangement {
		cell, mark := s.Tightest(), s.Mark()
		values := s.Candidates()[cell]
		v := s.state.Promising(cell, values)
		if s.Keep(cell, puzzle.SetOf(v)) {
			grid, err := s.findInParts(ctx, cells-1)
			if s.Undo(mark); grid != nil || err != nil {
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
	if first, err = s.FindAny(ctx); first == nil {
		return nil, nil, err
	}
	s.Exclude(first)
	defer s.Restart(nil)
	if second, err = s.FindAny(ctx); err != nil {
		return nil, nil, err
	}
	return first, second, nil
}

// findAlongPath follows a path, and at a dead end asks the solver about ever
// shorter parts of it, for as long as their formulas are small beside the whole.
// A large grid with few clues thus never needs its whole formula. Nil says nothing.
func (s *Space) findAlongPath(ctx context.Context) (grid puzzle.Grid, err error) {
	if !s.Loose() {
		return nil, nil
	}
	defer s.Undo(s.Mark())
	whole := openCandidates(s.Candidates())
	path, err := s.Advance(ctx, s.state.Promising)
	if path.Complete {
		grid, err = s.Find(ctx)
	}
	for back := 1; grid == nil && err == nil && back < len(path.Steps); back *= 2 {
		if err = path.Hold(ctx, len(path.Steps)-back); err != nil || openCandidates(s.Candidates())*100 > whole*smallPartPercent {
			break
		}
		grid, err = s.findInParts(ctx, splitCells)
	}
	return grid, err
}
