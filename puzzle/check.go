package puzzle

import (
	"fmt"
	"slices"
)

// A CheckError is the first thing that [Puzzle.Check] found wrong with a grid.
type CheckError struct {
	// Rule is the name of the rule that is broken. It is empty if a cell is
	// blank, out of range, or at odds with its clue or its pencil marks.
	Rule string
	// Cells are the cells that show the fault, each once.
	Cells []Cell

	message string
}

// Error reads like "r1c2 and r1c3 are both 9 in row 1".
func (e *CheckError) Error() string { return e.message }

// Check returns nil if g solves p. If g has the right number of cells but is no
// solution, the error is a [*CheckError].
//
// Check reads the rules directly and shares nothing but Set with the solver, so
// that a mistake in solving cannot be repeated here.
func (p *Puzzle) Check(g Grid) error {
	if err := p.checkLength(len(g)); err != nil {
		return err
	}
	if err := p.checkCells(g); err != nil {
		return err
	}
	if clash, found := p.firstClash(g); found {
		return &CheckError{Rule: clash.Rule, Cells: []Cell{clash.A, clash.B}, message: clash.String()}
	}
	filled := filledGrid{shape: &p.shape, values: g}
	for _, rule := range p.checklist.others {
		if err := filled.checkRule(rule); err != nil {
			return err
		}
	}
	return nil
}

// checkCells looks at each cell by itself.
func (p *Puzzle) checkCells(g Grid) error {
	if p.marks == nil && !p.shape.hasVoids() && fillsIn(g, p.clues, p.shape.MaxValue()) {
		return nil // as nearly every grid does, without the slower look for a reason
	}
	for i, v := range g {
		if err := p.checkCell(i, v); err != nil {
			return err
		}
	}
	return nil
}

// fillsIn reports whether g has a value in every cell, and keeps the clues.
func fillsIn(g, clues Grid, maxValue Value) bool {
	for i, v := range g {
		if v < 1 || v > maxValue {
			return false
		}
		if clues[i] != Blank && clues[i] != v {
			return false
		}
	}
	return true
}

func (p *Puzzle) checkCell(i int, v Value) error {
	clue := p.clues[i]
	switch {
	case p.shape.hasVoids() && p.shape.IsVoid(p.shape.Cell(i)):
		if v != Blank {
			return p.cellError(i, v, "but it is void")
		}
	case v == Blank:
		return &CheckError{Cells: []Cell{p.shape.Cell(i)}, message: fmt.Sprintf("%v is blank", p.shape.Cell(i))}
	case v < 1 || v > p.shape.MaxValue():
		return p.rangeError(i, v)
	case clue != Blank && clue != v:
		return p.cellError(i, v, fmt.Sprintf("but its clue is %d", p.shape.Digit(clue)))
	case p.marks != nil && !p.marks[i].Has(v):
		return p.cellError(i, v, "which its pencil marks rule out")
	}
	return nil
}

func (p *Puzzle) cellError(index int, v Value, objection string) error {
	c := p.shape.Cell(index)
	return &CheckError{Cells: []Cell{c}, message: fmt.Sprintf("%v is %d, %s", c, p.shape.Digit(v), objection)}
}

func withoutRepeats(cells []Cell) []Cell {
	var different []Cell
	seen := map[Cell]bool{}
	for _, c := range cells {
		if !seen[c] {
			seen[c] = true
			different = append(different, c)
		}
	}
	return different
}

// rangeError speaks of values, since one that is out of range stands for no digit.
func (p *Puzzle) rangeError(index int, v Value) error {
	c := p.shape.Cell(index)
	message := fmt.Sprintf("%v is %d, but values go from 1 to %d", c, v, p.shape.MaxValue())
	return &CheckError{Cells: []Cell{c}, message: message}
}

// A filledGrid has a value in every cell of its board.
type filledGrid struct {
	shape  *Shape
	values Grid
}

func (g *filledGrid) at(c Cell) Value    { return g.values[g.shape.Index(c)] }
func (g *filledGrid) digitAt(c Cell) int { return g.shape.Digit(g.at(c)) }

// checkRule tests all the constraints of a rule but Distinct, which firstClash tests.
func (g *filledGrid) checkRule(rule *Rule) error {
	for _, sum := range rule.Sums {
		if err := g.checkSum(rule.Name, sum); err != nil {
			return err
		}
	}
	for _, pairs := range rule.Pairs {
		if err := g.checkPairs(rule.Name, pairs); err != nil {
			return err
		}
	}
	for _, automaton := range rule.Automata {
		if err := g.checkAutomaton(rule.Name, automaton); err != nil {
			return err
		}
	}
	for _, circuit := range rule.Circuits {
		if err := g.checkCircuit(rule.Name, circuit); err != nil {
			return err
		}
	}
	return nil
}

func (g *filledGrid) checkSum(rule string, sum Sum) error {
	total := 0
	for _, term := range sum.Terms {
		total += term.Weight * g.digitAt(term.Cell)
	}
	if total == sum.Total {
		return nil
	}

	var cells []Cell
	subtracts := false
	for _, term := range sum.Terms {
		cells = append(cells, term.Cell)
		if term.Weight < 0 {
			subtracts = true
		}
	}
	err := &CheckError{Rule: rule, Cells: withoutRepeats(cells)}
	if subtracts && sum.Total == 0 {
		// The sum says that some cells equal some others, as an arrow does.
		err.message = fmt.Sprintf("the two sides of %s differ by %d", rule, max(total, -total))
	} else {
		err.message = fmt.Sprintf("%s sums to %d, not %d", rule, total, sum.Total)
	}
	return err
}

func (g *filledGrid) checkPairs(rule string, pairs Pairs) error {
	for _, pair := range pairs.Cells {
		a, b := pair[0], pair[1]
		if !pairs.Holds(g.at(a), g.at(b)) {
			return &CheckError{
				Rule:    rule,
				Cells:   withoutRepeats(pair[:]),
				message: fmt.Sprintf("%v = %d and %v = %d break %s", a, g.digitAt(a), b, g.digitAt(b), rule),
			}
		}
	}
	return nil
}

func (g *filledGrid) checkAutomaton(rule string, automaton Automaton) error {
	state := 0
	for i, c := range automaton.Cells {
		steps := automaton.Steps[i]
		taken := slices.IndexFunc(steps, func(s Step) bool { return s.From == state && s.Values.Has(g.at(c)) })
		if taken < 0 {
			return &CheckError{
				Rule:    rule,
				Cells:   withoutRepeats(automaton.Cells[:i+1]),
				message: fmt.Sprintf("%v = %d breaks %s", c, g.digitAt(c), rule),
			}
		}
		state = steps[taken].To
	}
	return nil
}

func (g *filledGrid) checkCircuit(rule string, circuit Circuit) error {
	var wires []int
	for _, input := range circuit.Inputs {
		wires = append(wires, input.Signals[g.at(input.Cell)-1])
	}
	for _, gate := range circuit.Gates {
		wires = append(wires, gate.Table[wires[gate.Left]][wires[gate.Right]])
	}
	if len(wires) > 0 && wires[len(wires)-1] == 1 {
		return nil
	}

	err := &CheckError{Rule: rule, message: rule + " does not hold"}
	for _, input := range circuit.Inputs {
		err.Cells = append(err.Cells, input.Cell)
	}
	err.Cells = withoutRepeats(err.Cells)
	if len(err.Cells) > 0 {
		err.message += fmt.Sprintf(" at %v", err.Cells[0])
	}
	return err
}
