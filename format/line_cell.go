package format

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"satgrid/internal/lazy"
)

// This file has what can be told of one cell while it is still text.

func isDigit(c byte) bool { return '0' <= c && c <= '9' }

func isLetter(c byte) bool { return letterRank(c) > 0 }

// letterRank returns 1 for 'A' or 'a' and so on, and 0 for other characters.
func letterRank(c byte) int {
	switch {
	case 'A' <= c && c <= 'Z':
		return int(c-'A') + 1
	case 'a' <= c && c <= 'z':
		return int(c-'a') + 1
	}
	return 0
}

// letterValue is letterRank for a cell.
func letterValue(cell string) int {
	if len(cell) != 1 {
		return 0
	}
	return letterRank(cell[0])
}

func isBlankMark(c byte) bool {
	switch c {
	case '.', '-', '_', '*', '?', 'x', 'X':
		return true
	}
	return false
}

// blankWords are what programs write in a cell that has no value.
var blankWords = []string{"-1", "-1.0", "null", "none", "nan"}

// isBlank reports whether a cell is a blank other than 0, unless its alphabet
// has a use for it.
func isBlank(cell string) bool {
	switch {
	case cell == "":
		return true
	case len(cell) == 1:
		return isBlankMark(cell[0])
	case len(cell) <= 3 && isBlankMark(cell[0]) && strings.Trim(cell, cell[:1]) == "":
		return true // a mark that is as wide as the numbers beside it
	}
	return slices.ContainsFunc(blankWords, func(word string) bool { return strings.EqualFold(cell, word) })
}

// isSurelyBlank is isBlank, but for "X", which may be a letter of the alphabet.
func isSurelyBlank(cell string) bool { return isBlank(cell) && letterValue(cell) == 0 }

func isBlankOrZero(cell string) bool { return cell == "0" || isBlank(cell) }

func isEmpty(cell string) bool { return cell == "" }

var decimal = lazy.Regexp(`^\d{1,3}(?:\.0{1,6}|(?:\.\d+)?[eE]\+0+[0-2])$`)

// isDecimal reports whether a cell is a number as spreadsheets and NumPy may
// write it: "5.0" or "1.3e+01".
func isDecimal(cell string) bool {
	return len(cell) > 2 && len(cell) < 30 && decimal().MatchString(cell)
}

// number returns the whole number in a cell.
func number(cell string) (n int, ok bool) {
	switch {
	case cell == "" || !isDigit(cell[0]):
		return 0, false
	case len(cell) == 1:
		return int(cell[0] - '0'), true
	case isDecimal(cell):
		f, err := strconv.ParseFloat(cell, 64)
		return int(f), err == nil && f == math.Trunc(f)
	}
	n, err := strconv.Atoi(cell)
	return n, err == nil
}

func isNumber(cell string) bool {
	_, ok := number(cell)
	return ok
}

// withoutPoint removes the point with which NumPy prints 5.0 as "5.".
func withoutPoint(cell string) string {
	whole := strings.TrimSuffix(cell, ".")
	if isNumber(whole) {
		return whole
	}
	return cell
}

// isOneCell reports whether a string in a list is a cell, and not a row.
func isOneCell(text string) bool {
	if utf8.RuneCountInString(text) == 1 {
		return true
	}
	if isBlank(text) {
		return text != "..."
	}
	n, ok := number(text)
	if !ok || n > maxSize {
		return false
	}
	// "07" and "0.0" are cells, but "007" is a row.
	return text[0] != '0' || len(text) == 2 || isDecimal(text)
}

// characters returns a cell for each character of text.
func characters(text string) []string { return strings.Split(text, "") }

// squareRoot returns the root of n if n is a square, and otherwise 0.
func squareRoot(n int) int {
	root := int(math.Sqrt(float64(max(n, 0))))
	if root*root != n {
		return 0
	}
	return root
}
