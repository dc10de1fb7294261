package picture

import (
	"slices"
	"strings"

	"satgrid/internal/text/notation"
	"satgrid/puzzle"
)

// room is the width and the height that a cell's text may take.
const room = cellSide - 10

var (
	clueFont   = font{size: 27, colour: ink, bold: true}
	filledFont = font{size: 27, colour: filledInk}
)

func valueAt(g puzzle.Grid, index int) puzzle.Value {
	if g == nil {
		return puzzle.Blank
	}
	return g[index]
}

func (d *drawing) differs(index int) bool {
	one, other := valueAt(d.Filled, index), valueAt(d.Other, index)
	return one != other && one != puzzle.Blank && other != puzzle.Blank
}

func (d *drawing) candidates(index int) puzzle.Set {
	if d.Candidates == nil || valueAt(d.Clues, index) != puzzle.Blank {
		return puzzle.Set{}
	}
	return d.Candidates[index]
}

// drawTints colours the cells in question. Those whose text does not set them
// apart get a frame too, which shows without colour.
func (d *drawing) drawTints() {
	var open, faulty []puzzle.Cell
	for i := range d.Shape.Size * d.Shape.Size {
		if d.differs(i) || d.candidates(i).Len() > 1 {
			open = append(open, d.Shape.Cell(i))
		}
	}
	for _, r := range d.rules {
		if r.fault {
			faulty = append(append(faulty, r.Head...), r.Cells...)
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
	// All values shrink alike, so that 9 is no taller than 25.
	widest := ""
	for v := range puzzle.Between(1, d.Shape.MaxValue()).All() {
		if symbol := d.symbol(v); clueFont.width(symbol) > clueFont.width(widest) {
			widest = symbol
		}
	}
	clue, filled := d.measured(clueFont).fitting(widest, room-6), filledFont
	filled.size = clue.size
	d.group("values", func() {
		for i := range d.Shape.Size * d.Shape.Size {
			at, candidates := d.centre(d.Shape.Cell(i)), d.candidates(i)
			switch {
			case valueAt(d.Clues, i) != puzzle.Blank:
				d.text(at, d.symbol(d.Clues[i]), clue)
			case d.differs(i):
				d.drawBoth(at, d.Filled[i], d.Other[i], filled.size)
			case candidates.Len() > 1:
				d.drawCandidates(d.Shape.Cell(i), candidates)
			case valueAt(d.Filled, i) != puzzle.Blank:
				d.text(at, d.symbol(d.Filled[i]), filled)
			case !candidates.Empty():
				d.text(at, d.symbol(candidates.Min()), filled)
			case d.Marks != nil && d.Marks[i].Len() < int(d.Shape.MaxValue()):
				d.drawCandidates(d.Shape.Cell(i), d.Marks[i])
			}
		}
	})
}

// drawBoth keeps clear of the top left corner, where a cage has its sum.
func (d *drawing) drawBoth(at point, one, other puzzle.Value, fullSize float64) {
	offset, size := point{9, -8}, fullSize*0.68
	d.text(at.minus(offset), d.symbol(one), font{size: size, colour: filledInk})
	d.text(at.plus(offset), d.symbol(other), font{size: size, colour: otherInk})
}

// drawCandidates lists the values in as many rows as let them be largest.
func (d *drawing) drawCandidates(c puzzle.Cell, candidates puzzle.Set) {
	const largest, rowHeight = 14, 1.1
	at, height := d.centre(c), float64(room)
	if d.cornerUsed[c] > 0 {
		const labelHeight = 9
		at, height = at.plus(point{0, labelHeight / 2}), room-labelHeight
	}
	var symbols []string
	for v := range candidates.All() {
		symbols = append(symbols, d.symbol(v))
	}
	var best []string
	bestFont := font{colour: filledInk}
	for count := 1; height/(rowHeight*float64(count)) > bestFont.size && count <= len(symbols); count++ {
		f := font{size: min(largest, height/(rowHeight*float64(count))), colour: filledInk}
		var rows []string
		for chunk := range slices.Chunk(symbols, (len(symbols)+count-1)/count) {
			row := strings.Join(chunk, " ")
			rows, f = append(rows, row), f.fitting(row, room)
		}
		if f.size > bestFont.size {
			best, bestFont = rows, f
		}
	}
	for i, row := range best {
		down := (float64(i) - float64(len(best)-1)/2) * rowHeight * bestFont.size
		d.text(at.plus(point{0, down}), row, bestFont)
	}
}

func (d *drawing) symbol(v puzzle.Value) string { return clean(notation.Style(d.Style).Symbol(v)) }

func (d *drawing) list(values []puzzle.Value) string {
	symbols := make([]string, len(values))
	for i, v := range values {
		symbols[i] = d.symbol(v)
	}
	return strings.Join(symbols, " ")
}

// shorten cuts text that could not be read at the size of a cell.
func shorten(s string) string {
	const most = 6
	if runes := []rune(s); len(runes) > most {
		return string(runes[:most-1]) + ellipsis
	}
	return s
}
