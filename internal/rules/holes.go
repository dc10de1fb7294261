package rules

import (
	"fmt"
	"strings"

	"satgrid/puzzle"
)

// The lines "void" and "grids" make no constraint. They change the shape, on which
// all the other lines are then read.

// Board returns the shape that a grid has once the "void" and "grids" among its
// lines are applied. An error is a *LineError.
func Board(shape puzzle.Shape, lines []string) (puzzle.Shape, error) {
	var voids, corners []puzzle.Cell
	var firstVoid, firstGrids int
	for i, text := range lines {
		if !mayShapeBoard(text) {
			continue
		}
		l, err := parseLine(shape, text)
		if err != nil {
			return puzzle.Shape{}, &LineError{Index: i, Err: err}
		}
		switch l.Word {
		case "void":
			if voids == nil {
				firstVoid = i
			}
			voids = append(voids, l.Cells...)
		case "grids":
			if corners == nil {
				firstGrids = i
			}
			corners = append(corners, l.Cells...)
		}
		if len(voids)+len(corners) > maxMentions {
			return puzzle.Shape{}, &LineError{Index: i, Err: errManyMentions}
		}
	}

	var err error
	if corners != nil {
		shape, err = shape.WithGrids(corners...)
		if err != nil {
			return puzzle.Shape{}, &LineError{Index: firstGrids, Err: fmt.Errorf("grids: %w", err)}
		}
	}
	if voids != nil {
		shape, err = shape.WithVoid(voids...)
		if err != nil {
			return puzzle.Shape{}, &LineError{Index: firstVoid, Err: fmt.Errorf("void: %w", err)}
		}
	}
	return shape, nil
}

// mayShapeBoard is a quick test that is true of every "void" and "grids" line.
func mayShapeBoard(text string) bool {
	text = strings.TrimSpace(text)
	return hasPrefixFold(text, "void") || hasPrefixFold(text, "grids")
}

// withoutVoids returns a shape with the same cells and digits, all on the board.
func withoutVoids(shape puzzle.Shape) puzzle.Shape {
	if shape.Kind == puzzle.KindSamurai {
		shape.Digits = puzzle.Digits{First: shape.Digit(1), Count: int(shape.MaxValue())}
		shape.Kind = puzzle.KindFree
	}
	shape.Void = ""
	return shape
}

func noConstraint(*board, Line) puzzle.Rule { return puzzle.Rule{} }
