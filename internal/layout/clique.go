package layout

import (
	"slices"

	"satgrid/puzzle"
)

// maxCutTerms keeps the quadratic cost of cutting a sum into cliques small.
const maxCutTerms = 200

// A Clique is cells of a sum that have one weight and all differ. They hold a
// combination of values, whose total has far tighter bounds than the cells have
// one by one: three cells of a row add up to at least 6, not 3.
type Clique struct {
	Cells  []Cell
	Weight int64
}

// cliques cuts some terms into cliques, largest first. It returns nil if no two
// of them must differ.
func (l *Layout) cliques(terms []Term) []Clique {
	if len(terms) > maxCutTerms {
		return nil
	}
	var cliques []Clique
	left := slices.Clone(terms)
	for len(left) > 0 {
		clique := l.largestClique(left)
		if cliques == nil && len(clique.Cells) == 1 {
			return nil
		}
		cliques = append(cliques, clique)
		left = slices.DeleteFunc(left, func(t Term) bool { return slices.Contains(clique.Cells, t.Cell) })
	}
	return cliques
}

// largestClique takes the most terms that one group has, and any others that
// differ from them all.
func (l *Layout) largestClique(terms []Term) Clique {
	best := Clique{Cells: []Cell{terms[0].Cell}, Weight: terms[0].Weight}
	var cells []Cell
	for i, first := range terms {
		for _, g := range l.GroupsOf[first.Cell] {
			if len(l.Groups[g].Cells) <= len(best.Cells) {
				continue
			}
			cells = cells[:0]
			for _, term := range terms[i:] {
				if term.Weight == first.Weight && l.inGroup(term.Cell, g) {
					cells = append(cells, term.Cell)
				}
			}
			if len(cells) > len(best.Cells) {
				best = Clique{Cells: slices.Clone(cells), Weight: first.Weight}
			}
		}
	}
	for _, term := range terms {
		if term.Weight == best.Weight && l.differsFromAll(term.Cell, best.Cells) {
			best.Cells = append(best.Cells, term.Cell)
		}
	}
	slices.Sort(best.Cells)
	return best
}

func (l *Layout) differsFromAll(c Cell, others []Cell) bool {
	for _, other := range others {
		if other == c || !l.differ(other, c) {
			return false
		}
	}
	return true
}

// CliqueRange returns what different candidates of some cells can add up to, or
// a wider range.
func CliqueRange(cells []Cell, candidates []puzzle.Set) Range {
	var total Range
	available := Union(cells, candidates)
	freeLows, freeHighs := available, available
	// Each cell takes the first free value from its own extreme on.
	for _, c := range cells {
		low := freeLows.Intersect(puzzle.Between(candidates[c].Min(), puzzle.MaxValue)).Min()
		freeLows = freeLows.Without(low)
		total.Low += int64(low)

		high := freeHighs.Intersect(puzzle.Between(1, candidates[c].Max())).Max()
		freeHighs = freeHighs.Without(high)
		total.High += int64(high)
	}
	return total
}
