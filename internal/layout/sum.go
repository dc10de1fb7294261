package layout

import (
	"maps"
	"slices"

	"satgrid/puzzle"
)

// farTotal is beyond any sum of terms, and far from overflow.
const farTotal = 1 << 60

// A Sum adds up values, where a puzzle.Sum adds up the digits that they stand for.
// It has each cell in one term at most, in order, and no weight of 0.
type Sum struct {
	Rule  string
	Terms []Term
	Total int64
	// Cage says that every weight is 1 and that the cells all differ.
	Cage bool
	// Cliques cut the terms into cells that all differ. It is nil if no two do.
	Cliques []Clique
}

// A Term is a cell's value times a weight.
type Term struct {
	Cell   Cell
	Weight int64
}

// CompileSum is NewSum for the sum of a rule.
func (l *Layout) CompileSum(rule string, sum puzzle.Sum) Sum {
	weights := map[Cell]int64{}
	total := clampTotal(int64(sum.Total))
	for _, term := range sum.Terms {
		weights[l.cell(term.Cell)] += int64(term.Weight)
		total -= int64(term.Weight) * l.digitOffset()
	}
	return l.NewSum(rule, weights, total)
}

// Decompile returns a sum as a rule would state it.
func (l *Layout) Decompile(sum Sum) puzzle.Sum {
	terms := make([]puzzle.Term, len(sum.Terms))
	total := sum.Total
	for i, term := range sum.Terms {
		terms[i] = puzzle.Term{Cell: l.shape.Cell(int(term.Cell)), Weight: int(term.Weight)}
		total += term.Weight * l.digitOffset()
	}
	return puzzle.Sum{Terms: terms, Total: int(total)}
}

// digitOffset returns how much larger each digit is than its value.
func (l *Layout) digitOffset() int64 { return int64(l.shape.Digit(1) - 1) }

func clampTotal(total int64) int64 { return min(max(total, -farTotal), farTotal) }

// NewSum returns the sum of some cells, by their weights, or a shorter one that
// says the same. It takes over the map.
func (l *Layout) NewSum(rule string, weights map[Cell]int64, total int64) Sum {
	sum := Sum{Rule: rule, Terms: termsOf(weights), Total: clampTotal(total)}
	if !l.isCage(sum.Terms) {
		l.subtractHouses(&sum, weights)
	}
	sum.Cage = l.isCage(sum.Terms)
	sum.Cliques = l.cliques(sum.Terms)
	return sum
}

func termsOf(weights map[Cell]int64) []Term {
	var terms []Term
	for _, c := range slices.Sorted(maps.Keys(weights)) {
		if weights[c] != 0 {
			terms = append(terms, Term{Cell: c, Weight: weights[c]})
		}
	}
	return terms
}

func (l *Layout) isCage(terms []Term) bool {
	for i, term := range terms {
		if term.Weight != 1 {
			return false
		}
		for _, earlier := range terms[:i] {
			if !l.differ(term.Cell, earlier.Cell) {
				return false
			}
		}
	}
	return true
}

// subtractHouses takes a house's known total from a sum that has most of its
// cells, for as long as that leaves fewer terms.
func (l *Layout) subtractHouses(sum *Sum, weights map[Cell]int64) {
	for len(weights) > int(l.MaxValue)/2 {
		house, weight := l.bestHouseToSubtract(weights)
		if house == nil {
			return
		}
		for _, c := range house.Cells {
			weights[c] -= weight
		}
		sum.Terms = termsOf(weights)
		sum.Total -= weight * l.HouseTotal()
	}
}

// bestHouseToSubtract returns the house, and the multiple of it, whose
// subtraction saves most terms. It returns nil if none saves any.
func (l *Layout) bestHouseToSubtract(weights map[Cell]int64) (best *Group, weight int64) {
	mostSaved := 0
	for i, shared := range l.overlaps(weights) {
		g := &l.Groups[i]
		if !l.IsHouse(g) || 2*shared <= len(g.Cells) {
			continue
		}
		cellsWith := map[int64]int{} // by weight
		for _, c := range g.Cells {
			cellsWith[weights[c]]++
		}
		for _, c := range g.Cells {
			// The cells with this weight drop out, and those with none come in.
			saved := cellsWith[weights[c]] - cellsWith[0]
			if saved > mostSaved {
				best = g
				weight = weights[c]
				mostSaved = saved
			}
		}
	}
	return best, weight
}

// overlaps returns how many cells of each group have a weight.
func (l *Layout) overlaps(weights map[Cell]int64) []int {
	shared := make([]int, len(l.Groups))
	for c, weight := range weights {
		if weight == 0 {
			continue
		}
		for _, g := range l.GroupsOf[c] {
			shared[g]++
		}
	}
	return shared
}

// Open appends to dst the terms whose cells have more than one candidate, and
// returns the sum of those alone.
func (s *Sum) Open(dst []Term, candidates []puzzle.Set) Sum {
	open := Sum{Rule: s.Rule, Terms: dst, Total: s.Total, Cage: s.Cage}
	for _, term := range s.Terms {
		values := candidates[term.Cell]
		if values.Len() > 1 {
			open.Terms = append(open.Terms, term)
		} else {
			open.Total -= term.Weight * int64(values.Min())
		}
	}
	return open
}
