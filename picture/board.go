package picture

import (
	"slices"

	"satgrid/internal/geometry"
	"satgrid/internal/rules"
	"satgrid/puzzle"
)

// This file draws the empty board: its cells, its boxes and its holes.

var thinBorder = style{stroke: "#8c8c8c", width: 1}

// thickBorder is thicker in a large grid, which is seen at a smaller scale.
func (d *drawing) thickBorder() style {
	return style{stroke: ink, width: min(max(3, float64(longerSide(d.Shape))/3), 5)}
}

func longerSide(s puzzle.Shape) int { return max(s.Size, s.Cols()) }

// isLarge reports whether a board is too large to write in on a part of a page, as a samurai is.
func isLarge(s puzzle.Shape) bool { return longerSide(s) > 16 }

// rowLength returns the number of cells in a row without holes. On a board of several
// grids, that is a row of one grid.
func (d *drawing) rowLength() int {
	if len(d.grids) > 0 {
		return d.grids[0].side
	}
	return d.Shape.Cols()
}

// encloses reports whether c is in the rectangle round the board. It may be void.
func (d *drawing) encloses(c puzzle.Cell) bool { return d.Shape.Contains(c) || d.Shape.IsVoid(c) }

func (d *drawing) drawBorders() {
	if d.gap > 0 {
		d.drawSeparateCells()
		return
	}
	d.group("grid", func() {
		d.lines(thinBorder, d.borders(func(a, b puzzle.Cell) bool { return true })...)
		d.lines(d.thickBorder(), d.borders(d.isEdge)...)
	})
	switch {
	case len(d.grids) > 0:
		d.drawGrids()
	case d.cageStyle == shadedBoxes:
		d.drawShadedBoxes()
	case d.Shape.Kind == puzzle.KindSudoku && !d.hasFigure(rules.Regions):
		d.drawBoxes(d.thickBorder())
	}
}

// isEdge reports whether only one of two neighbours is on the board.
func (d *drawing) isEdge(a, b puzzle.Cell) bool { return d.Shape.Contains(a) != d.Shape.Contains(b) }

// drawBoxes draws the borders of the boxes, which must not overlap.
func (d *drawing) drawBoxes(pen style) {
	boxOf := geometry.RegionNumbers(d.Shape, geometry.Boxes(d.Shape))
	dividesBoxes := func(a, b puzzle.Cell) bool {
		return d.isEdge(a, b) || boxOf[d.Shape.Index(a)] != boxOf[d.Shape.Index(b)]
	}
	d.group("boxes", func() { d.lines(pen, d.borders(dividesBoxes)...) })
}

// A divider reports whether a line runs between two neighbours, one or both of which
// are on the board.
type divider func(a, b puzzle.Cell) bool

// borders returns the straight lines that run between the cells that divides picks.
func (d *drawing) borders(divides divider) [][]point {
	var lines [][]point
	for i := range longerSide(d.Shape) + 1 {
		lines = append(lines, d.bordersAlong(puzzle.Cell{Row: i}, right, up, divides)...)
		lines = append(lines, d.bordersAlong(puzzle.Cell{Col: i}, down, left, divides)...)
	}
	return lines
}

// bordersAlong returns the pieces of one line: that on the given side of the row or
// the column that starts at first.
func (d *drawing) bordersAlong(first puzzle.Cell, step, side point, divides divider) [][]point {
	hasBorder := func(c puzzle.Cell) bool {
		neighbour := moved(c, side)
		touchesBoard := d.Shape.Contains(c) || d.Shape.Contains(neighbour)
		return touchesBoard && divides(c, neighbour)
	}
	var pieces [][]point
	var start point
	for i := range longerSide(d.Shape) + 1 {
		c := moved(first, step.times(float64(i)))
		before := moved(c, step.reversed())
		switch {
		case hasBorder(c) && !hasBorder(before):
			start = d.topLeft(c)
		case !hasBorder(c) && hasBorder(before):
			pieces = append(pieces, []point{start, d.topLeft(c)})
		}
	}
	return pieces
}

// drawHoles hatches the holes, which would otherwise look like cells with a thick border.
func (d *drawing) drawHoles() {
	const spacing = cellSide / 4 // It divides a side, so that the lines of neighbours meet.
	var hatching [][]point
	for _, c := range d.holes() {
		corner := d.topLeft(c)
		for reach := float64(spacing); reach < 2*cellSide; reach += spacing {
			// The line joins the two points of the cell's edge whose x and y add up to reach.
			far := min(reach, cellSide)
			near := reach - far
			hatching = append(hatching, []point{corner.plus(pt(far, near)), corner.plus(pt(near, far))})
		}
	}
	if hatching != nil {
		d.group("holes", func() { d.lines(style{stroke: voidInk, width: 2}, hatching...) })
	}
}

// holes returns the void cells that the board surrounds. The others are open to the
// paper round it.
func (d *drawing) holes() []puzzle.Cell {
	voids := d.voids()
	open := map[puzzle.Cell]bool{}
	var spread func(c puzzle.Cell)
	spread = func(c puzzle.Cell) {
		if open[c] || !d.Shape.IsVoid(c) {
			return
		}
		open[c] = true
		for _, step := range sides {
			spread(moved(c, step))
		}
	}
	for _, c := range voids {
		for _, step := range sides {
			if !d.encloses(moved(c, step)) {
				spread(c)
			}
		}
	}
	return slices.DeleteFunc(voids, func(c puzzle.Cell) bool { return open[c] })
}

// voids returns the void cells in reading order.
func (d *drawing) voids() []puzzle.Cell {
	var voids []puzzle.Cell
	for i := range d.Shape.Cells() {
		if c := d.Shape.Cell(i); d.Shape.IsVoid(c) {
			voids = append(voids, c)
		}
	}
	return voids
}
