package presolve

import (
	"satgrid/internal/layout"
	"satgrid/puzzle"
)

// combinationEffort is enough to list the combinations of every cage of a 9x9 grid.
const combinationEffort = 50

// filterSum applies the strongest deduction that is quick for the sum's open cells.
func (s *State) filterSum(index int) bool {
	sum := &s.layout.Sums[index]
	open := sum.Open(s.scratch.terms[:0], s.candidates)
	s.scratch.terms = open.Terms
	terms := open.Terms
	fewValues := s.layout.MaxValue <= layout.MaxListedValue

	switch {
	case len(terms) == 2:
		return s.supportBy(terms[0], terms[1], &open) && s.supportBy(terms[1], terms[0], &open)
	case sum.Cage && len(terms) >= 3 && fewValues:
		return s.keepTotal(s.cellsOf(terms), layout.Exactly(open.Total)) && s.tightenBounds(&open)
	case sum.Cage && len(terms) == 3:
		return s.tightenBounds(&open) && s.keepTriples(&open)
	case !sum.Cage && sum.Cliques != nil && fewValues:
		// With many values, too few combinations are lost for cliques to pay.
		return s.tightenBounds(&open) && s.tightenCliques(sum)
	}
	return s.tightenBounds(&open)
}

func (s *State) cellsOf(terms []layout.Term) []layout.Cell {
	s.scratch.cells = s.scratch.cells[:0]
	for _, term := range terms {
		s.scratch.cells = append(s.scratch.cells, term.Cell)
	}
	return s.scratch.cells
}

// tightenBounds keeps each term within what the extremes of the others allow.
func (s *State) tightenBounds(sum *layout.Sum) bool {
	var whole layout.Range
	for _, term := range sum.Terms {
		whole = whole.Plus(rangeOf(s.candidates[term.Cell]).Times(term.Weight))
	}
	if !whole.Has(sum.Total) {
		return false
	}
	for _, term := range sum.Terms {
		before := rangeOf(s.candidates[term.Cell])
		after := before.Narrow(term.Weight, whole, sum.Total)
		if after == before {
			continue
		}
		if !s.Keep(term.Cell, puzzle.Between(puzzle.Value(after.Low), puzzle.Value(after.High))) {
			return false
		}
	}
	return true
}

func rangeOf(values puzzle.Set) layout.Range {
	return layout.Range{Low: int64(values.Min()), High: int64(values.Max())}
}

// tightenCliques keeps each clique within what the extremes of the others allow.
func (s *State) tightenCliques(sum *layout.Sum) bool {
	var whole layout.Range
	ranges := s.scratch.ranges[:0]
	for _, clique := range sum.Cliques {
		total := layout.CliqueRange(clique.Cells, s.candidates)
		ranges = append(ranges, total)
		whole = whole.Plus(total.Times(clique.Weight))
	}
	s.scratch.ranges = ranges

	for i, clique := range sum.Cliques {
		total := ranges[i].Narrow(clique.Weight, whole, sum.Total)
		tooWideToTell := total.High-total.Low >= int64(s.layout.MaxValue)
		if total == ranges[i] || tooWideToTell {
			continue
		}
		if !s.keepTotal(clique.Cells, total) {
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
		quotient := rest * b.Weight // right for the usual weights, 1 and -1, and far quicker than dividing
		if abs(b.Weight) != 1 {
			quotient = rest / b.Weight
		}
		isValue := quotient*b.Weight == rest && 1 <= quotient && quotient <= int64(puzzle.MaxValue)
		if !isValue {
			continue
		}
		partner := puzzle.Value(quotient)
		repeats := sum.Cage && partner == v
		if s.candidates[b.Cell].Has(partner) && !repeats {
			supported = supported.With(v)
		}
	}
	return s.Keep(a.Cell, supported)
}

// keepTriples leaves a cage of three cells the values of its fillings. Among many
// values, finding one filling for each is quicker than listing combinations.
func (s *State) keepTriples(cage *layout.Sum) bool {
	var used [3]puzzle.Set
	for i, term := range cage.Terms {
		j, k := (i+1)%3, (i+2)%3
		seconds := s.candidates[cage.Terms[j].Cell]
		thirds := s.candidates[cage.Terms[k].Cell]
		least, most := thirds.Min(), thirds.Max()
		for first := range s.candidates[term.Cell].Minus(used[i]).All() {
			rest := puzzle.Value(cage.Total) - first
			for second := range seconds.Intersect(puzzle.Between(rest-most, rest-least)).All() {
				third := rest - second
				if thirds.Has(third) && allDiffer(first, second, third) {
					used[i] = used[i].With(first)
					used[j] = used[j].With(second)
					used[k] = used[k].With(third)
					break
				}
			}
		}
		if !s.Keep(term.Cell, used[i]) {
			return false
		}
	}
	return true
}

func allDiffer(a, b, c puzzle.Value) bool { return a != b && a != c && b != c }
