package rules

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"satgrid/puzzle"
)

// Says explains lines of one variant, with one pattern if any, in plain words.
func Says(shape puzzle.Shape, lines []Line) string {
	first := lines[0]
	e := first.entry
	n := cmp.Or(first.Number, e.usual)
	if slices.ContainsFunc(lines, func(l Line) bool { return cmp.Or(l.Number, e.usual) != n }) {
		n = "the number shown"
		if slices.ContainsFunc(lines, func(l Line) bool { return l.Number == "" }) {
			n += " (or else " + e.usual + ")"
		}
	}
	most := int(shape.MaxValue())
	third, box := (most+1)/3, cmp.Or(shape.Box, puzzle.Sudoku(shape.Size).Box)
	return strings.NewReplacer(
		"{half up}", strconv.Itoa((most+1)/2),
		"{half down}", strconv.Itoa(most/2),
		"{low}", strconv.Itoa(third),
		"{high}", strconv.Itoa(most-third+1),
		"{pair}", strconv.Itoa(most+1),
		"{box}", fmt.Sprintf("%d×%d", box.Rows, box.Cols),
		"{pattern}", first.Pattern,
		" 2 times ", " twice ",
	).Replace(strings.ReplaceAll(e.says, "{n}", n))
}
