package picture

import (
	"slices"
	"strconv"
	"strings"

	"satgrid/internal/geometry"
	"satgrid/puzzle"
)

// cellRoom is the width and the height that a cell's text may take.
const cellRoom = cellSide - 10

var clueFont = font{size: 27, colour: ink, bold: true}

// valueAt treats a nil grid as an empty one.
func valueAt(g puzzle.Grid, index int) puzzle.Value {
	if g == nil {
		return puzzle.Blank
	}
	return g[index]
}

// differs reports whether the two solutions have different values in a cell.
func (d *drawing) differs(index int) bool {
	one := valueAt(d.Filled, index)
	other := valueAt(d.Other, index)
	bothFilled := one != puzzle.Blank && other != puzzle.Blank
	return bothFilled && one != other
}

// candidates returns those to show in a cell, which are none if it has a clue or is void.
func (d *drawing) candidates(index int) puzzle.Set {
	hasClue := valueAt(d.Clues, index) != puzzle.Blank
	if d.Candidates == nil || hasClue || d.Shape.IsVoid(d.Shape.Cell(index)) {
		return puzzle.Set{}
	}
	return d.Candidates[index]
}

// drawTints colours the cells in question. Those whose text does not set them
// apart get a frame too, which shows without colour.
func (d *drawing) drawTints() {
	var open, faulty []puzzle.Cell
	for i := range d.Shape.Cells() {
		if d.differs(i) || d.candidates(i).Len() > 1 {
			open = append(open, d.Shape.Cell(i))
		}
	}
	for _, r := range d.rules {
		if r.fault {
			faulty = append(faulty, r.Head...)
			faulty = append(faulty, r.Cells...)
		}
	}
	for _, r := range d.own {
		// The cells of an "everywhere" are only an example of its places.
		if r.fault && everywheres(r.Line) == nil {
			faulty = append(faulty, geometry.WithoutRepeats(r.Cells)...)
		}
	}
	d.tint("open", open, style{fill: openTint}, cellSide)
	d.tint("involved", faulty, style{fill: faultTint}, cellSide)
	d.tint("noted", d.Noted, style{fill: notedTint, stroke: notedInk, width: 1.5}, cellSide-6)
	d.tint("conflict", d.Conflict, style{fill: faultTint, stroke: faultInk, width: 3.5}, cellSide-5)
}

func (d *drawing) tint(class string, cells []puzzle.Cell, s style, side float64) {
	if len(cells) == 0 {
		return
	}
	d.group(class, func() {
		for _, c := range cells {
			d.square(d.centre(c), side, s)
		}
	})
}

func (d *drawing) drawValues() {
	clue, filled := d.valueFonts()
	d.group("values", func() {
		for i := range d.Shape.Cells() {
			d.drawValue(i, clue, filled)
		}
	})
}

// valueFonts shrinks all values alike, so that 9 is no taller than 25.
func (d *drawing) valueFonts() (clue, filled font) {
	clue = d.measured(clueFont)
	if isLarge(d.Shape) && len(d.rules) == 0 {
		clue.size = 34 // The cells are seen small, and no figure needs the room.
	}
	clue = clue.fitting(d.widestSymbol(), cellRoom-6)
	return clue, font{size: clue.size, colour: filledInk}
}

func (d *drawing) widestSymbol() string {
	widest := ""
	for v := range puzzle.Between(1, d.Shape.MaxValue()).All() {
		if symbol := d.symbol(v); clueFont.width(symbol) > clueFont.width(widest) {
			widest = symbol
		}
	}
	return widest
}

// valueCentre returns where a cell's value goes. In a KenKen all are lower, to clear the targets.
func (d *drawing) valueCentre(c puzzle.Cell) point {
	if d.cageStyle == noCages {
		return d.centre(c)
	}
	return d.centre(c).plus(pt(0, 4.5))
}

// drawValue writes what is known about the cell with index i.
func (d *drawing) drawValue(i int, clue, filled font) {
	cell := d.Shape.Cell(i)
	at := d.valueCentre(cell)
	candidates := d.candidates(i)
	switch {
	case d.Shape.IsVoid(cell):
		// It stays empty, whatever marks it has.
	case valueAt(d.Clues, i) != puzzle.Blank:
		d.text(at, d.symbol(d.Clues[i]), clue)
	case d.differs(i):
		d.drawBoth(at, d.Filled[i], d.Other[i], filled.size)
	case candidates.Len() > 1:
		d.drawCandidates(cell, candidates)
	case valueAt(d.Filled, i) != puzzle.Blank:
		d.text(at, d.symbol(d.Filled[i]), filled)
	case !candidates.Empty():
		d.text(at, d.symbol(candidates.Min()), filled)
	case d.position != nil:
		// Its candidates are drawn with the steps.
	case d.isMarked(i):
		d.drawCandidates(cell, d.Marks[i])
	}
}

// isMarked reports whether the cell with index i is open, but not to every value.
func (d *drawing) isMarked(i int) bool {
	isOpen := valueAt(d.Clues, i) == puzzle.Blank && !d.Shape.IsVoid(d.Shape.Cell(i))
	return isOpen && d.Marks != nil && d.Marks[i].Len() < int(d.Shape.MaxValue())
}

func (d *drawing) showsMarks() bool {
	for i := range d.Marks {
		if d.isMarked(i) {
			return true
		}
	}
	return false
}

// drawBoth writes a cell's values in two solutions. It keeps clear of the top left
// corner, where a cage has its sum.
func (d *drawing) drawBoth(at point, one, other puzzle.Value, fullSize float64) {
	offset := pt(9, -8)
	size := fullSize * 0.68
	d.text(at.minus(offset), d.symbol(one), font{size: size, colour: filledInk})
	d.text(at.plus(offset), d.symbol(other), font{size: size, colour: otherInk})
}

// candidateRowHeight is in font sizes.
const candidateRowHeight = 1.1

// drawCandidates lists some values in a cell, under any label in its corner.
func (d *drawing) drawCandidates(c puzzle.Cell, candidates puzzle.Set) {
	at := d.centre(c)
	height := float64(cellRoom)
	if d.cornerUsed[c] > 0 {
		const labelHeight = 9
		at.y += labelHeight / 2
		height -= labelHeight
	}
	rows, f := candidateRows(d.symbols(slices.Collect(candidates.All())), height)
	for i, row := range rows {
		y := rowOffset(i, len(rows)) * candidateRowHeight * f.size
		d.text(at.plus(pt(0, y)), row, f)
	}
}

// candidateRows breaks symbols into as many rows as let them be largest, within
// the width of a cell and the given height.
func candidateRows(symbols []string, height float64) (best []string, bestFont font) {
	const largestSize = 14
	for count := 1; count <= len(symbols); count++ {
		sizeForHeight := height / (candidateRowHeight * float64(count))
		if sizeForHeight <= bestFont.size {
			break // More rows would only be smaller.
		}
		f := font{size: min(largestSize, sizeForHeight), colour: filledInk}
		var rows []string
		for chunk := range slices.Chunk(symbols, divideRoundingUp(len(symbols), count)) {
			row := strings.Join(chunk, " ")
			rows = append(rows, row)
			f = f.fitting(row, cellRoom)
		}
		if f.size > bestFont.size {
			best = rows
			bestFont = f
		}
	}
	return best, bestFont
}

// symbol returns how a value is written in this puzzle: as its symbol if it has
// one, and otherwise as its digit.
func (d *drawing) symbol(v puzzle.Value) string {
	if symbols := []rune(d.Style.Symbols); int(v) <= len(symbols) {
		return clean(string(symbols[v-1]))
	}
	return strconv.Itoa(d.Shape.Digit(v))
}

func (d *drawing) symbols(values []puzzle.Value) []string {
	symbols := make([]string, len(values))
	for i, v := range values {
		symbols[i] = d.symbol(v)
	}
	return symbols
}

// list returns the symbols of some values, with spaces between them.
func (d *drawing) list(values []puzzle.Value) string {
	return strings.Join(d.symbols(values), " ")
}
