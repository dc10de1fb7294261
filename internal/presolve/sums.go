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
	switch n := len(open.Terms); {
	case n == 2:
		return s.supportBy(open.Terms[0], open.Terms[1], &open) && s.supportBy(open.Terms[1], open.Terms[0], &open)
	case open.Cage && n == 3 && s.layout.MaxValue > layout.MaxListedValue:
		return s.tightenBounds(&open) && s.keepTriples(&open)
	case open.Cage && n >= 3 && s.layout.MaxValue <= layout.MaxListedValue:
		s.cells = s.cells[:0]
		for _, t := range open.Terms {
			s.cells = append(s.cells, t.Cell)
		}
		return s.keepTotal(s.cells, open.Total, open.Total) && s.tightenBounds(&open)
	}
	return s.tightenBounds(&open) && (open.Cage || sum.Parts == nil || s.tightenParts(sum))
}

// tightenParts keeps each part within what the extremes of the others allow.
// With many values, too few combinations are lost for that to pay.
func (s *State) tightenParts(sum *layout.Sum) bool {
	if s.layout.MaxValue > layout.MaxListedValue {
		return true
	}
	var least, most int64
	s.bounds = s.bounds[:0]
	for _, p := range sum.Parts {
		low, high := layout.Bounds(p.Cells, s.candidates)
		least, most = least+min(p.Weight*low, p.Weight*high), most+max(p.Weight*low, p.Weight*high)
		s.bounds = append(s.bounds, [2]int64{low, high})
	}
	for i, p := range sum.Parts {
		low, high := layout.Narrow(s.bounds[i][0], s.bounds[i][1], p.Weight, sum.Total-least, most-sum.Total)
		if [2]int64{low, high} != s.bounds[i] && high-low < int64(s.layout.MaxValue) && !s.keepTotal(p.Cells, low, high) {
			return false
		}
	}
	return true
}

// keepTotal leaves cells that all differ only the combinations with such a total.
func (s *State) keepTotal(cells []layout.Cell, low, high int64) bool {
	var complete bool
	s.sets, complete = layout.Combinations(s.sets[:0], cells, s.candidates, low, high, combinationEffort)
	return !complete || s.keepSets(cells, s.sets)
}

func (s *State) filterChoice(choice *layout.Choice) bool {
	s.sets = choice.Open(s.sets[:0], s.candidates)
	return s.keepSets(choice.Cells, s.sets)
}

// keepSets leaves cells that all differ only the values that one of the sets
// has. A value that they all have must be in one of the cells.
func (s *State) keepSets(cells []layout.Cell, sets []puzzle.Set) bool {
	used, needed := puzzle.Set{}, puzzle.Between(1, s.layout.MaxValue)
	for _, set := range sets {
		used, needed = used.Union(set), needed.Intersect(set)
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

// placeAmong deduces from v being in one of the cells.
func (s *State) placeAmong(cells []layout.Cell, v puzzle.Value) bool {
	holders := make([]layout.Cell, 0, layout.MaxListedValue)
	for _, c := range cells {
		if s.candidates[c].Has(v) {
			holders = append(holders, c)
		}
	}
	if len(holders) <= 1 {
		return len(holders) == 1 && s.Keep(holders[0], puzzle.SetOf(v))
	}
	for c := range s.layout.Seeing(holders) {
		if !s.singlesOnly && !s.remove(c, puzzle.SetOf(v)) {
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

// keepTriples leaves a cage of three cells the values of its fillings. Among many
// values, finding one filling for each is quicker than listing combinations.
func (s *State) keepTriples(cage *layout.Sum) bool {
	var used [3]puzzle.Set
	for i, t := range cage.Terms {
		j, k := (i+1)%3, (i+2)%3
		seconds, thirds := s.candidates[cage.Terms[j].Cell], s.candidates[cage.Terms[k].Cell]
		least, most := thirds.Min(), thirds.Max()
		for v := range s.candidates[t.Cell].Minus(used[i]).All() {
			rest := puzzle.Value(cage.Total) - v
			for w := range seconds.Intersect(puzzle.Between(rest-most, rest-least)).All() {
				if x := rest - w; thirds.Has(x) && v != w && v != x && w != x {
					used[i], used[j], used[k] = used[i].With(v), used[j].With(w), used[k].With(x)
					break
				}
			}
		}
		if !s.Keep(t.Cell, used[i]) {
			return false
		}
	}
	return true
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
