// Package picture draws puzzles, their rules and what was found out about them.
package picture

import (
	"fmt"
	"slices"

	"satgrid/format"
	"satgrid/internal/rules"
	"satgrid/puzzle"
)

const (
	cellSide = 48
	// minWidth leaves room for words around the smallest grids.
	minWidth = 280

	paper      = "#fff"
	ink        = "#1a1a1a"
	filledInk  = "#1d5fbf"
	otherInk   = "#b45309"
	faultInk   = "#d11f2f"
	faultPaint = "#f4a3a8"
	faultTint  = "#fde3e4"
	openTint   = "#fff3c4"
	notedInk   = "#2f8f4e"
	notedTint  = "#e0f4e4"
)

// A Picture is a puzzle and what was found out about it. Without a puzzle, it is
// a notice made of its title and its caption.
type Picture struct {
	// Record gives the title, the shape, the clues, the marks, the rules and
	// the symbols. Its stated solution is not drawn.
	format.Record
	Caption string // a sentence or two under the grid

	Filled puzzle.Grid // a solution, or nil
	Other  puzzle.Grid // a second solution, or nil: cells that differ show both values
	// Candidates is nil, or a set for each cell. One value is drawn as filled;
	// several are highlighted and listed.
	Candidates    []puzzle.Set
	Conflict      []puzzle.Cell // highlighted as a fault
	ConflictRules []int         // indexes into Rules, highlighted as a fault
	Noted         []puzzle.Cell // highlighted mildly
}

// An Error says that one of some pictures cannot be drawn. Nothing is written then.
type Error struct {
	Index int // of the picture, from 0
	Err   error
}

func (e *Error) Error() string { return fmt.Sprintf("cannot draw picture %d: %v", e.Index+1, e.Err) }

// Unwrap returns the cause.
func (e *Error) Unwrap() error { return e.Err }

// A drawing is a Picture on its way to a page.
type drawing struct {
	*page
	Picture
	rules  []rule
	origin point // the grid's top left corner

	marked      map[mark]bool
	cornerUsed  map[puzzle.Cell]float64 // the width of the labels in a cell's corner
	pointerUsed map[point]bool          // where sums point into the grid
	copies      int                     // how many clones are drawn
}

// A rule is a rule line and whether it is at fault.
type rule struct {
	rules.Line
	fault bool
}

// A mark says that some line of a variant lists a cell.
type mark struct {
	word string
	cell puzzle.Cell
}

// panel draws p as a fragment of a sheet.
func panel(p Picture) ([]byte, error) {
	if p.Shape == (puzzle.Shape{}) {
		return notice(p.Title, p.Caption), nil
	}
	if err := p.validate(); err != nil {
		return nil, err
	}
	lines, err := rules.Parse(p.Shape, p.RuleLines())
	if err != nil {
		return nil, err
	}
	d := drawing{Picture: p, marked: map[mark]bool{}, cornerUsed: map[puzzle.Cell]float64{}, pointerUsed: map[point]bool{}}
	for _, line := range lines {
		d.rules = append(d.rules, rule{Line: line})
		for _, c := range line.Cells {
			d.marked[mark{line.Word, c}] = true
		}
	}
	for _, i := range p.ConflictRules {
		d.rules[i].fault = true
	}
	slices.SortStableFunc(d.rules, func(a, b rule) int { return int(a.Look.Figure - b.Look.Figure) })

	margin := 0.0
	if p.Shape.Kind == puzzle.KindMagic || d.has(rules.Outside) {
		margin = cellSide * 3 / 4
	}
	extent := d.side() + 2*margin
	d.page = newPage(max(extent+2*padding, minWidth), p.Title)
	d.origin = point{padding + margin, d.y + margin}
	d.drawGrid()
	d.y += extent + padding*3/4
	d.drawLegend()
	return d.finish(p.Caption), nil
}

// drawGrid draws from the back to the front.
func (d *drawing) drawGrid() {
	d.drawTints()
	d.drawRules(rules.Area, rules.Arrow)
	d.drawBorders()
	d.drawRules(rules.Regions, rules.Letter)
	if d.Shape.Kind == puzzle.KindMagic {
		d.drawMagicSums()
	}
	d.drawValues()
}

func (d *drawing) has(figure rules.Figure) bool {
	return slices.ContainsFunc(d.rules, func(r rule) bool { return r.Look.Figure == figure })
}

func (p Picture) validate() error {
	for _, grid := range []puzzle.Grid{p.Clues, p.Filled, p.Other} {
		if _, err := puzzle.New(p.Shape, grid); err != nil {
			return err
		}
	}
	empty, _ := puzzle.New(p.Shape, nil)
	for _, sets := range [][]puzzle.Set{p.Marks, p.Candidates} {
		if _, err := empty.WithMarks(sets); sets != nil && err != nil {
			return err
		}
	}
	for _, c := range slices.Concat(p.Conflict, p.Noted) {
		if !p.Shape.Contains(c) {
			return fmt.Errorf("%v is outside the grid", c)
		}
	}
	for _, i := range p.ConflictRules {
		if i < 0 || i >= len(p.Rules) {
			return fmt.Errorf("there is no rule with index %d", i)
		}
	}
	return nil
}
