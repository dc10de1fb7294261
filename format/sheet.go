package format

import (
	"fmt"
	"slices"
	"strconv"

	"satgrid/puzzle"
)

// This file finds a grid among the margins and the labels of a spreadsheet.

// A placedGrid is the first grid in some rows.
type placedGrid struct {
	rows []*line // without margins or labels
	size int
	last *line // the last of the given rows that belongs to it
	err  error // why its place is in doubt
}

// placeGrid finds the first grid in rows that mostly have the given width. The
// grid may be damaged.
func (x *syntax) placeGrid(rows []*line, width int) placedGrid {
	own := rows[:firstGridRows(rows, width)]
	g := placedGrid{rows: own, size: width, last: own[len(own)-1]}
	headed := hasHeader(own, width)
	switch {
	case headed && own[0].cells[0] == "0": // as pandas writes it, and no row of a grid can be
		g.rows = own[1:]
	case headed && !g.last.isOnlySeparators():
		g.err = fmt.Errorf("the grid is %d wide but %d high; if its first row numbers the columns, remove it",
			width, width+1)
	case slices.ContainsFunc(rows, func(l *line) bool { return l.delimited }):
		g = x.placeInSheet(rows)
	}
	if hasLabels(g.rows) {
		g.size = len(g.rows) - 1
		g.rows = crop(g.rows[1:], 1, g.size)
	}
	return g
}

// placeInSheet is placeGrid for rows in which an empty field may be a blank or a
// margin, and an empty row a row of blanks or a gap.
func (x *syntax) placeInSheet(rows []*line) placedGrid {
	filled := withoutEmptyRows(rows)
	if marksBlanks(filled) {
		size := commonest(filled, row.used)
		return cropGrid(filled[:firstGridRows(filled, size)], 0, size)
	}
	left, size := x.sheetColumns(rows, filled)
	if len(filled) == size {
		return cropGrid(filled, left, size)
	}
	tops := topRows(rows, size)
	if len(tops) == 0 {
		return cropGrid(rows[:firstGridRows(rows, size)], left, size)
	}
	lowest := tops[len(tops)-1]
	g := cropGrid(rows[lowest:lowest+size], left, size)
	if len(tops) > 1 {
		g.err = fmt.Errorf("the grid could start on line %d or line %d: remove the empty rows that are not part of it",
			rows[tops[0]].number, rows[tops[1]].number)
	}
	return g
}

func cropGrid(rows []*line, left, size int) placedGrid {
	return placedGrid{rows: crop(rows, left, size), size: size, last: rows[len(rows)-1]}
}

// crop returns copies of rows without their margins. A row that has cells to the
// right of the grid keeps them, to be reported.
func crop(rows []*line, left, size int) []*line {
	cropped := make([]*line, len(rows))
	for i, l := range rows {
		right := min(max(left+size, l.used()), l.width())
		narrow := *l
		narrow.cells = l.cells[min(left, right):right]
		cropped[i] = &narrow
	}
	return cropped
}

// withoutEmptyRows returns the rows that hold something.
func withoutEmptyRows(rows []*line) []*line {
	return slices.DeleteFunc(slices.Clone(rows), func(l *line) bool { return l.isOnlySeparators() })
}

// marksBlanks reports whether rows have a mark for their blanks, so that their
// empty fields are only a margin on the right.
func marksBlanks(rows []*line) bool {
	marked := false
	for _, l := range rows {
		for _, cell := range l.cells[:l.used()] {
			if cell == "" {
				return false
			}
			marked = marked || cell == "0" || isSurelyBlank(cell)
		}
	}
	return marked
}

// sheetColumns returns the first column of the grid and its size. Where the
// outer columns are empty, it goes by the number of rows and the usual sizes.
func (x *syntax) sheetColumns(rows, filled []*line) (left, size int) {
	width := commonest(rows, row.width)
	left, right := filledColumns(filled, width)
	anySize := x.Kind == puzzle.KindMagic || x.Kind == puzzle.KindLatin
	likelyWidth := anySize || isUsualSize(width)
	if squareRoot(width) > 2 || likelyWidth && len(rows) == width {
		return 0, width
	}
	if left > 0 {
		span := right - left
		if squareRoot(span) > 2 && len(filled) <= span {
			return left, span
		}
		if !likelyWidth && startsInColumnB(rows, filled, width) {
			return 1, width - 1
		}
	}
	if !anySize {
		for size := min(width, len(rows)); size >= right; size-- {
			holdsTheRows := len(filled) <= size || len(rows) >= 2*size
			if isUsualSize(size) && holdsTheRows {
				return 0, size
			}
		}
	}
	narrower := right <= len(rows) && len(rows) < width
	if narrower && (anySize || !isUsualSize(width)) {
		return 0, len(rows)
	}
	if right == width-1 && isUsualSize(right) && len(rows) != width {
		return 0, right
	}
	return 0, width
}

// filledColumns returns the first column in which any row has a cell, and the
// column after the last.
func filledColumns(filled []*line, width int) (left, right int) {
	left = width
	for _, l := range filled {
		first := slices.IndexFunc(l.cells, func(cell string) bool { return cell != "" })
		left = min(left, first)
		right = max(right, min(l.used(), width))
	}
	return left, right
}

// startsInColumnB reports whether a sheet whose first column is empty holds a
// grid of a usual size in the others, as a 4x4 at B2 does.
func startsInColumnB(rows, filled []*line, width int) bool {
	size := width - 1
	if !isUsualSize(size) || len(filled) == 0 {
		return false
	}
	if len(rows) == width && !rows[0].isOnlySeparators() {
		return false // the rows make a square of the full width
	}
	tooLarge := strconv.Itoa(width)
	return !slices.ContainsFunc(filled, func(l *line) bool { return slices.Contains(l.cells, tooLarge) })
}

// topRows returns the places where the first grid could start: at or above
// its first clue, so that it ends where the rows do or at a gap.
func topRows(rows []*line, size int) []int {
	var tops []int
	for top := 0; top+size <= len(rows); top++ {
		rest := rows[top+size:]
		endsHere := len(withoutEmptyRows(rest)) == 0 || rest[0].apart
		backToBack := top == 0 && len(rows)%size == 0
		anotherFollows := len(rest) >= size && (rest[0].isOnlySeparators() || backToBack)
		if endsHere || anotherFollows {
			tops = append(tops, top)
		}
		if !rows[top].isOnlySeparators() {
			break
		}
	}
	return tops
}

// hasHeader reports whether a sheet has one row too many, and the first counts
// its columns.
func hasHeader(rows []*line, size int) bool {
	if len(rows) != size+1 || !rows[0].delimited {
		return false
	}
	return countsTo(rows[0].cells, size) && !hasLabels(rows)
}

// hasLabels reports whether rows are a grid of a usual size with its columns
// named above it and its rows named on the left.
func hasLabels(rows []*line) bool {
	size := len(rows) - 1
	if !isUsualSize(size) || squareRoot(len(rows)) > 0 {
		return false
	}
	top := rows[0].cells
	if len(top) == size+1 && top[0] == "" {
		top = top[1:]
	}
	var left []string
	for _, l := range rows[1:] {
		if l.width() > 0 {
			left = append(left, l.cells[0])
		}
	}
	return countsTo(top, size) && countsTo(left, size)
}

// countsTo reports whether labels are the first n of 0, 1, 2..., of 1, 2, 3...
// or of A, B, C...
func countsTo(labels []string, n int) bool {
	if len(labels) != n || n == 0 {
		return false
	}
	first := 1
	if labels[0] == "0" {
		first = 0
	}
	for i, label := range labels {
		if label != strconv.Itoa(first+i) && letterValue(label) != i+1 {
			return false
		}
	}
	return true
}
