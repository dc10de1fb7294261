package picture

import "slices"

// This file writes what comes before the first puzzle of a booklet.

// sharedRules returns the passages that the instructions of all the puzzles have. A lone
// puzzle shares none.
func (b *booklet) sharedRules(pictures []Picture) ([]passage, error) {
	var shared []passage
	puzzles := 0
	for i, p := range pictures {
		if p.isNotice() {
			continue
		}
		d, err := b.newDrawing(p)
		if err != nil {
			return nil, &Error{Index: i, Err: err}
		}
		own := d.instructions()
		if puzzles == 0 {
			shared = own
		}
		puzzles++
		shared = slices.DeleteFunc(shared, func(p passage) bool { return !p.isAmong(own) })
		if len(shared) == 0 {
			break
		}
	}
	if puzzles == 1 {
		return nil, nil
	}
	return shared, nil
}

// frontMatter starts the booklet with its title, its author and the shared rules. It
// returns the area for the first puzzles, which is a new page if those take much room.
func (b *booklet) frontMatter() rectangle {
	const leastRoom = 0.7 // of a page, for puzzles
	area := b.newPage()
	area = b.headline(area, b.opts.Title, font{size: 24, bold: true})
	area = b.headline(area, byline(b.opts.Author), font{size: 12})
	if len(b.shared) > 0 {
		area = b.writeSharedRules(area)
	}
	switch {
	case area == b.body(): // Nothing was written.
		return area
	case area.size.y < leastRoom*b.body().size.y:
		return b.newPage()
	}
	area = area.below(4)
	b.lines(thinBorder, []point{area.corner, area.corner.plus(pt(area.size.x, 0))})
	return area.below(12)
}

// writeSharedRules writes from the top of area, on as many pages as it takes. It returns
// the rest of the last.
func (b *booklet) writeSharedRules(area rectangle) rectangle {
	const size = 9.5
	if area != b.body() {
		area = area.below(size)
	}
	text := []paragraph{{text: "Rules for every puzzle", isHeading: true}}
	text = append(text, slices.Concat(b.shared...)...)
	wrapped := b.wrap(text, area.size.x, size)
	for _, line := range wrapped.lines {
		if wrapped.linesIn(area.size.y) == 0 {
			area = b.newPage()
		}
		area = b.writeLine(wrapped, line, area)
	}
	return area
}

// headline writes any text at the top of area, and returns the rest of it.
func (b *booklet) headline(area rectangle, text string, f font) rectangle {
	const mostLines = 4
	f.colour = ink
	f.fromLeft = true
	f = b.measured(f)
	for _, line := range f.wrap(text, area.size.x, mostLines) {
		b.text(area.corner.plus(pt(0, f.size/2)), line, f)
		area = area.below(lineHeight * f.size)
	}
	return area
}
