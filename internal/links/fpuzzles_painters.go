package links

import (
	"slices"
	"strings"

	"satgrid/internal/rules"
	"satgrid/puzzle"
)

// These are the painters of the table. They draw the rules that SudokuPad does
// not know, as setters' tools do. Each takes the name that those tools give the rule.

// A picture is a drawing as it is written. It says which rule it shows.
type picture struct {
	item
	Rule    string  `json:"fromConstraint"`
	Fill    string  `json:"baseC,omitzero"`
	Outline string  `json:"outlineC,omitzero"`
	Ink     string  `json:"fontC,omitzero"`
	Width   float64 `json:"width,omitzero"`
	Height  float64 `json:"height,omitzero"`
	Size    float64 `json:"size,omitzero"` // of text
	Angle   int     `json:"angle,omitzero"`
}

// These lengths are in cells.
const (
	strokeWidth  = 0.25
	bulbWidth    = 0.7
	ringWidth    = 0.85
	diamondWidth = 0.55

	marksSize      = 0.25
	lineNumberSize = 0.35
	clueSize       = 0.55
	frameSize      = 1.2
)

// stroke draws a line through the cells.
func stroke(rule, colour string) painter {
	return func(w *writing, l rules.Line) {
		w.drawLine(rule, colour, l.Cells)
	}
}

// numbered draws a line, with its number on its first step if it has one.
func numbered(rule, colour string) painter {
	return func(w *writing, l rules.Line) {
		w.drawLine(rule, colour, l.Cells)
		if l.Number != "" {
			firstStep := l.Cells[:min(len(l.Cells), 2)]
			w.drawText(rule, l.Number, lineNumberSize, firstStep...)
		}
	}
}

// bulbed draws a line from a bulb.
func bulbed(rule, colour string) painter {
	bulb := picture{Rule: rule, Fill: colour, Outline: colour, Width: bulbWidth}
	return func(w *writing, l rules.Line) {
		w.drawLine(rule, colour, l.Cells)
		w.drawShape("circle", bulb, l.Cells[0])
	}
}

// ringEnded draws a line with a ring at each end.
func ringEnded(rule, colour string) painter {
	return ended("circle", picture{Rule: rule, Fill: "#EAEAEA", Outline: colour, Width: ringWidth})
}

// diamondEnded draws a line with a diamond at each end.
func diamondEnded(rule, colour string) painter {
	return ended("rectangle", picture{Rule: rule, Fill: "#E7E6FF", Outline: colour, Width: diamondWidth, Angle: 45})
}

func ended(key string, shape picture) painter {
	return func(w *writing, l rules.Line) {
		w.drawLine(shape.Rule, shape.Outline, l.Cells)
		ends, _ := l.Ends()
		for _, end := range ends {
			w.drawShape(key, shape, end)
		}
	}
}

// framed draws the number of a clue outside the grid, inside a large character.
func framed(rule, frame string) painter {
	return func(w *writing, l rules.Line) {
		outside, _ := viewpoint(w.Shape, l.Cells) // writeSight has checked that there is one.
		w.drawText(rule, frame, frameSize, outside)
		w.drawText(rule, l.Number, clueSize, outside)
	}
}

// outlined draws a coloured cage round the cells.
func outlined(rule, colour string) painter {
	return func(w *writing, l rules.Line) {
		w.addPicture("cage", picture{item: item{Cells: namesOf(l.Cells...)}, Rule: rule, Outline: colour, Ink: colour})
	}
}

// drawMarks lists the candidates of a cell in it.
func (w *writing) drawMarks(c puzzle.Cell, marks puzzle.Set) {
	text := spaced(slices.Collect(marks.All()))
	if w.Shape.MaxValue() <= maxDigit {
		text = strings.ReplaceAll(text, " ", "")
	}
	w.drawText("Given Pencil Marks", text, marksSize, c)
}

func (w *writing) drawLine(rule, colour string, cells []puzzle.Cell) {
	w.addPicture("line", picture{item: lineThrough(cells), Rule: rule, Outline: colour, Width: strokeWidth})
}

// drawShape puts a circle or a rectangle in a cell, as high as it is wide.
func (w *writing) drawShape(key string, shape picture, c puzzle.Cell) {
	shape.Cells = namesOf(c)
	shape.Height = shape.Width
	w.addPicture(key, shape)
}

// drawText centres text among some cells.
func (w *writing) drawText(rule, text string, size float64, among ...puzzle.Cell) {
	placed := item{Cells: namesOf(among...), Value: scalar(text)}
	w.addPicture("text", picture{item: placed, Rule: rule, Ink: "#000000", Size: size})
}
