package picture

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"satgrid/internal/geometry"
	"satgrid/internal/rules"
	"satgrid/puzzle"
)

// This file puts the basic rules of a board into words.

// task states the rules that come with the shape.
func (d *drawing) task() string {
	if d.Shape.Kind == puzzle.KindMagic {
		return fmt.Sprintf("Use %s once each, so that every row, every column and both diagonals add up to %d.",
			d.describeValues(), magicSum(d.Shape))
	}
	sentences := []string{d.describeGrids(), d.describeFilling(), d.describeVoids()}
	return clean(strings.Join(sentences, " "))
}

// describeGrids says how many grids the board has, if it has any.
func (d *drawing) describeGrids() string {
	if len(d.grids) == 0 {
		return ""
	}
	outline := "heavy"
	if d.gridsNeedColour() {
		outline = "coloured"
	}
	if len(d.grids) == 1 {
		return fmt.Sprintf("The board is one %d×%[1]d grid.", d.rowLength())
	}
	return fmt.Sprintf("The board has %s %d×%[2]d grids, each with a %s outline.",
		inWords(len(d.grids)), d.rowLength(), outline)
}

// inWords spells out a small number, so that it does not run into the figures after it.
func inWords(n int) string {
	words := strings.Fields("zero one two three four five six seven eight nine ten eleven twelve")
	if n < len(words) {
		return words[n]
	}
	return strconv.Itoa(n)
}

// describeFilling says where the digits go, and where they must not repeat.
func (d *drawing) describeFilling() string {
	names, groups := d.basicGroups()
	if len(names) == 0 {
		return fmt.Sprintf("Fill each cell with one of %s. Numbers may repeat unless a rule forbids it.",
			d.describeValues())
	}
	whose := ""
	if len(d.grids) > 1 {
		whose = " of a grid"
	}
	digits := int(d.Shape.MaxValue())
	isShort := func(group []puzzle.Cell) bool { return len(geometry.OnBoard(d.Shape, group)) < digits }
	anyShort := slices.ContainsFunc(groups, isShort)
	// The regions of a free board may leave cells out, and those must be filled too.
	onlyRegions := len(names) == 1
	if !anyShort && !onlyRegions {
		return fmt.Sprintf("Fill every %s%s with %s, once each.", series(names, "and"), whose, d.describeValues())
	}
	text := fmt.Sprintf("Fill each cell with one of %s, so that no %s%s repeats a number.",
		d.describeValues(), series(names, "or"), whose)
	if anyShort {
		text += fmt.Sprintf(" One with fewer than %d cells lacks some of the numbers.", digits)
	}
	return text
}

// basicGroups returns the words for the kinds of group that the board has, and the
// groups themselves with any void cells.
func (d *drawing) basicGroups() (names []string, groups [][]puzzle.Cell) {
	if len(d.grids) > 0 {
		// A void cell shortens a box just as it does a row and a column, so the boxes stand for all.
		groups = geometry.Boxes(d.Shape)
		if d.grids[0].hasBoxes() {
			return []string{"row", "column", "box"}, groups
		}
		return []string{"row", "column"}, groups
	}
	if d.Shape.Kind != puzzle.KindFree {
		names = []string{"row", "column"}
		groups = slices.Concat(geometry.Rows(d.Shape), geometry.Columns(d.Shape))
	}
	for _, r := range d.rules {
		if r.Look.Figure == rules.Regions {
			return append(names, "region"), append(groups, r.Regions...)
		}
	}
	if d.Shape.Kind == puzzle.KindSudoku {
		return append(names, "box"), append(groups, geometry.Boxes(d.Shape)...)
	}
	return names, groups
}

// series joins words as in "row, column and box".
func series(words []string, conjunction string) string {
	last := len(words) - 1
	if last == 0 {
		return words[0]
	}
	return strings.Join(words[:last], ", ") + " " + conjunction + " " + words[last]
}

// describeVoids explains the gaps in the board, if they need it.
func (d *drawing) describeVoids() string {
	var sentences []string
	if len(d.holes()) > 0 {
		sentences = append(sentences, "Hatched holes stay empty.")
	}
	shortensLine := func(c puzzle.Cell) bool { return d.Shape.Kind != puzzle.KindFree }
	if len(d.grids) > 0 {
		shortensLine = d.isInSomeGrid
	}
	if slices.ContainsFunc(d.voids(), shortensLine) {
		sentences = append(sentences, "A row or column goes on across any gap.")
	}
	return strings.Join(sentences, " ")
}

// describeValues gives the range of the digits, and their symbols unless those are the digits.
func (d *drawing) describeValues() string {
	all := slices.Collect(puzzle.Between(1, d.Shape.MaxValue()).All())
	for _, v := range all {
		if d.symbol(v) != strconv.Itoa(d.Shape.Digit(v)) {
			return fmt.Sprintf("%s (for %s)", d.list(all), d.digitRange())
		}
	}
	return d.digitRange()
}

// digitRange reads like "0 to 8".
func (d *drawing) digitRange() string {
	return fmt.Sprintf("%d to %d", d.Shape.Digit(1), d.Shape.Digit(d.Shape.MaxValue()))
}
