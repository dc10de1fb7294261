package picture

import (
	"math"
	"slices"
)

const (
	// minWidth leaves room for words around the smallest grids.
	minWidth = 280
	// padding is the room inside the edge of a panel.
	padding = 16
)

var (
	titleFont   = font{size: 17, colour: ink, bold: true, fromLeft: true}
	noteFont    = font{size: 12, colour: ink, fromLeft: true}
	captionFont = font{size: 14, colour: ink, fromLeft: true}
)

// A panel is the SVG elements of one picture, with its title, its legend and its
// caption. It is filled from the top down.
type panel struct {
	svgCanvas
	width float64
	y     float64 // where the next thing goes
}

func drawPanel(picture Picture) (*panel, error) {
	if picture.isNotice() {
		return drawNotice(picture.Title, picture.Caption), nil
	}
	d, err := newDrawing(picture)
	if err != nil {
		return nil, err
	}
	p := newPanel(max(d.extent().x+2*padding, minWidth), picture.Title)
	d.draw(p, pt(padding, p.y))
	p.y += d.extent().y + padding*3/4
	p.legend(d.kinds)
	for _, line := range d.ambiguousLines() {
		p.paragraph("spelled", line, noteFont, math.MaxInt)
	}
	p.caption(picture.Caption)
	return p, nil
}

// drawNotice returns a panel that stands in for a puzzle that could not be read or
// decided. It is as wide as that of a 9x9 grid.
func drawNotice(title, text string) *panel {
	p := newPanel(9*cellSide+2*padding, title)
	p.lines(style{stroke: faultInk, width: 2}, []point{pt(padding, p.y), pt(p.width-padding, p.y)})
	p.y += padding / 2
	p.caption(text)
	return p
}

func newPanel(width float64, title string) *panel {
	const mostLines = 2
	p := &panel{width: width, y: padding}
	p.paragraph("title", title, titleFont, mostLines)
	return p
}

func (p *panel) caption(text string) {
	const mostLines = 16
	p.paragraph("caption", text, captionFont, mostLines)
}

// size returns the size of what has been drawn, in whole pixels.
func (p *panel) size() (width, height int) {
	return int(math.Ceil(p.width)), int(math.Ceil(p.y + padding/2))
}

func (p *panel) paragraph(class, text string, f font, mostLines int) {
	lines := f.wrap(text, p.width-2*padding, mostLines)
	if len(lines) == 0 {
		return
	}
	p.group(class, func() {
		for _, line := range lines {
			p.text(pt(padding, p.y+f.size*lineHeight/2), line, f)
			p.y += f.size * lineHeight
		}
	})
	p.y += padding / 2
}

// legend names the kinds of rule that their figures alone do not tell, in rows of
// rounded labels.
func (p *panel) legend(kinds []kind) {
	const (
		height = 24 // of a label
		gap    = 8  // between labels, and at each end of one's text
	)
	kinds = slices.DeleteFunc(slices.Clone(kinds), kind.isFamiliar)
	if len(kinds) == 0 {
		return
	}
	x := float64(padding)
	p.group("legend", func() {
		for _, k := range kinds {
			f, background := legendStyle(k)
			name := f.wrap(k.name()+" "+k.first().Pattern, p.width-2*padding-2*gap, 1)[0]
			size := pt(f.width(name)+2*gap, height)
			if x+size.x > p.width-padding {
				x = padding
				p.y += height + gap
			}
			corner := pt(x, p.y)
			p.rect(corner, size, height/2, background)
			p.text(corner.plus(size.times(0.5)), name, f)
			x += size.x + gap
		}
	})
	p.y += height + gap
}

// legendStyle returns the font and the background of a kind's label.
func legendStyle(k kind) (font, style) {
	const size = 12
	switch {
	case k.isColoured():
		return font{size: size, colour: ink}, style{fill: k.look().Colour, opacity: 0.7}
	case k.fault:
		return font{size: size, colour: faultInk, bold: true}, style{fill: faultTint}
	}
	return font{size: size, colour: ink}, style{fill: "#ececec"}
}
