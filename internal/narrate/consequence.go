package narrate

import (
	"fmt"
	"slices"

	"satgrid/internal/facts"
	"satgrid/puzzle"
)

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
		if name := n.groupName(group); !slices.Contains(groups, name) {
			groups = append(groups, name)
		}
	}
	return fmt.Sprintf("no other cell of %s can be %s", or(groups), n.anyOf(wanted.values))
}
