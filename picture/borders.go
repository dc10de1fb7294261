package picture

import (
	"math"
	"slices"
	"strings"
)

// This file draws the marks that sit on the borders between cells.

const quadRadius = 14

// borderShifts are the places along one border, from its middle.
var borderShifts = []float64{0, 15, -15}

func (d *drawing) drawDot(r rule) {
	at, radius := d.join(r, 0), 5.5
	if r.Number != "" {
		radius = 7.5
	}
	d.circle(at, radius, style{fill: r.Look.Colour, stroke: r.inkOr(ink), width: 1.5})
	if r.Number != "" {
		label, f := shorten(r.Number), font{size: 10, colour: paper, bold: true}
		if r.Look.Colour == paper {
			f.colour = ink
		}
		d.text(at, label, f.fitting(label, 12))
	}
}

func (d *drawing) drawLetter(r rule) {
	at := d.join(r, 0)
	d.circle(at, 7.5, style{fill: paper})
	d.text(at, strings.ToUpper(r.Word), font{size: 14, colour: r.ink(), bold: true})
}

func (d *drawing) drawSigns(r rule) {
	if len(r.Cells) == 1 {
		d.cornerLabel(r.Cells[0], r.Word, r.ink())
	}
	for i := range len(r.Cells) - 1 {
		at, toSmaller := d.join(r, i), d.centre(r.Cells[i+1]).direction(d.centre(r.Cells[i]))
		if r.Word == "greater" {
			toSmaller = toSmaller.times(-1)
		}
		d.circle(at, 8.5, style{fill: paper})
		d.lines(style{stroke: r.ink(), width: 2.2}, chevron(at.plus(toSmaller.times(5)), toSmaller, 9, 6))
	}
}

// join returns where a mark between r's i-th cell and the next goes: on the
// border of the first. Unless they share a side, it draws a line that shows which
// two are meant.
func (d *drawing) join(r rule, i int) point {
	step := stepBetween(r.Cells[i], r.Cells[i+1])
	if step.length() > 1 {
		d.lines(style{stroke: r.inkOr(thinBorder.stroke), width: 1.2, dashed: true}, d.centres(r.Cells[i:i+2]))
	}
	middle := d.centre(r.Cells[i]).plus(step.times(cellSide / 2 / max(math.Abs(step.x), math.Abs(step.y))))
	along := point{}.direction(step).turned()
	if inReadingOrder(r.Cells[i], r.Cells[i+1]) > 0 {
		along = along.times(-1)
	}
	return middle.plus(along.times(borderShifts[r.shifts[i]%len(borderShifts)]))
}

func (d *drawing) drawQuad(r rule) {
	if r.astray {
		d.cage(r, r.Cells, r.Word)
		return
	}
	at := d.centre(slices.MinFunc(r.Cells, inReadingOrder)).plus(point{cellSide / 2, cellSide / 2})
	d.circle(at, quadRadius, style{fill: paper, stroke: r.ink(), width: 1.3})
	rows := slices.Collect(slices.Chunk(r.Values, 2))
	for i, values := range rows {
		const rowHeight = 11
		row, down := d.list(values), (float64(i)-float64(len(rows)-1)/2)*rowHeight
		d.text(at.plus(point{0, down}), row, font{size: rowHeight, colour: r.ink()}.fitting(row, 22))
	}
}
