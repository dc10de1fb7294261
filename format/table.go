package format

import (
	"slices"
	"strconv"
	"strings"

	"satgrid/internal/lazy"
	"satgrid/internal/links"
)

// firstRows is how many rows have a say in what the columns are.
const firstRows = 8

// A table is a run of lines with a puzzle each: a data set, with or without a
// header, or a bare list. Its columns are fixed once, at its start.
type table struct {
	*Table           // nil for a bare list
	header    string // its first line
	separator separator
	meanings  []meaning       // of each column
	puzzle    int             // the column with puzzleMeaning
	span      int             // how many columns it takes, if each cell has its own
	harmless  map[string]bool // fields that are known to be no rule
	length    int             // of the first puzzles, in cells
	titled    bool            // words may stand between its puzzles
	last      *line           // of its last row, or its header
}

func (t *table) isHeaded() bool { return t.Table != nil && t.Header != "" }

func (t *table) hasRules() bool {
	return slices.Contains(t.meanings, rulesMeaning) || slices.Contains(t.meanings, regionsMeaning)
}

func newTable(s separator, meanings []meaning, header string, names []string) *table {
	t := &table{separator: s, harmless: map[string]bool{}, meanings: meanings, puzzle: slices.Index(meanings, puzzleMeaning)}
	if len(meanings) > 1 || header != "" {
		t.Table = &Table{Header: header, Columns: make([]string, len(meanings)), Puzzle: t.puzzle}
		for i := range t.Columns {
			if t.Columns[i] = strconv.Itoa(i + 1); i < len(names) && names[i] != "" {
				t.Columns[i] = names[i]
			}
			if meanings[i] == otherMeaning && isCommentary(t.Columns[i]) {
				meanings[i] = spentMeaning
			}
		}
	}
	return t
}

// startRun reads the next line as the first of a bare list of puzzles with that
// many cells.
func (p *parser) startRun(length int) {
	p.table = newTable(loosely, []meaning{puzzleMeaning}, "", nil)
	p.table.length, p.table.titled = length, p.heading.title != ""
	p.readRow(p.ahead[0], nil)
}

// tableStart reads the header of a table, or else its first row.
func (p *parser) tableStart(l *line) bool {
	if l.kind != puzzleLine && l.kind != wordsLine && l.kind != rowLine {
		return false
	}
	t := p.headedTable(l)
	if t != nil {
		p.take(titleRole)
		if next := p.glance(0); next != nil && next.stroke != "" && t.separator == '|' {
			p.take(frameRole) // Markdown draws a rule under it
		}
		t.header, t.Header = l.raw, p.asWritten(l, p.last)
		p.table, t.last, p.heading.title, p.heading.first = t, p.last, "", nil
		return true
	}
	if t = p.headlessTable(l); t == nil {
		return false
	}
	p.table, t.titled = t, p.heading.title != ""
	p.readRow(l, nil)
	return true
}

// sample returns the fields of the first rows from the line i places ahead.
func (p *parser) sample(i int, s separator) (rows [][]string) {
	for p.silence = pauseAfterLine; len(rows) < firstRows && p.look(i, false) != nil && len(p.ahead[i].raw) <= maxText/4; i++ {
		fields, _ := s.split(p.ahead[i].raw)
		rows = append(rows, fields)
	}
	return rows
}

// vote returns the meanings that the best of some rows have, and that row: one
// whose puzzle is open, that has a solution too, and that most others are like.
func (x syntax) vote(rows [][]string) (best []meaning, fields []string) {
	guesses, most := make([][]meaning, len(rows)), 0
	for i, row := range rows {
		guesses[i] = x.guessMeanings(row)
	}
	for i, guess := range guesses {
		if guess == nil {
			continue
		}
		score := 1
		for _, other := range guesses {
			if slices.Equal(guess, other) {
				score += 2
			}
		}
		if slices.Contains(guess, solutionMeaning) {
			score++
		}
		if isOpen(rows[i][slices.Index(guess, puzzleMeaning)]) {
			score += 3 * firstRows
		}
		if score > most {
			best, fields, most = guess, rows[i], score
		}
	}
	return best, fields
}

// headlessTable returns the table whose first row is l, or nil. That row may be
// damaged, if it has the fields of those under it.
func (p *parser) headlessTable(l *line) *table {
	model := l
	if l.kind != puzzleLine {
		if model = p.glance(1); model == nil || model.kind != puzzleLine || model.gap {
			return nil
		}
	}
	s, _ := p.separatorOf(model.raw)
	rows := p.sample(0, s)
	if len(rows) == 0 {
		rows = [][]string{splitLoosely(l.raw)}
	}
	meanings, fields := p.vote(rows)
	if meanings == nil {
		meanings, fields = []meaning{puzzleMeaning}, []string{l.text}
	}
	t := newTable(s, meanings, "", nil)
	t.length = len(fields[t.puzzle])
	if own := rows[0]; l != model && (len(own) != len(meanings) || len(own) == 1 || trimField(l.raw) == own[0] || l.isVoid() ||
		s == loosely && !isDigit(own[0][0]) && !isPlaceholder(own[t.puzzle])) {
		return nil
	}
	return t
}

// headedTable returns the table whose header is l, or nil.
func (p *parser) headedTable(l *line) *table {
	if l.kind == puzzleLine || len(l.raw) > maxText/4 {
		return nil
	}
	for _, s := range separators {
		names, _ := s.split(l.raw)
		if t := cellColumns(s, names, l.raw); t != nil {
			return t
		}
		keyed := slices.ContainsFunc(names, func(name string) bool { return slices.Contains(puzzleKeys, keyOf(name)) })
		switch {
		case len(names) < 2 && s != loosely, !keyed && (s == loosely || trimField(l.raw) == names[0]), slices.ContainsFunc(names, isPlaceholder):
			continue
		case l.kind == rowLine && (len(names) > firstRows || !countsTo(names, len(names))): // pandas numbers its columns
			continue
		}
		if p.peek(1) == nil {
			return nil
		}
		if len(names) == 1 {
			s = ',' // so that a quoted field stays whole
		}
		rows := p.sample(1, s)
		for i, row := range rows {
			// A quoted field runs over lines, and the other fields come after it.
			if n := len(row); 0 < n && n < len(names) && strings.HasPrefix(row[n-1], `"`) {
				rows[i] = append(row, make([]string, len(names)-n)...)
			}
		}
		rows = slices.DeleteFunc(rows, func(row []string) bool { return len(row) != len(names) })
		// A plain header counts even if its first rows have no puzzle, unless they are a grid's.
		plain := s != loosely && len(names) > 1 && !slices.Contains(names[1:], "") && len(rows) > 0 && (p.ahead[1].kind != rowLine || len(names) < 4)
		meanings := p.nameColumns(names, rows, plain)
		column := slices.Index(meanings, puzzleMeaning)
		if column < 0 {
			continue
		}
		numeric := func(name string) bool { return name != "" && isDigit(name[0]) }
		named := slices.Contains(puzzleKeys, keyOf(names[column]))
		switch {
		case s == loosely && (!named || slices.ContainsFunc(names, numeric)): // "Sudoku 12" is a title
		case len(names) == 1 && (len(rows) < 2 && isCapitalised(names[0]) || !slices.ContainsFunc(rows[:min(len(rows), 2)], func(row []string) bool { return len(row[0]) > maxCompact })):
		case !keyed && (names[column] == "" || slices.ContainsFunc(names, numeric) && !countsTo(names[:column+1], column+1)): // a damaged row
		default:
			t := newTable(s, meanings, l.raw, names)
			if len(rows) > 0 && p.isPuzzleField(rows[0][column]) {
				t.length = len(rows[0][column])
			}
			return t
		}
	}
	return nil
}

var cellColumn = lazy.Regexp(`^[A-Za-z_]+\d+(?:[A-Za-z_]+\d+)?$`)

// cellColumns returns the table of a header with a column for each cell, such as
// "c0", "r1c1" or the numbers from 0, and nil for any other.
func cellColumns(s separator, names []string, header string) *table {
	if len(names) < minField || s == loosely {
		return nil
	}
	first := slices.IndexFunc(names, cellColumn().MatchString)
	span := slices.IndexFunc(append(names[max(first, 0):len(names):len(names)], ""), func(name string) bool { return !cellColumn().MatchString(name) })
	if zero := slices.Index(names[:2], "0"); zero >= 0 && countsTo(names[zero:], 81) {
		first, span = zero, 81
	}
	if span < minField || squareRoot(span) == 0 {
		return nil
	}
	meanings := make([]meaning, len(names))
	for i, name := range names {
		meanings[i] = meaningOf(name)
	}
	meanings[first] = puzzleMeaning
	t := newTable(s, meanings, header, names)
	t.span = span
	return t
}

// nameColumns returns the meanings of a header's columns. A name counts for more
// than content, but of the names for a puzzle, that which has one wins.
func (x syntax) nameColumns(names []string, rows [][]string, plain bool) []meaning {
	meanings, keys := make([]meaning, len(names)), make([]string, len(names))
	for i, name := range names {
		meanings[i], keys[i] = meaningOf(name), keyOf(name)
	}
	column, hollow := -1, -1
	for _, key := range slices.Backward(puzzleKeys) {
		if i := slices.Index(keys, key); i < 0 {
			continue
		} else if hollow = i; slices.ContainsFunc(rows, func(row []string) bool { return x.holdsPuzzle(row[i]) }) {
			column = i
		}
	}
	guess, _ := x.vote(rows)
	for i, m := range guess {
		if meanings[i] == otherMeaning && m == puzzleMeaning && column < 0 {
			column = i
		} else if meanings[i] == otherMeaning && m != puzzleMeaning && (m != rivalMeaning || hollow < 0) && !slices.Contains(meanings, m) {
			meanings[i] = m
		}
	}
	if column < 0 && hollow >= 0 && (plain && keys[hollow] != "value" || slices.Contains(meanings, solutionMeaning)) {
		column = hollow
	} else if column < 0 {
		column = slices.Index(guess, puzzleMeaning) // a table of solutions alone
	}
	// What convert has written says all that the input's own columns do.
	if own := slices.Index(keys, "satgrid_puzzle"); own >= 0 {
		for i, m := range meanings {
			if column = own; keys[i] != "satgrid_rules" && m != titleMeaning && m != solutionMeaning {
				meanings[i] = spentMeaning
			}
		}
	}
	if column >= 0 {
		meanings[column] = puzzleMeaning
	}
	return meanings
}

// holdsPuzzle reports whether a field has a puzzle, in any form.
func (x syntax) holdsPuzzle(field string) bool {
	field = strings.TrimPrefix(field, `"`) // its other lines may be yet to come
	return x.isPuzzleField(field) || links.IsLink(field) || len(field) >= 9 && !isNumber(field) && x.holdsCells(&node{kind: stringNode, text: field})
}
