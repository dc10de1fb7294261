// Package text turns the bytes of a file or a pipe into lines of UTF-8.
package text

import (
	"bufio"
	"bytes"
	"io"
	"io/fs"
	"strings"
	"time"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
)

// MaxLine is the length past which a line comes in pieces.
const MaxLine = 1 << 20

const (
	bufferSize = 64 << 10
	// chunkSize is as much as a decoder gives at a time.
	chunkSize = 4 << 10
)

// A Stream hands out lines, and can tell whether the next has arrived.
type Stream struct {
	// MayWait says that the input is a pipe or a terminal, for all that is known.
	MayWait bool
	// CRLF says that some line has ended in "\r\n".
	CRLF bool

	raw     *bufio.Reader // the input
	in      io.Reader     // its text
	lines   string        // whole lines, not yet handed out
	partial []byte        // what follows them
	err     error         // why there is no more; io.EOF at the end
	afterCR bool          // the last byte was "\r", so that a "\n" now ends no further line

	chunk   []byte
	pending chan readResult // a read that outlasted its caller's wait
	since   time.Time       // when that read began
}

type readResult struct {
	n   int
	err error
}

// NewStream returns the Stream of in. It needs no closing.
func NewStream(in io.Reader) *Stream {
	raw := bufio.NewReaderSize(in, bufferSize)
	s := &Stream{raw: raw, in: Decode(raw), MayWait: true, chunk: make([]byte, chunkSize)}
	switch in := in.(type) {
	case interface{ Stat() (fs.FileInfo, error) }:
		info, err := in.Stat()
		s.MayWait = err != nil || !info.Mode().IsRegular()
	case *strings.Reader, *bytes.Reader, *bytes.Buffer:
		s.MayWait = false
	}
	return s
}

// Next returns the next line without its end. If cut is true, that is only a
// piece of the line, and the next call returns more of it.
func (s *Stream) Next() (line string, cut bool, err error) {
	for !s.ready() {
		s.take(s.await(nil))
	}
	switch {
	case s.lines != "":
		line, s.lines, _ = strings.Cut(s.lines, "\n")
	case s.isOverlong():
		line = s.cutPartial(lastRuneStart(s.partial))
		cut = true
	case s.err == io.EOF && len(s.partial) > 0:
		line = s.cutPartial(len(s.partial))
	default:
		return "", false, s.err
	}
	if !utf8.ValidString(line) {
		// Every byte means something in Windows-1252, so this cannot fail.
		line, _ = charmap.Windows1252.NewDecoder().String(line)
	}
	return line, cut, nil
}

// ready reports whether Next can return without reading.
func (s *Stream) ready() bool {
	return s.lines != "" || s.err != nil || s.isOverlong()
}

// isOverlong reports whether the unfinished line is past MaxLine, even without
// its last character.
func (s *Stream) isOverlong() bool {
	return len(s.partial) > MaxLine+utf8.UTFMax
}

// cutPartial removes the first n bytes of the unfinished line, and returns them.
func (s *Stream) cutPartial(n int) string {
	start := string(s.partial[:n])
	s.partial = append(s.partial[:0], s.partial[n:]...)
	return start
}

// lastRuneStart returns where the last character of text starts, complete or not.
func lastRuneStart(text []byte) int {
	i := len(text) - 1
	for i > len(text)-utf8.UTFMax && !utf8.RuneStart(text[i]) {
		i--
	}
	return i
}

// Pauses waits for the next line, and reports whether the input fell silent
// for the given time first.
func (s *Stream) Pauses(silence time.Duration) bool {
	for s.MayWait && !s.ready() {
		if s.pending == nil && s.raw.Buffered() >= utf8.UTFMax {
			s.take(s.read()) // a whole character has arrived, so this does not wait
			continue
		}
		if s.pending == nil {
			done := make(chan readResult, 1)
			s.pending = done
			s.since = time.Now()
			go func() { done <- s.read() }()
		}
		var timeout <-chan time.Time
		if len(s.pending) == 0 {
			timeout = time.After(time.Until(s.since.Add(silence)))
		}
		s.take(s.await(timeout))
		if s.pending != nil {
			return true
		}
	}
	return false
}

func (s *Stream) read() readResult {
	n, err := io.ReadAtLeast(s.in, s.chunk, 1)
	return readResult{n: n, err: err}
}

// await returns the result of a read, or nothing if the time runs out.
func (s *Stream) await(timeout <-chan time.Time) (result readResult) {
	if s.pending == nil {
		return s.read()
	}
	select {
	case result = <-s.pending:
		s.pending = nil
	case <-timeout:
	}
	return result
}

// take adds what was read, with "\n" for "\r\n" and for a lone "\r".
func (s *Stream) take(result readResult) {
	s.err = result.err
	old := len(s.partial)
	for data := s.chunk[:result.n]; len(data) > 0; {
		if s.afterCR && data[0] == '\n' {
			data = data[1:]
			s.CRLF = true
		}
		var text []byte
		text, data, s.afterCR = bytes.Cut(data, []byte("\r"))
		s.partial = append(s.partial, text...)
		if s.afterCR {
			s.partial = append(s.partial, '\n')
		}
	}
	if i := bytes.LastIndexByte(s.partial[old:], '\n'); i >= 0 {
		s.lines = s.cutPartial(old + i + 1)
	}
}
