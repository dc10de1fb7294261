package format

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"satgrid/internal/lazy"
)

// This file cuts a line into the cells of a row.

// maxCompact is the most values that digits and letters can stand for, and so
// the longest row that has a character for each cell.
const maxCompact = 36

// A row is the cells of a line, still as text, and how they were set out.
type row struct {
	cells     []string
	compact   bool   // it has a character for each cell
	delimited bool   // commas or the like part the cells, so that one may be empty
	stroke    string // the one character of a row that could as well be a frame
	boxCols   int    // cells between one bar and the next, or 0
}

// isFiller reports whether r is either a row of blanks or mere decoration. Only
// its grid can tell which.
func (r row) isFiller() bool { return r.stroke != "" || r.isOnlySeparators() }

// isOnlySeparators reports whether r is only separators, as an empty spreadsheet row is.
func (r row) isOnlySeparators() bool { return r.delimited && r.used() == 0 }

// width returns the number of cells.
func (r row) width() int { return len(r.cells) }

// used returns the number of cells up to the last that is not empty.
func (r row) used() int {
	n := len(r.cells)
	for n > 0 && r.cells[n-1] == "" {
		n--
	}
	return n
}

func (r row) hasBlank() bool { return slices.ContainsFunc(r.cells, isBlankOrZero) }

// splitRow cuts text into what would be its cells if it is a row.
func splitRow(text string) row {
	if cells := flatList(text); cells != nil {
		return row{cells: cells}
	}
	text = withoutCellMarks(text)
	fields := delimitedFields(text)
	if fields == nil {
		return spacedRow(text)
	}
	filled := slices.DeleteFunc(slices.Clone(fields), isEmpty)
	if holdSeveralCells(filled, len(fields)) {
		return spacedRow(strings.Join(filled, " "))
	}
	last := len(fields) - 1
	if last >= minField && fields[last] == "" && squareRoot(last) > 0 {
		fields = fields[:last] // a separator ends the line
	}
	return row{cells: fields, delimited: true}
}

// withoutBullet removes the "- " before an item of a YAML list. A dash is also a
// blank, so it is a bullet only if the rest is a row in one piece, or has the
// better width.
func withoutBullet(text string) string {
	item, ok := strings.CutPrefix(strings.TrimSpace(text), "- ")
	if !ok {
		return text
	}
	isInOnePiece := len(item) >= 4 && !strings.ContainsAny(item, " \t|")
	if strings.HasPrefix(item, "[") || isInOnePiece {
		return item
	}
	rest := splitRow(item)
	otherBlanks := rest.hasBlank() && !slices.Contains(rest.cells, "-")
	if otherBlanks && squareRoot(rest.width()) > 2 {
		return item
	}
	return text
}

var flatBrackets = lazy.Regexp(`^\s*[\[{(]([^\[\]{}():]+[\s,][^\[\]{}():]+)[\]})][\s,;]*$`)

// flatList returns the cells of a line that is one list of them, or nil.
func flatList(text string) []string {
	text = strings.TrimLeft(text, " \t")
	if text == "" || !strings.Contains("[{(", text[:1]) || len(text) > maxCellBytes*maxSize*maxSize {
		return nil
	}
	if strings.HasPrefix(text, "[|") {
		return nil // MiniZinc's bars end rows, and are no cells
	}
	match := flatBrackets().FindStringSubmatch(withoutComment(text))
	if match == nil {
		return nil
	}
	var cells []string
	for item := range strings.FieldsFuncSeq(match[1], func(r rune) bool { return r == ',' || r == ' ' || r == '\t' }) {
		cell := cmp.Or(strings.Trim(withoutPoint(item), `"'`), ".")
		if !isOneCell(cell) {
			return nil
		}
		cells = append(cells, cell)
	}
	return cells
}

var (
	boldCell = lazy.Regexp(`\*\*(\w{1,3})\*\*`)
	// A .sdx file puts "u" before a digit that the player placed.
	placedCell = lazy.Regexp(`\bu(\d)\b`)
	// Spreadsheets write -1 as "(1)", which must not be read as 1.
	negativeCell = lazy.Regexp(`\(\d+\)`)

	unwrap         = strings.NewReplacer("[", "", "]", "", "{", "", "}", "", `"`, "", "'", "")
	unparenthesise = strings.NewReplacer("(", "", ")", "")
)

// withoutCellMarks removes the bold marks, brackets and quotes around cells.
func withoutCellMarks(text string) string {
	switch {
	case strings.Contains(text, "**"):
		starsAreBlanks := areRuns(strings.Fields(text)) && !strings.ContainsAny(text, ".0")
		if !starsAreBlanks {
			text = boldCell().ReplaceAllString(text, "$1")
		}
	case strings.Contains(text, "u"):
		words := strings.Fields(text)
		if len(words) > 3 && !areRuns(words) {
			text = placedCell().ReplaceAllString(text, "$1")
		}
	}
	text = unwrap.Replace(text)
	if strings.ContainsAny(text, "()") && !negativeCell().MatchString(text) {
		text = unparenthesise.Replace(text)
	}
	return text
}

// delimitedFields returns the fields of a line of CSV, TSV or a Markdown table
// with empty cells, and nil for any other line.
func delimitedFields(text string) []string {
	var fields []string
	first := strings.IndexAny(text, ",;")
	switch {
	case first >= 0:
		fields = strings.Split(text, text[first:first+1])
	case strings.Contains(text, "\t"):
		fields = strings.Split(text, "\t")
	case strings.Count(text, "|") > 3:
		fields = slices.DeleteFunc(strings.Split(strings.TrimSpace(text), "|"), isEmpty)
		if !slices.ContainsFunc(fields, func(field string) bool { return strings.TrimSpace(field) == "" }) {
			return nil
		}
	}
	for i, field := range fields {
		fields[i] = strings.Trim(field, " \t;")
	}
	return slices.DeleteFunc(fields, func(field string) bool { return field == "|" })
}

// holdSeveralCells reports whether the fields of a line that are filled, out of
// the given total, are more than a cell each.
func holdSeveralCells(filled []string, total int) bool {
	if len(filled) == 1 && len(filled[0]) > 3 && !isOneCell(filled[0]) {
		return true // the whole row is in one field
	}
	if len(filled) == total && slices.ContainsFunc(filled, func(f string) bool { return strings.Contains(f, " ") }) {
		return true
	}
	nearlyAll := len(filled) > 1 && len(filled) >= total-1
	return nearlyAll && len(filled[0]) > 2 && areRuns(filled)
}

// spacedRow returns the row in text that only spaces and bars divide.
func spacedRow(text string) row {
	words := strings.FieldsFunc(text, partsCells)
	r := row{cells: words}
	if areRuns(words) {
		r = row{cells: characters(strings.Join(words, "")), compact: true}
	}
	r.boxCols = boxWidth(text, r)
	r.stroke = strokeOf(r.cells)
	return r
}

func partsCells(r rune) bool { return isBar(r) || strings.ContainsRune(" \t/", r) }

func isBar(r rune) bool { return r == '|' || r == '!' || r == ':' }

// areRuns reports whether words are runs of cells, like "530 070 000", and not a
// cell each. Runs follow the boxes or the rows, so they are equally long, and
// there are no more of them than that length.
func areRuns(words []string) bool {
	if len(words) < 2 {
		return len(words) == 1 && words[0] != "-1"
	}
	length := utf8.RuneCountInString(words[0])
	areRows := len(words) == length
	areBoxes := len(words) < length && len(words)*length <= maxCompact && length < minField
	if !areRows && !areBoxes {
		return false
	}
	if areRows && length > 3 && all(words, func(w string) bool { return isCandidates(w, length) }) {
		return false
	}
	equallyLong := all(words, func(w string) bool { return utf8.RuneCountInString(w) == length })
	return equallyLong && !slices.Contains(words, "-1") && !all(words, isDecimal)
}

// boxWidth returns the number of cells between bars if that is constant, or 0.
func boxWidth(text string, r row) int {
	if !strings.ContainsFunc(text, isBar) {
		return 0
	}
	boxes := strings.FieldsFunc(strings.TrimSpace(text), isBar)
	if len(boxes) < 2 || len(boxes) >= r.width() || r.width()%len(boxes) != 0 {
		return 0
	}
	width := r.width() / len(boxes)
	for _, box := range boxes {
		cells := strings.Fields(box)
		if r.compact {
			cells = characters(strings.Join(cells, ""))
		}
		if len(cells) != width {
			return 0
		}
	}
	return width
}

// strokeOf returns the character that cells are made of, if it both marks
// blanks and draws frames.
func strokeOf(cells []string) string {
	if len(cells) < 2 || strings.IndexAny(cells[0], "-_*") != 0 {
		return ""
	}
	stroke := cells[0][:1]
	if !all(cells, func(cell string) bool { return strings.Trim(cell, stroke) == "" }) {
		return ""
	}
	return stroke
}
