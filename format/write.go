package format

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"satgrid/internal/links"
	"satgrid/puzzle"
)

// A Layout is a way to write puzzles.
type Layout string

// The zero Layout is Auto.
const (
	Auto   Layout = "auto"   // as each record's Style says
	Line   Layout = "line"   // a line for each grid
	Grid   Layout = "grid"   // rows of numbers, with 0 for a blank, or "." under a "size" line
	Pretty Layout = "pretty" // a framed grid
	JSON   Layout = "json"   // an object a line
	Link   Layout = "link"   // a SudokuPad link a line
)

func (l Layout) isText() bool { return l != JSON && l != Link }

// ErrCannotHold is returned, wrapped, for a puzzle that would not read back
// from a layout. Nothing of it is written.
var ErrCannotHold = errors.New("the format cannot hold this puzzle")

// A Writer writes puzzles so that [Read] gives them back without options: their
// kind, boxes, clues, marks and rules. Link may put a rule in another form that
// means the same. [Writer.Omits] says what else of a record is not written.
type Writer struct {
	// InFull asks for each record's solution in any layout, and in text also for its
	// title and its author. It may be changed between records.
	InFull bool

	out    io.Writer
	layout Layout

	// These describe the last puzzle that was written as text.
	shape puzzle.Shape // zero before the first
	tall  bool         // it has a line for each row, a header, a title or a solution
	run   int          // it ends so many puzzles of its shape that are a bare line each
}

// NewWriter returns a Writer to w, which must be closed.
func NewWriter(w io.Writer, layout Layout) *Writer {
	return &Writer{out: w, layout: cmp.Or(layout, Auto)}
}

// Write writes one puzzle.
func (w *Writer) Write(r Record) error {
	text, err := w.marshal(r)
	if err != nil {
		return err
	}
	if w.layout.isText() {
		all, isBlock, err := w.surround(&r, text)
		if err != nil {
			return err
		}
		text = w.setApart(r, all, isBlock)
	}
	_, err = w.out.Write(text)
	return err
}

// Close writes whatever the last puzzles need to read back. It does not close
// the underlying writer.
func (w *Writer) Close() error {
	end := w.endRun()
	if end == nil {
		return nil
	}
	_, err := w.out.Write(end)
	return err
}

// maxRowLike is the size of the largest puzzle whose line could be taken for a
// row of a grid.
const maxRowLike = 6

// setApart returns the text of a puzzle with what tells it from those before it. A block
// needs blank lines around it, even if its cells are on one line.
func (w *Writer) setApart(r Record, text []byte, isBlock bool) []byte {
	tall := isBlock || !r.isOnOneLine(w.layout) || r.isBoard()
	var before []byte
	if tall || r.Shape != w.shape {
		before = w.endRun()
	}
	started := w.shape != puzzle.Shape{}
	changesSize := r.Shape.Size != w.shape.Size && min(r.Shape.Size, w.shape.Size) <= maxRowLike
	needsGap := tall || w.tall || changesSize
	if started && needsGap {
		before = append(before, '\n')
	}
	w.shape = r.Shape
	w.tall = tall

	w.run++
	cells, under, _ := bytes.Cut(text, []byte("\n"))
	if len(under) > 0 {
		if !tall && w.run == len(r.Clues) {
			text = slices.Concat(cells, []byte("\n"), runBreaker(r.Shape), under)
		}
		w.run = 0
	}
	if before == nil {
		return text
	}
	return append(before, text...)
}

// endRun returns the line that must end the run of bare lines, if any must.
func (w *Writer) endRun() []byte {
	run := w.run
	w.run = 0
	// The reader looks at three grids' worth of rows.
	cells := w.shape.Size * w.shape.Size
	if run == 0 || run%cells != 0 || run > 3*cells {
		return nil
	}
	return runBreaker(w.shape)
}

// runBreaker returns a line that tells sixteen 4x4 puzzles, and the like, from the
// rows of one grid.
func runBreaker(shape puzzle.Shape) []byte {
	if shape.Kind != puzzle.KindSudoku || shape.Size <= maxTiny || shape.Size > maxRowLike {
		return nil
	}
	return []byte(boxLine(shape) + "\n")
}

func boxLine(shape puzzle.Shape) string { return "box " + shape.Box.String() }

func hasOwnBoxes(shape puzzle.Shape) bool {
	return shape.Kind == puzzle.KindSudoku && shape != puzzle.Sudoku(shape.Size)
}

func (r Record) isOnOneLine(layout Layout) bool {
	return layout == Line || layout == Auto && r.Style.Line
}

// marshal returns the text of one puzzle, with its last line end.
func (w *Writer) marshal(r Record) ([]byte, error) {
	p, err := r.bare()
	if err != nil {
		return nil, err
	}
	r.Clues = p.Clues()
	for i, rule := range r.Rules {
		if strings.ContainsAny(rule.Text, "\r\n") {
			return nil, fmt.Errorf("%w: rule %d is more than one line", ErrCannotHold, i+1)
		}
	}
	if r.Shape.Void != "" || r.Shape.Grids != "" {
		if err := r.checkHoles(); err != nil {
			return nil, err
		}
	}
	switch w.layout {
	case JSON:
		return r.marshalJSON(w.InFull)
	case Link:
		return r.marshalLink()
	case Auto, Line, Grid, Pretty:
		if r.isBoard() {
			return r.marshalBoard(w.layout, p)
		}
		return r.marshalText(w.layout, p)
	}
	return nil, fmt.Errorf("unknown layout %q", w.layout)
}

// marshalLink keeps the stated solution only if it fits, since SudokuPad holds
// the player to it.
func (r Record) marshalLink() ([]byte, error) {
	p, err := r.Puzzle(context.Background())
	if err != nil {
		return nil, err
	}
	exported := links.Imported{
		Title:  r.Title,
		Author: r.Author,
		Shape:  r.Shape,
		Clues:  r.Clues,
		Marks:  r.Marks,
		Rules:  r.RuleLines(),
		Prose:  r.Prose,
		Fog:    r.fog(),
	}
	if p.Check(r.Solution) == nil {
		exported.Solution = r.Solution
	}
	link, err := links.Export(exported)
	if err != nil {
		return nil, fmt.Errorf("%w: %v", ErrCannotHold, err)
	}
	return []byte(link + "\n"), nil
}
