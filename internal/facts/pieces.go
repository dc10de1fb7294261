package facts

import (
	"slices"

	"satgrid/puzzle"
)

// This file takes a puzzle.Rule apart, and moves it to other cells.

// piecesOf returns a rule for each sum, pair of cells, automaton and circuit of a rule.
func piecesOf(rule puzzle.Rule) []puzzle.Rule {
	var pieces []puzzle.Rule
	for _, sum := range rule.Sums {
		pieces = append(pieces, puzzle.Rule{Sums: []puzzle.Sum{sum}})
	}
	for _, pairs := range rule.Pairs {
		for _, pair := range pairs.Cells {
			one := puzzle.Pairs{Cells: [][2]puzzle.Cell{pair}, Holds: pairs.Holds}
			pieces = append(pieces, puzzle.Rule{Pairs: []puzzle.Pairs{one}})
		}
	}
	for _, automaton := range rule.Automata {
		pieces = append(pieces, puzzle.Rule{Automata: []puzzle.Automaton{automaton}})
	}
	for _, circuit := range rule.Circuits {
		pieces = append(pieces, puzzle.Rule{Circuits: []puzzle.Circuit{circuit}})
	}
	return pieces
}

// cellsOf returns the cells that a rule names, as often as it names them.
func cellsOf(rule puzzle.Rule) []puzzle.Cell {
	var cells []puzzle.Cell
	moved(rule, func(c puzzle.Cell) puzzle.Cell {
		cells = append(cells, c)
		return c
	})
	return cells
}

// moved returns the constraints of a rule with each cell replaced.
func moved(rule puzzle.Rule, move func(puzzle.Cell) puzzle.Cell) puzzle.Rule {
	moveAll := func(cells []puzzle.Cell) []puzzle.Cell {
		cells = slices.Clone(cells)
		for i, c := range cells {
			cells[i] = move(c)
		}
		return cells
	}
	var out puzzle.Rule
	for _, distinct := range rule.Distinct {
		out.Distinct = append(out.Distinct, moveAll(distinct))
	}
	for _, sum := range rule.Sums {
		sum.Terms = slices.Clone(sum.Terms)
		for i, term := range sum.Terms {
			sum.Terms[i].Cell = move(term.Cell)
		}
		out.Sums = append(out.Sums, sum)
	}
	for _, pairs := range rule.Pairs {
		pairs.Cells = slices.Clone(pairs.Cells)
		for i, pair := range pairs.Cells {
			pairs.Cells[i] = [2]puzzle.Cell{move(pair[0]), move(pair[1])}
		}
		out.Pairs = append(out.Pairs, pairs)
	}
	for _, automaton := range rule.Automata {
		automaton.Cells = moveAll(automaton.Cells)
		out.Automata = append(out.Automata, automaton)
	}
	for _, circuit := range rule.Circuits {
		circuit.Inputs = slices.Clone(circuit.Inputs)
		for i, input := range circuit.Inputs {
			circuit.Inputs[i].Cell = move(input.Cell)
		}
		out.Circuits = append(out.Circuits, circuit)
	}
	return out
}
