package picture

import (
	"fmt"
	"io"
	"strconv"
)

// Lengths on paper are in points.
const (
	pageMargin    = 42
	footerHeight  = 10 // besides the margin
	gutter        = 22
	smallestText  = 6.5
	largestScale  = 1.25 // a small grid does not fill a page
	bannerSize    = 16
	headingFactor = 1.3 // of the text's size
)

// A booklet is a document that is being filled, slot by slot.
type booklet struct {
	pdfCanvas
	size      point
	continued []continuation
}

// A continuation is the text that did not fit beside a puzzle.
type continuation struct {
	number int
	text   []paragraph
}

// A box is a part of a page.
type box struct{ corner, size point }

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
	c, err := newPDFCanvas(opts.pageSize())
	if err != nil {
		return err
	}
	b := booklet{pdfCanvas: c, size: opts.pageSize()}
	var answered []int
	largest := 0
	for i, p := range pictures {
		if opts.Answers {
			if p.Filled != nil && !p.isNotice() {
				answered, largest = append(answered, i), max(largest, p.Shape.Size)
			}
			p.Filled, p.Other, p.Candidates = nil, nil, nil
		}
		if err := b.puzzle(i, p, opts.layout()); err != nil {
			return &Error{i, err}
		}
	}
	b.continueTexts()
	key := opts.keyLayout(largest)
	for place, i := range answered {
		d, err := b.newDrawing(pictures[i])
		if err != nil {
			return &Error{i, err}
		}
		b.grid(d, b.heading(b.slot(place, key, "Answers"), i+1, d.Title, key.textSize))
	}
	return b.doc.Output(w)
}

// newDrawing falls back on numbers, as symbols that all print alike are no use.
func (b *booklet) newDrawing(p Picture) (*drawing, error) {
	if b.regular.printable(p.Style.Symbols) != p.Style.Symbols {
		p.Style.Symbols = ""
	}
	return newDrawing(p)
}

// newPage starts a page, under a banner unless that is empty, and returns its body.
func (b *booklet) newPage(banner string) box {
	b.doc.AddPage()
	b.text(point{b.size.x / 2, b.size.y - pageMargin + footerHeight}, fmt.Sprintf("Page %d", b.doc.PageNo()), font{size: 9, colour: ink})
	if banner != "" {
		b.text(point{pageMargin, pageMargin + bannerSize/2}, banner, font{size: bannerSize, colour: ink, bold: true, fromLeft: true})
	}
	return b.body(banner)
}

func (b *booklet) body(banner string) box {
	body := box{point{pageMargin, pageMargin}, b.size.minus(point{2 * pageMargin, 2*pageMargin + footerHeight})}
	if banner != "" {
		return body.below(2 * bannerSize)
	}
	return body
}

// below returns what is left of x without its top.
func (x box) below(height float64) box {
	return box{x.corner.plus(point{0, height}), x.size.minus(point{0, height})}
}

// slot returns the i-th slot of a section, starting a page when one is due.
func (b *booklet) slot(i int, l layout, banner string) box {
	if i %= l.columns * l.rows; i == 0 {
		b.newPage(banner)
	}
	body := b.body(banner)
	pitch := point{(body.size.x + gutter) / float64(l.columns), (body.size.y + gutter) / float64(l.rows)}
	corner := body.corner.plus(point{pitch.x * float64(i%l.columns), pitch.y * float64(i/l.columns)})
	return box{corner, pitch.minus(point{gutter, gutter})}
}

// heading writes a puzzle's number and title, and returns the rest of the slot.
func (b *booklet) heading(slot box, number int, title string, textSize float64) box {
	f := b.measured(font{size: textSize * headingFactor, colour: ink, bold: true, fromLeft: true})
	at, label := slot.corner.plus(point{0, f.size / 2}), strconv.Itoa(number)
	b.text(at, label, f)
	indent := f.width(label) + f.size*0.7
	f.bold = false
	for _, line := range b.measured(f).wrap(title, slot.size.x-indent, 1) {
		b.text(at.plus(point{indent, 0}), line, f)
	}
	return slot.below(f.size * 1.6)
}

// puzzle fills the i-th slot. Its text goes under the grid, or beside it in a wide
// slot, and shrinks a little before the grid shrinks much.
func (b *booklet) puzzle(i int, p Picture, l layout) error {
	area := b.heading(b.slot(i, l, ""), i+1, p.Title, l.textSize)
	text := []paragraph{{text: p.Caption}}
	if p.isNotice() {
		b.write(i+1, text, area, l.textSize)
		return nil
	}
	d, err := b.newDrawing(p)
	if err != nil {
		return err
	}
	text = append(d.instructions(), text...)
	gap := l.textSize
	if area.size.x > 1.4*area.size.y {
		left := b.grid(d, box{area.corner, point{area.size.x * 0.64, area.size.y}}).x + 2*gap
		b.write(i+1, text, box{area.corner.plus(point{left, 0}), area.size.minus(point{left, 0})}, l.textSize)
		return nil
	}
	const textShare, mostTextShare = 0.3, 0.42
	block := b.fit(text, point{area.size.x, area.size.y * textShare}, l.textSize)
	textHeight := min(block.height(), area.size.y*mostTextShare)
	used := b.grid(d, box{area.corner, area.size.minus(point{0, textHeight + gap})})
	b.write(i+1, text, area.below(used.y+gap), l.textSize)
	return nil
}

// grid draws d as large as fits at the top left of area, and returns its size.
func (b *booklet) grid(d *drawing, area box) point {
	c := b.pdfCanvas
	c.offset, c.scale = area.corner, min(area.size.x/d.extent().x, area.size.y/d.extent().y, largestScale)
	d.draw(c, point{})
	return d.extent().times(c.scale)
}
