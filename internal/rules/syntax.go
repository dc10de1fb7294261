package rules

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"satgrid/puzzle"
)

// A syntax is what may follow a variant's word.
type syntax struct {
	usage string
	pair  bool // exactly two cells
	parse func(l *Line, shape puzzle.Shape, args []string) error
}

// errUsage asks for the syntax's usage to be shown.
var errUsage = errors.New("wrong arguments")

func (s syntax) listsCells() bool { return s.pair || strings.Contains(s.usage, "CELLS") }

const (
	// maxNumber is beyond any sum of the cells that a puzzle's text can list.
	maxNumber = 1 << 30
	// maxDigits keeps the weight of an arrow's first digit within a Sum's range.
	maxDigits = 6
)

var (
	wordAlone          = syntax{parse: parseNothing}
	wordAloneWithBoxes = syntax{parse: parseNothingWithBoxes}
	cellList           = syntax{usage: "CELLS", parse: parseList}
	cellSet            = syntax{usage: "CELLS", parse: parseSet}
	cellPath           = syntax{usage: "CELLS", parse: parsePath}
	cellPair           = syntax{usage: "A B", pair: true, parse: parsePair}
	circleAndCells     = syntax{usage: "CIRCLE CELLS", parse: parseArrow}
	twoCopies          = syntax{usage: "CELLS = CELLS", parse: parseCopies}
	regionRows         = syntax{usage: "ROWS", parse: parseRegions}
)

// withTotal puts a number before s.
func withTotal(s syntax) syntax {
	return syntax{"N " + s.usage, s.pair, func(l *Line, shape puzzle.Shape, args []string) error {
		if len(args) == 0 || !l.setNumber(args[0]) {
			return errUsage
		}
		return s.parse(l, shape, args[1:])
	}}
}

// withOption allows a number before s, to replace the variant's usual one.
func withOption(s syntax) syntax {
	return syntax{"[N] " + s.usage, s.pair, func(l *Line, shape puzzle.Shape, args []string) error {
		if len(args) > 0 && l.setNumber(args[0]) {
			args = args[1:]
		}
		if l.value < 0 {
			return fmt.Errorf("%s is negative", shorten(l.Number))
		}
		return s.parse(l, shape, args)
	}}
}

// diagonal takes no arguments, and finds its cells from the row of each column.
func diagonal(row func(col, size int) int) syntax {
	return syntax{parse: func(l *Line, shape puzzle.Shape, args []string) error {
		for col := range shape.Size {
			l.Cells = append(l.Cells, puzzle.Cell{Row: row(col, shape.Size), Col: col})
		}
		return parseNothing(l, shape, args)
	}}
}

func downward(col, _ int) int  { return col }
func upward(col, size int) int { return size - 1 - col }

func parseNothing(_ *Line, _ puzzle.Shape, args []string) error {
	if len(args) > 0 {
		return errUsage
	}
	return nil
}

func parseNothingWithBoxes(l *Line, shape puzzle.Shape, args []string) error {
	if shape.Kind == puzzle.KindMagic {
		return errors.New("a magic square has no boxes")
	}
	return parseNothing(l, shape, args)
}

func parseList(l *Line, shape puzzle.Shape, args []string) (err error) {
	l.Cells, err = parseCells(shape, args)
	return err
}

func parseSet(l *Line, shape puzzle.Shape, args []string) error {
	if err := parseList(l, shape, args); err != nil {
		return err
	}
	seen := make(map[puzzle.Cell]bool, len(l.Cells))
	for _, c := range l.Cells {
		if seen[c] {
			return fmt.Errorf("%v appears twice", c)
		}
		seen[c] = true
	}
	return nil
}

// parsePath lets a line come back to a cell, as a closed loop does.
func parsePath(l *Line, shape puzzle.Shape, args []string) error {
	if err := parseList(l, shape, args); err != nil {
		return err
	}
	for _, step := range steps(l.Cells) {
		if step[0] == step[1] {
			return fmt.Errorf("%v appears twice in a row", step[0])
		}
	}
	return nil
}

func parsePair(l *Line, shape puzzle.Shape, args []string) error {
	if len(args) != 2 {
		return errUsage
	}
	return parseSet(l, shape, args)
}

// parseSides reads "CELLS = CELLS". After a single cell the sign may be left out.
func parseSides(l *Line, shape puzzle.Shape, args []string) (err error) {
	if len(args) == 0 {
		return errUsage
	}
	head, rest := args[:1], args[1:]
	if i := slices.Index(args, "="); i >= 0 {
		head, rest = args[:i], args[i+1:]
	}
	if l.Head, err = parseCells(shape, head); err != nil {
		return err
	}
	return parseList(l, shape, rest)
}

func parseArrow(l *Line, shape puzzle.Shape, args []string) error {
	if err := parseSides(l, shape, args); err != nil {
		return err
	}
	return checkCircle(len(l.Head))
}

func checkCircle(digits int) error {
	if digits > maxDigits {
		return fmt.Errorf("a circle of %d digits is past the limit of %d", digits, maxDigits)
	}
	return nil
}

func parseCopies(l *Line, shape puzzle.Shape, args []string) error {
	err := parseSides(l, shape, args)
	if err == nil && len(l.Head) != len(l.Cells) {
		return fmt.Errorf(`want as many cells after "=" as before it, not %d and %d`, len(l.Cells), len(l.Head))
	}
	return err
}

func parseCells(shape puzzle.Shape, words []string) ([]puzzle.Cell, error) {
	if len(words) == 0 {
		return nil, errUsage
	}
	cells := make([]puzzle.Cell, len(words))
	for i, word := range words {
		c, err := parseCell(word)
		if err != nil {
			return nil, err
		}
		if !shape.Contains(c) {
			return nil, fmt.Errorf("%s is outside the %dx%[2]d grid", shorten(word), shape.Size)
		}
		cells[i] = c
	}
	return cells, nil
}

// parseCell reads a cell's name in lower case. It may lie outside any grid.
func parseCell(word string) (puzzle.Cell, error) {
	rest, hasR := strings.CutPrefix(word, "r")
	rowText, colText, _ := strings.Cut(rest, "c")
	row, isRow := parseNumber(rowText)
	col, isCol := parseNumber(colText)
	if !hasR || !isRow || !isCol {
		return puzzle.Cell{}, fmt.Errorf("%s is not a cell such as r1c1", quote(word))
	}
	return puzzle.Cell{Row: row - 1, Col: col - 1}, nil
}

// parseNumber reads a whole number of any length, and clamps it to ±maxNumber.
func parseNumber(word string) (int, bool) {
	digits := strings.TrimPrefix(word, "-")
	if digits == "" || strings.Trim(digits, "0123456789") != "" {
		return 0, false
	}
	n, _ := strconv.Atoi(word) // out of range, it gives the nearest int
	return min(max(n, -maxNumber), maxNumber), true
}

// setNumber reports whether word is a number, and if so makes it the line's.
func (l *Line) setNumber(word string) bool {
	n, ok := parseNumber(word)
	if ok {
		l.Number, l.value = word, n
	}
	return ok
}

// valueOr returns the line's number, or usual if it has none.
func (l Line) valueOr(usual int) int {
	if l.Number == "" {
		return usual
	}
	return l.value
}
