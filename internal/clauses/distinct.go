package clauses

import (
	"satgrid/cnf"
	"satgrid/internal/layout"
	"satgrid/puzzle"
)

// litsByValue sorts literals by the value that they speak of.
type litsByValue [][]cnf.Lit

func newLitsByValue(maxValue puzzle.Value) litsByValue {
	lists, room := make(litsByValue, maxValue+1), int(maxValue)
	store := make([]cnf.Lit, len(lists)*room)
	for v := range lists {
		lists[v] = store[v*room : v*room : (v+1)*room]
	}
	return lists
}

func (lists litsByValue) clear() {
	for v := range lists {
		lists[v] = lists[v][:0]
	}
}

func (b *builder) collect(cells []layout.Cell) {
	for _, c := range cells {
		for v, l := range b.vars.Lits(int(c)) {
			b.byValue[v] = append(b.byValue[v], l)
		}
	}
}

// distinct lets each value be in one cell at most. A group with no value to
// spare also says that each is somewhere, which shows hidden singles to unit
// propagation.
func (b *builder) distinct(g *layout.Group) {
	if b.reduced() && len(g.Splits) > 0 {
		for _, split := range g.Splits {
			b.split(split)
		}
		return
	}
	b.byValue.clear()
	b.collect(g.Cells)
	var values puzzle.Set
	for _, c := range g.Cells {
		values = values.Union(b.vars.values[c])
	}
	for v := range values.All() {
		if values.Len() <= len(g.Cells) && !b.Minimal {
			b.f.Add(b.byValue[v]...)
		}
		b.f.AtMostOne(b.Encoding, b.byValue[v])
	}
}
