package encode

import (
	"fmt"
	"math"

	"satgrid/cnf"
	"satgrid/internal/layout"
	"satgrid/puzzle"
)

// maxCombinations is the most combinations that are listed for a clique whose total
// is not fixed. With more, the bounds on its total do as much for less.
const maxCombinations = 12

// A clique is the open cells of a layout.Clique. Several sums may share it, and
// its total must then suit them all.
type clique struct {
	cells  []layout.Cell
	within layout.Range
	total  *integer // nil until it is encoded
}

// A cliqueTerm is a clique's total times a weight.
type cliqueTerm struct {
	*clique
	weight int64
}

// usesCliques reports whether a sum is added up clique by clique.
func (b *builder) usesCliques(sum *layout.Sum) bool {
	return sum.Cliques != nil && b.layout.MaxValue <= layout.MaxListedValue
}

// cliqueTerms returns the open cliques of a sum, and what they must add up to.
func (b *builder) cliqueTerms(sum *layout.Sum) (terms []cliqueTerm, total int64) {
	total = sum.Total
	for _, whole := range sum.Cliques {
		var open []layout.Cell
		for _, c := range whole.Cells {
			values := b.vars.values[c]
			if values.Len() > 1 {
				open = append(open, c)
			} else {
				total -= whole.Weight * int64(values.Min())
			}
		}
		if open != nil {
			terms = append(terms, cliqueTerm{clique: b.cliqueOf(open), weight: whole.Weight})
		}
	}
	return terms, total
}

func (b *builder) cliqueOf(cells []layout.Cell) *clique {
	key := fmt.Sprint(cells)
	if b.cliques[key] == nil {
		b.cliques[key] = &clique{cells: cells, within: layout.CliqueRange(cells, b.vars.values)}
	}
	return b.cliques[key]
}

// boundCliques narrows the total of each clique to what its sums leave room for,
// so that few of its combinations need a literal.
func (b *builder) boundCliques() {
	for i := range b.layout.Sums {
		sum := &b.layout.Sums[i]
		if !b.usesCliques(sum) {
			continue
		}
		terms, total := b.cliqueTerms(sum)
		var whole layout.Range
		for _, term := range terms {
			whole = whole.Plus(term.within.Times(term.weight))
		}
		for _, term := range terms {
			term.within = term.within.Narrow(term.weight, whole, total)
		}
	}
}

// sumOfCliques adds up the totals of a sum's cliques.
func (b *builder) sumOfCliques(sum *layout.Sum) {
	terms, total := b.cliqueTerms(sum)
	integers := make([]integer, len(terms))
	for i, term := range terms {
		if term.total == nil {
			term.total = new(b.totalOf(term.clique))
		}
		integers[i] = term.total.times(term.weight)
	}
	b.addUp(integers, total)
}

// totalOf encodes the total of a clique, by its combinations if they are few.
func (b *builder) totalOf(c *clique) integer {
	if len(c.cells) == 1 {
		return b.valueOf(c.cells[0])
	}
	combinations, _ := layout.Combinations(nil, c.cells, b.vars.values, c.within, math.MaxInt)
	totalIsOpen := c.within.Low < c.within.High
	if totalIsOpen && len(combinations) > maxCombinations {
		values := make([]integer, len(c.cells))
		for i, cell := range c.cells {
			values[i] = b.valueOf(cell)
		}
		return b.sumWithin(values, c.within)
	}
	byTotal := make([][]cnf.Lit, max(c.within.High+1, 0))
	for i, chosen := range b.pickCombination(c.cells, combinations) {
		total := layout.Total(combinations[i])
		byTotal[total] = append(byTotal[total], chosen)
	}
	return b.integerOfCases(byTotal, b.names.totalOf(c.cells...))
}

// pickCombination makes one of some combinations hold. A value is then in the cells
// exactly if it is in that one. It returns the literal of each combination.
func (b *builder) pickCombination(cells []layout.Cell, combinations []puzzle.Set) []cnf.Lit {
	chosen := []cnf.Lit{cnf.True}
	if len(combinations) != 1 {
		chosen = make([]cnf.Lit, len(combinations))
		for i := range chosen {
			chosen[i] = b.newLit()
			if b.names != nil {
				b.names.combination(chosen[i], cells, combinations[i])
			}
		}
		b.f.Add(chosen...)
		b.vars.combinations = append(b.vars.combinations, chosen...)
	}
	for v, places := range b.placesAmong(cells) {
		present := b.f.Or(places)
		if b.names != nil {
			b.names.placed(present, cells, puzzle.Value(v))
		}
		needsACombination := []cnf.Lit{present.Not()}
		for i, combination := range combinations {
			if combination.Has(puzzle.Value(v)) {
				b.f.Add(chosen[i].Not(), present)
				needsACombination = append(needsACombination, chosen[i])
			} else {
				b.f.Add(chosen[i].Not(), present.Not())
			}
		}
		b.f.Add(needsACombination...)
	}
	return chosen
}
