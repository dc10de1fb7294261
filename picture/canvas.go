package picture

import (
	"bytes"
	"encoding/xml"
	"fmt"
	"math"
	"strconv"
	"strings"
)

// A point is a place or an offset, in pixels, with y growing downward.
type point struct{ x, y float64 }

func (p point) plus(q point) point    { return point{p.x + q.x, p.y + q.y} }
func (p point) minus(q point) point   { return point{p.x - q.x, p.y - q.y} }
func (p point) times(k float64) point { return point{p.x * k, p.y * k} }
func (p point) length() float64       { return math.Hypot(p.x, p.y) }
func (p point) turned() point         { return point{-p.y, p.x} }
func (p point) String() string        { return number(p.x) + " " + number(p.y) }

// direction returns the step of length 1 from p to q, or none if they coincide.
func (p point) direction(q point) point {
	if p == q {
		return point{}
	}
	return q.minus(p).times(1 / q.minus(p).length())
}

func number(v float64) string { return strconv.FormatFloat(math.Round(v*10)/10, 'f', -1, 64) }

// A style paints a shape. An empty colour paints nothing.
type style struct {
	fill, stroke string
	width        float64
	dashed       bool
	opacity      float64 // 0 for opaque
}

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
		attrs += ` stroke-dasharray="3 4"`
	}
	if s.opacity != 0 {
		attrs += fmt.Sprintf(` opacity="%g"`, s.opacity)
	}
	return attrs
}

// A canvas collects SVG elements, each over those before it.
type canvas struct{ bytes.Buffer }

// group labels what draw adds, for whoever restyles or inspects the picture.
func (c *canvas) group(class string, draw func()) {
	fmt.Fprintf(c, "<g class=\"%s\">\n", class)
	draw()
	c.WriteString("</g>\n")
}

func (c *canvas) rect(corner, size point, radius float64, s style) {
	fmt.Fprintf(c, "<rect x=\"%s\" y=\"%s\" width=\"%s\" height=\"%s\" rx=\"%s\" %v/>\n",
		number(corner.x), number(corner.y), number(size.x), number(size.y), number(radius), s)
}

func (c *canvas) square(centre point, side float64, s style) {
	size := point{side, side}
	c.rect(centre.minus(size.times(0.5)), size, 0, s)
}

func (c *canvas) circle(centre point, radius float64, s style) {
	fmt.Fprintf(c, "<circle cx=\"%s\" cy=\"%s\" r=\"%s\" %v/>\n", number(centre.x), number(centre.y), number(radius), s)
}

// lines draws each list of points as a line. A single point makes a dot.
func (c *canvas) lines(s style, lines ...[]point) {
	var path strings.Builder
	for _, line := range lines {
		fmt.Fprintf(&path, "M%v", line[0])
		for _, p := range line[min(1, len(line)-1):] {
			fmt.Fprintf(&path, "L%v", p)
		}
	}
	fmt.Fprintf(c, "<path d=\"%s\" %v/>\n", path.String(), s)
}

// text writes s at the given height of its middle.
func (c *canvas) text(at point, s string, f font) {
	const middleToBaseline = 0.36 // dominant-baseline is not supported everywhere
	fmt.Fprintf(c, `<text x="%s" y="%s" font-size="%s" fill="%s"`,
		number(at.x), number(at.y+middleToBaseline*f.size), number(f.size), f.colour)
	if f.bold {
		c.WriteString(` font-weight="bold"`)
	}
	if !f.fromLeft {
		c.WriteString(` text-anchor="middle"`)
	}
	c.WriteByte('>')
	_ = xml.EscapeText(c, []byte(s)) // a Buffer never fails
	c.WriteString("</text>\n")
}

// chevron returns an arrowhead with its tip at the given point.
func chevron(tip, direction point, length, halfWidth float64) []point {
	base, across := tip.minus(direction.times(length)), direction.turned().times(halfWidth)
	return []point{base.plus(across), tip, base.minus(across)}
}
