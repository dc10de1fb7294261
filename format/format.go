// Package format reads puzzles as people keep them, and writes them so that
// they read back. docs/input.md lists the forms.
//
// Reading only parses: [Read] and [Parse] give a [Record], which is plain data,
// and [Record.Puzzle] applies its rules.
//
// # How it reads
//
//	lines → blocks → decode(block) → Record
//
// The source is best read in this order.
//
//   - block.go defines a block: the lines of one record, and all that stood
//     above and under them.
//   - line.go says what a line is by itself. The other line_*.go files cut it
//     into cells or fields.
//   - split.go is the splitter, which gathers lines into blocks. It alone sees a
//     line's neighbours, the titles between puzzles, and the pauses in a pipe.
//     It looks ahead through window.go. Most split_*.go files find where one
//     form starts and ends.
//   - decode.go turns a block into records. Each decode_*.go file has the
//     decoder of one form. A decoder is a pure function of its block, and never
//     calls the splitter. It returns drafts, whose cells are still text.
//     So crew.go can run decoders side by side.
//   - draft.go settles a draft's shape, and then alphabet.go and marks.go say
//     what its cells stand for.
//   - header.go reads the lines that state a board's shape, and the board*.go
//     files read the cells of such a board.
//
// The splitter and the decoders share some files: rows.go and sheet.go measure rows,
// table.go and meaning.go recognise columns and keys, and json.go and json_source.go
// read brackets. The [Writer] is in the write*.go files and spelling.go.
package format

import (
	"errors"
	"fmt"
	"io"
	"iter"
	"strconv"
	"strings"

	"satgrid/internal/text"
	"satgrid/puzzle"
)

// These are the limits of what is read.
const (
	maxSize   = int(puzzle.MaxValue) // cells on a side
	maxText   = text.MaxLine         // bytes of one line, one grid or one value in brackets
	maxDepth  = 32                   // brackets inside each other
	textLimit = "the limit of 1 MiB for one puzzle"
)

// Read yields each puzzle of in, which messages call name. It holds only the
// puzzle in hand and a few lines beyond it, or a few dozen for each of Options.Cores.
//
// An error is an [*Error] that stands in for one record, and reading goes on.
// The record beside it has only its Source, Text, Table and Fields. Input
// without a puzzle is such an error, and so is a failure to read.
func Read(name string, in io.Reader, opts Options) iter.Seq2[Record, error] {
	return func(yield func(Record, error) bool) {
		start := Source{File: name, Line: 1}
		if err := opts.Validate(); err != nil {
			yield(Record{Source: start}, &Error{Source: start, Err: err})
			return
		}
		found := false
		yieldFound := func(record Record, err error) bool {
			found = true
			return yield(record, err)
		}
		decoders := crew{cores: opts.Cores, yield: yieldFound}
		for b := range split(name, in, newSyntax(opts)) {
			if !decoders.add(b) {
				return
			}
		}
		if decoders.flush() && !found {
			yield(Record{Source: start}, &Error{Source: start, Err: ErrNoPuzzle})
		}
	}
}

// Parse returns the one puzzle in text. An error is an [*Error].
func Parse(text string) (Record, error) {
	var only Record
	for record, err := range Read("text", strings.NewReader(text), Options{}) {
		if err == nil && only.Clues != nil {
			err = &Error{Source: record.Source, Err: errors.New("a second puzzle follows the first")}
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

// at gives an error its line, unless it is nil or has one. Its file is added
// when the record is finished.
func at(line int, err error) error {
	_, placed := err.(*Error)
	if placed || err == nil {
		return err
	}
	return &Error{Source: Source{Line: line}, Err: err}
}

func errorAt(line int, format string, args ...any) error {
	return at(line, fmt.Errorf(format, args...))
}

// knownForms ends each message about input that is in no known form.
const knownForms = "want a puzzle on each line, a grid of rows, a table, JSON or another form in docs/input.md"

var errUnknownForm = errors.New("this is not a form of puzzle that is read: " + knownForms)
