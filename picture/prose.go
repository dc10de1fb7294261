package picture

import "math"

// A block is text, broken into lines for a booklet.
type block struct {
	font  font
	lines []blockLine
}

type blockLine struct {
	text      string
	bullet    string // its paragraph's
	paragraph int    // its index
	first     bool   // of its paragraph
}

// bulletWidth is the indent after a bullet, in font sizes.
const bulletWidth = 1.4

func (k block) leading() float64 { return k.font.size * 1.25 }
func (k block) height() float64  { return float64(len(k.lines)) * k.leading() }

// linesIn returns how many lines fit in a height, which may have rounding errors.
func (k block) linesIn(height float64) int { return int(height/k.leading() + 0.01) }

func (b *booklet) wrap(text []paragraph, width, size float64) block {
	k := block{font: b.measured(font{size: size, colour: ink, fromLeft: true})}
	for i, p := range text {
		room := width
		if p.bullet != "" {
			room -= bulletWidth * size
		}
		for j, line := range k.font.wrap(p.text, room, math.MaxInt) {
			k.lines = append(k.lines, blockLine{line, p.bullet, i, j == 0})
		}
	}
	return k
}

// fit wraps text at the largest size, up to the given one, at which it fits, or
// else at the smallest.
func (b *booklet) fit(text []paragraph, room point, size float64) block {
	for ; ; size -= 0.5 {
		if k := b.wrap(text, room.x, size); len(k.lines) <= k.linesIn(room.y) || size <= smallestText {
			return k
		}
	}
}

// write fills area with a puzzle's text, and keeps the paragraphs that do not fit.
func (b *booklet) write(number int, text []paragraph, area box, size float64) {
	k := b.fit(text, area.size, size)
	if most := k.linesIn(area.size.y); len(k.lines) > most {
		cut := k.lines[most-1].paragraph
		b.continued = append(b.continued, continuation{number, text[cut:]})
		k = b.wrap(append(text[:cut:cut], paragraph{text: "Continued after the last puzzle."}), area.size.x, k.font.size)
	}
	for _, line := range k.lines {
		area = b.writeLine(k, line, area)
	}
}

// writeLine writes at the top of area, and returns the rest of it.
func (b *booklet) writeLine(k block, line blockLine, area box) box {
	at, em := area.corner.plus(point{0, k.font.size / 2}), k.font.size
	if line.bullet != "" {
		if line.first && line.bullet == ink {
			b.circle(at.plus(point{em / 2, 0}), em/7, style{fill: ink})
		} else if line.first {
			b.lines(style{stroke: line.bullet, width: em / 2}, []point{at.plus(point{em / 4, 0}), at.plus(point{em * 3 / 4, 0})})
		}
		at.x += bulletWidth * em
	}
	b.text(at, line.text, k.font)
	return area.below(k.leading())
}

// continueTexts writes what did not fit, on as many pages as it takes.
func (b *booklet) continueTexts() {
	const banner, size = "Continued", 10
	var area box
	for _, c := range b.continued {
		k := b.wrap(c.text, b.body(banner).size.x, size)
		for i, line := range k.lines {
			// Leave room for a heading and a line under it.
			full := k.linesIn(area.size.y) < 3
			if full {
				area = b.newPage(banner)
			}
			if full || i == 0 {
				area = b.heading(area, c.number, "", size)
			}
			area = b.writeLine(k, line, area)
		}
		area = area.below(size)
	}
}
