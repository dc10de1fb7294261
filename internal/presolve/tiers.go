package presolve

import (
	"math"

	"satgrid/internal/layout"
	"satgrid/puzzle"
)

// Excess returns how many candidates have yet to go.
func (s *State) Excess() (n int) {
	for _, values := range s.candidates {
		n += values.Len() - 1
	}
	return n
}

// Singles deduces only naked and hidden singles, and what each rule says by
// itself. It returns how many rounds that took, and false on a contradiction.
func (s *State) Singles() (rounds int, ok bool) { return s.follow(math.MaxInt) }

// follow returns how many rounds of singles passed without a contradiction, up
// to limit. A round looks once at all that the round before has changed.
func (s *State) follow(limit int) (rounds int, ok bool) {
	s.singlesOnly = true
	defer func() { s.singlesOnly = false }()
	for ; rounds < limit; rounds++ {
		before, pending := len(s.trail), len(s.fixed)
		for _, c := range s.fixed[:pending] {
			if !s.nakedSingle(c) {
				return rounds, false
			}
		}
		s.fixed = append(s.fixed[:0], s.fixed[pending:]...)
		ok := s.cellsWithArcs.pass(func(c int) bool { return s.followArcs(layout.Cell(c)) }) &&
			s.groupsToCount.pass(func(g int) bool { return s.hiddenSingles(&s.layout.Groups[g]) }) &&
			s.sums.pass(func(i int) bool { return i >= s.layout.Given || s.filterSum(&s.layout.Sums[i]) }) &&
			s.choices.pass(func(i int) bool { return s.filterChoice(&s.layout.Choices[i]) }) &&
			s.diagrams.pass(func(i int) bool { return s.filterDiagram(&s.layout.Diagrams[i]) })
		if !ok || len(s.trail) == before {
			return rounds, ok
		}
	}
	return rounds, true
}

// try returns the round of singles in which a value fails, if it does in time.
func (s *State) try(c layout.Cell, v puzzle.Value, rounds int) (round int, fails bool) {
	defer s.Undo(s.Mark())
	s.Keep(c, puzzle.SetOf(v))
	round, ok := s.follow(rounds)
	return round, !ok
}

// Survey tries each candidate for some rounds of singles, and then removes those
// that failed. It returns how many failed in each round.
func (s *State) Survey(rounds int) (failed []int) {
	gone := make([]puzzle.Set, len(s.candidates))
	for c, values := range s.candidates {
		if values.Len() == 1 {
			continue
		}
		for v := range values.All() {
			if round, fails := s.try(layout.Cell(c), v, rounds); fails {
				failed = append(failed, make([]int, max(0, round+1-len(failed)))...)
				failed[round]++
				gone[c] = gone[c].With(v)
			}
		}
	}
	for c, values := range gone {
		s.remove(layout.Cell(c), values)
	}
	return failed
}

// ProbeCell tries each candidate of c with singles, and removes it at once if it
// fails. The puzzle must have a solution.
func (s *State) ProbeCell(c layout.Cell) {
	for v := range s.candidates[c].All() {
		if values := s.candidates[c]; values.Len() > 1 && values.Has(v) {
			if _, fails := s.try(c, v, math.MaxInt); fails {
				s.Assume(c, values.Without(v))
			}
		}
	}
}
