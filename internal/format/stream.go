package format

import (
	"bytes"
	"io"
	"io/fs"
	"time"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const (
	chunkSize = 32 << 10
	// forever is the wait of a caller that cannot go on without more input.
	forever time.Duration = -1
)

// A stream is a window on the input, in UTF-8 and with "\n" for every line end.
type stream struct {
	in      io.Reader
	mayWait bool   // in is a pipe or a terminal, for all that is known
	buf     []byte // read but not consumed
	clear   int    // this much of buf holds no newline
	err     error  // why there is no more; io.EOF at the end
	afterCR bool

	chunk   []byte
	pending chan readResult // a read that outlasted its caller's wait
	since   time.Time       // when that read began
}

type readResult struct {
	n   int
	err error
}

func newStream(in io.Reader) *stream {
	s := &stream{in: Decode(in), mayWait: true, chunk: make([]byte, chunkSize)}
	if f, ok := in.(interface{ Stat() (fs.FileInfo, error) }); ok {
		info, err := f.Stat()
		s.mayWait = err != nil || !info.Mode().IsRegular()
	}
	return s
}

// streamOf returns a stream of text that is already decoded.
func streamOf(text []byte) *stream { return &stream{buf: text, err: io.EOF} }

// head returns the rest of the current line without consuming it. Of a line
// that is too long it returns more than maxText bytes, but not all.
func (s *stream) head() []byte {
	s.ready(forever)
	return s.buf[:s.clear]
}

// skip consumes n bytes of the head.
func (s *stream) skip(n int) {
	s.buf, s.clear = s.buf[n:], s.clear-n
}

// skipLine consumes the current line, however long, and its end.
func (s *stream) skipLine() {
	for len(s.head()) > 0 {
		s.skip(s.clear)
	}
	s.buf = s.buf[min(1, len(s.buf)):]
}

func (s *stream) atEnd() bool { return len(s.head()) == 0 && len(s.buf) == 0 }

// ready reports whether head would return at once, after waiting until the
// input has been silent for the given time.
func (s *stream) ready(wait time.Duration) bool {
	for {
		if i := bytes.IndexByte(s.buf[s.clear:], '\n'); i >= 0 {
			s.clear += i
			return true
		}
		s.clear = len(s.buf)
		if s.err != nil || s.clear > maxText {
			return true
		}
		result, ok := s.read(wait)
		if !ok {
			return false
		}
		s.take(s.chunk[:result.n])
		s.err = result.err
	}
}

// read fills s.chunk. Only a read that may be given up needs a goroutine, so
// a Reader needs no closing.
func (s *stream) read(wait time.Duration) (result readResult, ok bool) {
	if s.pending == nil {
		if wait == forever || !s.mayWait {
			result.n, result.err = io.ReadAtLeast(s.in, s.chunk, 1)
			return result, true
		}
		done := make(chan readResult, 1)
		s.pending, s.since = done, time.Now()
		go func() {
			n, err := io.ReadAtLeast(s.in, s.chunk, 1)
			done <- readResult{n, err}
		}()
	}
	var timeout <-chan time.Time
	if wait != forever && len(s.pending) == 0 {
		timeout = time.After(time.Until(s.since.Add(wait)))
	}
	select {
	case result = <-s.pending:
		s.pending = nil
		return result, true
	case <-timeout:
		return result, false
	}
}

// take appends data to the buffer, with "\n" for "\r\n" and for a lone "\r".
func (s *stream) take(data []byte) {
	for len(data) > 0 {
		if s.afterCR {
			data = bytes.TrimPrefix(data, []byte("\n"))
		}
		var text []byte
		text, data, s.afterCR = bytes.Cut(data, []byte("\r"))
		s.buf = append(s.buf, text...)
		if s.afterCR {
			s.buf = append(s.buf, '\n')
		}
	}
}

// Decode returns the text in r as UTF-8, without a byte-order mark.
func Decode(r io.Reader) io.Reader { return &decoder{raw: r} }

// A decoder reads UTF-8 or UTF-16 as UTF-8, without a byte-order mark.
type decoder struct {
	raw     io.Reader
	decoded io.Reader // nil until the first bytes have shown the encoding
}

func (d *decoder) Read(p []byte) (int, error) {
	if d.decoded == nil {
		start := make([]byte, 2)
		n, err := io.ReadFull(d.raw, start)
		if err == io.ErrUnexpectedEOF {
			err = io.EOF
		}
		if err != nil {
			return copy(p, start[:n]), err
		}
		d.decoded = decode(start, io.MultiReader(bytes.NewReader(start), d.raw))
	}
	return d.decoded.Read(p)
}

// decode picks the encoding of text from its first two bytes. UTF-16 without
// a mark shows itself by the zero half of an ASCII character.
func decode(start []byte, text io.Reader) io.Reader {
	switch {
	case string(start) == "\xff\xfe" || start[0] != 0 && start[1] == 0:
		return transform.NewReader(text, unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewDecoder())
	case string(start) == "\xfe\xff" || start[0] == 0 && start[1] != 0:
		return transform.NewReader(text, unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewDecoder())
	case string(start) == "\xef\xbb":
		return transform.NewReader(text, unicode.UTF8BOM.NewDecoder())
	}
	return text
}
