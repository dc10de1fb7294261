package picture

import (
	"cmp"
	"math"
	"slices"

	"satgrid/puzzle"
)

// This file draws the rules that are lines through cells.

const ringRadius = 19.5

// pen returns the style of a broad line, which is thinner over another.
func (r rule) pen(width float64) style {
	return style{stroke: r.paint(), width: width / (1 + 0.8*float64(r.depth))}
}

// drawTrack draws a line through points that stand for r's cells. Between cells
// that do not touch it is thin and dashed, as the cells that it crosses are not on it.
func (d *drawing) drawTrack(r rule, points []point, pen style) {
	var runs, jumps [][]point
	start := 0
	for i := 1; i < len(points); i++ {
		if !touch(r.Cells[i-1], r.Cells[i]) {
			runs = append(runs, points[start:i])
			jumps = append(jumps, points[i-1:i+1])
			start = i
		}
	}
	runs = append(runs, points[start:])
	d.lines(pen, runs...)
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
	if r.Pattern != "" { // A pattern is read from one end, which gets a bulb.
		d.circle(d.centre(r.Cells[0]), 12, style{fill: r.paint()})
	}
}

func (d *drawing) drawRingEnds(r rule) {
	d.drawBetweenEnds(r, func(point) float64 { return ringRadius })
	for _, at := range d.ends(r) {
		d.circle(at, ringRadius, style{stroke: r.paint(), width: 2.5})
	}
}

func (d *drawing) drawDiamondEnds(r rule) {
	const toCorner = 22
	d.drawBetweenEnds(r, func(direction point) float64 {
		return toCorner / (math.Abs(direction.x) + math.Abs(direction.y))
	})
	for _, at := range d.ends(r) {
		var diamond []point
		for _, corner := range []point{up, right, down, left, up} {
			diamond = append(diamond, at.plus(corner.times(toCorner)))
		}
		d.lines(style{stroke: r.inkOr(filledInk), width: 2}, diamond)
	}
}

// ends returns the centres of r's first and last cells.
func (d *drawing) ends(r rule) [2]point {
	return [2]point{d.centre(r.Cells[0]), d.centre(r.Cells[len(r.Cells)-1])}
}

// drawBetweenEnds draws a line that stops short of the shapes at its ends, given
// how far they reach in a direction.
func (d *drawing) drawBetweenEnds(r rule, reach func(direction point) float64) {
	pen := r.pen(5)
	points := d.centres(r.Cells)
	last := len(points) - 1
	forward := points[0].direction(points[1])
	backward := points[last].direction(points[last-1])
	points[0] = points[0].plus(forward.times(reach(forward) + pen.width/2))
	points[last] = points[last].plus(backward.times(reach(backward) + pen.width/2))
	d.drawTrack(r, points, pen)
}

// drawTags labels lines, so that they can be told apart without colour.
func (d *drawing) drawTags() {
	for _, r := range d.rules {
		label := r.tag + shorten(r.Number)
		if isLine(r.Look.Figure) && label != "" {
			d.drawTag(r, label)
		}
	}
}

// drawTag puts a label on a line in its second cell, between the value and the
// border. A line of one cell has it above the value.
func (d *drawing) drawTag(r rule, label string) {
	const height = 13
	cell := r.Cells[0]
	outward := up
	if len(r.Cells) > 1 {
		cell = r.Cells[1]
		outward = stepBetween(cell, r.Cells[0])
	}
	at := d.centre(cell).plus(outward.toSquare(17))
	if r.depth > 0 { // The line under this one may have its label there.
		at = at.plus(outward.unit().turned().times(height))
	}
	f := d.measured(font{size: 11, colour: r.inkOr(ink), bold: true})
	size := pt(max(f.width(label)+2, height), height)
	// A long label grows away from the value.
	overhang := (size.x - size.y) / 2
	switch {
	case outward.x > 0:
		at.x += overhang
	case outward.x < 0:
		at.x -= overhang
	}
	d.group("tag", func() {
		d.rect(at.minus(size.times(0.5)), size, 3, style{fill: paper, stroke: r.paint(), width: 1})
		d.text(at, label, f)
	})
}

// drawDiagonal draws a line from one corner of the grid to the opposite one. It
// breaks off at void cells.
func (d *drawing) drawDiagonal(r rule) {
	last := d.Shape.Size - 1
	step := stepBetween(puzzle.Cell{}, puzzle.Cell{Row: last, Col: last})
	if r.Word == "diagonal up" {
		step.y = -step.y
	}
	toCorner := step.unit().times(cellSide / math.Sqrt2)
	var pieces [][]point
	for i, c := range r.Cells {
		if i == 0 || !touch(r.Cells[i-1], c) {
			pieces = append(pieces, []point{d.centre(c).minus(toCorner), {}})
		}
		pieces[len(pieces)-1][1] = d.centre(c).plus(toCorner)
	}
	d.lines(style{stroke: r.ink(), width: 2, opacity: 0.7}, pieces...)
}

func (d *drawing) drawArrow(r rule) {
	pen := style{stroke: r.ink(), width: 2.2}
	head := d.centres(r.Head)
	d.drawRing(head, pen)

	// The shaft leaves the ring at the cell that is nearest to its own first cell.
	shaft := d.centres(r.Cells)
	nearest := slices.MinFunc(head, func(a, b point) int {
		return cmp.Compare(a.minus(shaft[0]).length(), b.minus(shaft[0]).length())
	})
	start := nearest.plus(nearest.direction(shaft[0]).times(ringRadius))
	shaft = slices.Insert(shaft, 0, start)

	// The tip goes past the centre of its cell, where a digit would hide it.
	last := len(shaft) - 1
	direction := shaft[last-1].direction(shaft[last])
	shaft[last] = shaft[last].plus(direction.times(18))
	d.lines(pen, shaft, chevron(shaft[last], direction, 7, 6))
}

// drawRing draws one pill round cells that stand side by side in a row or a column,
// and otherwise a circle round each, joined by a dashed line.
func (d *drawing) drawRing(centres []point, pen style) {
	low, high := centres[0], centres[0]
	for _, p := range centres {
		low = pt(min(low.x, p.x), min(low.y, p.y))
		high = pt(max(high.x, p.x), max(high.y, p.y))
	}
	span := high.minus(low)
	straight := span.x == 0 || span.y == 0
	cellsSpanned := int(math.Round(span.length()/cellSide)) + 1
	if straight && cellsSpanned == len(centres) {
		radius := pt(ringRadius, ringRadius)
		d.rect(low.minus(radius), span.plus(radius.times(2)), ringRadius, pen)
		return
	}
	for _, p := range centres {
		d.circle(p, ringRadius, pen)
	}
	pen.dashed = true
	d.lines(pen, centres)
}
