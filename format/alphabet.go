package format

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"satgrid/internal/text"
	"satgrid/puzzle"
)

// This file says which values the cells of a puzzle stand for.

const (
	latinLetters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
	fromOne      = "123456789" + latinLetters
	fromZero     = "0" + fromOne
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

func cellErrorf(index int, format string, args ...any) *cellError {
	return &cellError{index: index, cause: fmt.Sprintf(format, args...)}
}

// readValues returns the values of a square of cells, and their symbols, which
// are "" for numbers.
func (x *syntax) readValues(cells []string, shape puzzle.Shape, compact bool) (puzzle.Grid, string, *cellError) {
	top := int(shape.MaxValue())
	symbols := x.Symbols
	values := x.symbols
	if symbols == "" {
		var err error
		symbols, err = takeCensus(cells, top).alphabet(compact)
		if err != nil {
			return nil, "", cellErrorf(0, "%v", err)
		}
		values = symbolValues(symbols)
	} else if n := utf8.RuneCountInString(symbols); n != top {
		return nil, "", cellErrorf(0, "--symbols has %d symbols, but a %s has %d values", n, shapeName(shape), top)
	}

	grid := make(puzzle.Grid, len(cells))
	for i, cell := range cells {
		grid[i] = values[cell]
		if grid[i] != puzzle.Blank || isBlank(cell) {
			continue
		}
		n, ok := number(cell)
		isValue := symbols == "" && n <= top
		if !ok || n != 0 && !isValue {
			return nil, "", x.badCell(cell, i, shape, symbols)
		}
		grid[i] = puzzle.Value(n)
	}
	return grid, symbols, nil
}

// badCell says why a cell holds no value.
func (x *syntax) badCell(cell string, index int, shape puzzle.Shape, symbols string) *cellError {
	place := shape.Cell(index)
	top := shape.MaxValue()
	if symbols != "" {
		return cellErrorf(index, "%v holds %.20q, which is not a blank or one of %s", place, cell, symbols)
	}
	n, ok := number(cell)
	if !ok {
		return cellErrorf(index, "%v holds %.20q, which is not a blank or a number from 1 to %d", place, cell, top)
	}
	fault := cellErrorf(index, "%v holds %d, but a %s has the values 1 to %d", place, n, shapeName(shape), top)
	magic := puzzle.Magic(shape.Size)
	couldBeMagic := magic.Validate() == nil && n <= int(magic.MaxValue())
	if x.Kind == "" && couldBeMagic {
		fault.cause += "; for a magic square, use --kind magic"
	}
	return fault
}

func shapeName(shape puzzle.Shape) string {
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
	top     int // the largest value that the puzzle may have
	cells   int
	zeros   int
	digits  int // cells from 1 to 9
	letters int
	numbers bool   // it has numbers past 9
	marked  bool   // it has blanks other than 0
	sign    string // one of those blanks that could as well be the last value
	highest int    // its highest value, if the letters follow 9
}

func takeCensus(cells []string, top int) census {
	c := census{top: top, cells: len(cells)}
	crosses := 0
	for _, cell := range cells {
		n, isNumber := number(cell)
		switch {
		case cell == "x" || cell == "X":
			crosses++
		case letterValue(cell) > 0:
			c.letters++
			n = 9 + letterValue(cell)
		case !isNumber:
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
	c.countCrosses(crosses)
	if c.marked {
		c.sign = c.findSign(cells)
	}
	return c
}

// timesEach returns how often each value occurs in a full grid.
func (c census) timesEach() int { return c.cells / c.top }

// countCrosses takes X for a blank, unless the alphabet is long enough to reach
// it and it is no commoner than a value.
func (c *census) countCrosses(crosses int) {
	if crosses == 0 {
		return
	}
	value := letterRank('X')
	if c.digits > 0 {
		value += 9
	}
	if c.top < value || c.numbers || crosses > c.timesEach() {
		c.marked = true
		return
	}
	c.letters += crosses
	c.highest = max(c.highest, 9+letterRank('X'))
}

// findSign returns "?" or "*" if it could be the value with which an alphabet
// ends. It is then no commoner than a value, and the blanks are written otherwise.
func (c census) findSign(cells []string) string {
	for _, sign := range []string{"?", "*"} {
		n := count(cells, func(cell string) bool { return cell == sign })
		if n == 0 || n > c.timesEach() {
			continue
		}
		otherMark := slices.ContainsFunc(cells, func(cell string) bool { return cell != sign && isSurelyBlank(cell) })
		if otherMark || c.zeros > c.top || n == maxCompact {
			return sign
		}
	}
	return ""
}

// alphabet returns the symbols of the puzzle, "" for numbers, or an error that
// names both of two readings.
func (c census) alphabet(compact bool) (string, error) {
	// Beside other blanks, and with a value to spare, 0 may be a value.
	zeroInDoubt := c.zeros > 0 && c.marked && c.highest < c.top
	if c.numbers || c.top > maxCompact {
		if zeroInDoubt {
			return "", fmt.Errorf("0 stands beside other blanks and no cell is %d: "+
				"number the values from 1, and write blanks one way", c.top)
		}
		return "", nil
	}
	onlyLetters := c.letters > 0 && c.digits == 0
	zeroIsNoValue := c.zeros == 0 || c.zeros > c.top
	signInDoubt := c.sign != "" && zeroIsNoValue
	switch {
	case onlyLetters && c.top <= len(latinLetters) && !zeroInDoubt:
		return latinLetters[:c.top], nil
	case signInDoubt && c.top == maxCompact:
		return fromOne + c.sign, nil
	case signInDoubt && c.highest == c.top-1:
		return "", fmt.Errorf("%q could be a blank or the last value: "+
			"use --symbols %s for a blank, or --symbols '%s%[1]s' for a value",
			c.sign, fromOne[:c.top], fromOne[:c.top-1])
	case c.letters > 0 && c.top > 9:
		return c.digitsAndLetters()
	case c.letters == 0 && zeroInDoubt:
		return "", c.zeroIsAmbiguous()
	case compact && 9 < c.top && c.top < maxCompact:
		return fromOne[:c.top], nil
	}
	return "", nil
}

// digitsAndLetters chooses between alphabets like 0-F and 1-9A-G.
func (c census) digitsAndLetters() (string, error) {
	zeroIsValue := c.zeros > 0 && (c.marked || c.zeros == c.timesEach())
	switch {
	case c.top == maxCompact:
		return fromZero, nil
	case c.highest >= c.top:
		return fromOne[:c.top], nil
	case zeroIsValue:
		return fromZero[:c.top], nil
	case c.top != 16: // only hexadecimal commonly starts from 0
		return fromOne[:c.top], nil
	case c.zeros > 0:
		return "", c.zeroIsAmbiguous()
	}
	return "", fmt.Errorf("no cell is 0 or G, so the symbols could be 0-F or 1-9A-G: use --symbols %s or --symbols %s",
		fromZero[:c.top], fromOne[:c.top])
}

func (c census) zeroIsAmbiguous() error {
	if c.top == maxCompact {
		return fmt.Errorf("0 could be a blank or a value: name the %d values with --symbols", c.top)
	}
	return fmt.Errorf("0 could be a blank or a value: use --symbols %s for a blank, or --symbols %s for a value",
		fromOne[:c.top], fromZero[:c.top])
}

// classicCells is the number of cells in a classic Sudoku.
const classicCells = 81

// isClassicLine reports whether a line is what large collections are made of: 81
// digits, with either "0" or "." for a blank. Such a line needs no census.
func (x *syntax) isClassicLine(line string) bool {
	if len(line) != classicCells || !x.usual {
		return false
	}
	// In ASCII, only "/" comes between "." and the digits.
	if !text.IsBetween(line, '.', '9') || strings.Contains(line, "/") {
		return false
	}
	return !strings.Contains(line, ".") || !strings.Contains(line, "0")
}

// digitValues has the value of each digit, and a blank for any other byte. It is a
// table since a branch on each cell of a puzzle cannot be predicted.
var digitValues = [256]uint8{'1': 1, '2': 2, '3': 3, '4': 4, '5': 5, '6': 6, '7': 7, '8': 8, '9': 9}

// classicGrid returns the values of 81 digits and dots.
func classicGrid(line string) puzzle.Grid {
	line = line[:classicCells]
	grid := make(puzzle.Grid, classicCells)
	for i := range classicCells {
		grid[i] = puzzle.Value(digitValues[line[i]])
	}
	return grid
}
