package rules

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"satgrid/internal/geometry"
	"satgrid/puzzle"
)

// A syntax is what may follow a variant's word.
type syntax struct {
	usage    string
	pair     bool // exactly two cells
	verbatim bool // the first word keeps its letter case, as Line.Pattern
	parse    func(l *Line, shape puzzle.Shape, args []string) error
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
	wordAloneOnMagic   = syntax{parse: parseNothingOnMagic}
	windows            = syntax{parse: parseWindows}
	pathWithEnds       = syntax{usage: "CELLS", parse: parsePathWithEnds}
	valuesAndCells     = syntax{usage: "VALUES CELLS", parse: parseValues}
	cellGroups         = syntax{usage: "CELLS = CELLS ...", parse: parseGroups}
	patternAndCells    = syntax{usage: "REGEXP CELLS", verbatim: true, parse: parsePattern}
	regionRows         = syntax{usage: "ROWS", parse: parseRegions}
)

// withTotal puts a number before s.
func withTotal(s syntax) syntax {
	return syntax{usage: "N " + s.usage, pair: s.pair, parse: func(l *Line, shape puzzle.Shape, args []string) error {
		if len(args) == 0 || !l.setNumber(args[0]) {
			return errUsage
		}
		return s.parse(l, shape, args[1:])
	}}
}

// withOption allows a number before s, to replace the variant's usual one.
func withOption(s syntax) syntax {
	return syntax{usage: "[N] " + s.usage, pair: s.pair, parse: func(l *Line, shape puzzle.Shape, args []string) error {
		if len(args) > 0 && l.setNumber(args[0]) {
			args = args[1:]
		}
		if l.Value < 0 {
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

func parseNothingOnMagic(l *Line, shape puzzle.Shape, args []string) error {
	if shape.Kind != puzzle.KindMagic {
		return errNotMagic
	}
	return parseNothing(l, shape, args)
}

func parseWindows(l *Line, shape puzzle.Shape, args []string) error {
	l.Regions = geometry.Windows(shape)
	return parseNothingWithBoxes(l, shape, args)
}

func parsePathWithEnds(l *Line, shape puzzle.Shape, args []string) error {
	if len(args) == 1 {
		return errors.New("it needs two ends")
	}
	return parsePath(l, shape, args)
}

func parseValues(l *Line, shape puzzle.Shape, args []string) error {
	for ; len(args) > 0 && !strings.HasPrefix(args[0], "r"); args = args[1:] {
		for word := range strings.SplitSeq(strings.Trim(args[0], ","), ",") {
			n, _ := ParseNumber(word)
			if n < 1 || n > int(shape.MaxValue()) {
				return fmt.Errorf("%s is not a value from 1 to %d", Quote(word), shape.MaxValue())
			}
			l.Values = append(l.Values, puzzle.Value(n))
		}
	}
	if l.Values == nil {
		return errUsage
	}
	return parseSet(l, shape, args)
}

func parseGroups(l *Line, shape puzzle.Shape, args []string) error {
	for group := range strings.SplitSeq(strings.Join(args, " "), "=") {
		cells, err := ParseCells(shape, strings.Fields(group))
		if err != nil {
			return err
		}
		l.Groups, l.Cells = append(l.Groups, cells), append(l.Cells, cells...)
	}
	if len(l.Groups) < 2 {
		return errUsage
	}
	return nil
}

func parseList(l *Line, shape puzzle.Shape, args []string) (err error) {
	l.Cells, err = ParseCells(shape, args)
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
	for _, step := range geometry.Steps(l.Cells) {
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
	if l.Head, err = ParseCells(shape, head); err != nil {
		return err
	}
	return parseList(l, shape, rest)
}

func parseArrow(l *Line, shape puzzle.Shape, args []string) error {
	if err := parseSides(l, shape, args); err != nil {
		return err
	}
	return CheckCircle(len(l.Head))
}

func CheckCircle(digits int) error {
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

// parseNumber reads a whole number of any length, and clamps it to ±maxNumber.
func ParseNumber(word string) (int, bool) {
	digits := strings.TrimPrefix(word, "-")
	if digits == "" || strings.Trim(digits, "0123456789") != "" {
		return 0, false
	}
	n, _ := strconv.Atoi(word) // out of range, it gives the nearest int
	return min(max(n, -maxNumber), maxNumber), true
}

// setNumber reports whether word is a number, and if so makes it the line's.
func (l *Line) setNumber(word string) bool {
	n, ok := ParseNumber(word)
	if ok {
		l.Number, l.Value = word, n
	}
	return ok
}

// valueOr returns the line's number, or usual if it has none.
func (l Line) ValueOr(usual int) int {
	if l.Number == "" {
		return usual
	}
	return l.Value
}
