package format

import (
	"bufio"
	"io"
	"strings"

	"satgrid/puzzle"
)

const maxSize = int(puzzle.MaxValue)

// A Reader reads the puzzles of one input, one at a time.
type Reader struct {
	lines *bufio.Scanner
	at    Source
	opts  Options
}

// NewReader returns a Reader of in, which messages call name.
func NewReader(name string, in io.Reader, opts Options) *Reader {
	return &Reader{lines: bufio.NewScanner(in), at: Source{File: name}, opts: opts}
}

// Next returns the next puzzle, a *Error for a bad one, or io.EOF.
func (r *Reader) Next() (Record, error) {
	for r.lines.Scan() {
		r.at.Line++
		text := strings.TrimSpace(r.lines.Text())
		if text == "" {
			continue
		}
		clues := make(puzzle.Grid, len(text))
		for i := range text {
			clues[i] = puzzle.Value(strings.IndexByte("123456789", text[i]) + 1)
		}
		shape, err := r.opts.shape(clues.Size(), puzzle.Box{})
		if err != nil || shape.Size*shape.Size != len(clues) {
			e := errorAt(r.at.Line, "%d cells do not make a square", len(clues))
			e.Source.File = r.at.File
			return Record{}, e
		}
		return Record{Source: r.at, Style: Style{Line: true, Compact: true}, Shape: shape, Clues: clues}, nil
	}
	return Record{}, io.EOF
}
