package reason

import (
	"slices"

	"satgrid/internal/facts"
)

// This file lists the facts that a proof rests on.

// factsOf returns facts that are enough for a chain.
func factsOf(pos *facts.Position, chain Chain) []facts.Fact {
	return withoutImplied(pos.Board, appendFacts(nil, pos, chain))
}

// appendFacts appends the facts of each link of a chain and its cases, with repeats.
func appendFacts(list []facts.Fact, pos *facts.Position, chain Chain) []facts.Fact {
	var placed []facts.Cell
	for _, l := range chain.Links {
		switch {
		case l.Constraint != nil && l.Kind == Narrowed:
			list = append(list, factsToApply(pos, l.Constraint, append(placed, l.Cell))...)
		case l.Constraint != nil:
			list = append(list, factsToApply(pos, l.Constraint, placed)...)
		case l.Kind == Placed || l.Kind == Failed:
			list = append(list, l.Choice)
		}
		if l.Kind == Supposed || l.Kind == Placed {
			placed = append(placed, l.Cell)
		}
	}
	for _, sub := range chain.Cases {
		list = appendFacts(append(list, chain.Split), pos, sub)
	}
	return list
}

// factsToApply returns the facts that put a constraint in force. One that only
// forbids also needs its open cells to be filled, but for those that are assumed to be.
func factsToApply(pos *facts.Position, c *facts.Constraint, assumedFilled []facts.Cell) []facts.Fact {
	list := slices.Clone(c.Because)
	if c.Fills {
		return list
	}
	for _, cell := range pos.Open(c.Cells) {
		if !slices.Contains(assumedFilled, cell) {
			list = append(list, facts.OfCell(cell))
		}
	}
	return list
}

// withoutImplied sorts facts, and drops those of cells that the others fill.
func withoutImplied(b *facts.Board, list []facts.Fact) []facts.Fact {
	list = facts.Sorted(list)
	var filled []facts.Cell
	for _, f := range list {
		if !f.IsChoice() {
			filled = append(filled, b.Fills(f)...)
		}
	}
	return slices.DeleteFunc(list, func(f facts.Fact) bool {
		return f.Kind == facts.CellFilled && slices.Contains(filled, f.Cell())
	})
}
