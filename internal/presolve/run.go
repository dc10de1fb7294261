package presolve

import (
	"satgrid/internal/layout"
	"satgrid/puzzle"
)

// Run deduces all it can from the candidates, which it takes over. It returns
// nil if there is no solution.
func Run(l *layout.Layout, candidates []puzzle.Set) *State {
	s := New(l, candidates)
	if !s.deduceWithImpliedSums() {
		return nil
	}
	return s
}

// deduceWithImpliedSums deduces, adds to the layout the sums that then follow
// from the others, and deduces again.
func (s *State) deduceWithImpliedSums() bool {
	s.balancer = newBalancer(s.layout)
	if !s.Deduce() {
		return false
	}
	implied := s.findImpliedSums()
	if len(implied) == 0 {
		return true
	}
	for _, sum := range implied {
		if s.isWorthEncoding(sum) {
			s.implied = append(s.implied, sum)
		}
	}
	s.layout = s.layout.With(implied)
	s.sums = fullQueue(len(s.layout.Sums))
	return s.Deduce()
}

// ImpliedSums returns sums that Run found to hold in every solution, and that
// help the solver too.
func (s *State) ImpliedSums() []puzzle.Sum {
	sums := make([]puzzle.Sum, len(s.implied))
	for i, sum := range s.implied {
		sums[i] = s.layout.Decompile(sum)
	}
	return sums
}

// Assume narrows c to the values and deduces. If that fails, it changes nothing
// and returns false.
func (s *State) Assume(c layout.Cell, values puzzle.Set) bool {
	before := s.Checkpoint()
	if s.Keep(c, values) && s.Deduce() {
		return true
	}
	s.Undo(before)
	return false
}

// TryExtremes tries the smallest and the largest candidate of each cell, and
// removes them for as long as deduction refutes them. It returns false if there is no
// solution. That pays only where sums run through the whole grid, so elsewhere it
// does nothing.
func (s *State) TryExtremes() bool {
	if s.balancer == nil {
		return true
	}
	for c := range s.layout.Cells {
		if !s.tryExtreme(c, puzzle.Set.Min) || !s.tryExtreme(c, puzzle.Set.Max) {
			return false
		}
	}
	return true
}

func (s *State) tryExtreme(c layout.Cell, end func(puzzle.Set) puzzle.Value) bool {
	for s.candidates[c].Len() > 1 {
		v := end(s.candidates[c])
		before := s.Checkpoint()
		if s.Assume(c, puzzle.SetOf(v)) {
			s.Undo(before)
			return true
		}
		if !s.Assume(c, s.candidates[c].Without(v)) {
			return false
		}
	}
	return true
}

// Tightest returns the open cell whose value would tell most: it has few
// candidates, and is in sums with few open cells. With none open it returns 0.
func (s *State) Tightest() layout.Cell {
	const weightWithoutSums = 0.1
	// A sum adds to the weight of each of its open cells, and the more so the fewer they are.
	weight := make([]float64, len(s.candidates))
	for i := range s.layout.Sums {
		terms := s.layout.Sums[i].Open(s.scratch.terms[:0], s.candidates).Terms
		s.scratch.terms = terms
		for _, term := range terms {
			weight[term.Cell] += 1 / float64(len(terms)*len(terms))
		}
	}

	var best layout.Cell
	bestScore := 0.0
	for c, values := range s.candidates {
		if values.Len() <= 1 {
			continue
		}
		score := (weightWithoutSums + weight[c]) / float64(values.Len())
		if score > bestScore {
			best, bestScore = layout.Cell(c), score
		}
	}
	return best
}
