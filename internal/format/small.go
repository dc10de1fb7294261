package format

import (
	"slices"
	"unicode/utf8"

	"satgrid/puzzle"
)

// This file settles whether a line of 4, 9, 16, 25... cells is a small puzzle
// or a row of a large one.

// maxRow is the width of the largest grid whose text could be within maxText.
// Up to there a grid is gathered, so that it is refused as one.
const maxRow = 724

// isWhole reports whether l is a whole puzzle, whatever comes after it.
func (r *Reader) isWhole(x syntax, l *line) bool {
	n := len(l.cells)
	switch {
	case x.Input == inputLine || n > maxRow || l.compact && !x.couldBeRow(n):
		return true
	case x.Input == inputGrid || squareRoot(n) < 2:
		return false
	case n <= maxSize && x.allows(squareRoot(n)) && !x.allows(n):
		return true
	}
	if n != r.lineWidth || l.apart {
		return false
	}
	_, ok := x.asSmall(l)
	return ok && n > 9 || x.standsAlone(l)
}

// allows reports whether the options admit a grid of the given size.
func (x syntax) allows(size int) bool {
	shape, err := x.shape(size, puzzle.Box{})
	return err == nil && (x.Symbols == "" || utf8.RuneCountInString(x.Symbols) == int(shape.MaxValue()))
}

// asSmall reads l as a whole puzzle, if it can be one.
func (x syntax) asSmall(l *line) (record Record, ok bool) {
	size := squareRoot(len(l.cells))
	if size < 2 || x.Input == inputGrid || l.kind == textLine {
		return Record{}, false
	}
	record, err := x.record(l.cells, size, puzzle.Box{}, Style{Compact: l.compact})
	return record, err == nil
}

// isSolved reports whether l is the solution of a small puzzle.
func (x syntax) isSolved(l *line) bool {
	record, ok := x.asSmall(l)
	if !ok || slices.Contains(record.Clues, puzzle.Blank) {
		return false
	}
	p, err := record.Puzzle()
	return err == nil && p.Check(record.Clues) == nil
}

// standsAlone reports whether l is a small puzzle if no row follows it, and
// not a size or the remains of a grid.
func (x syntax) standsAlone(l *line) bool {
	record, ok := x.asSmall(l)
	switch {
	case !ok || len(l.cells) < minField && slices.Contains(l.cells, ""):
		return false
	case len(l.cells) == 4:
		return x.Kind != "" || !isNumber(l.text) || l.text[0] == '0' || x.isSolved(l)
	case len(l.cells) == 9:
		return x.Kind != "" || !repeatsValue(record.Clues)
	}
	return true
}

// areLines decides whether rows of the given width are a puzzle each. It
// returns an error if they could as well be one grid.
func (x syntax) areLines(rows []*line, size int, h *heading) (bool, *Error) {
	if size > maxSize+2 && len(rows) <= maxSize {
		return true, nil
	}
	root := squareRoot(size)
	if root < 2 || x.Input == inputGrid {
		return false, nil
	}
	if len(rows) == 1 {
		// A damaged 4x4 is likelier than a fifteenth of a 16x16.
		return size > 9 || x.standsAlone(rows[0]), nil
	}
	if !slices.ContainsFunc(rows, func(l *line) bool { return !x.isSolved(l) }) {
		return true, nil
	}
	if size <= 9 && (size == 4 || x.Kind != puzzle.KindMagic) {
		return false, nil
	}
	fit, repeat, clued := 0, 0, false
	for _, l := range rows {
		if record, ok := x.asSmall(l); ok {
			fit++
			clued = clued || slices.Max(record.Clues) != puzzle.Blank
			if repeatsValue(record.Clues) {
				repeat++
			}
		}
	}
	if fit < len(rows) && 2*repeat < len(rows) {
		return false, nil
	}
	if len(rows) != size || repeat > 0 && (rows[1].apart || size > maxSize) {
		return repeat > 0 || len(rows)%size != 0, nil
	}
	if n := len(h.numbers); !clued || repeat == 0 && !rows[0].compact || n > 0 && h.numbers[n-1] == root {
		return false, nil
	}
	return false, errorAt(rows[0].number,
		"this could be one %dx%[1]d grid or %[1]d puzzles of %dx%[2]d: use --input grid or --input line", size, root)
}
