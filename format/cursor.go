package format

import (
	"io"
	"strings"
	"time"

	"satgrid/internal/lazy"
	"satgrid/internal/text"
	"satgrid/puzzle"
)

const (
	maxSize   = int(puzzle.MaxValue)
	maxText   = text.MaxLine
	textLimit = "the limit of 1 MiB for one puzzle"

	// How long the input must be silent to count as a pause.
	pauseAfterLine = 50 * time.Millisecond
	pauseAfterGrid = 250 * time.Millisecond
)

// A role is what a line turns out to be.
type role int

const (
	cellsRole role = iota
	ruleRole
	titleRole
	commentRole
	frameRole
	faultRole
)

// A cursor is a window on some lines. It moves only by giving a line its role.
// It gives blank lines, comments and frames theirs by itself, and they leave
// only a trace on the line that follows.
type cursor struct {
	source  func() *line      // nil at the end
	audit   func(*line, role) // for tests
	ahead   []*line           // read, but without a role
	size    int               // of ahead, in bytes
	last    *line             // the last line taken
	newest  *line             // the last line read that was not passed over
	stopped bool

	gap, apart bool // the trace for the next line
	framed     int  // bytes of the frames right above it

	transcript []byte // what was read and may be part of a record's text
	offset     int    // of the transcript in all that was read

	stream  *text.Stream // nil if the source never waits
	silence time.Duration
	patient bool   // rules are expected, so only a silence after a blank line is a pause
	onPause func() // called before waiting out a pause
}

// streamed returns the source of a stream's lines. A failure to read is its last.
func streamed(s *text.Stream) func() *line {
	number, failed := 1, false
	return func() *line {
		raw, cut, err := s.Next()
		if failed || err == io.EOF {
			return nil
		}
		l := &line{number: number, raw: raw, cut: cut}
		if failed = err != nil; failed {
			l.kind, l.err = faultLine, err
		} else if !cut {
			number++
		}
		return l
	}
}

// look returns the line i places ahead, or nil past the end or the window's
// size. At a pause it returns nil too, unless it must wait.
func (c *cursor) look(i int, wait bool) *line {
	for len(c.ahead) <= i && !c.stopped {
		if c.source == nil || c.size > 2*maxText || len(c.ahead) > 0 && c.newest.cut {
			return nil
		}
		if expected := c.patient && !c.gap; c.stream != nil && (!expected || len(c.ahead) > 0) && c.stream.Pauses(c.silence) {
			if !wait && !expected {
				return nil
			}
			c.onPause()
		}
		if !c.stopped {
			c.receive(c.source())
		}
	}
	if c.stopped {
		return nil
	}
	return c.ahead[i]
}

func (c *cursor) receive(l *line) {
	if l == nil {
		c.source = nil
		return
	}
	if len(c.transcript) > 3*maxText {
		c.forget(c.offset + maxText) // no record is that long
	}
	l.start = c.offset + len(c.transcript) - c.framed
	if !l.cut {
		c.transcript = append(c.transcript, l.raw...)
	}
	c.transcript = append(c.transcript, '\n')
	l.end = c.offset + len(c.transcript) - 1
	l.setText(l.raw)
	switch body := strings.TrimSpace(l.text); {
	case l.kind != unlexed || l.cut || c.newest != nil && c.newest.cut:
	case body == "" && strings.Count(l.text, "\t") < 3:
		c.gap, c.apart, c.framed = true, true, 0
		c.assign(l, frameRole)
		return
	case isComment(body):
		c.apart, c.framed = true, 0
		c.assign(l, commentRole)
		return
	case isFrame(body):
		if c.framed += len(l.raw) + 1; !c.apart && c.newest != nil {
			c.newest.end = l.end
		}
		c.assign(l, frameRole)
		return
	}
	l.gap, l.apart, l.size = c.gap, c.apart, len(l.raw)+1
	c.gap, c.apart, c.framed = false, false, 0
	c.ahead, c.newest, c.size = append(c.ahead, l), l, c.size+l.size
}

func (c *cursor) assign(l *line, r role) {
	if c.audit != nil {
		c.audit(l, r)
	}
}

// take gives the next line its role, and moves past all of it.
func (c *cursor) take(r role) {
	for c.pop().cut && c.look(0, true) != nil {
	}
	c.assign(c.last, r)
}

// takeThrough takes the lines up to and including last.
func (c *cursor) takeThrough(last *line, r role) {
	for c.last != last && len(c.ahead) > 0 {
		c.take(r)
	}
}

func (c *cursor) pop() *line {
	c.last, c.ahead[0] = c.ahead[0], nil
	if c.size -= c.last.size; len(c.ahead) == 1 {
		c.ahead = c.ahead[:0]
	} else {
		c.ahead = c.ahead[1:]
	}
	return c.last
}

// rest returns what is left of the next line, for the forms that read a token
// at a time. Of a line that is too long, it returns at least maxText bytes.
func (c *cursor) rest() (rest string, ok bool) {
	l := c.look(0, true)
	if l != nil && l.cut && len(l.raw) < maxText {
		start := c.pop().raw
		if l = c.look(0, true); l != nil {
			l.raw = start + l.raw
		}
	}
	if l == nil {
		return "", false
	}
	return l.raw, true
}

// advance consumes n bytes of the next line, and takes it once none is left.
func (c *cursor) advance(n int, r role) {
	l := c.ahead[0]
	if l.raw, l.kind = strings.TrimLeft(l.raw[n:], " \t"), partlyRead; l.raw == "" && !l.cut {
		c.take(r)
	}
}

// between returns the text of the lines from first to last, with their frames.
func (c *cursor) between(first, last *line) string {
	if first == last && last.end-first.start == len(last.raw) {
		return last.raw
	}
	return string(c.transcript[max(first.start-c.offset, 0):max(last.end-c.offset, 0)])
}

// asWritten is between, with each line ended as the input does.
func (c *cursor) asWritten(first, last *line) string {
	if c.stream != nil && c.stream.CRLF {
		return strings.ReplaceAll(c.between(first, last), "\n", "\r\n") + "\r\n"
	}
	return c.between(first, last) + "\n"
}

// forget lets go of the text before an offset.
func (c *cursor) forget(before int) {
	if n := before - c.offset; n > 0 && 2*n >= len(c.transcript) || n >= maxText {
		c.transcript, c.offset = append(c.transcript[:0], c.transcript[n:]...), before
	}
}

// notComment is a numbered puzzle, or a spreadsheet's error in a first cell.
var notComment = lazy.Regexp(`^#(?:\d{1,9}\W(?:.*[\d.]{16}|\S*[,;\t])|\d{1,9}[,;\t]|N/A\b|[A-Z/0]+[!?](?:$|[,;\t]))`)

func isComment(text string) bool {
	return strings.HasPrefix(text, "#") && !notComment().MatchString(text) || strings.HasPrefix(text, "//") || strings.HasPrefix(text, "%")
}

func withoutComment(text string) string {
	text, _, _ = strings.Cut(text, "//")
	for i := range len(text) {
		if text[i] == '#' && (i > 0 && text[i-1] == ' ' || isComment(text[i:])) {
			return text[:i]
		}
	}
	return text
}

// isFrame reports whether text is a rule between bands. A short run of one
// character may be a row of blanks, and is left to its grid.
func isFrame(text string) bool {
	if text == "" || isDigit(text[len(text)-1]) || strings.Trim(text, "+=-_*.:'`~| \t") != "" {
		return false
	}
	for _, stroke := range []string{"-", "_", "*"} {
		rest := strings.ReplaceAll(text, stroke, "")
		if strings.Contains(text, strings.Repeat(stroke, 3)) && (strings.Trim(rest, "| \t") != "" || len(text)-len(rest) > maxCompact && !strings.Contains(text, " ")) {
			return true
		}
	}
	return strings.ContainsAny(text, "+=`")
}
