package presolve

import (
	"satgrid/internal/layout"
	"satgrid/puzzle"
)

// AssumeQuickly is Assume without locked candidates and matching. They are most of
// the work, and seldom tell anything where solutions are plentiful.
func (s *State) AssumeQuickly(c layout.Cell, values puzzle.Set) bool {
	before := s.skipsGroupFilters
	s.skipsGroupFilters = true
	ok := s.Assume(c, values)
	s.skipsGroupFilters = before
	return ok
}

// SkipCostly makes Deduce leave out locked candidates, matching and balance from now on. A
// caller that makes millions of assumptions loses more time to those than they save.
func (s *State) SkipCostly() {
	s.skipsGroupFilters = true
	s.balancer = nil
}

// Restore gives s the candidates that it had at some moment when Deduce had nothing left to do.
// It forgets all checkpoints.
func (s *State) Restore(candidates []puzzle.Set) {
	s.trail = s.trail[:0]
	s.Undo(0) // which empties the queues
	copy(s.candidates, candidates)
}
