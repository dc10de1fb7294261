package format

import (
	"encoding/xml"
	"errors"
	"html"
	"io"
	"slices"
	"strings"

	"satgrid/internal/rules"
)

// This file takes XML and HTML. It replaces the markup by the lines that it holds,
// which are then split as any others are.

var (
	errLongTag = errors.New("the tag is past " + textLimit)
	errOpenTag = errors.New("the tag that starts here is not closed")
)

// maxMarkupLines bounds what is found in markup before it is split. It is more
// than the rows of any grid.
const maxMarkupLines = 1000

// takeMarkup takes tags and the text between them, up to a line that does not
// start with a tag.
func (s *splitter) takeMarkup() {
	start := s.offset()
	var found []*line
	answers := answerTitles{above: map[*line]string{}}
	runsOn := false // the last text goes on in the lines below, as in a pre element
	for len(found) < maxMarkupLines && s.continuesMarkup(found) {
		l := s.restOfLine()
		text, _, hasTag := strings.Cut(l.raw, "<")
		before := len(found)
		found = s.appendText(found, html.UnescapeString(text), l.number)
		runsOn = !hasTag && len(found) > before
		answers.seeText(found[before:])
		s.advance(len(text))
		if !hasTag {
			continue
		}
		tag, err := s.takeTag()
		if err != nil {
			s.abort(l.number, err)
			return
		}
		before = len(found)
		found = s.appendTag(found, tag, l.number)
		answers.seeTag(tag)
		answers.seeText(found[before:])
	}
	s.erase(start)
	s.unread(s.withTitles(withoutLoneRows(found, runsOn), answers))
}

// answerTitles turns the name of an element such as "solution" into the title of
// the cells in it, which makes them the stated solution of the puzzle before.
type answerTitles struct {
	open  string           // the name of such an element whose cells are yet to come, or ""
	above map[*line]string // the title above the first line of each
}

func (a *answerTitles) seeTag(t tag) {
	switch token := t.token.(type) {
	case xml.StartElement:
		isEmpty := strings.HasSuffix(t.text, "/>")
		if !isEmpty && solutionTitle().MatchString(token.Name.Local) {
			a.open = token.Name.Local
		}
	case xml.EndElement:
		if token.Name.Local == a.open {
			a.open = ""
		}
	}
}

func (a *answerTitles) seeText(lines []*line) {
	if a.open != "" && len(lines) > 0 {
		a.above[lines[0]] = a.open
		a.open = ""
	}
}

// withTitles returns the lines that were found in markup, with the titles of answers among them.
func (s *splitter) withTitles(found []*line, answers answerTitles) []*line {
	var lines []*line
	for _, l := range found {
		if name, ok := answers.above[l]; ok {
			title := newLine(l.number, name)
			s.classify(title)
			lines = append(lines, title)
		}
		lines = append(lines, l)
	}
	return lines
}

// continuesMarkup reports whether the first line is more of the markup in which
// some lines have been found. It waits for more only inside a grid, and ends at a
// whole puzzle so that this is answered at once.
func (s *splitter) continuesMarkup(found []*line) bool {
	atPuzzle := len(found) > 0 && !found[len(found)-1].isRow()
	if len(s.lines) > 0 && s.lines[0].begun {
		return !atPuzzle || !opensMarkup(s.lines[0])
	}
	if atPuzzle {
		return false
	}
	next := s.look(0, len(found) > 0)
	if next == nil || next.kind == faultLine {
		return false
	}
	if next.kind != tagLine {
		// An element may have its text on a line between those of its tags.
		under := s.look(1, len(found) > 0)
		if next.kind == listLine || under == nil || !strings.HasPrefix(strings.TrimSpace(under.head()), "</") {
			return false
		}
	}
	for s.lines[0] != next {
		s.take()
	}
	return true
}

// A tag is one token of markup, and its text.
type tag struct {
	token xml.Token // nil if it is not well formed
	text  string
}

// takeTag takes the tag, the comment or the declaration that the first line starts with.
func (s *splitter) takeTag() (tag, error) {
	start := s.offset()
	in := &tagReader{s: s}
	decoder := xml.NewDecoder(in)
	decoder.Strict = false
	// The text is UTF-8 by now, whatever it declares.
	decoder.CharsetReader = func(_ string, in io.Reader) (io.Reader, error) { return in, nil }
	token, _ := decoder.RawToken()
	if in.err != nil {
		return tag{}, in.err
	}
	if in.line != nil {
		s.advance(in.used)
	}
	return tag{token: token, text: strings.TrimSpace(s.between(start, s.offset()))}, nil
}

// A tagReader gives an xml.Decoder the splitter's lines a byte at a time, so that
// it reads no further than one tag.
type tagReader struct {
	s     *splitter
	line  *line // that is being read, or nil at the start of one
	used  int   // bytes of it
	total int
	err   error
}

func (r *tagReader) ReadByte() (byte, error) {
	r.total++
	if r.line == nil {
		r.line = r.s.restOfLine()
		r.used = 0
	}
	switch {
	case r.line == nil:
		r.err = errOpenTag
	case r.total > maxText:
		r.err = errLongTag
	case r.used == len(r.line.raw):
		r.s.take()
		r.line = nil
		return '\n', nil
	default:
		r.used++
		return r.line.raw[r.used-1], nil
	}
	return 0, r.err
}

// Read makes r an io.Reader, though a decoder calls only ReadByte.
func (r *tagReader) Read(p []byte) (int, error) {
	c, err := r.ReadByte()
	if err != nil {
		return 0, err
	}
	return copy(p, []byte{c}), nil
}

// appendTag adds the lines that a tag holds. OpenSudoku keeps each puzzle in the
// data attribute of a game element.
func (s *splitter) appendTag(found []*line, t tag, number int) []*line {
	switch token := t.token.(type) {
	case xml.CharData:
		for text := range strings.Lines(string(token)) {
			found = s.appendText(found, text, number)
		}
	case xml.StartElement:
		name := token.Name.Local
		data := slices.IndexFunc(token.Attr, func(a xml.Attr) bool { return a.Name.Local == "data" })
		if name == "game" && data >= 0 {
			cells := token.Attr[data].Value
			return append(found, &line{number: number, raw: t.text, text: cells, kind: codeLine, form: openSudokuForm})
		}
		if namesRule(name) || slices.ContainsFunc(token.Attr, statesVariant) {
			return append(found, &line{number: number, raw: t.text, text: t.text, kind: unreadLine})
		}
	case nil:
		if strings.HasPrefix(t.text, "<game") {
			fault := &line{number: number, raw: t.text}
			fault.setFault(errors.New("the game element is not well formed"))
			return append(found, fault)
		}
	}
	return found
}

// statesVariant reports whether an attribute is one such as type="diagonal".
func statesVariant(a xml.Attr) bool {
	return boardMeaningOf(a.Name.Local) != otherMeaning && rules.Mentions(a.Value)
}

// takeUnread takes an element that names a rule. Since markup holds them
// together, it bears on a one-line puzzle too.
func (s *splitter) takeUnread(l *line) {
	if s.held != nil {
		s.held.isGrid = true
	}
	s.heading.inMarkup = true
	s.noteFigures(l.number)
	s.take()
}

// appendText adds the text between two tags if it may be cells or a rule. Any
// other text is a name, a date or the like.
func (s *splitter) appendText(found []*line, text string, number int) []*line {
	text = strings.TrimSpace(text)
	if text == "" {
		return found
	}
	l := newLine(number, text)
	s.classify(l)
	isCells := l.isAnyOf(puzzleLine, codeLine) || l.isRow() && l.width() > maxTiny
	if !isCells && l.likeness < rules.Sure {
		return found
	}
	l.apart = l.kind != wordsLine && (len(found) == 0 || !found[len(found)-1].isRow())
	return append(found, l)
}

// withoutLoneRows drops the numbers, such as ids and times, that only look like
// rows. A row has others of about its width beside it, or is a whole puzzle. The
// last line stays if its text runs on.
func withoutLoneRows(found []*line, runsOn bool) []*line {
	var kept []*line
	for len(found) > 0 {
		first := found[0]
		if !first.isRow() {
			kept = append(kept, first)
			found = found[1:]
			continue
		}
		n := 1
		for n < len(found) && found[n].isRow() && isNear(found[n].width(), first.width()) {
			n++
		}
		isPuzzle := first.width() >= minField && squareRoot(first.width()) > 0
		isOpenEnd := runsOn && n == len(found)
		if n > maxTiny || isPuzzle || isOpenEnd {
			kept = append(kept, found[:n]...)
		}
		found = found[n:]
	}
	return kept
}
