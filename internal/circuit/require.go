package circuit

import (
	"encoding/binary"
	"slices"

	"satgrid/puzzle"
)

// Require returns the rule that a condition holds. On one cell or two, that is a
// puzzle.Pairs, from which more is deduced. On more it is a circuit.
func (b *Builder) Require(condition Term) puzzle.Rule {
	alwaysHolds := !slices.Contains(condition.numbers, 0)
	if b.Err() != nil || alwaysHolds {
		return puzzle.Rule{}
	}
	if condition.IsConstant() {
		neverHolds := puzzle.Circuit{}
		return puzzle.Rule{Circuits: []puzzle.Circuit{neverHolds}}
	}

	e := emitter{inputs: condition.node.inputs}
	output := make([]int, len(condition.numbers))
	for signal, n := range condition.numbers {
		output[signal] = int(n)
	}
	e.emit(condition.node, output)

	var cells numbering[puzzle.Cell]
	for _, input := range e.circuit.Inputs {
		cells.of(input.Cell)
	}
	if len(cells.items) > 2 {
		return puzzle.Rule{Circuits: []puzzle.Circuit{e.circuit}}
	}
	pair := [2]puzzle.Cell{cells.items[0], cells.items[len(cells.items)-1]}
	return puzzle.Rule{Pairs: []puzzle.Pairs{b.tabulate(e.circuit, pair)}}
}

// tabulate runs a circuit that reads only two cells on every pair of their values.
// For a circuit that reads one cell, the two are the same.
func (b *Builder) tabulate(c puzzle.Circuit, cells [2]puzzle.Cell) puzzle.Pairs {
	values := int(b.shape.MaxValue())
	allowed := make([]puzzle.Set, values+1) // by the value of the first cell
	pairs := puzzle.Pairs{
		Cells: [][2]puzzle.Cell{cells},
		Holds: func(first, second puzzle.Value) bool { return allowed[first].Has(second) },
	}
	if !b.spend(values*values, len(c.Inputs)) {
		return pairs
	}
	var wires []int
	for first := 1; first <= values; first++ {
		for second := 1; second <= values; second++ {
			wires = wires[:0]
			for _, input := range c.Inputs {
				v := second
				if input.Cell == cells[0] {
					v = first
				}
				wires = append(wires, input.Signals[v-1])
			}
			for _, gate := range c.Gates {
				wires = append(wires, gate.Table[wires[gate.Left]][wires[gate.Right]])
			}
			if wires[len(wires)-1] == 1 {
				allowed[first] = allowed[first].With(puzzle.Value(second))
			}
		}
	}
	return pairs
}

// An emitter writes a tree of nodes as a circuit, with the fewest signals. Going
// from the output to the inputs, it merges the signals that the gate above treats
// alike: under "% 2", only the parity of a sum is left.
type emitter struct {
	circuit puzzle.Circuit
	inputs  int // how many the finished circuit has; the wires of gates are numbered after theirs
}

// emit adds a node and all under it, and returns the node's wire. Where the node has
// the signal s, the wire carries merged[s].
func (e *emitter) emit(n *node, merged []int) (wire int) {
	if n.isCell() {
		e.circuit.Inputs = append(e.circuit.Inputs, puzzle.Input{Cell: n.cell, Signals: merged})
		return len(e.circuit.Inputs) - 1
	}
	rows := make([][]int, len(n.table))
	for i, row := range n.table {
		rows[i] = lookUpAll(merged, row)
	}
	// Equal rows need only one signal on the left wire, and equal columns one on the right.
	rows, rowOf := mergeEqual(rows)
	columns, columnOf := mergeEqual(transpose(rows))
	gate := puzzle.Gate{
		Left:  e.emit(n.left.node, lookUpAll(rowOf, n.left.place)),
		Right: e.emit(n.right.node, lookUpAll(columnOf, n.right.place)),
		Table: transpose(columns),
	}
	e.circuit.Gates = append(e.circuit.Gates, gate)
	return e.inputs + len(e.circuit.Gates) - 1
}

// lookUpAll returns table[i] for each of the indexes.
func lookUpAll(table, indexes []int) []int {
	entries := make([]int, len(indexes))
	for k, i := range indexes {
		entries[k] = table[i]
	}
	return entries
}

// mergeEqual returns the different rows of a table, and the place among them of each row.
func mergeEqual(rows [][]int) (different [][]int, places []int) {
	var keys numbering[string]
	var key []byte
	for _, row := range rows {
		key = key[:0]
		for _, entry := range row {
			key = binary.AppendUvarint(key, uint64(entry))
		}
		place := keys.of(string(key))
		if place == len(different) {
			different = append(different, row)
		}
		places = append(places, place)
	}
	return different, places
}

func transpose(rows [][]int) [][]int {
	columns := make([][]int, len(rows[0]))
	for c := range columns {
		columns[c] = make([]int, len(rows))
		for r, row := range rows {
			columns[c][r] = row[c]
		}
	}
	return columns
}
