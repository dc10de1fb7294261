package layout

import (
	"maps"
	"slices"

	"satgrid/puzzle"
)

// farTotal is beyond any sum of terms, and far from overflow.
const farTotal = 1 << 60

// A Sum has each cell in one term at most, and no weight of 0.
type Sum struct {
	Rule  string
	Terms []Term
	Total int64
	// Cage says that every weight is 1 and that the cells all differ.
	Cage bool
}

// A Term is a cell's value times a weight.
type Term struct {
	Cell   Cell
	Weight int64
}

// Bounds returns the least and the most that t is worth with these candidates.
func (t Term) Bounds(candidates puzzle.Set) (low, high int64) {
	a, b := t.Weight*int64(candidates.Min()), t.Weight*int64(candidates.Max())
	return min(a, b), max(a, b)
}

func (l *Layout) newSum(rule string, weights map[Cell]int, total int) Sum {
	sum := Sum{Rule: rule, Total: min(max(int64(total), -farTotal), farTotal), Cage: true}
	for _, c := range slices.Sorted(maps.Keys(weights)) {
		if weights[c] == 0 {
			continue
		}
		sum.Cage = sum.Cage && weights[c] == 1 &&
			!slices.ContainsFunc(sum.Terms, func(t Term) bool { return !l.differ(t.Cell, c) })
		sum.Terms = append(sum.Terms, Term{c, int64(weights[c])})
	}
	return sum
}

// differ reports whether some group holds both cells.
func (l *Layout) differ(a, b Cell) bool {
	return slices.ContainsFunc(l.GroupsOf[a], func(g int) bool { return slices.Contains(l.GroupsOf[b], g) })
}

// Open appends to dst the terms whose cells have more than one candidate, and
// returns the sum of those alone.
func (s *Sum) Open(dst []Term, candidates []puzzle.Set) Sum {
	open := Sum{Rule: s.Rule, Terms: dst, Total: s.Total, Cage: s.Cage}
	for _, t := range s.Terms {
		if values := candidates[t.Cell]; values.Len() > 1 {
			open.Terms = append(open.Terms, t)
		} else {
			open.Total -= t.Weight * int64(values.Min())
		}
	}
	return open
}
