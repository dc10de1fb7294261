package format

import (
	"cmp"
	"fmt"
	"slices"

	"satgrid/internal/lazy"
	"satgrid/internal/rules"
	"satgrid/puzzle"
)

// grid reads a puzzle that has a line for each row. It gathers the rows, lets
// them decide between one grid and a puzzle a line, and then wants a square.
func (p *parser) grid(first *line) bool {
	if first.kind != rowLine {
		return false
	}
	if p.isDecoration(first) {
		p.take(frameRole)
		if first.gap || first.isVoid() {
			p.partBelow(true)
		}
		return true
	}
	rows, size := []*line{first}, len(first.cells)
	lines, err := p.isWhole(first), error(nil)
	if !lines {
		rows, size = p.gather()
		lines, err = p.areLines(rows, size)
	}
	switch {
	case err != nil:
		p.refuse(rows[len(rows)-1], err)
	case lines:
		p.startRun(size)
	default:
		p.readSquare(rows, size)
	}
	return true
}

func (p *parser) readSquare(gathered []*line, size int) {
	d := newDraft(gathered[0])
	rows := gathered[:extent(gathered, size)]
	last, err := rows[len(rows)-1], error(nil)
	switch headed := hasHeader(rows, size); {
	case headed && rows[0].cells[0] == "0":
		rows = rows[1:]
	case headed && !last.isVoid():
		err = fmt.Errorf("the grid is %d wide but %d high; if its first row numbers the columns, remove it", size, size+1)
	case slices.ContainsFunc(gathered, func(l *line) bool { return l.delimited }):
		rows, size, last, err = p.fitSheet(gathered)
	}
	if hasLabels(rows) {
		size = len(rows) - 1
		rows = crop(rows[1:], 1, size)
	}
	if d.failed(cmp.Or(err, checkRows(rows, size))); d.err == nil {
		d.setRows(rows)
	}
	if run := p.raggedRun(last, size); run != nil && (d.err != nil || !p.isSound(d)) {
		last = run[len(run)-1]
		d.err = errorAt(d.Source.Line, "the %d rows from here to line %d are not whole grids %d wide", len(rows)+len(run), last.number, size)
	} else if run != nil {
		d.note("the rows from here to line %d are not whole grids, so this one may have a row of the next", run[len(run)-1].number)
	}
	p.takeThrough(last, cellsRole)
	p.hold(d)
}

func (d *draft) setRows(rows []*line) {
	d.size, d.Style.Compact = len(rows), len(rows) > 1
	boxCols := rows[0].boxCols
	for _, l := range rows {
		d.cells, d.rowLines = append(d.cells, l.cells...), append(d.rowLines, l.number)
		if d.Style.Compact = d.Style.Compact && l.compact; l.boxCols != boxCols {
			boxCols = 0
		}
	}
	if boxCols > 0 {
		d.box = puzzle.Box{Rows: d.size / boxCols, Cols: boxCols}
	}
}

// gather looks ahead at the rows that may belong with the next line, and
// returns them with the width that they should have. It goes past one grid,
// so that a row too many can be told from the next grid.
func (p *parser) gather() (rows []*line, size int) {
	first := p.ahead[0]
	rows, size = []*line{first}, p.width()
	for i := 1; size > 1 && len(rows) < 3*size && i < 6*size; i++ {
		enough := len(rows) >= size-1 && p.isEnough(withoutStrokes(rows, size), size)
		l := p.lex(p.look(i, !enough && !p.isSmallPuzzle(first)))
		if l == nil || l.apart && enough && !first.isVoid() {
			break
		}
		if l.kind == rowLine && (l.stroke != "" && len(l.cells) != size || l.isVoid() && !first.delimited) {
			if next := p.glance(i + 1); next != nil && (l.apart || l.isVoid()) {
				next.apart = true // decoration may still part two grids
			}
			continue
		}
		if !enough {
			l.dropRemark(size)
		}
		fits := l.kind == rowLine && (isNear(len(l.cells), size) || l.delimited && rows[len(rows)-1].delimited && !l.apart)
		if !fits && (enough || !p.fillsGap(i, size-len(rows), size)) {
			break
		}
		rows = append(rows, l)
	}
	return withoutStrokes(rows, size), size
}

// isEnough reports whether rows could be a whole grid. A sheet may end each
// with a separator.
func (x syntax) isEnough(rows []*line, size int) bool {
	return len(rows) >= size || len(rows) == size-1 && rows[0].delimited && rows[0].used() < size && squareRoot(size-1) > 1
}

// width returns the width of the rows that start with the next line. That is
// the line's own, unless the two rows under it agree on another.
func (p *parser) width() int {
	first := p.ahead[0]
	own := len(first.cells)
	var under []int
	for i := 1; own > 1 && i <= 4 && len(under) < 2 && !slices.Contains(under, own); i++ {
		l := p.lex(p.look(i, !p.isSmallPuzzle(first)))
		if l == nil || l.kind != rowLine || l.apart {
			break
		}
		if !l.isFiller() {
			under = append(under, len(l.cells))
		}
	}
	if len(under) == 2 && under[0] == under[1] && under[0] > 1 && (isNear(own, under[0]) || !p.standsAlone(first)) {
		return under[0]
	}
	return own
}

// isNear reports whether a row of the given width is a row of this size of
// grid, perhaps with a cell or two too many or too few.
func isNear(width, size int) bool {
	slack := min(size/6+1, 2)
	return width > 1 && size-slack <= width && width <= size+slack
}

var remarkAfterRow = lazy.Regexp(`^(.*?[\d.|_*])\s+(?:<-+|-+>?|[\[(])?\s*\pL\pL.*$`)

// dropRemark makes l a row if it is one with a remark after it, as posts have.
// A remark that may be a rule stays, and spoils the row.
func (l *line) dropRemark(size int) {
	if len(l.cells) == size && l.kind == rowLine {
		return
	}
	if m := remarkAfterRow().FindStringSubmatch(l.text); m != nil && !mayBeRule(l.text[len(m[1]):]) {
		if r := splitRow(m[1]); len(r.cells) == size {
			l.kind, l.row = rowLine, r
		}
	}
}

// fillsGap reports whether the line i places ahead, which is no row, stands in
// for one of those that the grid is missing. If the rows under it make a grid
// of their own, it is their title.
func (p *parser) fillsGap(i, missing, size int) bool {
	l := p.ahead[i]
	if l.apart || l.rule == rules.Whole || l.kind != rowLine && l.kind != wordsLine || missing == size-1 && size > 9 && p.standsAlone(p.ahead[0]) {
		return false
	}
	under := 0
	for j := i + 1; j < i+3*size && under <= size; j++ {
		next := p.glance(j)
		if next == nil || next.kind != rowLine || next.apart && (under > 0 || missing == 1) || !isNear(len(next.cells), size) && next.stroke == "" {
			break
		}
		if next.stroke == "" {
			under++
		}
	}
	return under > size || under < missing && (under > 0 || missing == 1)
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

// raggedRun returns the rows that follow last without a break, if their end is
// in sight and they are not whole grids: then a row is missing somewhere, and
// the grids after it are shifted. From a pipe, it does not look far.
func (p *parser) raggedRun(last *line, size int) []*line {
	from, sight := slices.Index(p.ahead, last)+1, 1000
	if p.stream != nil && p.stream.MayWait {
		sight = 2 * size
	}
	for i := from; size > 1 && i < from+sight; i++ {
		switch l := p.glance(i); {
		case l != nil && l.kind == rowLine && !l.apart && !l.isFiller() && isNear(len(l.cells), size):
		case (i-from)%size == 0 || l == nil && p.source != nil || l != nil && !l.apart && (l.kind == rowLine || p.fillsGap(i, size-(i-from)%size, size)):
			return nil
		default:
			return p.ahead[from:i]
		}
	}
	return nil
}

// checkRows returns an error unless rows make a square of the given size.
func checkRows(rows []*line, size int) error {
	bytes := 0
	for _, l := range rows {
		bytes += l.size
	}
	first := rows[0]
	switch n, isSize := number(first.text); {
	case bytes > maxText:
		return fmt.Errorf("the grid is past %s", textLimit)
	case len(rows) == 1 && size > 1 && isSize && first.text[0] != '0':
		return fmt.Errorf("a lone %d is not a puzzle, and as a size it is past the limit of %dx%[2]d", n, maxSize)
	}
	for i, l := range rows {
		if l.kind == wordsLine && len(l.cells) != size {
			return errorAt(l.number, "row %d is not a row of %d cells: %.40q", i+1, size, l.text)
		}
		if len(l.cells) != size {
			return errorAt(l.number, "row %d has %d cells, but the grid is %d wide", i+1, len(l.cells), size)
		}
	}
	switch {
	case len(rows) == size:
		return nil
	case squareRoot(size) > 1 && first.compact && len(rows) <= size/2:
		return fmt.Errorf("the grid is %d wide but %d high; if each line is a %dx%[3]d puzzle, use --input line", size, len(rows), squareRoot(size))
	}
	return fmt.Errorf("the grid is %d wide but %d high", size, len(rows))
}
