package puzzle

import (
	"errors"
	"fmt"
)

// A Kind is a family of puzzles with the same basic rules.
type Kind string

const (
	// KindSudoku has each value once in every row, column and box.
	KindSudoku Kind = "sudoku"
	// KindLatin has each value once in every row and column.
	KindLatin Kind = "latin"
	// KindMagic has each value once in the grid, and the same sum in every
	// row, column and main diagonal.
	KindMagic Kind = "magic"
)

const maxMagicOrder = 12

// A Box is the shape of a Sudoku's boxes.
type Box struct{ Rows, Cols int }

// String returns the shape as rows by columns: "2x3".
func (b Box) String() string { return fmt.Sprintf("%dx%d", b.Rows, b.Cols) }

// A Shape is an empty grid and its basic rules.
type Shape struct {
	Kind Kind
	Size int // cells on a side
	Box  Box // zero unless Kind is KindSudoku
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

// MaxValue returns the largest value that a cell can hold.
func (s Shape) MaxValue() Value {
	if s.Kind == KindMagic {
		return Value(s.Size * s.Size)
	}
	return Value(s.Size)
}

// Index returns the place of c in a Grid of this shape.
func (s Shape) Index(c Cell) int { return c.Row*s.Size + c.Col }

// Cell returns the cell at a place in a Grid of this shape.
func (s Shape) Cell(index int) Cell { return Cell{Row: index / s.Size, Col: index % s.Size} }

// Contains reports whether c is inside the grid.
func (s Shape) Contains(c Cell) bool {
	return 0 <= c.Row && c.Row < s.Size && 0 <= c.Col && c.Col < s.Size
}

var errZero = errors.New("the shape is zero: a puzzle needs a kind and a size, and comes from puzzle.New")

// Validate returns an error if no puzzle can have this shape.
func (s Shape) Validate() error {
	knownKind := s.Kind == KindSudoku || s.Kind == KindLatin || s.Kind == KindMagic
	switch {
	case s == Shape{}:
		return errZero
	case !knownKind:
		return fmt.Errorf("unknown kind %q: want sudoku, magic or latin", s.Kind)
	case s.Size < 1:
		return fmt.Errorf("a grid needs at least one cell on a side, not %d", s.Size)
	case s.Kind == KindMagic && s.Size > maxMagicOrder:
		return fmt.Errorf("a magic square of order %d is past the limit of order %d", s.Size, maxMagicOrder)
	case s.Size > int(MaxValue):
		return fmt.Errorf("a %dx%[1]d grid is past the limit of %dx%[2]d", s.Size, MaxValue)
	case s.Kind != KindSudoku && s.Box != Box{}:
		return fmt.Errorf("a %s square has no boxes", s.Kind)
	case s.Kind == KindSudoku && !s.Box.hasCells(s.Size):
		return fmt.Errorf("%v boxes do not fit a %dx%[2]d grid", s.Box, s.Size)
	}
	return nil
}

// hasCells reports whether a box has exactly n cells. It divides, as a product could overflow.
func (b Box) hasCells(n int) bool {
	return b.Rows > 0 && n%b.Rows == 0 && n/b.Rows == b.Cols
}
