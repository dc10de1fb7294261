package format

import (
	"fmt"
	"slices"
	"strings"

	"satgrid/puzzle"
)

// This file measures a run of rows, be they lines of text or items of a list.

// maxRow is the width of the largest grid whose text could be within maxText.
// Up to there a grid is gathered, so that it is refused as one.
const maxRow = 724

// isNear reports whether a row of the given width is a row of this size of
// grid, perhaps with a cell or two too many or too few.
func isNear(width, size int) bool {
	slack := 2
	if size < 6 {
		slack = 1
	}
	return width > 1 && size-slack <= width && width <= size+slack
}

// commonest returns the measure above 0 that most rows have; of equals, the first.
func commonest(rows []*line, measure func(row) int) int {
	votes := map[int]int{}
	best := 0
	for _, l := range rows {
		n := measure(l.row)
		votes[n]++
		if n > 0 && (best == 0 || votes[n] > votes[best]) {
			best = n
		}
	}
	return best
}

// checkRows returns an error unless rows make a square of the given size.
func checkRows(rows []*line, size int) error {
	bytes := 0
	for _, l := range rows {
		bytes += len(l.raw) + 1
	}
	if bytes > maxText {
		return fmt.Errorf("the grid is past %s", textLimit)
	}
	for i, l := range rows {
		switch {
		case l.width() == size:
			continue
		case l.kind == wordsLine:
			return errorAt(l.number, "row %d is not a row of %d cells: %.40q", i+1, size, l.text)
		}
		return errorAt(l.number, "row %d has %d cells, but the grid is %d wide", i+1, l.width(), size)
	}
	if len(rows) == size {
		return nil
	}
	hint := ""
	if squareRoot(size) > 1 && rows[0].compact && len(rows) <= size/2 {
		hint = fmt.Sprintf("; if each line is a %dx%[1]d puzzle, use --input line", squareRoot(size))
	}
	return fmt.Errorf("the grid is %d wide but %d high%s", size, len(rows), hint)
}

// resemblesGrid reports whether rows are those of a puzzle of the given size, be
// it damaged. Tables of signs, of cages or of coordinates are not: their rows
// differ in width, or have many cells that are foreign or that repeat.
func (x *syntax) resemblesGrid(rows []*line, size int) bool {
	fitting := count(rows, func(l *line) bool { return l.width() == size })
	if 3*fitting < 2*len(rows) {
		return false
	}
	if size > maxSize {
		return true // the limit is what its message should name
	}
	var filled, foreign, repeated, beyond int
	for _, l := range rows {
		foreign += x.foreignCells(l.cells)
		for i, cell := range l.cells[:min(l.width(), size)] {
			if isBlankOrZero(cell) {
				continue
			}
			filled++
			if len(cell) > 1 && size <= 9 && isCandidates(cell, size) {
				continue
			}
			if slices.Contains(l.cells[:i], cell) {
				repeated++
			} else if n, _ := number(cell); n > size {
				beyond++
			}
		}
	}
	misfits := foreign + repeated
	if repeated > 0 && x.Kind != puzzle.KindMagic {
		misfits += beyond // without a repeat, large values make it a magic square
	}
	return misfits <= 2 || 4*misfits <= filled
}

// withoutStrokes drops the rows of dashes that are frames. In a grid that writes
// its blanks as dashes they are rows of blanks. The first row always stays.
func withoutStrokes(rows []*line, size int) []*line {
	i := slices.IndexFunc(rows, func(l *line) bool { return l.stroke != "" })
	if i < 0 {
		return rows
	}
	dashes := rows[i]
	hasBlanks := false
	for _, l := range rows {
		if l.stroke != "" {
			continue
		}
		if slices.Contains(l.cells, dashes.cells[0]) {
			return rows
		}
		hasBlanks = hasBlanks || l.hasBlank()
	}
	if !hasBlanks && len(rows) == size {
		return rows
	}
	rest := slices.DeleteFunc(slices.Clone(rows[1:]), func(l *line) bool { return l.stroke == dashes.stroke })
	return slices.Concat(rows[:1], rest)
}

// firstGridRows returns how many of the rows are one record. Blank lines may
// part the bands of a grid, and grids may follow each other without any.
func firstGridRows(rows []*line, size int) int {
	taken := 0
	for taken < size && taken < len(rows) {
		paragraph := 1
		for taken+paragraph < len(rows) && !rows[taken+paragraph].apart {
			paragraph++
		}
		missing := size - taken
		extra := paragraph - missing
		if taken == 0 && extra > size/2 {
			return size // another grid follows at once
		}
		startsAnother := paragraph >= size || extra > missing
		if taken > 0 && startsAnother {
			return taken
		}
		taken += paragraph
	}
	return taken
}

// A line of 4, 9, 16, 25... cells is a small puzzle or a row of a large one. The
// functions below try both readings.

// isWholePuzzle reports whether a row is a whole puzzle, whatever comes after it.
func (x *syntax) isWholePuzzle(l *line) bool {
	width := l.width()
	switch {
	case x.Input == InputLine || width > maxRow:
		return true
	case l.compact && !x.couldBeRow(width):
		return true
	case x.Input == InputGrid || width < 2 || width > maxSize:
		return false
	}
	return x.allowsSize(squareRoot(width)) && !x.allowsSize(width)
}

// asSmallPuzzle returns a row as a whole puzzle, or nil if it cannot be one.
func (x *syntax) asSmallPuzzle(l *line) *puzzle.Puzzle {
	if l.kind != rowLine || squareRoot(l.width()) < 2 || x.Input == InputGrid {
		return nil
	}
	return x.trial(*x.decodeLine(l.row, l.number))
}

func (x *syntax) isSolvedPuzzle(l *line) bool {
	p := x.asSmallPuzzle(l)
	return p != nil && p.Check(p.Clues()) == nil
}

// repeatsClue reports whether a value is a clue twice, as it is not in a row.
func repeatsClue(p *puzzle.Puzzle) bool {
	clues := slices.DeleteFunc(slices.Clone(p.Clues()), func(v puzzle.Value) bool { return v == puzzle.Blank })
	return puzzle.SetOf(clues...).Len() < len(clues)
}

// isSmallPuzzle reports whether a line reads as a puzzle and hardly as a row.
func (x *syntax) isSmallPuzzle(l *line) bool {
	if l.width() <= 9 {
		return l.width() == 9 && x.Kind == puzzle.KindMagic && x.asSmallPuzzle(l) != nil
	}
	p := x.asSmallPuzzle(l)
	return p != nil && repeatsClue(p)
}

// standsAlone reports whether a line is a small puzzle if no row follows it, and
// not a size or the remains of a grid.
func (x *syntax) standsAlone(l *line) bool {
	p := x.asSmallPuzzle(l)
	switch {
	case p == nil:
		return false
	case l.width() >= minField:
		return true
	case slices.Contains(l.cells, ""):
		return false
	case x.Kind != "":
		return true
	case l.width() == 9:
		return !repeatsClue(p)
	}
	couldBeCount := isNumber(l.text) && !strings.HasPrefix(l.text, "0")
	return !couldBeCount || x.isSolvedPuzzle(l)
}

// A rowRun is some rows that stand together, and what stands around them.
type rowRun struct {
	rows  []*line
	width int   // that most of them have
	above int   // the number right above them, or 0
	under *line // the line right under them, or nil
}

// areLines decides whether the rows are a puzzle each, or rows of grids. It
// returns an error if both readings fit.
func (x *syntax) areLines(run rowRun) (bool, error) {
	rows := run.rows
	shaped := run.under.isShapeLine()
	mayBeSheet := rows[0].delimited && run.width <= maxCompact
	switch {
	case run.width > maxSize+2 && len(rows) <= maxSize:
		return true, nil
	case len(rows) == 1 && run.width > minField && !mayBeSheet:
		return true, nil // perhaps with a cell too many or too few
	case squareRoot(run.width) < 2 || x.Input == InputGrid:
		return false, nil
	case len(rows) == 1:
		// A damaged 4x4 is likelier than one row of a 16x16.
		return run.width > 9 || shaped || x.standsAlone(rows[0]), nil
	}
	shapedSquare := shaped && len(rows) == run.width
	if !shapedSquare && all(rows, x.isSolvedPuzzle) {
		return true, nil
	}
	if run.width == 4 || run.width == 9 && x.Kind != puzzle.KindMagic {
		return false, nil
	}
	return x.areSmallPuzzles(run)
}

// areSmallPuzzles is areLines for several rows of 16, 25... cells. A row of a
// grid mostly has a value that no small puzzle has, and never repeats one.
func (x *syntax) areSmallPuzzles(run rowRun) (bool, error) {
	rows := run.rows
	fitting := 0
	repeating := 0
	hasClues := false
	for _, l := range rows {
		small := x.asSmallPuzzle(l)
		if small == nil {
			continue
		}
		fitting++
		hasClues = hasClues || slices.Max(small.Clues()) != puzzle.Blank
		if repeatsClue(small) {
			repeating++
		}
	}
	if fitting < len(rows) && 2*repeating < len(rows) {
		return false, nil
	}
	if len(rows) != run.width {
		// Grids that have hardly a clue are written with a gap between them.
		wholeGrids := len(rows)%run.width == 0 && rows[run.width].apart && !rows[1].apart
		return repeating > 0 || !wholeGrids, nil
	}
	if repeating > 0 && (rows[1].apart || run.width > maxSize) {
		return true, nil
	}
	goesOn := run.under.isRow() && run.under.width() == run.width && x.asSmallPuzzle(run.under) != nil
	if goesOn && rows[1].apart && hasClues {
		return true, nil // there is a gap after every line, and none ends a grid
	}

	size := squareRoot(run.width)
	if run.under.isShapeLine() {
		small := &draft{size: size}
		small.addRule(run.under.text, run.under.number)
		return small.boxLine, nil
	}
	couldBeLines := repeating > 0 || rows[0].compact
	if !hasClues || !couldBeLines || run.above == size {
		return false, nil
	}
	return false, fmt.Errorf("this could be one %dx%[1]d grid or %[1]d puzzles of %dx%[2]d: "+
		"use --input grid or --input line", run.width, size)
}

// isRegionMap reports whether a square of labels is a jigsaw's regions, be it
// with a slip in it. In a map three neighbours in eight at least are alike, and
// no label is much commoner than the others. No puzzle is like that.
func isRegionMap(labels []string) bool {
	size := squareRoot(len(labels))
	if size <= maxTiny {
		return false
	}
	mostOfOne := size + size/2
	if count(labels, func(label string) bool { return label == "0" }) > mostOfOne {
		return false // which is quick to tell of nearly all puzzles
	}
	alike := 0
	for i, label := range labels {
		if isSurelyBlank(label) {
			return false
		}
		if i%size > 0 && labels[i-1] == label {
			alike++
		}
		if i >= size && labels[i-size] == label {
			alike++
		}
	}
	neighbours := 2 * size * (size - 1)
	if 8*alike < 3*neighbours {
		return false
	}
	counts := map[string]int{}
	for _, label := range labels {
		counts[label]++
		if counts[label] > mostOfOne {
			return false
		}
	}
	return true
}
