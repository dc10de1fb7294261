package geometry

import (
	"cmp"
	"slices"

	"satgrid/puzzle"
)

// Rows returns the rows of the grid, each from left to right.
func Rows(shape puzzle.Shape) [][]puzzle.Cell {
	return tile(shape, puzzle.Box{Rows: 1, Cols: shape.Size}, 0)
}

// Columns returns the columns of the grid, each from top to bottom.
func Columns(shape puzzle.Shape) [][]puzzle.Cell {
	return tile(shape, puzzle.Box{Rows: shape.Size, Cols: 1}, 0)
}

// Box returns the size of the grid's boxes. For a grid that has none it returns
// the usual box of a Sudoku of that size.
func Box(shape puzzle.Shape) puzzle.Box {
	return cmp.Or(shape.Box, puzzle.Sudoku(shape.Size).Box)
}

// Boxes cuts the grid into blocks of the size that Box returns.
func Boxes(shape puzzle.Shape) [][]puzzle.Cell {
	return tile(shape, Box(shape), 0)
}

// Windows returns the windows of a windoku: blocks of the size that Box returns,
// with a gap of one cell above and to the left of each.
func Windows(shape puzzle.Shape) [][]puzzle.Cell {
	return tile(shape, Box(shape), 1)
}

// tile returns as many blocks as fit the grid with a gap before each. The
// blocks, and the cells of each, are in reading order.
func tile(shape puzzle.Shape, size puzzle.Box, gap int) [][]puzzle.Cell {
	var blocks [][]puzzle.Cell
	for top := gap; top+size.Rows <= shape.Size; top += size.Rows + gap {
		for left := gap; left+size.Cols <= shape.Size; left += size.Cols + gap {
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
	numbers := slices.Repeat([]int{NoRegion}, shape.Size*shape.Size)
	for n, region := range regions {
		for _, c := range region {
			numbers[shape.Index(c)] = n
		}
	}
	return numbers
}
