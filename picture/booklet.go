package picture

import (
	"fmt"
	"io"
	"strconv"
)

// Lengths on paper are in points of 1/72 inch.
const (
	pageMargin   = 42
	footerHeight = 10 // besides the margin
	gutter       = 22 // between two slots
	smallestText = 6.5
	bannerSize   = 16
)

// A booklet is a document that is being filled, slot by slot.
type booklet struct {
	pdfCanvas
	pageSize  point
	continued []continuation
}

// A continuation is the text that did not fit beside a puzzle.
type continuation struct {
	number int
	text   []paragraph
}

// A rectangle is an area of a page.
type rectangle struct{ corner, size point }

// below returns what is left of r without its top.
func (r rectangle) below(height float64) rectangle {
	cut := pt(0, height)
	return rectangle{corner: r.corner.plus(cut), size: r.size.minus(cut)}
}

// rightOf returns what is left of r without its left side.
func (r rectangle) rightOf(width float64) rectangle {
	cut := pt(width, 0)
	return rectangle{corner: r.corner.plus(cut), size: r.size.minus(cut)}
}

// WritePDF writes the pictures as a booklet of numbered puzzles, each with its
// title, its rules in plain words and its caption. Text that does not fit goes on
// after the last puzzle. With opts.Answers, Filled, Other and Candidates are kept
// for an answer key at the end, which has the puzzles whose Filled is set.
//
// The font has Latin, Greek and Cyrillic letters. Other characters are printed as
// U+FFFD, and a puzzle whose symbols have any is printed with numbers. The same
// input gives the same bytes. A fault in one of the pictures is an [*Error].
func WritePDF(w io.Writer, opts BookletOptions, pictures ...Picture) error {
	if err := opts.Validate(); err != nil {
		return err
	}
	if len(pictures) == 0 {
		return errNoPictures
	}
	pageSize := pageSizes[opts.paper()]
	c, err := newPDFCanvas(pageSize)
	if err != nil {
		return err
	}
	b := booklet{pdfCanvas: c, pageSize: pageSize}
	for i, p := range pictures {
		if opts.Answers {
			p.Filled = nil
			p.Other = nil
			p.Candidates = nil
		}
		if err := b.puzzle(i, p, layouts[opts.perPage()]); err != nil {
			return &Error{Index: i, Err: err}
		}
	}
	b.continueTexts()
	if opts.Answers {
		if err := b.answerKey(pictures, opts); err != nil {
			return err
		}
	}
	return b.doc.Output(w)
}

// answerKey draws the pictures that have a solution, under the numbers of their puzzles.
func (b *booklet) answerKey(pictures []Picture, opts BookletOptions) error {
	var answered []int
	largestSize := 0
	for i, p := range pictures {
		if p.Filled != nil && !p.isNotice() {
			answered = append(answered, i)
			largestSize = max(largestSize, longerSide(p.Shape))
		}
	}
	key := opts.keyLayout(largestSize)
	for position, i := range answered {
		d, err := b.newDrawing(pictures[i])
		if err != nil {
			return &Error{Index: i, Err: err}
		}
		slot := b.slot(position, key, "Answers")
		area := b.heading(slot, i+1, d.Title, key.textSize)
		b.grid(d, area)
	}
	return nil
}

// newDrawing uses numbers if the font lacks one of the symbols, since all that it
// lacks would print alike.
func (b *booklet) newDrawing(p Picture) (*drawing, error) {
	if b.regular.printable(p.Style.Symbols) != p.Style.Symbols {
		p.Style.Symbols = ""
	}
	return newDrawing(p)
}

// newPage starts a page, under a banner unless that is empty, and returns its body.
func (b *booklet) newPage(banner string) rectangle {
	b.doc.AddPage()
	footer := pt(b.pageSize.x/2, b.pageSize.y-pageMargin+footerHeight)
	b.text(footer, fmt.Sprintf("Page %d", b.doc.PageNo()), font{size: 9, colour: ink})
	if banner != "" {
		f := font{size: bannerSize, colour: ink, bold: true, fromLeft: true}
		b.text(pt(pageMargin, pageMargin+bannerSize/2), banner, f)
	}
	return b.body(banner)
}

// body returns what the margins, the footer and any banner leave of a page.
func (b *booklet) body(banner string) rectangle {
	body := rectangle{
		corner: pt(pageMargin, pageMargin),
		size:   b.pageSize.minus(pt(2*pageMargin, 2*pageMargin+footerHeight)),
	}
	if banner != "" {
		return body.below(2 * bannerSize)
	}
	return body
}

// slot returns the i-th slot of a section, starting a page when one is due.
func (b *booklet) slot(i int, l layout, banner string) rectangle {
	onPage := i % (l.columns * l.rows)
	if onPage == 0 {
		b.newPage(banner)
	}
	row, column := onPage/l.columns, onPage%l.columns
	body := b.body(banner)
	// The pitch is the distance from one slot to the next.
	pitch := pt((body.size.x+gutter)/float64(l.columns), (body.size.y+gutter)/float64(l.rows))
	return rectangle{
		corner: body.corner.plus(pt(pitch.x*float64(column), pitch.y*float64(row))),
		size:   pitch.minus(pt(gutter, gutter)),
	}
}

// heading writes a puzzle's number and title, and returns the rest of the slot.
func (b *booklet) heading(slot rectangle, number int, title string, textSize float64) rectangle {
	size := textSize * 1.3
	numberFont := b.measured(font{size: size, colour: ink, bold: true, fromLeft: true})
	titleFont := b.measured(font{size: size, colour: ink, fromLeft: true})
	at := slot.corner.plus(pt(0, size/2))
	label := strconv.Itoa(number)
	b.text(at, label, numberFont)
	indent := numberFont.width(label) + size*0.7
	for _, line := range titleFont.wrap(title, slot.size.x-indent, 1) {
		b.text(at.plus(pt(indent, 0)), line, titleFont)
	}
	return slot.below(size * 1.6)
}

// puzzle fills the i-th slot. Its text goes under the grid, or beside it in a wide slot.
func (b *booklet) puzzle(i int, p Picture, l layout) error {
	number := i + 1
	area := b.heading(b.slot(i, l, ""), number, p.Title, l.textSize)
	caption := paragraph{text: p.Caption}
	if p.isNotice() {
		b.write(number, []paragraph{caption}, area, l.textSize)
		return nil
	}
	d, err := b.newDrawing(p)
	if err != nil {
		return err
	}
	text := append(d.instructions(), caption)
	isWide := area.size.x > 1.4*area.size.y
	if isWide {
		area = b.gridBesideText(d, area, l.textSize)
	} else {
		area = b.gridAboveText(d, text, area, l.textSize)
	}
	b.write(number, text, area, l.textSize)
	return nil
}

// gridBesideText draws d at the left of area, and returns the room for its text.
func (b *booklet) gridBesideText(d *drawing, area rectangle, textSize float64) rectangle {
	const gridShare = 0.64 // of the width
	used := b.grid(d, rectangle{corner: area.corner, size: pt(area.size.x*gridShare, area.size.y)})
	gap := 2 * textSize
	return area.rightOf(used.x + gap)
}

// gridAboveText draws d at the top of area, and returns the room for its text. The
// text shrinks to fit its usual share of the height, and only then takes more.
func (b *booklet) gridAboveText(d *drawing, text []paragraph, area rectangle, textSize float64) rectangle {
	const (
		usualTextShare   = 0.3
		largestTextShare = 0.42
	)
	gap := textSize
	fitted := b.fit(text, pt(area.size.x, area.size.y*usualTextShare), textSize)
	textHeight := min(fitted.height(), area.size.y*largestTextShare)
	used := b.grid(d, rectangle{corner: area.corner, size: area.size.minus(pt(0, textHeight+gap))})
	return area.below(used.y + gap)
}

// grid draws d as large as fits at the top left of area, and returns its size.
func (b *booklet) grid(d *drawing, area rectangle) point {
	const largestScale = 1.25 // A small grid should not fill a page.
	extent := d.extent()
	c := b.pdfCanvas
	c.offset = area.corner
	c.scale = min(area.size.x/extent.x, area.size.y/extent.y, largestScale)
	d.draw(c, point{})
	return extent.times(c.scale)
}
