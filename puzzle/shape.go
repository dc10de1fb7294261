package puzzle

import (
	"fmt"
	"strconv"
	"strings"
)

// A Kind is a family of puzzles with the same basic rules.
type Kind string

const (
	// KindSudoku repeats no value in any row, column or box.
	KindSudoku Kind = "sudoku"
	// KindLatin repeats no value in any row or column.
	KindLatin Kind = "latin"
	// KindMagic has each value once in the grid, and the same sum in every
	// row, column and main diagonal.
	KindMagic Kind = "magic"
	// KindFree has no basic rules, unless [Shape.WithGrids] lays Sudoku grids on it.
	KindFree Kind = "free"
	// KindSamurai is five 9x9 Sudoku grids, of which the middle one shares a box with each of the rest.
	KindSamurai Kind = "samurai"
)

// A Box is the shape of a Sudoku's boxes.
type Box struct{ Rows, Cols int }

// String returns the shape as rows by columns: "2x3".
func (b Box) String() string { return fmt.Sprintf("%dx%d", b.Rows, b.Cols) }

// Digits are the numbers that a board's values stand for: Count of them, from
// First up. With the digits 0 to 8, the Value 1 is the digit 0.
type Digits struct{ First, Count int }

// A Shape is an empty board and its basic rules. Most boards are squares whose
// digits go from 1 to their side, and need only the first three fields.
type Shape struct {
	Kind Kind
	Size int // the number of rows, and of columns too unless Width is set
	Box  Box // zero unless Kind is KindSudoku

	// Width is the number of columns of an oblong board, and 0 for a square.
	Width int `json:",omitzero"`
	// Digits is zero for the usual ones: from 1 to the longer side, or to the
	// number of cells of a magic square. If it or Width is set, a box may have
	// fewer cells than there are digits.
	Digits Digits `json:",omitzero"`
	// Void marks the cells that are not on the board, and Grids the top left
	// corners of a free board's Sudoku grids. See WithVoid and WithGrids.
	Void  Mask `json:",omitzero"`
	Grids Mask `json:",omitzero"`
}

// Sudoku returns the shape of a size by size Sudoku with the usual boxes: the
// squarest that fit, wider than tall. Set Box for others.
func Sudoku(size int) Shape {
	rows := 1
	for r := 2; r*r <= min(size, int(MaxValue)); r++ {
		if size%r == 0 {
			rows = r
		}
	}
	return Shape{Kind: KindSudoku, Size: size, Box: Box{Rows: rows, Cols: size / rows}}
}

// Latin returns the shape of a size by size Latin square.
func Latin(size int) Shape { return Shape{Kind: KindLatin, Size: size} }

// Magic returns the shape of a magic square of the given order.
func Magic(order int) Shape { return Shape{Kind: KindMagic, Size: order} }

// Samurai returns the shape of a samurai Sudoku, which is 21 by 21.
func Samurai() Shape { return Shape{Kind: KindSamurai, Size: samuraiSize} }

// Cols returns the number of columns. Size is the number of rows.
func (s Shape) Cols() int {
	if s.Width != 0 {
		return s.Width
	}
	return s.Size
}

// Cells returns the length of a Grid of this shape, which counts void cells too.
func (s Shape) Cells() int { return s.Size * s.Cols() }

// MaxValue returns the largest value that a cell can hold, which is the number of digits.
func (s Shape) MaxValue() Value {
	switch {
	case s.Digits.Count != 0:
		return Value(s.Digits.Count)
	case s.Kind == KindMagic:
		return Value(s.Size * s.Size)
	case s.Kind == KindSamurai:
		return samuraiValues
	}
	return Value(max(s.Size, s.Width))
}

// Digit returns the number that a value stands for.
func (s Shape) Digit(v Value) int { return int(v) + s.Digits.offset() }

// Value returns the value that stands for a digit, and false if the board has no such digit.
func (s Shape) Value(digit int) (Value, bool) {
	if digit < s.Digit(1) || digit > s.Digit(s.MaxValue()) {
		return Blank, false
	}
	return Value(digit - s.Digits.offset()), true
}

// offset returns how much larger each digit is than its value.
func (d Digits) offset() int {
	if d == (Digits{}) {
		return 0
	}
	return d.First - 1
}

// Index returns the place of c in a Grid of this shape.
func (s Shape) Index(c Cell) int { return c.Row*s.Cols() + c.Col }

// Cell returns the cell at a place in a Grid of this shape.
func (s Shape) Cell(index int) Cell { return Cell{Row: index / s.Cols(), Col: index % s.Cols()} }

// Contains reports whether c is on the board: inside the grid, and not void.
func (s Shape) Contains(c Cell) bool { return s.encloses(c) && !s.IsVoid(c) }

// encloses reports whether c is inside the grid, void or not.
func (s Shape) encloses(c Cell) bool {
	return 0 <= c.Row && c.Row < s.Size && 0 <= c.Col && c.Col < s.Cols()
}

// Format is Grid.String for any board. It returns a line for each row of g, with
// one space between digits, and "." for a blank or void cell.
func (s Shape) Format(g Grid) string {
	var text strings.Builder
	for i, v := range g {
		startsRow := s.Cols() > 0 && s.Cell(i).Col == 0
		switch {
		case i == 0:
			// Nothing stands before the first cell.
		case startsRow:
			text.WriteByte('\n')
		default:
			text.WriteByte(' ')
		}
		if v == Blank {
			text.WriteByte('.')
		} else {
			text.WriteString(strconv.Itoa(s.Digit(v)))
		}
	}
	return text.String()
}

// dimensions reads like "9x9".
func (s Shape) dimensions() string { return fmt.Sprintf("%dx%d", s.Size, s.Cols()) }
