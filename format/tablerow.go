package format

import (
	"slices"
	"strings"

	"satgrid/internal/lazy"
	"satgrid/internal/links"
	"satgrid/internal/rules"
	"satgrid/internal/text"
	"satgrid/puzzle"
)

// tableRow reads l as a row of the table in hand, if it belongs to that. It is
// then one record or one error, whatever it holds.
func (p *parser) tableRow(l *line) bool {
	t := p.table
	if t == nil || l.kind == faultLine || l.kind == nodeLine || l.cut {
		return false
	}
	if t.Table == nil && l.kind == unlexed {
		if clues := p.plainGrid(l.raw); clues != nil && (slices.Contains(clues[:18], 0) || !isRegionMap(characters(l.raw))) {
			d := newDraft(l)
			d.setPlain(clues)
			p.holdRow(d, l)
			return true
		}
	}
	var fields []string
	if t.Table != nil {
		fields, _ = t.separator.split(l.raw)
	}
	whole := len(fields) == len(t.meanings)
	switch {
	case whole && t.separator != loosely && len(fields) > 1 && (len(fields[t.puzzle]) > maxCompact || t.span > 1 && l.raw != t.header):
	case whole && len(fields[t.puzzle]) == t.length && t.length > maxCompact && p.isPuzzleField(fields[t.puzzle]):
	case t.isHeaded() && l.raw == t.header:
		p.take(titleRole) // files were joined
		t.last = l
		return true
	case !p.continuesTable(p.lex(l), whole):
		return false
	}
	p.readRow(l, fields)
	return true
}

// continuesTable decides for a line that has no plain puzzle in the table's
// column. It is a row unless it starts something else.
func (p *parser) continuesTable(l *line, whole bool) bool {
	t := p.table
	// Right under a row, anything is the next one. Elsewhere it takes the table's fields.
	next := !l.gap && (t.last == p.last || t.isHeaded() && p.heading.isEmpty()) || whole && len(t.meanings) > 1 && t.separator != loosely
	switch {
	case l.kind == wordsLine && l.rule >= rules.Likely && (l.rule == rules.Whole || !whole || len(t.meanings) == 1):
		return false
	case l.isVoid(): // spreadsheets end with such rows
		i := 1
		for i < 1000 && p.peek(i) != nil && p.ahead[i].isVoid() {
			i++
		}
		return t.Table != nil && i < len(p.ahead) && p.ahead[i].kind == puzzleLine
	case l.kind == puzzleLine:
		return (next || whole) && (t.Table != nil || len(splitLoosely(l.raw)) == 1) && !p.isRegionLine(l)
	case l.kind == faultLine || l.kind == wordsLine && p.isOtherHeader(l):
		return false
	case t.isHeaded() || whole && t.separator != loosely:
		return next
	case l.kind == rowLine && t.Table == nil && isNear(len(l.cells), t.length):
		return p.isSmallPuzzle(l) || !l.apart && (t.length > 9 || p.standsAlone(l) || p.isWhole(l))
	case l.kind == rowLine:
		return next && t.length > maxCompact && !l.isFiller() && !numbersLine().MatchString(l.text) && !serialLine().MatchString(l.text) &&
			!(squareRoot(len(l.cells)) > 3 && p.standsAlone(l)) && !p.isWhole(l) && (p.glance(1) == nil || !p.startsSquare(l))
	case l.kind != wordsLine || !next || solutionTitle().MatchString(l.text):
		return false
	}
	// Words are a damaged row of a list that has no titles, and more than one puzzle.
	under := p.glance(1)
	listed := p.records > 1 || t.Table != nil || under != nil && under.kind == puzzleLine && !under.gap
	return listed && !p.continuesTitles(l) && (!isCapitalised(l.text) || !t.titled && !strings.ContainsAny(l.text, " :"))
}

func (p *parser) isOtherHeader(l *line) bool {
	t := p.headedTable(l)
	return t != nil && slices.Contains(puzzleKeys, keyOf(t.Columns[t.puzzle])) && !slices.ContainsFunc(t.Columns, isNumber)
}

func (p *parser) holdRow(d *draft, last *line) {
	p.takeThrough(last, cellsRole)
	d.inTable, p.table.last = true, last
	p.hold(d)
}

func (d *draft) setPlain(clues puzzle.Grid) {
	d.Clues, d.size, d.Style = clues, 9, Style{Line: true, Compact: true}
}

// readRow reads the row that starts with l. Its fields may be given.
func (p *parser) readRow(l *line, fields []string) {
	t, last := p.table, l
	if t.Table == nil && l.kind == rowLine {
		d := p.setLine(newDraft(l), l.row)
		if len(l.cells) < minField && t.length > maxCompact {
			d.err = errorAt(l.number, "the line has %d cells, but the one above has %d; if it is a small puzzle, put a blank line above it", len(l.cells), t.length)
		}
		p.holdRow(d, l)
		return
	}
	if fields == nil || strings.Count(l.raw, `"`)%2 == 1 {
		fields, last = p.splitRowOf(t, l)
	}
	for len(fields) > len(t.meanings) && fields[len(fields)-1] == "" {
		fields = fields[:len(fields)-1]
	}
	t, fields = p.columnsFor(t, fields, l)
	d := p.rowDraft(t, fields, l)
	d.first = l
	p.holdRow(d, last)
}

// splitRowOf returns the fields of a row, and its last line. A quoted field may
// run over lines, but a stray quote must not swallow the next row.
func (p *parser) splitRowOf(t *table, l *line) ([]string, *line) {
	fields, open := t.separator.split(l.raw)
	for i := 1; open && i <= 2*maxSize && p.look(i, false) != nil; i++ {
		next := p.ahead[i]
		own, _ := t.separator.split(next.raw)
		if len(own) == len(t.meanings) && p.isPuzzleField(own[t.puzzle]) && len(own) > 1 {
			break
		}
		if joined, open := t.separator.split(p.between(l, next)); !open {
			if len(joined) != len(t.meanings) {
				break
			}
			return joined, next
		}
	}
	return fields, l
}

// hasOpenPuzzle reports whether a row with too many or too few fields has a
// puzzle in its place all the same, and not a solution that has slipped there.
func (x syntax) hasOpenPuzzle(t *table, fields []string) bool {
	return t.puzzle < len(fields) && x.isPuzzleField(fields[t.puzzle]) && isOpen(fields[t.puzzle])
}

// columnsFor returns t and the fields, unless the row plainly has other columns.
// Then it is a table of its own, as long as that cannot take a solution or a
// scrap for the puzzle, or lose the rules.
func (x syntax) columnsFor(t *table, fields []string, l *line) (*table, []string) {
	if len(fields) == len(t.meanings) && (t.isHeaded() || len(fields[t.puzzle]) == t.length || x.isPuzzleField(fields[t.puzzle])) {
		return t, fields
	}
	if t.isHeaded() && (t.hasRules() || x.hasOpenPuzzle(t, fields)) {
		return t, fields
	}
	s, own := x.separatorOf(l.raw)
	meanings := x.guessMeanings(own)
	i := slices.Index(meanings, puzzleMeaning)
	switch {
	case i < 0, t.hasRules() && !slices.Contains(meanings, regionsMeaning):
	case len(own) > 1 && len(own[i]) < max(t.length, maxCompact), !isOpen(own[i]) && slices.Contains(t.meanings, solutionMeaning):
	case t.isHeaded():
		return newTable(s, meanings, t.Header, nil), own
	default:
		return newTable(s, meanings, "", nil), own
	}
	return t, fields
}

var scientific = lazy.Regexp(`^\d[.,]\d+[eE]\+\d\d+$`)

// rowDraft reads the fields of a row by the meanings of its table's columns.
func (x syntax) rowDraft(t *table, fields []string, l *line) *draft {
	var d *draft
	var field string
	if t.puzzle < len(fields) {
		field = fields[t.puzzle]
	}
	if t.span > 1 && len(fields) == len(t.meanings) {
		field = strings.Join(fields[t.puzzle:][:t.span], ",")
	}
	switch {
	case len(fields) == len(t.meanings), !t.hasRules() && t.Table != nil && x.hasOpenPuzzle(t, fields):
		d = x.fieldDraft(field, l.number)
	case isPlaceholder(l.text):
		d = x.fieldDraft(l.text, l.number)
	case t.isHeaded() || l.kind == puzzleLine || x.isPuzzleField(field):
		d = draftAt(l.number).failf("the table has %d columns, but this row fills %d", len(t.meanings), len(fields))
	default:
		d = draftAt(l.number).failf("%.40q is not a puzzle or a rule; if it is neither, start it with #", strings.TrimSpace(l.raw))
	}
	if d.Style.Line = true; t.Table == nil {
		return d
	}
	d.Table, d.Fields = t.Table, fields
	for i, value := range fields[:min(len(fields), len(t.meanings))] {
		x.describe(d, t.meanings[i], t.Columns[i], value, l.number)
	}
	x.checkLength(d, t, field)
	x.checkOtherText(d, t, field, l)
	return d
}

// checkLength refuses a scrap that could pass for a tiny puzzle, and names the
// true cause if a cut one is no puzzle of its own size.
func (x syntax) checkLength(d *draft, t *table, field string) {
	switch n := len(d.cells); {
	case d.cells == nil || d.boxGiven || d.kind != "" || n == t.length:
	case n < 9:
		d.err = errorAt(d.Source.Line, "%q stands where a puzzle should be", field)
	case t.length == 81 && (n == 9 || x.try(*d) == nil && n < t.length):
		d.err = errorAt(d.Source.Line, "the line has %d cells, but a 9x9 puzzle has 81", n)
	}
}

// checkOtherText looks for rules, and for another row, in the rest of a row.
func (x syntax) checkOtherText(d *draft, t *table, field string, l *line) {
	if !t.isHeaded() {
		before, after, _ := strings.Cut(l.raw, field)
		if t.separator == loosely && before != "" {
			d.Title = solutionTitle().FindString(before)
		}
		t.heed(d, before, rules.Sure)
		t.heed(d, withoutComment(after), rules.Sure)
		return
	}
	for i, value := range d.Fields {
		if i >= len(t.meanings) && x.isPuzzleField(value) {
			d.failf("the table has %d columns, but this row fills %d", len(t.meanings), len(d.Fields))
		} else if i >= len(t.meanings) || t.meanings[i] == otherMeaning {
			t.heed(d, value, rules.Whole)
		}
	}
}

// heed refuses text beside a puzzle that is so much like a rule, and notes any
// that is somewhat like one.
func (t *table) heed(d *draft, text string, refused rules.Likeness) {
	if !rules.MayHold(text) || t.harmless[text] {
		return
	}
	switch part, likeness := rules.Among(text); {
	case likeness >= refused && t.isHeaded():
		d.failf(`the rule %.40q is in a column that is not named "rules"`, part)
	case likeness >= refused:
		d.failf("a rule is on the puzzle's line: put it on a line of its own below")
	case likeness > rules.Unlike && len(d.Rules) == 0:
		d.note("%.40q stands beside the puzzle, but is not applied as a rule", part)
	case likeness == rules.Unlike && len(t.harmless) < 100:
		t.harmless[strings.Clone(text)] = true
	}
}

// fieldDraft reads the one grid in a field, in any form.
func (x syntax) fieldDraft(field string, number int) *draft {
	d := draftAt(number)
	if clues := x.plainGrid(field); clues != nil {
		d.setPlain(clues)
		return d
	}
	if quoted, ok := strings.CutPrefix(field, `="`); ok { // like an apostrophe, it keeps a spreadsheet from seeing a number
		field = strings.TrimSuffix(quoted, `"`)
	}
	field = strings.Trim(strings.TrimPrefix(field, "'"), "`")
	switch plain := text.Normalise(field); {
	case field == "":
		return d.failf("the puzzle is missing")
	case scientific().MatchString(field):
		return d.failf("a spreadsheet has rounded the grid to the number %s", field)
	case isPlaceholder(field) || len(field) < minField && word().MatchString(field):
		return d.failf("%q stands where a puzzle should be", field)
	case !strings.ContainsAny(plain, " \t\n,;:|/[{<^") && !links.IsLink(plain):
		return x.setLine(d, row{cells: characters(plain), compact: true})
	}
	if !strings.Contains(field, "\n") && strings.Count(field, "[") < 2 && x.Input != InputMarks {
		x.Input = InputLine
	}
	inner := only(x.parse(linesOf(field, number)))
	if inner.err == ErrNoPuzzle {
		return d.failf("%.40q stands where a puzzle should be", field)
	}
	inner.first, inner.inTable, inner.Table, inner.Fields, inner.Source.Line = nil, false, nil, nil, number
	return inner
}

// linesOf returns the lines of a string, which is on one line of the input.
func linesOf(text string, number int) (lines []*line) {
	for raw := range strings.Lines(text) {
		lines = append(lines, &line{number: number, raw: strings.TrimRight(raw, "\r\n")})
	}
	return lines
}
