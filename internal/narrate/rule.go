package narrate

import (
	"fmt"
	"slices"
	"strings"

	"satgrid/internal/facts"
	"satgrid/internal/reason"
	"satgrid/puzzle"
)

// mostWays is how many ways to fill a rule a sentence lists.
const mostWays = 8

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
	ways, listed := n.ways(c, inBrackets)
	if !listed {
		ways = n.given(c)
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

// ways lists the ways to fill the open cells of a constraint, if they are few.
func (n *narrator) ways(c *facts.Constraint, write func(digits []string) string) (string, bool) {
	open := n.pos.Open(c.Cells)
	fillings, complete := c.Fillings(c.Gather(nil, n.pos.Candidates), mostWays)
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

// given says what it is about a constraint's cells that leads to the step's removals, if anything.
func (n *narrator) given(c *facts.Constraint) string {
	reasons := n.whatMatters(c, n.pos.Candidates, func(o *facts.Outcome) bool {
		isMissed := func(r facts.Candidate) bool { return !o.From(r.Cell).Has(r.Value) }
		return o.Fails || (!n.step.IsContradiction() && !slices.ContainsFunc(n.step.Removes, isMissed))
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

// consequences tells what a constraint's own cells lose, and then what the others do.
func (n *narrator) consequences(c *facts.Constraint) string {
	if n.step.IsContradiction() {
		return "That cannot be met, so there is no solution."
	}
	var inside, outside []facts.Candidate
	for _, r := range n.step.Removes {
		if slices.Contains(c.Cells, r.Cell) {
			inside = append(inside, r)
		} else {
			outside = append(outside, r)
		}
	}
	var sentences []string
	if len(inside) > 0 {
		sentences = append(sentences, sentence("so %s", n.narrowedBy(inside)))
	}
	return paragraph(append(sentences, n.needs(c, outside)...)...)
}

// A need is values that a constraint must have, with the same places for each.
type need struct {
	values puzzle.Set
	places []facts.Cell
}

// needs returns a sentence for each need of a constraint that removes some candidates outside it.
func (n *narrator) needs(c *facts.Constraint, removed []facts.Candidate) []string {
	outcome := c.Apply(c.Gather(nil, n.pos.Candidates), facts.Thorough)
	var needs []need
	for v := range valuesOf(removed).All() {
		places := slices.DeleteFunc(slices.Clone(c.Cells), func(cell facts.Cell) bool {
			return !n.pos.Candidates[cell].Minus(outcome.From(cell)).Has(v)
		})
		i := slices.IndexFunc(needs, func(other need) bool { return slices.Equal(other.places, places) })
		if i < 0 {
			i = len(needs)
			needs = append(needs, need{places: places})
		}
		needs[i].values = needs[i].values.With(v)
	}

	var sentences []string
	for _, wanted := range needs {
		isOther := func(r facts.Candidate) bool { return !wanted.values.Has(r.Value) }
		own := slices.DeleteFunc(slices.Clone(removed), isOther)
		sentences = append(sentences, sentence("it needs its %s in %s, so %s",
			and(n.digits(wanted.values)), or(n.cells(wanted.places)), n.nowhereElse(wanted, own)))
	}
	return sentences
}

// nowhereElse tells of the candidates that see all the places of a need. Where they
// are many, it names their groups instead.
func (n *narrator) nowhereElse(wanted need, removed []facts.Candidate) string {
	const mostCellsNamed = 3
	cells := slices.Compact(facts.CellsOf(removed))
	var groups []string
	for _, cell := range cells {
		group := n.board.CommonGroup(append(slices.Clone(wanted.places), cell))
		if group == nil || len(cells) <= mostCellsNamed {
			return n.cannotBe(removed)
		}
		if !slices.Contains(groups, group.Name) {
			groups = append(groups, group.Name)
		}
	}
	return fmt.Sprintf("no other cell of %s can be %s", or(groups), n.anyOf(wanted.values))
}
