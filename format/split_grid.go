package format

import (
	"fmt"
	"slices"

	"satgrid/internal/rules"
)

// This file finds where a grid of rows ends.

// takeGrid gathers the rows that start with the first line, lets them decide
// between one grid and a puzzle a line, and takes the first puzzle.
func (s *splitter) takeGrid(first *line) bool {
	if first.kind != rowLine {
		return false
	}
	if s.isWholePuzzle(first) {
		s.startBareList(first, first.width())
		return true
	}
	run := s.gatherRows()
	areLines, err := s.areLines(run)
	switch {
	case err != nil:
		s.refuse(run.rows[len(run.rows)-1], err)
	case areLines:
		s.startBareList(first, run.width)
	default:
		s.takeFirstGrid(run)
	}
	return true
}

// takeFirstGrid takes the rows of the first grid in a run.
func (s *splitter) takeFirstGrid(run rowRun) {
	g := s.placeGrid(run.rows, run.width)
	p := s.open(gridForm, run.rows[0])
	p.rows = g.rows
	p.size = g.size
	p.err = g.err
	last := g.last

	ragged := s.raggedRows(last, g.size)
	if ragged != nil {
		end := ragged[len(ragged)-1]
		if g.size > maxTiny && s.isSound(p.drafts()[0]) {
			p.notes = append(p.notes, fmt.Sprintf(
				"the rows from here to line %d are not whole grids, so this one may have a row of the next",
				end.number))
			p.noted = true
		} else {
			p.rows = slices.Concat(p.rows, ragged)
			p.err = fmt.Errorf("the %d rows from here to line %d are not whole grids %d wide",
				len(p.rows), end.number, g.size)
			last = end
		}
	}
	s.judgeGrid(p, run, s.glance(slices.Index(s.ahead, last)+1))
	p.labels = regionLabels(p.rows)
	s.takeThrough(last)
	s.hold(p)
}

// lineAfter returns the line that follows l if it has been read, and otherwise nil.
func (s *splitter) lineAfter(l *line) *line {
	i := slices.Index(s.ahead, l) + 1
	if i == len(s.ahead) {
		return nil
	}
	return s.glance(i)
}

// gatherRows looks ahead at the rows that may belong with the first line. It goes
// past one grid, so that a row too many can be told from the next grid.
func (s *splitter) gatherRows() rowRun {
	first := s.ahead[0]
	mayBeWhole := s.isSmallPuzzle(first)
	size := s.rowWidth(first, !mayBeWhole)
	rows := []*line{first}
	for i := 1; size > 1 && len(rows) < 3*size && i < 6*size; i++ {
		enough := len(rows) >= size-1 && areEnough(withoutStrokes(rows, size), size)
		mustWait := !mayBeWhole && (!enough || s.dependOnNext(rows, size))
		l := s.look(i, mustWait)
		if l == nil {
			break
		}
		isEmptyGrid := len(rows) == size && all(rows, (*line).isFiller)
		// Empty rows at the top may be a margin, so more rows may be needed.
		endsAtGap := enough && !first.isOnlySeparators()
		if isEmptyGrid || endsAtGap && l.apart {
			break
		}
		if isDividing(l, first, size) {
			if next := s.glance(i + 1); next != nil && (l.apart || l.isOnlySeparators()) {
				next.apart = true // decoration may still part two grids
			}
			continue
		}
		if !enough {
			l.dropRemark(size)
		}
		continuesSheet := l.delimited && rows[len(rows)-1].delimited && !l.apart
		fits := l.kind == rowLine && (isNear(l.width(), size) || continuesSheet)
		if !fits && (enough || !s.standsForRow(i, size-len(rows), size)) {
			break
		}
		rows = append(rows, l)
	}
	rows = withoutStrokes(rows, size)
	return rowRun{rows: rows, width: size, above: s.heading.lastNumber(), under: s.lineAfter(rows[len(rows)-1])}
}

// areEnough reports whether rows could be a whole grid of the given width. A sheet
// may end each with a separator.
func areEnough(rows []*line, width int) bool {
	endInSeparator := rows[0].delimited && rows[0].used() < width && squareRoot(width-1) > 1
	return len(rows) >= width || len(rows) == width-1 && endInSeparator
}

// dependOnNext reports whether rows that make a square could as well be small
// puzzles with few clues. Whether another such line follows then decides.
func (s *splitter) dependOnNext(rows []*line, size int) bool {
	if len(rows) != size || size < minField || !all(rows, func(l *line) bool { return s.asSmallPuzzle(l) != nil }) {
		return false
	}
	return slices.ContainsFunc(rows, func(l *line) bool { return !all(l.cells, isBlankOrZero) })
}

// isDividing reports whether l is a filler that cannot be a row of the grid that
// starts with first.
func isDividing(l, first *line, size int) bool {
	switch {
	case l.kind != rowLine:
		return false
	case l.isOnlySeparators():
		return !first.delimited
	}
	return l.stroke != "" && l.width() != size
}

// rowWidth returns the width of the rows that start with the first line. That is
// the line's own, unless the two rows under it agree on another.
func (s *splitter) rowWidth(first *line, wait bool) int {
	own := first.width()
	var under []int
	for i := 1; own > 1 && i <= 4 && len(under) < 2; i++ {
		l := s.look(i, wait)
		if !l.isAttachedRow() {
			return own
		}
		if l.isFiller() {
			continue
		}
		if l.width() == own {
			return own
		}
		under = append(under, l.width())
	}
	agree := len(under) == 2 && under[0] == under[1] && under[0] > 1
	if agree && (isNear(own, under[0]) || !s.standsAlone(first)) {
		return under[0]
	}
	return own
}

// standsForRow reports whether the line i places ahead, which is no row of this
// size, stands in for one of those that the grid is missing. If the rows under
// it make a grid of their own, it is their title.
func (s *splitter) standsForRow(i, missing, size int) bool {
	l := s.ahead[i]
	if l.apart || l.likeness == rules.Whole || !l.isAnyOf(rowLine, wordsLine) {
		return false
	}
	if missing == size-1 && size > 9 && s.standsAlone(s.ahead[0]) {
		return false
	}
	under := 0
	for j := i + 1; j < i+3*size && under <= size; j++ {
		next := s.glance(j)
		mayStartBand := under == 0 && missing > 1
		if !next.isRow() || next.apart && !mayStartBand {
			break
		}
		if next.stroke != "" {
			continue
		}
		if !isNear(next.width(), size) {
			break
		}
		under++
	}
	if under == 0 {
		return missing == 1
	}
	return under < missing || under > size
}

// raggedSight is how many rows ahead raggedRows looks in a file. In a pipe it
// looks two grids ahead, so that answers keep coming.
const raggedSight = 1000

// raggedRows returns the rows that follow last without a break, if their end is
// in sight and they are not whole grids. Then a row is missing somewhere, and the
// grids after it are shifted.
func (s *splitter) raggedRows(last *line, size int) []*line {
	from := slices.Index(s.ahead, last) + 1
	sight := raggedSight
	if s.stream.MayWait {
		sight = 2 * size
	}
	for n := 0; size > 1 && n < sight; n++ {
		l := s.glance(from + n)
		if l.isAttachedRow() && !l.isFiller() && isNear(l.width(), size) {
			continue
		}
		if n%size == 0 || l == nil && !s.ended {
			return nil
		}
		// A damaged row is not the end of the run.
		if l.isAttachedRow() || l != nil && s.standsForRow(from+n, size-n%size, size) {
			return nil
		}
		return slices.Clone(s.ahead[from : from+n])
	}
	return nil
}
