package encode

import (
	"slices"

	"satgrid/cnf"
	"satgrid/internal/layout"
	"satgrid/puzzle"
)

// diagram makes the values of an automaton's cells trace a path through it.
func (b *builder) diagram(d *layout.Diagram) {
	reach := d.Trace(nil, b.vars.values, func(layout.Cell, puzzle.Set) {})
	if reach[0] != layout.OnPath {
		b.f.Add() // there is no path at all
		return
	}
	nodes := b.nodeLits(d, reach)
	if b.names != nil {
		b.names.nodes(d, nodes)
	}
	for i := range d.Cells {
		if !b.proceed() {
			return
		}
		b.layer(d, i, nodes)
	}
}

// nodeLits returns, for each node, the literal which says that the path goes through it.
func (b *builder) nodeLits(d *layout.Diagram, reach []layout.Reach) []cnf.Lit {
	nodes := slices.Repeat([]cnf.Lit{cnf.False}, len(reach))
	for layer := range len(d.Cells) + 1 {
		var live []int
		for n := d.First[layer]; n < d.First[layer+1]; n++ {
			if reach[n] == layout.OnPath {
				live = append(live, n)
			}
		}
		if len(live) == 1 {
			nodes[live[0]] = cnf.True
			continue
		}
		for _, n := range live {
			nodes[n] = b.newLit()
		}
	}
	return nodes
}

// A support is what a node needs on one of its sides: one of some neighbours, and
// one of some values.
type support struct {
	neighbours []cnf.Lit
	values     puzzle.Set
}

func (s *support) add(neighbour cnf.Lit, values puzzle.Set) {
	s.neighbours = append(s.neighbours, neighbour)
	s.values = s.values.Union(values)
}

// layer says that a node and a value of the i-th cell lead to the next node. That
// is all it takes. It also says what supports each node and each value, on either
// side, so that unit propagation works backwards too.
func (b *builder) layer(d *layout.Diagram, i int, nodes []cnf.Lit) {
	cell := int(d.Cells[i])
	first := d.First[i]
	supports := make([]support, d.First[i+2]-first) // for the nodes on both sides of the cell
	var live []puzzle.Step
	for _, step := range d.Steps[i] {
		step.Values = step.Values.Intersect(b.vars.Values(cell))
		from, to := nodes[step.From], nodes[step.To]
		if from == cnf.False || to == cnf.False || step.Values.Empty() {
			continue
		}
		live = append(live, step)
		supports[step.From-first].add(to, step.Values)
		supports[step.To-first].add(from, step.Values)
	}

	leadsFrom := make([][]cnf.Lit, b.layout.MaxValue+1) // by value
	leadsTo := make([][]cnf.Lit, b.layout.MaxValue+1)
	for _, step := range live {
		from, to := nodes[step.From], nodes[step.To]
		branches := len(supports[step.From-first].neighbours) > 1 // if not, its support says as much
		for v := range step.Values.All() {
			if branches {
				b.f.Add(from.Not(), b.vars.Lit(cell, v).Not(), to)
			}
			leadsFrom[v] = append(leadsFrom[v], from)
			leadsTo[v] = append(leadsTo[v], to)
		}
	}

	for n, s := range supports {
		node := nodes[first+n]
		b.f.Add(append(s.neighbours, node.Not())...)
		if s.values != b.vars.Values(cell) {
			b.implyOneOf(node, cell, s.values)
		}
	}
	for v, l := range b.vars.Lits(cell) {
		b.f.Add(append(leadsFrom[v], l.Not())...)
		b.f.Add(append(leadsTo[v], l.Not())...)
	}
}
