package format

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"satgrid/puzzle"
)

// readGrid consumes a record that starts with a row.
func (r *Reader) readGrid(x syntax, h *heading) (Record, *Error) {
	rows, size := r.gather(x)
	first := rows[0]
	lines, err := x.areLines(rows, size, h)
	switch {
	case err != nil:
		r.consumeThrough(rows[len(rows)-1])
		return Record{}, err
	case lines:
		for _, l := range rows {
			l.kind = puzzleLine
		}
		r.lineWidth = size
		r.consumeThrough(first)
		return x.lineRecord(first, h)
	}
	r.lineWidth = 0
	if slices.ContainsFunc(rows, func(l *line) bool { return l.delimited }) {
		var last *line
		rows, size, last, err = x.fitSheet(rows)
		r.consumeThrough(last)
	} else {
		rows = rows[:extent(rows, size)]
		r.consumeThrough(rows[len(rows)-1])
	}
	if hasLabels(rows) {
		size = len(rows) - 1
		rows = crop(rows[1:], 1, size)
	}
	if err = cmp.Or(err, checkRows(rows, size)); err != nil {
		return Record{}, err
	}
	return x.gridRecord(rows, h)
}

func (r *Reader) consumeThrough(l *line) { r.consume(slices.Index(r.ahead, l) + 1) }

// gather looks ahead at the rows that may belong with the next line, and
// returns them with the width that they should have. It goes past one grid,
// so that a row too many can be told from the next grid.
func (r *Reader) gather(x syntax) (rows []*line, size int) {
	first := r.ahead[0]
	size = r.width(x)
	rows = []*line{first}
	if size == 1 {
		return rows, size
	}
	bytes := first.size
	for i := 1; len(rows) < 3*size && i < 6*size && bytes <= 2*maxText; i++ {
		l := r.peek(i, x.patience(rows, size))
		if l == nil || l.apart && len(withoutStrokes(rows, size)) >= size && !rows[0].isVoid() {
			break
		}
		last := rows[len(rows)-1]
		switch bytes += l.size; {
		case l.stroke != "" && len(l.cells) != size, l.isVoid() && !first.delimited:
			// Decoration, which may still part two grids.
			if next := r.peek(i+1, x.patience(rows, size)); next != nil && (l.apart || l.isVoid()) {
				next.apart = true
			}
			continue
		case l.kind == rowLine && (isNear(len(l.cells), size) || l.delimited && last.delimited && !l.apart):
		case !r.isDamagedRow(i, len(rows), size):
			return withoutStrokes(rows, size), size
		}
		rows = append(rows, l)
	}
	return withoutStrokes(rows, size), size
}

// patience returns how long to wait for a row after those in hand.
func (x syntax) patience(rows []*line, size int) time.Duration {
	first := rows[0]
	if first.delimited && first.used() < size && squareRoot(size-1) > 1 {
		size-- // a trailing separator, most likely
	}
	if len(rows) >= size && len(withoutStrokes(rows, size)) >= size {
		return gridGrace
	}
	if record, ok := x.asSmall(first); ok && (size > 9 && repeatsValue(record.Clues) || size == 9 && x.Kind == puzzle.KindMagic) {
		return gridGrace
	}
	return forever
}

// width returns the width of the rows that start with the next line. That is
// the line's own, unless the rows under it show that it is damaged.
func (r *Reader) width(x syntax) int {
	first := r.ahead[0]
	own := len(first.cells)
	if own == 1 {
		return own
	}
	wait := x.patience([]*line{first}, own)
	var under []int
	for i := 1; i <= 4 && len(under) < 2; i++ {
		l := r.peek(i, wait)
		if l == nil || l.kind != rowLine || l.apart {
			break
		}
		if l.stroke == "" && !l.isVoid() {
			if under = append(under, len(l.cells)); under[0] == own {
				break
			}
		}
	}
	if len(under) == 2 && under[0] == under[1] && under[0] > 1 && (isNear(own, under[0]) || !x.standsAlone(first)) {
		return under[0]
	}
	return own
}

// isNear reports whether a row of the given width is a row of this size of
// grid, perhaps with a cell or two too many or too few.
func isNear(width, size int) bool {
	slack := 2
	if size < 6 {
		slack = 1
	}
	return width > 1 && size-slack <= width && width <= size+slack
}

// isDamagedRow reports whether the line i places ahead, which looks like no
// row, stands where the grid lacks one.
func (r *Reader) isDamagedRow(i, have, size int) bool {
	l := r.ahead[i]
	if have >= size || l.apart || l.kind != rowLine && l.kind != textLine {
		return false
	}
	if have == 1 && size > 9 && r.syntax.standsAlone(r.ahead[0]) {
		return false
	}
	under := 0
	for j := i + 1; j < i+3*size && under <= size; j++ {
		next := r.peek(j, gridGrace)
		if next == nil || next.kind != rowLine || next.apart && (under > 0 || have+1 == size) {
			break
		}
		if isNear(len(next.cells), size) && next.stroke == "" {
			under++
		} else if next.stroke == "" {
			break
		}
	}
	// Exactly one grid's rows under it would make it that grid's title.
	return under > size || have+1+under <= size && (under > 0 || have+1 == size)
}

// withoutStrokes drops the rows of dashes that are frames. They are blank
// rows only in a grid that writes its blanks that way.
func withoutStrokes(rows []*line, size int) []*line {
	i := slices.IndexFunc(rows, func(l *line) bool { return l.stroke != "" })
	if i < 0 {
		return rows
	}
	stroke := rows[i].stroke
	same, other := false, false
	for _, l := range rows {
		if l.stroke != "" {
			continue
		}
		for _, cell := range l.cells {
			if isBlank(cell) || cell == "0" {
				same, other = same || cell == rows[i].cells[0], true
			}
		}
	}
	if same || !other && len(rows) == size {
		return rows
	}
	// The first row stays: isDecoration has already judged it.
	return append(rows[:1:1], slices.DeleteFunc(slices.Clone(rows[1:]), func(l *line) bool { return l.stroke == stroke })...)
}

// isDecoration reports whether the next line, l, is a frame or an empty
// spreadsheet row that does not start a grid.
func (r *Reader) isDecoration(l *line) bool {
	stroke, size := l.stroke, len(l.cells)
	if l.kind != rowLine || stroke == "" && !l.isVoid() {
		return false
	}
	if size > maxSize || r.syntax.Input == inputLine {
		return r.syntax.Input != inputLine || l.isVoid()
	}
	for i := 1; i < size; i++ {
		next := r.peek(i, forever)
		switch {
		case next == nil || next.kind != rowLine:
			return true
		case stroke == "":
			if !next.isVoid() {
				return !next.delimited || next.gap
			}
		case len(next.cells) != size && next.stroke == "":
			return true
		case next.stroke == "" && slices.ContainsFunc(next.cells, func(c string) bool { return isBlank(c) || c == "0" }):
			return !slices.Contains(next.cells, l.cells[0])
		}
	}
	// Nothing showed how blanks are written: it is a row if that makes a square.
	next := r.peek(size, gridGrace)
	return next != nil && next.kind == rowLine && !next.apart || stroke == "" && (next != nil || r.records > 0)
}

// extent returns how many of the rows are one record. Blank lines may part
// the bands of a grid, and grids may follow each other without any.
func extent(rows []*line, size int) int {
	taken := 0
	for taken < size && taken < len(rows) {
		block := 1
		for taken+block < len(rows) && !rows[taken+block].apart {
			block++
		}
		switch extra := taken + block - size; {
		case taken == 0 && extra > size/2:
			return size
		case taken > 0 && extra > 0 && (block >= size || extra > size-taken):
			return taken
		}
		taken += block
	}
	return taken
}

// checkRows returns an error unless rows make a square of the given size.
func checkRows(rows []*line, size int) *Error {
	bytes := 0
	for _, l := range rows {
		bytes += l.size
	}
	first := rows[0]
	switch n, isSize := number(first.text); {
	case bytes > maxText:
		return errorAt(first.number, "the grid is past %s", textLimit)
	case len(rows) == 1 && size > 1 && isSize && first.text[0] != '0':
		return errorAt(first.number, "a lone %d is not a puzzle, and as a size it is past the limit of %dx%[2]d", n, maxSize)
	case len(rows) == 1 && size > minField:
		return notSquare(first)
	}
	for i, l := range rows {
		if l.kind == textLine && len(l.cells) != size {
			return errorAt(l.number, "row %d is not a row of %d cells: %.40q", i+1, size, l.text)
		}
		if len(l.cells) != size {
			return errorAt(l.number, "row %d has %d cells, but the grid is %d wide", i+1, len(l.cells), size)
		}
	}
	if len(rows) == size {
		return nil
	}
	err := errorAt(first.number, "the grid is %d wide but %d high", size, len(rows))
	if squareRoot(size) > 1 && first.compact && len(rows) <= size/2 {
		err.Cause += fmt.Sprintf("; if each line is a %dx%[1]d puzzle, use --input line", squareRoot(size))
	}
	return err
}

// gridRecord interprets a square of rows.
func (x syntax) gridRecord(rows []*line, h *heading) (Record, *Error) {
	size := len(rows)
	cells := make([]string, 0, size*size)
	style, boxCols := Style{Compact: size > 1}, rows[0].boxCols
	for _, l := range rows {
		cells = append(cells, l.cells...)
		style.Compact = style.Compact && l.compact
		if l.boxCols != boxCols {
			boxCols = 0
		}
	}
	box := h.boxFor(size)
	if box == (puzzle.Box{}) && boxCols > 0 {
		box = puzzle.Box{Rows: size / boxCols, Cols: boxCols}
	}
	record, err := x.record(cells, size, box, style)
	if err != nil {
		return record, errorAt(rows[err.index/size].number, "%s", err.cause)
	}
	return record, nil
}
