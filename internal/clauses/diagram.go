package clauses

import (
	"slices"

	"satgrid/cnf"
	"satgrid/internal/layout"
	"satgrid/puzzle"
)

// diagram gives a literal to each node that some way goes through.
func (b *builder) diagram(d *layout.Diagram) {
	reach := d.Trace(nil, b.vars.values, func(layout.Cell, puzzle.Set) {})
	if reach[0] != layout.Through {
		b.f.Add()
		return
	}
	nodes := slices.Repeat([]cnf.Lit{cnf.False}, len(reach))
	for i := range len(d.Cells) + 1 {
		var live []int
		for n := d.First[i]; n < d.First[i+1]; n++ {
			if reach[n] == layout.Through {
				live = append(live, n)
			}
		}
		for _, n := range live {
			if nodes[n] = cnf.True; len(live) > 1 {
				nodes[n] = b.f.NewVars(1).Lit()
			}
		}
	}
	for i := 0; i < len(d.Cells) && b.proceed(); i++ {
		b.layer(d, i, nodes)
	}
}

// A support is what a node needs on one of its sides: a neighbour, and a value.
type support struct {
	nodes  []cnf.Lit
	values puzzle.Set
}

// layer says that a node and a value lead to the next node. That is all it takes.
// It also says what supports each node and each value, on either side, so that
// unit propagation works backwards too.
func (b *builder) layer(d *layout.Diagram, i int, nodes []cnf.Lit) {
	cell, first := int(d.Cells[i]), d.First[i]
	supports := make([]support, d.First[i+2]-first)
	before, after := make([][]cnf.Lit, b.Layout.MaxValue+1), make([][]cnf.Lit, b.Layout.MaxValue+1)
	var live []puzzle.Step
	for _, s := range d.Steps[i] {
		s.Values = s.Values.Intersect(b.vars.values[cell])
		from, to, values := nodes[s.From], nodes[s.To], s.Values
		if from == cnf.False || to == cnf.False || values.Empty() {
			continue
		}
		live = append(live, s)
		out, in := &supports[s.From-first], &supports[s.To-first]
		out.nodes, out.values = append(out.nodes, to), out.values.Union(values)
		in.nodes, in.values = append(in.nodes, from), in.values.Union(values)
	}
	for _, s := range live {
		from, to := nodes[s.From], nodes[s.To]
		for v := range s.Values.All() {
			if len(supports[s.From-first].nodes) > 1 { // else its support says as much
				b.f.Add(from.Not(), b.vars.Lit(cell, v).Not(), to)
			}
			before[v], after[v] = append(before[v], from), append(after[v], to)
		}
	}
	for n, s := range supports {
		node := nodes[first+n]
		b.f.Add(append(s.nodes, node.Not())...)
		if s.values != b.vars.values[cell] {
			b.clause = append(b.clause[:0], node.Not())
			for v := range s.values.All() {
				b.clause = append(b.clause, b.vars.Lit(cell, v))
			}
			b.f.Add(b.clause...)
		}
	}
	for v, l := range b.vars.Lits(cell) {
		b.f.Add(append(before[v], l.Not())...)
		b.f.Add(append(after[v], l.Not())...)
	}
}
