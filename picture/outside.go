package picture

import (
	"slices"

	"satgrid/internal/geometry"
	"satgrid/puzzle"
)

// This file draws the clues that stand outside the grid.

// clueBand is the width of each ring of clues round the grid.
const clueBand = cellSide * 3 / 4

// diagonals are the steps from a cell to those that share only a corner with it.
var diagonals = []point{down.plus(right), down.plus(left), up.plus(right), up.plus(left)}

// crossing returns the one of steps along which cells are all that a clue outside
// the grid looks at, and false if there is none.
func (d *drawing) crossing(cells []puzzle.Cell, steps []point) (point, bool) {
	for _, step := range steps {
		if slices.Equal(d.lookedAt(d.entry(cells[0], step), step), cells) {
			return step, true
		}
	}
	return point{}, false
}

// entry returns the cell, which may be void, where a straight line through c enters
// the rectangle round the board. Clues stand outside that rectangle, since one in a
// gap could belong to any line that passes there.
func (d *drawing) entry(c puzzle.Cell, step point) puzzle.Cell {
	back := step.reversed()
	for d.encloses(moved(c, back)) {
		c = moved(c, back)
	}
	return c
}

// lookedAt returns the cells that a reader takes a clue to be about: those from edge
// to edge, across any gaps. On a board of several grids, a row or a column ends with
// the first grid that it meets.
func (d *drawing) lookedAt(entry puzzle.Cell, step point) []puzzle.Cell {
	var cells []puzzle.Cell
	for c := entry; d.encloses(c); c = moved(c, step) {
		cells = append(cells, c)
	}
	firstInGrid := slices.IndexFunc(cells, d.isInSomeGrid)
	if firstInGrid >= 0 && slices.Contains(sides, step) {
		cells = cells[firstInGrid : firstInGrid+d.rowLength()]
	}
	return geometry.OnBoard(d.Shape, cells)
}

// drawLeader leads the eye from a clue across any void cells to the first of r's own.
func (d *drawing) drawLeader(r rule, step point) {
	entry := d.entry(r.Cells[0], step)
	if entry == r.Cells[0] {
		return
	}
	toEdge := step.times(cellSide / 2)
	leader := []point{d.centre(entry).minus(toEdge), d.centre(r.Cells[0]).minus(toEdge)}
	d.lines(style{stroke: r.inkOr(voidInk), width: 1.5, dashed: true}, leader)
}

// drawOutside draws a little killer. Any other sum becomes a cage, marked to
// show that it allows repeats.
func (d *drawing) drawOutside(r rule) {
	label := shorten(r.Number)
	if r.irregular {
		d.cage(r, r.Cells, "Σ"+label)
		return
	}
	step, _ := d.crossing(r.Cells, diagonals)
	d.drawLeader(r, step)
	entry := d.entry(r.Cells[0], step)
	corner := d.centre(entry).minus(step.times(cellSide / 2))
	// Two sums may start from one place beside the grid, so each keeps to its half.
	away := pt(step.x*26, step.y*12)
	outside := moved(entry, step.reversed())
	aboveOrBelow := outside.Row < 0 || outside.Row >= d.Shape.Size
	if aboveOrBelow {
		away = pt(step.x*12, step.y*24)
	}
	tip := corner.minus(step.times(4))
	shaft := []point{corner.minus(step.times(13)), tip}
	d.lines(style{stroke: r.ink(), width: 1.5}, shaft, chevron(tip, step.unit(), 4, 3.5))
	d.text(corner.minus(away), label, font{size: 16, colour: r.ink()}.fitting(label, 21))
}

// drawSight draws a clue at the end of its row or column, over its tag if it has
// one. Other cells get a dashed line with the clue at its start.
func (d *drawing) drawSight(r rule) {
	label := shorten(r.Number)
	if r.irregular {
		d.lines(style{stroke: r.inkOr(thinBorder.stroke), width: 1.5, dashed: true}, d.centres(r.Cells))
		d.cornerLabel(r.Cells[0], r.Mark()+" "+label, r.ink())
		return
	}
	step, _ := d.crossing(r.Cells, sides)
	d.drawLeader(r, step)
	fromEdge := clueBand * (float64(r.depth) + 0.5) // This is the middle of its ring.
	at := d.centre(d.entry(r.Cells[0], step)).minus(step.times(cellSide/2 + fromEdge))
	if r.tag != "" {
		d.text(at.plus(pt(0, 9)), r.tag, font{size: 11, colour: r.ink()})
		at.y -= 6
	}
	d.text(at, label, font{size: 20, colour: r.ink()}.fitting(label, clueBand-4))
}
