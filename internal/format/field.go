package format

import (
	"math"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"satgrid/puzzle"
)

// minField is the length of the shortest puzzle, a 4x4, that is looked for
// among the other fields of a line.
const minField = 16

// plainLine is the fast path for the line that collections are made of: 81
// digits, with "0" or "." for a blank. It returns nil for any other text.
func (x syntax) plainLine(text []byte) *line {
	if len(text) != 81 || !x.plain {
		return nil
	}
	var clues [81]puzzle.Value
	var dots, zeros int
	for i, c := range text {
		switch {
		case c == '.':
			dots++
		case c == '0':
			zeros++
		case isDigit(c):
			clues[i] = puzzle.Value(c - '0')
		default:
			return nil
		}
	}
	if dots > 0 && zeros > 0 {
		return nil
	}
	return &line{kind: puzzleLine, clues: slices.Clone(clues[:]), row: row{compact: true}}
}

// wholeLine returns the line for a puzzle written as a character a cell.
func (x syntax) wholeLine(text string) *line {
	if l := x.plainLine([]byte(text)); l != nil {
		return l
	}
	return &line{kind: puzzleLine, row: row{cells: characters(text), compact: true}}
}

var endsField = func() (ends [utf8.RuneSelf]bool) {
	for _, c := range " \t,;:|\"'=/#()[]{}<" {
		ends[c] = true
	}
	return ends
}()

// fieldLine finds the puzzle on a line that may also hold an id, a rating, a
// solution or a comment. It returns nil if no field is a puzzle, or if the
// line could be a row.
func (x syntax) fieldLine(text string) *line {
	if len(text) < minField {
		return nil
	}
	body := text[:1] + withoutComment(text[1:])
	fields, found := x.fieldsOf(body)
	// Before the puzzle, "#" is part of a name such as "Daily #12".
	comment := text[len(body):]
	if comment != "" && (found == nil || blanks(mostOpen(found)) == 0 && strings.ContainsAny(comment, ",;\t")) {
		body = text
		fields, found = x.fieldsOf(body)
	}
	if len(found) == 0 || strings.EqualFold(fields[0], "jigsaw") {
		return nil
	}
	if areGroups(fields) && (len(fields) > 1 || x.couldBeRow(utf8.RuneCountInString(fields[0]))) {
		return nil
	}
	best := mostOpen(found)
	if blanks(best) == 0 && len(found) == 1 {
		// A field as long as the solution is its puzzle, however it is spoilt.
		if i := slices.IndexFunc(fields, func(f string) bool { return len(f) == len(best) && f != best }); i >= 0 {
			best = fields[i]
		}
	}
	for _, other := range found {
		if len(other) == len(best) && blanks(other) > 0 && !extends(other, best) {
			return faultLine("two different puzzles are on this line: put each on its own")
		}
	}
	if _, rest, _ := strings.Cut(body, best); isSureRule(strings.Trim(rest, " \t,;:|\"")) {
		return faultLine("a rule is on the puzzle's line: put it on a line of its own below")
	}
	l := x.wholeLine(best)
	l.paired = len(found) > 1 && slices.ContainsFunc(found, func(f string) bool { return len(f) == len(best) && f != best })
	l.onlySolved = blanks(best) == 0 && len(found) == 1 && strings.ContainsAny(body, ",;\t")
	return l
}

// fieldsOf returns the fields of text, and those of them that may be puzzles.
func (x syntax) fieldsOf(text string) (fields, found []string) {
	fields = strings.FieldsFunc(text, func(r rune) bool { return r < utf8.RuneSelf && endsField[r] })
	for _, field := range fields {
		if x.isPuzzleField(field) {
			found = append(found, field)
		}
	}
	return fields, found
}

// namesPuzzleAndSolution reports whether text heads a data set with both.
func namesPuzzleAndSolution(text string) bool {
	columns := strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return strings.ContainsRune(",;\t\"", r) })
	return slices.ContainsFunc(columns, answerKey.MatchString) &&
		slices.ContainsFunc(columns, func(c string) bool { return slices.Contains(puzzleKeys, strings.TrimSpace(c)) })
}

var columnName = regexp.MustCompile(`^[A-Za-z_]+\d+(?:[A-Za-z_]+\d+)?$`)

// namesCells reports whether cells head a data set with a column for each cell:
// "c0", "r1c1", or the numbers from 0.
func namesCells(cells []string) bool {
	return len(cells) >= minField && !slices.ContainsFunc(cells, func(c string) bool { return !columnName.MatchString(c) }) ||
		len(cells) == 81 && cells[0] == "0" && countsTo(cells, 81)
}

// couldBeRow reports whether a grid may have rows of n characters.
func (x syntax) couldBeRow(n int) bool {
	return n <= maxCompact || n == utf8.RuneCountInString(x.Symbols)
}

// isPuzzleField reports whether a field is mostly what a puzzle of about its
// length is made of. That includes a damaged one, which must not pass for a title.
func (x syntax) isPuzzleField(field string) bool {
	if len(field) < minField || isDecimal(field) {
		return false
	}
	n := utf8.RuneCountInString(field)
	side := puzzle.Value(math.Round(math.Sqrt(float64(n))))
	if x.Kind == puzzle.KindMagic {
		side *= side
	}
	lettered := side > 9 || !strings.ContainsAny(field, "123456789")
	good := 0
	for _, r := range field {
		switch c := byte(r); {
		case x.symbols != nil && x.symbols[string(r)] != puzzle.Blank:
			good++
		case r >= utf8.RuneSelf:
		case isDigit(c) || isBlankMark(c) || lettered && isLetter(upper(c)) && puzzle.Value(upper(c)-'A') < side:
			good++
		}
	}
	return n >= minField && (4*good >= 3*n || n > 60 && 2*good >= n && 4*blanks(field) >= n)
}

// mostOpen returns the field with the most blanks, so that a solution is
// never taken for its puzzle, even a damaged one.
func mostOpen(fields []string) string {
	if slices.ContainsFunc(fields, func(f string) bool { return len(f) > 64 }) {
		fields = slices.DeleteFunc(slices.Clone(fields), isID)
	}
	return slices.MaxFunc(fields, func(a, b string) int { return blanks(a) - blanks(b) })
}

// isID reports whether a field beside a long one is a hash or a UUID.
func isID(field string) bool {
	return len(field) <= 64 && 3*blanks(field) < len(field) || len(field) == 36 && strings.Count(field, "-") == 4
}

func blanks(field string) int {
	n := 0
	for i := range len(field) {
		if field[i] == '0' || isBlankMark(field[i]) {
			n++
		}
	}
	return n
}

// extends reports whether a field agrees with every clue of a puzzle.
func extends(field, clues string) bool {
	for i := range len(clues) {
		if field[i] != clues[i] && clues[i] != '0' && !isBlankMark(clues[i]) {
			return false
		}
	}
	return true
}
