package picture

import (
	"math"
	"strconv"
)

// A point is a place or an offset, in pixels, with y growing downward.
type point struct{ x, y float64 }

// pt is short for a point's literal, like image.Pt.
func pt(x, y float64) point { return point{x: x, y: y} }

func (p point) plus(q point) point    { return pt(p.x+q.x, p.y+q.y) }
func (p point) minus(q point) point   { return pt(p.x-q.x, p.y-q.y) }
func (p point) times(k float64) point { return pt(p.x*k, p.y*k) }
func (p point) length() float64       { return math.Hypot(p.x, p.y) }
func (p point) reversed() point       { return p.times(-1) }
func (p point) String() string        { return number(p.x) + " " + number(p.y) }

// turned returns p after a quarter turn clockwise.
func (p point) turned() point { return pt(-p.y, p.x) }

// unit returns the offset of length 1 that points as p does. It leaves zero as it is.
func (p point) unit() point {
	if p == (point{}) {
		return point{}
	}
	return p.times(1 / p.length())
}

// direction returns the offset of length 1 from p toward q, or zero if they coincide.
func (p point) direction(q point) point { return q.minus(p).unit() }

// toSquare scales p, which must not be zero, so that it reaches from the centre of
// an upright square to its edge.
func (p point) toSquare(halfSide float64) point {
	return p.times(halfSide / max(math.Abs(p.x), math.Abs(p.y)))
}

// number writes a length to a tenth of a pixel.
func number(v float64) string {
	return strconv.FormatFloat(math.Round(v*10)/10, 'f', -1, 64)
}

// A style paints a shape. An empty colour paints nothing.
type style struct {
	fill, stroke string
	width        float64
	dashed       bool
	opacity      float64 // 0 for opaque
}

// These are the pattern of a dashed line.
const (
	dashLength = 3
	dashGap    = 4
)

// A canvas is what a file format must be able to draw. Each shape lies over
// those before it, and lines have round ends and corners.
type canvas interface {
	// group labels what draw adds, for whoever restyles or inspects the picture.
	group(class string, draw func())
	rect(corner, size point, radius float64, s style)
	circle(centre point, radius float64, s style)
	// lines draws each list of points as a line. A single point makes a dot.
	lines(s style, lines ...[]point)
	// text writes s at the given height of its middle.
	text(at point, s string, f font)
	// measured returns f with the typeface that text will use, if that is known.
	measured(f font) font
}

// afterFirst returns the points that a line is drawn to from its first. A single
// point is drawn to itself, which makes a dot.
func afterFirst(line []point) []point {
	if len(line) == 1 {
		return line
	}
	return line[1:]
}

// chevron returns an arrowhead with its tip at the given point.
func chevron(tip, direction point, length, halfWidth float64) []point {
	base := tip.minus(direction.times(length))
	across := direction.turned().times(halfWidth)
	return []point{base.plus(across), tip, base.minus(across)}
}
