package format

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"satgrid/internal/rules"
	"satgrid/puzzle"
)

// This file settles the draft of a board: first its shape, and then its cells.

// A board is what a draft has in place of cells if a header states its shape. Its
// rows are cut into cells last, since the rule lines say which are void.
type board struct {
	header
	rows  []boardRow // none for an empty board
	marks *node      // the member "marks" of a JSON object, or nil
}

// decodeBoard returns the draft of some rows under the header of x.
func (x *syntax) decodeBoard(rows []boardRow, number int) *draft {
	d := newDraft(number)
	d.board = &board{header: *x.header, rows: rows}
	frame, _ := x.measure(d.board)
	d.size = frame.Size
	for _, l := range x.header.lines {
		d.addRule(l.Text, cmp.Or(l.Line, number))
	}
	return d
}

// measure returns the rows and the columns of b, and whether its header states them.
func (x *syntax) measure(b *board) (frame puzzle.Shape, isStated bool) {
	frame, isStated = x.frame(&b.header)
	if isStated || len(b.rows) == 0 {
		return frame, isStated
	}
	width := b.rows[0].width()
	isOnOneLine := len(b.rows) == 1 || width > maxCompact && len(b.rows) != width
	if side := squareRoot(width); side > 0 && isOnOneLine {
		return puzzle.Shape{Size: side}, false
	}
	return puzzle.Shape{Size: len(b.rows), Width: width}, false
}

// restate compares a "size" or a "digits" line with the header of d.
func (d *draft) restate(l rules.ShapeLine) error {
	if d.board == nil || d.board.lineWith(l.Word).Word == "" {
		return misplacedError(l)
	}
	if own := *d.board.lineWith(l.Word); own != l {
		return fmt.Errorf("%s: the puzzle has %q already", l.Word, own)
	}
	return nil
}

// statedShape returns the shape of a board, given the kind and the boxes that the
// options or its lines state.
func (x *syntax) statedShape(d *draft, opts Options) (puzzle.Shape, error) {
	b := d.board
	frame, isStated := x.measure(b)
	if b.hasSize() {
		frame = puzzle.Shape{Size: b.size.Rows, Width: b.size.Cols}
		if min(b.size.Rows, b.size.Cols) < 1 {
			return frame, errors.New("size: a board needs at least one row and one column")
		}
	}
	isOblong := frame.Cols() != frame.Size
	switch {
	case !isStated && len(b.rows) == 0:
		return frame, errors.New(`no grid follows: for an empty board, add a line such as "size 9x9"`)
	case !isStated && isOblong && !b.identifiesBoard():
		return frame, fmt.Errorf(`the grid is %d wide but %d high: if it is meant so, add the line "size %[2]dx%[1]d"`,
			frame.Cols(), frame.Size)
	}

	shape := puzzle.Shape{Kind: cmp.Or(opts.Kind, puzzle.KindSudoku), Size: frame.Size, Box: opts.Box}
	if isOblong {
		shape.Width = frame.Cols()
	}
	shape.Digits = b.digits.Digits
	if !b.hasDigits() && (b.hasSize() || isOblong || shape.Kind == puzzle.KindFree) {
		shape.Digits = rules.DigitsOf(shape)
	}
	if shape.Kind != puzzle.KindSudoku || shape.Box != (puzzle.Box{}) {
		return shape, shape.Validate()
	}

	// The size and the digits are checked before boxes are worked out from them.
	latin := shape
	latin.Kind = puzzle.KindLatin
	if err := latin.Validate(); err != nil {
		return shape, err
	}
	if !isOblong {
		shape.Box = cmp.Or(b.shownBox(shape), puzzle.Sudoku(shape.Size).Box)
		return shape, shape.Validate()
	}
	if !rules.HasJigsaw(d.RuleLines()) {
		return shape, fmt.Errorf(`a %dx%d Sudoku must state its "box" or "jigsaw"; for no boxes, add "kind latin"`,
			shape.Size, shape.Cols())
	}
	return latin, nil
}

// shownBox returns the boxes of a square if bars part every row evenly, as they do
// in any other grid, and otherwise the zero Box.
func (b *board) shownBox(shape puzzle.Shape) puzzle.Box {
	cols := 0
	for _, r := range b.rows {
		cells, ok := r.cut(shape.Size)
		own := boxWidth(r.text, cells)
		if !ok || own == 0 || cols != 0 && own != cols {
			return puzzle.Box{}
		}
		cols = own
	}
	if cols == 0 {
		return puzzle.Box{}
	}
	return puzzle.Box{Rows: shape.Size / cols, Cols: cols}
}

// settleBoard gives d the clues and the marks in the rows of its board.
func (x *syntax) settleBoard(d *draft) error {
	shape := d.boardShape()
	cells, err := d.board.cut(shape, &d.Style)
	if err != nil {
		return err
	}
	var fault *cellError
	if x.listsDigits(cells, shape) {
		var marks []puzzle.Set
		marks, fault = readDigitLists(cells, shape)
		d.setMarks(marks)
	} else {
		d.Clues, d.Style.Symbols, fault = x.readBoardValues(cells, shape, d.board.hasDigits())
	}
	if fault != nil {
		return at(d.board.lineOf(shape.Cell(fault.index), d.Source.Line), errors.New(fault.cause))
	}
	if d.board.marks != nil {
		d.Marks, err = readListedDigits(d.board.marks, shape)
	}
	return err
}

// lineOf returns the line on which a cell stands, given the one where the board starts.
func (b *board) lineOf(c puzzle.Cell, start int) int {
	if len(b.rows) == 0 {
		return start
	}
	return b.rows[min(c.Row, len(b.rows)-1)].number
}

// cut returns every cell of b as text, and sets how they are written.
func (b *board) cut(shape puzzle.Shape, style *Style) ([]string, error) {
	if len(b.rows) == 0 {
		return make([]string, shape.Cells()), nil
	}
	width := shape.Cols()
	style.Line = b.rows[0].isWhole(shape)
	switch {
	case style.Line && len(b.rows) > 1:
		return nil, errorAt(b.rows[1].number, "cells follow a whole board: each puzzle needs its own lines above it")
	case style.Line:
		width = shape.Cells()
	case len(b.rows) != shape.Size:
		return nil, fmt.Errorf("the board is %dx%d, so it has %d rows, not %d",
			shape.Size, shape.Cols(), shape.Size, len(b.rows))
	}

	var cells []string
	style.Compact = true
	for i, r := range b.rows {
		own, ok := r.fill(shape, i*width, (i+1)*width)
		if !ok || own.compact && hidesNumbers(r.text, shape) {
			text := strings.TrimSpace(r.text)
			return nil, errorAt(r.number, "row %d is not a row of %d cells: %.40q", i+1, width, text)
		}
		cells = append(cells, own.cells...)
		style.Compact = style.Compact && own.compact
	}
	return cells, nil
}

// hidesNumbers reports whether a row that has the right number of characters may
// rather be too few numbers, as "12 13" is on a board with those digits.
func hidesNumbers(text string, shape puzzle.Shape) bool {
	words := strings.FieldsFunc(text, partsCells)
	isDigitOfBoard := func(word string) bool {
		n, ok := number(word)
		return ok && n > 9 && n <= lastDigit(shape)
	}
	return len(words) > 1 && slices.ContainsFunc(words, isDigitOfBoard)
}

func lastDigit(shape puzzle.Shape) int { return shape.Digit(shape.MaxValue()) }
