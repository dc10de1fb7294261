package format

import (
	"slices"

	"satgrid/puzzle"
)

// decodeGrid reads a puzzle that has a line for each row.
func decodeGrid(rows []*line, size, number int) *draft {
	d := newDraft(number)
	d.size = size
	if err := checkRows(rows, size); err != nil {
		return d.fail(err)
	}
	d.cells = make([]string, 0, size*size)
	d.rowLines = make([]int, size)
	for i, l := range rows {
		d.cells = append(d.cells, l.cells...)
		d.rowLines[i] = l.number
	}
	d.Style.Compact = size > 1 && all(rows, func(l *line) bool { return l.compact })

	// Bars that part every row evenly show the boxes.
	if size > 0 && rows[0].boxCols > 0 {
		cols := rows[0].boxCols
		if all(rows, func(l *line) bool { return l.boxCols == cols }) {
			d.box = puzzle.Box{Rows: size / cols, Cols: cols}
		}
	}
	return d
}

// decodeLine reads a puzzle whose cells are all on one line.
func (x *syntax) decodeLine(r row, number int) *draft {
	d := newDraft(number)
	d.Style = Style{Line: true, Compact: r.compact}
	d.cells = r.cells
	endsWithSeparator := r.delimited && r.used() < r.width() && squareRoot(r.width()) == 0
	if endsWithSeparator {
		d.cells = r.cells[:r.width()-1]
	}
	d.size = x.slotSize(r)
	if d.size == 0 {
		d.size = squareRoot(len(d.cells))
	}
	if d.size > 0 {
		return d
	}

	if r.width() == samuraiCells {
		return d.fail(errSamurai)
	}
	d.size = 1 // it becomes the size whose square is nearest
	for d.size*(d.size+1) < r.width() {
		d.size++
	}
	if d.size > maxSize {
		return d.failf("the line has %d cells, past the limit of %dx%[2]d", r.width(), maxSize)
	}
	return d.failf("the line has %d cells, but a %dx%[2]d puzzle has %d", r.width(), d.size, d.size*d.size)
}

// decodeClassic reads 81 digits and dots.
func decodeClassic(text string, number int) *draft {
	d := newDraft(number)
	d.size = 9
	d.Clues = classicGrid(text)
	d.Style = Style{Line: true, Compact: true}
	return d
}

// decodePLS reads the rows of a partial Latin square, which has values from 0,
// and -1 for a blank.
func decodePLS(rows []*line, size, firstLine int) *draft {
	d := decodeGrid(rows, size, firstLine)
	if d.err != nil {
		return d
	}
	d.kind = puzzle.KindLatin
	d.Clues = make(puzzle.Grid, len(d.cells))
	for i, cell := range d.cells {
		n, ok := number(cell)
		switch {
		case ok && n < size:
			d.Clues[i] = puzzle.Value(n + 1)
		case cell != "-1":
			place := puzzle.Latin(size).Cell(i)
			return d.fail(errorAt(rows[place.Row].number, "%v holds %.20q, which is not -1 or a number from 0 to %d",
				place, cell, size-1))
		}
	}
	d.cells = nil
	return d
}

// decodeRows reads rows that stand in a JSON list or a string. They are one
// grid, a cell list, a puzzle each, or grids with nothing between them. The line
// under them may be nil.
func (x *syntax) decodeRows(rows []*line, under *line) []*draft {
	first := rows[0]
	if x.header != nil {
		return []*draft{x.decodeBoardLines(rows, first.number)}
	}
	if len(rows) == 1 {
		return []*draft{x.decodeLoneRow(first, under)}
	}
	if x.isWholePuzzle(first) {
		return x.decodeLines(rows)
	}
	isList, err := x.areEntries(rows, under)
	switch {
	case err != nil:
		return []*draft{newDraft(first.number).fail(err)}
	case isList:
		return []*draft{x.decodeCellList(rows, usualColumns, 0, first.number)}
	}

	width := commonest(rows, row.width)
	rows = slices.DeleteFunc(slices.Clone(rows), func(l *line) bool { return l.stroke != "" && l.width() != width })
	rows = withoutStrokes(rows, width)
	if len(rows) == 0 {
		return nil
	}
	areLines, err := x.areLines(rowRun{rows: rows, width: width, under: under})
	switch {
	case err != nil:
		return []*draft{newDraft(first.number).fail(err)}
	case areLines:
		return x.decodeLines(rows)
	}
	drafts := x.decodeGrids(rows, width)
	isDamaged := slices.ContainsFunc(drafts, func(d *draft) bool { return d.err != nil })
	isUnknown := isDamaged && (width <= maxTiny || !x.resemblesGrid(rows, width))
	if isUnknown || x.areScraps(drafts) {
		return []*draft{newScrap(first.number, errUnknownForm)}
	}
	return drafts
}

// decodeLoneRow reads a row that has no other beside it as a puzzle on one line.
func (x *syntax) decodeLoneRow(l, under *line) *draft {
	d := x.decodeLine(l.row, l.number)
	isMeant := x.Input == InputLine || under.isShapeLine()
	if l.width() >= minField || isMeant || x.standsAlone(l) {
		return d
	}
	if l.width() == 1 && x.isReadable(d) {
		d.Style = Style{}
		return d
	}
	return newScrap(l.number, errUnknownForm)
}

func (x *syntax) decodeLines(rows []*line) []*draft {
	drafts := make([]*draft, len(rows))
	for i, l := range rows {
		drafts[i] = x.decodeLine(l.row, l.number)
		drafts[i].Text = l.raw + "\n"
	}
	return drafts
}

// decodeGrids counts off rows into grids if they come out even. Otherwise they
// are one grid, perhaps with labels or damaged.
func (x *syntax) decodeGrids(rows []*line, width int) []*draft {
	if width < maxTiny || len(rows) <= width || len(rows)%width != 0 {
		g := x.placeGrid(rows, width)
		if g.last != rows[len(rows)-1] {
			g = placedGrid{rows: rows, size: width}
		}
		return []*draft{decodeGrid(g.rows, g.size, rows[0].number).fail(g.err)}
	}
	var drafts []*draft
	for own := range slices.Chunk(rows, width) {
		d := decodeGrid(own, width, own[0].number)
		for _, l := range own {
			d.Text += l.raw + "\n"
		}
		drafts = append(drafts, d)
	}
	return drafts
}
