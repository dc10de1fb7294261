package picture

import "fmt"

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
	if o.layout() == (layout{}) {
		return fmt.Errorf("a page holds 1, 2, 4 or 6 puzzles, not %d", o.PerPage)
	}
	if o.pageSize() == (point{}) {
		return fmt.Errorf("the paper is %s or %s, not %q", A4, Letter, o.Paper)
	}
	return nil
}

// pageSize is in points.
func (o BookletOptions) pageSize() point {
	switch o.Paper {
	case A4, "":
		return point{595.28, 841.89}
	case Letter:
		return point{612, 792}
	}
	return point{}
}

// A layout cuts a page into slots.
type layout struct {
	columns, rows int
	textSize      float64
}

func (o BookletOptions) layout() layout {
	switch o.PerPage {
	case 1:
		return layout{1, 1, 11}
	case 2:
		return layout{1, 2, 10}
	case 4, 0:
		return layout{2, 2, 8.5}
	case 6:
		return layout{2, 3, 8}
	}
	return layout{}
}

// keyLayout has more slots than the puzzles' own, and larger ones for large grids.
func (o BookletOptions) keyLayout(largestSize int) layout {
	switch {
	case largestSize > 25 && o.PerPage == 1:
		return layout{1, 2, 8}
	case largestSize > 12 && o.PerPage != 6:
		return layout{2, 3, 8}
	}
	return layout{3, 4, 8}
}
