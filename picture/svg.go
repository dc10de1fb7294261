package picture

import (
	"bytes"
	"encoding/xml"
	"fmt"
	"strings"
)

// String returns attributes rather than a CSS class, since some viewers and
// converters ignore style sheets.
func (s style) String() string {
	attrs := `fill="none"`
	if s.fill != "" {
		attrs = fmt.Sprintf(`fill="%s"`, s.fill)
	}
	if s.stroke != "" {
		attrs += fmt.Sprintf(` stroke="%s" stroke-width="%s"`, s.stroke, number(s.width))
	}
	if s.dashed {
		attrs += fmt.Sprintf(` stroke-dasharray="%d %d"`, dashLength, dashGap)
	}
	if s.opacity != 0 {
		attrs += fmt.Sprintf(` opacity="%g"`, s.opacity)
	}
	return attrs
}

// An svgCanvas collects SVG elements.
type svgCanvas struct{ bytes.Buffer }

func (c *svgCanvas) group(class string, draw func()) {
	fmt.Fprintf(c, "<g class=\"%s\">\n", class)
	draw()
	c.WriteString("</g>\n")
}

func (c *svgCanvas) rect(corner, size point, radius float64, s style) {
	fmt.Fprintf(c, "<rect x=\"%s\" y=\"%s\" width=\"%s\" height=\"%s\" rx=\"%s\" %v/>\n",
		number(corner.x), number(corner.y), number(size.x), number(size.y), number(radius), s)
}

func (c *svgCanvas) circle(centre point, radius float64, s style) {
	fmt.Fprintf(c, "<circle cx=\"%s\" cy=\"%s\" r=\"%s\" %v/>\n",
		number(centre.x), number(centre.y), number(radius), s)
}

func (c *svgCanvas) lines(s style, lines ...[]point) {
	var path strings.Builder
	for _, line := range lines {
		fmt.Fprintf(&path, "M%v", line[0])
		for _, p := range afterFirst(line) {
			fmt.Fprintf(&path, "L%v", p)
		}
	}
	fmt.Fprintf(c, "<path d=\"%s\" %v/>\n", path.String(), s)
}

func (c *svgCanvas) text(at point, s string, f font) {
	fmt.Fprintf(c, `<text x="%s" y="%s" font-size="%s" fill="%s"`,
		number(at.x), number(at.y+middleToBaseline*f.size), number(f.size), f.colour)
	if f.bold {
		c.WriteString(` font-weight="bold"`)
	}
	if !f.fromLeft {
		c.WriteString(` text-anchor="middle"`)
	}
	c.WriteByte('>')
	_ = xml.EscapeText(c, []byte(s)) // Writing to a Buffer never fails.
	c.WriteString("</text>\n")
}

// measured cannot name a typeface, since the viewer picks it.
func (c *svgCanvas) measured(f font) font { return f }
