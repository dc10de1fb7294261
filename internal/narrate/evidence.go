package narrate

import (
	"slices"
	"strings"

	"satgrid/internal/facts"
	"satgrid/internal/rules"
	"satgrid/puzzle"
)

// This file shows why a constraint removes what it does: by its fillings, or by the cells that matter.

// mostListed is how many fillings or combinations a sentence lists.
const mostListed = 8

// evidence lists the fillings of a constraint if they are few, and otherwise its circumstances.
func (n *narrator) evidence(c *facts.Constraint, write func(digits []string) string) string {
	if text, ok := n.fillings(c, write); ok {
		return text
	}
	return n.circumstances(c)
}

// fillings lists the ways to fill the open cells of a constraint, if they are few.
func (n *narrator) fillings(c *facts.Constraint, write func(digits []string) string) (string, bool) {
	open := n.pos.Open(n.inRulesOrder(c))
	fillings, complete := c.Fillings(c.Gather(nil, n.pos.Candidates), mostListed)
	if !complete || len(fillings) == 0 || len(open) < 2 {
		return "", false
	}
	rows := make([][]puzzle.Value, len(fillings))
	for i, filling := range fillings {
		for _, cell := range open {
			rows[i] = append(rows[i], filling[slices.Index(c.Cells, cell)])
		}
	}
	slices.SortFunc(rows, slices.Compare)

	var written []string
	for _, row := range rows {
		var digits []string
		for _, v := range row {
			digits = append(digits, n.digit(v))
		}
		written = append(written, write(digits))
	}
	return sentence("in that order, %s can only be %s", and(n.cells(open)), or(written)), true
}

// inRulesOrder returns a constraint's cells as a clue outside sees them, or else in reading order.
func (n *narrator) inRulesOrder(c *facts.Constraint) []facts.Cell {
	if c.Implied != nil {
		return c.Cells
	}
	line := c.Rule().Parsed
	if line.Look.Figure != rules.Sight {
		return c.Cells
	}
	seen := n.indexes(line.Cells)
	cells := slices.Clone(c.Cells)
	slices.SortStableFunc(cells, func(a, b facts.Cell) int { return slices.Index(seen, a) - slices.Index(seen, b) })
	return cells
}

func multiplied(digits []string) string { return strings.Join(digits, "×") }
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
