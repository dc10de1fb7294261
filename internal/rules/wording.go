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

// sentences returns what a link's ruleset says of the puzzle that it is read as.
func (im Imported) sentences() []string {
	units := "row, column and region"
	if im.Shape.Kind == puzzle.KindLatin {
		units = "row and column"
	}
	all := []string{fmt.Sprintf("Each %s holds the numbers 1 to %d.", units, im.Shape.Size)}
	lines, _ := Parse(im.Shape, im.Rules) // a fault is reported when they are applied
	byWord := map[string][]Line{}
	for _, l := range lines {
		byWord[l.Word] = append(byWord[l.Word], l)
	}
	for _, e := range table {
		if same := byWord[e.word]; same != nil {
			all = append(all, e.legend()+Says(im.Shape, same))
		}
	}
	if im.Marks != nil {
		all = append(all, marksSays)
	}
	return all
}

// legend returns what goes before e's sentence in a link, if anything.
func (e entry) legend() string {
	for _, k := range e.keys {
		if k.legend != "" {
			return k.legend + ": "
		}
	}
	return ""
}

// unreadProse returns a ruleset without what Export says of the rules that were read.
func (im Imported) unreadProse(ruleset string) string {
	known := im.sentences()
	lines := slices.DeleteFunc(strings.Split(ruleset, "\n"), func(line string) bool { return slices.Contains(known, line) })
	return strings.TrimSpace(strings.Join(lines, "\n"))
}
