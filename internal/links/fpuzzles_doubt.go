package links

import (
	"slices"

	"satgrid/internal/rules"
	"satgrid/puzzle"
)

// A player sees only the drawing and the ruleset. Where a figure does not show its
// rule, or runs into another, the ruleset gives the rule line in full. The figures
// that remain touch nothing that they could be confused with, so each can be read
// in only one way.

// A layer is the figures that hide each other, or run together, if they share a spot.
type layer string

const (
	greyLayer    layer = "grey"    // grey lines and shapes; each coloured line has its word for a layer
	strokeLayer  layer = "stroke"  // the steps of all lines
	shapeLayer   layer = "shape"   // bulbs, rings, discs and the like
	signLayer    layer = "sign"    // dots, letters and numbers, between cells or outside the grid
	outlineLayer layer = "outline" // cages
	shadeLayer   layer = "shade"   // grey cells, which merge across their sides
)

// A spot is a point in a layer, in half cells: a cell's centre, a side or a corner.
type spot struct {
	layer    layer
	row, col int
	slant    int // tells the two steps that cross at a corner apart
}

// between returns the spot halfway from one cell to another.
func (l layer) between(a, b puzzle.Cell) spot {
	return spot{layer: l, row: a.Row + b.Row, col: a.Col + b.Col}
}

func (l layer) at(c puzzle.Cell) spot { return l.between(c, c) }

// A claim is a spot that a figure covers. Claims with the same joint may share it,
// as two arrows do their circle. Without a joint a claim shares with none.
type claim struct {
	spot
	joint string
}

// A figure is how one rule line is drawn.
type figure struct {
	claims    []claim
	irregular bool // even on its own it does not show the rule
}

// inDoubt returns the lines that their drawing does not determine, each once. They
// must be as Import gives them, since that is how they are drawn.
func inDoubt(shape puzzle.Shape, lines []rules.Line) []rules.Line {
	lines = withoutRepeats(lines)
	figures := make([]figure, len(lines))
	firstJoint := map[spot]string{}
	contested := map[spot]bool{}
	for i, l := range lines {
		figures[i] = figureOf(shape, l)
		for _, c := range figures[i].claims {
			joint, taken := firstJoint[c.spot]
			if !taken {
				firstJoint[c.spot] = c.joint
			} else if joint == "" || joint != c.joint {
				contested[c.spot] = true
			}
		}
	}

	var doubtful []rules.Line
	isContested := func(c claim) bool { return contested[c.spot] }
	for i, f := range figures {
		if f.irregular || slices.ContainsFunc(f.claims, isContested) {
			doubtful = append(doubtful, lines[i])
		}
	}
	return doubtful
}

func withoutRepeats(lines []rules.Line) []rules.Line {
	var different []rules.Line
	seen := map[string]bool{}
	for _, l := range lines {
		if !seen[l.String()] {
			seen[l.String()] = true
			different = append(different, l)
		}
	}
	return different
}
