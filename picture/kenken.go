package picture

import (
	"slices"

	"satgrid/internal/geometry"
	"satgrid/internal/rules"
	"satgrid/puzzle"
)

// This file draws sums, products and numbered dots as the cages of a KenKen.

// kenKen is the word for the kind that those cages make up.
const kenKen = "kenken"

// operations has the sign of each variant that can be a cage.
var operations = map[string]string{"sum": "+", "white": "−", "product": "×", "black": "÷"}

// A cageStyle is how the cages of a KenKen are told from the board's boxes.
type cageStyle int

const (
	noCages     cageStyle = iota // The puzzle is no KenKen.
	heavyCages                   // The board has no boxes, so the heavy borders are the cages'.
	shadedBoxes                  // So they are, and every other box is grey.
	innerCages                   // Boxes or regions keep the heavy borders, and cages run inside.
)

// findKenKen gives the cages their figure, if the puzzle is a KenKen, and returns their style.
func (d *drawing) findKenKen() cageStyle {
	cages := d.kenKenCages()
	if cages == nil {
		return noCages
	}
	for _, r := range cages {
		r.Look = rules.Look{Figure: rules.Target, Colour: ink}
	}
	isOtherFigure := func(r rule) bool { return r.Look.Figure != rules.Target && r.Look.Figure != rules.Named }
	switch {
	case len(d.grids) > 0 || d.hasFigure(rules.Regions):
		return innerCages
	case d.Shape.Kind != puzzle.KindSudoku:
		return heavyCages
	case slices.ContainsFunc(d.rules, isOtherFigure): // It would be lost in the grey.
		return innerCages
	}
	return shadedBoxes
}

// kenKenCages returns the rules that are the cages of a KenKen, or nil if the puzzle
// is none. Its cages do not overlap. They cover the board, unless that is a Latin square
// and they are more than dots.
func (d *drawing) kenKenCages() []*rule {
	if d.hasDotlessRule() {
		return nil
	}
	var cages []*rule
	caged := map[puzzle.Cell]bool{}
	for i, r := range d.rules {
		if !r.canBeKenKenCage() {
			continue
		}
		for _, c := range r.Cells {
			if caged[c] {
				return nil
			}
			caged[c] = true
		}
		cages = append(cages, &d.rules[i])
	}
	coverBoard := len(caged) == d.cellsOnBoard()
	moreThanDots := slices.ContainsFunc(cages, func(r *rule) bool { return r.Look.Figure != rules.Dot })
	if coverBoard || d.Shape.Kind == puzzle.KindLatin && moreThanDots {
		return cages
	}
	return nil
}

// canBeKenKenCage is false of a dot without a number, which is that of a Kropki puzzle.
func (r rule) canBeKenKenCage() bool {
	return operations[r.Word] != "" && r.Number != "" && geometry.IsOnePiece(r.Cells)
}

// hasDotlessRule reports whether some rule is about the neighbours that have no dot.
// Players must then see the dots as dots.
func (d *drawing) hasDotlessRule() bool {
	return slices.ContainsFunc(d.rules, func(r rule) bool {
		return r.Word == "nonconsecutive" || r.Word == "negative black"
	})
}

func (d *drawing) cellsOnBoard() int { return d.Shape.Cells() - len(d.voids()) }

// drawShadedBoxes shades every other box, as on a chessboard.
func (d *drawing) drawShadedBoxes() {
	size := geometry.Box(d.Shape)
	d.group("shaded-boxes", func() {
		for _, box := range geometry.Boxes(d.Shape) {
			if (box[0].Row/size.Rows+box[0].Col/size.Cols)%2 == 0 {
				d.shade(geometry.OnBoard(d.Shape, box), style{fill: ink, opacity: 0.12})
			}
		}
	})
}

// shiftsOverTarget is how many of the borderShifts would put a mark on a cage's target.
// The one after them is clear of it, to the right.
const shiftsOverTarget = 2

// borderOverTarget returns the top of a cage's first cell.
func borderOverTarget(r rule) place {
	first := slices.MinFunc(r.Cells, inReadingOrder)
	return place{layer: borderLayer, from: moved(first, up), to: first}
}

// drawTarget draws a cage, with its target in its first cell.
func (d *drawing) drawTarget(r rule) {
	first := slices.MinFunc(r.Cells, inReadingOrder)
	if d.cageStyle == innerCages {
		d.lines(style{stroke: r.ink(), width: 1.5}, d.outline(r.Cells, r.inset())...)
		d.cornerLabel(first, r.target(), r.ink())
		return
	}
	d.lines(d.thickBorder(), d.outline(r.Cells, 0)...)
	if r.fault { // The borders stay black, since neighbours share them.
		d.lines(style{stroke: faultInk, width: 1.5}, d.outline(r.Cells, 2.5)...)
	}

	const margin = 4
	f := d.measured(font{size: 14, colour: r.ink(), fromLeft: true})
	room := float64(cellSide - 2*margin)
	if r.crowded {
		room = 27
	}
	f = f.fitting(r.target(), room)
	d.text(d.topLeft(first).plus(pt(d.cornerUsed[first]+margin, 9.5)), r.target(), f)
	d.cornerUsed[first] += f.width(r.target()) + margin
}

// target returns the label of a cage, such as "12×". A lone cell has nothing to add.
func (r rule) target() string {
	if r.Word == "sum" && len(r.Cells) == 1 {
		return shorten(r.Number)
	}
	return shorten(r.Number) + operations[r.Word]
}

// kenKenSays names all four operations, so that the puzzles of a booklet can share the words.
func (d *drawing) kenKenSays() string {
	outline := "heavy"
	if d.cageStyle == innerCages {
		outline = "solid inner"
	}
	text := "The numbers in each cage with a " + outline + " outline make the target in its corner, " +
		"by adding (+), subtracting (−), multiplying (×) or dividing (÷), in any order. " +
		"A cage of one cell holds its target. A number may repeat in a cage, where the other rules allow it."
	if d.cageStyle != innerCages && d.hasUncagedCells() {
		text += " An area without a target is not a cage."
	}
	if d.cageStyle == shadedBoxes {
		text += " The boxes are grey and white in turn."
	}
	return text
}

func (d *drawing) hasUncagedCells() bool {
	caged := 0
	for _, r := range d.rules {
		if r.Look.Figure == rules.Target {
			caged += len(r.Cells)
		}
	}
	return caged < d.cellsOnBoard()
}
