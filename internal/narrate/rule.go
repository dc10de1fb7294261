package narrate

import (
	"slices"
	"strings"

	"satgrid/internal/facts"
	"satgrid/internal/reason"
	"satgrid/puzzle"
)

// direct tells what a rule, or an implied sum, says by itself.
func (n *narrator) direct(proof reason.Direct) string {
	c := proof.Constraints[0]
	if !c.Fills {
		return n.forbidding(proof.Constraints)
	}
	if digit, ok := n.loneCellDigit(c); ok {
		return sentence("%s is the only cell of its cage, so it can only be %s", n.cell(c.Cells[0]), digit)
	}
	if n.isConclusion(c) {
		return n.argument(c)
	}
	return paragraph(n.argument(c), n.consequences(c))
}

// loneCellDigit returns the digit that the step leaves in a cage of one cell.
func (n *narrator) loneCellDigit(c *facts.Constraint) (string, bool) {
	if len(c.Cells) != 1 || c.Implied != nil {
		return "", false
	}
	line := c.Rule().Parsed
	isCage := line.Word == "cage" || line.Word == "sum" || line.Word == "product"
	if !isCage || len(line.Cells) != 1 {
		return "", false
	}
	value, ok := n.valueLeft(c.Cells[0])
	if !ok {
		return "", false
	}
	return n.digit(value), true
}

// valueLeft returns the one value that the step leaves in a cell, if it removes all the others and no more.
func (n *narrator) valueLeft(cell facts.Cell) (puzzle.Value, bool) {
	removals := byCell(n.step.Removes)
	if len(removals) != 1 || removals[0].Cell != cell {
		return puzzle.Blank, false
	}
	left := n.pos.Candidates[cell].Minus(removals[0].Values)
	return left.Min(), left.Len() == 1
}

// argument returns the sentences that lead to a constraint's removals.
func (n *narrator) argument(c *facts.Constraint) string {
	if _, isSum := c.Sum(); isSum {
		return n.sum(c)
	}
	rule := c.Rule()
	line := rule.Parsed // without one, it has no word and is told as any rule is
	name := n.ruleName(rule)
	switch line.Word {
	case "less", "greater":
		return paragraph(n.introduce(rule), n.circumstances(c))
	case "thermo", "slow":
		return paragraph(sentence("%s needs %s", name, n.inequality(line)), n.circumstances(c))
	case "product":
		factors := strings.Join(n.cells(n.indexes(line.Cells)), " × ")
		return paragraph(sentence("%s needs %s = %s", name, factors, line.Number), n.evidence(c, multiplied))
	case "sandwich":
		if text, ok := n.sandwich(c, line); ok {
			return text
		}
	}
	return paragraph(n.introduce(rule), n.evidence(c, inBrackets))
}

// introduce names a rule, and says what it means.
func (n *narrator) introduce(rule *facts.Rule) string {
	name := sentence("take %s", n.ruleName(rule))
	switch rule.Word {
	case "everywhere":
		return sentence("take %s in all its places at once", n.ruleName(rule))
	case "difference", "ratio", "inequality":
		return name // which says it all
	case "skyscraper clue":
		return paragraph(name, "It counts the digits that are larger than all before them.")
	}
	if rule.Says == "" || strings.HasSuffix(rule.Says, ".") {
		return paragraph(name, rule.Says)
	}
	return paragraph(name, rule.Says+".")
}

// forbidding tells what spreads from some cells, by a rule such as antiknight.
func (n *narrator) forbidding(pieces []*facts.Constraint) string {
	c := pieces[0]
	var source []limit
	for _, cell := range c.Cells {
		if !slices.Contains(facts.CellsOf(n.step.Removes), cell) {
			source = append(source, limit{cell: cell, values: n.pos.Candidates[cell]})
		}
	}
	standing := ""
	if len(source) > 0 {
		standing = sentence("here %s", n.standing(source))
	}
	opening := n.introduce(c.Rule())
	if c.Rule().Word == "everywhere" {
		opening = sentence("take %s %s", n.ruleName(c.Rule()), n.placements(pieces))
	}
	return paragraph(opening, standing, n.conclusion())
}

// placements reads like "on r1c1 and r2c2, and on r2c2 and r3c3". It has the first
// of some pieces of a rule, and the others that remove something in this step.
func (n *narrator) placements(pieces []*facts.Constraint) string {
	narrowed := facts.CellsOf(n.step.Removes)
	isNarrowed := func(c facts.Cell) bool { return slices.Contains(narrowed, c) }
	var places []string
	for i, piece := range pieces {
		place := "on " + and(n.cells(piece.Cells))
		isUsed := i == 0 || slices.ContainsFunc(piece.Cells, isNarrowed)
		if isUsed && !slices.Contains(places, place) {
			places = append(places, place)
		}
	}
	return join(places, ", ", ", and ")
}
