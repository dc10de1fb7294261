package picture

import (
	"math"
	"slices"
)

// This file sets the text of a booklet.

// smallestText is the size, in points, past which text is not shrunk.
const smallestText = 6.5

// A continuation is the text that did not fit beside a puzzle.
type continuation struct {
	number int
	text   []paragraph
}

// A block is text that has been broken into lines.
type block struct {
	font  font
	lines []blockLine
}

type blockLine struct {
	paragraph      // with only this line's text
	index     int  // of its paragraph
	first     bool // whether it starts its paragraph
}

// bulletWidth is the indent after a bullet, in font sizes.
const bulletWidth = 1.4

// leading returns the distance from one line to the next.
func (k block) leading() float64 { return k.font.size * 1.25 }

func (k block) height() float64 { return float64(len(k.lines)) * k.leading() }

// linesIn returns how many lines fit in a height.
func (k block) linesIn(height float64) int {
	const roundingError = 0.01
	return int(height/k.leading() + roundingError)
}

// wrap breaks text into lines of the given width, at a font size.
func (b *booklet) wrap(text []paragraph, width, size float64) block {
	k := block{font: b.measured(font{size: size, colour: ink, fromLeft: true})}
	for i, p := range text {
		room := width
		if p.bullet != "" {
			room -= bulletWidth * size
		}
		for j, line := range k.font.wrap(p.text, room, math.MaxInt) {
			p.text = line
			k.lines = append(k.lines, blockLine{paragraph: p, index: i, first: j == 0})
		}
	}
	return k
}

// fit wraps text at the largest size, up to the given one, at which it fits, or
// else at the smallest.
func (b *booklet) fit(text []paragraph, room point, size float64) block {
	for {
		k := b.wrap(text, room.x, size)
		fits := len(k.lines) <= k.linesIn(room.y)
		if fits || size <= smallestText {
			return k
		}
		size -= 0.5
	}
}

// write fills area with a puzzle's text. It keeps the paragraphs that do not fit
// for continueTexts.
func (b *booklet) write(number int, text []paragraph, area rectangle, size float64) {
	k := b.fit(text, area.size, size)
	mostLines := k.linesIn(area.size.y)
	if len(k.lines) > mostLines {
		// The last line that fits is needed to say where the text goes on.
		cut := k.lines[mostLines-1].index
		if cut > 0 && text[cut-1].isHeading {
			cut--
		}
		b.continued = append(b.continued, continuation{number: number, text: text[cut:]})
		kept := append(slices.Clone(text[:cut]), paragraph{text: "Continued after the last puzzle."})
		k = b.wrap(kept, area.size.x, k.font.size)
	}
	for _, line := range k.lines {
		area = b.writeLine(k, line, area)
	}
}

// writeLine writes at the top of area, and returns the rest of it.
func (b *booklet) writeLine(k block, line blockLine, area rectangle) rectangle {
	em := k.font.size
	at := area.corner.plus(pt(0, em/2))
	if line.bullet != "" {
		if line.first {
			b.drawBullet(at, line.bullet, em)
		}
		at.x += bulletWidth * em
	}
	f := k.font
	f.bold = line.isHeading
	b.text(at, line.text, f)
	return area.below(k.leading())
}

// drawBullet draws a dot, or else a sample of the coloured line that a paragraph is about.
func (b *booklet) drawBullet(at point, colour string, em float64) {
	if colour == ink {
		b.circle(at.plus(pt(em/2, 0)), em/7, style{fill: ink})
		return
	}
	sample := []point{at.plus(pt(em/4, 0)), at.plus(pt(em*3/4, 0))}
	b.lines(style{stroke: colour, width: em / 2}, sample)
}

// continueTexts writes what did not fit, on as many pages as it takes.
func (b *booklet) continueTexts() {
	const (
		banner      = "Continued"
		size        = 10
		fewestLines = 3 // This is room for a heading and a line under it.
	)
	var area rectangle // It starts empty, so that the first line opens a page.
	for _, c := range b.continued {
		k := b.wrap(c.text, b.body().size.x, size)
		for i, line := range k.lines {
			pageIsFull := k.linesIn(area.size.y) < fewestLines
			if pageIsFull {
				area = b.banner(b.newPage(), banner)
			}
			if pageIsFull || i == 0 {
				area = b.heading(area, c.number, "", size)
			}
			area = b.writeLine(k, line, area)
		}
		area = area.below(size)
	}
}
