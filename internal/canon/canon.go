// Package canon tells when one classic Sudoku is another in disguise.
//
// A disguise renames the digits, moves rows within their bands and columns within their
// stacks, moves the bands and the stacks, and may turn the grid over its diagonal. A puzzle's
// canonical form is its smallest disguise, read row by row with a blank before any digit. So
// two puzzles have the same form just if one is a disguise of the other.
//
// [Form] finds it by branch and bound, in search.go. A [Set] remembers many forms in little memory.
package canon

import (
	"errors"
	"fmt"

	"satgrid/puzzle"
)

const (
	maxSize   = 9 // the most cells on a side
	maxStacks = 3 // in a grid whose boxes are no taller than wide
)

// Form returns the canonical form of a classic Sudoku of up to 9x9, whose clues may clash.
// Any other puzzle is an error.
//
// The form has the boxes of [puzzle.Sudoku], which are never taller than wide. Turning a
// grid turns its boxes too. So where they are not square, a grid with tall boxes is
// always turned, and one with wide boxes never is.
func Form(p *puzzle.Puzzle) (puzzle.Grid, error) {
	if err := checkClassic(p); err != nil {
		return nil, err
	}
	box := p.Shape().Box
	usual := puzzle.Sudoku(p.Shape().Size)
	upright := newGrid(p.Clues(), usual.Size)
	turned := upright.turned()
	var sources []*source
	if box.Rows <= box.Cols {
		sources = append(sources, newSource(&upright, &turned, usual))
	}
	if box.Rows >= box.Cols {
		sources = append(sources, newSource(&turned, &upright, usual))
	}
	return smallest(sources), nil
}

// checkClassic says why a puzzle has no form, or returns nil.
func checkClassic(p *puzzle.Puzzle) error {
	shape := p.Shape()
	isWholeSquare := shape.Width == 0 && shape.Void == ""
	boxesHoldEveryDigit := shape.Box.Rows*shape.Box.Cols == shape.Size && int(shape.MaxValue()) == shape.Size
	switch {
	case len(p.ExtraRules()) > 0:
		return notClassic("has rule lines")
	case p.Marks() != nil:
		return notClassic("has pencil marks")
	case shape.Kind != puzzle.KindSudoku:
		return notClassic("is of the kind " + string(shape.Kind))
	case !isWholeSquare || !boxesHoldEveryDigit:
		return notClassic("has a board of its own")
	case shape.Size > maxSize:
		return notClassic(fmt.Sprintf("is %dx%d", shape.Size, shape.Size))
	case shape.Box.Rows == 1 || shape.Box.Cols == 1:
		return notClassic(fmt.Sprintf("is a Latin square, as its boxes are %v", shape.Box))
	}
	return nil
}

func notClassic(why string) error {
	return errors.New("only a classic Sudoku of up to 9x9 has a canonical form, and this puzzle " + why)
}
