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
	// Parts cut the terms into cells that all differ. It is nil if no two do.
	Parts []Part
	// Weak says that the sum helps deduction, but costs the solver more than it saves.
	Weak bool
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

// NewSum returns the sum of some cells, by their weights. It takes over the map.
func (l *Layout) NewSum(rule string, weights map[Cell]int64, total int64) Sum {
	sum := Sum{Rule: rule, Total: min(max(total, -farTotal), farTotal)}
	if sum.setTerms(weights); !l.isCage(sum.Terms) && l.subtractHouses(weights, &sum.Total) {
		sum.setTerms(weights)
	}
	sum.Cage, sum.Parts = l.isCage(sum.Terms), l.cut(sum.Terms)
	return sum
}

func (s *Sum) setTerms(weights map[Cell]int64) {
	s.Terms = nil
	for _, c := range slices.Sorted(maps.Keys(weights)) {
		if weights[c] != 0 {
			s.Terms = append(s.Terms, Term{c, weights[c]})
		}
	}
}

func (l *Layout) isCage(terms []Term) bool {
	for i, t := range terms {
		if t.Weight != 1 || slices.ContainsFunc(terms[:i], func(u Term) bool { return !l.differ(t.Cell, u.Cell) }) {
			return false
		}
	}
	return true
}

// subtractHouses takes a full group's known total from a sum that has most of
// its cells, for as long as that leaves fewer terms.
func (l *Layout) subtractHouses(weights map[Cell]int64, total *int64) (changed bool) {
	for len(weights) > int(l.MaxValue)/2 {
		best, bestWeight, bestGain := -1, int64(0), 0
		for i, shared := range l.overlaps(weights) {
			if g := &l.Groups[i]; l.Full(g) && 2*shared > len(g.Cells) {
				counts := map[int64]int{}
				for _, c := range g.Cells {
					counts[weights[c]]++
				}
				for _, c := range g.Cells {
					if w := weights[c]; counts[w]-counts[0] > bestGain {
						best, bestWeight, bestGain = i, w, counts[w]-counts[0]
					}
				}
			}
		}
		if best < 0 {
			break
		}
		for _, c := range l.Groups[best].Cells {
			weights[c] -= bestWeight
		}
		*total -= bestWeight * int64(l.MaxValue) * int64(l.MaxValue+1) / 2
		changed = true
	}
	return changed
}

// overlaps returns how many cells of each group have a weight.
func (l *Layout) overlaps(weights map[Cell]int64) []int {
	shared := make([]int, len(l.Groups))
	for c, weight := range weights {
		for _, g := range l.GroupsOf[c] {
			if weight != 0 {
				shared[g]++
			}
		}
	}
	return shared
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
