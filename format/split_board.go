package format

import (
	"fmt"
	"slices"

	"satgrid/internal/rules"
	"satgrid/puzzle"
)

// This file takes a board: its header, and then its rows.

const (
	// maxHeaderLines is how many lines are looked at for a header, which has four words.
	maxHeaderLines = 8
	// maxBoardLines is more than the rows of the largest board, with a frame under each.
	maxBoardLines = 3 * maxSize
	// maxCountDigits is the length of maxCount.
	maxCountDigits = 8
)

// takeBoard takes a header and the rows under it. Rows without one are a board too
// if the options state its shape, or if they are the solution of a board.
func (s *splitter) takeBoard(l *line) bool {
	if l.isHeaderLine() {
		return s.takeHeader(l)
	}
	if h := s.solvedHeader(); h != nil && l.isBoardRow() {
		s.takeBoardSolution(h)
		return true
	}
	if s.header == nil || !l.isBoardRow() {
		return false
	}
	return s.takeStatedBoard(l)
}

// takeStatedBoard takes a board whose shape the options state, unless the first line
// is a row of a table or a number.
func (s *splitter) takeStatedBoard(l *line) bool {
	frame, _ := s.frame(s.header)
	first := newBoardRow(l)
	fits := first.has(frame.Cols()) || first.isWhole(frame)
	isCount := !fits && isNumber(l.text) && len(l.text) <= maxCountDigits
	switch {
	case isCount && s.blocks > 0:
		s.take() // as it stands under a list of solutions
	case isCount, !fits && l.kind == puzzleLine:
		return false
	default:
		s.holdBoard(s.header, 0)
	}
	return true
}

// headerAt returns the header that starts i places ahead, and the place of the
// line after it. Remarks may stand among its lines, and blank lines after the first
// that identifies a board.
func (s *splitter) headerAt(i int) (h *header, end int) {
	h = &header{}
	for end = i; end < i+maxHeaderLines; end++ {
		l := s.lookUnder(h, end)
		isRemark := l.isAnyOf(asideLine) && remark().MatchString(l.text)
		if !l.isHeaderLine() && !isRemark {
			break
		}
		shape, _ := rules.ParseShapeLine(l.rule)
		startsAnother := l.gap && (!h.identifiesBoard() || h.lineWith(shape.Word).Word != "")
		if end > i && !isRemark && startsAnother {
			break
		}
		h.add(Rule{Text: l.rule, Line: l.number})
	}
	return h, end
}

// lookUnder returns the line i places ahead, which is under the lines of h. It waits
// for that line unless they may be the last rules of a puzzle.
func (s *splitter) lookUnder(h *header, i int) *line {
	return s.look(i, h.identifiesBoard() || s.statesAbove || !s.isUnderPuzzle())
}

// startsBoard reports whether the line i places ahead, which has been read, starts a
// header with a grid or a size.
func (s *splitter) startsBoard(i int) bool {
	if !s.ahead[i].isHeaderLine() {
		return false
	}
	h, end := s.headerAt(i)
	return h.identifiesBoard() || s.statesAbove && s.glance(end).isBoardRow()
}

// takeHeader takes the first line, which could be one of a header's, unless it is a
// rule of the puzzle above.
func (s *splitter) takeHeader(l *line) bool {
	if l.likeness == rules.Whole && !l.gap && s.isUnderPuzzle() {
		return false // "kind" and "box" right under a puzzle are its own
	}
	h, end := s.headerAt(0)
	next := s.lookUnder(h, end)
	hasRows := next.isBoardRow() && (next.kind != puzzleLine || s.fitsLine(h, next))
	_, isStated := s.frame(h)
	needsGrid := !isStated && h.hasDigits() && !s.leadsToOtherForm(end)
	switch {
	case h.isUsual() && s.isTitle(h, end, hasRows):
		return false
	case h.isTitleOfLines(next):
		return false
	case s.isUnderPuzzle() && s.isOfPuzzleAbove(h, next):
		return false
	case s.isUnderPuzzle() && !hasRows && (!l.gap || needsGrid):
		s.takeMisplaced(l)
	case !next.isBoardRow() && s.startsOtherForm(end):
		s.heading.fault = errorAt(l.number, "%q must have the rows of its grid right under it", l.rule)
		s.takeThrough(s.ahead[end-1])
	case !h.identifiesBoard() && !hasRows:
		return false
	default:
		s.holdBoard(h, end)
	}
	return true
}

// fitsLine reports whether a long line can be a row of the board that h states, or all of it.
func (s *splitter) fitsLine(h *header, l *line) bool {
	frame, isStated := s.frame(h)
	r := newBoardRow(l)
	return !isStated || r.has(frame.Cols()) || r.isWhole(frame)
}

// isTitle decides for a header that says only what is usual, and that ends at a place
// ahead. It is a title if it is written as one, or is above a puzzle in another form.
func (s *splitter) isTitle(h *header, end int, hasRows bool) bool {
	next := s.peek(end)
	if hasRows {
		return h.isTitleOf(s.gatherBoardRows(h, end))
	}
	if next.isWords() && isPlainlyRule(next.text, next.likeness) {
		return false
	}
	isFooter := h.isWrittenAsTitle() && s.blocks > 0
	return isFooter || s.leadsToOtherForm(end)
}

// isOfPuzzleAbove reports whether the lines of a header, which has the given line
// under it, are rather the last rules of the puzzle above.
func (s *splitter) isOfPuzzleAbove(h *header, next *line) bool {
	isAboveRows := next.isBoardRow() && !next.gap
	switch {
	case h.hasSize() || h.hasDigits():
		return false
	case h.kind.Kind == puzzle.KindSamurai:
		return !isAboveRows && s.held != nil && s.held.size == samuraiSide
	case h.identifiesBoard() || s.statesAbove:
		return !isAboveRows
	}
	if isAboveRows && s.held != nil {
		s.held.notes = append(s.held.notes, fmt.Sprintf(
			"%q on line %d is applied to this puzzle, and not to the one under it", h.lines[0].Text, h.lines[0].Line))
	}
	return true
}

// startsOtherForm reports whether the line i places ahead is right under a header,
// and leads to a puzzle that is not its rows.
func (s *splitter) startsOtherForm(i int) bool {
	l := s.glance(i)
	return l != nil && !l.gap && s.leadsToOtherForm(i)
}

// leadsToOtherForm reports whether the line i places ahead starts a puzzle without
// a header, or its title.
func (s *splitter) leadsToOtherForm(i int) bool {
	for end := i + maxTitleLines; i < end; i++ {
		l := s.glance(i)
		switch {
		case l == nil || l.isHeaderLine():
			return false
		case !l.isAnyOf(wordsLine, asideLine):
			return true
		case isPlainlyRule(l.text, l.likeness):
			return false
		}
	}
	return false
}

// takeMisplaced takes a "size" or a "digits" line that is under its grid.
func (s *splitter) takeMisplaced(l *line) {
	shape, _ := rules.ParseShapeLine(l.rule)
	err := at(l.number, misplacedError(shape))
	if s.held == nil {
		s.refuse(l, err)
		s.blocks-- // it is part of a record that has been counted
		return
	}
	s.held.err = err
	start := s.offset()
	s.takeThrough(l)
	s.extendHeld(start)
}

// holdBoard takes the lines up to a place ahead, which are those of h, and the rows
// under them.
func (s *splitter) holdBoard(h *header, end int) {
	if end > 0 {
		s.statesAbove = true
		s.patient = true
	}
	p := s.openBoard(h, end)
	p.isGrid = true
	s.hold(p)
}

// openBoard takes a board whose rows start at a place ahead.
func (s *splitter) openBoard(h *header, start int) *pending {
	rows := s.gatherBoardRows(h, start)
	p := s.open(boardForm, s.ahead[0])
	p.syntax = s.withHeader(h)
	p.rows = rows
	if frame, _ := s.measure(&board{header: *h, rows: newBoardRows(rows)}); frame.Size == frame.Cols() {
		p.size = frame.Size
	}
	s.takeThrough(s.ahead[start+len(rows)-1])
	return p
}

// gatherBoardRows returns the rows that start at a place ahead. They go on to a gap,
// so that a row too many is an error, and past one while the board lacks rows.
func (s *splitter) gatherBoardRows(h *header, start int) []*line {
	first := s.look(start, false)
	if !first.isBoardRow() {
		return nil
	}
	frame, isStated := s.frame(h)
	if !isStated {
		frame = puzzle.Shape{Size: newBoardRow(first).width()}
	}
	isWhole := newBoardRow(first).isWhole(frame) || frame.Size == 1
	if isWhole && (h.isUsual() || h == s.header) {
		return []*line{first} // other puzzles may follow, a line each
	}

	rows := []*line{first}
	filled := count(rows, isNoStroke)
	beforeGap := 0
	for len(rows) <= maxBoardLines {
		lacksRows := !isWhole && filled < frame.Size
		mustWait := lacksRows && len(rows) < frame.Size
		l := s.look(start+len(rows), mustWait && isStated)
		if !l.isBoardRow() || !lacksRows && s.endsBoard(start+len(rows), frame) {
			break
		}
		if l.apart && !mustWait && !hasStrokeFrames(rows) {
			break
		}
		if l.gap && beforeGap == 0 {
			beforeGap = len(rows)
		}
		if isNoStroke(l) {
			filled++
		}
		rows = append(rows, l)
	}
	// Where the grid gives the size, a gap is between its bands only if they make a square.
	if !isStated && beforeGap > 0 && filled != frame.Size {
		rows = rows[:beforeGap]
	}
	return slices.Clip(rows)
}

func isNoStroke(l *line) bool { return l.stroke == "" }

// hasStrokeFrames reports whether the rows of dashes among some rows are frames.
func hasStrokeFrames(rows []*line) bool {
	return slices.ContainsFunc(rows, isFrameAmong(rows)) && slices.ContainsFunc(rows, isNoStroke)
}

// endsBoard reports whether the row i places ahead, under a board that has all its
// rows, starts something else: another puzzle, the margin of a sheet or a region map.
func (s *splitter) endsBoard(i int, frame puzzle.Shape) bool {
	l := s.ahead[i]
	if l.apart || l.isOnlySeparators() {
		return true
	}
	if frame.Size != frame.Cols() || frame.Size > maxSize {
		return false
	}
	regions, _ := s.regionMapAt(i, frame.Size)
	return regions != nil
}

// solvedHeader returns the header for the rows that follow, if their title calls
// them a solution and the held puzzle is a board or has void cells. Else it returns nil.
func (s *splitter) solvedHeader() *header {
	p := s.held
	title := s.heading.title
	if title == "" || p == nil || p.solution != nil || s.heading.fault != nil {
		return nil
	}
	if !solutionTitle().MatchString(title) || haveOtherNumbers(title, p.title) {
		return nil
	}
	if p.form == boardForm {
		return p.syntax.header
	}
	square := puzzle.Shape{Kind: puzzle.KindFree, Size: p.size}
	if square.Validate() != nil || rules.BoardOrShape(square, Record{Rules: p.rules}.RuleLines()) == square {
		return nil
	}
	return headerOf(square)
}

// takeBoardSolution takes the first rows as the stated solution of the held puzzle.
func (s *splitter) takeBoardSolution(h *header) {
	held := s.held
	solution := s.openBoard(h, 0)
	s.heading = heading{}
	if s.held != held { // it was answered while its solution was awaited
		solution.err = fmt.Errorf("the solution %s", cameLate)
		s.hold(solution)
		return
	}
	held.solution = &solution.block
	s.extendHeld(held.end)
}
