package format

import (
	"math"
	"slices"
	"strings"
	"unicode/utf8"

	"satgrid/internal/lazy"
	"satgrid/puzzle"
)

// maxCompact is the most values that digits and letters can stand for.
const maxCompact = 36

// A row is the cells of a line, still as text, and how they were set out.
type row struct {
	cells     []string
	compact   bool   // a character a cell
	delimited bool   // by commas or the like, so that a cell may be empty
	stroke    string // the one character of a row that could as well be a frame
	boxCols   int    // cells between one bar and the next, or 0
}

var (
	unwrap = strings.NewReplacer("[", "", "]", "", "{", "", "}", "", `"`, "", "'", "")
	// Spreadsheets write -1 as "(1)", which must not be read as 1.
	inParentheses = lazy.Regexp(`\(\d+\)`)
	// Markdown makes a cell bold, and .sdx puts "u" before one that the player placed.
	bold   = lazy.Regexp(`\*\*(\w{1,3})\*\*`)
	placed = lazy.Regexp(`\bu(\d)\b`)
)

// splitRow splits text into what would be its cells if it is a row.
func splitRow(text string) row {
	if cells := flatList(text); cells != nil {
		return row{cells: cells}
	}
	if words := strings.Fields(text); strings.Contains(text, "**") && (!areGroups(words) || strings.ContainsAny(text, ".0")) {
		text = bold().ReplaceAllString(text, "$1")
	} else if len(words) > 3 && strings.Contains(text, "u") && !areGroups(words) {
		text = placed().ReplaceAllString(text, "$1")
	}
	if text = unwrap.Replace(text); strings.ContainsAny(text, "()") && !inParentheses().MatchString(text) {
		text = strings.ReplaceAll(strings.ReplaceAll(text, "(", ""), ")", "")
	}
	if cells := delimitedCells(text); cells != nil {
		filled := slices.DeleteFunc(slices.Clone(cells), isEmpty)
		switch {
		case len(filled) == 1 && len(filled[0]) > 3 && !isOneCell(filled[0]):
			text = filled[0] // a whole row in one field
		case len(filled) > 1 && len(filled) >= len(cells)-1 && areGroups(filled) && len(filled[0]) > 2,
			slices.ContainsFunc(filled, func(c string) bool { return strings.Contains(c, " ") }) && len(filled) == len(cells):
			text = strings.Join(filled, " ")
		default:
			if n := len(cells) - 1; n >= 16 && cells[n] == "" && squareRoot(n) > 0 {
				cells = cells[:n]
			}
			return row{cells: cells, delimited: true}
		}
	}
	words := strings.FieldsFunc(text, func(r rune) bool { return r == ' ' || r == '\t' || r == '/' || isBar(r) })
	r := row{cells: words}
	if areGroups(words) {
		r = row{cells: characters(strings.Join(words, "")), compact: true}
	}
	r.boxCols, r.stroke = boxWidth(text, r), strokeOf(r.cells)
	return r
}

func isBar(r rune) bool { return r == '|' || r == '!' || r == ':' }

func isEmpty(cell string) bool { return cell == "" }

// delimitedCells returns the fields of a line of CSV, TSV or a Markdown table
// with empty cells, and nil for any other line.
func delimitedCells(text string) []string {
	var cells []string
	if i := strings.IndexAny(text, ",;"); i >= 0 {
		cells = strings.Split(text, text[i:i+1])
	} else if strings.Contains(text, "\t") {
		cells = strings.Split(text, "\t")
	} else if strings.Count(text, "|") > 3 {
		cells = slices.DeleteFunc(strings.Split(strings.TrimSpace(text), "|"), isEmpty)
		if !slices.ContainsFunc(cells, func(c string) bool { return strings.TrimSpace(c) == "" }) {
			return nil
		}
	}
	for i, cell := range cells {
		cells[i] = strings.Trim(cell, " \t;")
	}
	return slices.DeleteFunc(cells, func(c string) bool { return c == "|" })
}

// areGroups reports whether words are runs of cells, like "530 070 000", and
// not a cell each. Runs follow the boxes or the rows, so they are equally long
// and no more than they are long.
func areGroups(words []string) bool {
	if len(words) < 2 {
		return len(words) == 1 && words[0] != "-1"
	}
	n := utf8.RuneCountInString(words[0])
	if len(words) > n || len(words) < n && (len(words)*n > maxCompact || n >= minField) {
		return false
	}
	if len(words) == n && n > 3 && !slices.ContainsFunc(words, func(w string) bool { return !isCandidates(w, n) }) {
		return false
	}
	return !slices.ContainsFunc(words, func(w string) bool { return utf8.RuneCountInString(w) != n || w == "-1" }) &&
		slices.ContainsFunc(words, func(w string) bool { return !isDecimal(w) })
}

// boxWidth returns the number of cells between bars, if that is constant.
func boxWidth(text string, r row) int {
	parts := strings.FieldsFunc(strings.TrimSpace(text), isBar)
	if len(parts) < 2 || len(parts) >= len(r.cells) || len(r.cells)%len(parts) != 0 {
		return 0
	}
	width := len(r.cells) / len(parts)
	for _, part := range parts {
		cells := strings.Fields(part)
		if r.compact {
			cells = characters(strings.Join(cells, ""))
		}
		if len(cells) != width {
			return 0
		}
	}
	return width
}

// strangers returns how many of the cells could not stand in a row of their
// number. Letters that come late in the alphabet, or again and again, are what
// gives a word away.
func (x syntax) strangers(cells []string) int {
	values := len(cells)
	if x.Kind == puzzle.KindMagic {
		values *= values
	}
	strange, letters, small := 0, 0, 0
	var seen puzzle.Set
	for _, cell := range cells {
		switch v := letterValue(cell); {
		case x.symbols[cell] != puzzle.Blank || isBlank(cell) || isNumber(strings.TrimPrefix(cell, "-")):
		case v > 0 && int(v) <= values:
			if letters, seen = letters+1, seen.With(v); int(v*v) <= len(cells) {
				small++
			}
		default:
			strange++
		}
	}
	repeats := letters - seen.Len()
	unusual := !isUsualSize(len(cells)) && slices.ContainsFunc(cells, func(c string) bool { return "a" <= c && c < "x" })
	if len(cells) == 0 || letters > 8 && 4*small < 3*letters && (4*repeats > letters || repeats > 0 && unusual) {
		return max(len(cells), 1)
	}
	return strange
}

func (x syntax) isUsualWidth(n int) bool {
	return x.Symbols == "" && isUsualSize(n) || n == utf8.RuneCountInString(x.Symbols)
}

// mendRow reports whether a line that is not plainly cells is a row all the
// same: one with few strange cells, or only one kind of them, or uneven spaces.
func (x syntax) mendRow(l *line) bool {
	filled := slices.DeleteFunc(slices.Clone(l.cells), isEmpty)
	others := slices.Compact(slices.DeleteFunc(slices.Clone(filled), isNumber))
	strange, words := x.strangers(l.cells), word().MatchString(l.text)
	few := strange*10 <= len(filled) && len(l.cells) >= 10 || strange*4 <= len(filled) && !words
	// A title stands in the first field, and is a word.
	oneKind := len(others) == 1 && len(filled) > strange &&
		(utf8.RuneCountInString(others[0]) == 1 || isPlaceholder(others[0]) || l.delimited && others[0] != filled[0])
	if len(l.cells) >= 4 && (few || oneKind) {
		return true
	}
	joined := characters(strings.Join(l.cells, ""))
	if words || len(joined) < 4 || x.strangers(joined)*4 > len(joined) {
		return false
	}
	if len(joined) <= maxCompact && !l.delimited {
		l.row = row{cells: joined, compact: true}
	}
	return true
}

// word is two letters side by side, other than two crosses for blanks.
var word = lazy.Regexp(`(?i)[a-wyz][a-z]|[a-z][a-wyz]`)

// isFiller reports whether r is a row of blanks or mere decoration, as its grid decides.
func (r row) isFiller() bool { return r.stroke != "" || r.isVoid() }

// isVoid reports whether r is only separators, as an empty spreadsheet row is.
func (r row) isVoid() bool { return r.delimited && r.used() == 0 }

// used returns the number of cells up to the last that is not empty.
func (r row) used() int {
	n := len(r.cells)
	for n > 0 && r.cells[n-1] == "" {
		n--
	}
	return n
}

// strokeOf returns the character that cells are made of, if it both marks
// blanks and draws frames.
func strokeOf(cells []string) string {
	if len(cells) < 2 || strings.IndexAny(cells[0], "-_*") != 0 {
		return ""
	}
	stroke := cells[0][:1]
	if slices.ContainsFunc(cells, func(c string) bool { return strings.Trim(c, stroke) != "" }) {
		return ""
	}
	return stroke
}

// squareRoot returns the root of n if n is a square, and otherwise 0.
func squareRoot(n int) int {
	if root := int(math.Sqrt(float64(n))); root*root == n {
		return root
	}
	return 0
}
