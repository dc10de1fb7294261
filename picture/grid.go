package picture

import (
	"strconv"

	"satgrid/internal/rules"
	"satgrid/puzzle"
)

var thinBorder = style{stroke: "#8c8c8c", width: 1}

// thickBorder is thicker in a large grid, which is seen at a smaller scale.
func (d *drawing) thickBorder() style {
	return style{stroke: ink, width: min(max(3, float64(d.Shape.Size)/3), 5)}
}

// sides holds the steps to a cell's four neighbours.
var sides = []point{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}

func (d *drawing) side() float64 { return float64(d.Shape.Size * cellSide) }

// centre also serves cells beyond the edge of the grid.
func (d *drawing) centre(c puzzle.Cell) point {
	return d.origin.plus(point{float64(c.Col) + 0.5, float64(c.Row) + 0.5}.times(cellSide))
}

func (d *drawing) centres(cells []puzzle.Cell) []point {
	points := make([]point, len(cells))
	for i, c := range cells {
		points[i] = d.centre(c)
	}
	return points
}

func moved(c puzzle.Cell, step point) puzzle.Cell {
	return puzzle.Cell{Row: c.Row + int(step.y), Col: c.Col + int(step.x)}
}

func stepBetween(from, to puzzle.Cell) point {
	return point{float64(to.Col - from.Col), float64(to.Row - from.Row)}
}

func (d *drawing) square(centre point, side float64, s style) {
	size := point{side, side}
	d.rect(centre.minus(size.times(0.5)), size, 0, s)
}

func (d *drawing) shade(cells []puzzle.Cell, s style) {
	for _, c := range cells {
		d.square(d.centre(c), cellSide, s)
	}
}

func (d *drawing) drawBorders() {
	d.group("grid", func() {
		d.lines(thinBorder, d.lattice(1, 1)...)
		d.lines(d.thickBorder(), d.lattice(d.Shape.Size, d.Shape.Size)...)
	})
	if d.Shape.Kind == puzzle.KindSudoku && !d.has(rules.Regions) {
		d.group("boxes", func() { d.lines(d.thickBorder(), d.lattice(d.Shape.Box.Rows, d.Shape.Box.Cols)...) })
	}
}

// lattice returns the lines that cut the grid into blocks of the given size.
func (d *drawing) lattice(rows, cols int) [][]point {
	var lines [][]point
	for i := range d.Shape.Size + 1 {
		at := float64(i * cellSide)
		if i%rows == 0 {
			lines = append(lines, []point{d.origin.plus(point{0, at}), d.origin.plus(point{d.side(), at})})
		}
		if i%cols == 0 {
			lines = append(lines, []point{d.origin.plus(point{at, 0}), d.origin.plus(point{at, d.side()})})
		}
	}
	return lines
}

// outline returns the straight lines that run round the cells, inset from their
// borders. The cells may have holes, and need not touch.
func (d *drawing) outline(cells []puzzle.Cell, inset float64) [][]point {
	inside := make(map[puzzle.Cell]bool, len(cells))
	for _, c := range cells {
		inside[c] = true
	}
	onEdge := func(c puzzle.Cell, out point) bool { return inside[c] && !inside[moved(c, out)] }
	// A line stops short at an outer corner, and runs on at an inner one.
	end := func(c puzzle.Cell, out, along point) point {
		reach := cellSide/2 - inset
		if inside[moved(c, along)] {
			reach = cellSide/2 + inset
		}
		return d.centre(c).plus(out.times(cellSide/2 - inset)).plus(along.times(reach))
	}
	var lines [][]point
	for _, first := range cells {
		for _, out := range sides {
			along, back := out.turned(), out.turned().times(-1)
			if !onEdge(first, out) || onEdge(moved(first, back), out) {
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

// drawMagicSums writes the sum at the end of each row, column and diagonal.
func (d *drawing) drawMagicSums() {
	n := d.Shape.Size
	total := strconv.Itoa(n * (n*n + 1) / 2)
	ends := []puzzle.Cell{{Row: -1, Col: n}, {Row: n, Col: n}}
	for i := range n {
		ends = append(ends, puzzle.Cell{Row: i, Col: n}, puzzle.Cell{Row: n, Col: i})
	}
	d.group("sums", func() {
		for _, end := range ends {
			last := puzzle.Cell{Row: min(max(end.Row, 0), n-1), Col: min(end.Col, n-1)}
			step := stepBetween(last, end)
			edge := d.centre(last).plus(step.times(cellSide / 2))
			d.lines(thinBorder, []point{edge.plus(step.times(3)), edge.plus(step.times(8))})
			d.text(edge.plus(point{step.x * 25, step.y * 20}), total, font{size: 15, colour: "#555"})
		}
	})
}
