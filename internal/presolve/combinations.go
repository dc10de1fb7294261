package presolve

import (
	"satgrid/internal/layout"
	"satgrid/puzzle"
)

// keepTotal leaves cells that all differ only the combinations with such a total.
func (s *State) keepTotal(cells []layout.Cell, total layout.Range) bool {
	combinations, complete := layout.Combinations(s.scratch.sets[:0], cells, s.candidates, total, combinationEffort)
	s.scratch.sets = combinations
	if !complete {
		return true
	}
	return s.keepCombinations(cells, combinations)
}

// filterChoice leaves the cells of a choice only the combinations that still fit.
func (s *State) filterChoice(index int) bool {
	choice := &s.layout.Choices[index]
	s.scratch.sets = choice.Fitting(s.scratch.sets[:0], s.candidates)
	return s.keepCombinations(choice.Cells, s.scratch.sets)
}

// keepCombinations leaves cells that all differ only the values that one of the
// combinations has. A value that they all have must be in one of the cells.
func (s *State) keepCombinations(cells []layout.Cell, combinations []puzzle.Set) bool {
	var used puzzle.Set
	needed := puzzle.Between(1, s.layout.MaxValue)
	for _, combination := range combinations {
		used = used.Union(combination)
		needed = needed.Intersect(combination)
	}
	for _, c := range cells {
		if !s.Keep(c, used) {
			return false
		}
	}
	for v := range needed.All() {
		if !s.placeAmong(cells, v) {
			return false
		}
	}
	return true
}

// placeAmong deduces from v being in one of the cells: no cell that sees all its
// places can hold it.
func (s *State) placeAmong(cells []layout.Cell, v puzzle.Value) bool {
	places := make([]layout.Cell, 0, layout.MaxListedValue)
	for _, c := range cells {
		if s.candidates[c].Has(v) {
			places = append(places, c)
		}
	}
	switch {
	case len(places) == 0:
		return false
	case len(places) == 1:
		return s.Keep(places[0], puzzle.SetOf(v))
	case s.singlesOnly:
		return true
	}
	for c := range s.layout.Seeing(places) {
		if s.candidates[c].Has(v) && !s.remove(c, puzzle.SetOf(v)) {
			return false
		}
	}
	return true
}
