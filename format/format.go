// Package format reads puzzles as people keep them, and writes them so that
// they read back. docs/input.md lists the forms.
//
// Reading only parses: [Read] and [Parse] give a [Record], which is plain data,
// and [Record.Puzzle] applies its rules.
package format

import (
	"errors"
	"fmt"
	"io"
	"iter"
	"strconv"
	"strings"

	"satgrid/internal/text"
)

// Read yields each puzzle of in, which messages call name. It holds only the
// puzzle in hand and a few lines beyond it.
//
// An error is an [*Error] that stands in for one record, and reading goes on.
// The record beside it has only its Source, Text, Table and Fields. Input
// without a puzzle is such an error, and so is a failure to read.
func Read(name string, in io.Reader, opts Options) iter.Seq2[Record, error] {
	return read(name, in, opts, nil)
}

func read(name string, in io.Reader, opts Options, audit func(*line, role)) iter.Seq2[Record, error] {
	return func(yield func(Record, error) bool) {
		if err := opts.Validate(); err != nil {
			yield(Record{Source: Source{name, 1}}, &Error{Source{name, 1}, err})
			return
		}
		x, stream := newSyntax(opts), text.NewStream(in)
		p := x.newParser(streamed(stream))
		p.stream, p.audit = stream, audit
		p.emit = func(d *draft) {
			if p.stopped {
				return
			}
			record, err := x.finish(d, name)
			spareDrafts.Put(d)
			p.stopped = !yield(record, err)
		}
		if p.run(); p.records == 0 {
			p.emit(&draft{Record: Record{Source: Source{Line: 1}}, err: ErrNoPuzzle})
		}
	}
}

// Parse returns the one puzzle in text. An error is an [*Error].
func Parse(text string) (Record, error) {
	var only Record
	for record, err := range Read("text", strings.NewReader(text), Options{}) {
		if err == nil && only.Clues != nil {
			err = &Error{record.Source, errors.New("a second puzzle follows the first")}
		}
		if err != nil {
			return Record{}, err
		}
		only = record
	}
	return only, nil
}

// A Source is a place in the input.
type Source struct {
	File string
	Line int // from 1, or 0 for the file as a whole
}

// String returns "FILE:LINE", or "FILE" without a line.
func (s Source) String() string {
	if s.Line == 0 {
		return s.File
	}
	return s.File + ":" + strconv.Itoa(s.Line)
}

// ErrNoPuzzle is the cause of the error for an input without any puzzle.
var ErrNoPuzzle = errors.New("no puzzle found")

// An Error is a fault at a place in the input.
type Error struct {
	Source Source
	Err    error
}

// Error returns "FILE:LINE: cause".
func (e *Error) Error() string {
	if e.Source == (Source{}) {
		return e.Err.Error()
	}
	return fmt.Sprintf("%v: %v", e.Source, e.Err)
}

// Unwrap returns the cause.
func (e *Error) Unwrap() error { return e.Err }
