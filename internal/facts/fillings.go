package facts

import (
	"slices"

	"satgrid/internal/layout"
	"satgrid/puzzle"
)

// Fillings returns the values of c's cells in each way to satisfy it, within the
// candidates of each. It returns false if there are more than limit, or they are hard to find.
func (c *Constraint) Fillings(own []puzzle.Set, limit int) ([][]puzzle.Value, bool) {
	c.compile()
	if c.state == nil {
		return nil, true
	}
	defer c.state.Undo(c.state.Checkpoint())

	var fillings [][]puzzle.Value
	const triesPerCell = 20
	tries := triesPerCell * (limit + 1) * (len(c.Cells) + 1)
	withinLimits := func() bool { return tries > 0 && len(fillings) <= limit }
	var extend func(filling []puzzle.Value)
	extend = func(filling []puzzle.Value) {
		cell := layout.Cell(len(filling))
		if len(filling) == len(c.Cells) {
			fillings = append(fillings, slices.Clone(filling))
			return
		}
		before := c.state.Checkpoint()
		for v := range c.state.Candidates()[cell].All() {
			tries--
			if withinLimits() && c.state.Assume(cell, puzzle.SetOf(v)) {
				extend(append(filling, v))
				c.state.Undo(before)
			}
		}
	}
	if c.narrow(own) {
		extend(nil)
	}
	return fillings, withinLimits()
}
