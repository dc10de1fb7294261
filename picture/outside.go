package picture

import (
	"slices"

	"satgrid/puzzle"
)

// This file draws the clues that stand outside the grid.

// clueBand is the width of each ring of clues round the grid.
const clueBand = cellSide * 3 / 4

// diagonals are the steps from a cell to those that share only a corner with it.
var diagonals = []point{down.plus(right), down.plus(left), up.plus(right), up.plus(left)}

// crossing returns the one of steps along which cells run from edge to edge of the
// grid, and false if there is none.
func (d *drawing) crossing(cells []puzzle.Cell, steps []point) (point, bool) {
	for _, step := range steps {
		var whole []puzzle.Cell
		for c := cells[0]; d.Shape.Contains(c); c = moved(c, step) {
			whole = append(whole, c)
		}
		startsAtEdge := !d.Shape.Contains(moved(cells[0], step.reversed()))
		if startsAtEdge && slices.Equal(whole, cells) {
			return step, true
		}
	}
	return point{}, false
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
	corner := d.centre(r.Cells[0]).minus(step.times(cellSide / 2))
	// Two sums may start from one place beside the grid, so each keeps to its half.
	away := pt(step.x*26, step.y*12)
	outside := moved(r.Cells[0], step.reversed())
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
	fromEdge := clueBand * (float64(r.depth) + 0.5) // This is the middle of its ring.
	at := d.centre(r.Cells[0]).minus(step.times(cellSide/2 + fromEdge))
	if r.tag != "" {
		d.text(at.plus(pt(0, 9)), r.tag, font{size: 11, colour: r.ink()})
		at.y -= 6
	}
	d.text(at, label, font{size: 20, colour: r.ink()}.fitting(label, clueBand-4))
}
