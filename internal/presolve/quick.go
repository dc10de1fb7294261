package presolve

import "satgrid/puzzle"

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
