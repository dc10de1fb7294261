package rules

import (
	"encoding/binary"
	"errors"
	"slices"

	"satgrid/puzzle"
)

// maxTransitions bounds the work of unrolling all the automata of a puzzle to
// about a tenth of a second.
const maxTransitions = 4_000_000

var errTooLarge = errors.New("the rule is too large to compile: use fewer cells, or split it up")

// A machine is the easy way to write an automaton: a function that reads the
// values of some cells in order, with a state of any type S. Unrolling it gives
// the numbered states and steps of a puzzle.Automaton.
type machine[S comparable] struct {
	start S
	// next returns the state after the cell at a place, counted from 0, holds v.
	// It returns false if that breaks the rule.
	next func(s S, place int, v puzzle.Value) (S, bool)
	// accepts reports whether the rule holds if s is the state after the last
	// cell. If it is nil, any state will do.
	accepts func(s S) bool
}

// A transitions table is for one cell. It has a row for each state before the
// cell. The row's entry v-1 is the number of the state after the value v, or dead.
type transitions []int32

// dead stands for the state from which the rule can no longer hold.
const dead = -1

// rule returns the rule that m accepts the cells.
func (m machine[S]) rule(b *board, cells []puzzle.Cell) puzzle.Rule {
	return puzzle.Rule{Automata: []puzzle.Automaton{m.unroll(b, cells)}}
}

// unroll returns the smallest automaton that accepts what m does on the cells.
// Going forwards, it finds the states that can occur at each cell. Going
// backwards, it drops those that lead nowhere and merges those with the same future.
func (m machine[S]) unroll(b *board, cells []puzzle.Cell) puzzle.Automaton {
	values := b.maxValue()
	states := []S{m.start}
	tables := make([]transitions, len(cells))
	for place := range cells {
		b.transitions += len(states) * values
		if b.transitions > maxTransitions {
			b.refuse(errTooLarge)
			return puzzle.Automaton{}
		}
		tables[place], states = m.advance(states, place, values)
	}

	// After the last cell, all the accepted states merge into state 0.
	merged := make([]int32, len(states))
	for i, s := range states {
		if m.accepts != nil && !m.accepts(s) {
			merged[i] = dead
		}
	}
	steps := make([][]puzzle.Step, len(cells))
	for place, table := range slices.Backward(tables) {
		steps[place], merged = mergeStates(table, values, merged)
	}
	return puzzle.Automaton{Cells: cells, Steps: steps}
}

// advance tries each value in each of the states before a cell. It returns the
// cell's table, and the states after the cell in the order of their numbers.
func (m machine[S]) advance(before []S, place, values int) (table transitions, after []S) {
	table = make(transitions, 0, len(before)*values)
	numbers := make(map[S]int32, 2*len(before))
	for _, s := range before {
		for v := 1; v <= values; v++ {
			next, ok := m.next(s, place, puzzle.Value(v))
			if !ok {
				table = append(table, dead)
				continue
			}
			number, known := numbers[next]
			if !known {
				number = int32(len(after))
				numbers[next] = number
				after = append(after, next)
			}
			table = append(table, number)
		}
	}
	return table, after
}

// mergeStates takes a cell's table, which it overwrites, and the new number of
// each state after the cell. States before the cell whose rows are then alike
// get one new number. It returns the cell's steps, and those new numbers.
func mergeStates(table transitions, values int, after []int32) (steps []puzzle.Step, before []int32) {
	numbers := map[string]int32{} // by the row, as bytes
	var key []byte
	for row := range slices.Chunk(table, values) {
		key = key[:0]
		alive := false
		for i, next := range row {
			if next != dead {
				row[i] = after[next]
			}
			if row[i] != dead {
				alive = true
			}
			key = binary.AppendVarint(key, int64(row[i]))
		}
		if !alive {
			before = append(before, dead)
			continue
		}
		number, known := numbers[string(key)]
		if !known {
			number = int32(len(numbers))
			numbers[string(key)] = number
			steps = appendSteps(steps, int(number), row)
		}
		before = append(before, number)
	}
	return steps, before
}

// appendSteps appends one step for each state that a row leads to, with all the
// values that lead there.
func appendSteps(steps []puzzle.Step, from int, row transitions) []puzzle.Step {
	first := len(steps)
	for i, to := range row {
		if to == dead {
			continue
		}
		at := first
		for at < len(steps) && steps[at].To != int(to) {
			at++
		}
		if at == len(steps) {
			steps = append(steps, puzzle.Step{From: from, To: int(to)})
		}
		steps[at].Values = steps[at].Values.With(puzzle.Value(i + 1))
	}
	return steps
}
