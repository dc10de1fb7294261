package format

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"satgrid/internal/lazy"
	"satgrid/puzzle"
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
func (r row) isFiller() bool { return r.stroke != "" || r.isVoid() }

// isVoid reports whether r is only separators, as an empty spreadsheet row is.
func (r row) isVoid() bool { return r.delimited && r.used() == 0 }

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
	if strings.HasPrefix(item, "[") || len(item) >= 4 && !strings.ContainsAny(item, " \t|") {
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
	words := strings.FieldsFunc(text, func(r rune) bool { return r == ' ' || r == '\t' || r == '/' || isBar(r) })
	r := row{cells: words}
	if areRuns(words) {
		r = row{cells: characters(strings.Join(words, "")), compact: true}
	}
	r.boxCols = boxWidth(text, r)
	r.stroke = strokeOf(r.cells)
	return r
}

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

// foreignCells returns how many of the cells could not stand in a row of their
// number. A line without cells counts as one such.
func (x *syntax) foreignCells(cells []string) int {
	values := len(cells)
	if x.Kind == puzzle.KindMagic {
		values *= values
	}
	foreign := 0
	var letters []int
	for _, cell := range cells {
		if isBlank(cell) || isNumber(strings.TrimPrefix(cell, "-")) || x.symbols[cell] != puzzle.Blank {
			continue
		}
		letter := letterValue(cell)
		if 0 < letter && letter <= values {
			letters = append(letters, letter)
		} else {
			foreign++
		}
	}
	if len(cells) == 0 || spellWords(letters, cells) {
		return max(len(cells), 1)
	}
	return foreign
}

// spellWords reports whether the letters among some cells are text. What gives
// text away is that it repeats letters, which a row does not. A small puzzle on
// one line repeats them too, but has only the first few of the alphabet.
func spellWords(letters []int, cells []string) bool {
	if len(letters) <= 8 {
		return false
	}
	early := count(letters, func(letter int) bool { return letter*letter <= len(cells) })
	if 4*early >= 3*len(letters) {
		return false
	}
	repeats := len(letters) - len(slices.Compact(slices.Sorted(slices.Values(letters))))
	if 4*repeats > len(letters) {
		return true
	}
	lowerCase := slices.ContainsFunc(cells, func(cell string) bool { return "a" <= cell && cell < "x" })
	return repeats > 0 && lowerCase && !isUsualSize(len(cells))
}

// isUsualSize reports whether Sudokus of a size are common.
func isUsualSize(n int) bool { return squareRoot(n) > 1 || n == 6 || n == 8 || n == 12 }

func (x *syntax) isUsualWidth(n int) bool {
	if x.Symbols != "" {
		return n == utf8.RuneCountInString(x.Symbols)
	}
	return isUsualSize(n)
}

// damagedRow returns the cells of a line that is a row in spite of some foreign
// cells or uneven spaces. Such a line must not pass for a title.
func (x *syntax) damagedRow(l *line) (r row, ok bool) {
	hasWords := word().MatchString(l.text)
	if l.width() >= 4 && x.isMostlyCells(l.row, hasWords) {
		return l.row, true
	}
	joined := characters(strings.Join(l.cells, ""))
	if hasWords || len(joined) < 4 || 4*x.foreignCells(joined) > len(joined) {
		return row{}, false
	}
	if len(joined) > maxCompact || l.delimited {
		return l.row, true
	}
	return row{cells: joined, compact: true}, true
}

// isMostlyCells reports whether a row has few foreign cells, or only one kind of
// them, which may be an unknown mark for a blank.
func (x *syntax) isMostlyCells(r row, hasWords bool) bool {
	filled := slices.DeleteFunc(slices.Clone(r.cells), isEmpty)
	foreign := x.foreignCells(r.cells)
	if r.width() >= 10 && 10*foreign <= len(filled) {
		return true
	}
	if !hasWords && 4*foreign <= len(filled) {
		return true
	}
	others := slices.Compact(slices.DeleteFunc(slices.Clone(filled), isNumber))
	if len(others) != 1 || foreign >= len(filled) {
		return false
	}
	isMark := utf8.RuneCountInString(others[0]) == 1 || isPlaceholder(others[0])
	// A word in the first field of a sheet is a title.
	return isMark || r.delimited && others[0] != filled[0]
}

var remarkAfterRow = lazy.Regexp(`^(.*?[\d.|_*])\s+(?:<-+|-+>?|[\[(])?\s*\pL\pL.*$`)

// dropRemark makes l a row if it is one of the given width with a remark after
// it, as posts have. A remark that may be a rule stays, and spoils the row.
func (l *line) dropRemark(width int) {
	if l.kind == rowLine && l.width() == width {
		return
	}
	match := remarkAfterRow().FindStringSubmatch(l.text)
	if match == nil || mayBeRule(l.text[len(match[1]):]) {
		return
	}
	r := splitRow(match[1])
	if r.width() == width {
		l.kind = rowLine
		l.row = r
	}
}

// all reports whether every item passes a test.
func all[T any](items []T, test func(T) bool) bool {
	for _, item := range items {
		if !test(item) {
			return false
		}
	}
	return true
}

// count returns how many items pass a test.
func count[T any](items []T, test func(T) bool) int {
	n := 0
	for _, item := range items {
		if test(item) {
			n++
		}
	}
	return n
}
