package links

import (
	"slices"

	"satgrid/internal/rules"
	"satgrid/puzzle"
)

// These draw the rules that SudokuPad does not know, as setters' tools do.

// A picture is a drawing that says which rule it shows. Lengths are in cells.
type picture struct {
	item
	Rule    string  `json:"fromConstraint"`
	Fill    string  `json:"baseC,omitzero"`
	Outline string  `json:"outlineC,omitzero"`
	Ink     string  `json:"fontC,omitzero"`
	Width   float64 `json:"width,omitzero"`
	Height  float64 `json:"height,omitzero"`
	Size    float64 `json:"size,omitzero"`
	Angle   int     `json:"angle,omitzero"`
}

func stroke(rule, colour string) painter {
	return func(w *writing, l rules.Line) {
		w.add("line", picture{item: item{Lines: [][]cellName{namesOf(l.Cells...)}}, Rule: rule, Outline: colour, Width: 0.25})
	}
}

// numbered puts the line's number, if it has one, on its first step.
func numbered(rule, colour string) painter {
	return func(w *writing, l rules.Line) {
		stroke(rule, colour)(w, l)
		if l.Number != "" {
			w.drawText(rule, l.Number, 0.35, l.Cells[:min(len(l.Cells), 2)]...)
		}
	}
}

func bulbed(rule, colour string) painter {
	return func(w *writing, l rules.Line) {
		stroke(rule, colour)(w, l)
		w.drawShapes("circle", picture{Rule: rule, Fill: colour, Outline: colour, Width: 0.7}, l.Cells[0])
	}
}

func ringEnded(rule, colour string) painter {
	return ended("circle", picture{Rule: rule, Fill: "#EAEAEA", Outline: colour, Width: 0.85})
}

func diamondEnded(rule, colour string) painter {
	return ended("rectangle", picture{Rule: rule, Fill: "#E7E6FF", Outline: colour, Width: 0.55, Angle: 45})
}

func ended(kind string, end picture) painter {
	return func(w *writing, l rules.Line) {
		stroke(end.Rule, end.Outline)(w, l)
		ends, _ := l.Ends()
		w.drawShapes(kind, end, ends...)
	}
}

// framed puts the number of a clue outside the grid, inside a character.
func framed(rule, frame string) painter {
	return func(w *writing, l rules.Line) {
		outside, _ := viewpoint(w.Shape, l.Cells)
		w.drawText(rule, frame, 1.2, outside)
		w.drawText(rule, l.Number, 0.55, outside)
	}
}

func outlined(rule, colour string) painter {
	return func(w *writing, l rules.Line) {
		w.add("cage", picture{item: item{Cells: namesOf(l.Cells...)}, Rule: rule, Outline: colour, Ink: colour})
	}
}

func (w *writing) drawMarks(c puzzle.Cell, marks puzzle.Set) {
	text := digitsOf(marks)
	if w.Shape.MaxValue() > 9 {
		text = spaced(slices.Collect(marks.All()))
	}
	w.drawText("Given Pencil Marks", text, 0.25, c)
}

func (w *writing) drawShapes(kind string, shape picture, cells ...puzzle.Cell) {
	for _, c := range cells {
		shape.Cells, shape.Height = namesOf(c), shape.Width
		w.add(kind, shape)
	}
}

func (w *writing) drawText(rule, text string, size float64, amid ...puzzle.Cell) {
	w.add("text", picture{item: item{Cells: namesOf(amid...), Value: scalar(text)}, Rule: rule, Ink: "#000000", Size: size})
}
