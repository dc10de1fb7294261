package picture

import (
	"math"
	"strconv"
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

const dashLength, dashGap = 3, 4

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

// chevron returns an arrowhead with its tip at the given point.
func chevron(tip, direction point, length, halfWidth float64) []point {
	base, across := tip.minus(direction.times(length)), direction.turned().times(halfWidth)
	return []point{base.plus(across), tip, base.minus(across)}
}
