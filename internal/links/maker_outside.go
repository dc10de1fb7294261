package links

import (
	"fmt"

	"satgrid/internal/geometry"
	"satgrid/puzzle"
)

// These read the clues of Sudoku Maker that stand outside the grid.

type outerClue struct {
	// OuterCell counts, in reading order, the cells of the grid with a ring of
	// one cell round it.
	OuterCell int
	Diagonal  int
	Value     *number // nil for a clue that is left blank
}

// These are the values of a clue's Diagonal.
const (
	noDiagonal      = 0
	risingDiagonal  = 1
	fallingDiagonal = -1
)

// A view returns the cells that a clue sees, nearest first. It returns nil if
// this kind of clue cannot look that way.
type view func(shape puzzle.Shape, outside puzzle.Cell, diagonal int) []puzzle.Cell

func alongRowOrColumn(shape puzzle.Shape, outside puzzle.Cell, diagonal int) []puzzle.Cell {
	if diagonal != noDiagonal {
		return nil
	}
	return sight(shape, outside)
}

func alongDiagonal(shape puzzle.Shape, outside puzzle.Cell, diagonal int) []puzzle.Cell {
	switch diagonal {
	case risingDiagonal:
		return rayEitherWay(shape, outside, geometry.UpRight)
	case fallingDiagonal:
		return rayEitherWay(shape, outside, geometry.DownRight)
	}
	return nil
}

func alongEither(shape puzzle.Shape, outside puzzle.Cell, diagonal int) []puzzle.Cell {
	if diagonal == noDiagonal {
		return sight(shape, outside)
	}
	return alongDiagonal(shape, outside, diagonal)
}

// fromOutside returns the reader of clues whose rule lines are a word, the
// clue's value, and the cells that it sees.
func fromOutside(word string, sees view) constraintReader {
	isSandwich := word == "sandwich"
	return withFields(func(m *maker, c struct{ Clues []outerClue }) {
		across := m.Shape.Cols() + 2
		for _, clue := range c.Clues {
			// Format 1.0 has no digit 0, so there only a sandwich can have 0 for a clue.
			zeroIsEmpty := m.zeroIsEmpty && !isSandwich
			if clue.Value == nil || (*clue.Value == 0 && zeroIsEmpty) {
				continue
			}
			outside := puzzle.Cell{Row: clue.OuterCell/across - 1, Col: clue.OuterCell%across - 1}
			cells := sees(m.Shape, outside, clue.Diagonal)
			if cells == nil {
				m.refuse(fmt.Errorf("the clue at %v has no direction into the grid that it can take", outside))
				return
			}
			if isSandwich && !holdsEachDigit(m.Shape, len(cells)) {
				m.refuse(errUnknownCrusts)
				return
			}
			m.add(fmt.Sprintf("%s %d", word, *clue.Value), cells)
		}
	})
}
