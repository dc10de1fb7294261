package format

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"satgrid/puzzle"
)

const (
	latinLetters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
	fromZero     = "0123456789" + latinLetters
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

var decimal = regexp.MustCompile(`^\d{1,3}(?:\.0{1,6}|(?:\.\d+)?[eE]\+0+[0-2])$`)

// isDecimal reports whether a cell is a number as spreadsheets and NumPy may
// write it: "5.0" or "1.3e+01".
func isDecimal(cell string) bool { return len(cell) > 2 && len(cell) < 30 && decimal.MatchString(cell) }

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

// symbolValues maps each symbol to its value, in either letter case unless
// the symbols differ by case.
func symbolValues(symbols string) map[string]puzzle.Value {
	if symbols == "" {
		return nil
	}
	values := map[string]puzzle.Value{}
	for _, spell := range []func(string) string{strings.ToLower, strings.ToUpper, normalise} {
		for i, symbol := range characters(symbols) {
			values[spell(normalise(symbol))] = puzzle.Value(i + 1)
		}
	}
	return values
}

// A cellError is a fault in the cell at an index of the grid.
type cellError struct {
	index int
	cause string
}

// interpret returns the values of a square of cells and their symbols, which
// are "" for numbers.
func (x syntax) interpret(cells []string, shape puzzle.Shape, compact bool) (puzzle.Grid, string, *cellError) {
	top := int(shape.MaxValue())
	symbols, values := x.Symbols, x.symbols
	if symbols == "" {
		var err error
		if symbols, err = takeCensus(cells, top).alphabet(top, compact); err != nil {
			return nil, "", &cellError{0, err.Error()}
		}
		values = symbolValues(symbols)
	} else if n := utf8.RuneCountInString(symbols); n != top {
		return nil, "", &cellError{0, fmt.Sprintf("--symbols has %d symbols, but a %s has %d values", n, describe(shape), top)}
	}
	grid := make(puzzle.Grid, len(cells))
	for i, cell := range cells {
		if grid[i] = values[cell]; grid[i] != puzzle.Blank || isBlank(cell) {
			continue
		}
		n, ok := number(cell)
		if !ok || n > top || n > 0 && symbols != "" {
			return nil, "", &cellError{i, x.outOfRange(cell, shape.Cell(i), shape, symbols)}
		}
		grid[i] = puzzle.Value(n)
	}
	return grid, symbols, nil
}

func (x syntax) outOfRange(cell string, at puzzle.Cell, shape puzzle.Shape, symbols string) string {
	if symbols != "" {
		return fmt.Sprintf("%v holds %.20q, which is not a blank or one of %s", at, cell, symbols)
	}
	n, ok := number(cell)
	if !ok {
		return fmt.Sprintf("%v holds %.20q, which is not a blank or a number from 1 to %d", at, cell, shape.MaxValue())
	}
	cause := fmt.Sprintf("%v holds %d, but a %s has the values 1 to %d", at, n, describe(shape), shape.MaxValue())
	if magic := puzzle.Magic(shape.Size); x.Kind == "" && magic.Validate() == nil && n <= int(magic.MaxValue()) {
		cause += "; for a magic square, use --kind magic"
	}
	return cause
}

func describe(shape puzzle.Shape) string {
	name := "Sudoku"
	switch shape.Kind {
	case puzzle.KindMagic:
		name = "magic square"
	case puzzle.KindLatin:
		name = "Latin square"
	}
	return fmt.Sprintf("%dx%[1]d %s", shape.Size, name)
}

// A census says which sorts of cell a puzzle has.
type census struct {
	cells, zeros int
	marked       bool // has blanks other than 0
	digits       int  // cells from 1 to 9
	numbers      bool // has numbers past 9
	letters      int
	highest      int // the highest value, if letters follow 9
}

func takeCensus(cells []string, top int) census {
	c := census{cells: len(cells)}
	crosses := 0
	for _, cell := range cells {
		n, ok := number(cell)
		switch v := letterValue(cell); {
		case cell == "x" || cell == "X":
			crosses++
		case v > 0:
			c.letters++
			n = 9 + int(v)
		case !ok:
			c.marked = c.marked || isBlank(cell)
		case n == 0:
			c.zeros++
		case n <= 9:
			c.digits++
		default:
			c.numbers = true
		}
		c.highest = max(c.highest, n)
	}
	// X is a blank, unless the alphabet is long enough to reach it.
	reach := int(letterValue("X"))
	if c.digits > 0 {
		reach += 9
	}
	if crosses > 0 && top >= reach && !c.numbers && crosses <= len(cells)/top {
		c.letters, c.highest = c.letters+crosses, max(c.highest, 9+int(letterValue("X")))
	} else if crosses > 0 {
		c.marked = true
	}
	return c
}

// alphabet returns the symbols of a puzzle with values up to top, "" for
// numbers, or an error that names both of two readings.
func (c census) alphabet(top int, compact bool) (string, error) {
	mixed := c.zeros > 0 && c.marked && c.highest < top
	switch {
	case c.letters > 0 && c.digits == 0 && !c.numbers && top <= len(latinLetters) && !mixed:
		return latinLetters[:top], nil
	case top > maxCompact || c.numbers:
		if mixed {
			return "", fmt.Errorf("0 stands beside other blanks and no cell is %d: number the values from 1, and write blanks one way", top)
		}
		return "", nil
	case c.letters > 0 && top > 9:
		return c.digitsAndLetters(top)
	case mixed && c.letters == 0:
		return "", zeroIsAmbiguous(top)
	case compact && top > 9 && top < maxCompact:
		return fromZero[1 : top+1], nil
	}
	return "", nil
}

// digitsAndLetters chooses between alphabets like 0-F and 1-9A-G.
func (c census) digitsAndLetters(top int) (string, error) {
	complete := c.zeros == c.cells/top
	switch {
	case top == maxCompact || c.highest < top && c.zeros > 0 && (c.marked || complete):
		return fromZero[:top], nil
	case c.highest >= top || top != 16: // only hexadecimal commonly starts from 0
		return fromZero[1 : top+1], nil
	case c.zeros > 0:
		return "", zeroIsAmbiguous(top)
	}
	return "", fmt.Errorf("no cell is 0 or G, so the symbols could be 0-F or 1-9A-G: use --symbols %s or --symbols %s",
		fromZero[:top], fromZero[1:top+1])
}

func zeroIsAmbiguous(top int) error {
	if top == maxCompact {
		return fmt.Errorf("0 could be a blank or a value: name the %d values with --symbols", top)
	}
	return fmt.Errorf("0 could be a blank or a value: use --symbols %s for a blank, or --symbols %s for a value",
		fromZero[1:top+1], fromZero[:top])
}

// repeatsValue reports whether any clue occurs twice.
func repeatsValue(g puzzle.Grid) bool {
	clues := slices.DeleteFunc(slices.Clone(g), func(v puzzle.Value) bool { return v == puzzle.Blank })
	return puzzle.SetOf(clues...).Len() < len(clues)
}
