package presolve

import (
	"math"

	"satgrid/internal/layout"
	"satgrid/puzzle"
)

// followSingles deduces only naked and hidden singles, and what each rule says by
// itself. A round looks once at all that the round before has changed. It returns
// how many rounds passed, up to limit, and false if they led to a contradiction.
func (s *State) followSingles(limit int) (rounds int, ok bool) {
	s.singlesOnly = true
	defer func() { s.singlesOnly = false }()
	for rounds < limit {
		before := s.Checkpoint()
		if !s.roundOfSingles() {
			return rounds, false
		}
		if s.Checkpoint() == before {
			break
		}
		rounds++
	}
	return rounds, true
}

func (s *State) roundOfSingles() bool {
	pending := len(s.fixed)
	for _, c := range s.fixed[:pending] {
		if !s.nakedSingle(c) {
			return false
		}
	}
	s.fixed = append(s.fixed[:0], s.fixed[pending:]...)
	return s.cellsWithArcs.pass(s.followArcs) &&
		s.groupsToCount.pass(s.hiddenSingles) &&
		s.sums.pass(s.filterOwnSum) &&
		s.choices.pass(s.filterChoice) &&
		s.diagrams.pass(s.filterDiagram) &&
		s.circuits.pass(s.filterCircuit)
}

// filterOwnSum passes over the sums that only follow from others.
func (s *State) filterOwnSum(index int) bool {
	if index >= s.layout.OwnSums {
		return true
	}
	return s.filterSum(index)
}

// try returns the round of singles in which a value fails, if it does in time.
func (s *State) try(c layout.Cell, v puzzle.Value, rounds int) (round int, fails bool) {
	defer s.Undo(s.Checkpoint())
	s.Keep(c, puzzle.SetOf(v))
	round, ok := s.followSingles(rounds)
	return round, !ok
}

// tryAllThenRemove tries each candidate for some rounds of singles, and then removes
// those that failed. It returns how many failed in each round.
func (s *State) survey(rounds int) (failedIn []int) {
	failed := make([]puzzle.Set, len(s.candidates))
	for c, values := range s.candidates {
		if values.Len() <= 1 {
			continue
		}
		for v := range values.All() {
			round, fails := s.try(layout.Cell(c), v, rounds)
			if !fails {
				continue
			}
			for len(failedIn) <= round {
				failedIn = append(failedIn, 0)
			}
			failedIn[round]++
			failed[c] = failed[c].With(v)
		}
	}
	for c, values := range failed {
		s.remove(layout.Cell(c), values)
	}
	return failedIn
}

// tryAndRemove tries each candidate of c with singles, and removes it at once if
// it fails. The puzzle must have a solution.
func (s *State) tryAndRemove(c layout.Cell) {
	for v := range s.candidates[c].All() {
		left := s.candidates[c]
		if left.Len() == 1 || !left.Has(v) {
			continue
		}
		if _, fails := s.try(c, v, math.MaxInt); fails {
			s.Assume(c, left.Without(v))
		}
	}
}
