package format

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"

	"satgrid/internal/lazy"
	"satgrid/internal/rules"
	"satgrid/internal/text/notation"
	"satgrid/puzzle"
)

// A draft is a record whose cells are still text, since a line under them may
// yet say what kind of puzzle they are. A form that has values sets Clues instead.
type draft struct {
	Record
	size     int
	cells    []string
	rowLines []int       // the line of each row, if they differ
	kind     puzzle.Kind // as the input states it
	box      puzzle.Box  // as the input shows it
	boxGiven bool        // by a "box" line
	stated   *draft      // the solution, if it is still text
	variant  string      // a word that says that there should be rules
	remark   string      // under it, with the name of a variant
	err      error

	first, last *line // of its text
	inTable     bool
	ruleBytes   int
}

// spareDrafts spares a million rows as many drafts. Only finished ones go back.
var spareDrafts = sync.Pool{New: func() any { return new(draft) }}

func draftAt(line int) *draft {
	d := spareDrafts.Get().(*draft)
	*d = draft{}
	d.Source.Line = line
	return d
}

func newDraft(first *line) *draft {
	d := draftAt(first.number)
	d.first = first
	return d
}

// failed returns d with an error, unless it has one already.
func (d *draft) failed(err error) *draft {
	d.err = cmp.Or(d.err, at(d.Source.Line, err))
	return d
}

func (d *draft) failf(format string, args ...any) *draft {
	return d.failed(fmt.Errorf(format, args...))
}

func (d *draft) note(format string, args ...any) {
	d.Notes = append(d.Notes, fmt.Sprintf(format, args...))
}

// setLine gives d the cells of a puzzle that is on one line.
func (x syntax) setLine(d *draft, r row) *draft {
	d.Style, d.cells = Style{Line: true, Compact: r.compact}, r.cells
	if n := len(d.cells); r.delimited && squareRoot(n) == 0 && d.cells[n-1] == "" {
		d.cells = d.cells[:n-1]
	}
	if d.size = cmp.Or(x.slotSize(r), squareRoot(len(d.cells))); d.size > 0 {
		return d
	}
	size := 1
	for size*(size+1) < len(r.cells) {
		size++
	}
	if size > maxSize {
		return d.failf("the line has %d cells, past the limit of %dx%[2]d", len(r.cells), maxSize)
	}
	return d.failf("the line has %d cells, but a %dx%[2]d puzzle has %d", len(r.cells), size, size*size)
}

// addRule adds a rule line. The lines "kind K" and "box RxC" give the shape.
func (d *draft) addRule(text string, line int) {
	shape, isShape := rules.ParseShapeLine(text)
	switch d.ruleBytes += len(text) + 1; {
	case d.ruleBytes > maxText:
		d.failf("the rule lines are past %s", textLimit)
	case !isShape:
		d.Rules = append(d.Rules, Rule{text, line})
	case shape.Kind != "":
		kind := shape.Kind
		if d.kind != "" && d.kind != kind {
			d.failed(errorAt(line, "kind: the puzzle is of the kind %s already", d.kind))
		}
		d.failed(at(line, Options{Kind: kind}.Validate())).kind = kind
	default:
		box := shape.Box
		if d.boxGiven && d.box != box {
			d.failed(errorAt(line, "box: the puzzle has %v boxes already", d.box))
		} else if box.Rows*box.Cols != d.size {
			d.failed(errorAt(line, "%v boxes do not fit a %dx%[2]d grid", box, d.size))
		}
		d.box, d.boxGiven = box, true
	}
}

var solutionTitle = lazy.Regexp(`^\W*(?i:(?:the )?(?:solution|answer|solved)(?: grid| is| \d+)?)\W*$`)

var firstNumber = lazy.Regexp(`[1-9]\d*`)

// sameNumber reports whether two titles have the same number, if both have one.
func sameNumber(a, b string) bool {
	a, b = firstNumber().FindString(a), firstNumber().FindString(b)
	return a == b || a == "" || b == ""
}

// adoptSolution makes next the stated solution of d, if its title says so and
// it is a full grid of the same size.
func (d *draft) adoptSolution(next *draft, title string) bool {
	if d == nil || title == "" || d.stated != nil || d.Solution != nil || !solutionTitle().MatchString(title) ||
		next.Table != nil && next.Table.Header != "" || !sameNumber(title, d.Title) ||
		next.err != nil || next.size != d.size && d.err == nil || slices.Contains(next.Clues, puzzle.Blank) {
		return false
	}
	zeros := 0
	for _, cell := range next.cells {
		if isBlank(cell) && letterValue(cell) == puzzle.Blank {
			return false
		} else if cell == "0" {
			zeros++
		}
	}
	if zeros > 0 && (zeros != next.size || next.size <= 9) {
		return false // more than the digit 0 of a large alphabet
	}
	d.stated, d.last = next, next.last
	return true
}

// finish turns d into a record, or into an error and what can be said of its place.
func (x syntax) finish(d *draft, file string) (Record, error) {
	if d.Source.File = file; d.err == nil {
		d.failed(x.interpretDraft(d))
	}
	if d.err == nil {
		return d.Record, nil
	}
	fault := *at(d.Source.Line, d.err).(*Error)
	fault.Source.File = file
	return Record{Source: fault.Source, Text: d.Text, Table: d.Table, Fields: d.Fields}, &fault
}

// interpretDraft settles the shape of d, and then what its cells stand for.
func (x syntax) interpretDraft(d *draft) (err error) {
	if d.Shape != (puzzle.Shape{}) { // a link leaves nothing to the options
		x.Kind, x.Box, d.kind = "", puzzle.Box{}, cmp.Or(d.kind, d.Shape.Kind)
	}
	if x.Kind != "" && d.kind != "" && x.Kind != d.kind {
		d.note("--kind %s is used, though the input says %s", x.Kind, d.kind)
	}
	if d.boxGiven && x.Box != (puzzle.Box{}) && x.Box != d.box {
		d.note("--box %v is used, though the input says %v", x.Box, d.box)
	}
	if x.Kind = cmp.Or(x.Kind, d.kind); d.boxGiven {
		x.Box = cmp.Or(x.Box, d.box)
	}
	if d.Shape, err = x.shape(d.size, d.box); err != nil {
		return err
	}
	if fault := x.interpretCells(d); fault != nil && d.rowLines != nil {
		return errorAt(d.rowLines[fault.index/d.size], "%s", fault.cause)
	} else if fault != nil {
		return errors.New(fault.cause)
	}
	if d.stated != nil {
		x.interpretSolution(d)
	}
	return d.heedNames()
}

var kindInTitle = lazy.Regexp(`(?i)\b(latin|magic) square`)

// heedNames compares what d is called with what it is read as.
func (d *draft) heedNames() error {
	if len(d.Rules) > 0 {
		return nil
	}
	if d.Title != "" && d.Shape.Kind == puzzle.KindSudoku {
		if m := kindInTitle().FindStringSubmatch(d.Title); m != nil {
			d.note("the title %.60q names another kind, but this is read as a Sudoku: add the line \"kind %s\"", d.Title, strings.ToLower(m[1]))
		}
	}
	switch {
	case d.variant != "":
		return fmt.Errorf("the puzzle is called %.40q, but has no rule lines", d.variant)
	case d.Title != "" && d.Shape.Kind != puzzle.KindMagic && rules.Mentions(d.Title):
		d.note("the title %.60q names a variant, but the puzzle has no rule lines", d.Title)
	case d.remark != "":
		d.note("the remark %.60q names a variant, but the puzzle has no rule lines", d.remark)
	}
	return nil
}

func (x syntax) interpretCells(d *draft) (fault *cellError) {
	switch {
	case d.cells == nil:
	case len(d.cells) > d.size*d.size:
		fault = d.readSlots()
	case x.isCandidateGrid(d.cells, d.Shape):
		fault = d.readCandidates(x.Input == InputMarks)
	default:
		d.Clues, d.Style.Symbols, fault = x.interpret(d.cells, d.Shape, d.Style.Compact)
	}
	return fault
}

// interpretSolution costs the record nothing if it fails: only a check needs it.
func (x syntax) interpretSolution(d *draft) {
	s := d.stated
	if s.err == nil && s.size != d.size {
		s.err = fmt.Errorf("it is %dx%[1]d", s.size)
	}
	if s.Shape = d.Shape; s.err == nil {
		if fault := x.interpretCells(s); fault != nil {
			s.err = errors.New(fault.cause)
		}
	}
	if placed, ok := s.err.(*Error); ok {
		s.err = placed.Err
	}
	if d.Solution = s.Clues; s.err != nil {
		d.Solution = nil
		d.note("%s: %v", notation.UnreadableSolution, s.err)
	}
}
