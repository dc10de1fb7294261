package geometry

import (
	"slices"

	"satgrid/puzzle"
)

// The rows, columns, boxes and windows of this file include any void cells, so that
// each cell keeps its place in them.

// Rows returns the rows of the grid, each from left to right.
func Rows(shape puzzle.Shape) [][]puzzle.Cell {
	return tile(shape, puzzle.Box{Rows: 1, Cols: shape.Cols()}, 0)
}

// Columns returns the columns of the grid, each from top to bottom.
func Columns(shape puzzle.Shape) [][]puzzle.Cell {
	return tile(shape, puzzle.Box{Rows: shape.Size, Cols: 1}, 0)
}

// Box returns the size of the boxes that tile the grid. For a Latin or a magic
// square, that is the usual box of a Sudoku of its size. Other boards without
// a box of their own have none, and it is zero.
func Box(shape puzzle.Shape) puzzle.Box {
	isSquare := shape.Cols() == shape.Size
	if isSquare && (shape.Kind == puzzle.KindLatin || shape.Kind == puzzle.KindMagic) {
		return puzzle.Sudoku(shape.Size).Box
	}
	return shape.Box
}

// Boxes cuts the grid into blocks of the size that Box returns. For a board of
// several grids, it returns the boxes of those, each once.
func Boxes(shape puzzle.Shape) [][]puzzle.Cell {
	corners := shape.Corners()
	if len(corners) == 0 {
		return tile(shape, Box(shape), 0)
	}
	grid := puzzle.Sudoku(int(shape.MaxValue()))
	var boxes [][]puzzle.Cell
	seen := map[puzzle.Cell]bool{}
	for _, corner := range corners {
		toCorner := Move{Down: corner.Row, Right: corner.Col}
		for _, box := range tile(grid, grid.Box, 0) {
			topLeft := toCorner.From(box[0])
			if !seen[topLeft] {
				seen[topLeft] = true
				boxes = append(boxes, Block(topLeft, grid.Box))
			}
		}
	}
	return boxes
}

// Overlap reports whether some cell is in two regions.
func Overlap(regions [][]puzzle.Cell) bool {
	cells := slices.Concat(regions...)
	return len(WithoutRepeats(cells)) < len(cells)
}

// Windows returns the windows of a windoku: blocks of the size that Box returns,
// with a gap of one cell above and to the left of each.
func Windows(shape puzzle.Shape) [][]puzzle.Cell {
	return tile(shape, Box(shape), 1)
}

// tile returns as many blocks as fit the grid with a gap before each. The
// blocks, and the cells of each, are in reading order.
func tile(shape puzzle.Shape, size puzzle.Box, gap int) [][]puzzle.Cell {
	if size == (puzzle.Box{}) {
		return nil
	}
	var blocks [][]puzzle.Cell
	for top := gap; top+size.Rows <= shape.Size; top += size.Rows + gap {
		for left := gap; left+size.Cols <= shape.Cols(); left += size.Cols + gap {
			blocks = append(blocks, Block(puzzle.Cell{Row: top, Col: left}, size))
		}
	}
	return blocks
}

// Block returns the cells of a rectangle in reading order. They may be outside the grid.
func Block(topLeft puzzle.Cell, size puzzle.Box) []puzzle.Cell {
	cells := make([]puzzle.Cell, 0, size.Rows*size.Cols)
	for down := range size.Rows {
		for right := range size.Cols {
			cells = append(cells, Move{Down: down, Right: right}.From(topLeft))
		}
	}
	return cells
}

// NoRegion is the region number of a cell that lies in no region.
const NoRegion = -1

// RegionNumbers returns, for each cell in reading order, the index of its region,
// or NoRegion.
func RegionNumbers(shape puzzle.Shape, regions [][]puzzle.Cell) []int {
	numbers := slices.Repeat([]int{NoRegion}, shape.Cells())
	for n, region := range regions {
		for _, c := range region {
			numbers[shape.Index(c)] = n
		}
	}
	return numbers
}
