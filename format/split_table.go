package format

import (
	"slices"
	"strings"

	"satgrid/internal/rules"
	"satgrid/puzzle"
)

// This file takes the rows of a table, and finds where it ends. Each row is one
// block, whatever it holds. split_header.go finds where a table starts.

// A tableRun is the table that is being read.
type tableRun struct {
	*table
	header string // its first line, if that is a header
	titled bool   // words may stand between its puzzles
	last   *line  // the last line taken when its last row or its header was

	// emptyRun is what was found of the last run of empty rows.
	emptyRun struct {
		lastLine int
		areRows  bool
	}
}

// startBareList takes the first line as the first of a list of puzzles with the
// given number of cells.
func (s *splitter) startBareList(first *line, length int) {
	s.table = &tableRun{table: newBareList(length), titled: s.heading.title != ""}
	s.takeRow(first, first, first.raw, nil)
}

// takeTableRow takes the first line as a row of the table in hand, if it is one.
func (s *splitter) takeTableRow(l *line) bool {
	t := s.table
	isClassic := l.kind == unclassified && s.isClassicLine(l.raw)
	if isClassic && t.isBare() && !isRegionLine(l.raw) {
		p := s.open(classicForm, l)
		p.body = l.raw
		p.size = 9
		s.holdRow(p, l)
		return true
	}
	if l.kind == faultLine || l.begun || len(l.raw) > maxText || hasQuotedAuthor(l.raw) {
		return false
	}
	if l.isPassive() && (t.puzzle == 0 || !s.mayBeRow(l, t.separator)) {
		return false
	}
	if t.isHeaded() && l.raw == t.header {
		s.take() // files were joined
		t.last = l
		return true
	}
	text, end := s.rowAt(0, t.separator, true)
	last := s.lines[end]
	var fields []string
	if !t.isBare() {
		fields = t.separator.split(text)
	}
	if last != l && !t.fits(fields) {
		last = l // the quote was a stray one, and must not swallow the next rows
		text = l.raw
		fields = t.separator.split(text)
	}
	if l.isPassive() && !t.fits(fields) {
		return false
	}
	hasShownItself := last != l || l.isPassive() // by fitting the table, as checked above
	isRow := hasShownItself || s.isPlainlyRow(fields) || s.continuesTable(l, t.fits(fields))
	if isRow {
		s.takeRow(l, last, text, fields)
	}
	return isRow
}

// mayBeRow reports whether a comment may be a row whose first field only starts as
// a comment does, such as "#tag" or "% solved". It has a puzzle in a later field.
func (s *splitter) mayBeRow(l *line, sep separator) bool {
	if l.kind != commentLine || sep == anySpace {
		return false
	}
	fields := sep.split(l.raw)
	return !s.isPuzzleField(fields[0]) && slices.ContainsFunc(fields[1:], s.isPuzzleField)
}

// rowAt returns the text of the row that starts on the line i places ahead,
// counting passive lines, and the place of its last line. In valid CSV a quoted
// field may run over lines.
func (s *splitter) rowAt(i int, sep separator, wait bool) (text string, end int) {
	first := s.lines[i].raw
	if !sep.opensQuote(first) {
		return first, i
	}
	texts := []string{first}
	for end := i + 1; ; end++ {
		l := s.lineAt(end, wait)
		if l == nil || l.cut || l.kind == faultLine {
			return first, i
		}
		texts = append(texts, l.raw)
		if !hasOddQuotes(l.raw) {
			continue
		}
		text = strings.Join(texts, "\n")
		if _, err := sep.readCSV(text); err != nil {
			return first, i
		}
		return text, end
	}
}

// isPlainlyRow reports whether fields fit the table and have a long one in the
// place of the puzzle. Such a line need not be classified.
func (s *splitter) isPlainlyRow(fields []string) bool {
	t := s.table
	if !t.fits(fields) {
		return false
	}
	field := fields[t.puzzle]
	if t.separator != anySpace && len(fields) > 1 {
		return len(field) > maxCompact || t.span > 1
	}
	return len(field) == t.length && t.length > maxCompact && s.isPuzzleField(field)
}

// continuesTable decides for the first line if it is not plainly a row. It is one
// unless it starts something else.
func (s *splitter) continuesTable(l *line, fits bool) bool {
	t := s.table
	s.classify(l)
	hasColumns := fits && len(t.meanings) > 1
	isDelimited := fits && t.separator != anySpace
	nothingBetween := t.last == s.last || t.isHeaded() && s.heading.isEmpty()
	followsRow := nothingBetween && !l.gap
	isRule := l.likeness == rules.Whole || l.likeness >= rules.Likely && !hasColumns
	// Right under a row, anything is the next one. Elsewhere it takes the table's fields.
	isNext := followsRow || hasColumns && isDelimited

	switch {
	case l.kind == faultLine:
		return false
	case l.kind == wordsLine && isRule, l.isHeaderLine():
		return false
	case l.isOnlySeparators():
		return !t.isBare() && s.hasRowAfterEmptyRows(l)
	case l.kind == puzzleLine:
		fitsList := !t.isBare() || len(splitLoosely(l.raw)) == 1
		isMapOfHeld := s.held != nil && len(l.text) == s.held.size*s.held.size && isRegionLine(l.text)
		isInPlace := isNext || fits
		return isInPlace && fitsList && !isMapOfHeld
	case l.kind == wordsLine && s.isOtherHeader(l):
		return false
	case t.isHeaded() || isDelimited:
		return isNext
	case l.kind == rowLine:
		return s.cellsContinueList(l, isNext)
	}
	return isNext && l.kind == wordsLine && s.wordsContinueList(l)
}

// maxEmptyRows is how many empty rows in a table are rows, and not its end.
const maxEmptyRows = 1000

// hasRowAfterEmptyRows reports whether a puzzle follows the empty rows that start with
// the first line. A spreadsheet may end with such rows.
func (s *splitter) hasRowAfterEmptyRows(first *line) bool {
	emptyRun := &s.table.emptyRun
	if first.number <= emptyRun.lastLine {
		return emptyRun.areRows
	}
	n := 1
	for n < maxEmptyRows && s.peek(n).isRow() && s.ahead[n].isOnlySeparators() {
		n++
	}
	next := s.peek(n)
	emptyRun.lastLine = s.ahead[n-1].number
	emptyRun.areRows = next != nil && next.kind == puzzleLine
	return emptyRun.areRows
}

// cellsContinueList decides for a line of cells in a table without a header.
func (s *splitter) cellsContinueList(l *line, isNext bool) bool {
	t := s.table
	if t.isBare() && isNear(l.width(), t.length) {
		if s.isSmallPuzzle(l) {
			return true
		}
		if s.heading.title != "" && s.glance(1).isAttachedRow() {
			return false // under a title it may start a grid, as it may at the top of a file
		}
		if !l.apart {
			return t.length > 9 || s.standsAlone(l) || s.isWholePuzzle(l)
		}
		// After a gap it may start a grid, unless there is a gap under it too.
		next := s.glance(1)
		isAlone := s.ended
		if next != nil {
			isAlone = next.apart
		}
		return t.length > 9 && isAlone && s.standsAlone(l)
	}
	// Among long puzzles it is one that was cut short, unless it starts something.
	amongLong := isNext && t.length > maxCompact
	if !amongLong || l.isFiller() || s.isWholePuzzle(l) {
		return false
	}
	isNumbers := numbersLine().MatchString(l.text) || serialLine().MatchString(l.text)
	isSmaller := l.width() >= minField && s.standsAlone(l)
	if isNumbers || isSmaller {
		return false
	}
	return s.glance(1) == nil || !s.startsSquare(l)
}

// wordsContinueList reports whether words right under a row are a damaged row.
// They are in a list of several puzzles that has no titles.
func (s *splitter) wordsContinueList(l *line) bool {
	t := s.table
	if solutionTitle().MatchString(l.text) || s.continuesTitles(l) {
		return false
	}
	mayBeTitle := isCapitalised(l.text) && (t.titled || strings.ContainsAny(l.text, " :"))
	if mayBeTitle {
		return false
	}
	if s.blocks > 1 || !t.isBare() {
		return true
	}
	under := s.glance(1)
	return under != nil && under.kind == puzzleLine && !under.gap
}

// takeRow takes the lines from first to last as a row of the table in hand. The
// fields may be nil in a bare list.
func (s *splitter) takeRow(first, last *line, text string, fields []string) {
	t := s.table
	p := s.open(tableRowForm, first)
	if t.isBare() && first.kind == rowLine {
		s.setLineOfCells(p, first)
	} else {
		p.table = t.table
		p.body = text
		p.fields = fields
		s.measureRow(p)
	}
	s.holdRow(p, last)
}

// holdRow takes the lines of a row, and holds it without ending its table.
func (s *splitter) holdRow(p *pending, last *line) {
	t := s.table
	s.takeThrough(last)
	s.hold(p)
	t.last = s.last
	s.table = t
	s.silence = pauseAfterLine
}

// setLineOfCells makes p the puzzle on a line that has been cut into cells.
func (s *splitter) setLineOfCells(p *pending, l *line) {
	p.form = lineForm
	p.rows = []*line{l}
	p.size = squareRoot(l.width())
	p.labels = regionLabels(p.rows)
	nearOtherLines := s.held != nil && (s.held.stray || s.held.isGrid)
	p.doubtful = l.width() < minField && nearOtherLines && !s.glance(1).isShapeLine()
	length := s.table.length
	if l.width() < minField && length > maxCompact {
		p.err = errorAt(l.number, "the line has %d cells, but the one above has %d; "+
			"if it is a small puzzle, put a blank line above it", l.width(), length)
	}
}

// measureRow gives a row what the splitter needs to know without decoding it: its
// size, whether it is a region map, and a title if it is called a solution.
func (s *splitter) measureRow(p *pending) {
	t := p.table
	field := p.body
	if p.fields != nil {
		field = t.puzzleField(p.fields)
	}
	if t.span <= 1 {
		p.size = squareRoot(len(strings.TrimSpace(field)))
	}
	if t.isBare() && isRegionLine(field) {
		p.labels = characters(field)
	}
	if !t.isHeaded() && t.separator == anySpace && len(p.fields) > 1 {
		label, _, _ := strings.Cut(p.body, field)
		if label != "" && solutionTitle().MatchString(label) {
			p.title = label
		}
	}
}

// takeDeletion takes "GRID:461" as a line of HoDoKu, unless something shows that
// the number is a count of solutions.
func (s *splitter) takeDeletion(l *line) bool {
	if l.kind != puzzleLine || s.Input == InputLine {
		return false
	}
	h, ok := parseHoDoKu(l.text)
	if !ok || !deletions().MatchString(h.deleted) || strings.Trim(h.rest, ":") != "" {
		return false
	}
	isDeletion := s.Input == InputMarks || s.held != nil && s.held.form == hodokuForm
	for i := 1; i < firstRows && !isDeletion && s.glance(i) != nil; i++ {
		text := s.ahead[i].text
		other, _ := parseHoDoKu(text)
		isDeletion = isHoDoKu(text)
		isCount := other.deleted != "" && !deletions().MatchString(other.deleted)
		if isCount && !isDeletion {
			return false
		}
	}
	d := decodeHoDoKu(l.text, l.number)
	if isDeletion || d.err != nil {
		s.takeCode(l, hodokuForm)
		return true
	}

	// To delete a candidate that the clues rule out would change nothing.
	cell, value := deletion(h.deleted)
	if d.Clues[cell] != puzzle.Blank {
		return false
	}
	d.Clues[cell] = value
	if !s.isSound(d) {
		return false
	}
	s.refuse(l, errorAt(l.number, "%s could be a count or a deleted candidate: use --input line or --input marks",
		h.deleted))
	return true
}
