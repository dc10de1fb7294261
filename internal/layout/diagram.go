package layout

import (
	"slices"

	"satgrid/puzzle"
)

// A Diagram is an automaton laid out as a decision diagram: a layer of nodes
// before each cell, and one after the last. Its states are the nodes, numbered
// through all the layers, and node 0 is the start. The rule holds if the cells'
// values trace a path from the start to the last layer.
type Diagram struct {
	Rule  string
	Cells []Cell
	Steps [][]puzzle.Step // for each cell
	// The nodes of layer i go from First[i] up to First[i+1].
	First []int
}

func (l *Layout) addDiagram(rule string, a puzzle.Automaton) {
	d := Diagram{Rule: rule, First: []int{0, 1}}
	for i, c := range a.Cells {
		layer, nextLayer := d.First[i], d.First[i+1]
		end := nextLayer
		steps := make([]puzzle.Step, 0, len(a.Steps[i]))
		for _, step := range a.Steps[i] {
			step.From += layer
			step.To += nextLayer
			end = max(end, step.To+1)
			if step.From < nextLayer { // else no step leads to that state
				steps = append(steps, step)
			}
		}
		cell := l.cell(c)
		d.Cells = append(d.Cells, cell)
		d.Steps = append(d.Steps, steps)
		d.First = append(d.First, end)
		if !slices.Contains(l.DiagramsOf[cell], len(l.Diagrams)) {
			l.DiagramsOf[cell] = append(l.DiagramsOf[cell], len(l.Diagrams))
		}
	}
	l.Diagrams = append(l.Diagrams, d)
}

// A Reach says how far a node is connected, within some candidates.
type Reach uint8

const (
	Unreached Reach = iota
	FromStart       // the start leads to it
	OnPath          // and it leads on to the last layer
)

// Trace returns the reach of each node, in the memory of dst. It tells used the
// values that each cell has on the paths, last cell first.
func (d *Diagram) Trace(dst []Reach, candidates []puzzle.Set, used func(Cell, puzzle.Set)) []Reach {
	lastLayer := len(d.Cells)
	nodes := append(dst[:0], make([]Reach, d.First[lastLayer+1])...)

	nodes[0] = FromStart
	for i, c := range d.Cells {
		values, steps := candidates[c], d.Steps[i]
		for k := range steps {
			step := &steps[k]
			if nodes[step.From] != Unreached && !step.Values.Intersect(values).Empty() {
				nodes[step.To] = FromStart
			}
		}
	}

	for n := d.First[lastLayer]; n < len(nodes); n++ {
		if nodes[n] == FromStart {
			nodes[n] = OnPath
		}
	}
	for i, c := range slices.Backward(d.Cells) {
		values, steps := candidates[c], d.Steps[i]
		var onPaths puzzle.Set
		for k := range steps {
			step := &steps[k]
			connected := nodes[step.To] == OnPath && nodes[step.From] != Unreached
			if connected && !step.Values.Intersect(values).Empty() {
				nodes[step.From] = OnPath
				onPaths = onPaths.Union(step.Values)
			}
		}
		used(c, onPaths)
	}
	return nodes
}
