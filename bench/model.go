package main

import "satgrid/puzzle"

// A model is a puzzle as cpsat.py reads it. Cells are indexes into Clues.
type model struct {
	MaxValue puzzle.Value
	Clues    puzzle.Grid
	Distinct [][]int
	Sums     []modelSum
	Pairs    []modelPairs
	Automata []modelAutomaton
}

type modelSum struct {
	Terms [][2]int // weight, cell
	Total int
}

type modelPairs struct {
	Cells   [][2]int
	Allowed [][2]puzzle.Value
}

type modelAutomaton struct {
	Cells       []int
	Transitions [][3]int // from, value, to
	Final       []int
}

func modelOf(p *puzzle.Puzzle) model {
	m, index := model{MaxValue: p.Shape().MaxValue(), Clues: p.Clues()}, p.Shape().Index
	for _, rule := range p.Rules() {
		for _, distinct := range rule.Distinct {
			var cells []int
			for _, c := range distinct {
				cells = append(cells, index(c))
			}
			m.Distinct = append(m.Distinct, cells)
		}
		for _, sum := range rule.Sums {
			s := modelSum{Total: sum.Total}
			for _, t := range sum.Terms {
				s.Terms = append(s.Terms, [2]int{t.Weight, index(t.Cell)})
			}
			m.Sums = append(m.Sums, s)
		}
		for _, pairs := range rule.Pairs {
			var table modelPairs
			for _, pair := range pairs.Cells {
				table.Cells = append(table.Cells, [2]int{index(pair[0]), index(pair[1])})
			}
			for i := range m.MaxValue * m.MaxValue {
				if x, y := i/m.MaxValue+1, i%m.MaxValue+1; pairs.Holds(x, y) {
					table.Allowed = append(table.Allowed, [2]puzzle.Value{x, y})
				}
			}
			m.Pairs = append(m.Pairs, table)
		}
		for _, a := range rule.Automata {
			m.Automata = append(m.Automata, automatonOf(a, p.Shape()))
		}
	}
	return m
}

// automatonOf numbers the states of all places in one series, as CP-SAT has one
// table of transitions for them all.
func automatonOf(a puzzle.Automaton, shape puzzle.Shape) modelAutomaton {
	var m modelAutomaton
	first, states := 0, 1 // those before the cell
	for i, steps := range a.Steps {
		m.Cells = append(m.Cells, shape.Index(a.Cells[i]))
		next, reached := first+states, 0
		for _, step := range steps {
			reached = max(reached, step.To+1)
			for v := range step.Values.All() {
				m.Transitions = append(m.Transitions, [3]int{first + step.From, int(v), next + step.To})
			}
		}
		first, states = next, reached
	}
	for state := range states {
		m.Final = append(m.Final, first+state)
	}
	return m
}
