package format

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"satgrid/internal/text/notation"
	"satgrid/puzzle"
)

// A Layout is a way to write puzzles.
type Layout string

// The zero Layout is Auto.
const (
	Auto   Layout = "auto"   // as each record's Style says
	Line   Layout = "line"   // a line for each grid
	Grid   Layout = "grid"   // rows of numbers, with 0 for a blank
	Pretty Layout = "pretty" // a framed grid
	JSON   Layout = "json"   // an object a line
	Link   Layout = "link"   // a SudokuPad link a line
)

// ErrCannotHold is returned, wrapped, for a puzzle that would not read back
// from a layout. Nothing of it is written.
var ErrCannotHold = errors.New("the format cannot hold this puzzle")

// A Writer writes puzzles so that [Read] gives them back without options: their
// kind, boxes, clues, marks and rules. Only JSON and Link have their titles. Link
// may put a rule in another form that means the same.
type Writer struct {
	out    io.Writer
	layout Layout
	// parted says that a blank line is due before the next puzzle.
	started, parted bool
	// run counts the small puzzles of this shape that are a bare line each.
	run   int
	shape puzzle.Shape
}

// NewWriter returns a Writer to w, which must be closed.
func NewWriter(w io.Writer, layout Layout) *Writer {
	return &Writer{out: w, layout: cmp.Or(layout, Auto)}
}

// Write writes one puzzle.
func (w *Writer) Write(r Record) error {
	text, err := r.marshal(w.layout)
	if err != nil {
		return err
	}
	if w.layout == Link {
		_, err = w.out.Write(text)
		return err
	}
	grid, _, _ := bytes.Cut(text, []byte("\n"))
	tall := w.layout != JSON && w.layout != Line && (w.layout != Auto || !r.Style.Line)
	bare := !tall && len(grid)+1 == len(text) && w.layout != JSON
	var before []byte
	if tall || r.Shape != w.shape {
		before = w.endRun()
	}
	if w.started && (tall || w.parted || r.Shape.Size != w.shape.Size && w.layout != JSON && min(r.Shape.Size, w.shape.Size) < 7) {
		before = append(before, '\n')
	}
	if w.run++; !bare {
		if w.run == len(r.Clues) && !tall {
			text = slices.Concat(grid, []byte("\n"), r.runBreaker(), text[len(grid)+1:])
		}
		w.run = 0
	}
	w.started, w.parted, w.shape = true, tall, r.Shape
	_, err = w.out.Write(append(before, text...))
	return err
}

// Close writes whatever the last puzzles need to read back. It does not close
// the underlying writer.
func (w *Writer) Close() error {
	if end := w.endRun(); end != nil {
		_, err := w.out.Write(end)
		return err
	}
	return nil
}

// endRun returns a line that tells sixteen 4x4 puzzles, and the like, from the
// rows of one grid.
func (w *Writer) endRun() (line []byte) {
	if cells := w.shape.Size * w.shape.Size; w.run > 0 && w.run%cells == 0 && w.run <= 3*cells {
		line = Record{Shape: w.shape}.runBreaker()
	}
	w.run = 0
	return line
}

func (r Record) runBreaker() []byte {
	if r.Shape.Kind != puzzle.KindSudoku || r.Shape.Size < 4 || r.Shape.Size > 6 {
		return nil
	}
	return fmt.Appendf(nil, "box %v\n", r.Shape.Box)
}

// marshal returns the text of one puzzle, with its last line end.
func (r Record) marshal(layout Layout) ([]byte, error) {
	p, err := r.bare()
	if err != nil {
		return nil, err
	}
	r.Clues = p.Clues()
	if !slices.Contains([]Layout{Auto, Line, Grid, Pretty, JSON, Link}, layout) {
		return nil, fmt.Errorf("unknown layout %q", layout)
	}
	if i := slices.IndexFunc(r.Rules, func(rule Rule) bool { return strings.ContainsAny(rule.Text, "\r\n") }); i >= 0 {
		return nil, fmt.Errorf("%w: rule %d is more than one line", ErrCannotHold, i+1)
	}
	if layout == JSON {
		return r.marshalJSON()
	}
	if layout == Link {
		return r.marshalLink()
	}
	if layout == Line {
		r.Style.Line, r.Style.Compact, layout = true, true, Auto
	}
	// Each try is plainer than the last, or says more.
	for _, style := range []Style{r.Style, {Line: r.Style.Line, Compact: r.Style.Compact}, {Line: r.Style.Line}} {
		for _, explicit := range []bool{false, true} {
			if text := r.marshalText(layout, style, p, explicit); r.readsBack(text, p) {
				return text, nil
			}
		}
	}
	if r.Marks != nil {
		return nil, fmt.Errorf("%w: its pencil marks need --format json", ErrCannotHold)
	}
	return nil, fmt.Errorf("%w: use --format json", ErrCannotHold)
}

// shapeLines returns the lines that say what detection would get wrong.
func (r Record) shapeLines(explicit bool) (lines []string) {
	if usual, _ := (Options{}).shape(r.Shape.Size, puzzle.Box{}); usual.Kind != r.Shape.Kind || explicit && r.Shape.Box == (puzzle.Box{}) {
		lines = append(lines, "kind "+string(r.Shape.Kind))
	}
	if r.Shape.Kind == puzzle.KindSudoku && (explicit || r.Shape != puzzle.Sudoku(r.Shape.Size)) {
		lines = append(lines, "box "+r.Shape.Box.String())
	}
	return lines
}

func (r Record) marshalText(layout Layout, style Style, p *puzzle.Puzzle, explicit bool) (text []byte) {
	inLine := layout == Auto && style.Line
	switch {
	case r.Marks != nil && r.Shape.MaxValue() <= 9:
		text = notation.AppendCandidates(nil, p.Candidates(), r.Shape, inLine, layout == Pretty)
	case layout == Auto:
		text = notation.AppendAuto(nil, r.Clues, r.Shape, notation.Style(style))
	case layout == Grid:
		text = notation.AppendGrid(nil, r.Clues)
	default:
		text = notation.AppendPretty(nil, r.Clues, nil, r.Shape, notation.Style(style), false)
	}
	// Short lines under each other would be the rows of a grid, and a 1x1 a count.
	explicit = explicit || inLine && r.Shape.Size <= 3 || r.Shape.Size == 1
	for _, line := range append(r.shapeLines(explicit), r.RuleLines()...) {
		text = append(append(text, line...), '\n')
	}
	return text
}

// readsBack reports whether text is r, which is p but for its rules.
func (r Record) readsBack(text []byte, p *puzzle.Puzzle) bool {
	if r.Shape == puzzle.Sudoku(9) && r.Marks == nil && r.Rules == nil && r.Style.Symbols == "" {
		return true // nearly all puzzles, and no form is in doubt for them
	}
	back, err := Parse(string(text))
	if err != nil || back.Shape != r.Shape || len(back.Rules) != len(r.Rules) {
		return false
	}
	q, err := back.bare()
	return err == nil && slices.Equal(q.Candidates(), p.Candidates())
}

func (r Record) marshalJSON() ([]byte, error) {
	object := struct {
		Puzzle [][]puzzle.Value `json:"puzzle"`
		Kind   puzzle.Kind      `json:"kind"`
		Rules  []string         `json:"rules"`
		Marks  [][]puzzle.Set   `json:"marks,omitzero"`
		Title  string           `json:"title,omitzero"`
	}{Puzzle: r.Clues.Rows(), Kind: r.Shape.Kind, Rules: r.RuleLines(), Title: r.Title}
	if r.Shape.Kind == puzzle.KindSudoku && r.Shape != puzzle.Sudoku(r.Shape.Size) {
		object.Rules = slices.Insert(object.Rules, 0, "box "+r.Shape.Box.String())
	}
	if r.Marks != nil {
		object.Marks = slices.Collect(slices.Chunk(r.Marks, r.Shape.Size))
	}
	text, err := json.Marshal(object)
	return append(text, '\n'), err
}
