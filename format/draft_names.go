package format

import (
	"fmt"
	"slices"
	"strings"

	"satgrid/internal/lazy"
	"satgrid/internal/rules"
	"satgrid/puzzle"
)

// This file notes a title, a remark or a key that describes another puzzle than was read.

var kindInTitle = lazy.Regexp(`(?i)\b(latin|magic) square`)

// digitRange matches the likes of "0-8", "0..8" and "[0, 8]". Its submatch is the first digit.
var digitRange = lazy.Regexp(`(?i)^\W*(?:from )?(\d+)(?:\W+| to )\d+\W*$`)

// noteDigits notes a range of digits that is not the puzzle's, and was not read as
// a "digits" line. The argument named says where it stands.
func (d *draft) noteDigits(named, digits string) {
	match := digitRange().FindStringSubmatch(digits)
	areStated := d.board != nil && d.board.hasDigits()
	if match == nil || match[1] == "1" || areStated {
		return
	}
	d.notef(`%s is not applied: state the digits in a line such as "digits 0-8", above the grid or under "rules"`, named)
}

// noteNames compares what a puzzle without rules is called with what it is read as.
func (d *draft) noteNames() {
	if d.Title != "" && d.Table.hasAddedTitle() {
		return // it had its notes when the table was written
	}
	if digits, ok := strings.CutPrefix(strings.ToLower(d.Title), "digits"); ok {
		d.noteDigits(fmt.Sprintf("the title %.60q", d.Title), digits)
	}
	if len(d.Rules) > 0 || d.Title == "" && d.remark == "" {
		return
	}
	kind := kindInTitle().FindStringSubmatch(d.Title)
	if kind != nil && d.Shape.Kind == puzzle.KindSudoku {
		d.notef(`the title %.60q names another kind, but this is read as a Sudoku: add the line "kind %s"`,
			d.Title, strings.ToLower(kind[1]))
	}
	switch {
	case d.Shape.Kind != puzzle.KindMagic && rules.Mentions(d.Title):
		d.notef("the title %.60q names a variant, but the puzzle has no rule lines", d.Title)
	case d.remark != "":
		d.notef("the remark %.60q names a variant, but the puzzle has no rule lines", d.remark)
	}
}

// hasAddedTitle reports whether there is a table, and this program has put a title after its results.
func (t *Table) hasAddedTitle() bool {
	if t == nil || t.Puzzle < 0 {
		return false
	}
	i := slices.Index(t.Columns, "title")
	return i > 0 && strings.TrimPrefix(t.Columns[i-1], "satgrid_") == "error"
}
