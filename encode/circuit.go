package encode

import (
	"slices"

	"satgrid/cnf"
	"satgrid/internal/layout"
	"satgrid/puzzle"
)

// A wire has a literal for each signal, which says that the wire carries it. Exactly
// one is true. A signal is viable if the circuit can still hold with it, and the
// literal of any other is cnf.False.
type wire []cnf.Lit

// circuit makes a circuit hold. On its last wire only the signal 1 is viable, so it
// is enough to say what each input and each gate computes.
func (b *builder) circuit(c *layout.Circuit) {
	signals := c.Trace(layout.Signals{}, b.vars.values)
	if !signals.MayHold() {
		b.f.Add() // the empty clause, which nothing satisfies
		return
	}
	if !signals.MayFail() {
		return
	}
	var wires []wire
	for i, input := range c.Inputs {
		wires = append(wires, b.inputWire(input, signals.Of(i)))
	}
	if b.names != nil {
		b.names.startCircuit(c)
	}
	for _, gate := range c.Gates {
		if !b.proceed() {
			return
		}
		statuses := signals.Of(len(wires))
		if b.names != nil {
			b.names.addGate(gate, len(statuses))
		}
		out := b.newWire(statuses)
		b.gate(gate.Table, wires[gate.Left], wires[gate.Right], out)
		wires = append(wires, out)
	}
}

// inputWire returns the wire of an input. It also rules out the values of the input's
// cell that give no viable signal.
func (b *builder) inputWire(input layout.Input, signals []layout.Status) wire {
	cell := int(input.Cell)
	for v := range b.vars.Values(cell).Minus(input.ValuesOf(signals)).All() {
		b.f.Add(b.vars.Lit(cell, v).Not())
	}
	w := make(wire, len(signals))
	for signal, status := range signals {
		w[signal] = cnf.False
		if status == layout.Viable {
			w[signal] = b.holdsOneOf(cell, input.Values[signal])
		}
	}
	return w
}

// A membership says that a cell holds one of some values.
type membership struct {
	cell   int
	values puzzle.Set
}

// holdsOneOf returns the literal of a membership, which all circuits share.
func (b *builder) holdsOneOf(cell int, values puzzle.Set) cnf.Lit {
	candidates := b.vars.Values(cell)
	inside := candidates.Intersect(values)
	outside := candidates.Minus(values)
	// The two sets share a variable, since each is the other's negation. It belongs
	// to the smaller set, or in a tie to the one with the lowest value.
	outsideWinsTie := outside.Len() == inside.Len() && outside.Min() < inside.Min()
	if outside.Len() < inside.Len() || outsideWinsTie {
		return b.holdsOneOf(cell, outside).Not()
	}
	key := membership{cell: cell, values: inside}
	if l, ok := b.memberships[key]; ok {
		return l
	}
	var lits []cnf.Lit
	for v := range inside.All() {
		lits = append(lits, b.vars.Lit(cell, v))
	}
	member := b.f.Or(lits)
	if b.names != nil {
		b.names.holds(member, []layout.Cell{layout.Cell(cell)}, inside)
	}
	if len(lits) > 1 {
		// Unit propagation cannot see by itself that a member rules out the other values.
		for v := range outside.All() {
			b.f.Add(member.Not(), b.vars.Lit(cell, v).Not())
		}
		b.implyOneOf(member.Not(), cell, outside)
	}
	b.memberships[key] = member
	return member
}

// newWire returns a wire that carries exactly one of the viable signals.
func (b *builder) newWire(signals []layout.Status) wire {
	w := slices.Repeat(wire{cnf.False}, len(signals))
	var viable []int
	for signal, status := range signals {
		if status == layout.Viable {
			viable = append(viable, signal)
		}
	}
	switch len(viable) {
	case 1:
		w[viable[0]] = cnf.True
	case 2:
		w[viable[0]] = b.newSignal(viable[0])
		w[viable[1]] = w[viable[0]].Not()
	default:
		lits := make([]cnf.Lit, len(viable))
		for i, signal := range viable {
			lits[i] = b.newSignal(signal)
			w[signal] = lits[i]
		}
		b.exactlyOne(lits)
	}
	return w
}

// newSignal returns the literal which says that the new wire carries a signal.
func (b *builder) newSignal(signal int) cnf.Lit {
	l := b.newLit()
	if b.names != nil {
		b.names.signal(l, signal)
	}
	return l
}

// gate says that a signal on each of two wires gives the signal that a table has
// for them. Those clauses are enough to be correct. It also says what each signal
// needs on the other two wires, so that unit propagation works in every direction.
func (b *builder) gate(table [][]int, left, right, out wire) {
	ofLeft := make([]gateSupport, len(left))
	ofRight := make([]gateSupport, len(right))
	ofOut := make([]gateSupport, len(out))
	for x, row := range table {
		for y, z := range row {
			if left[x] == cnf.False || right[y] == cnf.False {
				continue
			}
			b.f.Add(left[x].Not(), right[y].Not(), out[z])
			if out[z] != cnf.False {
				ofLeft[x].add(right[y], out[z])
				ofRight[y].add(left[x], out[z])
				ofOut[z].add(left[x], right[y])
			}
		}
	}
	b.addSupports(left, ofLeft, right, out)
	b.addSupports(right, ofRight, left, out)
	b.addSupports(out, ofOut, left, right)
}

// A gateSupport has the signals that go with one signal, on each of the gate's other two wires.
type gateSupport struct{ first, second []cnf.Lit }

func (s *gateSupport) add(first, second cnf.Lit) {
	s.first = append(s.first, first)
	s.second = append(s.second, second)
}

// addSupports says that each signal of w needs one of its supports on first, and one on second.
func (b *builder) addSupports(w wire, supports []gateSupport, first, second wire) {
	viableOnFirst := first.countViable()
	viableOnSecond := second.countViable()
	for signal, l := range w {
		if l != cnf.False {
			b.implyAny(l, supports[signal].first, viableOnFirst)
			b.implyAny(l, supports[signal].second, viableOnSecond)
		}
	}
}

// implyAny adds the clause that l needs one of some signals of a wire, unless they
// are all the viable ones that it has.
func (b *builder) implyAny(l cnf.Lit, signals []cnf.Lit, viable int) {
	slices.Sort(signals)
	signals = slices.Compact(signals)
	if len(signals) < viable {
		b.f.Add(append(signals, l.Not())...)
	}
}

// countViable returns how many signals w can carry.
func (w wire) countViable() int {
	n := 0
	for _, l := range w {
		if l != cnf.False {
			n++
		}
	}
	return n
}
