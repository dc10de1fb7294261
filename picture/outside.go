package picture

import (
	"slices"

	"satgrid/puzzle"
)

// clueBand is the width of each ring of clues round the grid.
const clueBand = cellSide * 3 / 4

var corners = []point{{1, 1}, {-1, 1}, {1, -1}, {-1, -1}}

// crossing returns the one of steps along which cells run from edge to edge.
func (d *drawing) crossing(cells []puzzle.Cell, steps []point) (point, bool) {
	for _, step := range steps {
		var whole []puzzle.Cell
		for c := cells[0]; d.Shape.Contains(c); c = moved(c, step) {
			whole = append(whole, c)
		}
		if slices.Equal(whole, cells) && !d.Shape.Contains(moved(cells[0], step.times(-1))) {
			return step, true
		}
	}
	return point{}, false
}

// drawOutside draws a little killer. Any other sum becomes a cage, marked to
// show that it allows repeats.
func (d *drawing) drawOutside(r rule) {
	label := shorten(r.Number)
	if r.astray {
		d.cage(r, r.Cells, "Σ"+label)
		return
	}
	step, _ := d.crossing(r.Cells, corners)
	corner := d.centre(r.Cells[0]).minus(step.times(cellSide / 2))
	// Two sums may start from one place beside the grid, so each keeps to its half.
	away := point{step.x * 26, step.y * 12}
	if row := r.Cells[0].Row - int(step.y); row < 0 || row >= d.Shape.Size {
		away = point{step.x * 12, step.y * 24}
	}
	tip := corner.minus(step.times(4))
	d.lines(style{stroke: r.ink(), width: 1.5}, []point{corner.minus(step.times(13)), tip}, chevron(tip, corner.direction(corner.plus(step)), 4, 3.5))
	d.text(corner.minus(away), label, font{size: 16, colour: r.ink()}.fitting(label, 21))
}

// drawSight draws a clue at the end of its row or column, over its tag if it has
// one. Other cells get a dashed line with the clue at its start.
func (d *drawing) drawSight(r rule) {
	label := shorten(r.Number)
	if r.astray {
		d.lines(style{stroke: r.inkOr(thinBorder.stroke), width: 1.5, dashed: true}, d.centres(r.Cells))
		d.cornerLabel(r.Cells[0], r.Mark()+" "+label, r.ink())
		return
	}
	step, _ := d.crossing(r.Cells, sides)
	at := d.centre(r.Cells[0]).minus(step.times(cellSide/2 + clueBand*(float64(r.depth)+0.5)))
	if r.tag != "" {
		d.text(at.plus(point{0, 9}), r.tag, font{size: 11, colour: r.ink()})
		at.y -= 6
	}
	d.text(at, label, font{size: 20, colour: r.ink()}.fitting(label, clueBand-4))
}
