package format

import (
	"cmp"
	"slices"
	"strings"

	"satgrid/internal/lazy"
	"satgrid/internal/links"
	"satgrid/internal/rules"
	"satgrid/internal/text"
)

// This file reads the text in a field of a table or in a JSON string.

var scientific = lazy.Regexp(`^\d[.,]\d+[eE]\+\d\d+$`)

// decodeField reads the one puzzle in a field, in any form.
func (x *syntax) decodeField(field string, number int) *draft {
	if x.isClassicLine(field) {
		return decodeClassic(field, number)
	}
	field = withoutTextMarks(field)
	plain := text.Normalise(field)
	isWord := len(field) < minField && word().MatchString(field) && !strings.Contains(field, "\n")
	switch {
	case field == "":
		return newDraft(number).failf("the puzzle is missing")
	case scientific().MatchString(field):
		return newDraft(number).failf("a spreadsheet has rounded the grid to the number %s", field)
	case isWord || isPlaceholder(field):
		return newDraft(number).failf("%q stands where a puzzle should be", field)
	case x.header == nil && !strings.ContainsAny(plain, " \t\n,;:|/[{<^") && !links.IsLink(plain):
		return x.decodeCompact(plain, number)
	}
	d := only(x.decodeText(field, number), number)
	if d.scrap && !links.IsLink(plain) {
		return newDraft(number).failf("%.40q stands where a puzzle should be", field)
	}
	d.Source.Line = number
	d.Text = ""
	d.Table = nil
	d.Fields = nil
	return d
}

// withoutTextMarks removes what keeps a spreadsheet or Markdown from taking a
// field for a number.
func withoutTextMarks(field string) string {
	if quoted, ok := strings.CutPrefix(field, `="`); ok {
		field = strings.TrimSuffix(quoted, `"`)
	}
	return strings.Trim(strings.TrimPrefix(field, "'"), "`")
}

// decodeCompact reads a puzzle that has a character for each cell, and nothing else.
func (x *syntax) decodeCompact(cells string, number int) *draft {
	if x.isClassicLine(cells) {
		return decodeClassic(cells, number)
	}
	return x.decodeLine(row{cells: characters(cells), compact: true}, number)
}

// decodeText reads the puzzles in a string, all of which counts as being on one
// line of the input. Words above a puzzle are its title, and those under it are
// its rules. It returns nil if there are only words.
func (x *syntax) decodeText(text string, number int) []*draft {
	if x.isClassicLine(text) {
		d := decodeClassic(text, number)
		d.Text = text + "\n"
		return []*draft{d}
	}
	var drafts []*draft
	var above []*line // the words since the last puzzle
	lines := x.linesOf(text, number)
	if d := x.decodeBoardText(lines, number); d != nil {
		return []*draft{d}
	}
	for len(lines) > 0 {
		l := lines[0]
		if l.isAnyOf(wordsLine, asideLine, tagLine) || isSizeLine(lines) {
			above = append(above, l)
			lines = lines[1:]
			continue
		}
		found, used := x.decodeFirst(lines)
		drafts = x.appendPuzzles(drafts, above, found)
		above = nil
		lines = lines[used:]
	}
	if drafts == nil && len(above) == 1 && above[0].address {
		return []*draft{newScrap(number, links.RefuseAddress(above[0].text))}
	}
	if drafts != nil {
		drafts[len(drafts)-1].addLinesUnder(above)
	}
	return drafts
}

// linesOf returns the lines of a string that are not passive.
func (x *syntax) linesOf(text string, number int) []*line {
	var lines []*line
	gap := false
	for raw := range strings.Lines(strings.ReplaceAll(text, "\x00", "")) {
		l := newLine(number, strings.TrimRight(raw, "\r\n"))
		if l.isPassive() {
			gap = gap || l.kind == blankLine
			continue
		}
		l.gap = gap
		l.apart = gap
		gap = false
		x.classify(l)
		lines = append(lines, l)
	}
	return lines
}

// isSizeLine reports whether the first of some lines gives the size or the box
// side of the rows under it.
func isSizeLine(lines []*line) bool {
	n, ok := number(lines[0].text)
	if !ok || n < 2 || len(lines) < 2 {
		return false
	}
	return lines[1].width() == n || lines[1].width() == n*n
}

// decodeFirst reads what starts with the first of some lines, and returns how
// many of them that takes.
func (x *syntax) decodeFirst(lines []*line) (drafts []*draft, used int) {
	l := lines[0]
	var d *draft
	switch l.kind {
	case rowLine:
		return x.decodeFirstRows(lines)
	case listLine:
		value, used := firstValue(lines)
		return x.decodeBrackets(value, l.number), used
	case codeLine:
		d = x.decodeCode(l.form, l.code(), l.number)
	case puzzleLine:
		d = x.decodeLoneLine(l.raw, l.number)
	default:
		d = newDraft(l.number).fail(l.err)
	}
	d.Text = l.raw + "\n"
	return []*draft{d}, 1
}

func (x *syntax) decodeFirstRows(lines []*line) (drafts []*draft, used int) {
	width := lines[0].width()
	for used < len(lines) {
		l := lines[used]
		if 0 < used && used < width {
			l.dropRemark(width)
		}
		if l.kind != rowLine {
			break
		}
		used++
	}
	var under *line
	if used < len(lines) {
		under = lines[used]
	}
	return x.decodeRows(lines[:used], under), used
}

// firstValue returns the text of the brackets that the first line opens, and on
// how many lines they are.
func firstValue(lines []*line) (value string, used int) {
	var whole strings.Builder
	var brackets outline
	for i, l := range lines {
		rest := l.raw
		if i == 0 {
			rest = rest[listOffset(l):]
		}
		n, closed := brackets.scan(rest)
		whole.WriteString(rest[:n])
		if closed {
			return whole.String(), i + 1
		}
		whole.WriteByte('\n')
	}
	return whole.String(), len(lines)
}

// appendPuzzles adds what was found in a string to the drafts before it, given
// the words between them. It may be the solution or the region map of the last.
func (x *syntax) appendPuzzles(drafts []*draft, between []*line, found []*draft) []*draft {
	if len(found) == 0 {
		return drafts
	}
	// The title is the words after the last rule.
	start := len(between)
	for start > 0 && between[start-1].likeness < rules.Likely {
		start--
	}
	next := found[0]
	if i := slices.IndexFunc(between[start:], (*line).isWords); i >= 0 {
		next.Title = cmp.Or(next.Title, between[start+i].title())
	}
	if len(drafts) == 0 {
		if start > 0 {
			next.refused = append(next.refused, ruleAboveError(between[start-1]))
		}
		drafts = found[:1:1]
		found = found[1:]
	} else {
		drafts[len(drafts)-1].addLinesUnder(between[:start])
	}
	for _, d := range found {
		last := drafts[len(drafts)-1]
		isSolution := solutionTitle().MatchString(d.Title) && d.isFull()
		switch {
		case d.size == last.size && isSolution && !last.hasSolution():
			last.stated = d
		case d.size == last.size && isRegionMap(d.cells) && !isRegionMap(last.cells):
			last.addRegions(d.cells, d.Source.Line)
		case d.scrap:
			last.refusef("lines under the grid are not understood")
		default:
			drafts = append(drafts, d)
		}
	}
	return drafts
}

// addLinesUnder gives d the words that follow it in a string. After a gap, those
// that are nothing like a rule are a footer.
func (d *draft) addLinesUnder(lines []*line) {
	var written strings.Builder
	inFooter := false
	for _, l := range lines {
		inFooter = inFooter || l.gap
		switch {
		case l.author() != "":
			d.Author = cmp.Or(d.Author, l.author())
			written.WriteString(l.raw + "\n")
		case l.kind != wordsLine:
			continue
		case l.likeness >= rules.Likely:
			d.addRule(l.rule, l.number)
			written.WriteString(l.raw + "\n")
		case l.likeness == rules.Mention || !inFooter:
			d.refused = append(d.refused, unknownRuleError(l))
		}
	}
	d.Text += written.String()
}

func ruleAboveError(l *line) error {
	return errorAt(l.number, "the rule %.40q has no puzzle above it: rule lines go under their grid", l.text)
}

func unknownRuleError(l *line) error {
	cause := strings.TrimSuffix(rules.Refuse(l.rule).Error(), "?")
	return errorAt(l.number, "%s; if the line is no rule, start it with #", cause)
}
