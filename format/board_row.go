package format

import (
	"slices"
	"strings"
	"unicode/utf8"

	"satgrid/internal/lazy"
	"satgrid/internal/rules"
	"satgrid/puzzle"
)

// This file cuts a row of a board into cells. Their number is known, so the row
// need not show by itself how it is written.

// A boardRow is a row of a board, or all of its cells on one line.
type boardRow struct {
	number int
	text   string
	listed []string // its cells, if they are the items of a list
}

func newBoardRow(l *line) boardRow {
	text := withoutComment(withoutEndTags(plainText(l.raw)))
	return boardRow{number: l.number, text: withoutCellMarks(text), listed: flatList(text)}
}

func newBoardRows(lines []*line) []boardRow {
	rows := make([]boardRow, len(lines))
	for i, l := range lines {
		rows[i] = newBoardRow(l)
	}
	return rows
}

// isBoardRow reports whether there is a line, and it is cells. A board's numbers
// may be too large for the line to be known as a row by itself.
func (l *line) isBoardRow() bool {
	if l.isWords() {
		areCells := onlyNumbers().MatchString(l.text) || digitsAndLetters().MatchString(l.text)
		return areCells && l.likeness == rules.Unlike
	}
	return l.isAnyOf(rowLine, puzzleLine)
}

var (
	onlyNumbers = lazy.Regexp(`^[\d\s[:punct:]xX]+$`)
	// digitsAndLetters matches a row such as "0.AF" or "0 . A F", and no title.
	digitsAndLetters = lazy.Regexp(`^(?:[A-Z]*[\d.][\dA-Z.]*|[\dA-Z.](?:[ ,|]+[\dA-Z.])+)$`)
)

// cut returns the row as the given number of cells, or false if it has another number.
func (r boardRow) cut(n int) (row, bool) {
	if r.listed != nil {
		return row{cells: r.listed}, len(r.listed) == n
	}
	fields := delimitedFields(r.text)
	endsInSeparator := len(fields) == n+1 && fields[n] == ""
	if len(fields) == n || endsInSeparator {
		isOneEach := !slices.ContainsFunc(fields, func(field string) bool { return strings.Contains(field, " ") })
		if isOneEach {
			return row{cells: fields[:n], delimited: true}, true
		}
	}
	if strings.ContainsAny(strings.Trim(r.text, " ,;"), ",;") {
		return row{}, false
	}
	words := strings.FieldsFunc(strings.Trim(r.text, " ,;"), partsCells)
	if len(words) == n {
		return row{cells: words}, true
	}
	if !areEquallyLong(words) || utf8.RuneCountInString(words[0])*len(words) != n {
		return row{}, false
	}
	return row{cells: characters(strings.Join(words, "")), compact: true}, true
}

func areEquallyLong(words []string) bool {
	isAsLong := func(word string) bool { return utf8.RuneCountInString(word) == utf8.RuneCountInString(words[0]) }
	return len(words) > 0 && all(words, isAsLong)
}

func (r boardRow) has(cells int) bool {
	_, ok := r.cut(cells)
	return ok
}

func (r boardRow) isFramed() bool { return strings.HasPrefix(strings.TrimSpace(r.text), "|") }

// width returns how many cells the row has by the look of it alone.
func (r boardRow) width() int {
	if r.listed != nil {
		return len(r.listed)
	}
	return splitRow(r.text).width()
}

// isWhole reports whether the row has all the cells of a board of several rows.
func (r boardRow) isWhole(frame puzzle.Shape) bool {
	if frame.Size < 2 || r.isFramed() || r.has(frame.Cols()) {
		return false
	}
	return r.has(frame.Cells()) || frame.Kind == puzzle.KindSamurai && r.has(samuraiCells)
}

// fill returns the row as the cells of a shape from one index up to another. A row
// of overlapping grids, or one in a frame, may leave out those that are void.
func (r boardRow) fill(shape puzzle.Shape, from, to int) (row, bool) {
	var places []int // of the cells on the board, counted from the row's start
	for i := from; i < to; i++ {
		if !shape.IsVoid(shape.Cell(i)) {
			places = append(places, i-from)
		}
	}
	full, isFull := r.cut(to - from)
	mayLeaveOut := len(shape.Corners()) > 0 || r.isFramed()
	if isFull && !full.compact || !mayLeaveOut {
		return full, isFull
	}
	short, isShort := r.cut(len(places))
	if !isShort || isFull && short.compact {
		return full, isFull
	}
	cells := slices.Repeat([]string{"."}, to-from)
	for i, place := range places {
		cells[place] = short.cells[i]
	}
	short.cells = cells
	return short, true
}

// withoutFrames drops the rows of dashes that are no rows of blanks, which they are
// if the board has just its number of rows with them.
func withoutFrames(rows []*line, frame puzzle.Shape) []*line {
	isStroke := func(l *line) bool { return l.stroke != "" }
	rows = slices.DeleteFunc(slices.Clone(rows), func(l *line) bool {
		r := newBoardRow(l)
		return isStroke(l) && !r.has(frame.Cols()) && !r.isWhole(frame) && frame.Kind != puzzle.KindSamurai
	})
	if len(rows) <= frame.Size {
		return rows
	}
	return slices.DeleteFunc(rows, isStroke)
}
