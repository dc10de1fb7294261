package clauses

import (
	"fmt"
	"math"

	"satgrid/cnf"
	"satgrid/internal/layout"
	"satgrid/puzzle"
)

// mostCombinations is how many a part may have to choose from, unless its total
// is known. With more, the bounds on its total do as much for less.
const mostCombinations = 12

// A part is open cells that all differ, and whose total some sums add up. Sums
// share it, so its total must suit them all.
type part struct {
	cells  []layout.Cell
	within span
	total  integer // no values until it is encoded
}

func (b *builder) listsParts(sum *layout.Sum) bool {
	return sum.Parts != nil && b.Layout.MaxValue <= layout.MaxListedValue
}

// partOf returns the open cells of p, or nil if it has none, and what the others add up to.
func (b *builder) partOf(p layout.Part) (open *part, known int64) {
	var cells []layout.Cell
	for _, c := range p.Cells {
		if values := b.vars.values[c]; values.Len() > 1 {
			cells = append(cells, c)
		} else {
			known += int64(values.Min())
		}
	}
	if cells == nil {
		return nil, known
	}
	key := fmt.Sprint(cells)
	if b.parts[key] == nil {
		low, high := layout.Bounds(cells, b.vars.values)
		b.parts[key] = &part{cells: cells, within: span{low, high}}
	}
	return b.parts[key], known
}

// boundParts narrows the total of each part to what its sums leave room for, so
// that few of its combinations need a literal.
func (b *builder) boundParts() {
	b.parts = map[string]*part{}
	for i := range b.Layout.Sums {
		sum := &b.Layout.Sums[i]
		if !b.listsParts(sum) || sum.Weak {
			continue
		}
		parts, total := b.openParts(sum)
		var least, most int64
		for _, p := range parts {
			low, high := p.bounds()
			least, most = least+low, most+high
		}
		for _, p := range parts {
			p.within.low, p.within.high = layout.Narrow(p.within.low, p.within.high, p.weight, total-least, most-total)
		}
	}
}

type weightedPart struct {
	*part
	weight int64
}

func (p weightedPart) bounds() (low, high int64) {
	a, b := p.weight*p.within.low, p.weight*p.within.high
	return min(a, b), max(a, b)
}

func (b *builder) openParts(sum *layout.Sum) (parts []weightedPart, total int64) {
	total = sum.Total
	for _, p := range sum.Parts {
		open, known := b.partOf(p)
		if total -= p.Weight * known; open != nil {
			parts = append(parts, weightedPart{open, p.Weight})
		}
	}
	return parts, total
}

// sumOfParts adds up the totals of a sum's parts.
func (b *builder) sumOfParts(sum *layout.Sum) {
	parts, total := b.openParts(sum)
	terms := make([]integer, len(parts))
	for i, p := range parts {
		if p.total.values == nil {
			p.total = b.totalOf(p.part)
		}
		terms[i] = p.total.times(p.weight)
	}
	b.addUp(terms, total)
}

func (b *builder) totalOf(p *part) integer {
	if len(p.cells) == 1 {
		return b.valueOf(p.cells[0])
	}
	sets, _ := layout.Combinations(nil, p.cells, b.vars.values, p.within.low, p.within.high, math.MaxInt)
	if len(sets) > mostCombinations && p.within.low < p.within.high {
		values := make([]integer, len(p.cells))
		for i, c := range p.cells {
			values[i] = b.valueOf(c)
		}
		return b.partialSum(values, p.within)
	}
	byTotal := make([][]cnf.Lit, max(p.within.high+1, 0))
	for i, chosen := range b.choose(p.cells, sets) {
		total := layout.Total(sets[i])
		byTotal[total] = append(byTotal[total], chosen)
	}
	return b.ladder(byTotal)
}

func (b *builder) valueOf(c layout.Cell) integer {
	return b.digitsOf(cellInBase{c, int64(b.Layout.MaxValue)}).low.plus(1)
}

// choose picks one of some sets, whose values must then all be in the cells. As
// there are no more cells than values, nothing else can be. It returns the
// literal of each set.
func (b *builder) choose(cells []layout.Cell, sets []puzzle.Set) []cnf.Lit {
	chosen := []cnf.Lit{cnf.True}
	if len(sets) != 1 {
		chosen = make([]cnf.Lit, len(sets))
		for i := range chosen {
			chosen[i] = b.f.NewVars(1).Lit()
		}
		b.f.Add(chosen...)
		b.vars.combinations = append(b.vars.combinations, chosen...)
	}
	b.byValue.clear()
	b.collect(cells)
	for v, places := range b.byValue {
		present := b.f.Or(places)
		reasons := []cnf.Lit{present.Not()}
		for i, set := range sets {
			if set.Has(puzzle.Value(v)) {
				b.f.Add(chosen[i].Not(), present)
				reasons = append(reasons, chosen[i])
			} else {
				b.f.Add(chosen[i].Not(), present.Not())
			}
		}
		b.f.Add(reasons...)
	}
	return chosen
}
