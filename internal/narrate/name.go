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
	"odd": "rule", "even": "rule", "oneof": "rule", "less": "rule", "greater": "rule", "distinct": "rule",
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
	if noun, ok := nouns[rule.Word]; ok {
		return "the " + strings.Replace(rule.Name, rule.Word, rule.Word+" "+noun, 1)
	}
	return "the " + rule.Name
}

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
