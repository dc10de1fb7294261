package format

import (
	"slices"

	"satgrid/internal/rules"
)

// This file finds the rows of a board in a JSON list, a string or a table's field.

// decodeBoardLines returns the draft of the lines that hold a board's rows.
func (x *syntax) decodeBoardLines(lines []*line, number int) *draft {
	frame, isStated := x.frame(x.header)
	if isStated {
		lines = withoutFrames(lines, frame)
	} else if len(lines) > 0 {
		lines = slices.DeleteFunc(slices.Clone(lines), isFrameAmong(lines))
	}
	return x.decodeBoard(newBoardRows(lines), number)
}

// isFrameAmong returns a test for the rows of dashes that are frames, in a grid
// whose size is not stated. They are, unless some other row has that dash for a blank.
func isFrameAmong(rows []*line) func(*line) bool {
	used := map[string]bool{}
	for _, l := range rows {
		for _, cell := range l.cells {
			used[cell] = used[cell] || l.stroke == ""
		}
	}
	return func(l *line) bool { return l.stroke != "" && !used[l.stroke] }
}

// decodeBoardList reads a list of a board's cells or of its rows. It returns nil
// for any other list, such as one of several boards.
func (x *syntax) decodeBoardList(n *node) *draft {
	if len(n.items) == 0 {
		return x.decodeBoard(nil, n.line)
	}
	frame, _ := x.frame(x.header)
	areStrings := all(n.items, func(item *node) bool { return item.kind == stringNode })
	if areStrings && len(n.items) == frame.Size && frame.Cols() > 1 {
		return x.decodeBoardStrings(n)
	}
	if cells := listedRow(n); cells != nil {
		return x.decodeBoard([]boardRow{*cells}, n.line)
	}
	if areStrings {
		return x.decodeBoardStrings(n)
	}
	var rows []boardRow
	for _, item := range n.items {
		cells := listedRow(item)
		if cells == nil {
			return nil
		}
		rows = append(rows, *cells)
	}
	return x.decodeBoard(rows, n.line)
}

// decodeBoardStrings reads a list that has a string for each row.
func (x *syntax) decodeBoardStrings(n *node) *draft {
	var lines []*line
	for _, item := range n.items {
		lines = append(lines, x.linesOf(item.text, item.line)...)
	}
	if !all(lines, (*line).isBoardRow) {
		return nil
	}
	return x.decodeBoardLines(lines, n.line)
}

// listedRow returns a list of cells as a row, and nil for any other node.
func listedRow(n *node) *boardRow {
	if n.kind != listNode || len(n.items) == 0 {
		return nil
	}
	r := &boardRow{number: n.line, text: n.raw}
	for _, item := range n.items {
		if !item.isScalar() || item.kind == stringNode && !isOneCell(item.cellText()) {
			return nil
		}
		r.listed = append(r.listed, item.cellText())
	}
	return r
}

// decodeBoardText reads the lines of a string as a board, with a title above it and
// its rules under it. It returns nil if neither they nor x have a header.
func (x *syntax) decodeBoardText(lines []*line, number int) *draft {
	title, rest := cutWhile(lines, func(l *line) bool {
		return l.isAnyOf(wordsLine, asideLine) && !l.isHeaderLine() && !l.isBoardRow()
	})
	above, rest := cutWhile(rest, (*line).isHeaderLine)
	rows, under := cutWhile(rest, (*line).isBoardRow)
	onlyWordsUnder := all(under, func(l *line) bool { return l.isAnyOf(wordsLine, asideLine) })

	h := headerOn(above)
	switch {
	case len(above) == 0 && (x.header == nil || len(rows) == 0):
		return refuseLateHeader(rest)
	case len(above) == 0:
		h = x.header
	case h.isTitleOf(rows), h.isUsual() && !onlyWordsUnder:
		return nil
	case len(rows) == 0 && !h.identifiesBoard():
		return nil
	}

	d := x.withHeader(h).decodeBoardLines(rows, number)
	for _, l := range lines[:len(lines)-len(under)] {
		d.Text += l.raw + "\n"
	}
	for _, l := range title {
		if isPlainlyRule(l.text, l.likeness) {
			d.refused = append(d.refused, ruleAboveError(l))
		} else if d.Title == "" && l.isWords() {
			d.Title = l.title()
		}
	}
	if late := refuseLateHeader(under); late != nil {
		d.fail(late.err)
	}
	if !onlyWordsUnder {
		d.fail(errSeveralGrids)
	}
	d.addLinesUnder(under)
	return d
}

// refuseLateHeader returns an error's draft if a "size" or a "digits" line that is
// no title stands among the lines, which come after a grid. Otherwise it returns nil.
func refuseLateHeader(lines []*line) *draft {
	for _, l := range lines {
		shape, _ := rules.ParseShapeLine(l.rule)
		if !l.isHeaderLine() || !shape.GoesAbove() {
			continue
		}
		if !headerOn([]*line{l}).isUsual() {
			return newDraft(l.number).fail(misplacedError(shape))
		}
	}
	return nil
}

// headerOn returns the header that is on some lines.
func headerOn(lines []*line) *header {
	h := &header{}
	for _, l := range lines {
		h.add(Rule{Text: l.rule, Line: l.number})
	}
	return h
}

// cutWhile returns the first lines that pass a test, and the rest.
func cutWhile(lines []*line, test func(*line) bool) (passing, rest []*line) {
	n := 0
	for n < len(lines) && test(lines[n]) {
		n++
	}
	return lines[:n], lines[n:]
}

// propertiesOf returns the members of an object that may state a board.
func propertiesOf(object *node) []property {
	var properties []property
	for _, member := range object.items {
		m := boardMeaningOf(member.key)
		if m == otherMeaning {
			continue
		}
		for _, value := range member.leaves() {
			properties = append(properties, property{meaning: m, name: member.key, value: value, line: member.line})
		}
	}
	return properties
}

// propertiesIn returns the fields of a table's row that may state a board.
func propertiesIn(t *table, fields []string, number int) []property {
	var properties []property
	for i, value := range fields[:min(len(fields), len(t.meanings))] {
		if m := t.meanings[i]; value != "" && (m == rulesMeaning || m == kindMeaning) {
			properties = append(properties, property{meaning: m, name: t.shown.Columns[i], value: value, line: number})
		}
	}
	return properties
}

// forSolutionOf returns x for the solution that is stated beside d.
func (x *syntax) forSolutionOf(d *draft) *syntax {
	if d.board == nil {
		return x
	}
	return x.withHeader(&d.board.header)
}
