package generate

import (
	"fmt"
	"slices"

	"satgrid/puzzle"
)

// A Symmetry says how the places of the clues mirror one another.
type Symmetry string

const (
	NoSymmetry Symmetry = "none"
	Rotate     Symmetry = "rotate"   // by a half turn
	Quarter    Symmetry = "quarter"  // by a quarter turn
	Mirror     Symmetry = "mirror"   // left to right
	Diagonal   Symmetry = "diagonal" // about the main diagonal
)

func (s Symmetry) validate(shape puzzle.Shape) error {
	if !slices.Contains([]Symmetry{"", NoSymmetry, Rotate, Quarter, Mirror, Diagonal}, s) {
		return fmt.Errorf("unknown symmetry %q: want none, rotate, quarter, mirror or diagonal", s)
	}
	if shape.Cols() != shape.Size && (s == Quarter || s == Diagonal) {
		return fmt.Errorf("an oblong board has no %s symmetry", s)
	}
	return nil
}

// image returns where c goes.
func (s Symmetry) image(c puzzle.Cell, shape puzzle.Shape) puzzle.Cell {
	lastRow, lastCol := shape.Size-1, shape.Cols()-1
	switch s {
	case Rotate:
		return puzzle.Cell{Row: lastRow - c.Row, Col: lastCol - c.Col}
	case Quarter:
		return puzzle.Cell{Row: c.Col, Col: lastRow - c.Row}
	case Mirror:
		return puzzle.Cell{Row: c.Row, Col: lastCol - c.Col}
	case Diagonal:
		return puzzle.Cell{Row: c.Col, Col: c.Row}
	}
	return c
}

// turns returns how often the symmetry must be applied to bring every cell back.
func (s Symmetry) turns() int {
	switch s {
	case Quarter:
		return 4
	case Rotate, Mirror, Diagonal:
		return 2
	}
	return 1
}

// An orbit is cells whose clues stay or go together.
type orbit []int

func (s Symmetry) orbits(shape puzzle.Shape) (all []orbit) {
	seen := make([]bool, shape.Cells())
	for start := range seen {
		var cells orbit
		cell := start
		for !seen[cell] {
			seen[cell] = true
			if !shape.IsVoid(shape.Cell(cell)) {
				cells = append(cells, cell)
			}
			cell = shape.Index(s.image(shape.Cell(cell), shape))
		}
		if cells != nil {
			all = append(all, cells)
		}
	}
	return all
}
