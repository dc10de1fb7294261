package testkit

import (
	"slices"

	"satgrid/puzzle"
)

// BruteForce returns the first limit solutions of p in lexicographic order. It
// tries every value in every cell and shares no logic with the product.
func BruteForce(p *puzzle.Puzzle, limit int) []puzzle.Grid {
	s := &bruteSearch{
		puzzle:     p,
		limit:      limit,
		grid:       slices.Clone(p.Clues()),
		conditions: make([][]condition, len(p.Clues())),
	}
	for _, rule := range p.Rules() {
		for _, group := range rule.Distinct {
			s.addDistinct(group)
		}
		for _, sum := range rule.Sums {
			s.addSum(sum)
		}
		for _, automaton := range rule.Automata {
			s.addAutomaton(automaton)
		}
		for _, pairs := range rule.Pairs {
			s.addPairs(pairs)
		}
		for _, circuit := range rule.Circuits {
			s.addCircuit(circuit)
		}
	}
	s.fill(0)
	return s.found
}

// A bruteSearch fills a grid in reading order, and backtracks.
type bruteSearch struct {
	puzzle *puzzle.Puzzle
	limit  int
	grid   puzzle.Grid // the values chosen so far, and after them the clues
	// conditions has, for each cell, what must hold once that cell is filled.
	conditions [][]condition
	found      []puzzle.Grid
}

// A condition reports whether the grid keeps to a constraint.
type condition func() bool

// fill tries each value in a cell, and goes on to the next cell.
func (s *bruteSearch) fill(cell int) {
	if cell == len(s.grid) {
		s.found = append(s.found, slices.Clone(s.grid))
		return
	}
	if shape := s.puzzle.Shape(); shape.IsVoid(shape.Cell(cell)) {
		if s.holdsAt(cell) { // a constraint without cells is tested at the first
			s.fill(cell + 1)
		}
		return
	}
	largest := s.puzzle.Shape().MaxValue()
	for v := puzzle.Value(1); v <= largest && len(s.found) < s.limit; v++ {
		if !s.allows(cell, v) {
			continue
		}
		s.grid[cell] = v
		if s.holdsAt(cell) {
			s.fill(cell + 1)
		}
	}
	s.grid[cell] = s.puzzle.Clues()[cell]
}

// allows reports whether a value agrees with a cell's clue and its marks.
func (s *bruteSearch) allows(cell int, v puzzle.Value) bool {
	if clue := s.puzzle.Clues()[cell]; clue != puzzle.Blank && v != clue {
		return false
	}
	marks := s.puzzle.Marks()
	return marks == nil || marks[cell].Has(v)
}

func (s *bruteSearch) holdsAt(cell int) bool {
	for _, holds := range s.conditions[cell] {
		if !holds() {
			return false
		}
	}
	return true
}

func (s *bruteSearch) value(c puzzle.Cell) puzzle.Value {
	return s.grid[s.puzzle.Shape().Index(c)]
}

// require has a condition tested when the last of some cells is filled.
func (s *bruteSearch) require(cells []puzzle.Cell, holds condition) {
	last := 0
	for _, c := range cells {
		last = max(last, s.puzzle.Shape().Index(c))
	}
	s.conditions[last] = append(s.conditions[last], holds)
}

// addDistinct tests each cell as soon as it is filled, which keeps the search small.
func (s *bruteSearch) addDistinct(group puzzle.Distinct) {
	for _, c := range group {
		s.require([]puzzle.Cell{c}, func() bool {
			for _, other := range group {
				if other != c && s.value(other) == s.value(c) {
					return false
				}
			}
			return true
		})
	}
}

func (s *bruteSearch) addSum(sum puzzle.Sum) {
	var cells []puzzle.Cell
	for _, term := range sum.Terms {
		cells = append(cells, term.Cell)
	}
	s.require(cells, func() bool {
		total := 0
		for _, term := range sum.Terms {
			total += term.Weight * s.puzzle.Shape().Digit(s.value(term.Cell))
		}
		return total == sum.Total
	})
}

func (s *bruteSearch) addPairs(pairs puzzle.Pairs) {
	for _, pair := range pairs.Cells {
		s.require(pair[:], func() bool { return pairs.Holds(s.value(pair[0]), s.value(pair[1])) })
	}
}

func (s *bruteSearch) addCircuit(c puzzle.Circuit) {
	var cells []puzzle.Cell
	for _, input := range c.Inputs {
		cells = append(cells, input.Cell)
	}
	wires := len(c.Inputs) + len(c.Gates)
	s.require(cells, func() bool { return wires > 0 && s.signal(c, wires-1) == 1 })
}

func (s *bruteSearch) signal(c puzzle.Circuit, wire int) int {
	if wire < len(c.Inputs) {
		input := c.Inputs[wire]
		return input.Signals[s.value(input.Cell)-1]
	}
	gate := c.Gates[wire-len(c.Inputs)]
	return gate.Table[s.signal(c, gate.Left)][s.signal(c, gate.Right)]
}

func (s *bruteSearch) addAutomaton(a puzzle.Automaton) {
	s.require(a.Cells, func() bool { return s.hasPath(a, 0, 0) })
}

// hasPath reports whether the values of a's cells, from the i-th on, lead from a state to the end.
func (s *bruteSearch) hasPath(a puzzle.Automaton, i, state int) bool {
	if i == len(a.Cells) {
		return true
	}
	for _, step := range a.Steps[i] {
		applies := step.From == state && step.Values.Has(s.value(a.Cells[i]))
		if applies && s.hasPath(a, i+1, step.To) {
			return true
		}
	}
	return false
}
