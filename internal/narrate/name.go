package narrate

import (
	"fmt"
	"strings"

	"satgrid/internal/facts"
)

// nouns has what to call the rules whose word is not a noun by itself.
var nouns = map[string]string{
	"white": "dot", "black": "dot",
	"between": "line", "lockout": "line", "entropic": "line", "modular": "line", "slow": "thermo",
	"odd": "rule", "even": "rule", "oneof": "rule", "distinct": "rule",
	"index column": "rule", "index row": "rule", "index box": "rule", "samevalues": "rule",
}

// ruleName reads like "the cage 12 at r1c1". A rule that is known only by its text is quoted.
func (n *narrator) ruleName(rule *facts.Rule) string {
	switch {
	case rule.IsBasic:
		return rule.Name
	case rule.Says == "":
		return `the rule "` + rule.Name + `"`
	case rule.Name == rule.Word: // it names no cell
		return "the " + rule.Name + " rule"
	}
	if name, ok := n.nameByCells(rule); ok {
		return name
	}
	if noun, ok := nouns[rule.Word]; ok {
		return "the " + strings.Replace(rule.Name, rule.Word, rule.Word+" "+noun, 1)
	}
	return "the " + rule.Name
}

// nameByCells names the rules that their first cell does not identify for a player.
func (n *narrator) nameByCells(rule *facts.Rule) (string, bool) {
	line := rule.Parsed
	if len(line.Cells) == 0 {
		return "", false
	}
	first, last := line.Cells[0], line.Cells[len(line.Cells)-1]
	switch rule.Word {
	case "difference", "ratio":
		return fmt.Sprintf("the %s of %s between %v and %v", rule.Word, line.Number, first, last), true
	case "inequality":
		return "the inequality " + n.inequality(line), true
	case "skyscraper clue", "xsum", "room": // two can look from one corner
		return fmt.Sprintf("the %s %s from %v to %v", rule.Word, line.Number, first, last), true
	}
	return "", false
}

// groupName reads like "row 3". Where grids overlap, it names a group by its cells,
// as the third row of a grid need not be r3.
func (n *narrator) groupName(g *facts.Group) string {
	if g.Grid == "" {
		return g.Name
	}
	first, last := n.cell(g.Cells[0]), n.cell(g.Cells[len(g.Cells)-1])
	switch g.Form {
	case facts.Row:
		return fmt.Sprintf("the row %s-%s", first, last)
	case facts.Column:
		return fmt.Sprintf("the column %s-%s", first, last)
	}
	return "the box at " + first
}

// constraintName is ruleName, with the cells of a piece of a rule. An implied sum is its equation.
func (n *narrator) constraintName(c *facts.Constraint) string {
	switch {
	case c.Implied != nil:
		sum, _ := c.Sum()
		return n.equation(sum)
	case c.Fills || len(c.Cells) == 0:
		return n.ruleName(c.Rule())
	}
	return fmt.Sprintf("%s on %s", n.ruleName(c.Rule()), and(n.cells(c.Cells)))
}
