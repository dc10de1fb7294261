package rules

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"satgrid/internal/geometry"
	"satgrid/puzzle"
)

// A syntax is what may follow a variant's word.
type syntax struct {
	usage        string // the arguments, as a message shows them; empty if there are none
	listsCells   bool   // some of the arguments are cells, so ranges may stand for them
	isPair       bool   // the cells are exactly two, and the rule is drawn between them
	hasPattern   bool   // the first argument is a regular expression, which the line's parser puts in Line.Pattern
	isExpression bool   // the arguments are an expression, which the line's parser reads too

	// parse checks the arguments, and stores them in l. They are in lower case,
	// and their ranges are spelt out.
	parse func(l *Line, shape puzzle.Shape, args []string) error
}

// errUsage is what a parse function returns to have the syntax's usage shown.
var errUsage = errors.New("wrong arguments")

// These are the syntaxes that take no arguments.
var (
	wordAlone          = syntax{parse: parseNothing}
	wordAloneWithBoxes = syntax{parse: parseNothingWithBoxes}
	wordAloneOnMagic   = syntax{parse: parseNothingOnMagic}
	diagonalDown       = syntax{parse: parseDiagonalDown}
	diagonalUp         = syntax{parse: parseDiagonalUp}
	windows            = syntax{parse: parseWindows}
)

// These are the syntaxes that take arguments.
var (
	cellList         = syntax{usage: "CELLS", listsCells: true, parse: parseCellList}
	cellSet          = syntax{usage: "CELLS", listsCells: true, parse: parseCellSet}
	cellLine         = syntax{usage: "CELLS", listsCells: true, parse: parseCellLine}
	cellLineWithEnds = syntax{usage: "CELLS", listsCells: true, parse: parseCellLineWithEnds}
	cellPair         = syntax{usage: "A B", listsCells: true, isPair: true, parse: parseCellPair}
	cellLists        = syntax{usage: "CELLS = CELLS ...", listsCells: true, parse: parseCellLists}
	equalLists       = syntax{usage: "CELLS = CELLS ...", listsCells: true, parse: parseEqualLists}
	condition        = syntax{usage: "EXPRESSION", isExpression: true, parse: parseSomething}
	twoCopies        = syntax{usage: "CELLS = CELLS", listsCells: true, parse: parseTwoCopies}
	circleAndCells   = syntax{usage: "CIRCLE CELLS", listsCells: true, parse: parseCircleAndCells}
	valuesAndCells   = syntax{usage: "VALUES CELLS", listsCells: true, parse: parseValuesAndCells}
	patternAndCells  = syntax{usage: "REGEXP CELLS", listsCells: true, hasPattern: true, parse: parsePatternAndCells}
	regionRows       = syntax{usage: "ROWS", parse: parseRegionRows}
)

func (s syntax) isWordAlone() bool { return s.usage == "" }

// read stores the arguments of a line in l.
func (s syntax) read(l *Line, shape puzzle.Shape, args []string) error {
	if !s.listsCells {
		return s.parse(l, shape, args)
	}
	spelt, err := spellOutRanges(shape, args)
	if err != nil {
		return err
	}
	return s.parse(l, shape, spelt)
}

// withNumber returns the syntax of a number followed by rest.
func withNumber(rest syntax) syntax {
	s := rest
	s.usage = "N " + rest.usage
	s.parse = func(l *Line, shape puzzle.Shape, args []string) error {
		args = takeNumber(l, args)
		if l.Number == "" {
			return errUsage
		}
		return rest.parse(l, shape, args)
	}
	return s
}

// withOptionalNumber allows a number before rest, to replace the variant's usual one.
func withOptionalNumber(rest syntax) syntax {
	s := rest
	s.usage = "[N] " + rest.usage
	s.parse = func(l *Line, shape puzzle.Shape, args []string) error {
		args = takeNumber(l, args)
		if l.Value < 0 {
			return fmt.Errorf("%s is negative", shorten(l.Number))
		}
		return rest.parse(l, shape, args)
	}
	return s
}

// takeNumber stores the first argument in l if it is a number, and returns the
// arguments that are left.
func takeNumber(l *Line, args []string) []string {
	if len(args) == 0 {
		return args
	}
	n, ok := ParseNumber(args[0])
	if !ok {
		return args
	}
	l.Number = args[0]
	l.Value = n
	return args[1:]
}

func parseNothing(_ *Line, _ puzzle.Shape, args []string) error {
	if len(args) > 0 {
		return errUsage
	}
	return nil
}

func parseSomething(_ *Line, _ puzzle.Shape, args []string) error {
	if len(args) == 0 {
		return errUsage
	}
	return nil
}

func parseNothingWithBoxes(l *Line, shape puzzle.Shape, args []string) error {
	if shape.Kind == puzzle.KindMagic {
		return errors.New("a magic square has no boxes")
	}
	if geometry.Box(shape) == (puzzle.Box{}) {
		return errors.New("it needs a board that boxes tile")
	}
	return parseNothing(l, shape, args)
}

func parseNothingOnMagic(l *Line, shape puzzle.Shape, args []string) error {
	if shape.Kind != puzzle.KindMagic {
		return errors.New("it is a rule of magic squares: use --kind magic")
	}
	return parseNothing(l, shape, args)
}

func parseDiagonalDown(l *Line, shape puzzle.Shape, args []string) error {
	return parseDiagonal(l, shape, args, puzzle.Cell{}, geometry.DownRight)
}

func parseDiagonalUp(l *Line, shape puzzle.Shape, args []string) error {
	return parseDiagonal(l, shape, args, puzzle.Cell{Row: shape.Size - 1}, geometry.UpRight)
}

// parseDiagonal takes the line's cells from the shape.
func parseDiagonal(l *Line, shape puzzle.Shape, args []string, c puzzle.Cell, step geometry.Move) error {
	if shape.Cols() != shape.Size {
		return errors.New(`an oblong board has none: use "distinct" with a range`)
	}
	for range shape.Size {
		if shape.Contains(c) {
			l.Cells = append(l.Cells, c)
		}
		c = step.From(c)
	}
	return parseNothing(l, shape, args)
}

// parseWindows takes the line's regions from the shape.
func parseWindows(l *Line, shape puzzle.Shape, args []string) error {
	if err := parseNothingWithBoxes(l, shape, args); err != nil {
		return err
	}
	for _, window := range geometry.Windows(shape) {
		l.Regions = append(l.Regions, geometry.OnBoard(shape, window))
	}
	return nil
}

// parseCellList reads cells that may repeat.
func parseCellList(l *Line, shape puzzle.Shape, args []string) error {
	cells, err := ParseCells(shape, args)
	if err != nil {
		return err
	}
	l.Cells = cells
	return nil
}

// parseCellSet reads cells that may not repeat.
func parseCellSet(l *Line, shape puzzle.Shape, args []string) error {
	if err := parseCellList(l, shape, args); err != nil {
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

// parseCellLine reads the cells that a drawn line passes through. It may come
// back to a cell, as a closed loop does, but may not stay on one.
func parseCellLine(l *Line, shape puzzle.Shape, args []string) error {
	if err := parseCellList(l, shape, args); err != nil {
		return err
	}
	for _, step := range geometry.Steps(l.Cells) {
		if step[0] == step[1] {
			return fmt.Errorf("%v appears twice in a row", step[0])
		}
	}
	return nil
}

func parseCellLineWithEnds(l *Line, shape puzzle.Shape, args []string) error {
	if len(args) == 1 {
		return errors.New("it needs two ends")
	}
	return parseCellLine(l, shape, args)
}

func parseCellPair(l *Line, shape puzzle.Shape, args []string) error {
	if len(args) != 2 {
		return errUsage
	}
	return parseCellSet(l, shape, args)
}

// parseCellLists reads two or more lists of cells, with "=" between them.
func parseCellLists(l *Line, shape puzzle.Shape, args []string) error {
	for list := range strings.SplitSeq(strings.Join(args, " "), "=") {
		cells, err := ParseCells(shape, strings.Fields(list))
		if err != nil {
			return err
		}
		l.Lists = append(l.Lists, cells)
		l.Cells = append(l.Cells, cells...)
	}
	if len(l.Lists) < 2 {
		return errUsage
	}
	return nil
}

func parseEqualLists(l *Line, shape puzzle.Shape, args []string) error {
	if err := parseCellLists(l, shape, args); err != nil {
		return err
	}
	for _, cells := range l.Lists {
		if len(cells) != len(l.Lists[0]) {
			return fmt.Errorf(`want as many cells after "=" as before it, not %d and %d`, len(cells), len(l.Lists[0]))
		}
	}
	return nil
}

// parseHeadAndCells reads "CELLS = CELLS". After a single cell the sign may be left out.
func parseHeadAndCells(l *Line, shape puzzle.Shape, args []string) error {
	if len(args) == 0 {
		return errUsage
	}
	before, after := args[:1], args[1:]
	if sign := slices.Index(args, "="); sign >= 0 {
		before, after = args[:sign], args[sign+1:]
	}
	head, err := ParseCells(shape, before)
	if err != nil {
		return err
	}
	l.Head = head
	return parseCellList(l, shape, after)
}

func parseTwoCopies(l *Line, shape puzzle.Shape, args []string) error {
	if err := parseHeadAndCells(l, shape, args); err != nil {
		return err
	}
	if len(l.Head) != len(l.Cells) {
		return fmt.Errorf(`want as many cells after "=" as before it, not %d and %d`, len(l.Cells), len(l.Head))
	}
	return nil
}

func parseCircleAndCells(l *Line, shape puzzle.Shape, args []string) error {
	if err := parseHeadAndCells(l, shape, args); err != nil {
		return err
	}
	return CheckCircle(len(l.Head))
}

// CheckCircle returns an error if an arrow's circle cannot have so many cells.
func CheckCircle(digits int) error {
	// The limit keeps the weight of the first digit within a Sum's range.
	const maxDigits = 6
	if digits > maxDigits {
		return fmt.Errorf("a circle of %d digits is past the limit of %d", digits, maxDigits)
	}
	return nil
}

// parseValuesAndCells reads values, with spaces or commas between them, up to
// the first argument that starts as a cell does.
func parseValuesAndCells(l *Line, shape puzzle.Shape, args []string) error {
	for len(args) > 0 && !strings.HasPrefix(args[0], "r") {
		for word := range strings.SplitSeq(strings.Trim(args[0], ","), ",") {
			v, err := ParseValue(shape, word)
			if err != nil {
				return err
			}
			l.Values = append(l.Values, v)
		}
		args = args[1:]
	}
	if len(l.Values) == 0 {
		return errUsage
	}
	return parseCellSet(l, shape, args)
}
