package format

import "satgrid/internal/rules"

// takeCellList takes lines of row, column and value, perhaps under a header.
func (s *splitter) takeCellList(first *line) bool {
	if s.Input == InputGrid || s.Input == InputLine {
		return false
	}
	columns, headed := entryHeader(first)
	if headed {
		next := s.peek(1)
		if next == nil || next.width() < columns.width {
			return false
		}
	} else {
		columns = usualColumns
		if _, ok := columns.entryOf(first); !ok {
			return false
		}
		rows := s.sampleEntries()
		isList, err := s.areEntries(rows, s.lineAfter(rows[len(rows)-1]))
		if err != nil {
			s.refuse(rows[len(rows)-1], err)
			return true
		}
		if !isList {
			return false
		}
	}

	p := s.open(cellListForm, first)
	p.columns = columns
	p.isGrid = true
	if headed {
		s.take()
	}
	p.rows = s.takeEntries(columns)
	h := &s.heading
	if h.numbers != nil && h.lastNumber() == len(p.rows) {
		h.numbers = h.numbers[:len(h.numbers)-1] // it was their count
	}
	if h.lastNumber() <= maxSize {
		p.size = h.lastNumber()
	}
	s.hold(p)
	return true
}

// sampleEntries returns the first rows, up to a gap that may end a 3x3 grid.
func (s *splitter) sampleEntries() []*line {
	rows := []*line{s.ahead[0]}
	for len(rows) < entrySample {
		l := s.glance(len(rows))
		if !l.isRow() {
			break
		}
		endsGrid := len(rows) >= 3 && l.apart && !rows[1].apart
		if endsGrid {
			break
		}
		rows = append(rows, l)
	}
	return rows
}

// takeEntries takes the lines of a list. It goes on after a blank line only if
// the cells stay in reading order.
func (s *splitter) takeEntries(columns entryColumns) []*line {
	var rows []*line
	var previous entry
	for l := s.peek(0); l != nil; l = s.glance(0) {
		e, ok := columns.entryOf(l)
		inOrder := ok && e.compare(previous) > 0
		startsAnother := rows != nil && l.apart && !inOrder
		if startsAnother || !ok && !s.isInsideList(l, columns) {
			break
		}
		if ok {
			previous = e
		}
		if len(rows) <= maxSize*maxSize && !l.isFiller() { // one more shows that it is past the limit
			rows = append(rows, l)
		}
		s.takeThrough(l)
	}
	return rows
}

// isInsideList reports whether the next line, which is no entry, is a damaged one.
// Words end the list, unless it goes on under them and they are no title.
func (s *splitter) isInsideList(l *line, columns entryColumns) bool {
	_, isHeader := entryHeader(l)
	if isHeader || l.likeness >= rules.Likely || !l.isAnyOf(rowLine, wordsLine) {
		return false
	}
	if l.kind == rowLine || l.width() == columns.width {
		return true
	}
	next := s.glance(1)
	_, goesOn := columns.entryOf(next)
	mayBeTitle := l.likeness > rules.Unlike || s.heading.title != ""
	return goesOn && !next.apart && !mayBeTitle
}
