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
	filled := filledGrid{shape: p.shape, values: g}
	for i := range p.rules {
		if err := filled.checkRule(&p.rules[i]); err != nil {
			return err
		}
	}
	return nil
}

// checkCells looks at each cell by itself.
func (p *Puzzle) checkCells(g Grid) error {
	maxValue := p.shape.MaxValue()
	for i, v := range g {
		clue := p.clues[i]
		switch {
		case v < 1 || v > maxValue:
			return cellError(p.shape.Cell(i), v, fmt.Sprintf("but values go from 1 to %d", maxValue))
		case clue != Blank && clue != v:
			return cellError(p.shape.Cell(i), v, fmt.Sprintf("but its clue is %d", clue))
		case p.marks != nil && !p.marks[i].Has(v):
			return cellError(p.shape.Cell(i), v, "which its pencil marks rule out")
		}
	}
	return nil
}

func cellError(c Cell, v Value, objection string) error {
	return &CheckError{Cells: []Cell{c}, message: fmt.Sprintf("%v is %d, %s", c, v, objection)}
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

// A filledGrid has a value in every cell.
type filledGrid struct {
	shape  Shape
	values Grid
}

func (g *filledGrid) at(c Cell) Value { return g.values[g.shape.Index(c)] }

// checkRule tests all the constraints of a rule but Distinct, which clashesIn tests.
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
	return nil
}

func (g *filledGrid) checkSum(rule string, sum Sum) error {
	total := 0
	for _, term := range sum.Terms {
		total += term.Weight * int(g.at(term.Cell))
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
				message: fmt.Sprintf("%v = %d and %v = %d break %s", a, g.at(a), b, g.at(b), rule),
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
				message: fmt.Sprintf("%v = %d breaks %s", c, g.at(c), rule),
			}
		}
		state = steps[taken].To
	}
	return nil
}
