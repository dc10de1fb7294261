// Package format reads puzzles as people write them, and writes grids so that
// it can read them back.
//
// Reading has four stages. A stream turns bytes into UTF-8 with one kind of
// line end. A scanner turns that into classified lines, flattening lists,
// JSON and XML on the way. The Reader groups lines into records. Last, the
// cells of each record are interpreted in an alphabet.
package format

import (
	"fmt"
	"strconv"

	"satgrid/internal/variant"
	"satgrid/puzzle"
)

// A Source is a place in the input. Lines count from 1.
type Source struct {
	File string
	Line int
}

// String returns "FILE:LINE", or "FILE" for a file that could not be opened.
func (s Source) String() string {
	if s.Line == 0 {
		return s.File
	}
	return s.File + ":" + strconv.Itoa(s.Line)
}

// A Record is one puzzle as it was read. It is plain data, so that
// encoding/gob can carry it to another process.
type Record struct {
	Source Source // where the puzzle starts
	Title  string
	Style  Style
	Shape  puzzle.Shape
	Clues  puzzle.Grid
	// Marks is nil, or holds the pencil marks of each cell. A cell with an
	// empty list may take any value; one that lists only Blank may take none.
	Marks [][]puzzle.Value
	Rules []string // variant rule lines, already validated
}

// Puzzle returns the puzzle that r describes.
func (r Record) Puzzle() (*puzzle.Puzzle, error) {
	p, err := puzzle.New(r.Shape, r.Clues)
	if err == nil && r.Marks != nil {
		p, err = p.WithMarks(r.markSets())
	}
	if err != nil || len(r.Rules) == 0 {
		return p, err
	}
	return variant.Apply(p, r.Rules)
}

func (r Record) markSets() []puzzle.Set {
	sets := make([]puzzle.Set, len(r.Marks))
	for i, marks := range r.Marks {
		if len(marks) == 0 {
			sets[i] = puzzle.Between(1, r.Shape.MaxValue())
		} else if marks[0] != puzzle.Blank {
			sets[i] = puzzle.SetOf(marks...)
		}
	}
	return sets
}

// NoPuzzle is the Cause for an input without any.
const NoPuzzle = "no puzzle found"

// An Error is a record that could not be read.
type Error struct {
	Source Source
	Cause  string
}

// Error returns "FILE:LINE: cause".
func (e *Error) Error() string { return e.Source.String() + ": " + e.Cause }

// errorAt returns an Error without its file, which Reader.Next fills in.
func errorAt(line int, format string, args ...any) *Error {
	return &Error{Source: Source{Line: line}, Cause: fmt.Sprintf(format, args...)}
}
