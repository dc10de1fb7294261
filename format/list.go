package format

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"satgrid/internal/lazy"
	"satgrid/internal/rules"
	"satgrid/internal/text"
)

// A list's items are read as if they were lines: a list of cells as a row, and
// a string as its text. So lists have every form that text has.

var (
	listStart = lazy.Regexp(`^\s*(?:[A-Za-z_][^=]{0,80}=\s*(?:new )?(?:[\w.!]|\[\w*\])*\s*\(?|[A-Za-z_][\w.]*\()?` +
		`([\[{])\s*(?:$|[-\[\]{}("'\d.#]|//|null|None|vec!)`)
	// A bracket that text follows marks a clue or numbers a title.
	bracketedWord = lazy.Regexp(`^\s*\[[^\[\],]*\]\s*[^\s,;\]\[#/]`)
	listTail      = lazy.Regexp(`^[\s,;)]*(?:\w+=[^\[{]*$|#.*|//.*)?`)
	flatBrackets  = lazy.Regexp(`^\s*[\[{(]([^\[\]{}():]+[\s,][^\[\]{}():]+)[\]})][\s,;]*$`)
)

// opensList reports whether l starts with a bracket, perhaps after "board =",
// and is more than one row or one rule in brackets.
func opensList(l *line) bool {
	start := l.raw[:min(len(l.raw), 200)]
	if !strings.ContainsAny(start, "[{") || bracketedWord().MatchString(start) || !listStart().MatchString(start) {
		return false
	}
	if strings.Contains(start, `":`) || strings.Contains(start, "[[") {
		return true
	}
	_, likeness := rules.Recognise(l.text[:min(len(l.text), 1000)])
	return likeness != rules.Whole && flatList(withoutComment(l.text)) == nil
}

// flatList returns the cells of a line that is one list of them, or nil.
func flatList(text string) (cells []string) {
	if text == "" || len(text) > maxCellBytes*maxSize*maxSize || strings.IndexByte("[{( \t", text[0]) < 0 {
		return nil
	}
	m := flatBrackets().FindStringSubmatch(text)
	if m == nil {
		return nil
	}
	for token := range strings.FieldsFuncSeq(m[1], func(r rune) bool { return r == ',' || r == ' ' || r == '\t' }) {
		if whole := strings.TrimSuffix(token, "."); isNumber(whole) {
			token = whole
		}
		if token = cmp.Or(strings.Trim(token, `"'`), "."); !isOneCell(token) {
			return nil
		}
		cells = append(cells, token)
	}
	return cells
}

// brackets reads a list or an object. A list that does not end on its line is
// read an item at a time, so that its length costs no memory.
func (p *parser) brackets(l *line) bool {
	if l.kind == nodeLine {
		p.take(cellsRole)
		p.holdNode(l.node)
		return true
	}
	if l.kind != listLine {
		return false
	}
	p.advance(listStart().FindStringSubmatchIndex(l.raw[:min(len(l.raw), 200)])[2], cellsRole)
	err := p.readBrackets(l)
	if limit, ok := errors.AsType[limitError](err); ok {
		p.abort(limit.error)
		return true
	}
	if err != nil {
		p.skipBrackets(err)
		p.hold(&draft{err: err})
	} else if len(p.ahead) > 0 && p.ahead[0].kind == partlyRead {
		rest, _ := p.rest()
		p.advance(len(listTail().FindString(rest)), cellsRole)
	}
	p.partBelow(true)
	return true
}

func (p *parser) readBrackets(l *line) error {
	rest, _ := p.rest()
	open := strings.Count(rest, "[") > strings.Count(rest, "]")
	// After "[[" a line that starts so too is another grid, as readNode knows.
	if rest[0] == '[' && (l.cut || strings.HasPrefix(rest, "[[[") || open && !strings.HasPrefix(rest, "[[")) {
		return p.streamList(l.number)
	}
	n, err := p.readNode(0)
	if err == nil {
		p.holdNode(n)
	}
	return err
}

func (p *parser) holdNode(n *node) {
	drafts := p.draftsIn(n)
	if len(drafts) == 1 {
		drafts[0].Text = n.raw
	}
	p.holdAll(drafts...)
}

func (p *parser) holdAll(drafts ...*draft) {
	for _, d := range drafts {
		d.first, d.inTable = nil, false // it has its text
		p.hold(d)
	}
}

// skipBrackets takes what is left of a damaged value: the rest of its line, and
// the lines that are indented or close a bracket.
func (p *parser) skipBrackets(cause error) {
	for l := p.look(0, false); l != nil && !errors.Is(cause, errNotClosed); l = p.look(0, false) {
		if l.kind != partlyRead && strings.IndexAny(l.raw, " \t]}") != 0 {
			return
		}
		p.take(faultRole)
	}
}

// streamList reads a list with a parser of its own, whose lines are the items.
func (p *parser) streamList(number int) (err error) {
	p.advance(1, cellsRole)
	var queue []*line
	closed := false
	inner := p.newParser(func() (l *line) {
		if len(queue) == 0 && !closed {
			var items []*node
			items, closed, err = p.nextItems(number)
			if queue = itemLines(items); closed && len(items) > 1 {
				queue = []*line{(&node{kind: listNode, items: items}).asRow()}
			}
		}
		if len(queue) > 0 {
			l, queue = queue[0], queue[1:]
		}
		return l
	})
	inner.emit = func(d *draft) {
		if err == nil || d.err == nil { // a grid that the fault cut short needs no second message
			p.holdAll(d)
		}
	}
	p.onPause = func() { inner.release(); p.pause() }
	inner.run()
	p.onPause = p.pause
	return err
}

// nextItems reads the list that starts on the given line, up to an item that is
// more than a cell. A list of nothing but cells thus comes whole.
func (p *parser) nextItems(number int) (items []*node, closed bool, err error) {
	for size := 0; size <= maxText; {
		r := nodeReader{cursor: &p.cursor, first: number}
		rest, err := r.next()
		if err != nil {
			return nil, true, err
		}
		if strings.IndexByte("]})", rest[0]) >= 0 {
			p.advance(1, cellsRole)
			return items, true, nil
		}
		item, err := p.readNode(1)
		if err != nil {
			return nil, true, err
		}
		items, size = append(items, item), size+len(item.raw)+maxCellBytes
		if _, isCell := item.asCell(); !isCell {
			return items, false, nil
		}
	}
	return nil, true, limitError{errorAt(number, "what the brackets hold is past %s", textLimit)}
}

// asCell returns the text of a node that is one cell: a number, a short string,
// or an object with the digit in it.
func (n *node) asCell() (cell string, ok bool) {
	if n != nil && n.kind == objectNode {
		if n = cmp.Or(n.member("val"), n.member("value"), n.member("digit")); n != nil && n.kind > stringNode {
			return "", false
		}
	}
	if n == nil || n.kind == listNode {
		return "", false
	}
	cell = cmp.Or(strings.TrimSpace(text.Normalise(n.text)), ".")
	return cell, n.kind == wordNode || isOneCell(cell)
}

// asRow returns a list of cells as a line, and nil for any other node.
func (n *node) asRow() *line {
	l := &line{number: n.line, kind: rowLine, text: "[...]"}
	var raws []string
	strangers := 0 // a word among cells is a bad cell
	for _, item := range n.items {
		cell, ok := item.asCell()
		if !ok {
			if strangers++; cell == "" || len(cell) >= 9 || 4*strangers > len(n.items) {
				return nil
			}
		}
		l.cells, raws = append(l.cells, cell), append(raws, item.raw)
	}
	if n.kind != listNode || l.cells == nil {
		return nil
	}
	if l.raw = cmp.Or(n.raw, "["+strings.Join(raws, ",")+"]"); n.items[0].kind == objectNode {
		l.err = checkCellObjects(n.items)
	}
	if l.number = n.items[0].line; l.err != nil {
		l.kind = faultLine
	}
	return l
}

// checkCellObjects refuses cells that say that they are not where they stand, or
// that their digit is no clue.
func checkCellObjects(cells []*node) error {
	var places []entry
	for _, cell := range cells {
		row, col := cmp.Or(cell.member("row"), cell.member("r"), cell.member("y")), cmp.Or(cell.member("col"), cell.member("column"), cell.member("c"), cell.member("x"))
		if row != nil && col != nil {
			r, _ := number(row.text)
			c, _ := number(col.text)
			places = append(places, entry{row: r, col: c})
		}
		flag := cmp.Or(cell.member("given"), cell.member("fixed"), cell.member("isgiven"))
		if digit, _ := cell.asCell(); flag != nil && strings.EqualFold(flag.text, "false") && !hasBlank([]string{digit}) {
			return errorAt(cell.line, "a cell has the digit %s, but says that it is no clue: remove the digit or %q", digit, flag.name())
		}
	}
	if len(places) > 0 {
		first, last := places[0], places[len(places)-1]
		if !slices.IsSortedFunc(places, entry.compare) || (last.row-first.row+1)*(last.col-first.col+1) != len(cells) {
			return errorAt(cells[0].line, "the cells name their places, but are not every cell in reading order")
		}
	}
	return nil
}

// itemLines returns the items of a list as lines.
func itemLines(items []*node) (lines []*line) {
	for _, item := range items {
		switch row := item.asRow(); {
		case row != nil:
			lines = append(lines, row)
		case item.kind > stringNode || strings.Contains(strings.TrimSpace(item.text), "\n"):
			lines = append(lines, &line{number: item.line, raw: item.raw, kind: nodeLine, node: item})
		case item.kind == wordNode || strings.TrimSpace(item.text) == "":
			lines = append(lines, &line{number: item.line, raw: item.raw, kind: faultLine, err: errorAt(item.line, "%.40s stands where a puzzle should be", item.raw)})
		default:
			lines = append(lines, &line{number: item.line, raw: item.text})
		}
	}
	return lines
}

// draftsIn returns the puzzles in a node.
func (x syntax) draftsIn(n *node) []*draft {
	switch row := n.asRow(); {
	case n.kind == objectNode:
		return x.objectDrafts(n)
	case n.kind != listNode:
		return x.parse(linesOf(n.text, n.line))
	case row != nil:
		return x.parse([]*line{row})
	}
	if d := x.listedRow(n); d != nil {
		return []*draft{d}
	}
	return x.parse(itemLines(n.items))
}

// listedRow reads a list as a table's row, if it has one puzzle and otherwise
// only its solution and such things as an id. If not, it returns nil.
func (x syntax) listedRow(n *node) *draft {
	fields := n.leaves()
	meanings := x.guessMeanings(fields)
	own := slices.Index(meanings, puzzleMeaning)
	if own < 0 || len(fields) < 2 || len(fields) != len(n.items) || len(fields[own]) <= maxCompact || !isOpen(fields[own]) {
		return nil
	}
	for i, field := range fields {
		solves := len(field) == len(fields[own]) && blanks(field) == 0 && extends(field, fields[own])
		if i != own && !solves && (x.isPuzzleField(field) || field == "" || isPlaceholder(field) || mayBeRule(field)) {
			return nil
		}
	}
	d := x.rowDraft(newTable(loosely, meanings, "", nil), fields, &line{number: n.line, raw: n.raw})
	d.Text = n.raw
	return d
}
