package picture

import "fmt"

// This file cuts the pages of a booklet into slots.

// Lengths on paper are in points of 1/72 inch.
const (
	pageMargin   = 42
	footerHeight = 10 // besides the margin
	gutter       = 22 // between two slots
	bannerSize   = 16
)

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

// A slottedPage is the page that is being filled. The zero slottedPage has no room.
type slottedPage struct {
	layout
	banner string
	area   rectangle // of all the slots
	used   int       // how many slots are filled
}

// hasRoom reports whether p has a free slot under that banner, as large as those of l.
func (p slottedPage) hasRoom(l layout, banner string) bool {
	return p.used < p.slots() && p.slots() <= l.slots() && p.banner == banner
}

// take returns the next slot.
func (p *slottedPage) take() rectangle {
	row := p.used / p.columns
	column := p.used % p.columns
	p.used++
	// The pitch is the distance from one slot to the next.
	pitch := pt((p.area.size.x+gutter)/float64(p.columns), (p.area.size.y+gutter)/float64(p.rows))
	return rectangle{
		corner: p.area.corner.plus(pt(pitch.x*float64(column), pitch.y*float64(row))),
		size:   pitch.minus(pt(gutter, gutter)),
	}
}

// slot returns the next slot that is as large as those of l, starting a page when one is due.
func (b *booklet) slot(l layout, banner string) rectangle {
	if !b.page.hasRoom(l, banner) {
		b.cut(b.newPage(), l, banner)
	}
	return b.page.take()
}

// cut makes slots of an area of the last page, under a banner.
func (b *booklet) cut(area rectangle, l layout, banner string) {
	b.page = slottedPage{layout: l, banner: banner, area: b.banner(area, banner)}
}

// newPage starts a page, and returns its body. The footer has its number, and after the
// first page the booklet's title.
func (b *booklet) newPage() rectangle {
	b.doc.AddPage()
	b.page = slottedPage{}
	f := b.measured(font{size: 9, colour: ink})
	footer := fmt.Sprintf("Page %d", b.doc.PageNo())
	if b.doc.PageNo() > 1 && b.opts.Title != "" {
		footer = f.oneLine(b.opts.Title, b.body().size.x*3/4) + "  ·  " + footer
	}
	b.text(pt(b.pageSize.x/2, b.pageSize.y-pageMargin+footerHeight), footer, f)
	return b.body()
}

// body returns what the margins and the footer leave of a page.
func (b *booklet) body() rectangle {
	return rectangle{
		corner: pt(pageMargin, pageMargin),
		size:   b.pageSize.minus(pt(2*pageMargin, 2*pageMargin+footerHeight)),
	}
}

// banner writes any text at the top of area, and returns the rest of it.
func (b *booklet) banner(area rectangle, text string) rectangle {
	if text == "" {
		return area
	}
	f := b.measured(font{size: bannerSize, colour: ink, bold: true, fromLeft: true})
	b.text(area.corner.plus(pt(0, bannerSize/2)), f.oneLine(text, area.size.x), f)
	return area.below(2 * bannerSize)
}
