// Package picture draws puzzles, their rules and what was found out about them.
package picture

import (
	"errors"
	"fmt"
	"slices"

	"satgrid/format"
	"satgrid/internal/rules"
	"satgrid/puzzle"
)

const (
	cellSide = 48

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

var errNoPictures = errors.New("there is no puzzle to draw")

// A drawing is a Picture on its way to a canvas.
type drawing struct {
	canvas
	Picture
	rules  []rule // from the back to the front
	kinds  []kind
	origin point // the grid's top left corner
	// near and far are the room for clues at the top left and the bottom right.
	near, far point

	marked     map[mark]bool
	cornerUsed map[puzzle.Cell]float64 // the width of what is in a cell's top left corner
}

// A rule is a rule line and how it is drawn among the others.
type rule struct {
	rules.Line
	written string
	fault   bool
	tag     string // the label that ties it to the legend, or its parts together
	depth   int    // how many rules took its place before it
	shifts  []int  // likewise, for each step of a rule that is drawn on borders
	astray  bool   // its cells do not suit its figure
	spelled bool   // its figure leaves doubt, so it is written out too
}

// A mark says that some line of a variant lists a cell.
type mark struct {
	word string
	cell puzzle.Cell
}

func (p Picture) isNotice() bool { return p.Shape == puzzle.Shape{} }

func newDrawing(p Picture) (*drawing, error) {
	if err := p.validate(); err != nil {
		return nil, err
	}
	lines, err := rules.Parse(p.Shape, p.RuleLines())
	if err != nil {
		return nil, err
	}
	d := &drawing{Picture: p, marked: map[mark]bool{}, cornerUsed: map[puzzle.Cell]float64{}}
	for i, line := range lines {
		d.rules = append(d.rules, rule{Line: line, written: p.Rules[i].Text})
		for _, c := range line.Cells {
			d.marked[mark{line.Word, c}] = true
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

func byFigure(a, b rule) int { return int(a.Look.Figure - b.Look.Figure) }

// extent returns the size of the grid with the clues around it.
func (d *drawing) extent() point { return d.near.plus(point{d.side(), d.side()}).plus(d.far) }

// draw works from the back to the front. It can be called once.
func (d *drawing) draw(c canvas, corner point) {
	d.canvas, d.origin = c, corner.plus(d.near)
	d.drawTints()
	d.drawRules(rules.Area, rules.Arrow)
	d.drawBorders()
	d.drawRules(rules.Regions, rules.Letter)
	d.drawTags()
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
