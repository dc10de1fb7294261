package picture

import (
	"fmt"
	"io"
	"slices"
	"strconv"
)

// A booklet is a document that is being filled, slot by slot.
type booklet struct {
	pdfCanvas
	opts     BookletOptions
	pageSize point
	page     slottedPage

	shared    []passage   // the rules that stand before the first puzzle
	stated    statedRules // the last that were written beside a puzzle
	continued []continuation
}

// A statedRules is the rules of a puzzle, without those that all puzzles share.
type statedRules struct {
	number int
	text   []paragraph
}

// WritePDF writes the pictures as a booklet of numbered puzzles, each with its
// title, its author, its rules in plain words and its caption. Rules that all the
// puzzles share stand once, before the first. Text that does not fit goes on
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
	b, err := newBooklet(opts)
	if err != nil {
		return err
	}
	b.shared, err = b.sharedRules(pictures)
	if err != nil {
		return err
	}
	first := pictures[0]
	b.cut(b.frontMatter(), opts.puzzleLayout(first.Shape), first.Section)
	for i, p := range pictures {
		if err := b.puzzle(i+1, p); err != nil {
			return &Error{Index: i, Err: err}
		}
	}
	b.continueTexts()
	if opts.Answers {
		if err := b.answerKey(pictures); err != nil {
			return err
		}
	}
	return b.doc.Output(w)
}

func newBooklet(opts BookletOptions) (*booklet, error) {
	opts.Title = clean(opts.Title)
	opts.Author = clean(opts.Author)
	pageSize := pageSizes[opts.paper()]
	c, err := newPDFCanvas(pageSize)
	if err != nil {
		return nil, err
	}
	c.setProperties(opts.Title, opts.Author)
	return &booklet{pdfCanvas: c, opts: opts, pageSize: pageSize}, nil
}

// answerKey draws the pictures that have a solution, under the numbers of their puzzles.
func (b *booklet) answerKey(pictures []Picture) error {
	b.page = slottedPage{} // The key starts a page, whatever the last section is called.
	for i, p := range pictures {
		if p.Filled == nil || p.isNotice() {
			continue
		}
		d, err := b.newDrawing(p)
		if err != nil {
			return &Error{Index: i, Err: err}
		}
		slot := b.slot(b.opts.keyLayout(p.Shape), "Answers")
		b.gridAlone(d, slot, i+1, p.Title)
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

// puzzle fills the next slot. Its text goes under the grid, or beside it in a wide slot.
func (b *booklet) puzzle(number int, p Picture) error {
	slot := b.slot(b.opts.puzzleLayout(p.Shape), p.Section)
	textSize := b.page.textSize
	title, text := b.credit(p, slot, number)
	if p.isNotice() {
		area := b.heading(slot, number, title, textSize)
		b.write(number, append(text, paragraph{text: p.Caption}), area, textSize)
		return nil
	}
	if b.opts.Answers {
		p.Filled = nil
		p.Other = nil
		p.Candidates = nil
	}
	d, err := b.newDrawing(p)
	if err != nil {
		return err
	}

	text = append(text, b.rulesBeside(number, d)...)
	if p.Caption != "" {
		text = append(text, paragraph{text: p.Caption})
	}
	if len(text) == 0 {
		b.gridAlone(d, slot, number, title)
		return nil
	}

	area := b.heading(slot, number, title, textSize)
	if b.page.isWide {
		area = b.gridBesideText(d, area, textSize)
	} else {
		area = b.gridAboveText(d, text, area, textSize)
	}
	b.write(number, text, area, textSize)
	return nil
}

// credit returns the words for a puzzle's heading: its title, and its author unless that
// is the booklet's. What the heading cannot hold starts the puzzle's text.
func (b *booklet) credit(p Picture, slot rectangle, number int) (heading string, text []paragraph) {
	title := clean(p.Title)
	author := byline(p.Author)
	if clean(p.Author) == b.opts.Author {
		author = ""
	}
	both := clean(title + " " + author)
	switch {
	case b.fitsHeading(slot, number, both, b.page.textSize):
		return both, nil
	case b.fitsHeading(slot, number, title, b.page.textSize):
		return title, []paragraph{{text: author}}
	}
	return title, []paragraph{{text: both}}
}

// rulesBeside returns the rules that a puzzle does not share with all. If they are
// those of the puzzle before, it only says where they stand.
func (b *booklet) rulesBeside(number int, d *drawing) []paragraph {
	own := slices.DeleteFunc(d.instructions(), func(p passage) bool { return p.isAmong(b.shared) })
	text := slices.Concat(own...)
	if len(text) > 0 && slices.Equal(text, b.stated.text) {
		return []paragraph{{text: fmt.Sprintf("Rules as for puzzle %d.", b.stated.number)}}
	}
	b.stated = statedRules{number: number, text: text}
	return text
}

// These lengths of a heading are in sizes of the text under it.
const (
	headingSize   = 1.3
	headingHeight = 1.6 * headingSize
)

// headingFonts returns the fonts of a heading, and how far its title is from the left.
func (b *booklet) headingFonts(number int, textSize float64) (numberFont, titleFont font, indent float64) {
	size := headingSize * textSize
	numberFont = b.measured(font{size: size, colour: ink, bold: true, fromLeft: true})
	titleFont = b.measured(font{size: size, colour: ink, fromLeft: true})
	return numberFont, titleFont, numberFont.width(strconv.Itoa(number)) + size*0.7
}

// fitsHeading reports whether a heading can hold the whole of a title.
func (b *booklet) fitsHeading(slot rectangle, number int, title string, textSize float64) bool {
	_, titleFont, indent := b.headingFonts(number, textSize)
	return titleFont.oneLine(title, slot.size.x-indent) == title
}

// heading writes a puzzle's number and title, and returns the rest of the slot.
func (b *booklet) heading(slot rectangle, number int, title string, textSize float64) rectangle {
	numberFont, titleFont, indent := b.headingFonts(number, textSize)
	at := slot.corner.plus(pt(0, numberFont.size/2))
	b.text(at, strconv.Itoa(number), numberFont)
	if title != "" {
		b.text(at.plus(pt(indent, 0)), titleFont.oneLine(title, slot.size.x-indent), titleFont)
	}
	return slot.below(headingHeight * textSize)
}

// gridAlone draws d under its heading, in the middle of the width of a slot.
func (b *booklet) gridAlone(d *drawing, slot rectangle, number int, title string) {
	textSize := b.page.textSize
	width := d.extent().x * d.scaleFor(slot.below(headingHeight*textSize))
	centred := slot.rightOf((slot.size.x - width) / 2)
	if b.fitsHeading(centred, number, title, textSize) {
		slot = centred
	}
	b.grid(d, b.heading(slot, number, title, textSize))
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
	textHeight := fitted.height()
	if textHeight > area.size.y*largestTextShare { // It will be continued, so the grid need not shrink for it.
		textHeight = area.size.y * usualTextShare
	}
	used := b.grid(d, rectangle{corner: area.corner, size: area.size.minus(pt(0, textHeight+gap))})
	return area.below(used.y + gap)
}

// grid draws d as large as fits at the top left of area, and returns its size.
func (b *booklet) grid(d *drawing, area rectangle) point {
	c := b.pdfCanvas
	c.offset = area.corner
	c.scale = d.scaleFor(area)
	d.draw(c, point{})
	return d.extent().times(c.scale)
}

// scaleFor returns the points to a pixel with which d just fits in an area.
func (d *drawing) scaleFor(area rectangle) float64 {
	const largestScale = 1.25 // A small grid should not fill a page.
	extent := d.extent()
	return min(area.size.x/extent.x, area.size.y/extent.y, largestScale)
}
