package format

import (
	"fmt"
	"slices"
	"strings"

	"satgrid/internal/rules"
	"satgrid/internal/text/notation"
	"satgrid/puzzle"
)

// This file chooses how a puzzle is spelt as text, so that it reads back without
// options. It keeps the record's style unless that would be misread.

var (
	errMarksNeedJSON = fmt.Errorf("%w: its pencil marks need --format json", ErrCannotHold)
	errRulesNeedJSON = fmt.Errorf("%w: use --format json", ErrCannotHold)
)

// marshalText returns the cells of r, which is p but for its rules, and the lines
// under them.
func (r Record) marshalText(layout Layout, p *puzzle.Puzzle) ([]byte, error) {
	if !areRuleLines(r.Rules) {
		return nil, errRulesNeedJSON
	}
	inLine := r.isOnOneLine(layout)
	style := r.Style
	if layout == Line {
		style.Line = true
		style.Compact = true
	}
	if !r.showsSymbols(style, inLine) {
		style.Symbols = ""
	}

	var text []byte
	cells := func() []string { return r.symbolsIn(style) }
	switch {
	case r.Marks != nil && r.Shape.MaxValue() <= 9:
		candidates := p.Candidates()
		cells = func() []string { return candidateCells(candidates) }
		if !showsCandidates(cells(), r.Shape, inLine) {
			return nil, errMarksNeedJSON
		}
		if inLine {
			text = notation.AppendSlots(nil, candidates, r.Shape)
		} else {
			text = notation.AppendLists(nil, candidates, r.Shape, false, layout == Pretty)
		}
	case r.marksSayMore():
		return nil, errMarksNeedJSON
	case layout == Grid:
		cells = func() []string { return strings.Fields(r.Clues.String()) }
		text = notation.AppendGrid(nil, r.Clues, r.Shape)
	case layout == Pretty:
		text = notation.AppendPretty(nil, r.Clues, nil, r.Shape, notation.Style(style), false)
	default:
		text = notation.AppendAuto(nil, r.Clues, r.Shape, notation.Style(style))
	}

	// Short lines under each other would be the rows of a grid, and a 1x1 a count.
	inDoubt := r.Shape.Size == 1 || inLine && r.Shape.Size <= maxTiny
	inDoubt = inDoubt || r.Shape == puzzle.Magic(3) && couldBeEntries(cells())
	for _, line := range append(shapeLines(r.Shape, inDoubt), r.RuleLines()...) {
		text = append(text, line...)
		text = append(text, '\n')
	}
	return text, nil
}

// shapeLines returns the lines that say what detection would get wrong. For a
// puzzle that is in doubt there is always one.
func shapeLines(shape puzzle.Shape, inDoubt bool) []string {
	var lines []string
	usual, _ := Options{}.shape(shape.Size, puzzle.Box{})
	isSudoku := shape.Kind == puzzle.KindSudoku
	if shape.Kind != usual.Kind || inDoubt && !isSudoku {
		lines = append(lines, "kind "+string(shape.Kind))
	}
	if hasOwnBoxes(shape) || inDoubt && isSudoku {
		lines = append(lines, boxLine(shape))
	}
	return lines
}

// areRuleLines reports whether each rule will be taken for one under a grid, and
// all of them are within the limit.
func areRuleLines(lines []Rule) bool {
	bytes := 0
	for _, rule := range lines {
		bytes += len(rule.Text) + 1
		_, likeness := rules.Recognise(rule.Text)
		if !isPlainlyRule(rule.Text, likeness) || rules.IsShapeLine(rule.Text) {
			return false
		}
	}
	return bytes <= maxText
}

// symbolsIn returns the symbol of each cell of r in a style.
func (r Record) symbolsIn(style Style) []string {
	cells := make([]string, len(r.Clues))
	for i, v := range r.Clues {
		cells[i] = notation.Style(style).Symbol(v, r.Shape)
	}
	return cells
}

// showsSymbols reports whether the clues of r show which values the symbols of a
// style stand for. A 16x16 with neither 0 nor G does not, for example.
func (r Record) showsSymbols(style Style, inLine bool) bool {
	if style.Symbols == "" {
		return true
	}
	x := newSyntax(Options{Kind: r.Shape.Kind})
	cells := r.symbolsIn(style)
	values, _, fault := x.readValues(cells, r.Shape, style.Compact)
	if fault != nil || !slices.Equal(values, r.Clues) {
		return false
	}

	// The kind comes after the cells, so they must look like cells without it.
	x = newSyntax(Options{})
	if inLine {
		return x.showLine(cells, style.Compact)
	}
	for own := range slices.Chunk(cells, r.Shape.Size) {
		if !x.showRow(own, style.Compact) {
			return false
		}
	}
	return true
}

// showLine reports whether symbols on one line look like a whole puzzle.
func (x *syntax) showLine(cells []string, compact bool) bool {
	if !compact || x.couldBeRow(len(cells)) {
		return x.showRow(cells, compact)
	}
	return x.isPuzzleField(strings.Join(cells, "")) && x.slotSize(row{cells: cells, compact: true}) == 0
}

// showRow reports whether symbols look like a row, and not like a word.
func (x *syntax) showRow(cells []string, compact bool) bool {
	separator := " "
	if compact {
		separator = ""
	}
	if x.foreignCells(cells) > 0 {
		return false
	}
	return isUsualSize(len(cells)) || !mayBeRule(strings.Join(cells, separator))
}

// marksSayMore reports whether the pencil marks of r rule out anything that its
// clues do not.
func (r Record) marksSayMore() bool {
	for i, values := range r.Marks {
		clue := r.Clues[i]
		if clue == puzzle.Blank && values.Len() < int(r.Shape.MaxValue()) {
			return true
		}
		if clue != puzzle.Blank && !values.Has(clue) {
			return true
		}
	}
	return false
}

// candidateCells returns the candidates of each cell as a run of digits.
func candidateCells(candidates []puzzle.Set) []string {
	cells := make([]string, len(candidates))
	for i, values := range candidates {
		for v := range values.All() {
			cells[i] += fromZero[v : v+1]
		}
	}
	return cells
}

// showsCandidates reports whether cells that list candidates look like that, on a
// line of slots or in rows.
func showsCandidates(cells []string, shape puzzle.Shape, inLine bool) bool {
	if inLine {
		hasDigit := !all(cells, isEmpty)
		return hasDigit && (shape.Size >= minSlotSize || shape.Size == 1)
	}
	if slices.Contains(cells, "") {
		return false
	}
	areClues := all(cells, func(cell string) bool { return len(cell) == 1 })
	if areClues {
		return true
	}
	for own := range slices.Chunk(cells, shape.Size) {
		if areRuns(own) {
			return false
		}
	}
	return newSyntax(Options{}).listCandidates(cells, shape)
}

// couldBeEntries reports whether the cells of a 3x3 could as well be three lines
// of row, column and value.
func couldBeEntries(cells []string) bool {
	var rows []*line
	for own := range slices.Chunk(cells, 3) {
		rows = append(rows, &line{kind: rowLine, row: row{cells: own}})
	}
	_, err := newSyntax(Options{}).areEntries(rows, nil)
	return err != nil
}
