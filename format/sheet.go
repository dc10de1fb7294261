package format

import (
	"slices"
	"strconv"

	"satgrid/puzzle"
)

// fitSheet finds the first grid in rows from a spreadsheet, where an empty
// field may be a blank or a margin, and an empty row a row of blanks or a gap.
// It returns the grid's rows, cut to its size, and the last line that it used.
func (x syntax) fitSheet(rows []*line) (grid []*line, size int, last *line, err error) {
	filled := withoutVoids(rows)
	if writesBlanks(filled) {
		size = commonest(filled, row.used)
		grid = filled[:extent(filled, size)]
		return crop(grid, 0, size), size, grid[len(grid)-1], nil
	}
	left, size := x.sheetColumns(rows, filled)
	if len(filled) == size {
		return crop(filled, left, size), size, filled[size-1], nil
	}
	switch tops := topRows(rows, size); len(tops) {
	case 0:
		grid = rows[:extent(rows, size)]
	case 1:
		grid = rows[tops[0]:][:size]
	default:
		grid = rows[:tops[len(tops)-1]+size]
		err = errorAt(rows[0].number, "the grid could start on line %d or line %d: remove the empty rows that are not part of it",
			rows[tops[0]].number, rows[tops[1]].number)
	}
	return crop(grid, left, size), size, grid[len(grid)-1], err
}

// withoutVoids returns the rows that hold something.
func withoutVoids(rows []*line) []*line {
	return slices.DeleteFunc(slices.Clone(rows), func(l *line) bool { return l.isVoid() })
}

// writesBlanks reports whether rows have a mark for their blanks, or none to
// mark, so that empty fields are only margin.
func writesBlanks(rows []*line) bool {
	marked := false
	for _, l := range rows {
		cells := l.cells[:l.used()]
		if slices.Contains(cells, "") {
			return false
		}
		marked = marked || slices.ContainsFunc(cells, func(c string) bool { return c == "0" || isBlank(c) && letterValue(c) == 0 })
	}
	return marked
}

// sheetColumns returns the first column of the grid and its size. Where the
// outer columns are empty, it goes by the number of rows and the usual sizes.
func (x syntax) sheetColumns(rows, filled []*line) (left, size int) {
	width := commonest(rows, func(r row) int { return len(r.cells) })
	left, right := width, 0
	for _, l := range filled {
		left = min(left, slices.IndexFunc(l.cells, func(c string) bool { return c != "" }))
		right = max(right, min(l.used(), width))
	}
	anySize := x.Kind == puzzle.KindMagic || x.Kind == puzzle.KindLatin
	if squareRoot(width) > 2 || len(rows) == width && (anySize || isUsualSize(width)) {
		return 0, width
	}
	if n := right - left; left > 0 && squareRoot(max(n, 0)) > 2 && len(filled) <= n {
		return left, n
	}
	for n := width; n >= right && !anySize; n-- {
		if isUsualSize(n) && n <= len(rows) && (len(filled) <= n || len(rows) >= 2*n) {
			return 0, n
		}
	}
	if right <= len(rows) && len(rows) < width && (anySize || !isUsualSize(width)) {
		return 0, len(rows)
	}
	if right == width-1 && isUsualSize(right) && len(rows) != width {
		return 0, right
	}
	return 0, width
}

func isUsualSize(n int) bool { return squareRoot(n) > 1 || n == 6 || n == 8 || n == 12 }

// topRows returns the places where the first grid could start: at or above
// its first clue, so that it ends where the rows do or at a gap.
func topRows(rows []*line, size int) []int {
	var tops []int
	for top := 0; top+size <= len(rows) && (top == 0 || rows[top-1].isVoid()); top++ {
		rest := rows[top+size:]
		ends := len(withoutVoids(rest)) == 0 || rest[0].apart
		another := len(rest) >= size && (rest[0].isVoid() || top == 0 && len(rows)%size == 0)
		if ends || another {
			tops = append(tops, top)
		}
	}
	return tops
}

// crop returns copies of rows without their margins. A row that has cells
// outside the grid keeps them, to be reported.
func crop(rows []*line, left, size int) []*line {
	cropped := make([]*line, len(rows))
	for i, l := range rows {
		c := *l
		c.cells = c.cells[:min(len(c.cells), max(left+size, l.used()))]
		c.cells = c.cells[min(left, len(c.cells)):]
		cropped[i] = &c
	}
	return cropped
}

// hasHeader reports whether a sheet has one row too many, and the first counts
// its columns. From 0, as pandas writes it, that can be nothing but a header.
func hasHeader(rows []*line, size int) bool {
	return len(rows) == size+1 && rows[0].delimited && countsTo(rows[0].cells, size) && !hasLabels(rows)
}

// hasLabels reports whether rows are a grid of a usual size with its columns
// named above it and its rows named on the left.
func hasLabels(rows []*line) bool {
	size := len(rows) - 1
	if !isUsualSize(size) || squareRoot(len(rows)) > 0 {
		return false
	}
	top, left := rows[0].cells, []string(nil)
	if len(top) == size+1 && top[0] == "" {
		top = top[1:]
	}
	for _, l := range rows[1:] {
		left = append(left, l.cells[:min(1, len(l.cells))]...)
	}
	return countsTo(top, size) && countsTo(left, size)
}

// countsTo reports whether labels are the first n of 0, 1, 2..., of 1, 2, 3...
// or of A, B, C...
func countsTo(labels []string, n int) bool {
	for i, label := range labels {
		if labels[0] != "0" {
			i++
		}
		if label != strconv.Itoa(i) && (i == 0 || int(letterValue(label)) != i) {
			return false
		}
	}
	return len(labels) == n
}

// commonest returns the measure above 0 that most rows have; of equals, the first.
func commonest(rows []*line, measure func(row) int) int {
	votes, best := map[int]int{}, 0
	for _, l := range rows {
		n := measure(l.row)
		if votes[n]++; n > 0 && (best == 0 || votes[n] > votes[best]) {
			best = n
		}
	}
	return best
}
