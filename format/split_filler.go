package format

import (
	"fmt"
	"slices"
)

// This file judges the rows that may be only decoration. A row of dashes is a
// frame, or a row of blanks in a grid that writes its blanks that way. An empty
// row of a sheet is a margin, or a row of blanks.

// takeDecoration takes the first line if it is a filler that starts no grid.
func (s *splitter) takeDecoration(first *line) bool {
	if first.kind != rowLine || !s.isDecoration(first) {
		return false
	}
	if s.isSquareMargin(first) && s.held != nil {
		s.held.notes = append(s.held.notes, fmt.Sprintf("the empty rows from line %d are taken for a margin: "+
			"if they are an empty grid, put a blank line above them", first.number))
	}
	s.take()
	if first.gap || first.isOnlySeparators() {
		s.setApart(true)
	}
	return true
}

// isSquareMargin reports whether the first line starts just as many empty rows as
// the sheet above it has, so that they may be a second grid.
func (s *splitter) isSquareMargin(first *line) bool {
	underSheet := s.held != nil && s.held.form == gridForm && s.held.size == first.width()
	if !underSheet || !first.isOnlySeparators() || s.last.isEmptyRow() {
		return false
	}
	return s.countFillers(first) == first.width()
}

func (s *splitter) isDecoration(first *line) bool {
	size := first.width()
	if !first.isFiller() || s.Input == InputLine {
		return first.isOnlySeparators()
	}
	if size > maxSize {
		return true
	}
	for i := 1; i < size; i++ {
		l := s.peek(i)
		switch {
		case !l.isRow():
			return true
		case first.isOnlySeparators() && !l.isOnlySeparators():
			return !l.delimited || l.gap
		case first.isOnlySeparators() || l.stroke != "":
			continue
		case l.width() != size:
			return true
		case l.hasBlank():
			return !slices.Contains(l.cells, first.cells[0])
		}
	}

	// Nothing has shown how blanks are written.
	if s.startsEmptyGrids(first) {
		return false
	}
	next := s.glance(size)
	if first.isOnlySeparators() {
		return next != nil || s.blocks > 0
	}
	return next.isAttachedRow() // the rows make no square
}

// startsEmptyGrids reports whether the first line starts fillers that come out as
// whole grids, and that stand apart as a margin does not.
func (s *splitter) startsEmptyGrids(first *line) bool {
	n := s.countFillers(first)
	if n%first.width() != 0 || n == maxEmptyGrids*first.width() {
		return false
	}
	next := s.glance(n)
	apartBelow := next == nil || next.gap || next.isShapeLine()
	// A margin row gives the next line a gap too, but is then on the line before.
	apartAbove := s.last == nil || first.gap && s.last.number < first.number-1
	followsEmptyGrid := s.held != nil && s.held.form == gridForm && all(s.held.rows, (*line).isFiller)
	return apartBelow && (apartAbove || followsEmptyGrid)
}

// maxEmptyGrids is how many grids' worth of fillers are surely a margin.
const maxEmptyGrids = 3

// countFillers returns how many fillers there are from the first line on, without
// a break. It counts no further than maxEmptyGrids.
func (s *splitter) countFillers(first *line) int {
	n := 1
	for n < maxEmptyGrids*first.width() {
		l := s.glance(n)
		if !l.isAttachedRow() || !l.isFiller() {
			break
		}
		n++
	}
	return n
}
