package format

import (
	"cmp"
	"slices"
	"strings"

	"satgrid/internal/rules"
	"satgrid/internal/text"
)

// decodeBrackets reads JSON or a list in source code, or an item of either.
func (x *syntax) decodeBrackets(source string, number int) []*draft {
	n, err := parseValue(source, number)
	if err != nil {
		return []*draft{newDraft(number).fail(err).withText(source)}
	}
	drafts := x.decodeItem(n)
	if len(drafts) == 1 && !n.isScalar() {
		drafts[0].withText(source)
	}
	return drafts
}

func (d *draft) withText(text string) *draft {
	d.Text = text + "\n"
	return d
}

// decodeValue returns the puzzles in a JSON value.
func (x *syntax) decodeValue(n *node) []*draft {
	switch n.kind {
	case objectNode:
		return x.decodeObject(n)
	case listNode:
		return x.decodeList(n)
	case stringNode:
		return x.decodeText(n.text, n.line)
	}
	return nil
}

// decodeItem is decodeValue for an item of a list of puzzles, where anything but
// a title keeps its place with an error.
func (x *syntax) decodeItem(n *node) []*draft {
	drafts := x.decodeValue(n)
	if drafts == nil && n.isScalar() && !isTitleItem(n) {
		drafts = []*draft{newScrap(n.line, errorAt(n.line, "%.40s stands where a puzzle should be", n.raw))}
	}
	if len(drafts) == 1 {
		drafts[0].withText(n.asText())
	}
	return drafts
}

// asText returns what reads as n does outside its list.
func (n *node) asText() string {
	if n.kind == stringNode && n.text != "" {
		return strings.TrimRight(n.text, "\r\n")
	}
	return n.raw
}

func isTitleItem(n *node) bool {
	if n.kind != stringNode || isPlaceholder(n.text) {
		return false
	}
	return word().MatchString(n.text) && isCapitalised(n.text)
}

// asRule returns the rule line that an item of a list is, if it is one.
func (n *node) asRule() (rule string, ok bool) {
	if n.kind != stringNode || strings.Contains(n.text, "\n") {
		return "", false
	}
	rule, likeness := rules.Recognise(n.text)
	return rule, isPlainlyRule(n.text, likeness)
}

// decodeList reads a list of cells, of rows or of puzzles. A list in which
// nothing is a puzzle gives one error.
func (x *syntax) decodeList(n *node) []*draft {
	if x.header != nil {
		if d := x.decodeBoardList(n); d != nil {
			return []*draft{d}
		}
	}
	if cells := n.asRow(); cells != nil {
		return x.decodeListedRows([]*line{cells})
	}
	if d := x.decodeListedFields(n); d != nil {
		return []*draft{d}
	}
	var drafts []*draft
	var rows []*line // the run of rows that is being gathered
	for _, item := range n.items {
		l := x.itemLine(item)
		if l != nil {
			if !l.isPassive() {
				rows = append(rows, l)
			}
			continue
		}
		drafts = append(drafts, x.decodeListedRows(rows)...)
		rows = nil
		if rule, ok := item.asRule(); ok && drafts != nil {
			drafts[len(drafts)-1].addRule(rule, item.line)
			continue
		}
		drafts = append(drafts, x.decodeItem(item)...)
	}
	drafts = append(drafts, x.decodeListedRows(rows)...)

	isUnknown := all(drafts, func(d *draft) bool { return d.scrap }) || x.areScraps(drafts)
	if len(drafts) > 1 && isUnknown && !n.isTable() {
		return []*draft{newScrap(n.line, errUnknownForm)}
	}
	return drafts
}

// isTable reports whether a list is of objects that each have the key "puzzle".
// Each then stands or falls alone, as a row of a table does.
func (n *node) isTable() bool {
	return all(n.items, func(item *node) bool { return item.has("puzzle") })
}

// decodeListedRows is decodeRows for the items of a list, which may have faults
// of their own.
func (x *syntax) decodeListedRows(rows []*line) []*draft {
	if len(rows) == 0 {
		return nil
	}
	if i := slices.IndexFunc(rows, func(l *line) bool { return l.err != nil }); i >= 0 {
		return []*draft{newDraft(rows[i].number).fail(rows[i].err)}
	}
	return x.decodeRows(rows, nil)
}

// itemLine returns an item of a list as a row or a frame, or nil if it is neither.
func (x *syntax) itemLine(item *node) *line {
	if item.kind != stringNode {
		return item.asRow()
	}
	raw := strings.TrimRight(item.text, "\r\n")
	if strings.Contains(raw, "\n") || x.isClassicLine(raw) {
		return nil
	}
	l := newLine(item.line, raw)
	x.classify(l)
	if l.kind != rowLine && l.kind != frameLine && l.kind != commentLine {
		return nil
	}
	return l
}

// asRow returns a list of cells as a line, and nil for any other node. A few
// short words among them are taken for bad cells.
func (n *node) asRow() *line {
	if n.kind != listNode || len(n.items) == 0 {
		return nil
	}
	l := &line{number: n.items[0].line, raw: n.raw, text: n.raw, kind: rowLine}
	l.cells = make([]string, len(n.items))
	words := 0
	for i, item := range n.items {
		value := item.cellValue()
		if value == nil {
			return nil
		}
		l.cells[i] = value.cellText()
		if value.kind == stringNode && !isOneCell(l.cells[i]) {
			words++
			if len(l.cells[i]) >= minCellString || 4*words > len(n.items) {
				return nil
			}
		}
	}
	if n.items[0].kind == objectNode {
		l.err = checkCellObjects(n.items)
	}
	return l
}

// cellValue returns the scalar that n has if it is a cell, and otherwise nil.
func (n *node) cellValue() *node {
	if n.kind == objectNode {
		n = n.member(cellValueKeys...)
	}
	if n == nil || !n.isScalar() {
		return nil
	}
	return n
}

func (n *node) cellText() string {
	return cmp.Or(strings.TrimSpace(text.Normalise(n.text)), ".")
}

// These are the keys of a cell that is an object.
var (
	cellValueKeys = []string{"val", "value", "digit"}
	cellGivenKeys = []string{"given", "fixed", "isgiven"}
	cellIndexKeys = []string{"id", "index", "idx", "key"}
	// cellStateKeys differ from cell to cell, but are known not to be places.
	cellStateKeys = []string{"notes", "candidates", "marks", "pencilmarks", "color", "colour"}
)

// checkCellObjects refuses cells that say that their digit is no clue, or that
// may not be where they stand.
func checkCellObjects(cells []*node) error {
	for _, cell := range cells {
		flag := cell.member(cellGivenKeys...)
		digit := cell.cellValue().cellText()
		if flag != nil && strings.EqualFold(flag.text, "false") && !isBlankOrZero(digit) {
			return errorAt(cell.line, "a cell has the digit %s, but says that it is no clue: remove the digit or %q",
				digit, flag.key)
		}
	}
	first := cells[0]
	if first.member(rowNames...) != nil && first.member(colNames...) != nil {
		if !areInReadingOrder(cells) {
			return errorAt(first.line, "the cells name their places, but are not every cell in reading order")
		}
		return nil
	}
	for _, member := range first.items[:min(len(first.items), maxCellKeys)] {
		if mayBePlace(member, cells) {
			return errorAt(first.line, `the key %.30q may give the places of the cells: `+
				`list every cell in reading order, with "row" and "col" or without`, member.key)
		}
	}
	return nil
}

// maxCellKeys is how many keys of a cell are compared with those of all the others.
const maxCellKeys = 32

// areInReadingOrder reports whether cells that name their rows and columns fill a
// rectangle, row by row.
func areInReadingOrder(cells []*node) bool {
	var places []entry
	for _, cell := range cells {
		row, hasRow := cell.numberUnder(rowNames...)
		col, hasCol := cell.numberUnder(colNames...)
		place := entry{row: row, col: col}
		inOrder := len(places) == 0 || places[len(places)-1].compare(place) < 0
		if !hasRow || !hasCol || !inOrder {
			return false
		}
		places = append(places, place)
	}
	first := places[0]
	last := places[len(places)-1]
	outside := slices.ContainsFunc(places, func(e entry) bool { return e.col < first.col || e.col > last.col })
	return !outside && (last.row-first.row+1)*(last.col-first.col+1) == len(places)
}

func (n *node) numberUnder(keys ...string) (int, bool) {
	member := n.member(keys...)
	if member == nil {
		return 0, false
	}
	return number(member.text)
}

// mayBePlace reports whether a member of the first cell could say where each
// cell is: it has numbers in it, differs among them, and does not simply count them.
func mayBePlace(member *node, cells []*node) bool {
	key := keyOf(member.key)
	isKnown := slices.Contains(slices.Concat(cellValueKeys, cellGivenKeys, cellStateKeys), key) || isAnswerKey(key)
	if isKnown || !strings.ContainsAny(member.raw, "0123456789") {
		return false
	}
	start, counts := number(member.text)
	differs := false
	for i, cell := range cells {
		own := cell.member(key)
		differs = differs || own == nil || own.raw != member.raw
		n, ok := cell.numberUnder(key)
		counts = counts && ok && n == start+i
	}
	isIndex := counts && (slices.Contains(cellIndexKeys, key) || len(cells) >= minField)
	return differs && !isIndex
}

// decodeListedFields reads a list as a table's row, if it has one puzzle and
// otherwise only its solution and such things as an id. If not, it returns nil.
func (x *syntax) decodeListedFields(n *node) *draft {
	if len(n.items) < 2 || len(n.items) > maxListedFields || !all(n.items, (*node).isScalar) {
		return nil
	}
	fields := n.leaves()
	meanings := x.guessMeanings(fields)
	own := slices.Index(meanings, puzzleMeaning)
	if own < 0 || len(fields[own]) <= maxCompact || !isOpen(fields[own]) {
		return nil
	}
	for i, field := range fields {
		solves := len(field) == len(fields[own]) && countBlanks(field) == 0 && extends(field, fields[own])
		if i == own || solves {
			continue
		}
		// Any of these would be an item of a list of puzzles.
		isMissing := field == "" || isPlaceholder(field)
		if isMissing || x.isPuzzleField(field) || mayBeRule(field) {
			return nil
		}
	}
	return x.decodeFields(newTable(anySpace, meanings, "", nil), n.raw, fields, n.line)
}

// maxListedFields is the length of the longest list that is taken for a table's row.
const maxListedFields = 100
