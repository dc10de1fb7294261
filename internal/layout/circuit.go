package layout

import (
	"slices"

	"satgrid/puzzle"
)

// A Circuit is a puzzle.Circuit, with its inputs turned round: from signals to values.
//
// Nothing is inferred from what is inside one. Its gates only compute, and hold
// whatever the cells are, so one side of an "or" never passes for a fact.
type Circuit struct {
	Rule   string
	Inputs []Input
	Gates  []puzzle.Gate

	first []int // the signals of wire w go from first[w] up to first[w+1], through all the wires
}

// An Input has, for each of its signals, the values of its cell that give it.
type Input struct {
	Cell   Cell
	Values []puzzle.Set
}

func (l *Layout) addCircuit(rule string, circuit puzzle.Circuit) {
	c := Circuit{Rule: rule, Gates: circuit.Gates, first: []int{0}}
	addWire := func(signals int) { c.first = append(c.first, c.first[len(c.first)-1]+signals) }
	for _, given := range circuit.Inputs {
		input := Input{Cell: l.cell(given.Cell), Values: make([]puzzle.Set, slices.Max(given.Signals)+1)}
		for i, signal := range given.Signals {
			input.Values[signal] = input.Values[signal].With(puzzle.Value(i + 1))
		}
		c.Inputs = append(c.Inputs, input)
		addWire(len(input.Values))

		// This circuit can only be the last on the cell's list.
		listed := l.CircuitsOf[input.Cell]
		if len(listed) == 0 || listed[len(listed)-1] != len(l.Circuits) {
			l.CircuitsOf[input.Cell] = append(listed, len(l.Circuits))
		}
	}
	for _, gate := range circuit.Gates {
		highest := 0
		for _, row := range gate.Table {
			highest = max(highest, slices.Max(row))
		}
		addWire(highest + 1)
	}
	l.Circuits = append(l.Circuits, c)
}

// A Status says what a signal can do, within some candidates.
type Status uint8

const (
	Impossible Status = iota
	Possible          // the wire can carry it
	Viable            // and the circuit can then still hold
)

// Signals has the status of each signal of each wire of a circuit.
type Signals struct {
	status []Status
	first  []int
}

// Of returns the statuses of one wire's signals.
func (s Signals) Of(wire int) []Status { return s.status[s.first[wire]:s.first[wire+1]] }

// output returns the statuses of the last wire's signals: for no, and then any for yes.
func (s Signals) output() []Status {
	wires := len(s.first) - 1
	if wires == 0 {
		return nil
	}
	return s.Of(wires - 1)
}

// MayHold reports whether the circuit can hold, as far as each gate by itself can tell.
func (s Signals) MayHold() bool { return len(s.output()) == 2 && s.output()[1] != Impossible }

// MayFail reports whether it can fail. It is meaningful only if it MayHold.
func (s Signals) MayFail() bool { return s.output()[0] != Impossible }

// ValuesOf returns the values that give the viable signals of the input's wire.
func (in Input) ValuesOf(signals []Status) puzzle.Set {
	var values puzzle.Set
	for signal, status := range signals {
		if status == Viable {
			values = values.Union(in.Values[signal])
		}
	}
	return values
}

// Trace returns the status of each signal, in the memory of dst. It goes from the
// inputs to the output to find the possible ones. If the circuit may then both
// hold and fail, it goes back to find the viable ones.
func (c *Circuit) Trace(dst Signals, candidates []puzzle.Set) Signals {
	total := c.first[len(c.first)-1]
	s := Signals{status: append(dst.status[:0], make([]Status, total)...), first: c.first}

	for wire, input := range c.Inputs {
		signals := s.Of(wire)
		for signal, values := range input.Values {
			if !values.Intersect(candidates[input.Cell]).Empty() {
				signals[signal] = Possible
			}
		}
	}
	for i, gate := range c.Gates {
		markPossible(gate.Table, s.Of(gate.Left), s.Of(gate.Right), s.Of(len(c.Inputs)+i))
	}
	if !s.MayHold() || !s.MayFail() {
		return s
	}

	s.output()[1] = Viable
	for i, gate := range slices.Backward(c.Gates) {
		markViable(gate.Table, s.Of(gate.Left), s.Of(gate.Right), s.Of(len(c.Inputs)+i))
	}
	return s
}

func markPossible(table [][]int, left, right, out []Status) {
	for a, row := range table {
		if left[a] == Impossible {
			continue
		}
		for b, signal := range row {
			if right[b] != Impossible {
				out[signal] = Possible
			}
		}
	}
}

func markViable(table [][]int, left, right, out []Status) {
	for a, row := range table {
		if left[a] == Impossible {
			continue
		}
		for b, signal := range row {
			if right[b] != Impossible && out[signal] == Viable {
				left[a] = Viable
				right[b] = Viable
			}
		}
	}
}
