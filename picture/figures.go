package picture

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"satgrid/internal/rules"
	"satgrid/puzzle"
)

const ringRadius = 19.5

var figures = map[rules.Figure]func(*drawing, rule){
	rules.Area:     (*drawing).drawArea,
	rules.Copies:   (*drawing).drawCopies,
	rules.Inward:   (*drawing).drawChevrons,
	rules.Outward:  (*drawing).drawChevrons,
	rules.Disc:     (*drawing).drawDiscs,
	rules.Square:   (*drawing).drawSquares,
	rules.Thermo:   (*drawing).drawThermo,
	rules.Path:     (*drawing).drawPath,
	rules.Diagonal: (*drawing).drawDiagonal,
	rules.Arrow:    (*drawing).drawArrow,
	rules.Regions:  (*drawing).drawRegions,
	rules.Cage:     (*drawing).drawCage,
	rules.Outside:  (*drawing).drawOutside,
	rules.Dot:      (*drawing).drawDot,
	rules.Letter:   (*drawing).drawLetter,
}

// drawRules draws the rules whose figures lie from first to last.
func (d *drawing) drawRules(first, last rules.Figure) {
	for _, r := range d.rules {
		if r.Look.Figure < first || r.Look.Figure > last {
			continue
		}
		class := strings.ReplaceAll(r.Word, " ", "-")
		if r.fault {
			class += " fault"
		}
		d.group(class, func() { figures[r.Look.Figure](d, r) })
	}
}

// paint is the colour of broad shapes, which digits must show against.
func (r rule) paint() string {
	if r.fault {
		return faultPaint
	}
	return r.Look.Colour
}

// ink is the colour of thin lines and text.
func (r rule) ink() string { return r.inkOr(r.Look.Colour) }

func (r rule) inkOr(usual string) string {
	if r.fault {
		return faultInk
	}
	return usual
}

func (d *drawing) drawArea(r rule) {
	if len(r.Cells) < d.Shape.Size {
		r.Look.Colour = ink
		d.drawCage(r)
		return
	}
	d.shade(r.Cells, style{fill: r.paint(), opacity: 0.25})
	d.lines(style{stroke: r.ink(), width: 1.5}, d.outline(r.Cells, 3)...) // areas may touch
}

func (d *drawing) drawCopies(r rule) {
	label := string(rune('a' + d.copies%26)) // a number would pass for a cage's sum
	d.copies++
	for _, cells := range [][]puzzle.Cell{r.Head, r.Cells} {
		d.shade(cells, style{fill: r.paint(), opacity: 0.2})
		d.lines(style{stroke: r.ink(), width: 1.5}, d.outline(cells, 3)...)
		d.cornerLabel(cells[0], label, r.ink())
	}
}

func (d *drawing) drawChevrons(r rule) {
	d.shade(r.Cells, style{fill: r.paint(), opacity: 0.15})
	reach, sense := 21.5, 1.0
	if r.Look.Figure == rules.Inward {
		reach, sense = 16, -1
	}
	for _, c := range r.Cells {
		for _, out := range sides {
			if next := moved(c, out); d.Shape.Contains(next) && !d.marked[mark{r.Word, next}] {
				d.lines(style{stroke: r.ink(), width: 1.5}, chevron(d.centre(c).plus(out.times(reach)), out.times(sense), 4.5, 6))
			}
		}
	}
}

func (d *drawing) drawDiscs(r rule) {
	for _, at := range d.centres(r.Cells) {
		d.circle(at, 18, style{fill: r.paint()})
	}
}

func (d *drawing) drawSquares(r rule) {
	for _, at := range d.centres(r.Cells) {
		d.square(at, 34, style{fill: r.paint()})
	}
}

func (d *drawing) drawThermo(r rule) {
	d.lines(style{stroke: r.paint(), width: 14}, d.centres(r.Cells))
	d.circle(d.centre(r.Cells[0]), 18.5, style{fill: r.paint()})
}

func (d *drawing) drawPath(r rule) {
	d.lines(style{stroke: r.paint(), width: 10, opacity: 0.85}, d.centres(r.Cells))
	if r.Number != "" {
		d.cornerLabel(r.Cells[0], "Δ"+r.Number, r.inkOr(ink))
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

func (d *drawing) drawRegions(r rule) {
	for _, region := range r.Regions {
		d.lines(style{stroke: r.inkOr(ink), width: thickBorder.width}, d.outline(region, 0)...)
	}
}

func (d *drawing) drawCage(r rule) {
	d.lines(style{stroke: r.ink(), width: 1.1, dashed: true}, d.outline(r.Cells, 4.5)...)
	if r.Number != "" {
		first := slices.MinFunc(r.Cells, func(a, b puzzle.Cell) int { return d.Shape.Index(a) - d.Shape.Index(b) })
		d.cornerLabel(first, r.Number, r.ink())
	}
}

// cornerLabel writes at the top left of c, after any label that is there.
func (d *drawing) cornerLabel(c puzzle.Cell, label, colour string) {
	f := font{size: 10.5, colour: colour}
	label = shorten(label)
	corner := d.centre(c).plus(point{d.cornerUsed[c] + 2 - cellSide/2, 2 - cellSide/2})
	size := point{f.width(label) + 2, 11}
	d.rect(corner, size, 1, style{fill: paper})
	d.text(corner.plus(size.times(0.5)), label, f)
	d.cornerUsed[c] += size.x + 3
}

// drawOutside draws a little killer. Any other sum becomes a cage, marked to
// show that it allows repeats.
func (d *drawing) drawOutside(r rule) {
	step, found := d.wholeDiagonal(r.Cells)
	corner := d.centre(r.Cells[0]).minus(step.times(cellSide / 2))
	// Two sums may start from one place beside the grid, so each keeps to its half.
	away := point{step.x * 26, step.y * 12}
	if row := r.Cells[0].Row - int(step.y); row < 0 || row >= d.Shape.Size {
		away = point{step.x * 12, step.y * 24}
	}
	at := corner.minus(away)
	if !found || d.pointerUsed[at] || d.Shape.Kind == puzzle.KindMagic {
		r.Number = "Σ" + r.Number
		d.drawCage(r)
		return
	}
	d.pointerUsed[at] = true
	tip := corner.minus(step.times(4))
	d.lines(style{stroke: r.ink(), width: 1.5}, []point{corner.minus(step.times(13)), tip}, chevron(tip, corner.direction(corner.plus(step)), 4, 3.5))
	label := shorten(r.Number)
	d.text(at, label, font{size: 16, colour: r.ink()}.fitting(label, 21))
}

// wholeDiagonal returns the step along cells, if they run from edge to edge.
func (d *drawing) wholeDiagonal(cells []puzzle.Cell) (point, bool) {
	for _, step := range []point{{1, 1}, {-1, 1}, {1, -1}, {-1, -1}} {
		var diagonal []puzzle.Cell
		for c := cells[0]; d.Shape.Contains(c); c = moved(c, step) {
			diagonal = append(diagonal, c)
		}
		if slices.Equal(diagonal, cells) && !d.Shape.Contains(moved(cells[0], step.times(-1))) {
			return step, true
		}
	}
	return point{}, false
}

func (d *drawing) drawDot(r rule) {
	at, radius := d.join(r), 5.5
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
	at := d.join(r)
	d.circle(at, 7.5, style{fill: paper})
	d.text(at, strings.ToUpper(r.Word), font{size: 14, colour: r.ink(), bold: true})
}

// join returns where a mark between two cells goes: on the border of the first.
// Unless they share a side, it draws a line that shows which two are meant.
func (d *drawing) join(r rule) point {
	step := stepBetween(r.Cells[0], r.Cells[1])
	if step.length() > 1 {
		d.lines(style{stroke: r.inkOr(thinBorder.stroke), width: 1.2, dashed: true}, d.centres(r.Cells))
	}
	return d.centre(r.Cells[0]).plus(step.times(cellSide / 2 / max(math.Abs(step.x), math.Abs(step.y))))
}
