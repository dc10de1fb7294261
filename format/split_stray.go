package format

import (
	"fmt"
	"slices"
	"strings"
)

// This file deals with what is not understood. Signs, cages and coordinates in
// some other program's notation are often beside a grid, and a verdict on that
// grid alone would be about another puzzle. So such lines spoil a grid right
// above them, give a note to one further off, and are one error however many.

// A standing is how a block bears on its neighbours.
type standing struct {
	attached bool // nothing parts it from the block above
	isGrid   bool // it has several lines of cells, so that other lines may belong with it
	damaged  bool // its rows make no square
	stray    bool // it is in no known form
	doubtful bool // it is read as a puzzle, but may be something else
	alone    bool // it is a record of a data set, which keeps its place whatever it holds
	lostLink bool // it is an address that gives no puzzle
	noted    bool // it has a note about lines that are not understood
}

// makeStray turns p into the error for lines in no known form.
func (p *pending) makeStray() {
	p.form = noForm
	p.err = errUnknownForm
	p.stray = true
	p.isGrid = false
}

// judgeGrid finds the standing of the first grid in a run. The line under that
// grid may be nil.
func (s *splitter) judgeGrid(p *pending, run rowRun, under *line) {
	p.isGrid = true
	p.damaged = p.err != nil || checkRows(p.rows, p.size) != nil
	resembles := s.resemblesGrid(p.rows, p.size)
	if p.size <= maxTiny {
		if !under.isShapeLine() && s.isScrap(p, run, under) {
			p.makeStray()
		}
		return
	}
	if p.damaged && !resembles {
		p.makeStray()
		return
	}
	if !resembles && !under.isShapeLine() {
		p.notes = append(p.notes, "so many values repeat in its rows that this may be no puzzle")
	}
	// The signs between the cells of a small grid fill a table of nearly its size.
	p.doubtful = !resembles || p.damaged && p.size < 6
}

// isScrap reports whether a tiny grid is one by chance, as a few coordinates are.
func (s *splitter) isScrap(p *pending, run rowRun, under *line) bool {
	held := s.held
	afterLarger := held != nil && held.isGrid && held.size > maxTiny
	afterStray := held != nil && held.stray
	if p.attached && (afterLarger || afterStray) {
		return true
	}
	if afterStray && p.size < maxTiny {
		return true
	}
	_, unexplained := explainSize(s.heading.numbers, p.size)
	hasSize := len(unexplained) < len(s.heading.numbers)
	if p.size == maxTiny && (hasSize || s.Kind != "") {
		return false
	}
	if p.damaged {
		isDigitRow := func(l *line) bool { return all(l.cells, func(cell string) bool { return len(cell) <= 1 }) }
		isMagicWithSlip := p.size == maxTiny && len(p.rows) <= p.size+1 && all(p.rows, isDigitRow)
		return !isMagicWithSlip || !s.resemblesGrid(p.rows, p.size)
	}
	if p.size == 1 {
		aboveCells := !hasSize && under.isAttachedRow()
		return aboveCells || len(unexplained) > 1 || s.areScraps(p.drafts())
	}
	if hasSize {
		return false
	}
	drafts := p.drafts()
	rest := run.rows[min(len(p.rows), len(run.rows)):]
	for len(rest) >= p.size && !rest[0].apart && !rest[0].isOnlySeparators() {
		drafts = append(drafts, decodeGrid(rest[:p.size], p.size, rest[0].number))
		rest = rest[p.size:]
	}
	isAlone := len(drafts) == 1 && (held == nil || held.size == p.size)
	return !isAlone && s.areScraps(drafts)
}

// joinAsStray makes p part of the held block if either is in no known form, and
// the other is no puzzle that stands by itself.
func (s *splitter) joinAsStray(p *pending) bool {
	held := s.held
	if held == nil || p.alone {
		return false
	}
	bothDamaged := held.damaged && p.damaged
	sameSize := p.size == held.size && p.size > maxTiny
	switch {
	case held.stray && s.isSuspect(p):
		// The held block has the error for both.
	case held.damaged && p.stray:
		held.stray = true
	case bothDamaged && p.attached && !sameSize:
		held.makeStray()
	case bothDamaged && sameSize && len(held.rows)+len(p.rows) == p.size:
		held.err = fmt.Errorf("a line that is no row breaks the grid after row %d", len(held.rows))
		held.rows = slices.Concat(held.rows, p.rows)
	case p.stray && p.attached && held.isGrid:
		held.refused = append(held.refused, errorAt(p.source.Line,
			"the lines from here on are not understood, and may belong to the grid above: "+
				"write them as rule lines, or start each with #"))
		held.stray = true
	default:
		return false
	}
	if s.heading.fault != nil {
		held.refused = append(held.refused, s.heading.fault)
	}
	s.extendHeld(held.end)
	return true
}

// isSuspect reports whether p, which has just been taken, is no puzzle that could
// stand by itself.
func (s *splitter) isSuspect(p *pending) bool {
	if p.stray || p.doubtful || p.damaged {
		return true
	}
	return !s.inHand().isShapeLine() && p.isNoPuzzle()
}

// noteNeighbours gives a note to the held block or to p, the next, if it is a
// grid and the other may be its rules.
func (s *splitter) noteNeighbours(p *pending) {
	held := s.held
	if held == nil {
		return
	}
	// A line that has yet to be taken may be what makes p readable.
	if held.isGrid && !s.inHand().isShapeLine() && p.mayBelongTo(held) {
		held.noteUnread(p.source.Line)
		p.noteDoubt(held.source.Line)
	}
	if p.isGrid && held.mayBelongTo(p) {
		p.noteUnread(held.source.Line)
		held.noteDoubt(p.source.Line)
	}
}

// mayBelongTo reports whether p may be the rules of a grid beside it, and no
// puzzle of its own.
func (p *pending) mayBelongTo(grid *pending) bool {
	if p.rules != nil && !p.stray {
		return false // its writer knows this program's rule lines
	}
	if p.stray || p.doubtful {
		return true
	}
	if p.form == grid.form && p.size == grid.size {
		return false
	}
	if p.form == cellListForm {
		return grid.form != cellListForm
	}
	return p.isNoPuzzle()
}

// isNoPuzzle reports whether p is cells that make no puzzle, or only a tiny one
// that clashes. It decodes p, so it is for rare cases.
func (p *pending) isNoPuzzle() bool {
	if !slices.Contains([]form{gridForm, lineForm, cellListForm, valueForm}, p.form) {
		return false
	}
	drafts := p.drafts()
	return drafts != nil && !slices.ContainsFunc(drafts, p.syntax.isPuzzle)
}

// noteUnread tells of lines beside a grid that are not understood.
func (p *pending) noteUnread(line int) {
	if p.isGrid && !p.noted {
		p.noted = true
		p.notes = append(p.notes, fmt.Sprintf(
			"what starts on line %d is not understood, so any rule in it is not applied", line))
	}
}

func (p *pending) noteDoubt(line int) {
	if !p.noted {
		p.noted = true
		p.notes = append(p.notes, fmt.Sprintf("this may be no puzzle, but belong to the grid on line %d", line))
	}
}

// looksLikeData reports whether the first line, which would pass for a title or a
// footer, is mostly numbers or signs. With few of them, the next must be so too.
func (s *splitter) looksLikeData(l *line) bool {
	figures := countFigures(l.text)
	opensGrid := strings.HasSuffix(l.text, "[") || strings.HasSuffix(l.text, "(")
	if figures == 0 || l.address || opensGrid {
		return false
	}
	if figures >= 3 || strings.ContainsAny(l.text, "<^") {
		return true
	}
	next := s.glance(1)
	return next.isWords() && !next.apart && countFigures(next.text) > 0
}

// noteFigures tells the grids above and below of a line that is passed over,
// though it may hold their rules.
func (s *splitter) noteFigures(line int) {
	if s.held != nil {
		s.held.noteUnread(line)
	}
	if s.heading.figures == 0 {
		s.heading.figures = line
	}
}
