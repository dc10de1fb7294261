package presolve

import (
	"satgrid/internal/layout"
	"satgrid/puzzle"
)

// combinationEffort covers every cage of a 9x9 grid.
const combinationEffort = 50

func (s *State) filterSum(sum *layout.Sum) bool {
	open := sum.Open(s.terms[:0], s.candidates)
	s.terms = open.Terms
	if len(open.Terms) == 2 {
		return s.supportBy(open.Terms[0], open.Terms[1], &open) && s.supportBy(open.Terms[1], open.Terms[0], &open)
	}
	few := len(open.Terms) == 3 || len(open.Terms) > 3 && s.layout.MaxValue <= layout.MaxListedValue
	return (!open.Cage || !few || s.keepCombinations(&open)) && s.tightenBounds(&open)
}

// keepCombinations leaves a cage only the values that some combination has.
func (s *State) keepCombinations(cage *layout.Sum) bool {
	var complete bool
	if s.combinations, complete = cage.Combinations(s.combinations[:0], s.candidates, combinationEffort); !complete {
		return true
	}
	var used puzzle.Set
	for _, combination := range s.combinations {
		used = used.Union(combination)
	}
	for _, t := range cage.Terms {
		if !s.Keep(t.Cell, used) {
			return false
		}
	}
	return true
}

// supportBy keeps the values of a that some value of b completes to the total.
func (s *State) supportBy(a, b layout.Term, sum *layout.Sum) bool {
	var supported puzzle.Set
	for v := range s.candidates[a.Cell].All() {
		rest := sum.Total - a.Weight*int64(v)
		partner := clampValue(rest / b.Weight)
		if int64(partner)*b.Weight == rest && s.candidates[b.Cell].Has(partner) && !(sum.Cage && partner == v) {
			supported = supported.With(v)
		}
	}
	return s.Keep(a.Cell, supported)
}

// tightenBounds keeps each term within what the extremes of the others allow.
func (s *State) tightenBounds(sum *layout.Sum) bool {
	var least, most int64
	for _, t := range sum.Terms {
		low, high := t.Bounds(s.candidates[t.Cell])
		least, most = least+low, most+high
	}
	if sum.Total < least || most < sum.Total {
		return false
	}
	for _, t := range sum.Terms {
		values := s.candidates[t.Cell]
		rise, fall := sum.Total-least, most-sum.Total // the room above the least and below the most
		weight := t.Weight
		if weight < 0 {
			rise, fall, weight = fall, rise, -weight
		}
		if min(rise, fall) >= weight*int64(values.Max()-values.Min()) {
			continue // the usual case, and it spares two divisions
		}
		if !s.Keep(t.Cell, puzzle.Between(values.Max()-clampValue(fall/weight), values.Min()+clampValue(rise/weight))) {
			return false
		}
	}
	return true
}

// clampValue maps numbers out of range to ones that no set has.
func clampValue(n int64) puzzle.Value {
	return puzzle.Value(min(max(n, 0), int64(puzzle.MaxValue)+1))
}
