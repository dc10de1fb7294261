package format

import (
	"bytes"
	"io"
	"regexp"
	"strings"
	"time"
)

// A scanner turns a stream into the lines that matter. Blank lines, comments
// and frames leave only a trace on the line that follows them.
type scanner struct {
	in     *stream
	syntax syntax
	number int     // of the line at the head of the stream
	out    []*line // scanned but not yet taken
	done   bool

	gap, apart bool // the trace for the next line
	overlong   bool // the rest of the current line is to be skipped
	paired     bool // the input gives a solution beside each puzzle
	section    section
	list       list
	object     *object
}

// A section is the part of a .sdk file that the scanner is in.
type section int

const (
	noSection section = iota
	puzzleSection
	otherSection // the player's state, colours and so on
)

var (
	sectionHead = regexp.MustCompile(`^\[/?[A-Za-z][A-Za-z ]*\]$`)
	tagStart    = regexp.MustCompile(`^\s*<[A-Za-z?!/]`)
	gameData    = regexp.MustCompile(`^<game\b[^>]*\bdata\s*=\s*["']([^"']*)`)
)

// next returns the next line, or nil at the end or once the input has been
// silent for the given time.
func (s *scanner) next(wait time.Duration) *line {
	for len(s.out) == 0 {
		if s.done || s.object == nil && !s.in.ready(wait) {
			return nil
		}
		s.step()
	}
	l := s.out[0]
	s.out = s.out[:copy(s.out, s.out[1:])]
	return l
}

// awaitGap waits until a line, a blank line or the end has come.
func (s *scanner) awaitGap() {
	for len(s.out) == 0 && !s.done && !s.gap {
		s.step()
	}
}

func (s *scanner) emit(number int, l *line) {
	l.number = number
	l.gap, l.apart = l.gap || s.gap, l.apart || s.apart
	s.gap, s.apart = false, false
	s.out = append(s.out, l)
}

func (s *scanner) fail(number int, format string, args ...any) {
	s.emit(number, faultLine(format, args...))
}

// abort reports a fault after which no record can be found with confidence.
func (s *scanner) abort(number int, format string, args ...any) {
	s.fail(number, format, args...)
	s.done = true
}

func (s *scanner) nextLine() {
	s.in.skipLine()
	s.number++
}

// step consumes a line, or one token of a line that has a structure.
func (s *scanner) step() {
	switch {
	case s.object != nil:
		s.stepObject()
	case s.overlong:
		s.overlong = false
		s.nextLine()
	case s.in.err != nil && s.in.err != io.EOF && len(s.in.head()) == len(s.in.buf):
		s.abort(s.number, "%v", s.in.err)
	case s.in.atEnd():
		s.finish()
	case s.list.depth > 0:
		s.stepList()
	default:
		s.stepText(s.in.head())
	}
}

func (s *scanner) finish() {
	switch {
	case s.in.err != io.EOF:
		s.abort(s.number, "%v", s.in.err)
	case s.list.depth > 0:
		s.abort(s.list.start, "the list that starts here is not closed")
	}
	s.done = true
}

func (s *scanner) stepText(head []byte) {
	if s.section != otherSection {
		if l := s.syntax.plainLine(head); l != nil {
			s.emit(s.number, l)
			s.nextLine()
			return
		}
	}
	start := head[:min(len(head), 200)]
	switch opener := listOpener(start); {
	case bytes.IndexByte(start, 0) >= 0:
		s.abort(s.number, "this is not text: it holds a zero byte")
	case opener >= 0 && s.section != otherSection:
		s.in.skip(opener)
		s.list = list{start: s.number}
		s.stepList()
	case tagStart.Match(start):
		s.scanTag()
	case len(head) > maxText:
		s.fail(s.number, "the line is past %s", textLimit)
		s.overlong = true
	default:
		s.scanLine(normalise(string(head)))
		s.nextLine()
	}
}

func (s *scanner) scanLine(text string) {
	if head := strings.TrimSpace(text); sectionHead.MatchString(head) {
		if strings.EqualFold(head, "[Puzzle]") {
			s.section = puzzleSection
		} else if s.section != noSection {
			s.section = otherSection
		}
		s.apart = true
	} else if s.section != otherSection {
		s.add(s.syntax.classify(text))
	}
}

func (s *scanner) add(l *line) {
	s.paired = s.paired || l.paired || l.kind == textLine && namesPuzzleAndSolution(l.text)
	if s.paired && l.onlySolved {
		l = faultLine("this record has a solution, but its puzzle is missing or unreadable")
	}
	switch l.kind {
	case blankLine:
		s.gap, s.apart = true, true
	case commentLine:
		s.apart = true
	case frameLine:
	default:
		s.emit(s.number, l)
	}
}

// scanTag consumes an XML tag and the text after it on its line. OpenSudoku
// keeps each puzzle in the data attribute of a game tag.
func (s *scanner) scanTag() {
	start, closer := s.number, []byte(">")
	if bytes.HasPrefix(bytes.TrimSpace(s.in.head()), []byte("<!--")) {
		closer = []byte("-->")
	}
	var tag []byte
	for {
		part, _, closed := bytes.Cut(s.in.head(), closer)
		if tag = append(append(tag, part...), ' '); len(tag) > maxText {
			s.abort(start, "the tag is past %s", textLimit)
			return
		}
		if closed {
			s.in.skip(len(part) + len(closer))
			break
		}
		if s.nextLine(); s.in.atEnd() {
			s.abort(start, "the tag that starts here is not closed")
			return
		}
	}
	if m := gameData.FindSubmatch(bytes.TrimSpace(tag)); m != nil {
		s.emit(start, s.syntax.wholeLine(normalise(string(m[1]))))
	}
	text, _, another := bytes.Cut(s.in.head(), []byte("<"))
	if l := s.syntax.classify(normalise(string(text))); l.kind == puzzleLine || l.kind == faultyLine || len(l.cells) >= 9 {
		s.add(l)
	}
	if s.in.skip(len(text)); !another {
		s.nextLine()
	}
}
