package format

import (
	"errors"
	"slices"
	"strings"

	"satgrid/internal/lazy"
)

// This file finds where a value in brackets ends. A list of puzzles that runs over
// lines is taken an item at a time, so that its length costs no memory.

var errLongValue = errors.New("what the brackets hold is past " + textLimit)

// takeBrackets takes the list or the object that the first line opens.
func (s *splitter) takeBrackets(l *line) {
	p := s.open(valueForm, l)
	s.advance(listOffset(l))
	rest := s.restOfLine().raw
	isList := rest[0] == '['
	var seen outline
	n, ended := seen.scan(rest)
	var err error
	switch {
	case ended && n <= maxText && seen.deepest <= maxDepth:
		p.body = rest[:n]
		s.advance(n)
	case isList:
		p.body, err = s.takeList(l.number)
		seen = outline{}
		seen.scan(p.body)
	default:
		p.body, seen, err = s.takeValue(0, "")
	}
	if errors.Is(err, errLongValue) || errors.Is(err, errTooDeep) {
		s.abort(l.number, err)
		return
	}

	textFollows := s.takeTail()
	switch {
	case err != nil:
		p.form = noForm
		p.err = err
		s.hold(p)
	case p.body != "":
		s.judgeValue(p, seen, textFollows)
		s.hold(p)
	}
	s.setApart(true)
}

// restOfLine returns the first line, or nil at the end. Of one that is too long,
// it has at least maxText bytes.
func (s *splitter) restOfLine() *line {
	if s.lineAt(0, true) == nil {
		return nil
	}
	s.mendCut()
	return s.lines[0]
}

// valueTail is what source code has after a list: the end of a call or of a
// statement, and a comment.
var valueTail = lazy.Regexp(`^[\s,;).]*(?:\w+=[^\[{]*$|#.*|//.*|%.*)?`)

// takeTail takes what closes the line of a value. It reports whether text other
// than another value is left on that line.
func (s *splitter) takeTail() (textFollows bool) {
	if len(s.lines) == 0 || !s.lines[0].begun {
		return false
	}
	rest := s.restOfLine().raw
	n := 0
	if !token(rest[:1]).opens() {
		n = len(valueTail().FindString(rest))
	}
	s.advance(n)
	return n < len(rest) && !token(rest[n:n+1]).opens()
}

// judgeValue finds the standing of a value among its neighbours.
func (s *splitter) judgeValue(p *pending, seen outline, textFollows bool) {
	if p.body[0] == '{' && holdsMembers(p.body[1:]) {
		s.judgeObject(p)
		return
	}
	if size := seen.gridSize(); size > maxTiny && !textFollows {
		p.size = size
		p.isGrid = true
		return
	}
	drafts := p.drafts()
	if len(drafts) != 1 {
		return
	}
	d := drafts[0]
	p.size = d.size
	p.isGrid = !d.Style.Line
	isTiny := d.err == nil && d.size < maxTiny
	isCoordinates := isTiny && (textFollows || s.isAmongScraps())
	if d.scrap || isCoordinates {
		p.makeStray()
		if textFollows {
			s.take()
		}
	}
}

// judgeObject lets an object stand or fall alone, as a row of a table does, once
// any has had a puzzle or the key for one. Before that it is in an unknown form.
func (s *splitter) judgeObject(p *pending) {
	if !s.inDataSet {
		drafts := p.drafts()
		hasKey := strings.Contains(p.body, `"puzzle"`)
		s.inDataSet = hasKey || len(drafts) != 1 || !drafts[0].scrap
	}
	p.alone = s.inDataSet
	p.stray = !s.inDataSet
}

// isAmongScraps reports whether a tiny list that has just been taken is more
// likely a pair of coordinates, given what is above and under it.
func (s *splitter) isAmongScraps() bool {
	next := s.glance(0)
	aboveList := next.isAnyOf(listLine) && !next.apart
	underOther := s.held != nil && (s.held.stray || s.held.size > maxTiny)
	return aboveList || underOther
}

// valueOpening is how a value starts. A later line that starts so too is the next
// value, which one that was cut short must not swallow.
var valueOpening = lazy.Regexp(`^(?:\{\s*"(?:[^"\\]|\\.)*"\s*:|\[\[\[?)`)

func openingOf(l *line) string { return valueOpening().FindString(l.head()) }

// startsWithAny reports whether a whole line starts with one of some openings.
func startsWithAny(l *line, openings ...string) bool {
	return !l.begun && slices.ContainsFunc(openings, func(opening string) bool {
		return opening != "" && strings.HasPrefix(l.raw, opening)
	})
}

// takeValue takes the value that the first line starts with. It stands inside the
// given number of brackets, whose opening may be given too.
func (s *splitter) takeValue(depth int, outerOpening string) (text string, seen outline, err error) {
	first := s.restOfLine()
	opening := ""
	start := s.offset()
	for l := first; ; l = s.restOfLine() {
		if l == nil || l.kind == faultLine {
			return "", seen, at(first.number, errNotClosed)
		}
		// Where the outermost object wants a key, a brace starts the next object.
		wantsKey := depth == 0 && seen.depth == 1 && seen.last != ":"
		isNextObject := wantsKey && startsWithAny(l, `{"`)
		if l != first && (isNextObject || startsWithAny(l, opening, outerOpening)) {
			return "", seen, at(first.number, errNotClosed)
		}
		n, ended := seen.scan(l.raw)
		if l == first && !ended {
			opening = openingOf(l)
		}
		s.advance(n)
		switch {
		case depth+seen.deepest > maxDepth:
			return "", seen, at(l.number, errTooDeep)
		case s.offset()-start > maxText:
			return "", seen, at(first.number, errLongValue)
		case ended:
			return strings.TrimSpace(s.between(start, s.offset())), seen, nil
		}
	}
}

// An item is the text of a value in a list.
type item struct {
	text string
	line int
}

// takeList takes a list that does not end on its first line. As soon as an item is
// a puzzle by itself, it holds each item as a block, and returns "". If none is,
// the list may be one puzzle, and it returns its text.
func (s *splitter) takeList(number int) (text string, err error) {
	opening := openingOf(s.lines[0])
	start := s.offset()
	s.advance(1)
	var items []item
	isCollection := false
	for {
		l, err := s.takeUpToItem(number, opening)
		if err != nil {
			return "", err
		}
		if token(l.raw[:1]).closes() {
			s.advance(1)
			break
		}
		next := item{line: l.number}
		next.text, _, err = s.takeValue(1, opening)
		if errors.Is(err, errNotClosed) && isCollection {
			s.holdFaultyItem(err)
			if s.lineAt(0, true) == nil {
				return "", nil
			}
			continue
		}
		if err != nil {
			return "", err
		}
		items = append(items, next)
		isCollection = isCollection || s.isPuzzleItem(next)
		if isCollection {
			for _, held := range items {
				s.holdItem(held)
			}
			items = items[:0]
		} else if s.offset()-start > maxText {
			return "", at(number, errLongValue)
		}
	}
	if isCollection {
		return "", nil
	}
	return strings.TrimSpace(s.between(start, s.offset())), nil
}

// takeUpToItem takes the spaces, commas and comments in the list that starts on
// the given line, and returns the line that then starts with an item or a bracket.
func (s *splitter) takeUpToItem(number int, opening string) (*line, error) {
	for {
		l := s.restOfLine()
		if l == nil || l.kind == faultLine || startsWithAny(l, opening) {
			return nil, at(number, errNotClosed)
		}
		next, start := nextToken(l.raw)
		s.advance(start)
		if next != "" {
			return l, nil
		}
	}
}

// isPuzzleItem reports whether an item of a list is a puzzle, and no part of one.
func (s *splitter) isPuzzleItem(it item) bool {
	if len(it.text) < minField {
		return false
	}
	n, err := parseValue(it.text, it.line)
	if err != nil {
		return false
	}
	if l := s.itemLine(n); l != nil {
		return l.isRow() && (s.isSmallPuzzle(l) || s.isWholePuzzle(l))
	}
	return slices.ContainsFunc(s.decodeValue(n), func(d *draft) bool {
		return d.size > maxTiny || d.size == maxTiny && s.isSound(d)
	})
}

// holdItem holds an item of a list of puzzles, or gives a rule to the one before.
func (s *splitter) holdItem(it item) {
	if rule, ok := s.ruleIn(it); ok && s.held != nil {
		s.held.addRule(rule, it.line)
		if s.held.err == nil {
			s.held.under = append(s.held.under, rule+"\n"...)
		}
		return
	}
	p := s.openAt(valueForm, it.line)
	p.body = it.text
	p.alone = true
	s.hold(p)
}

// ruleIn returns the rule line that an item is, if it is one.
func (s *splitter) ruleIn(it item) (rule string, ok bool) {
	t := token(it.text)
	if !t.isString() || s.isClassicLine(unquote(t)) {
		return "", false
	}
	n := node{kind: stringNode, text: unquote(t)}
	return n.asRule()
}

func (s *splitter) holdFaultyItem(err error) {
	p := s.openAt(noForm, 0)
	p.err = err
	s.hold(p)
}
