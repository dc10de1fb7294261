package format

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"satgrid/internal/text"
	"satgrid/puzzle"
)

// An Input settles what detection cannot.
type Input string

// The zero Input detects, as InputAuto does.
const (
	InputAuto    Input = "auto"
	InputLine    Input = "line"    // every line of cells is a whole puzzle
	InputGrid    Input = "grid"    // every line of cells is a row
	InputCells   Input = "cells"   // every line of three numbers is a row, a column and a value
	InputMarks   Input = "marks"   // the digits in a cell are its candidates
	InputVariant Input = "variant" // rule lines may follow, however long they take
)

// Options say what the text itself may not. The zero Options detect everything.
type Options struct {
	Kind    puzzle.Kind // "" is magic for 3x3, else Sudoku
	Box     puzzle.Box  // zero is what the text shows, else the usual boxes
	Input   Input
	Symbols string // a character for each value, from 1 up

	// Shape, unless it is zero, is that of every grid that does not state its own,
	// as the solutions that are printed for a board do not.
	Shape puzzle.Shape

	// Column names the column of a table, or the key of a JSON object, that holds
	// the puzzle. No other is examined for one. Without a header, a table's
	// columns are numbered from 1.
	Column string
	// Lenient leaves out each rule that cannot be honoured, such as a script or
	// prose, with a note that names it. Otherwise such a puzzle is an error.
	Lenient bool

	// Cores, if it is more than 1, is how many goroutines may decode at once. It
	// changes nothing in the records or their order.
	Cores int
}

// Validate returns an error if no puzzle can be read with these options.
func (o Options) Validate() error {
	inputs := []Input{"", InputAuto, InputLine, InputGrid, InputCells, InputMarks, InputVariant}
	if !slices.Contains(inputs, o.Input) {
		return fmt.Errorf("unknown input format %q: want auto, line, grid, cells, marks or variant", o.Input)
	}
	if o.Shape != (puzzle.Shape{}) {
		if err := o.Shape.Validate(); err != nil {
			return err
		}
	}
	size := 1
	if o.Box != (puzzle.Box{}) {
		if min(o.Box.Rows, o.Box.Cols) < 1 || max(o.Box.Rows, o.Box.Cols) > maxSize {
			return fmt.Errorf("%v boxes fit no grid from 1x1 to the limit of %dx%[2]d", o.Box, maxSize)
		}
		size = o.Box.Rows * o.Box.Cols
	}
	if o.Kind == puzzle.KindSamurai {
		size = samuraiSide
	}
	if _, err := o.shape(size, puzzle.Box{}); err != nil {
		return err
	}
	return validateSymbols(o.Symbols)
}

func validateSymbols(symbols string) error {
	if n := utf8.RuneCountInString(symbols); n > maxSize {
		return fmt.Errorf("%d symbols are past the limit of %d", n, maxSize)
	}
	seen := map[string]bool{}
	for _, r := range symbols {
		if !canBeSymbol(r) {
			return fmt.Errorf("%q cannot be a symbol: it marks blanks, frames or fields", r)
		}
		symbol := text.Normalise(string(r))
		if seen[symbol] {
			return fmt.Errorf("the symbol %q is repeated", r)
		}
		seen[symbol] = true
	}
	return nil
}

func canBeSymbol(r rune) bool {
	plain := text.Normalise(string(r))
	if r == utf8.RuneError || utf8.RuneCountInString(plain) != 1 || strings.ContainsAny(plain, ".-+=|<") {
		return false
	}
	return unicode.In(r, unicode.L, unicode.N, unicode.S) || strings.ContainsRune("@&*?", r)
}

// shape returns the shape of a grid of the given size. The options win over
// shown, the boxes that the text shows, if it shows any.
func (o Options) shape(size int, shown puzzle.Box) (puzzle.Shape, error) {
	shape := puzzle.Shape{Kind: o.Kind, Size: size}
	switch {
	case o.Kind == "" && size == 3 && o.Box == (puzzle.Box{}):
		shape = puzzle.Magic(size)
	case o.Kind == "" || o.Kind == puzzle.KindSudoku:
		shape = puzzle.Sudoku(size)
		if shown != (puzzle.Box{}) {
			shape.Box = shown
		}
	}
	if o.Box != (puzzle.Box{}) {
		shape.Box = o.Box
	}
	if shape.Kind == puzzle.KindFree { // as it is written with a "size" line
		shape.Digits = puzzle.Digits{First: 1, Count: size}
	}
	return shape, shape.Validate()
}

// A syntax is valid options, with what follows from them. Its methods are the
// pure functions that need them, and it is never modified.
type syntax struct {
	Options
	symbols map[string]puzzle.Value // nil without Options.Symbols
	header  *header                 // of the board that the cells are, or nil if their shape is detected
	usual   bool                    // 81 digits and dots mean what they usually do
}

func newSyntax(opts Options) *syntax {
	x := &syntax{Options: opts, symbols: symbolValues(opts.Symbols)}
	digitsAreValues := x.Symbols == "" && x.Input != InputMarks
	x.usual = digitsAreValues && x.Kind != puzzle.KindMagic && x.allowsSize(9)
	switch {
	case x.Shape != puzzle.Shape{}:
		return x.withHeader(headerOf(x.Shape))
	case x.Kind == puzzle.KindSamurai:
		return x.withHeader(headerOf(puzzle.Samurai()))
	}
	return x
}

// withKind returns x for puzzles of a kind that the input states. A kind in the
// options wins.
func (x *syntax) withKind(kind puzzle.Kind) *syntax {
	if x.Kind != "" {
		return x
	}
	opts := x.Options
	opts.Kind = kind
	return x.withOptions(opts)
}

// withOptions returns the syntax of other options, for the same board as x.
func (x *syntax) withOptions(opts Options) *syntax {
	if x.header != nil {
		return newSyntax(opts).withHeader(x.header)
	}
	return newSyntax(opts)
}

// allowsSize reports whether the options admit a grid of the given size.
func (x *syntax) allowsSize(size int) bool {
	shape, err := x.shape(size, puzzle.Box{})
	if err != nil {
		return false
	}
	return x.Symbols == "" || utf8.RuneCountInString(x.Symbols) == int(shape.MaxValue())
}
