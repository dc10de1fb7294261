package narrate

import (
	"slices"

	"satgrid/internal/facts"
	"satgrid/internal/layout"
	"satgrid/puzzle"
)

// combinationEffort is enough to list the combinations of any cage of a 9x9 grid.
const combinationEffort = 500

// combinations returns the sets of values that can fill a sum of cells which all
// differ. It returns nil for another sum, or if they are many.
func (n *narrator) combinations(c *facts.Constraint, open puzzle.Sum) []puzzle.Set {
	cells := n.termCells(open.Terms)
	if !isPlain(open) || len(n.cliques(c, cells)) > 1 {
		return nil
	}
	return n.fitting(c, c.Gather(nil, n.pos.Candidates), cells, open.Total)
}

// fitting returns the combinations with a total that some of a constraint's cells
// can hold, given the candidates of each. It returns nil if they are many.
func (n *narrator) fitting(c *facts.Constraint, own []puzzle.Set, cells []facts.Cell, total int) []puzzle.Set {
	offset := n.board.Shape.Digit(1) - 1
	ofValues := layout.Exactly(int64(total - offset*len(cells)))
	all, complete := layout.Combinations(nil, cells, n.pos.Candidates, ofValues, combinationEffort)
	if !complete {
		return nil
	}
	all = slices.DeleteFunc(all, func(combination puzzle.Set) bool {
		return !mayHold(c, within(c, own, cells, combination))
	})
	if len(all) > mostListed {
		return nil
	}
	return all
}

// within returns the candidates of a constraint's cells, with some of the cells kept to some values.
func within(c *facts.Constraint, own []puzzle.Set, cells []facts.Cell, values puzzle.Set) []puzzle.Set {
	own = slices.Clone(own)
	for i, cell := range c.Cells {
		if slices.Contains(cells, cell) {
			own[i] = own[i].Intersect(values)
		}
	}
	return own
}

// mayHold reports false only if there is no way to fill a constraint.
func mayHold(c *facts.Constraint, own []puzzle.Set) bool {
	// With a limit of 0, the list is complete only if it is empty.
	_, complete := c.Fillings(own, 0)
	return !complete
}

// additions reads like "1+8", "2+7".
func (n *narrator) additions(combinations []puzzle.Set) []string {
	words := make([]string, len(combinations))
	for i, combination := range combinations {
		words[i] = added(n.digits(combination))
	}
	return words
}

// showsRemovals reports whether the cells of a constraint lose only values that no combination has.
func (n *narrator) showsRemovals(c *facts.Constraint, combinations []puzzle.Set) bool {
	for _, r := range n.step.Removes {
		hasIt := func(combination puzzle.Set) bool { return combination.Has(r.Value) }
		if slices.Contains(c.Cells, r.Cell) && slices.ContainsFunc(combinations, hasIt) {
			return false
		}
	}
	return true
}
