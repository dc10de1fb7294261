package format

import (
	"strings"

	"satgrid/internal/lazy"
	"satgrid/internal/links"
	"satgrid/internal/rules"
)

// This file says whether words are a rule of the puzzle above, the title of the
// puzzle below, or a footer.

// A heading is what stands above a puzzle.
type heading struct {
	title      string
	titleStart int // its offset in the transcript
	author     string
	numbers    []headingNumber // a count, a size or the sides of a box
	fault      error           // about a rule, which has no place here
	figures    int             // the line of words that look like data, or 0
	inMarkup   bool            // that line is an element, which bears on a one-line puzzle too
}

func (h *heading) isEmpty() bool { return h.title == "" && h.numbers == nil && h.fault == nil }

// applyHeading gives p what stood above it, other than its title.
func (s *splitter) applyHeading(p *pending) {
	h := &s.heading
	if h.title != "" {
		p.start = min(p.start, h.titleStart)
	}
	p.author = h.author
	if h.fault != nil {
		p.refused = append(p.refused, h.fault)
	}
	if h.inMarkup {
		p.isGrid = true
	}
	if h.figures > 0 {
		p.noteUnread(h.figures)
	}
	s.applyNumbers(p, h.numbers)
}

// isUnderPuzzle reports whether only rules stand between the last puzzle and the
// first line.
func (s *splitter) isUnderPuzzle() bool {
	return s.heading.isEmpty() && (s.held != nil || s.answered)
}

// takeSureRule takes a line that names cells or is a whole rule, unless it is a
// header with a column that is named after a cell.
func (s *splitter) takeSureRule(l *line) bool {
	if l.kind != wordsLine || l.likeness < rules.Sure {
		return false
	}
	if l.likeness == rules.Sure && s.headedTable(l) != nil {
		return false
	}
	s.takeRule(l)
	return true
}

// takeAside takes a verdict or a remark. A remark under a puzzle may say that it
// is a variant.
func (s *splitter) takeAside(l *line) {
	if name := l.author(); name != "" {
		s.takeAuthor(l, name)
		return
	}
	s.take()
	isRemark := remark().MatchString(l.text)
	underHeld := s.held != nil && s.heading.isEmpty()
	if isRemark && underHeld && rules.Mentions(l.text) {
		s.held.remark = l.text
	}
	s.setApart(l.gap || !isRemark && !saysNormalRules(l.text))
}

// takeWords takes a line that is nothing else.
func (s *splitter) takeWords(l *line) bool {
	switch {
	case isPlaceholder(l.text):
		s.refuse(l, errorAt(l.number, "%q stands where a puzzle should be", l.text))
	case l.address && s.isLostLink(l):
		s.takeLostLink(l)
	case !l.address && s.isRule(l):
		s.takeRule(l)
	default:
		s.takeTitle(l)
	}
	return true
}

// takeTitle takes a line of a title or a footer. The title is the first line of
// the last paragraph above a puzzle.
func (s *splitter) takeTitle(l *line) {
	if s.looksLikeData(l) {
		s.noteFigures(l.number)
	}
	if s.heading.title == "" || l.gap {
		s.heading.title = l.title()
		s.heading.titleStart = s.top
	}
	s.take()
}

// takeRule gives l to the puzzle above it. Whatever else it may belong to is refused.
func (s *splitter) takeRule(l *line) {
	s.patient = true
	if s.answered && s.heading.isEmpty() {
		s.refuse(l, errorAt(l.number, "the rule %.40q %s", l.text, cameLate))
		s.blocks-- // it is part of a record that has been counted
		return
	}
	parted := !s.heading.isEmpty()
	mayBelongBelow := s.held == nil || parted && s.leadsToPuzzle(true)
	if mayBelongBelow && s.heading.fault == nil {
		s.heading.fault = ruleAboveError(l)
	}
	start := s.offset()
	s.take()
	p := s.held
	if p == nil {
		return
	}
	s.extendHeld(start)

	switch {
	case parted:
		p.refuseRule(l, errorAt(l.number,
			"other text parts the rule %.40q from its puzzle: remove that, or start it with #", l.text))
	case !isPlainlyRule(l.text, l.likeness):
		p.refuseRule(l, unknownRuleError(l))
	default:
		p.addRule(l.rule, l.number)
	}
}

func (p *pending) addRule(text string, line int) {
	if p.hasRoomFor(text) {
		p.rules = append(p.rules, Rule{Text: text, Line: line})
	}
}

func (p *pending) refuseRule(l *line, err error) {
	if p.hasRoomFor(l.text) {
		p.refused = append(p.refused, err)
	}
}

// hasRoomFor counts a rule line against the limit, past which p is an error.
func (p *pending) hasRoomFor(rule string) bool {
	p.ruleBytes += len(rule) + 1
	if p.ruleBytes > maxText {
		p.err = errLongRules
	}
	return p.ruleBytes <= maxText
}

// isRule decides for words that are not surely a rule. Right under a puzzle they
// are one, unless they lead into another puzzle.
func (s *splitter) isRule(l *line) bool {
	if !s.isUnderPuzzle() {
		return l.likeness == rules.Likely && !s.isVariantTitle(l)
	}
	inSeries := s.continuesTitles(l)
	if l.likeness == rules.Likely {
		if !inSeries && !l.gap || !s.isVariantTitle(l) {
			return true
		}
		// Outside a series, only a line that is nearer the next puzzle is its title.
		return !inSeries && s.hasGapUnder()
	}
	if inSeries || solutionTitle().MatchString(l.text) {
		return false
	}
	if l.likeness == rules.Mention {
		if !s.isVariantTitle(l) || !l.gap && s.hasGapUnder() {
			return true
		}
	}
	if l.gap {
		next := s.glance(1)
		return next.isWords() && next.likeness >= rules.Sure && !next.gap && !s.startsBoard(1)
	}
	if !s.leadsToPuzzle(false) {
		return true
	}
	if isCapitalised(l.text) {
		return s.hasGapUnder() && s.title == ""
	}
	hasRules := s.held != nil && len(s.held.rules) > 0
	return s.hasGapUnder() || s.title == "" || hasRules
}

// hasGapUnder reports whether a blank line follows the first line.
func (s *splitter) hasGapUnder() bool {
	next := s.peek(1)
	return next != nil && next.gap
}

// isVariantTitle reports whether l names a variant as a title does: "Killer 3".
func (s *splitter) isVariantTitle(l *line) bool {
	return (isCapitalised(l.text) || s.continuesTitles(l)) && s.leadsToPuzzle(false)
}

// continuesTitles reports whether l starts as the last puzzle's title did.
func (s *splitter) continuesTitles(l *line) bool {
	firstWord := func(title string) string {
		word, _, _ := strings.Cut(title, " ")
		return strings.TrimRight(word, "0123456789")
	}
	return s.title != "" && firstWord(l.text) == firstWord(s.title)
}

// maxTitleLines is how many lines of words may lead into a puzzle.
const maxTitleLines = 12

// leadsToPuzzle reports whether only a few lines of title, and rules if they
// are allowed, stand between the first line and a puzzle.
func (s *splitter) leadsToPuzzle(allowRules bool) bool {
	for i := 1; i <= maxTitleLines; i++ {
		l := s.peek(i)
		switch {
		case l == nil:
			return false
		case s.startsBoard(i):
			return true
		case l.kind == wordsLine:
			if !allowRules && isPlainlyRule(l.text, l.likeness) {
				return false
			}
			if l.address && links.NamesSite(l.text) {
				return true
			}
		case l.kind != asideLine && !l.isFiller():
			return true
		}
	}
	return false
}

// isLostLink reports whether an address stands where a puzzle should. Above or
// apart from a grid, it only says where that is from.
func (s *splitter) isLostLink(l *line) bool {
	if links.IsDrawing(l.text) {
		return true
	}
	next := s.peek(1)
	aboveCells := next.isAnyOf(rowLine, puzzleLine)
	if aboveCells {
		return false
	}
	amongLinks := s.held != nil && (s.held.form == linkForm || s.held.lostLink)
	aboveLinks := next != nil && (next.address || next.form == linkForm)
	if links.NamesSite(l.text) && (amongLinks || aboveLinks) {
		return true
	}
	if amongLinks && !l.apart {
		return true
	}
	isFooter := s.blocks > 0 && (l.apart || !s.heading.isEmpty())
	return !isFooter && !s.leadsToPuzzle(true)
}

func (s *splitter) takeLostLink(l *line) {
	p := s.open(noForm, l)
	p.err = links.RefuseAddress(l.text)
	p.lostLink = true
	s.take()
	s.hold(p)
}

var firstNumber = lazy.Regexp(`[1-9]\d*`)

// haveOtherNumbers reports whether two titles both have a number, and not the same.
func haveOtherNumbers(a, b string) bool {
	a = firstNumber().FindString(a)
	b = firstNumber().FindString(b)
	return a != "" && b != "" && a != b
}

// joinAsSolution makes p the stated solution of the held block, if its title says
// so and it is a full grid of the same size.
func (s *splitter) joinAsSolution(p *pending) bool {
	held := s.held
	isTitled := p.title != "" && solutionTitle().MatchString(p.title)
	if !isTitled || held == nil || held.solution != nil {
		return false
	}
	if haveOtherNumbers(p.title, held.title) || s.heading.fault != nil {
		return false
	}
	solutions := p.drafts()
	puzzles := held.drafts()
	if len(solutions) != 1 || len(puzzles) == 0 || !solutions[0].isFull() {
		return false
	}
	last := puzzles[len(puzzles)-1]
	if last.hasSolution() || last.err == nil && last.size != solutions[0].size {
		return false
	}
	held.solution = &p.block
	s.extendHeld(held.end)
	return true
}

var sectionHead = lazy.Regexp(`^\[/?[A-Za-z][A-Za-z ]*\]$`)

// takeSection takes the heads of a .sdk file, and a forum's [code] marks. Once
// there has been a [Puzzle], the other sections hold the player's state, colours
// and so on, and are taken whole.
func (s *splitter) takeSection(l *line) bool {
	if !isSectionHead(l) || l.likeness >= rules.Likely || solutionTitle().MatchString(l.text) {
		return false
	}
	s.take()
	if strings.EqualFold(l.text, "[Puzzle]") {
		s.inSDK = true
	} else if s.inSDK {
		s.takeSectionBody()
	}
	s.setApart(false)
	return true
}

func isSectionHead(l *line) bool {
	return strings.HasPrefix(l.text, "[") && sectionHead().MatchString(l.text)
}

func (s *splitter) takeSectionBody() {
	for {
		l := s.peek(0)
		if l == nil || l.cut || l.kind == faultLine {
			return
		}
		if l.likeness >= rules.Sure || isSectionHead(l) {
			return
		}
		s.takeThrough(l)
	}
}
