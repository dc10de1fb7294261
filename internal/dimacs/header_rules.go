package dimacs

import (
	"slices"

	"satgrid/puzzle"
)

// This file reads the records that hold a rule's constraints.

// applyConstraint adds a record to the latest rule.
func (r *headerReader) applyConstraint(rec record) error {
	if len(r.rules) == 0 {
		return errMalformed
	}
	rule := &r.rules[len(r.rules)-1]
	switch rec.keyword {
	case "distinct":
		rule.Distinct = append(rule.Distinct, r.cells(rec.fields))
		return nil
	case "sum":
		return r.applySum(rule, rec.fields)
	case "pairs":
		return r.applyPairs(rule, rec.fields)
	case "allow":
		return r.applyAllow(rec.fields)
	case "automaton":
		steps := make([][]puzzle.Step, len(rec.fields))
		rule.Automata = append(rule.Automata, puzzle.Automaton{Cells: r.cells(rec.fields), Steps: steps})
		return nil
	case "step":
		return r.applyStep(rule, rec.fields)
	case "circuit":
		rule.Circuits = append(rule.Circuits, puzzle.Circuit{})
		return nil
	case "input", "gate", "row":
		if len(rule.Circuits) == 0 {
			return errMalformed
		}
		return r.applyToCircuit(&rule.Circuits[len(rule.Circuits)-1], rec)
	default:
		return errMalformed
	}
}

// applySum reads TOTAL, and then WEIGHT CELL for each term.
func (r *headerReader) applySum(rule *puzzle.Rule, fields []int) error {
	if len(fields)%2 != 1 {
		return errMalformed
	}
	sum := puzzle.Sum{Total: fields[0]}
	for term := range slices.Chunk(fields[1:], 2) {
		sum.Terms = append(sum.Terms, puzzle.Term{Weight: term[0], Cell: r.cell(term[1])})
	}
	rule.Sums = append(rule.Sums, sum)
	return nil
}

// applyPairs reads CELL CELL for each pair. The allow records that follow fill in their relation.
func (r *headerReader) applyPairs(rule *puzzle.Rule, fields []int) error {
	if len(fields)%2 != 0 {
		return errMalformed
	}
	allowed := make([]puzzle.Set, r.shape.MaxValue()+1)
	pairs := puzzle.Pairs{Holds: func(a, b puzzle.Value) bool { return allowed[a].Has(b) }}
	for pair := range slices.Chunk(fields, 2) {
		pairs.Cells = append(pairs.Cells, [2]puzzle.Cell{r.cell(pair[0]), r.cell(pair[1])})
	}
	rule.Pairs = append(rule.Pairs, pairs)
	r.allowed = allowed
	return nil
}

// applyAllow reads a value of a pair's first cell, and the values that its second may then hold.
func (r *headerReader) applyAllow(fields []int) error {
	if len(fields) == 0 {
		return errMalformed
	}
	first := fields[0]
	if first < 1 || first >= len(r.allowed) {
		return errMalformed
	}
	seconds, err := r.values(fields[1:])
	if err != nil {
		return err
	}
	r.allowed[first] = seconds
	return nil
}

// applyStep reads PLACE FROM TO VALUE..., a step of the rule's latest automaton.
func (r *headerReader) applyStep(rule *puzzle.Rule, fields []int) error {
	if len(fields) < 3 || len(rule.Automata) == 0 {
		return errMalformed
	}
	steps := rule.Automata[len(rule.Automata)-1].Steps
	place := fields[0]
	if place < 1 || place > len(steps) {
		return errMalformed
	}
	values, err := r.values(fields[3:])
	if err != nil {
		return err
	}
	steps[place-1] = append(steps[place-1], puzzle.Step{From: fields[1], To: fields[2], Values: values})
	return nil
}

// applyToCircuit reads an input, CELL SIGNAL...; a gate, LEFT RIGHT; or a row of the latest gate's table.
func (r *headerReader) applyToCircuit(circuit *puzzle.Circuit, rec record) error {
	fields := rec.fields
	switch {
	case rec.keyword == "input" && len(fields) > 0:
		circuit.Inputs = append(circuit.Inputs, puzzle.Input{Cell: r.cell(fields[0]), Signals: fields[1:]})
	case rec.keyword == "gate" && len(fields) == 2:
		circuit.Gates = append(circuit.Gates, puzzle.Gate{Left: fields[0], Right: fields[1]})
	case rec.keyword == "row" && len(circuit.Gates) > 0:
		gate := &circuit.Gates[len(circuit.Gates)-1]
		gate.Table = append(gate.Table, fields)
	default:
		return errMalformed
	}
	return nil
}
