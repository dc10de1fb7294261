package puzzle

import (
	"errors"
	"fmt"
)

// maxWeight bounds the work that one sum can ask for.
const maxWeight = 100_000

// A Rule is one thing that a person would call a rule, such as "row 3" or
// "cage 21 at r1c1". It holds when all of its parts hold.
type Rule struct {
	Name     string
	Distinct []Distinct
	Sums     []Sum
	Pairs    []Pairs
	Automata []Automaton
}

// Distinct says that its cells all hold different values.
type Distinct []Cell

// A Sum says that its terms add up to Total. A cell may be in several terms.
type Sum struct {
	Terms []Term
	Total int
}

// A Term is a cell's value times Weight, which lies between -100000 and 100000.
type Term struct {
	Cell   Cell
	Weight int
}

// SumOf returns the sum that gives each cell the weight 1.
func SumOf(total int, cells ...Cell) Sum {
	terms := make([]Term, len(cells))
	for i, c := range cells {
		terms[i] = Term{Cell: c, Weight: 1}
	}
	return Sum{Terms: terms, Total: total}
}

// Pairs says that Holds is true of the values of each pair of cells. A cell
// paired with itself is a condition on that cell alone.
type Pairs struct {
	Cells [][2]Cell
	// Holds must depend on its arguments alone.
	Holds func(a, b Value) bool
}

// An Automaton reads the values of its cells in order. It starts in state 0, and
// holds if there is a step for each value. A cell may come more than once.
type Automaton struct {
	Cells []Cell
	// Steps has those for each cell. No two there share both From and a value.
	Steps [][]Step
}

// A Step leads from one state to another on any of some values. States are
// numbered afresh at each cell, from 0 and below the number of steps to them.
type Step struct {
	From, To int
	Values   Set
}

func (a Automaton) validate() error {
	if len(a.Steps) != len(a.Cells) {
		return fmt.Errorf("its automaton has %d cells, but steps for %d", len(a.Cells), len(a.Steps))
	}
	states := 1
	for _, steps := range a.Steps {
		taken := make([]Set, states)
		for _, s := range steps {
			if s.From < 0 || s.From >= states || s.To < 0 || s.To >= len(steps) {
				return fmt.Errorf("its automaton has no place for the step from %d to %d", s.From, s.To)
			}
			if twice := taken[s.From].Intersect(s.Values); !twice.Empty() {
				return fmt.Errorf("its automaton has two steps from %d on %d", s.From, twice.Min())
			}
			taken[s.From] = taken[s.From].Union(s.Values)
		}
		states = len(steps)
	}
	return nil
}

func (r Rule) validate(s Shape) error {
	var cells []Cell
	for _, distinct := range r.Distinct {
		seen := make(map[Cell]bool, len(distinct))
		for _, c := range distinct {
			if seen[c] {
				return fmt.Errorf("%v appears twice", c)
			}
			seen[c] = true
		}
		cells = append(cells, distinct...)
	}
	for _, sum := range r.Sums {
		for _, t := range sum.Terms {
			if t.Weight < -maxWeight || t.Weight > maxWeight {
				return fmt.Errorf("the weight %d is past the limit of %d", t.Weight, maxWeight)
			}
			cells = append(cells, t.Cell)
		}
	}
	for _, pairs := range r.Pairs {
		if pairs.Holds == nil {
			return errors.New("its pairs have no relation")
		}
		for _, pair := range pairs.Cells {
			cells = append(cells, pair[:]...)
		}
	}
	for _, a := range r.Automata {
		if err := a.validate(); err != nil {
			return err
		}
		cells = append(cells, a.Cells...)
	}
	for _, c := range cells {
		if !s.Contains(c) {
			return fmt.Errorf("%v is outside the %dx%[2]d grid", c, s.Size)
		}
	}
	return nil
}
