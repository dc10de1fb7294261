package rules

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"satgrid/internal/geometry"
	"satgrid/puzzle"
)

// This file reads the single arguments of a line: numbers, values, cells and ranges.

// maxNumber is beyond any sum of the cells that a puzzle's text can list.
const maxNumber = 1 << 30

// ParseNumber reads a whole number of any length, and reports whether word is
// one. A number beyond any that a rule could use is clamped to ±2³⁰.
func ParseNumber(word string) (int, bool) {
	digits := strings.TrimPrefix(word, "-")
	if digits == "" || strings.Trim(digits, "0123456789") != "" {
		return 0, false
	}
	n, _ := strconv.Atoi(word) // Out of range, it gives the nearest int.
	return min(max(n, -maxNumber), maxNumber), true
}

// ParseValue reads a digit of the board, and returns the value that stands for it.
func ParseValue(shape puzzle.Shape, word string) (puzzle.Value, error) {
	n, isNumber := ParseNumber(word)
	v, isDigit := shape.Value(n)
	if !isNumber || !isDigit {
		first, last := shape.Digit(1), shape.Digit(shape.MaxValue())
		return puzzle.Blank, fmt.Errorf("%s is not a value from %d to %d", Quote(word), first, last)
	}
	return v, nil
}

// ParseCell reads a cell's name in lower case. It may lie outside any grid.
func ParseCell(word string) (puzzle.Cell, error) {
	c, ok := cellNamed(word)
	if !ok {
		return puzzle.Cell{}, fmt.Errorf("%s is not a cell such as r1c1", Quote(word))
	}
	return c, nil
}

func isCell(word string) bool {
	_, ok := cellNamed(word)
	return ok
}

func cellNamed(word string) (puzzle.Cell, bool) {
	rest, hasR := strings.CutPrefix(word, "r")
	rowText, colText, _ := strings.Cut(rest, "c")
	row, hasRow := ParseNumber(rowText)
	col, hasCol := ParseNumber(colText)
	return puzzle.Cell{Row: row - 1, Col: col - 1}, hasR && hasRow && hasCol
}

// ParseCells reads the names of one or more cells on the board.
func ParseCells(shape puzzle.Shape, words []string) ([]puzzle.Cell, error) {
	if len(words) == 0 {
		return nil, errUsage
	}
	cells := make([]puzzle.Cell, len(words))
	for i, word := range words {
		c, err := ParseCell(word)
		if err != nil {
			return nil, err
		}
		if shape.IsVoid(c) {
			return nil, fmt.Errorf("%v is void", c)
		}
		if !shape.Contains(c) {
			return nil, fmt.Errorf("%s is outside the %dx%d grid", shorten(word), shape.Size, shape.Cols())
		}
		cells[i] = c
	}
	return cells, nil
}

// maxSpeltWords bounds the memory that the ranges of one line take as words.
const maxSpeltWords = maxMentions / 4

// spellOutRanges puts the names of the cells of each range, such as r1c1-r1c9,
// in the range's place. It leaves other words as they are.
func spellOutRanges(shape puzzle.Shape, words []string) ([]string, error) {
	spelt := make([]string, 0, len(words))
	for _, word := range words {
		first, lastWithoutR, found := strings.Cut(word, "-r")
		if !found || !isCell(first) {
			spelt = append(spelt, word)
			continue
		}
		ends, err := ParseCells(shape, []string{first, "r" + lastWithoutR})
		if err != nil {
			return nil, err
		}
		step, ok := stepTowards(ends[0], ends[1])
		if !ok {
			return nil, fmt.Errorf("%s is not a row, a column or a diagonal", word)
		}
		for c := ends[0]; c != ends[1]; c = step.From(c) {
			spelt = append(spelt, c.String())
		}
		spelt = append(spelt, ends[1].String())
		if len(spelt) > maxSpeltWords {
			return nil, errManyMentions
		}
	}
	return spelt, nil
}

// stepTowards returns the move of one cell that, repeated, leads from first to
// last. There is none unless they share a row, a column or a diagonal.
func stepTowards(first, last puzzle.Cell) (step geometry.Move, ok bool) {
	whole := geometry.Between(first, last)
	straight := whole.Down == 0 || whole.Right == 0
	diagonal := whole.Down == whole.Right || whole.Down == -whole.Right
	step = geometry.Move{Down: cmp.Compare(whole.Down, 0), Right: cmp.Compare(whole.Right, 0)}
	return step, straight || diagonal
}
