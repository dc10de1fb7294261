package rules

import (
	"errors"
	"slices"

	"satgrid/internal/geometry"
	"satgrid/puzzle"
)

var errManyPlaces = errors.New("in all its places the rule is too large: use fewer cells, or a smaller board")

// everywhere compiles its rule once, and copies the constraints to each place.
// Only a rule that means something else in another place is compiled for each.
func everywhere(b *board, l Line) puzzle.Rule {
	places := placements(b.shape, l)
	if len(places) == 0 {
		return puzzle.Rule{}
	}
	if slices.ContainsFunc(l.Cells, b.shape.IsVoid) {
		// Meanings expect cells that are on the board, so the line is moved there first.
		return everywhere(b, places[0].line(l))
	}
	operand := l.Operands[0]
	if operand.dependsOnPlace() {
		return b.compileInEach(operand, places)
	}
	template := b.meaningOf(operand)
	mentions := int64(countMentions(template)) * int64(len(places))
	if mentions > maxMentions {
		b.refuse(errManyPlaces)
		return puzzle.Rule{}
	}
	return copies(template, places)
}

// compileInEach returns the constraints of a line in all the places, compiled anew for each.
func (b *board) compileInEach(l Line, places []placement) puzzle.Rule {
	// In each place, the meaning may look at the whole board.
	work := int64(len(places)) * int64(b.shape.Cells()+len(l.Cells))
	if work > maxMentions {
		b.refuse(errManyPlaces)
	}
	var rule puzzle.Rule
	mentions := 0
	for _, p := range places {
		here := b.meaningOf(p.line(l))
		mentions += countMentions(here)
		if mentions > maxMentions {
			b.refuse(errManyPlaces)
		}
		if b.err != nil {
			break
		}
		addConstraints(&rule, here)
	}
	return rule
}

// dependsOnPlace reports whether l, or any rule in it, means something else in another place.
func (l Line) dependsOnPlace() bool {
	return l.variant.dependsOnPlace || slices.ContainsFunc(l.Operands, Line.dependsOnPlace)
}

// A placement moves cells, round the edges of the board if need be.
type placement struct {
	move       geometry.Move
	rows, cols int
}

// placements returns every move that leaves all the cells of an "everywhere" line on the board.
func placements(shape puzzle.Shape, l Line) []placement {
	cells := geometry.WithoutRepeats(l.Cells)
	first := cells[0]
	var places []placement
	for i := range shape.Cells() {
		move := geometry.Between(first, shape.Cell(i))
		p := placement{move: move, rows: shape.Size, cols: shape.Cols()}
		landsOffBoard := func(c puzzle.Cell) bool {
			if l.wraps {
				return !shape.Contains(p.cell(c))
			}
			return !shape.Contains(move.From(c))
		}
		if !slices.ContainsFunc(cells, landsOffBoard) {
			places = append(places, p)
		}
	}
	return places
}

// cell returns where c lands. Past one edge, it comes back in at the opposite one.
func (p placement) cell(c puzzle.Cell) puzzle.Cell {
	c = p.move.From(c)
	return puzzle.Cell{Row: (c.Row + p.rows) % p.rows, Col: (c.Col + p.cols) % p.cols}
}

func (p placement) cells(cells []puzzle.Cell) []puzzle.Cell {
	moved := slices.Clone(cells)
	for i, c := range moved {
		moved[i] = p.cell(c)
	}
	return moved
}

// line returns a copy of l with all of its cells moved.
func (p placement) line(l Line) Line {
	l.Head = p.cells(l.Head)
	l.Cells = p.cells(l.Cells)
	l.Lists = slices.Clone(l.Lists)
	for i, cells := range l.Lists {
		l.Lists[i] = p.cells(cells)
	}
	l.Operands = slices.Clone(l.Operands)
	for i, operand := range l.Operands {
		l.Operands[i] = p.line(operand)
	}
	return l
}

// copies returns the constraints of a rule in each of some places. The copies share
// their relations, steps and gates.
func copies(template puzzle.Rule, places []placement) puzzle.Rule {
	var rule puzzle.Rule
	for _, pairs := range template.Pairs {
		all := puzzle.Pairs{Holds: pairs.Holds}
		for _, p := range places {
			for _, pair := range pairs.Cells {
				all.Cells = append(all.Cells, geometry.Pair{p.cell(pair[0]), p.cell(pair[1])})
			}
		}
		rule.Pairs = append(rule.Pairs, all)
	}
	for _, p := range places {
		for _, cells := range template.Distinct {
			rule.Distinct = append(rule.Distinct, p.cells(cells))
		}
		for _, sum := range template.Sums {
			sum.Terms = slices.Clone(sum.Terms)
			for i, term := range sum.Terms {
				sum.Terms[i].Cell = p.cell(term.Cell)
			}
			rule.Sums = append(rule.Sums, sum)
		}
		for _, automaton := range template.Automata {
			automaton.Cells = p.cells(automaton.Cells)
			rule.Automata = append(rule.Automata, automaton)
		}
		for _, circuit := range template.Circuits {
			circuit.Inputs = slices.Clone(circuit.Inputs)
			for i, input := range circuit.Inputs {
				circuit.Inputs[i].Cell = p.cell(input.Cell)
			}
			rule.Circuits = append(rule.Circuits, circuit)
		}
	}
	return rule
}
