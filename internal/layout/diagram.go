package layout

import (
	"slices"

	"satgrid/puzzle"
)

// A Diagram is an automaton whose states have one numbering, as nodes. Node 0 is
// the start.
type Diagram struct {
	Rule  string
	Cells []Cell
	Steps [][]puzzle.Step // for each cell
	// First[i] is the first of the nodes before cell i. It has two more entries
	// than there are cells: for the nodes at the end, and for their end.
	First []int
}

func (l *Layout) addDiagram(rule string, a puzzle.Automaton, shape puzzle.Shape) {
	d := Diagram{Rule: rule, First: []int{0, 1}}
	for i, c := range a.Cells {
		cell, steps, end := Cell(shape.Index(c)), slices.Clone(a.Steps[i]), d.First[i+1]
		for k := range steps {
			steps[k].From, steps[k].To = steps[k].From+d.First[i], steps[k].To+d.First[i+1]
			end = max(end, steps[k].To+1)
		}
		steps = slices.DeleteFunc(steps, func(s puzzle.Step) bool { return s.From >= d.First[i+1] })
		d.Cells, d.Steps, d.First = append(d.Cells, cell), append(d.Steps, steps), append(d.First, end)
		if !slices.Contains(l.DiagramsOf[cell], len(l.Diagrams)) {
			l.DiagramsOf[cell] = append(l.DiagramsOf[cell], len(l.Diagrams))
		}
	}
	l.Diagrams = append(l.Diagrams, d)
}

// A Reach says how much of a way through a diagram a node is on.
type Reach uint8

const (
	Unreached Reach = iota
	FromStart
	Through
)

// Trace marks the nodes that the candidates allow a way through, in the room of
// dst. It gives used the values of each cell on those ways, last cell first.
func (d *Diagram) Trace(dst []Reach, candidates []puzzle.Set, used func(Cell, puzzle.Set)) []Reach {
	last := len(d.Cells)
	nodes := append(dst[:0], make([]Reach, d.First[last+1])...)
	nodes[0] = FromStart
	for i, c := range d.Cells {
		for k, values := 0, candidates[c]; k < len(d.Steps[i]); k++ {
			if s := &d.Steps[i][k]; nodes[s.From] != Unreached && !s.Values.Intersect(values).Empty() {
				nodes[s.To] = FromStart
			}
		}
	}
	for n := d.First[last]; n < len(nodes); n++ {
		nodes[n] *= Through
	}
	for i, c := range slices.Backward(d.Cells) {
		var on puzzle.Set
		for k, values := 0, candidates[c]; k < len(d.Steps[i]); k++ {
			if s := &d.Steps[i][k]; nodes[s.To] == Through && nodes[s.From] != Unreached && !s.Values.Intersect(values).Empty() {
				nodes[s.From], on = Through, on.Union(s.Values)
			}
		}
		used(c, on)
	}
	return nodes
}
