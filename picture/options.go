package picture

import (
	"cmp"
	"fmt"

	"satgrid/internal/geometry"
	"satgrid/puzzle"
)

// A Paper is a size of page.
type Paper string

// The sizes of page, both upright.
const (
	A4     Paper = "a4"
	Letter Paper = "letter"
)

// BookletOptions say how [WritePDF] lays out its pages.
type BookletOptions struct {
	// PerPage is the number of puzzles on a page: 1, 2, 4 or 6. With 0 it is 4, but a
	// board of more than 16 cells on a side that is not the usual square, such as a
	// samurai, gets a page to itself.
	PerPage int
	Paper   Paper // "" is A4
	Answers bool  // solutions go in an answer key, not in the puzzles

	// Title and Author head the first page, and go in the document's properties.
	Title, Author string
}

// Validate reports an option that has none of its values.
func (o BookletOptions) Validate() error {
	if _, ok := layouts[o.PerPage]; !ok && o.PerPage != 0 {
		return fmt.Errorf("a page holds 1, 2, 4 or 6 puzzles, not %d", o.PerPage)
	}
	if _, ok := pageSizes[o.paper()]; !ok {
		return fmt.Errorf("the paper is %s or %s, not %q", A4, Letter, o.Paper)
	}
	return nil
}

func (o BookletOptions) paper() Paper { return cmp.Or(o.Paper, A4) }

// pageSizes are in points of 1/72 inch.
var pageSizes = map[Paper]point{
	A4:     {x: 595.28, y: 841.89},
	Letter: {x: 612, y: 792},
}

// A layout cuts a page into slots, each for one puzzle.
type layout struct {
	columns, rows int
	textSize      float64
	isWide        bool // A slot has room for text beside its grid.
}

// layouts has the layout for each number of puzzles on a page.
var layouts = map[int]layout{
	1: {columns: 1, rows: 1, textSize: 11},
	2: {columns: 1, rows: 2, textSize: 10, isWide: true},
	4: {columns: 2, rows: 2, textSize: 8.5},
	6: {columns: 2, rows: 3, textSize: 8},
}

func (l layout) slots() int { return l.columns * l.rows }

// puzzleLayout returns the layout that a puzzle needs.
func (o BookletOptions) puzzleLayout(s puzzle.Shape) layout {
	switch {
	case o.PerPage != 0:
		return layouts[o.PerPage]
	case isLarge(s) && geometry.IsCustom(s):
		return layouts[1]
	}
	return layouts[4]
}

// keyLayout returns the layout that a puzzle's answer needs. It has more slots than
// the puzzle's own, and larger ones for large grids.
func (o BookletOptions) keyLayout(s puzzle.Shape) layout {
	perPage := o.puzzleLayout(s).slots()
	switch {
	case isLarge(s) && perPage == 1:
		return layout{columns: 1, rows: 2, textSize: 8}
	case longerSide(s) > 12 && perPage != 6:
		return layout{columns: 2, rows: 3, textSize: 8}
	}
	return layout{columns: 3, rows: 4, textSize: 8}
}
