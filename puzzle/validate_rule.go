package puzzle

import (
	"errors"
	"fmt"
	"slices"
)

// maxWeight bounds the work that one sum can ask for.
const maxWeight = 100_000

// validate returns an error if r makes no sense on a grid of the given shape.
func (r Rule) validate(s Shape) error {
	for _, distinct := range r.Distinct {
		if err := distinct.validate(s); err != nil {
			return err
		}
	}
	for _, sum := range r.Sums {
		if err := sum.validate(s); err != nil {
			return err
		}
	}
	for _, pairs := range r.Pairs {
		if err := pairs.validate(s); err != nil {
			return err
		}
	}
	for _, automaton := range r.Automata {
		if err := automaton.validate(s); err != nil {
			return err
		}
	}
	for _, circuit := range r.Circuits {
		if err := circuit.validate(s); err != nil {
			return err
		}
	}
	return nil
}

func (d Distinct) validate(s Shape) error {
	seen := make(map[Cell]bool, len(d))
	for _, c := range d {
		if seen[c] {
			return fmt.Errorf("%v appears twice", c)
		}
		seen[c] = true
	}
	return s.validateCells(d...)
}

func (sum Sum) validate(s Shape) error {
	for _, term := range sum.Terms {
		if term.Weight < -maxWeight || term.Weight > maxWeight {
			return fmt.Errorf("the weight %d is past the limit of %d", term.Weight, maxWeight)
		}
		if err := s.validateCells(term.Cell); err != nil {
			return err
		}
	}
	return nil
}

func (p Pairs) validate(s Shape) error {
	if p.Holds == nil {
		return errors.New("its pairs have no relation")
	}
	for _, pair := range p.Cells {
		if err := s.validateCells(pair[0], pair[1]); err != nil {
			return err
		}
	}
	return nil
}

func (a Automaton) validate(s Shape) error {
	if len(a.Steps) != len(a.Cells) {
		return fmt.Errorf("its automaton has %d cells, but steps for %d", len(a.Cells), len(a.Steps))
	}
	states := 1 // before the cell in hand
	for _, steps := range a.Steps {
		taken := make([]Set, states) // for each state, the values that have a step from it
		for _, step := range steps {
			knownStart := 0 <= step.From && step.From < states
			knownEnd := 0 <= step.To && step.To < len(steps)
			if !knownStart || !knownEnd {
				return fmt.Errorf("its automaton has no place for the step from %d to %d", step.From, step.To)
			}
			if twice := taken[step.From].Intersect(step.Values); !twice.Empty() {
				return fmt.Errorf("its automaton has two steps from %d on %d", step.From, twice.Min())
			}
			taken[step.From] = taken[step.From].Union(step.Values)
		}
		states = len(steps)
	}
	return s.validateCells(a.Cells...)
}

var errWiring = errors.New("its circuit is not a tree, or a table does not fit its wires")

func (c Circuit) validate(s Shape) error {
	// signals has, for each wire so far that no gate has read yet, how many it can carry.
	signals := map[int]int{}
	for wire, input := range c.Inputs {
		if err := s.validateCells(input.Cell); err != nil {
			return err
		}
		if len(input.Signals) != int(s.MaxValue()) || slices.Min(input.Signals) < 0 {
			return fmt.Errorf("its circuit needs a signal, from 0 up, for each value of %v", input.Cell)
		}
		signals[wire] = slices.Max(input.Signals) + 1
	}
	for i, gate := range c.Gates {
		rows := signals[gate.Left]
		columns := signals[gate.Right]
		readsTwoUnreadWires := gate.Left != gate.Right && rows > 0 && columns > 0
		if !readsTwoUnreadWires || len(gate.Table) != rows {
			return errWiring
		}
		highest := 0
		for _, row := range gate.Table {
			if len(row) != columns || slices.Min(row) < 0 {
				return errWiring
			}
			highest = max(highest, slices.Max(row))
		}
		delete(signals, gate.Left)
		delete(signals, gate.Right)
		signals[len(c.Inputs)+i] = highest + 1
	}
	// Only the last wire may be left unread, and it carries 0 or 1.
	if len(signals) > 1 {
		return errWiring
	}
	for _, output := range signals {
		if output < 1 || output > 2 {
			return errWiring
		}
	}
	return nil
}
