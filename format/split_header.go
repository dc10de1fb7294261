package format

import (
	"slices"
	"strings"
)

// This file finds where a table starts: at its header, or else at its first row.

// maxTableLine is the length of the longest line that has a say in what the
// columns of a table are.
const maxTableLine = maxText / 4

// takeTableStart takes the header of a table, or the first row of one that has none.
func (s *splitter) takeTableStart(l *line) bool {
	t := s.headedTable(l)
	if t == nil {
		t = s.tableWithFirstRow(l)
	}
	if t == nil {
		return false
	}
	t, err := s.withColumn(t)
	if err != nil {
		s.abort(l.number, err)
		return true
	}
	text, end := s.rowAt(0, t.separator, false)
	last := s.lines[end]
	if !t.isHeaded() {
		s.table = &tableRun{table: t, titled: s.heading.title != ""}
		s.takeRow(l, last, text, t.separator.split(text))
		return true
	}

	start := s.top
	s.takeThrough(last)
	if t.separator == '|' {
		s.takeMarkdownRule()
	}
	t.shown.Header = s.asWritten(start, s.offset())
	s.table = &tableRun{table: t, header: l.raw, last: s.last}
	s.heading.title = ""
	return true
}

// takeMarkdownRule takes the line that Markdown draws under a header.
func (s *splitter) takeMarkdownRule() {
	l := s.lineAt(0, false)
	if l == nil {
		return
	}
	s.classify(l)
	if l.kind == frameLine || l.stroke != "" {
		s.take()
	}
}

// sampleRows returns the fields of the first rows that have arrived, the row on
// the first line among them.
func (s *splitter) sampleRows(sep separator, limit int) [][]string {
	s.silence = pauseAfterLine
	var rows [][]string
	for i := 0; len(rows) < limit; i++ {
		l := s.lineAt(i, false)
		if l == nil || len(l.raw) > maxTableLine {
			break
		}
		if i > 0 && l.begun {
			break // it is the markup that follows a puzzle on its line
		}
		if l.isPassive() && !s.mayBeRow(l, sep) {
			continue
		}
		text, end := s.rowAt(i, sep, false)
		rows = append(rows, sep.split(text))
		i = end
	}
	return rows
}

// tableWithFirstRow returns the table whose first row starts with the first line,
// or nil. That row may be damaged, if it has the fields of those under it.
func (s *splitter) tableWithFirstRow(l *line) *table {
	if t := s.tableWithTallRow(); t != nil {
		return t
	}
	if l.kind == puzzleLine {
		sep := s.separatorOf(l.raw)
		rows := s.sampleRows(sep, firstRows)
		if rows == nil {
			rows = [][]string{sep.split(l.raw)}
		}
		return s.headlessTable(sep, rows)
	}
	next := s.glance(1)
	abovePuzzle := next.isAnyOf(puzzleLine) && !next.gap
	if !abovePuzzle || l.isOnlySeparators() || l.address {
		return nil
	}
	sep := s.separatorOf(next.raw)
	rows := s.sampleRows(sep, firstRows)
	if rows == nil {
		return nil
	}
	t := s.headlessTable(sep, rows)
	own := rows[0]
	if t.isBare() || !t.fits(own) || trimField(l.raw) == own[0] {
		return nil
	}
	// Any few words have as many loose fields as a row, so it takes more to be one.
	if sep == anySpace && !startsWithDigit(own[0]) && !isPlaceholder(own[t.puzzle]) {
		return nil
	}
	return t
}

// tableWithTallRow returns the table whose first row starts with the first line,
// and has a quoted field that runs over lines. Otherwise it returns nil.
func (s *splitter) tableWithTallRow() *table {
	for _, sep := range delimiters {
		text, end := s.rowAt(0, sep, false)
		if end == 0 {
			continue
		}
		fields := sep.split(text)
		if len(fields) < 2 {
			continue
		}
		meanings := make([]meaning, len(fields))
		if i := s.columnOfGrids(meanings, [][]string{fields}); i >= 0 {
			meanings[i] = puzzleMeaning
			return newTable(sep, meanings, "", nil)
		}
		if slices.ContainsFunc(fields, s.isPuzzleField) {
			return s.headlessTable(sep, s.sampleRows(sep, firstRows))
		}
	}
	return nil
}

func startsWithDigit(text string) bool { return text != "" && isDigit(text[0]) }

// isOtherHeader reports whether the first line is surely the header of a new table.
func (s *splitter) isOtherHeader(l *line) bool {
	t := s.headedTable(l)
	return t != nil && isPuzzleKey(t.shown.Columns[t.puzzle]) && !slices.ContainsFunc(t.shown.Columns, isNumber)
}

// headedTable returns the table whose header is the first line, or nil.
func (s *splitter) headedTable(l *line) *table {
	if l.kind == puzzleLine || len(l.raw) > maxTableLine {
		return nil
	}
	for _, sep := range delimiters {
		if !strings.Contains(l.raw, string(sep)) {
			continue
		}
		if t := s.tableUnder(l, sep); t != nil {
			return t
		}
	}
	if l.kind == rowLine && l.width() > firstRows {
		return nil // which spares each grid the search below
	}
	return s.tableUnder(l, anySpace)
}

// tableUnder returns the table whose header is the first line, with its names
// parted by the given separator, or nil.
func (s *splitter) tableUnder(l *line, sep separator) *table {
	header, end := s.rowAt(0, sep, false)
	names := sep.split(header)
	if end > 0 && slices.ContainsFunc(names, s.holdsPuzzle) {
		return nil // its puzzle is past its first line, where the line's kind does not show it
	}
	if t := cellColumns(sep, header, names); t != nil {
		return t
	}
	chosen := -1
	if s.Column != "" && l.kind == wordsLine && !isNumber(s.Column) {
		chosen = columnNamed(names, s.Column)
	}
	if chosen < 0 && !mayBeHeader(l, sep, names) {
		return nil
	}
	if len(names) == 1 {
		sep = ',' // so that a quoted field stays whole
	}
	next := s.peek(1)
	rows := s.sampleRows(sep, 1+firstRows)[1:]
	if len(rows) == 0 {
		return nil
	}
	rows = slices.DeleteFunc(rows, func(fields []string) bool { return len(fields) != len(names) })

	var meanings []meaning
	if chosen >= 0 {
		meanings = meaningsOf(names)
		meanings[chosen] = puzzleMeaning
	} else {
		aboveGrid := next.isRow() && len(names) >= 4
		namesEvery := len(names) > 1 && !slices.Contains(names[1:], "")
		aboveItsRows := len(rows) > 0 && !aboveGrid
		surelyHeader := sep != anySpace && namesEvery && aboveItsRows
		meanings = s.nameColumns(names, rows, surelyHeader)
		if meanings == nil || !isHeader(sep, names, slices.Index(meanings, puzzleMeaning), rows) {
			return nil
		}
	}
	t := newTable(sep, meanings, header, names)
	if len(rows) > 0 && s.isPuzzleField(rows[0][t.puzzle]) {
		t.length = len(rows[0][t.puzzle])
	}
	return t
}

// mayBeHeader judges the names on a line before the rows under it are seen.
func mayBeHeader(l *line, sep separator, names []string) bool {
	if len(names) < 2 && sep != anySpace || slices.ContainsFunc(names, isPlaceholder) {
		return false
	}
	if l.kind == rowLine && (len(names) > firstRows || !countsTo(names, len(names))) {
		return false // only pandas has numbers for names
	}
	if slices.ContainsFunc(names, isPuzzleKey) {
		return true
	}
	// A title in a spreadsheet has empty fields after it.
	return sep != anySpace && trimField(l.raw) != names[0]
}

// isHeader judges the names on a line, given the rows under it and the column in
// which they have their puzzles.
func isHeader(sep separator, names []string, column int, rows [][]string) bool {
	hasNumbers := slices.ContainsFunc(names, startsWithDigit)
	if sep == anySpace {
		return isPuzzleKey(names[column]) && !hasNumbers // "Sudoku 12" is a title
	}
	if len(names) == 1 {
		// One word is a title, unless it is above a list of long puzzles.
		isLong := func(fields []string) bool { return len(fields[0]) > maxCompact }
		aboveOne := len(rows) < 2 && isCapitalised(names[0])
		return !aboveOne && slices.ContainsFunc(rows[:min(len(rows), 2)], isLong)
	}
	if slices.ContainsFunc(names, isPuzzleKey) {
		return true
	}
	// Otherwise the line may be a first row that has lost its puzzle.
	return names[column] != "" && (!hasNumbers || countsTo(names[:column+1], column+1))
}
