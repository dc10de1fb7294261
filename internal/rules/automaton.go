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

// A machine is a rule that reads cells in order, with a state of any kind.
type machine[S comparable] struct {
	start   S
	next    func(s S, place int, v puzzle.Value) (S, bool)
	accepts func(S) bool // nil for any state
}

// over returns the rule that m accepts the cells.
func (m machine[S]) over(b *board, cells []puzzle.Cell) puzzle.Rule {
	return puzzle.Rule{Automata: []puzzle.Automaton{m.unroll(b, cells)}}
}

// unroll finds the states that can occur at each cell, and then merges those
// with the same future.
func (m machine[S]) unroll(b *board, cells []puzzle.Cell) puzzle.Automaton {
	width := int(b.shape.MaxValue())
	states := []S{m.start}
	tables := make([][]int32, len(cells)) // for each state and value, the next state or -1
	for place := range cells {
		if b.transitions += len(states) * width; b.transitions > maxTransitions {
			b.refuse(errTooLarge)
			return puzzle.Automaton{}
		}
		var following []S
		numbers := make(map[S]int32, 2*len(states))
		tables[place] = make([]int32, 0, len(states)*width)
		for _, s := range states {
			for v := range puzzle.Value(width) {
				next, ok := m.next(s, place, v+1)
				if !ok {
					tables[place] = append(tables[place], -1)
					continue
				}
				n, known := numbers[next]
				if !known {
					n = int32(len(following))
					numbers[next], following = n, append(following, next)
				}
				tables[place] = append(tables[place], n)
			}
		}
		states = following
	}
	merged := make([]int32, len(states))
	for i, s := range states {
		if m.accepts != nil && !m.accepts(s) {
			merged[i] = -1
		}
	}
	a := puzzle.Automaton{Cells: cells, Steps: make([][]puzzle.Step, len(cells))}
	for place, table := range slices.Backward(tables) {
		a.Steps[place], merged = reduce(table, width, merged)
	}
	return a
}

// reduce returns the steps of one cell, given what became of the states after
// it, and what becomes of those before. A dead end becomes -1.
func reduce(table []int32, width int, after []int32) (steps []puzzle.Step, before []int32) {
	numbers := map[string]int32{}
	var key []byte
	for row := range slices.Chunk(table, width) {
		key = key[:0]
		for v, next := range row {
			if next >= 0 {
				row[v] = after[next]
			}
			key = binary.AppendVarint(key, int64(row[v]))
		}
		n, known := numbers[string(key)]
		if slices.Max(row) < 0 {
			n = -1
		} else if !known {
			n = int32(len(numbers))
			numbers[string(key)], steps = n, appendSteps(steps, int(n), row)
		}
		before = append(before, n)
	}
	return steps, before
}

func appendSteps(steps []puzzle.Step, from int, row []int32) []puzzle.Step {
	own := len(steps)
	for v, to := range row {
		if to < 0 {
			continue
		}
		i := slices.IndexFunc(steps[own:], func(s puzzle.Step) bool { return s.To == int(to) })
		if i < 0 {
			i, steps = len(steps)-own, append(steps, puzzle.Step{From: from, To: int(to)})
		}
		steps[own+i].Values = steps[own+i].Values.With(puzzle.Value(v + 1))
	}
	return steps
}
