package picture

import (
	"slices"

	"satgrid/internal/geometry"
	"satgrid/internal/rules"
	"satgrid/puzzle"
)

// This file draws a Futoshiki, whose cells stand apart with the signs between them.

// isFutoshiki reports whether the puzzle is a Latin square whose only figures are signs
// between neighbours.
func (d *drawing) isFutoshiki() bool {
	if d.Shape.Kind != puzzle.KindLatin || !d.hasFigure(rules.Sign) {
		return false
	}
	for _, r := range d.rules {
		if r.Look.Figure != rules.Named && !r.isSignsOnSides() {
			return false
		}
	}
	return true
}

// isSignsOnSides reports whether r is inequality signs, each between cells that share a side.
func (r rule) isSignsOnSides() bool {
	apart := func(p geometry.Pair) bool { return stepBetween(p[0], p[1]).length() != 1 }
	return r.Look.Figure == rules.Sign && !slices.ContainsFunc(geometry.Steps(r.Cells), apart)
}

// separateCells puts gaps between the cells. The margins keep two puzzles that stand
// side by side from looking like one.
func (d *drawing) separateCells() {
	d.gap = 22
	d.topLeftMargin = pt(d.gap, 0)
	d.bottomRightMargin = pt(d.gap, 0)
}

// drawSeparateCells draws each cell as a square of its own.
func (d *drawing) drawSeparateCells() {
	d.group("grid", func() {
		for i := range d.Shape.Cells() {
			if c := d.Shape.Cell(i); d.Shape.Contains(c) {
				d.square(d.centre(c), cellSide, style{stroke: ink, width: 2})
			}
		}
	})
}
