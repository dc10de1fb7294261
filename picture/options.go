package picture

import (
	"cmp"
	"fmt"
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
	PerPage int   // puzzles on a page: 1, 2, 4 or 6; 0 is 4
	Paper   Paper // "" is A4
	Answers bool  // solutions go in an answer key, not in the puzzles
}

// Validate reports an option that has none of its values.
func (o BookletOptions) Validate() error {
	if _, ok := layouts[o.perPage()]; !ok {
		return fmt.Errorf("a page holds 1, 2, 4 or 6 puzzles, not %d", o.PerPage)
	}
	if _, ok := pageSizes[o.paper()]; !ok {
		return fmt.Errorf("the paper is %s or %s, not %q", A4, Letter, o.Paper)
	}
	return nil
}

func (o BookletOptions) perPage() int { return cmp.Or(o.PerPage, 4) }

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
}

// layouts has the layout for each number of puzzles on a page.
var layouts = map[int]layout{
	1: {columns: 1, rows: 1, textSize: 11},
	2: {columns: 1, rows: 2, textSize: 10},
	4: {columns: 2, rows: 2, textSize: 8.5},
	6: {columns: 2, rows: 3, textSize: 8},
}

// keyLayout returns the layout of the answer key. It has more slots than the
// puzzles' own, and larger ones for large grids.
func (o BookletOptions) keyLayout(largestSize int) layout {
	switch {
	case largestSize > 25 && o.PerPage == 1:
		return layout{columns: 1, rows: 2, textSize: 8}
	case largestSize > 12 && o.PerPage != 6:
		return layout{columns: 2, rows: 3, textSize: 8}
	}
	return layout{columns: 3, rows: 4, textSize: 8}
}
