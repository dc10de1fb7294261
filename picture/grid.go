package picture

import (
	"cmp"
	"strconv"

	"satgrid/puzzle"
)

// These are the steps from a cell to those that share a side with it.
var (
	up    = pt(0, -1)
	right = pt(1, 0)
	down  = pt(0, 1)
	left  = pt(-1, 0)
	sides = []point{up, right, down, left}
)

// pitch returns the distance from one cell to the next.
func (d *drawing) pitch() float64 { return cellSide + d.gap }

// topLeft returns the top left corner of a cell, which may be beyond the edge of the grid.
func (d *drawing) topLeft(c puzzle.Cell) point {
	return d.origin.plus(pt(float64(c.Col), float64(c.Row)).times(d.pitch()))
}

func (d *drawing) centre(c puzzle.Cell) point { return d.topLeft(c).plus(pt(cellSide/2, cellSide/2)) }

func (d *drawing) centres(cells []puzzle.Cell) []point {
	points := make([]point, len(cells))
	for i, c := range cells {
		points[i] = d.centre(c)
	}
	return points
}

func inReadingOrder(a, b puzzle.Cell) int {
	return cmp.Or(cmp.Compare(a.Row, b.Row), cmp.Compare(a.Col, b.Col))
}

// moved returns the cell that is a step from c. A step is measured in cells.
func moved(c puzzle.Cell, step point) puzzle.Cell {
	return puzzle.Cell{Row: c.Row + int(step.y), Col: c.Col + int(step.x)}
}

func stepBetween(from, to puzzle.Cell) point {
	return pt(float64(to.Col-from.Col), float64(to.Row-from.Row))
}

func (d *drawing) square(centre point, side float64, s style) {
	size := pt(side, side)
	d.rect(centre.minus(size.times(0.5)), size, 0, s)
}

func (d *drawing) shade(cells []puzzle.Cell, s style) {
	for _, c := range cells {
		d.square(d.centre(c), cellSide, s)
	}
}

// outline returns the straight lines that run round the cells, inset from their
// borders. The cells may have holes, and need not touch.
func (d *drawing) outline(cells []puzzle.Cell, inset float64) [][]point {
	inside := make(map[puzzle.Cell]bool, len(cells))
	for _, c := range cells {
		inside[c] = true
	}
	// onEdge reports whether the outline passes the side of c that faces out.
	onEdge := func(c puzzle.Cell, out point) bool {
		return inside[c] && !inside[moved(c, out)]
	}
	// end returns where a line along that side ends. It stops short at an outer
	// corner, and runs on at an inner one.
	end := func(c puzzle.Cell, out, along point) point {
		reach := cellSide/2 - inset
		if inside[moved(c, along)] {
			reach = cellSide/2 + d.gap + inset
		}
		return d.centre(c).plus(out.times(cellSide/2 - inset)).plus(along.times(reach))
	}
	var lines [][]point
	for _, first := range cells {
		for _, out := range sides {
			along := out.turned()
			back := along.reversed()
			startsLine := onEdge(first, out) && !onEdge(moved(first, back), out)
			if !startsLine {
				continue
			}
			last := first
			for onEdge(moved(last, along), out) {
				last = moved(last, along)
			}
			lines = append(lines, []point{end(first, out, back), end(last, out, along)})
		}
	}
	return lines
}

// magicSum returns the total of each row of a magic square.
func magicSum(s puzzle.Shape) int { return s.Size * (s.Digit(1) + s.Digit(s.MaxValue())) / 2 }

// drawMagicSums writes the sum at the end of each diagonal, row and column.
func (d *drawing) drawMagicSums() {
	last := d.Shape.Size - 1
	d.group("sums", func() {
		d.drawMagicSum(puzzle.Cell{Row: 0, Col: last}, up.plus(right))
		d.drawMagicSum(puzzle.Cell{Row: last, Col: last}, down.plus(right))
		for i := range d.Shape.Size {
			d.drawMagicSum(puzzle.Cell{Row: i, Col: last}, right)
			d.drawMagicSum(puzzle.Cell{Row: last, Col: i}, down)
		}
	})
}

// drawMagicSum draws a tick and the sum, a step outward from the last cell of a line.
func (d *drawing) drawMagicSum(last puzzle.Cell, step point) {
	edge := d.centre(last).plus(step.times(cellSide / 2))
	d.lines(thinBorder, []point{edge.plus(step.times(3)), edge.plus(step.times(8))})
	total := strconv.Itoa(magicSum(d.Shape))
	f := font{size: 15, colour: "#555"}
	room := f.width("000") // The margin holds three digits at full size.
	d.text(edge.plus(pt(step.x*25, step.y*20)), total, f.fitting(total, room))
}
