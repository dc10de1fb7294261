package picture

import (
	"cmp"
	"slices"

	"satgrid/internal/rules"
	"satgrid/puzzle"
)

// A drawing is a Picture whose rules are arranged, ready to be drawn on a canvas.
type drawing struct {
	canvas
	Picture
	rules  []rule // from the back to the front
	kinds  []kind
	origin point // the grid's top left corner

	// The margins are the room for clues outside the grid.
	topLeftMargin     point
	bottomRightMargin point

	listed     map[listing]bool
	cornerUsed map[puzzle.Cell]float64 // the width of what is in a cell's top left corner
}

// A rule is a rule line and how it is drawn among the others.
type rule struct {
	rules.Line
	source string // the line as it was given
	fault  bool   // whether it is one of the ConflictRules
	tag    string // the label that ties it to the legend, or its pieces to each other
	// depth is the number of earlier rules in the same place, which it must keep clear of.
	depth int
	// borderDepths has such a number for each two neighbours of a rule that is drawn between cells.
	borderDepths []int
	// irregular says that the cells do not suit the usual figure, so a plainer one is drawn.
	irregular bool
	// ambiguous says that the figure leaves doubt, so the line is written out under the grid.
	ambiguous bool
}

// A listing says that some line of a variant lists a cell.
type listing struct {
	word string
	cell puzzle.Cell
}

func newDrawing(p Picture) (*drawing, error) {
	if err := p.validate(); err != nil {
		return nil, err
	}
	lines, err := rules.Parse(p.Shape, p.RuleLines())
	if err != nil {
		return nil, err
	}
	d := &drawing{Picture: p, listed: map[listing]bool{}, cornerUsed: map[puzzle.Cell]float64{}}
	for i, line := range lines {
		d.rules = append(d.rules, rule{Line: line, source: p.Rules[i].Text})
		for _, c := range line.Cells {
			d.listed[listing{word: line.Word, cell: c}] = true
		}
	}
	for _, i := range p.ConflictRules {
		d.rules[i].fault = true
	}
	slices.SortStableFunc(d.rules, byFigure)
	d.sortIntoKinds()
	d.arrange()
	return d, nil
}

// byFigure orders rules from the back to the front.
func byFigure(a, b rule) int { return cmp.Compare(a.Look.Figure, b.Look.Figure) }

// extent returns the size of the grid with the clues around it.
func (d *drawing) extent() point {
	grid := pt(d.side(), d.side())
	return d.topLeftMargin.plus(grid).plus(d.bottomRightMargin)
}

// draw works from the back to the front. It can be called only once, because the
// labels use up the corners of the cells.
func (d *drawing) draw(c canvas, corner point) {
	d.canvas = c
	d.origin = corner.plus(d.topLeftMargin)
	d.drawTints()
	d.drawRules(rules.Area, rules.Arrow) // These figures lie under the grid's lines.
	d.drawBorders()
	d.drawRules(rules.Regions, rules.Letter)
	d.drawTags()
	if d.Shape.Kind == puzzle.KindMagic {
		d.drawMagicSums()
	}
	d.drawValues()
}

func (d *drawing) hasFigure(figure rules.Figure) bool {
	return slices.ContainsFunc(d.rules, func(r rule) bool { return r.Look.Figure == figure })
}
