package format

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"satgrid/internal/lazy"
	"satgrid/puzzle"
)

func isDigit(c byte) bool { return '0' <= c && c <= '9' }

// isLetter reports whether c is a capital letter.
func isLetter(c byte) bool { return 'A' <= c && c <= 'Z' }

func upper(c byte) byte {
	if 'a' <= c && c <= 'z' {
		return c - 'a' + 'A'
	}
	return c
}

// letterValue returns 1 for "A" or "a" and so on, and Blank for other cells.
func letterValue(cell string) puzzle.Value {
	if len(cell) != 1 || !isLetter(upper(cell[0])) {
		return puzzle.Blank
	}
	return puzzle.Value(upper(cell[0])-'A') + 1
}

func isBlankMark(c byte) bool {
	return c == '.' || c == '-' || c == '_' || c == '*' || c == '?' || upper(c) == 'X'
}

// isBlank reports whether a cell is a blank other than 0, unless its alphabet
// has a use for it.
func isBlank(cell string) bool {
	if len(cell) < 2 {
		return cell == "" || isBlankMark(cell[0])
	}
	return cell == "-1" || cell == "-1.0" || len(cell) <= 3 && isBlankMark(cell[0]) && strings.Trim(cell, cell[:1]) == "" ||
		strings.EqualFold(cell, "null") || strings.EqualFold(cell, "none") || strings.EqualFold(cell, "nan")
}

var decimal = lazy.Regexp(`^\d{1,3}(?:\.0{1,6}|(?:\.\d+)?[eE]\+0+[0-2])$`)

// isDecimal reports whether a cell is a number as spreadsheets and NumPy may
// write it: "5.0" or "1.3e+01".
func isDecimal(cell string) bool {
	return len(cell) > 2 && len(cell) < 30 && decimal().MatchString(cell)
}

// number returns the whole number in a cell.
func number(cell string) (n int, ok bool) {
	if cell == "" || !isDigit(cell[0]) {
		return 0, false
	}
	if !strings.ContainsAny(cell, ".+") {
		n, err := strconv.Atoi(cell)
		return n, err == nil
	}
	f, err := strconv.ParseFloat(cell, 64)
	return int(f), err == nil && isDecimal(cell) && f == float64(int(f))
}

func isNumber(cell string) bool {
	_, ok := number(cell)
	return ok
}

// isOneCell reports whether a string in a list is a cell, and not a row.
func isOneCell(text string) bool {
	n, ok := number(text)
	return utf8.RuneCountInString(text) == 1 || isBlank(text) && text != "..." ||
		ok && n <= maxSize && (text[0] != '0' || len(text) == 2 || strings.HasPrefix(text, "0."))
}

var placeholder = lazy.Regexp(`^(?i:n/?a|<na>|nan|null|none|nil|undefined|missing|todo|tbd|\\N|""|#n/a|#[a-z/0]+[!?])$`)

// isPlaceholder reports whether text is what programs and people write where a
// value is missing.
func isPlaceholder(text string) bool { return len(text) < 12 && placeholder().MatchString(text) }

func characters(text string) []string { return strings.Split(text, "") }
