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
	var firstVoid, firstGrids int // the indexes of the lines that errors are put down to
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

// BoardOrShape is Board for showing a puzzle. If a line is at fault, which Apply
// reports, it returns the shape as it is.
func BoardOrShape(shape puzzle.Shape, lines []string) puzzle.Shape {
	board, err := Board(shape, lines)
	if err != nil {
		return shape
	}
	return board
}

// HoleLines returns the "grids" and "void" lines for a shape that has had such lines applied.
func HoleLines(shape puzzle.Shape) []string {
	if shape.Void == "" && shape.Grids == "" {
		return nil
	}
	var lines []string
	implied := shape // has only the void cells that need no "void" line
	implied.Void = ""
	corners := shape.Corners()
	if shape.Grids != "" && len(corners) > 0 {
		lines = append(lines, cellsLine("grids", corners))
		implied = BoardOrShape(implied, lines)
	}
	var voids []puzzle.Cell
	for i := range shape.Cells() {
		c := shape.Cell(i)
		if shape.IsVoid(c) && !implied.IsVoid(c) {
			voids = append(voids, c)
		}
	}
	if voids != nil {
		lines = append(lines, cellsLine("void", voids))
	}
	return lines
}

func cellsLine(word string, cells []puzzle.Cell) string {
	words := []string{word}
	for _, c := range cells {
		words = append(words, c.String())
	}
	return strings.Join(words, " ")
}

// mayShapeBoard is a quick test that is true of every "void" and "grids" line.
func mayShapeBoard(text string) bool {
	text = strings.TrimSpace(text)
	return hasPrefixFold(text, "void") || hasPrefixFold(text, "grids")
}

// withoutVoids returns a shape with the same cells and digits, all on the board.
func withoutVoids(shape puzzle.Shape) puzzle.Shape {
	if shape.Kind == puzzle.KindSamurai {
		// A samurai's void cells come from its kind, and not from its mask.
		shape.Digits = DigitsOf(shape)
		shape.Kind = puzzle.KindFree
	}
	shape.Void = ""
	return shape
}

// noConstraint is the meaning of "void" and "grids".
func noConstraint(*board, Line) puzzle.Rule { return puzzle.Rule{} }
