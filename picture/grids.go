package picture

import (
	"slices"

	"satgrid/internal/geometry"
	"satgrid/puzzle"
)

// This file draws the Sudoku grids of a samurai, or of a "grids" line.

// A grid is one of the Sudokus on a board.
type grid struct {
	corner puzzle.Cell // at the top left
	side   int         // in cells
}

func gridsOf(board puzzle.Shape) []grid {
	var grids []grid
	for _, corner := range board.Corners() {
		grids = append(grids, grid{corner: corner, side: int(board.MaxValue())})
	}
	return grids
}

// hasBoxes is false if the side is prime, since the boxes are then just the rows.
func (g grid) hasBoxes() bool { return puzzle.Sudoku(g.side).Box.Rows > 1 }

// cells returns the cells of g, including any that are void.
func (g grid) cells() []puzzle.Cell {
	return geometry.Block(g.corner, puzzle.Box{Rows: g.side, Cols: g.side})
}

func (g grid) boxes() [][]puzzle.Cell {
	boxes := geometry.Boxes(puzzle.Sudoku(g.side))
	shift := stepBetween(puzzle.Cell{}, g.corner)
	for _, box := range boxes {
		for i, c := range box {
			box[i] = moved(c, shift)
		}
	}
	return boxes
}

func (g grid) contains(c puzzle.Cell) bool {
	inRows := g.corner.Row <= c.Row && c.Row < g.corner.Row+g.side
	inColumns := g.corner.Col <= c.Col && c.Col < g.corner.Col+g.side
	return inRows && inColumns
}

// runsAlong reports whether g overlaps another grid in the same rows or the same
// columns, so that their outlines lie on each other.
func (g grid) runsAlong(other grid) bool {
	inLine := g.corner.Row == other.corner.Row || g.corner.Col == other.corner.Col
	return g != other && inLine && g.contains(other.corner)
}

func (d *drawing) isInSomeGrid(c puzzle.Cell) bool {
	return slices.ContainsFunc(d.grids, func(g grid) bool { return g.contains(c) })
}

// boxesOverlap reports whether the boxes of one grid cut across those of another.
func (d *drawing) boxesOverlap() bool {
	return len(d.grids) > 0 && d.grids[0].hasBoxes() && geometry.Overlap(geometry.Boxes(d.Shape))
}

// gridsNeedColour reports whether black borders would leave doubt about where each grid is.
func (d *drawing) gridsNeedColour() bool {
	for _, g := range d.grids {
		if slices.ContainsFunc(d.grids, g.runsAlong) {
			return true
		}
	}
	return d.boxesOverlap()
}

// drawGrids gives each grid an outline that is heavier than the borders of its
// boxes, or else one in a colour of its own.
func (d *drawing) drawGrids() {
	boxesOverlap := d.boxesOverlap()
	if d.grids[0].hasBoxes() && !boxesOverlap {
		pen := d.thickBorder()
		pen.width *= 0.65
		d.drawBoxes(pen)
	}
	needColour := d.gridsNeedColour()
	d.group("grids", func() {
		for i, g := range d.grids {
			if needColour {
				d.drawColouredGrid(g, i, boxesOverlap)
				continue
			}
			pen := d.thickBorder()
			pen.width *= 1.5
			d.lines(pen, d.outline(geometry.OnBoard(d.Shape, g.cells()), 0)...)
		}
	})
}

var gridColours = []string{"#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00"}

// drawColouredGrid outlines the i-th grid, and its boxes if asked. Each colour has its
// own distance from the borders of the cells, so that none hides another.
func (d *drawing) drawColouredGrid(g grid, i int, withBoxes bool) {
	turn := i % len(gridColours)
	inset := 3 + 2.5*float64(turn)
	pen := style{stroke: gridColours[turn], width: 2.5}
	d.lines(pen, d.outline(geometry.OnBoard(d.Shape, g.cells()), inset)...)
	if !withBoxes {
		return
	}
	pen.width = 1
	var lines [][]point
	for _, box := range g.boxes() {
		lines = append(lines, d.outline(geometry.OnBoard(d.Shape, box), inset)...)
	}
	d.lines(pen, lines...)
}
