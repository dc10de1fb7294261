package canon

import (
	"iter"
	"math/bits"

	"satgrid/puzzle"
)

// A digit is a puzzle.Value in one byte, so that rows are quick to copy and compare.
type digit uint8

const blank digit = 0

// A grid is rows of digits. One that is smaller than maxSize is padded with blanks.
type grid [maxSize][maxSize]digit

func newGrid(clues puzzle.Grid, size int) grid {
	var g grid
	for row := range size {
		for col := range size {
			g[row][col] = digit(clues[row*size+col])
		}
	}
	return g
}

// turned returns g turned over its diagonal, so that its rows are the columns.
func (g *grid) turned() grid {
	var turned grid
	for row := range g {
		for col, d := range g[row] {
			turned[col][row] = d
		}
	}
	return turned
}

// lines is a set of rows, of columns or of stacks, with a bit for each.
type lines uint16

// span returns the n lines that start at first.
func span(first, n int) lines { return (1<<n - 1) << first }

func (l lines) with(i int) lines { return l | 1<<i }
func (l lines) has(i int) bool   { return l&(1<<i) != 0 }
func (l lines) count() int       { return bits.OnesCount16(uint16(l)) }

func (l lines) all() iter.Seq[int] {
	return func(yield func(int) bool) {
		for rest := uint16(l); rest != 0; rest &= rest - 1 {
			if !yield(bits.TrailingZeros16(rest)) {
				return
			}
		}
	}
}

// A source is the grid to be disguised, with what a search asks about it again and again.
type source struct {
	cells  grid
	size   int
	box    puzzle.Box
	stacks int // how many there are

	all       lines            // every row
	bandOf    [maxSize]lines   // for each row, the rows of its band
	stackOf   [maxSize]int     // for each column, its stack
	columnsOf [maxStacks]lines // for each stack, its columns

	clueColumns  [maxSize]lines // for each row, the columns in which it has a clue
	clueStacks   [maxSize]lines // and the stacks
	completeRows lines          // those that have every digit

	// A row's twins are the earlier rows of its band that are just like it. Only the first of
	// them need be tried, which saves much in a grid that is nearly empty, or full of clashes.
	rowTwins    [maxSize]lines
	columnTwins [maxSize]lines
}

// newSource takes a grid by its rows, and the same grid by its columns.
func newSource(rows, columns *grid, shape puzzle.Shape) *source {
	box := shape.Box
	s := &source{
		cells:       *rows,
		size:        shape.Size,
		box:         box,
		stacks:      shape.Size / box.Cols,
		all:         span(0, shape.Size),
		rowTwins:    twins(rows, box.Rows),
		columnTwins: twins(columns, box.Cols),
	}
	for i := range s.size {
		s.bandOf[i] = span(i-i%box.Rows, box.Rows)
		s.stackOf[i] = i / box.Cols
	}
	for stack := range s.stacks {
		s.columnsOf[stack] = span(stack*box.Cols, box.Cols)
	}
	for row := range s.size {
		s.findClues(row)
	}
	return s
}

func (s *source) findClues(row int) {
	var seen [maxSize + 1]bool
	different := 0
	for col, d := range s.cells[row] {
		if d == blank {
			continue
		}
		s.clueColumns[row] = s.clueColumns[row].with(col)
		s.clueStacks[row] = s.clueStacks[row].with(s.stackOf[col])
		if !seen[d] {
			seen[d] = true
			different++
		}
	}
	if different == s.size {
		s.completeRows = s.completeRows.with(row)
	}
}

// twins returns, for each row of g, the equal rows that are before it in a band of that height.
func twins(g *grid, height int) [maxSize]lines {
	var twins [maxSize]lines
	for row := range g {
		for earlier := row - row%height; earlier < row; earlier++ {
			if g[earlier] == g[row] {
				twins[row] = twins[row].with(earlier)
			}
		}
	}
	return twins
}
