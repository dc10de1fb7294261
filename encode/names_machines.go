package encode

import (
	"fmt"
	"maps"
	"slices"

	"satgrid/cnf"
	"satgrid/internal/layout"
	"satgrid/puzzle"
)

// The states of an automaton and the signals of a circuit are only numbers. So their names add
// an example: some digits that lead to them.

// longestExample is the most cells that a name lists.
const longestExample = 12

// An example gives values to some cells. It is nil if none is known.
type example map[layout.Cell]puzzle.Value

// with returns both examples in one. It is nil if they disagree on a cell, or are too long.
func (e example) with(other example) example {
	if e == nil || other == nil {
		return nil
	}
	both := maps.Clone(e)
	for c, v := range other {
		if earlier, ok := both[c]; ok && earlier != v {
			return nil
		}
		both[c] = v
	}
	if len(both) > longestExample {
		return nil
	}
	return both
}

// values returns those that e gives to any cell.
func (e example) values() puzzle.Set { return puzzle.SetOf(slices.Collect(maps.Values(e))...) }

// exampleOf returns the example of a cell's smallest candidate among some values, if it has any.
func (n *namer) exampleOf(c layout.Cell, values puzzle.Set) example {
	values = values.Intersect(n.vars.values[c])
	if values.Empty() {
		return nil
	}
	return example{c: values.Min()}
}

// exampleText returns the end of a name: ", as with r1c1 = 2 and r1c2 = 5".
func (n *namer) exampleText(e example) string {
	if len(e) == 0 {
		return ""
	}
	var equations []string
	for _, c := range slices.Sorted(maps.Keys(e)) {
		equations = append(equations, n.cell(c)+" = "+n.digit(e[c]))
	}
	return ", as with " + join(equations, "and")
}

// nodes names the literals of a diagram's nodes. States have the numbers of the file's step records.
func (n *namer) nodes(d *layout.Diagram, nodes []cnf.Lit) {
	examples := make([]example, len(nodes))
	examples[0] = example{}
	for i, c := range d.Cells {
		for _, step := range d.Steps[i] {
			// An automaton often reads a row, where an example that repeats a digit would look wrong.
			before := examples[step.From]
			last := n.exampleOf(c, step.Values.Minus(before.values()))
			if last == nil {
				last = n.exampleOf(c, step.Values)
			}
			after := before.with(last)
			if after.values().Len() > examples[step.To].values().Len() {
				examples[step.To] = after
			}
		}
		first := d.First[i+1]
		for node := first; node < d.First[i+2]; node++ {
			n.name(nodes[node], "true if the automaton is in state %d after step %d, which reads %s%s",
				node-first, i+1, n.cell(c), n.exampleText(examples[node]))
		}
	}
}

// A wireOrigin is what a namer knows of a wire.
type wireOrigin struct {
	cells    []layout.Cell // that it depends on, in order
	examples []example     // by signal
}

// startCircuit notes the wires of a circuit's inputs.
func (n *namer) startCircuit(c *layout.Circuit) {
	origins := make([]wireOrigin, len(c.Inputs))
	for i, input := range c.Inputs {
		origins[i].cells = []layout.Cell{input.Cell}
		for _, values := range input.Values {
			origins[i].examples = append(origins[i].examples, n.exampleOf(input.Cell, values))
		}
	}
	n.wires = origins
}

// addGate notes the wire of the circuit's next gate, which has so many signals.
func (n *namer) addGate(gate puzzle.Gate, signals int) {
	left, right := n.wires[gate.Left], n.wires[gate.Right]
	cells := slices.Concat(left.cells, right.cells)
	slices.Sort(cells)
	origin := wireOrigin{cells: slices.Compact(cells), examples: make([]example, signals)}
	for x, row := range gate.Table {
		for y, z := range row {
			if origin.examples[z] == nil {
				origin.examples[z] = left.examples[x].with(right.examples[y])
			}
		}
	}
	n.wires = append(n.wires, origin)
}

// signal names a literal which says that the last of a circuit's wires so far carries a signal.
func (n *namer) signal(l cnf.Lit, signal int) {
	number := len(n.wires) - 1
	origin := n.wires[number]
	cells := fmt.Sprintf("%d cells", len(origin.cells))
	if len(origin.cells) <= longestExample {
		cells = join(n.cells(origin.cells), "and")
	}
	n.name(l, "wire %d, worked out from %s, carries signal %d%s",
		number, cells, signal, n.exampleText(origin.examples[signal]))
}
