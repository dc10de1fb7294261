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
	shape := p.Shape()
	m := model{MaxValue: shape.MaxValue(), Clues: p.Clues()}
	for _, rule := range p.Rules() {
		for _, group := range rule.Distinct {
			m.Distinct = append(m.Distinct, indexesOf(group, shape))
		}
		for _, sum := range rule.Sums {
			m.Sums = append(m.Sums, sumOf(sum, shape))
		}
		for _, pairs := range rule.Pairs {
			m.Pairs = append(m.Pairs, pairsOf(pairs, shape))
		}
		for _, a := range rule.Automata {
			m.Automata = append(m.Automata, automatonOf(a, shape))
		}
	}
	return m
}

func indexesOf(cells []puzzle.Cell, shape puzzle.Shape) (indexes []int) {
	for _, c := range cells {
		indexes = append(indexes, shape.Index(c))
	}
	return indexes
}

func sumOf(sum puzzle.Sum, shape puzzle.Shape) modelSum {
	m := modelSum{Total: sum.Total}
	for _, term := range sum.Terms {
		m.Terms = append(m.Terms, [2]int{term.Weight, shape.Index(term.Cell)})
	}
	return m
}

func pairsOf(pairs puzzle.Pairs, shape puzzle.Shape) modelPairs {
	var m modelPairs
	for _, pair := range pairs.Cells {
		m.Cells = append(m.Cells, [2]int{shape.Index(pair[0]), shape.Index(pair[1])})
	}
	values := puzzle.Between(1, shape.MaxValue())
	for x := range values.All() {
		for y := range values.All() {
			if pairs.Holds(x, y) {
				m.Allowed = append(m.Allowed, [2]puzzle.Value{x, y})
			}
		}
	}
	return m
}

// automatonOf numbers all the states in one series. A puzzle.Automaton numbers them
// afresh after each cell, but CP-SAT has one table of transitions for all the cells.
func automatonOf(a puzzle.Automaton, shape puzzle.Shape) modelAutomaton {
	m := modelAutomaton{Cells: indexesOf(a.Cells, shape)}
	firstBefore := 0 // the number of the first state before the cell
	statesBefore := 1
	for _, steps := range a.Steps {
		firstAfter := firstBefore + statesBefore
		statesAfter := 0
		for _, step := range steps {
			statesAfter = max(statesAfter, step.To+1)
			for v := range step.Values.All() {
				m.Transitions = append(m.Transitions, [3]int{firstBefore + step.From, int(v), firstAfter + step.To})
			}
		}
		firstBefore = firstAfter
		statesBefore = statesAfter
	}
	for state := range statesBefore {
		m.Final = append(m.Final, firstBefore+state)
	}
	return m
}
