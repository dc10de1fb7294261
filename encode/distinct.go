package encode

import (
	"satgrid/cnf"
	"satgrid/internal/layout"
	"satgrid/puzzle"
)

// distinct lets each value be in one cell at most. A group with no value to
// spare also says that each is somewhere, which shows hidden singles to unit
// propagation.
func (b *builder) distinct(g *layout.Group) {
	if b.opts.reduced() && len(g.Splits) > 0 {
		for _, split := range g.Splits {
			b.distinctBySegments(split)
		}
		return
	}
	places := b.placesAmong(g.Cells)
	values := layout.Union(g.Cells, b.vars.values)
	needsEveryValue := values.Len() <= len(g.Cells)
	for v := range values.All() {
		if needsEveryValue && !b.opts.Minimal {
			b.f.Add(places[v]...)
		}
		b.atMostOne(places[v])
	}
}

// litsByValue has a list of literals for each value.
type litsByValue [][]cnf.Lit

// newLitsByValue makes room, in one allocation, for the literals of a house.
func newLitsByValue(maxValue puzzle.Value) litsByValue {
	room := int(maxValue)
	lists := make(litsByValue, maxValue+1)
	store := make([]cnf.Lit, len(lists)*room)
	for v := range lists {
		start := v * room
		lists[v] = store[start : start : start+room]
	}
	return lists
}

// placesAmong returns, for each value, the literals that put it in one of some
// cells. The next call overwrites the result.
func (b *builder) placesAmong(cells []layout.Cell) litsByValue {
	for v := range b.byValue {
		b.byValue[v] = b.byValue[v][:0]
	}
	for _, c := range cells {
		for v, l := range b.vars.Lits(int(c)) {
			b.byValue[v] = append(b.byValue[v], l)
		}
	}
	return b.byValue
}
