package format

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"satgrid/internal/text"
	"satgrid/puzzle"
)

const (
	latinLetters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
	fromZero     = "0123456789" + latinLetters
)

// symbolValues maps each symbol to its value, in either letter case unless
// the symbols differ by case.
func symbolValues(symbols string) map[string]puzzle.Value {
	if symbols == "" {
		return nil
	}
	values := map[string]puzzle.Value{}
	for _, spell := range []func(string) string{strings.ToLower, strings.ToUpper, text.Normalise} {
		for i, symbol := range characters(symbols) {
			values[spell(text.Normalise(symbol))] = puzzle.Value(i + 1)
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
	marked       bool   // has blanks other than 0
	sign         string // one of those that could as well be the last value
	digits       int    // cells from 1 to 9
	numbers      bool   // has numbers past 9
	letters      int
	highest      int // the highest value, if letters follow 9
}

// spareSigns are blanks that some alphabets end with, beside another blank.
var spareSigns = []string{"*", "?"}

func takeCensus(cells []string, top int) census {
	c := census{cells: len(cells)}
	crosses, signs := 0, [2]int{}
	for _, cell := range cells {
		if i := slices.Index(spareSigns, cell); i >= 0 {
			signs[i]++
		}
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
	for i, n := range signs {
		other := func(cell string) bool {
			return cell != spareSigns[i] && isBlank(cell) && letterValue(cell) == puzzle.Blank
		}
		if 0 < n && n*top <= len(cells) && (c.zeros > top || slices.ContainsFunc(cells, other) || n == maxCompact) {
			c.sign = spareSigns[i]
		}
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
	case c.sign != "" && top == maxCompact && !c.numbers && (c.zeros == 0 || c.zeros > top):
		return fromZero[1:] + c.sign, nil
	case c.sign != "" && c.highest == top-1 && top < maxCompact && !c.numbers && (c.zeros == 0 || c.zeros > top):
		return "", fmt.Errorf("%q could be a blank or the last value: use --symbols %s for a blank, or --symbols '%s%[1]s' for a value",
			c.sign, fromZero[1:top+1], fromZero[1:top])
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

// plainGrid is the fast path for what collections are made of: 81 digits, with
// "0" or "." for a blank. It returns nil for any other text.
func (x syntax) plainGrid(text string) puzzle.Grid {
	if len(text) != 81 || !x.plain {
		return nil
	}
	grid := make(puzzle.Grid, 81)
	var all puzzle.Value
	for i := range grid {
		grid[i] = puzzle.Value(plainValues[text[i]])
		all |= grid[i]
	}
	if all < 0 || strings.IndexByte(text, '.') >= 0 && strings.IndexByte(text, '0') >= 0 {
		return nil
	}
	return grid
}

// plainValues is negative for a byte that is no digit and no dot.
var plainValues = func() (values [256]int8) {
	for c := range values {
		values[c] = int8(strings.IndexByte("0123456789.", byte(c)) % 10)
	}
	return values
}()
