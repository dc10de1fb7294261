package picture

import (
	"cmp"
	"slices"

	"satgrid/internal/facts"
	"satgrid/internal/rules"
	"satgrid/puzzle"
)

// A drawing is a Picture whose rules are arranged, ready to be drawn on a canvas.
type drawing struct {
	canvas
	Picture // Its Shape has the holes and the grids that its rules give it.

	rules  []rule // from the back to the front
	own    []rule // those of the user's own making, which have no figure
	kinds  []kind
	grids  []grid // of a samurai, or of a "grids" line
	origin point  // the grid's top left corner

	cageStyle cageStyle // of a KenKen
	gap       float64   // between two cells of a Futoshiki

	// The margins are the room for clues outside the grid.
	topLeftMargin     point
	bottomRightMargin point

	// position is where the Steps start, and nil if there are none.
	position *facts.Position
	// isPage says that the steps are shown one at a time, and not all together.
	isPage bool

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
	// crowded says that a dot or a sign takes some of the room for a cage's target.
	crowded bool
	// ambiguous says that the figure leaves doubt, so the line is written out under the grid.
	ambiguous bool
}

// A listing says that some line of a variant lists a cell.
type listing struct {
	word string
	cell puzzle.Cell
}

func newDrawing(p Picture) (*drawing, error) {
	board, err := p.board()
	if err != nil {
		return nil, err
	}
	lines, err := rules.Parse(p.Shape, p.RuleLines())
	if err != nil {
		return nil, err
	}
	record := p.Record
	p.Shape = board
	if err := p.validate(); err != nil {
		return nil, err
	}
	var position *facts.Position
	if len(p.Steps) > 0 {
		position, err = startOfSteps(record, p.Filled)
		if err != nil {
			return nil, err
		}
	}
	d := &drawing{Picture: p, listed: map[listing]bool{}, cornerUsed: map[puzzle.Cell]float64{}}
	d.position = position
	d.grids = gridsOf(board)
	faults := map[int]bool{}
	for _, i := range p.ConflictRules {
		faults[i] = true
	}
	for i, line := range lines {
		d.add(rule{Line: line, source: p.Rules[i].Text, fault: faults[i]})
	}
	d.cageStyle = d.findKenKen()
	if d.isFutoshiki() {
		d.separateCells()
	}
	slices.SortStableFunc(d.rules, byFigure)
	d.sortIntoKinds()
	d.arrange()
	return d, nil
}

// add files a rule with those that are drawn, or with those that are written out.
func (d *drawing) add(r rule) {
	switch {
	case r.ShapesBoard():
		// The board's borders show it.
	case r.IsOwn():
		d.own = append(d.own, r)
	default:
		d.rules = append(d.rules, r)
		for _, c := range r.Cells {
			d.listed[listing{word: r.Word, cell: c}] = true
		}
	}
}

// byFigure orders rules from the back to the front.
func byFigure(a, b rule) int { return cmp.Compare(a.Look.Figure, b.Look.Figure) }

// extent returns the size of the grid with the clues around it.
func (d *drawing) extent() point {
	cells := pt(float64(d.Shape.Cols()), float64(d.Shape.Size))
	grid := cells.times(d.pitch()).minus(pt(d.gap, d.gap))
	return d.topLeftMargin.plus(grid).plus(d.bottomRightMargin)
}

// draw works from the back to the front. It can be called only once, because the
// labels use up the corners of the cells.
func (d *drawing) draw(c canvas, corner point) {
	d.canvas = c
	d.origin = corner.plus(d.topLeftMargin)
	d.drawHoles()
	d.drawTints()
	d.drawRules(rules.Area, rules.Arrow) // These figures lie under the grid's lines.
	d.drawBorders()
	d.drawRules(rules.Regions, rules.Letter)
	d.drawTags()
	if d.Shape.Kind == puzzle.KindMagic {
		d.drawMagicSums()
	}
	d.drawValues()
	d.drawSteps()
}

func (d *drawing) hasFigure(figure rules.Figure) bool {
	return slices.ContainsFunc(d.rules, func(r rule) bool { return r.Look.Figure == figure })
}
