// Package picture draws puzzles, their rules and what was found out about them.
//
// A [Picture] is first arranged, so that no rule hides another, and then drawn from
// the back to the front. [WriteSVG] and [WritePDF] draw the same grid, and differ
// in the text and the pages around it. [WriteHTML] shows its steps one at a time.
package picture

import (
	"errors"
	"fmt"
	"slices"

	"satgrid/format"
	"satgrid/internal/rules"
	"satgrid/puzzle"
	"satgrid/steps"
)

// cellSide is the width and the height of a cell, in pixels.
const cellSide = 48

// An ink is a colour for text and thin lines, a paint is one for broad shapes, and
// a tint is one for the background of a cell.
const (
	paper      = "#fff"
	voidInk    = "#b4b4b4"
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
	// Record gives the title, the author, the shape, the clues, the marks, the rules,
	// the prose and the symbols. Its stated solution is not drawn.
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

	// Steps, if there are any, start from the clues and the cells in Filled. The grid
	// then shows its candidates, with each step's facts and conclusions marked.
	Steps []steps.Step

	// Section heads the pages of a booklet that have this puzzle. Where it changes, a
	// new page starts.
	Section string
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

func (p Picture) isNotice() bool { return p.Shape == puzzle.Shape{} }

// board returns the shape of p with the holes and the grids that its rules give it.
func (p Picture) board() (puzzle.Shape, error) {
	if err := p.Shape.Validate(); err != nil {
		return puzzle.Shape{}, err
	}
	return rules.Board(p.Shape, p.RuleLines())
}

// validate checks that the grids, the cells and the indexes of p fit its shape and its rules.
func (p Picture) validate() error {
	empty, err := puzzle.New(p.Shape, nil)
	if err != nil {
		return err
	}
	for _, grid := range []puzzle.Grid{p.Clues, p.Filled, p.Other} {
		if _, err := puzzle.New(p.Shape, grid); err != nil {
			return err
		}
	}
	for _, sets := range [][]puzzle.Set{p.Marks, p.Candidates} {
		if sets == nil {
			continue
		}
		if _, err := empty.WithMarks(sets); err != nil {
			return err
		}
	}
	for _, c := range slices.Concat(p.Conflict, p.Noted) {
		if !p.Shape.Contains(c) {
			return fmt.Errorf("%v is outside the grid", c)
		}
	}
	if err := p.validateSteps(); err != nil {
		return err
	}
	for _, i := range p.ConflictRules {
		if i < 0 || i >= len(p.Rules) {
			return fmt.Errorf("there is no rule with index %d", i)
		}
	}
	return nil
}
