package format

import (
	"errors"
	"slices"
	"strings"
	"unicode/utf8"

	"satgrid/puzzle"
)

// This file says which values the cells of a board stand for. Its digits are known,
// so 0 is a digit or a blank, and never in doubt.

// readBoardValues returns the values of a board's cells, and their symbols, which
// are "" for numbers.
func (x *syntax) readBoardValues(
	cells []string, shape puzzle.Shape, digitsStated bool,
) (puzzle.Grid, string, *cellError) {
	symbols, err := x.boardSymbols(cells, shape, digitsStated)
	if err != nil {
		return nil, "", cellErrorf(0, "%v", err)
	}
	if n := utf8.RuneCountInString(symbols); n != 0 && n != int(shape.MaxValue()) {
		return nil, "", cellErrorf(0, "--symbols has %d symbols, but the board has %d digits", n, shape.MaxValue())
	}
	values := symbolValues(symbols)
	grid := make(puzzle.Grid, len(cells))
	for i, cell := range cells {
		v, isValue := values[cell]
		if symbols == "" {
			v, isValue = digitIn(cell, shape)
		}
		switch {
		case isValue:
			grid[i] = v
		case isBlankOn(cell, shape):
			continue
		case symbols != "":
			return nil, "", x.badCell(cell, i, shape, symbols)
		default:
			return nil, "", badDigit(cell, i, shape)
		}
	}
	return grid, symbols, nil
}

// boardSymbols returns the symbols of a board's cells, or "" if they are numbers.
// Where the digits are stated, the letters go on from 9.
func (x *syntax) boardSymbols(cells []string, shape puzzle.Shape, digitsStated bool) (string, error) {
	census := takeCensus(cells, int(shape.MaxValue()))
	if x.Symbols != "" || census.letters == 0 {
		return x.Symbols, nil
	}
	onlyLetters := census.digits == 0 && census.zeros == 0 && shape.Digit(1) == 1
	if !digitsStated || onlyLetters {
		return census.alphabet(false)
	}
	last := lastDigit(shape)
	if census.numbers || last <= 9 || last >= len(fromZero) {
		return "", nil
	}
	return fromZero[shape.Digit(1) : last+1], nil
}

// digitIn returns the value of the digit that a cell holds, and false if it holds none.
func digitIn(cell string, shape puzzle.Shape) (puzzle.Value, bool) {
	n, ok := number(cell)
	if !ok || isDigitList(cell, shape) {
		return puzzle.Blank, false
	}
	return shape.Value(n)
}

// isBlankOn reports whether a cell is a blank, as 0 is unless it is a digit.
func isBlankOn(cell string, shape puzzle.Shape) bool {
	n, ok := number(cell)
	return isBlank(cell) || ok && n == 0 && shape.Digit(1) > 0
}

func badDigit(cell string, index int, shape puzzle.Shape) *cellError {
	fault := cellErrorf(index, "%v holds %.20q, which is not a blank or a digit from %d to %d",
		shape.Cell(index), cell, shape.Digit(1), lastDigit(shape))
	if isDigitList(cell, shape) {
		fault.cause += "; for pencil marks, use --input marks"
	}
	return fault
}

// isDigitList reports whether a cell lists several of a board's digits in rising order.
func isDigitList(cell string, shape puzzle.Shape) bool {
	values, ok := digitsListed(cell, shape)
	return ok && values.Len() > 1 && values.Len() == len(cell) && slices.IsSorted([]byte(cell))
}

// digitsListed returns the values of a run of digits, on a board whose digits are a
// character each.
func digitsListed(cell string, shape puzzle.Shape) (puzzle.Set, bool) {
	var values puzzle.Set
	for _, c := range []byte(cell) {
		v, ok := shape.Value(int(c) - '0')
		if !ok || lastDigit(shape) > 9 {
			return puzzle.Set{}, false
		}
		values = values.With(v)
	}
	return values, cell != ""
}

// listsDigits reports whether the cells of a board list their candidates. A "12"
// among blanks is more likely a slip, and is reported as one.
func (x *syntax) listsDigits(cells []string, shape puzzle.Shape) bool {
	if x.symbols != nil || lastDigit(shape) > 9 {
		return false
	}
	longest := 0
	hasBlank := false
	for i, cell := range cells {
		if isDigitList(cell, shape) {
			longest = max(longest, len(cell))
		}
		hasBlank = hasBlank || isBlankOn(cell, shape) && !shape.IsVoid(shape.Cell(i))
	}
	return x.Input == InputMarks || longest > 2 || longest == 2 && !hasBlank
}

// readDigitLists reads cells that list their candidates. A blank has them all.
func readDigitLists(cells []string, shape puzzle.Shape) ([]puzzle.Set, *cellError) {
	marks := make([]puzzle.Set, len(cells))
	for i, cell := range cells {
		values, ok := digitsListed(cell, shape)
		switch {
		case isBlankOn(cell, shape):
			marks[i] = puzzle.Between(1, shape.MaxValue())
		case ok && values.Len() == len(cell):
			marks[i] = values
		default:
			return nil, cellErrorf(i, "%v holds %.20q, which is not a list of candidates from %d to %d",
				shape.Cell(i), cell, shape.Digit(1), lastDigit(shape))
		}
	}
	return marks, nil
}

// readListedDigits reads the member "marks" of a board: rows of lists of digits,
// with null for a cell that has no marks.
func readListedDigits(rows *node, shape puzzle.Shape) ([]puzzle.Set, error) {
	var marks []puzzle.Set
	for _, row := range rows.items {
		for _, cell := range row.items {
			values, err := listedDigits(cell, shape)
			if err != nil {
				return nil, at(cell.line, err)
			}
			marks = append(marks, values)
		}
	}
	if marks != nil && len(marks) != shape.Cells() {
		return nil, errorAt(rows.line, `"marks" has %d cells, but the grid has %d`, len(marks), shape.Cells())
	}
	return marks, nil
}

func listedDigits(cell *node, shape puzzle.Shape) (puzzle.Set, error) {
	if strings.EqualFold(cell.raw, "null") {
		return puzzle.Between(1, shape.MaxValue()), nil
	}
	if cell.kind != listNode {
		return puzzle.Set{}, errors.New(`"marks" must be rows of lists of digits`)
	}
	var values puzzle.Set
	for _, item := range cell.items {
		v, ok := digitIn(item.text, shape)
		if !ok {
			return puzzle.Set{}, errorAt(item.line, "%.20s is not a digit from %d to %d",
				item.raw, shape.Digit(1), lastDigit(shape))
		}
		values = values.With(v)
	}
	return values, nil
}
