package picture

import (
	"slices"
	"strings"
)

// This file draws the marks that sit on the borders between cells.

const quadRadius = 14

// borderShifts are how far from the middle of a border its first, second and third marks go.
var borderShifts = []float64{0, 15, -15}

func (d *drawing) drawDot(r rule) {
	d.drawLink(r, 0)
	at := d.onBorder(r, 0)
	dot := style{fill: r.Look.Colour, stroke: r.inkOr(ink), width: 1.5}
	if r.Number == "" {
		d.circle(at, 5.5, dot)
		return
	}
	d.circle(at, 7.5, dot)
	f := font{size: 10, colour: paper, bold: true}
	if r.Look.Colour == paper {
		f.colour = ink
	}
	label := shorten(r.Number)
	d.text(at, label, f.fitting(label, 12))
}

func (d *drawing) drawLetter(r rule) {
	d.drawLink(r, 0)
	at := d.onBorder(r, 0)
	d.circle(at, 7.5, style{fill: paper})
	d.text(at, strings.ToUpper(r.Word), font{size: 14, colour: r.ink(), bold: true})
}

// drawSigns draws an inequality sign between each cell and the next. A lone cell
// has no border for one, and gets the name of the rule.
func (d *drawing) drawSigns(r rule) {
	if len(r.Cells) == 1 {
		d.cornerLabel(r.Cells[0], r.Word, r.ink())
	}
	for i := range len(r.Cells) - 1 {
		d.drawLink(r, i)
		at := d.onBorder(r, i)
		toSmaller := d.centre(r.Cells[i+1]).direction(d.centre(r.Cells[i]))
		if r.Word == "greater" {
			toSmaller = toSmaller.reversed()
		}
		d.circle(at, 8.5, style{fill: paper})
		d.lines(style{stroke: r.ink(), width: 2.2}, chevron(at.plus(toSmaller.times(5)), toSmaller, 9, 6))
	}
}

// drawLink draws a dashed line from r's i-th cell to the next, unless they share a
// side. It shows which two cells a mark is about.
func (d *drawing) drawLink(r rule, i int) {
	if stepBetween(r.Cells[i], r.Cells[i+1]).length() > 1 {
		pen := style{stroke: r.inkOr(thinBorder.stroke), width: 1.2, dashed: true}
		d.lines(pen, d.centres(r.Cells[i:i+2]))
	}
}

// onBorder returns where a mark between r's i-th cell and the next goes: on the
// border of the first, and clear of other marks there.
func (d *drawing) onBorder(r rule, i int) point {
	from, to := r.Cells[i], r.Cells[i+1]
	step := stepBetween(from, to)
	middle := d.centre(from).plus(step.toSquare(d.pitch() / 2))
	// A shift must go to the same side whichever of the two cells is listed first.
	along := step.unit().turned()
	if inReadingOrder(from, to) > 0 {
		along = along.reversed()
	}
	shift := borderShifts[r.borderDepths[i]%len(borderShifts)]
	return middle.plus(along.times(shift))
}

// drawQuad lists a quad's values, two to a row, in a circle where its cells meet.
func (d *drawing) drawQuad(r rule) {
	if r.irregular {
		d.cage(r, r.Cells, r.Word)
		return
	}
	topLeft := slices.MinFunc(r.Cells, inReadingOrder)
	at := d.centre(topLeft).plus(pt(cellSide/2, cellSide/2))
	d.circle(at, quadRadius, style{fill: paper, stroke: r.ink(), width: 1.3})
	rows := slices.Collect(slices.Chunk(r.Values, 2))
	for i, values := range rows {
		const rowHeight = 11
		row := d.list(values)
		f := font{size: rowHeight, colour: r.ink()}.fitting(row, 22)
		d.text(at.plus(pt(0, rowOffset(i, len(rows))*rowHeight)), row, f)
	}
}
