package presolve

import (
	"satgrid/internal/layout"
	"satgrid/puzzle"
)

// Run deduces all it can from the candidates, which it takes over. It returns
// nil if there is no solution. The state's layout has the sums that it found to
// follow from the others.
func Run(l *layout.Layout, candidates []puzzle.Set) *State {
	if s := New(l, candidates); s.strengthen() {
		return s
	}
	return nil
}

// RunAfterSingles is Run for candidates that have no single left to place.
func RunAfterSingles(l *layout.Layout, candidates []puzzle.Set) *State {
	s := New(l, candidates)
	s.fixed = s.fixed[:0]
	if s.groupsToCount.clear(); s.strengthen() {
		return s
	}
	return nil
}

// Strengthen does what Run does, for a state that has had only Singles.
func (s *State) Strengthen() bool {
	s.sums, s.choices = fullQueue(len(s.layout.Sums)), fullQueue(len(s.layout.Choices))
	return s.strengthen()
}

func (s *State) strengthen() bool {
	if s.arrangement = newArrangement(s.layout); !s.Deduce() {
		return false
	}
	implied := s.impliedSums()
	if len(implied) == 0 {
		return true
	}
	s.layout = s.layout.With(implied)
	s.sums = fullQueue(len(s.layout.Sums))
	return s.Deduce()
}

// Assume narrows c to the values and deduces. If that fails, it changes nothing
// and returns false.
func (s *State) Assume(c layout.Cell, values puzzle.Set) bool {
	before := s.Mark()
	if s.Keep(c, values) && s.Deduce() {
		return true
	}
	s.Undo(before)
	return false
}

// Shave tries the smallest and the largest candidate of each cell, and removes
// them for as long as deduction refutes them. It returns false if there is no
// solution. That pays only where sums run through the whole grid, so elsewhere it
// does nothing.
func (s *State) Shave() bool {
	if s.arrangement == nil {
		return true
	}
	for c := range s.layout.Cells {
		for _, end := range []func(puzzle.Set) puzzle.Value{puzzle.Set.Min, puzzle.Set.Max} {
			for values := s.candidates[c]; values.Len() > 1; values = s.candidates[c] {
				if before := s.Mark(); s.Assume(c, puzzle.SetOf(end(values))) {
					s.Undo(before)
					break
				}
				if !s.Assume(c, values.Without(end(values))) {
					return false
				}
			}
		}
	}
	return true
}

// Tightest returns the open cell whose value would tell most: it has few
// candidates, and is in sums with few open cells. With none open it returns 0.
func (s *State) Tightest() (best layout.Cell) {
	const withoutSums = 0.1
	pull := make([]float64, len(s.candidates))
	for i := range s.layout.Sums {
		s.terms = s.layout.Sums[i].Open(s.terms[:0], s.candidates).Terms
		for _, t := range s.terms {
			pull[t.Cell] += 1 / float64(len(s.terms)*len(s.terms))
		}
	}
	most := 0.0
	for c, values := range s.candidates {
		if score := (withoutSums + pull[c]) / float64(values.Len()); values.Len() > 1 && score > most {
			best, most = layout.Cell(c), score
		}
	}
	return best
}
