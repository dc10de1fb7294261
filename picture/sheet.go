package picture

import (
	"bytes"
	"fmt"
	"io"
	"math"
	"slices"
)

const (
	// minWidth leaves room for words around the smallest grids.
	minWidth = 280
	padding  = 16 // inside the edge of a panel
	// panelStart lets a sheet learn a panel's size from its bytes alone.
	panelStart = "<svg width=\"%d\" height=\"%d\">\n"
)

var (
	titleFont   = font{size: 17, colour: ink, bold: true, fromLeft: true}
	noteFont    = font{size: 12, colour: ink, fromLeft: true}
	captionFont = font{size: 14, colour: ink, fromLeft: true}
)

// A page is a panel that is being filled from the top down.
type page struct {
	svgCanvas
	width float64
	y     float64 // where the next thing goes
}

func newPage(width float64, title string) *page {
	const titleLines = 2
	p := &page{width: width, y: padding}
	p.paragraph("title", title, titleFont, titleLines)
	return p
}

func (p *page) paragraph(class, text string, f font, mostLines int) {
	lines := f.wrap(text, p.width-2*padding, mostLines)
	if len(lines) == 0 {
		return
	}
	p.group(class, func() {
		for _, line := range lines {
			p.text(point{padding, p.y + f.size*lineHeight/2}, line, f)
			p.y += f.size * lineHeight
		}
	})
	p.y += padding / 2
}

// finish adds the caption and returns the panel.
func (p *page) finish(caption string) []byte {
	const captionLines = 16
	p.paragraph("caption", caption, captionFont, captionLines)
	panel := fmt.Appendf(nil, panelStart, int(math.Ceil(p.width)), int(math.Ceil(p.y+padding/2)))
	return append(append(panel, p.Bytes()...), "</svg>\n"...)
}

// panel draws p as a fragment of a sheet.
func panel(p Picture) ([]byte, error) {
	if p.isNotice() {
		return notice(p.Title, p.Caption), nil
	}
	d, err := newDrawing(p)
	if err != nil {
		return nil, err
	}
	page := newPage(max(d.extent().x+2*padding, minWidth), p.Title)
	d.draw(page, point{padding, page.y})
	page.y += d.extent().y + padding*3/4
	page.legend(d.kinds)
	for _, text := range d.spelledOut() {
		page.paragraph("spelled", text, noteFont, math.MaxInt)
	}
	return page.finish(p.Caption), nil
}

// legend names the kinds of rule that their figures alone do not tell.
func (p *page) legend(kinds []kind) {
	kinds = slices.DeleteFunc(slices.Clone(kinds), kind.isFamiliar)
	if len(kinds) == 0 {
		return
	}
	const height, gap = 24, 8
	x := float64(padding)
	p.group("legend", func() {
		for _, k := range kinds {
			f, fill := font{size: 12, colour: ink}, style{fill: "#ececec"}
			if k.isColoured() {
				fill = style{fill: k.look().Colour, opacity: 0.7}
			} else if k.fault {
				f.colour, f.bold, fill = faultInk, true, style{fill: faultTint}
			}
			name := f.wrap(k.name()+" "+k.lines[0].Pattern, p.width-2*padding-2*gap, 1)[0]
			size := point{f.width(name) + 2*gap, height}
			if x+size.x > p.width-padding {
				x, p.y = padding, p.y+height+gap
			}
			p.rect(point{x, p.y}, size, height/2, fill)
			p.text(point{x, p.y}.plus(size.times(0.5)), name, f)
			x += size.x + gap
		}
	})
	p.y += height + gap
}

// notice returns a panel that stands in for a puzzle that could not be read or
// decided.
func notice(title, text string) []byte {
	p := newPage(9*cellSide+2*padding, title)
	p.lines(style{stroke: faultInk, width: 2}, []point{{padding, p.y}, {p.width - padding, p.y}})
	p.y += padding / 2
	return p.finish(text)
}

// WriteSVG writes one SVG document that holds the pictures in reading order. A
// fault in one of them is an [*Error].
func WriteSVG(w io.Writer, pictures ...Picture) error {
	if len(pictures) == 0 {
		return errNoPictures
	}
	panels := make([][]byte, len(pictures))
	for i, p := range pictures {
		var err error
		if panels[i], err = panel(p); err != nil {
			return &Error{i, err}
		}
	}
	// A few panels make one row, and many make a square.
	columns := max(min(len(panels), 3), int(math.Ceil(math.Sqrt(float64(len(panels))))))
	widths, heights := make([]int, columns), make([]int, (len(panels)+columns-1)/columns)
	for i, panel := range panels {
		var width, height int
		if _, err := fmt.Fscanf(bytes.NewReader(panel), panelStart, &width, &height); err != nil {
			return fmt.Errorf("panel %d is damaged: %w", i+1, err)
		}
		widths[i%columns] = max(widths[i%columns], width)
		heights[i/columns] = max(heights[i/columns], height)
	}
	lefts, tops := offsets(widths), offsets(heights)

	var doc bytes.Buffer
	fmt.Fprintf(&doc, `<?xml version="1.0" encoding="UTF-8"?>
<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" viewBox="0 0 %[1]d %[2]d" `+
		`font-family="Helvetica, Arial, sans-serif" stroke-linecap="round" stroke-linejoin="round">
<rect width="%[1]d" height="%[2]d" fill="%s"/>
`, lefts[len(widths)], tops[len(heights)], paper)
	for i, panel := range panels {
		fmt.Fprintf(&doc, "<g transform=\"translate(%d %d)\">\n%s</g>\n", lefts[i%columns], tops[i/columns], panel)
	}
	doc.WriteString("</svg>\n")
	_, err := doc.WriteTo(w)
	return err
}

// offsets returns where each of the lengths starts, and then where the last ends.
func offsets(lengths []int) []int {
	starts := make([]int, len(lengths)+1)
	for i, length := range lengths {
		starts[i+1] = starts[i] + length
	}
	return starts
}
