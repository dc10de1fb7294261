package facts

import (
	"satgrid/internal/layout"
	"satgrid/puzzle"
)

// A puzzle can have thousands of constraints on two cells, and nearly every time that
// one is looked at, nothing follows. A table shows that far sooner than the cache does.

// A pairTable has, for each of two cells and each of its values, the values that the other may then hold.
type pairTable [2][layout.MaxListedValue + 1]puzzle.Set

// isIdlePair reports whether c has two cells, and it is plain that nothing follows from it.
func (c *Constraint) isIdlePair(own []puzzle.Set, depth Depth) bool {
	if len(own) != 2 || c.board.Values.Max() > layout.MaxListedValue {
		return false
	}
	// The table knows nothing of the cells outside; see removalsOutside.
	hasFewToSpare := own[0].Union(own[1]).Len() <= len(own)+spareValues
	mayNeedAValue := c.Fills && (depth == Thorough || hasFewToSpare)
	if mayNeedAValue {
		return false
	}
	if c.partners == nil {
		c.partners = c.tabulate()
	}
	return supports(c.partners[0][:], own[0], own[1]) && supports(c.partners[1][:], own[1], own[0])
}

// supports reports whether each of the others goes with one of some values.
func supports(partners []puzzle.Set, values, others puzzle.Set) bool {
	for v := range values.All() {
		others = others.Minus(partners[v])
		if others.Empty() {
			return true
		}
	}
	return false
}

func (c *Constraint) tabulate() *pairTable {
	values := c.board.Values
	fillings, _ := c.Fillings([]puzzle.Set{values, values}, values.Len()*values.Len())
	var table pairTable
	for _, filling := range fillings {
		first, second := filling[0], filling[1]
		table[0][first] = table[0][first].With(second)
		table[1][second] = table[1][second].With(first)
	}
	return &table
}
