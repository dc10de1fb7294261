package links

import (
	"errors"
	"slices"

	"satgrid/internal/geometry"
	"satgrid/puzzle"
)

// The editors place a clue such as a sandwich sum in a cell just outside the
// grid, while a rule line lists the cells that the clue sees.

// ray returns the cells that a clue outside the grid sees in one direction. It
// returns nil if the clue is inside, or its first step does not enter the grid.
func ray(shape puzzle.Shape, outside puzzle.Cell, step geometry.Move) []puzzle.Cell {
	if shape.Contains(outside) {
		return nil
	}
	var cells []puzzle.Cell
	for c := step.From(outside); shape.Contains(c); c = step.From(c) {
		cells = append(cells, c)
	}
	return cells
}

// rayEitherWay is ray for a direction or its opposite, whichever enters the grid.
func rayEitherWay(shape puzzle.Shape, outside puzzle.Cell, step geometry.Move) []puzzle.Cell {
	if cells := ray(shape, outside, step); cells != nil {
		return cells
	}
	return ray(shape, outside, step.Back())
}

// sight returns the row or the column that a clue is beside, nearest cell first, or nil.
func sight(shape puzzle.Shape, outside puzzle.Cell) []puzzle.Cell {
	if row := rayEitherWay(shape, outside, geometry.Right); row != nil {
		return row
	}
	return rayEitherWay(shape, outside, geometry.Down)
}

// errUnknownCrusts refuses a sandwich sum where it is not known which cells the
// editors take for its crusts.
var errUnknownCrusts = errors.New("it is supported only in a row or column that holds each digit once")

// holdsEachDigit reports whether a row or a column of so many cells holds each digit once.
func holdsEachDigit(shape puzzle.Shape, cells int) bool {
	return shape.Kind != puzzle.KindFree && cells == int(shape.MaxValue())
}

// viewpoint returns the place outside the grid whose sight the cells are.
func viewpoint(shape puzzle.Shape, cells []puzzle.Cell) (puzzle.Cell, bool) {
	for _, step := range []geometry.Move{geometry.Left, geometry.Up, geometry.Right, geometry.Down} {
		outside := step.From(cells[0])
		if slices.Equal(sight(shape, outside), cells) {
			return outside, true
		}
	}
	return puzzle.Cell{}, false
}
