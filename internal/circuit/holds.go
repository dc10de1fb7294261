package circuit

import "satgrid/puzzle"

// This file turns each kind of constraint into the condition that it holds. That
// is how "not" and "or" work on any rule.

// Holds returns the condition that every constraint of a rule holds.
func (b *Builder) Holds(rule puzzle.Rule) Term {
	var conditions []Term
	for _, cells := range rule.Distinct {
		conditions = append(conditions, b.distinct(cells))
	}
	for _, sum := range rule.Sums {
		conditions = append(conditions, b.sum(sum))
	}
	for _, pairs := range rule.Pairs {
		for _, pair := range pairs.Cells {
			conditions = append(conditions, b.pair(pair[0], pair[1], pairs.Holds))
		}
	}
	for _, automaton := range rule.Automata {
		conditions = append(conditions, b.automaton(automaton))
	}
	for _, circuit := range rule.Circuits {
		conditions = append(conditions, b.circuit(circuit))
	}
	return b.All(conditions)
}

func (b *Builder) distinct(cells []puzzle.Cell) Term {
	if len(cells) > int(b.shape.MaxValue()) {
		return Constant(0)
	}
	differ := func(x, y puzzle.Value) bool { return x != y }
	var conditions []Term
	for i, c := range cells {
		for _, earlier := range cells[:i] {
			conditions = append(conditions, b.pair(earlier, c, differ))
		}
	}
	return b.All(conditions)
}

func (b *Builder) pair(first, second puzzle.Cell, holds func(x, y puzzle.Value) bool) Term {
	if b.Err() != nil {
		return Constant(0) // a rule may have a great many pairs, so none is worked on in vain
	}
	return b.Combine(b.value(first), b.value(second), func(x, y int64) int64 {
		return Truth(holds(puzzle.Value(x), puzzle.Value(y)))
	})
}

func (b *Builder) sum(sum puzzle.Sum) Term {
	terms := []Term{Constant(-int64(sum.Total))}
	for _, term := range sum.Terms {
		weigh := func(digit int64) int64 { return digit * int64(term.Weight) }
		terms = append(terms, b.Map(b.Digit(term.Cell), weigh))
	}
	return b.Map(b.Sign(terms), func(sign int64) int64 { return Truth(sign == 0) })
}

// automaton has a gate for each cell, from the state before it to the state after.
func (b *Builder) automaton(a puzzle.Automaton) Term {
	const dead = -1 // the state after a value that has no step
	state := Constant(0)
	for i, c := range a.Cells {
		stepsFrom := map[int64][]puzzle.Step{}
		for _, step := range a.Steps[i] {
			stepsFrom[int64(step.From)] = append(stepsFrom[int64(step.From)], step)
		}
		state = b.Combine(state, b.value(c), func(from, v int64) int64 {
			for _, step := range stepsFrom[from] {
				if step.Values.Has(puzzle.Value(v)) {
					return int64(step.To)
				}
			}
			return dead
		})
	}
	return b.Map(state, func(last int64) int64 { return Truth(last != dead) })
}

// circuit turns a finished circuit back into a term, so that it can be part of a larger one.
func (b *Builder) circuit(c puzzle.Circuit) Term {
	var wires []Term
	for _, input := range c.Inputs {
		signalOf := func(v int64) int64 { return int64(input.Signals[v-1]) }
		wires = append(wires, b.Map(b.value(input.Cell), signalOf))
	}
	for _, gate := range c.Gates {
		lookUp := func(left, right int64) int64 { return int64(gate.Table[left][right]) }
		wires = append(wires, b.Combine(wires[gate.Left], wires[gate.Right], lookUp))
	}
	if len(wires) == 0 {
		return Constant(0)
	}
	return wires[len(wires)-1]
}
