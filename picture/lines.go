package picture

import (
	"cmp"
	"math"
	"slices"
)

const ringRadius = 19.5

// pen returns the style of a broad line, which is thinner over another.
func (r rule) pen(width float64) style {
	return style{stroke: r.paint(), width: width / (1 + 0.8*float64(r.depth))}
}

// drawTrack draws a line through points that stand for r's cells. Between cells
// that do not touch it is thin and dashed, as those in its way are not on it.
func (d *drawing) drawTrack(r rule, points []point, pen style) {
	var runs, jumps [][]point
	start := 0
	for i := 1; i < len(points); i++ {
		if !touch(r.Cells[i-1], r.Cells[i]) {
			runs, jumps, start = append(runs, points[start:i]), append(jumps, points[i-1:i+1]), i
		}
	}
	d.lines(pen, append(runs, points[start:])...)
	if jumps != nil {
		d.lines(style{stroke: pen.stroke, width: 2, dashed: true}, jumps...)
	}
}

func (d *drawing) drawThermo(r rule) {
	d.drawTrack(r, d.centres(r.Cells), r.pen(14))
	d.circle(d.centre(r.Cells[0]), 17, style{fill: r.paint()})
}

func (d *drawing) drawPath(r rule) {
	pen := r.pen(10)
	pen.opacity = 0.85
	d.drawTrack(r, d.centres(r.Cells), pen)
	if r.Pattern != "" { // it matters where the line starts
		d.circle(d.centre(r.Cells[0]), 12, style{fill: r.paint()})
	}
}

func (d *drawing) drawRingEnds(r rule) {
	for _, at := range d.drawBetweenEnds(r, func(point) float64 { return ringRadius }) {
		d.circle(at, ringRadius, style{stroke: r.paint(), width: 2.5})
	}
}

func (d *drawing) drawDiamondEnds(r rule) {
	const half = 22
	reach := func(way point) float64 { return half / (math.Abs(way.x) + math.Abs(way.y)) }
	for _, at := range d.drawBetweenEnds(r, reach) {
		var diamond []point
		for i := range len(sides) + 1 {
			diamond = append(diamond, at.plus(sides[i%len(sides)].times(half)))
		}
		d.lines(style{stroke: r.inkOr(filledInk), width: 2}, diamond)
	}
}

// drawBetweenEnds draws a line that stops short of the shapes at its ends, given
// how far they reach in a direction. It returns their centres.
func (d *drawing) drawBetweenEnds(r rule, reach func(way point) float64) []point {
	points, last, pen := d.centres(r.Cells), len(r.Cells)-1, r.pen(5)
	ends := []point{points[0], points[last]}
	out, back := points[0].direction(points[1]), points[last].direction(points[last-1])
	points[0] = points[0].plus(out.times(reach(out) + pen.width/2))
	points[last] = points[last].plus(back.times(reach(back) + pen.width/2))
	d.drawTrack(r, points, pen)
	return ends
}

// drawTags labels lines, so that they can be told apart without colour. A label
// is in the second cell, between its value and its border.
func (d *drawing) drawTags() {
	for _, r := range d.rules {
		label := r.tag + shorten(r.Number)
		if !isLine(r.Look.Figure) || label == "" {
			continue
		}
		at, step := d.centre(r.Cells[0]), sides[0]
		if len(r.Cells) > 1 {
			at, step = d.centre(r.Cells[1]), stepBetween(r.Cells[1], r.Cells[0])
		}
		at = at.plus(step.times(17 / max(math.Abs(step.x), math.Abs(step.y))))
		at = at.plus(point{}.direction(step).turned().times(13 * float64(min(r.depth, 1))))
		f := d.measured(font{size: 11, colour: r.inkOr(ink), bold: true})
		size := point{max(f.width(label)+2, 13), 13}
		at.x += float64(cmp.Compare(step.x, 0)) * (size.x - size.y) / 2 // a long one grows away from the value
		d.group("tag", func() {
			d.rect(at.minus(size.times(0.5)), size, 3, style{fill: paper, stroke: r.paint(), width: 1})
			d.text(at, label, f)
		})
	}
}

func (d *drawing) drawDiagonal(r rule) {
	first, last := d.centre(r.Cells[0]), d.centre(r.Cells[len(r.Cells)-1])
	overhang := first.direction(last).times(cellSide / math.Sqrt2)
	d.lines(style{stroke: r.ink(), width: 2, opacity: 0.7}, []point{first.minus(overhang), last.plus(overhang)})
}

func (d *drawing) drawArrow(r rule) {
	pen := style{stroke: r.ink(), width: 2.2}
	head, shaft := d.centres(r.Head), d.centres(r.Cells)
	d.drawRing(head, pen)
	start := slices.MinFunc(head, func(a, b point) int {
		return cmp.Compare(a.minus(shaft[0]).length(), b.minus(shaft[0]).length())
	})
	shaft = slices.Insert(shaft, 0, start.plus(start.direction(shaft[0]).times(ringRadius)))
	// The tip goes past the centre of its cell, where a digit would hide it.
	last := len(shaft) - 1
	direction := shaft[last-1].direction(shaft[last])
	shaft[last] = shaft[last].plus(direction.times(18))
	d.lines(pen, shaft, chevron(shaft[last], direction, 7, 6))
}

// drawRing draws one pill round cells that stand in a row or a column, and
// otherwise a circle round each.
func (d *drawing) drawRing(centres []point, pen style) {
	low, high := centres[0], centres[0]
	for _, p := range centres {
		low, high = point{min(low.x, p.x), min(low.y, p.y)}, point{max(high.x, p.x), max(high.y, p.y)}
	}
	span, radius := high.minus(low), point{ringRadius, ringRadius}
	if min(span.x, span.y) == 0 && int(math.Round(span.length()/cellSide)) == len(centres)-1 {
		d.rect(low.minus(radius), span.plus(radius.times(2)), ringRadius, pen)
		return
	}
	for _, p := range centres {
		d.circle(p, ringRadius, pen)
	}
	pen.dashed = true
	d.lines(pen, centres)
}
