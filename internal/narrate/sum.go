package narrate

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"satgrid/internal/facts"
	"satgrid/internal/layout"
	"satgrid/puzzle"
)

// sum tells what a sum demands, and then the first of these that shows the step:
// its combinations, the ways to fill it, or its least and its most.
func (n *narrator) sum(c *facts.Constraint) string {
	whole, _ := c.Sum()
	open := n.openSum(whole)
	var demand string
	switch {
	case c.Implied != nil:
		demand = n.derivation(c)
	case len(open.Terms) == 0:
		return sentence("%s needs %s", n.constraintName(c), n.equation(whole))
	case len(open.Terms) < len(whole.Terms):
		demand = sentence("with the digits already placed, %s needs %s", n.constraintName(c), n.equation(open))
	default:
		demand = sentence("%s needs %s", n.constraintName(c), n.equation(open))
	}
	if len(open.Terms) == 1 {
		return paragraph(demand, n.noRepeats(c))
	}

	combinations := n.combinations(c, open)
	listed := ""
	if len(combinations) > 0 {
		listed = sentence("with the candidates left, that can only be %s", or(n.additions(combinations)))
	}
	if listed != "" && n.showsRemovals(c, combinations) {
		return paragraph(demand, listed)
	}
	write := inBrackets
	if isPlain(open) {
		write = added
	}
	if fillings, ok := n.fillings(c, write); ok {
		return paragraph(demand, fillings)
	}
	if listed == "" {
		listed = n.extremes(c, open)
	}
	return paragraph(demand, listed, n.circumstances(c))
}

// isConclusion reports whether a constraint is a sum that comes down to "r1c1 = 4", and the step to no more.
func (n *narrator) isConclusion(c *facts.Constraint) bool {
	whole, isSum := c.Sum()
	if !isSum {
		return false
	}
	open := n.openSum(whole)
	if len(open.Terms) != 1 || !isPlain(open) {
		return false
	}
	value, ok := n.valueLeft(n.index(open.Terms[0].Cell))
	// A puzzle's own symbol is not the number in the equation.
	return ok && n.digit(value) == strconv.Itoa(open.Total)
}

// noRepeats explains why the last cell of a cage cannot take what is left, if it cannot.
func (n *narrator) noRepeats(c *facts.Constraint) string {
	if n.step.IsContradiction() && len(c.Demands.Distinct) > 0 {
		return "It must not repeat a digit."
	}
	return ""
}

// openSum moves the placed cells of a sum into its total, and gives each other cell one term.
func (n *narrator) openSum(sum puzzle.Sum) puzzle.Sum {
	open := puzzle.Sum{Total: sum.Total}
	for _, term := range sum.Terms {
		earlier := slices.IndexFunc(open.Terms, func(t puzzle.Term) bool { return t.Cell == term.Cell })
		placed := n.pos.Placed[n.index(term.Cell)]
		switch {
		case placed != puzzle.Blank:
			open.Total -= term.Weight * n.board.Shape.Digit(placed)
		case earlier >= 0:
			open.Terms[earlier].Weight += term.Weight
		default:
			open.Terms = append(open.Terms, term)
		}
	}
	open.Terms = slices.DeleteFunc(open.Terms, func(t puzzle.Term) bool { return t.Weight == 0 })
	if len(open.Terms) > 0 && len(side(open, 1)) == 0 {
		return puzzle.Sum{Terms: side(open, -1), Total: -open.Total}
	}
	return open
}

// side returns the terms whose weights have a sign, with their weights made positive.
func side(sum puzzle.Sum, sign int) []puzzle.Term {
	var terms []puzzle.Term
	for _, term := range sum.Terms {
		if weight := term.Weight * sign; weight > 0 {
			terms = append(terms, puzzle.Term{Cell: term.Cell, Weight: weight})
		}
	}
	return terms
}

// isPlain reports whether a sum only adds its cells.
func isPlain(sum puzzle.Sum) bool {
	return !slices.ContainsFunc(sum.Terms, func(t puzzle.Term) bool { return t.Weight != 1 })
}

// equation reads like "r1c1 + r1c2 = r2c1 + 4". It subtracts nothing.
func (n *narrator) equation(sum puzzle.Sum) string {
	left, right := termWords(side(sum, 1)), termWords(side(sum, -1))
	total := sum.Total
	if len(left) == 0 {
		left, right = right, left
		total = -total
	}
	switch {
	case len(right) == 0 || total > 0:
		right = append(right, strconv.Itoa(total))
	case total < 0:
		left = append(left, strconv.Itoa(-total))
	}
	if len(left) == 0 {
		left = []string{"0"}
	}
	return strings.Join(left, " + ") + " = " + strings.Join(right, " + ")
}

func termWords(terms []puzzle.Term) []string {
	var words []string
	for _, term := range terms {
		if term.Weight == 1 {
			words = append(words, term.Cell.String())
		} else {
			words = append(words, fmt.Sprintf("%d×%v", term.Weight, term.Cell))
		}
	}
	return words
}

// derivation does the arithmetic of an implied sum.
func (n *narrator) derivation(c *facts.Constraint) string {
	var names, cages []string
	var anchor puzzle.Cell // of the last cage
	for _, house := range c.Implied.Houses {
		names = append(names, n.groupName(&n.board.Groups[house]))
	}
	caged := 0
	for _, i := range c.Implied.Cages {
		rule := &n.board.Rules[i]
		sum, _ := rule.Constraints[0].Sum()
		caged += sum.Total
		anchor = sum.Terms[0].Cell
		cages = append(cages, fmt.Sprintf("%d at %v", sum.Total, anchor))
	}
	inHouses := fmt.Sprintf("%s adds up to %d", houses(names), n.board.HouseSum())
	if len(names) > 1 {
		inHouses = fmt.Sprintf("%s add up to %d", houses(names), len(names)*n.board.HouseSum())
	}
	inCages := fmt.Sprintf("the cage at %v to %d", anchor, caged)
	if len(cages) > 1 {
		inCages = fmt.Sprintf("the cages %s to %d", and(cages), caged)
	}
	placed := ""
	if c.Implied.Placed != 0 {
		placed = "with the digits already placed, "
	}
	sum, _ := c.Sum()
	return paragraph(sentence("%s, and %s", inHouses, inCages), sentence("%sthat leaves %s", placed, n.equation(sum)))
}

func (n *narrator) termCells(terms []puzzle.Term) []facts.Cell {
	cells := make([]facts.Cell, len(terms))
	for i, term := range terms {
		cells[i] = n.index(term.Cell)
	}
	return cells
}

// cliques cuts some cells of a constraint into lists of cells that all differ.
func (n *narrator) cliques(c *facts.Constraint, cells []facts.Cell) [][]facts.Cell {
	var cliques [][]facts.Cell
	for _, cell := range cells {
		mayBeEqual := func(other facts.Cell) bool { return !c.KeepsApart(cell, other) }
		hasRoom := func(clique []facts.Cell) bool { return !slices.ContainsFunc(clique, mayBeEqual) }
		i := slices.IndexFunc(cliques, hasRoom)
		if i < 0 {
			cliques = append(cliques, []facts.Cell{cell})
		} else {
			cliques[i] = append(cliques[i], cell)
		}
	}
	return cliques
}

// extremes gives the least and the most that each clique of a sum can come to,
// where there is more to the sum than one clique.
func (n *narrator) extremes(c *facts.Constraint, open puzzle.Sum) string {
	var parts []string
	offset := int64(n.board.Shape.Digit(1) - 1)
	for _, sign := range []int{1, -1} {
		terms := side(open, sign)
		if !isPlain(puzzle.Sum{Terms: terms}) {
			continue
		}
		for _, clique := range n.cliques(c, n.termCells(terms)) {
			if len(clique) == 1 || len(clique) == len(open.Terms) {
				continue
			}
			total := layout.CliqueRange(clique, n.pos.Candidates).Plus(layout.Exactly(offset * int64(len(clique))))
			addition := strings.Join(n.cells(clique), " + ")
			parts = append(parts, fmt.Sprintf("%s is from %d to %d", addition, total.Low, total.High))
		}
	}
	if len(parts) == 0 {
		return ""
	}
	return sentence("without repeats, %s", clauses(parts))
}
