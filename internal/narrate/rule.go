package narrate

import (
	"slices"
	"strings"

	"satgrid/internal/facts"
	"satgrid/internal/reason"
	"satgrid/puzzle"
)

// mostListed is how many fillings or combinations a sentence lists.
const mostListed = 8

// direct tells what a rule, or an implied sum, says by itself.
func (n *narrator) direct(proof reason.Direct) string {
	c := proof.Constraints[0]
	if !c.Fills {
		return n.forbidding(c)
	}
	return paragraph(n.argument(c), n.consequences(c))
}

// argument returns the sentences that lead to a constraint's removals.
func (n *narrator) argument(c *facts.Constraint) string {
	if _, isSum := c.Sum(); isSum {
		return n.sum(c)
	}
	switch c.Rule().Word {
	case "thermo", "less", "slow", "greater":
		if text, ok := n.slope(c); ok {
			return text
		}
	case "sandwich":
		if text, ok := n.sandwich(c); ok {
			return text
		}
	}
	ways, listed := n.fillings(c, inBrackets)
	if !listed {
		ways = n.circumstances(c)
	}
	return paragraph(n.introduce(c.Rule()), ways)
}

// introduce names a rule, and says what it means.
func (n *narrator) introduce(rule *facts.Rule) string {
	name := sentence("take %s", n.ruleName(rule))
	if rule.Says == "" || strings.HasSuffix(rule.Says, ".") {
		return paragraph(name, rule.Says)
	}
	return paragraph(name, rule.Says+".")
}

// forbidding tells what spreads from some cells, by a rule such as antiknight.
func (n *narrator) forbidding(c *facts.Constraint) string {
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
	return paragraph(n.introduce(c.Rule()), standing, n.conclusion())
}

// fillings lists the ways to fill the open cells of a constraint, if they are few.
func (n *narrator) fillings(c *facts.Constraint, write func(digits []string) string) (string, bool) {
	open := n.pos.Open(c.Cells)
	fillings, complete := c.Fillings(c.Gather(nil, n.pos.Candidates), mostListed)
	if !complete || len(fillings) == 0 || len(open) < 2 {
		return "", false
	}
	var ways []string
	for _, filling := range fillings {
		var digits []string
		for i, v := range filling {
			if n.pos.IsOpen(c.Cells[i]) {
				digits = append(digits, n.digit(v))
			}
		}
		ways = append(ways, write(digits))
	}
	return sentence("in that order, %s can only be %s", and(n.cells(open)), or(ways)), true
}

func inBrackets(digits []string) string { return "(" + strings.Join(digits, ", ") + ")" }
func added(digits []string) string      { return strings.Join(digits, "+") }

// circumstances says what it is about a constraint's cells that leads to the step's removals, if anything.
func (n *narrator) circumstances(c *facts.Constraint) string {
	reasons := n.whatMatters(c, n.pos.Candidates, func(o *facts.Outcome) bool {
		if o.Fails || n.step.IsContradiction() {
			return o.Fails
		}
		isMissed := func(r facts.Candidate) bool { return !o.From(r.Cell).Has(r.Value) }
		return !slices.ContainsFunc(n.step.Removes, isMissed)
	})
	if len(reasons) == 0 {
		return ""
	}
	return sentence("here %s", n.standing(reasons))
}

// whatMatters returns the least that need be known of a constraint's cells for it to
// have some outcome. Of each cell that is nothing, a bound, or its candidates.
func (n *narrator) whatMatters(
	c *facts.Constraint, candidates []puzzle.Set, suffices func(*facts.Outcome) bool,
) []limit {
	own := c.Gather(nil, candidates)
	depth := facts.Quick
	if !suffices(c.Apply(own, depth)) {
		depth = facts.Thorough
	}
	all := n.board.Values
	var limits []limit
	for i, cell := range c.Cells {
		exact := own[i]
		guesses := []puzzle.Set{all, exact}
		if exact.Len() > 2 {
			guesses = []puzzle.Set{all, puzzle.Between(exact.Min(), all.Max()), puzzle.Between(1, exact.Max()), exact}
		}
		for _, guess := range guesses {
			own[i] = guess
			if guess == exact || suffices(c.Apply(own, depth)) {
				break
			}
		}
		if own[i] != all {
			limits = append(limits, limit{cell: cell, values: own[i]})
		}
	}
	return limits
}
