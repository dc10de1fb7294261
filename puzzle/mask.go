package puzzle

import (
	"bytes"
	"slices"
)

// A Mask picks out some cells of a board. It has a byte for each cell in reading
// order: '#' for those that it picks, and '.' for the others. The empty Mask picks
// none. It is a string so that shapes can be compared.
type Mask string

const (
	picked   = '#'
	unpicked = '.'
)

func (m Mask) has(index int) bool { return index < len(m) && m[index] == picked }

// with returns m with more cells picked. It ignores those outside the grid.
func (m Mask) with(s Shape, cells []Cell) Mask {
	if len(cells) == 0 {
		return m
	}
	mask := bytes.Repeat([]byte{unpicked}, s.Cells())
	copy(mask, m)
	for _, c := range cells {
		if s.encloses(c) {
			mask[s.Index(c)] = picked
		}
	}
	return Mask(mask)
}

// IsVoid reports whether c is a hole in the board. A void cell is Blank in every
// Grid, solutions included, and no rule may name it.
func (s Shape) IsVoid(c Cell) bool {
	if !s.hasVoids() || !s.encloses(c) {
		return false
	}
	if s.Kind == KindSamurai && !covers(samuraiCorners, samuraiValues, c) {
		return true
	}
	return s.Void.has(s.Index(c))
}

func (s Shape) hasVoids() bool { return s.Void != "" || s.Kind == KindSamurai }

// WithVoid returns s with some cells taken off the board, or an error if one is
// outside the grid. The rows, columns and boxes that had them are that much shorter.
func (s Shape) WithVoid(cells ...Cell) (Shape, error) {
	if err := s.validateEnclosed(cells); err != nil {
		return Shape{}, err
	}
	s.Void = s.Void.with(s, cells)
	return s, s.Validate()
}

// WithGrids returns a free board on which an ordinary Sudoku of its digits has its
// top left corner at each of the cells. The cells in none of those become void, so
// give all the corners in one call.
func (s Shape) WithGrids(corners ...Cell) (Shape, error) {
	if err := s.validateEnclosed(corners); err != nil {
		return Shape{}, err
	}
	s.Grids = s.Grids.with(s, corners)
	if err := s.Validate(); err != nil {
		return Shape{}, err
	}
	corners = s.Corners()
	var uncovered []Cell
	for i := range s.Cells() {
		if c := s.Cell(i); !covers(corners, s.MaxValue(), c) {
			uncovered = append(uncovered, c)
		}
	}
	return s.WithVoid(uncovered...)
}

// Corners returns, in reading order, the top left corners of the Sudoku grids of a
// samurai or a free board. Each has as many cells on a side as there are digits.
func (s Shape) Corners() []Cell {
	if s.Kind == KindSamurai {
		return slices.Clone(samuraiCorners)
	}
	var corners []Cell
	for i := range len(s.Grids) {
		if s.Grids.has(i) {
			corners = append(corners, s.Cell(i))
		}
	}
	return corners
}

// covers reports whether c is in one of the squares with the given corners and side.
func covers(corners []Cell, side Value, c Cell) bool {
	for _, corner := range corners {
		inRows := corner.Row <= c.Row && c.Row < corner.Row+int(side)
		inColumns := corner.Col <= c.Col && c.Col < corner.Col+int(side)
		if inRows && inColumns {
			return true
		}
	}
	return false
}

const (
	samuraiSize         = 21
	samuraiValues Value = 9
)

var samuraiCorners = []Cell{
	{Row: 0, Col: 0}, {Row: 0, Col: 12},
	{Row: 6, Col: 6},
	{Row: 12, Col: 0}, {Row: 12, Col: 12},
}
