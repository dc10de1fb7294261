package picture

import (
	"fmt"
	"math"

	"satgrid/steps"
)

const (
	// minWidth leaves room for words around the smallest grids.
	minWidth = 280
	// usualWidth is that of a panel with a 9x9 grid.
	usualWidth = 9*cellSide + 2*padding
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
	return d.panel(), nil
}

func (d *drawing) panel() *panel {
	width := max(d.extent().x+2*padding, minWidth)
	if len(d.own) > 0 || d.Prose != "" {
		width = max(width, usualWidth) // Narrow lines would make them hard to read.
	}
	p := newPanel(width, d.Title)
	p.paragraph("author", byline(d.Author), captionFont, math.MaxInt)
	d.draw(p, pt(padding, p.y))
	p.y += d.extent().y + padding*3/4
	p.legend(d.labels())
	for _, line := range d.ambiguousLines() {
		p.paragraph("spelled", line, noteFont, math.MaxInt)
	}
	p.ownRules(d.writtenRules())
	for _, words := range d.settersWords() {
		f := noteFont
		f.bold = words.isHeading
		p.paragraph("prose", words.text, f, math.MaxInt)
	}
	p.caption(d.Caption)
	if !d.isPage {
		p.stepTexts(d.Steps)
	}
	return p
}

// drawNotice returns a panel that stands in for a puzzle that could not be read or
// decided.
func drawNotice(title, text string) *panel {
	p := newPanel(usualWidth, title)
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

// stepTexts writes each step under the grid, numbered if there are several.
func (p *panel) stepTexts(list []steps.Step) {
	for i, step := range list {
		text := capitalised(step.Technique) + ": " + step.Text
		if len(list) > 1 {
			text = fmt.Sprintf("%d. %s", i+1, text)
		}
		p.paragraph("step", text, captionFont, math.MaxInt)
	}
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

// ownRules writes each rule after a bullet, which tells a new rule from a wrapped one.
func (p *panel) ownRules(written []writtenRule) {
	indent := bulletWidth * noteFont.size
	leading := lineHeight * noteFont.size
	for _, r := range written {
		class := "own"
		f := noteFont
		if r.fault {
			class += " fault"
			f.colour = faultInk
		}
		p.group(class, func() {
			p.circle(pt(padding+indent/3, p.y+leading/2), f.size/7, style{fill: f.colour})
			for _, line := range f.wrap(r.text, p.width-2*padding-indent, math.MaxInt) {
				p.text(pt(padding+indent, p.y+leading/2), line, f)
				p.y += leading
			}
		})
	}
	if len(written) > 0 {
		p.y += padding / 2
	}
}
