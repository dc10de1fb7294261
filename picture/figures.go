package picture

import (
	"cmp"
	"slices"
	"strings"

	"satgrid/internal/rules"
	"satgrid/puzzle"
)

// figures has the function that draws each figure.
var figures = map[rules.Figure]func(*drawing, rule){
	rules.Area:        (*drawing).drawArea,
	rules.Windows:     (*drawing).drawWindows,
	rules.Tint:        (*drawing).drawTint,
	rules.Copies:      (*drawing).drawCopies,
	rules.Inward:      (*drawing).drawChevrons,
	rules.Outward:     (*drawing).drawChevrons,
	rules.Disc:        (*drawing).drawDiscs,
	rules.Square:      (*drawing).drawSquares,
	rules.Ring:        (*drawing).drawCircles,
	rules.Thermo:      (*drawing).drawThermo,
	rules.Path:        (*drawing).drawPath,
	rules.RingEnds:    (*drawing).drawRingEnds,
	rules.DiamondEnds: (*drawing).drawDiamondEnds,
	rules.Diagonal:    (*drawing).drawDiagonal,
	rules.Arrow:       (*drawing).drawArrow,
	rules.Regions:     (*drawing).drawRegions,
	rules.Target:      (*drawing).drawTarget,
	rules.Cage:        (*drawing).drawCage,
	rules.Lists:       (*drawing).drawGroups,
	rules.Options:     (*drawing).drawOptions,
	rules.Sight:       (*drawing).drawSight,
	rules.Outside:     (*drawing).drawOutside,
	rules.Dot:         (*drawing).drawDot,
	rules.Sign:        (*drawing).drawSigns,
	rules.Quad:        (*drawing).drawQuad,
	rules.Letter:      (*drawing).drawLetter,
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

// inkOr returns the colour of a fault if r is one, and otherwise the usual colour.
func (r rule) inkOr(usual string) string {
	if r.fault {
		return faultInk
	}
	return usual
}

func (d *drawing) drawArea(r rule) { d.area(r, r.Cells, 0.25) }

// area shades some cells. It outlines them too, since two areas may touch.
func (d *drawing) area(r rule, cells []puzzle.Cell, opacity float64) {
	d.shade(cells, style{fill: r.paint(), opacity: opacity})
	d.lines(style{stroke: r.ink(), width: 1.5}, d.outline(cells, r.inset()-1.5)...)
}

// inset returns how far an outline is from the borders of its cells. It grows with
// the depth, to keep clear of the outlines that it overlaps.
func (r rule) inset() float64 { return 4.5 + 3*float64(min(r.depth, 3)) }

func (d *drawing) drawWindows(r rule) {
	for _, window := range r.Regions {
		d.shade(window, style{fill: r.paint(), opacity: 0.3})
	}
}

// mostTints is how many tints have room for their marks, down the right side of a cell.
const mostTints = 3

func (d *drawing) drawTint(r rule) {
	d.shade(r.Cells, style{fill: r.paint(), opacity: 0.3})
	offset := pt(16, 14*float64(r.depth%mostTints)-15)
	for _, at := range d.centres(r.Cells) {
		d.text(at.plus(offset), r.Mark(), font{size: 13, colour: r.inkOr(ink)})
	}
}

func (d *drawing) drawCopies(r rule) {
	for _, cells := range [][]puzzle.Cell{r.Head, r.Cells} {
		d.area(r, cells, 0.2)
		d.cornerLabel(cells[0], r.tag, r.ink())
	}
}

// drawChevrons draws one at each side of a cell that faces a cell without the rule.
func (d *drawing) drawChevrons(r rule) {
	d.shade(r.Cells, style{fill: r.paint(), opacity: 0.15})
	pen := style{stroke: r.ink(), width: 1.5}
	for _, c := range r.Cells {
		for _, out := range sides {
			next := moved(c, out)
			if !d.Shape.Contains(next) || d.listed[listing{word: r.Word, cell: next}] {
				continue
			}
			toTip := 21.5
			direction := out
			if r.Look.Figure == rules.Inward {
				toTip = 16
				direction = out.reversed()
			}
			tip := d.centre(c).plus(out.times(toTip))
			d.lines(pen, chevron(tip, direction, 4.5, 6))
		}
	}
}

// drawDiscs gives each disc an edge, which still shows round the bulb of a thermometer.
func (d *drawing) drawDiscs(r rule) {
	for _, at := range d.centres(r.Cells) {
		d.circle(at, 19, style{fill: r.paint(), stroke: thinBorder.stroke, width: 0.7})
	}
}

func (d *drawing) drawSquares(r rule) {
	for _, at := range d.centres(r.Cells) {
		d.square(at, 35, style{fill: r.paint(), stroke: thinBorder.stroke, width: 0.7})
	}
}

func (d *drawing) drawRegions(r rule) {
	for _, region := range r.Regions {
		d.lines(style{stroke: r.inkOr(ink), width: d.thickBorder().width}, d.outline(region, 0)...)
	}
}

// drawCircles dashes its rings, to tell them from those of arrows and lines.
func (d *drawing) drawCircles(r rule) {
	const mostTags = 5 // So many fit along the bottom of a cell.
	tagOffset := pt(18-8*float64(r.depth%mostTags), 17)
	for _, at := range d.centres(r.Cells) {
		d.circle(at, 17, style{stroke: r.ink(), width: 1.6, dashed: true})
		d.text(at.plus(tagOffset), r.tag, font{size: 10, colour: r.ink()})
	}
}

func (d *drawing) drawCage(r rule) { d.cage(r, r.Cells, shorten(r.Number)+r.Mark()) }

func (d *drawing) drawGroups(r rule) {
	for _, group := range r.Lists {
		d.cage(r, group, cmp.Or(r.Mark(), "=")+r.tag)
	}
}

// cage draws a dashed outline, with any label in its first cell.
func (d *drawing) cage(r rule, cells []puzzle.Cell, label string) {
	d.lines(style{stroke: r.ink(), width: 1.1, dashed: true}, d.outline(cells, r.inset())...)
	if label != "" {
		d.cornerLabel(slices.MinFunc(cells, inReadingOrder), label, r.ink())
	}
}

// drawOptions lists the rule's values at the bottom of each cell, above any earlier list.
func (d *drawing) drawOptions(r rule) {
	const mostLists = 4 // So many fit in the height of a cell.
	offset := pt(0, 17-9*float64(r.depth%mostLists))
	list := d.list(r.Values)
	f := font{size: 10, colour: r.ink()}.fitting(list, cellRoom)
	for _, at := range d.centres(r.Cells) {
		d.text(at.plus(offset), list, f)
	}
}

// cornerLabel writes at the top left of c, after any label that is there.
func (d *drawing) cornerLabel(c puzzle.Cell, label, colour string) {
	f := d.measured(font{size: 12, colour: colour})
	corner := d.centre(c).plus(pt(d.cornerUsed[c]+2.5-cellSide/2, 3-cellSide/2))
	size := pt(f.width(label)+2, 11)
	d.rect(corner, size, 1, style{fill: paper})
	d.text(corner.plus(size.times(0.5)), label, f)
	d.cornerUsed[c] += size.x + 3
}
