package circuit

import "satgrid/puzzle"

// Truth returns the number that a condition has: 1 if it holds, and 0 if not.
func Truth(holds bool) int64 {
	if holds {
		return 1
	}
	return 0
}

// Not returns the condition that another is false.
func (b *Builder) Not(condition Term) Term {
	return b.Map(condition, func(n int64) int64 { return Truth(n == 0) })
}

// All returns the condition that all of some others hold.
func (b *Builder) All(conditions []Term) Term {
	return b.join(conditions, Constant(1), func(x, y int64) int64 { return min(x, y) })
}

// Any returns the condition that one or more of some others hold.
func (b *Builder) Any(conditions []Term) Term {
	return b.join(conditions, Constant(0), func(x, y int64) int64 { return max(x, y) })
}

// join combines terms in a balanced tree.
func (b *Builder) join(terms []Term, ofNone Term, f func(x, y int64) int64) Term {
	switch len(terms) {
	case 0:
		return ofNone
	case 1:
		return terms[0]
	}
	half := len(terms) / 2
	return b.Combine(b.join(terms[:half], ofNone, f), b.join(terms[half:], ofNone, f), f)
}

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
	var conditions []Term
	for i, c := range cells {
		for _, earlier := range cells[:i] {
			conditions = append(conditions, b.pair(earlier, c, func(x, y puzzle.Value) bool { return x != y }))
		}
	}
	return b.All(conditions)
}

func (b *Builder) pair(first, second puzzle.Cell, holds func(x, y puzzle.Value) bool) Term {
	if b.Err() != nil {
		return Constant(0) // a rule may have a great many pairs
	}
	return b.Combine(b.value(first), b.value(second), func(x, y int64) int64 {
		return Truth(holds(puzzle.Value(x), puzzle.Value(y)))
	})
}

func (b *Builder) sum(sum puzzle.Sum) Term {
	terms := []Term{Constant(-int64(sum.Total))}
	for _, term := range sum.Terms {
		terms = append(terms, b.Map(b.Digit(term.Cell), func(digit int64) int64 { return digit * int64(term.Weight) }))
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

func (b *Builder) circuit(c puzzle.Circuit) Term {
	var wires []Term
	for _, input := range c.Inputs {
		wires = append(wires, b.Map(b.value(input.Cell), func(v int64) int64 { return int64(input.Signals[v-1]) }))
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
