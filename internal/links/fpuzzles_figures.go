package links

import (
	"slices"

	"satgrid/internal/geometry"
	"satgrid/internal/rules"
	"satgrid/puzzle"
)

// This file says what SudokuPad's drawing of each rule covers.

// figureOf returns the figure of a line. A rule of the whole grid has none, as its
// sentence says all.
func figureOf(shape puzzle.Shape, l rules.Line) figure {
	var f figure
	ownColour := layer(l.Word)
	switch l.Word {
	case "diagonal down", "diagonal up", "antiknight", "antiking", "disjoint", "disjoint regions",
		"nonconsecutive", "negative black", "negative xv":
	case "jigsaw":
		f.addRegions(shape, l.Regions)
	case "distinct":
		if len(l.Cells) == shape.Size {
			f.addArea(l.Cells, l.String())
		} else {
			f.addCage(l.Cells)
		}
	case "cage":
		f.addCage(l.Cells)
	case "clone": // Nothing shows which grey cell is the copy of which.
		f.irregular = true
		f.addShade(slices.Concat(l.Head, l.Cells), l.String())
	case "index column", "index row", "index box":
		f.cover(outlineLayer, l.Word, l.Cells...)
	case "odd", "even":
		f.cover(shapeLayer, l.Word, l.Cells...)
		f.cover(greyLayer, l.Word, l.Cells...)
	case "minimum", "maximum":
		f.cover(shapeLayer, l.Word, l.Cells...)
		f.addShade(l.Cells, "arrowheads")
	case "white", "black", "x", "v":
		f.addSign(l.Cells[0], l.Cells[1])
	case "quad":
		f.addQuad(l.Cells)
	case "sandwich", "xsum", "skyscraper", "sum":
		f.addClueOutside(l.Cells)
	case "renban", "zipper", "regionsum", "entropic", "modular", "nabner":
		f.addLine(ownColour, l, nil)
	case "whisper":
		f.addLine(ownColour, l, nil)
		if l.Number != "" && len(l.Cells) > 1 {
			f.addSign(l.Cells[0], l.Cells[1])
		}
	case "palindrome":
		f.addLine(greyLayer, l, nil)
	case "thermo":
		f.addLine(greyLayer, l, l.Cells[:1])
	case "slow":
		f.addLine(ownColour, l, l.Cells[:1])
	case "between":
		ends, _ := l.Ends()
		f.addLine(greyLayer, l, ends)
	case "lockout", "doublearrow":
		ends, _ := l.Ends()
		f.addLine(ownColour, l, ends)
	case "arrow":
		f.addArrow(l)
	default:
		f.irregular = true
	}
	return f
}

// cover claims the centres of some cells.
func (f *figure) cover(in layer, joint string, cells ...puzzle.Cell) {
	for _, c := range cells {
		f.claims = append(f.claims, claim{spot: in.at(c), joint: joint})
	}
}

// addRegions adds heavy borders. They cannot join a region's pieces, or tell a region
// from cells that are in none.
func (f *figure) addRegions(shape puzzle.Shape, regions [][]puzzle.Cell) {
	inRegions := 0
	for _, cells := range regions {
		inRegions += len(cells)
		if !geometry.IsOnePiece(cells) {
			f.irregular = true
		}
	}
	if inRegions < shape.Cells() {
		f.irregular = true
	}
}

func (f *figure) addCage(cells []puzzle.Cell) {
	f.irregular = !geometry.IsOnePiece(cells)
	f.cover(outlineLayer, "", cells...)
}

func (f *figure) addArea(cells []puzzle.Cell, name string) {
	f.irregular = !geometry.IsOnePiece(cells)
	f.addShade(cells, name)
}

// addShade claims the sides of the cells, so that shades which touch are contested.
func (f *figure) addShade(cells []puzzle.Cell, joint string) {
	for _, c := range cells {
		for _, side := range []geometry.Move{geometry.Up, geometry.Down, geometry.Left, geometry.Right} {
			f.claims = append(f.claims, claim{spot: shadeLayer.between(c, side.From(c)), joint: joint})
		}
	}
}

// addSign claims the spot halfway between two cells.
func (f *figure) addSign(a, b puzzle.Cell) {
	f.claims = append(f.claims, claim{spot: signLayer.between(a, b)})
}

// addQuad claims the corner where four cells meet, if that is what they do.
func (f *figure) addQuad(cells []puzzle.Cell) {
	topLeft := cells[0]
	f.irregular = !slices.Equal(cells, blockFrom(topLeft))
	f.addSign(topLeft, geometry.DownRight.From(topLeft))
}

// addClueOutside claims the place from which a clue looks along the cells.
func (f *figure) addClueOutside(cells []puzzle.Cell) {
	if len(cells) < 2 {
		f.irregular = true
		return
	}
	outward := geometry.Between(cells[1], cells[0])
	f.cover(signLayer, "", outward.From(cells[0]))
}

// addLine adds a line that has shapes on some of its ends. Lines of one variant may
// share such a shape.
func (f *figure) addLine(colour layer, l rules.Line, shaped []puzzle.Cell) {
	f.cover(shapeLayer, l.Word, shaped...)
	f.irregular = len(geometry.WithoutRepeats(l.Cells)) < max(len(l.Cells), 2)
	for _, c := range f.addStroke(l.Cells) {
		joint := ""
		if slices.Contains(shaped, c) {
			joint = l.Word
		}
		f.cover(colour, joint, c)
	}
}

// addArrow adds a circle or an oval, and the shaft that leaves it.
func (f *figure) addArrow(l rules.Line) {
	circle := "arrow " + spaced(l.Head)
	f.irregular = !readsAsNumber(l.Head)
	f.cover(shapeLayer, circle, l.Head...)
	f.cover(greyLayer, circle, l.Head...)
	shaft := f.addStroke(append([]puzzle.Cell{shaftStart(l)}, l.Cells...))
	f.cover(greyLayer, "", shaft[1:]...)
}

// addStroke claims the steps from cell to cell, and returns the cells that they pass
// through. A jump is irregular, and passes through any cells straight between its ends.
func (f *figure) addStroke(cells []puzzle.Cell) (passed []puzzle.Cell) {
	passed = append(passed, cells[0])
	for _, ends := range geometry.Steps(cells) {
		step, count := unitStep(ends[0], ends[1])
		if count != 1 {
			f.irregular = true
		}
		from := ends[0]
		for range count {
			to := step.From(from)
			middle := strokeLayer.between(from, to)
			middle.slant = step.Down * step.Right
			f.claims = append(f.claims, claim{spot: middle})
			passed = append(passed, to)
			from = to
		}
		if count == 0 {
			passed = append(passed, ends[1])
		}
	}
	return passed
}

// unitStep returns the king's move that leads from one cell to another, and how often
// it is made. The count is 0 if there is no such move.
func unitStep(from, to puzzle.Cell) (step geometry.Move, count int) {
	rows := rules.Gap(from.Row, to.Row)
	cols := rules.Gap(from.Col, to.Col)
	isStraight := rows == 0 || cols == 0 || rows == cols
	if from == to || !isStraight {
		return geometry.Move{}, 0
	}
	count = max(rows, cols)
	whole := geometry.Between(from, to)
	return geometry.Move{Down: whole.Down / count, Right: whole.Right / count}, count
}

// readsAsNumber reports whether cells follow each other to the right, or downward.
func readsAsNumber(cells []puzzle.Cell) bool {
	follow := func(step geometry.Move) bool {
		strays := func(pair geometry.Pair) bool { return step.From(pair[0]) != pair[1] }
		return !slices.ContainsFunc(geometry.Steps(cells), strays)
	}
	return follow(geometry.Right) || follow(geometry.Down)
}
