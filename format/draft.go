package format

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"satgrid/internal/geometry"
	"satgrid/internal/rules"
	"satgrid/internal/text/notation"
	"satgrid/puzzle"
)

// A draft is what a decoder returns: a record whose cells are still text, since
// a line under them may yet say what kind of puzzle they are. A decoder that
// knows the values sets Clues instead, and one that knows the shape sets Shape.
type draft struct {
	Record
	err error

	size     int
	cells    []string
	rowLines []int       // the line of each row, if the rows have their own
	kind     puzzle.Kind // as the input states it
	box      puzzle.Box  // as the input shows or states it
	boxLine  bool        // a "box" line states the box

	board *board // in place of cells, if a header states the shape

	stated    *draft  // the solution, if it is still text
	refused   []error // about the rules that cannot be honoured
	ruleBytes int
	variant   string // a word that says that there should be rules
	remark    string // a remark that names a variant

	// These two help to choose among the values in a JSON object.
	scrap    bool // it is nothing like a puzzle, as err says
	isAnswer bool // the input calls it a solution, and has no puzzle for it
}

func newDraft(line int) *draft {
	return &draft{Record: Record{Source: Source{Line: line}}}
}

// newScrap returns the draft of something that is nothing like a puzzle.
func newScrap(line int, err error) *draft {
	d := newDraft(line).fail(err)
	d.scrap = true
	return d
}

// fail gives d an error, unless it has one already or err is nil. It returns d.
func (d *draft) fail(err error) *draft {
	d.err = cmp.Or(d.err, at(d.Source.Line, err))
	return d
}

func (d *draft) failf(format string, args ...any) *draft {
	return d.fail(fmt.Errorf(format, args...))
}

// refusef records a rule that cannot be honoured. That is an error, or with
// Options.Lenient a note.
func (d *draft) refusef(format string, args ...any) {
	d.refused = append(d.refused, errorAt(d.Source.Line, format, args...))
}

func (d *draft) notef(format string, args ...any) {
	d.Notes = append(d.Notes, fmt.Sprintf(format, args...))
}

// addRule adds a rule line. Those of a header give the shape.
func (d *draft) addRule(text string, line int) {
	d.ruleBytes += len(text) + 1
	if d.ruleBytes > maxText {
		d.fail(errLongRules)
		return
	}
	shape, isShape := rules.ParseShapeLine(text)
	switch {
	case !isShape:
		d.Rules = append(d.Rules, Rule{Text: text, Line: line})
	case shape.GoesAbove():
		d.fail(at(line, d.restate(shape)))
	case shape.Word == rules.KindWord:
		d.fail(at(line, d.setKind(shape.Kind)))
	default:
		d.fail(at(line, d.setBox(shape.Box)))
	}
}

var errLongRules = errors.New("the rule lines are past " + textLimit)

func (d *draft) setKind(kind puzzle.Kind) error {
	if d.kind != "" && d.kind != kind {
		return fmt.Errorf("kind: the puzzle is of the kind %s already", d.kind)
	}
	d.kind = kind
	return Options{Kind: kind}.Validate()
}

func (d *draft) setBox(box puzzle.Box) error {
	if d.boxLine && d.box != box {
		return fmt.Errorf("box: the puzzle has %v boxes already", d.box)
	}
	mayBeSmall := d.board != nil || d.Shape.Digits != puzzle.Digits{}
	if box == (puzzle.Box{}) || !mayBeSmall && box.Rows*box.Cols != d.size {
		return fmt.Errorf("%v boxes do not fit a %dx%[2]d grid", box, d.size)
	}
	d.box = box
	d.boxLine = true
	return nil
}

// finish turns d into a record, or into an error and what can be said of its place.
func (x *syntax) finish(d *draft, file string) (Record, error) {
	if d.err == nil {
		d.fail(x.settle(d))
	}
	if d.err == nil {
		d.Source.File = file
		return d.Record, nil
	}
	fault := *d.err.(*Error)
	fault.Source.File = file
	return Record{Source: fault.Source, Text: d.Text, Table: d.Table, Fields: d.Fields}, &fault
}

// settle finds the shape of d, then what its cells stand for, and last which of
// its rules stay.
func (x *syntax) settle(d *draft) error {
	if len(d.refused) > 0 && !x.Lenient {
		return d.refused[0]
	}
	statesShape := d.kind != "" || x.Kind != "" || d.boxLine
	if !statesShape && isPaddedSamurai(d.cells) {
		return errSamurai
	}
	if err := x.settleShape(d); err != nil {
		return err
	}
	if err := x.settleCells(d); err != nil {
		return err
	}
	if d.stated != nil {
		x.settleSolution(d)
	}
	if d.variant != "" && len(d.Rules) == 0 {
		d.refusef("the puzzle is called %.40q, but has no rule lines", d.variant)
	}
	d.noteNames()
	if x.Lenient {
		d.leaveOutRefused()
	} else if len(d.refused) > 0 {
		return d.refused[0]
	}
	return nil
}

// settleShape lets the options win over the input, with a note.
func (x *syntax) settleShape(d *draft) error {
	if geometry.IsCustom(d.Shape) {
		return d.keepShape()
	}
	opts := Options{Kind: x.Kind, Box: x.Box}
	if d.Shape != (puzzle.Shape{}) {
		opts = Options{} // a link leaves nothing to the options
		d.kind = cmp.Or(d.kind, d.Shape.Kind)
	}
	if opts.Kind != "" && d.kind != "" && opts.Kind != d.kind {
		d.notef("--kind %s is used, though the input says %s", opts.Kind, d.kind)
	}
	opts.Kind = cmp.Or(opts.Kind, d.kind)
	if d.boxLine {
		opts.Box = cmp.Or(opts.Box, d.box)
		if opts.Box != d.box {
			d.notef("--box %v is used, though the input says %v", opts.Box, d.box)
		}
	}
	var err error
	if d.board != nil {
		d.Shape, err = x.statedShape(d, opts)
	} else {
		d.Shape, err = opts.shape(d.size, d.box)
	}
	return err
}

// keepShape settles a board whose decoder knows its shape. Only "kind" and "box" lines
// under it change that.
func (d *draft) keepShape() error {
	if d.kind != "" && d.kind != d.Shape.Kind {
		d.Shape.Kind = d.kind
		d.Shape.Box = puzzle.Box{}
	}
	if d.boxLine {
		d.Shape.Box = d.box
	}
	return d.Shape.Validate()
}

// cellCount returns how many cells d has, be they void.
func (d *draft) cellCount() int {
	if d.board != nil && d.board.hasSize() {
		return d.board.size.Rows * d.board.size.Cols
	}
	return d.size * d.size
}

// settleCells gives d the clues and the marks that its cells stand for.
func (x *syntax) settleCells(d *draft) error {
	if d.board != nil {
		return x.settleBoard(d)
	}
	if d.cells == nil {
		return nil
	}
	var marks []puzzle.Set
	var fault *cellError
	switch {
	case len(d.cells) > d.size*d.size:
		marks, fault = readSlots(d.cells, d.Shape)
	case x.listCandidates(d.cells, d.Shape):
		marks, fault = x.readCandidates(d.cells, d.Shape)
	default:
		d.Clues, d.Style.Symbols, fault = x.withKind(d.kind).readValues(d.cells, d.Shape, d.Style.Compact)
	}
	if marks != nil {
		d.setMarks(marks)
	}
	switch {
	case fault == nil:
		return nil
	case d.rowLines == nil:
		return errors.New(fault.cause)
	}
	return at(d.rowLines[fault.index/d.size], errors.New(fault.cause))
}

// settleSolution costs the record only a note if it fails, since only a check
// needs the solution.
func (x *syntax) settleSolution(d *draft) {
	solution := *d.stated
	solution.Shape = d.Shape
	solution.kind = d.kind
	solution.Rules = d.Rules // which say where the void cells are
	if solution.board == nil && solution.size != d.size {
		solution.failf("it is %dx%[1]d", solution.size)
	}
	if solution.err == nil {
		solution.fail(x.settleCells(&solution))
	}
	if solution.err != nil {
		d.Solution = nil
		d.notef("%s: %v", notation.UnreadableSolution, errors.Unwrap(solution.err))
		return
	}
	d.Solution = solution.Clues
}

// leaveOutRefused removes the rule lines that cannot be read, and gives a note
// for each of those and for all else that was refused.
func (d *draft) leaveOutRefused() {
	for _, err := range d.refused {
		d.notef("left out: %v", errors.Unwrap(err))
	}
	var kept []Rule
	for _, rule := range d.Rules {
		_, err := rules.Parse(d.Shape, []string{rule.Text})
		if err != nil {
			d.notef("left out %.80q: %v", rule.Text, err)
			continue
		}
		kept = append(kept, rule)
	}
	d.Rules = kept
}

// trial returns the puzzle that the cells of d make, without its rules, or nil
// if they cannot be read. It leaves d as it is.
func (x *syntax) trial(d draft) *puzzle.Puzzle {
	d.Notes = nil
	if d.err != nil || x.settleShape(&d) != nil || x.settleCells(&d) != nil {
		return nil
	}
	p, _ := puzzle.New(d.Shape, d.Clues)
	return p
}

func (x *syntax) isReadable(d *draft) bool { return x.trial(*d) != nil }

// isSound reports whether the clues of d can be read, and do not clash.
func (x *syntax) isSound(d *draft) bool {
	p := x.trial(*d)
	if p == nil {
		return false
	}
	_, clash := p.Clash()
	return !clash
}

// isPuzzle reports whether d is a puzzle, and not a few numbers that make a square.
func (x *syntax) isPuzzle(d *draft) bool {
	if d.size > maxTiny {
		return x.isReadable(d)
	}
	return x.isSound(d)
}

// isFull reports whether d has a value in every cell.
func (d *draft) isFull() bool {
	if d.board != nil {
		return false
	}
	if d.err != nil || slices.Contains(d.Clues, puzzle.Blank) || slices.ContainsFunc(d.cells, isSurelyBlank) {
		return false
	}
	// In a large alphabet 0 may be a value, which each row then has once.
	zeros := count(d.cells, func(cell string) bool { return cell == "0" })
	return zeros == 0 || zeros == d.size && d.size > 9
}

// maxTiny is the size of the largest grid that any few numbers could pass for.
const maxTiny = 3

// areScraps reports whether drafts that came together are tiny grids by chance,
// as coordinates are. Real ones can be read, and in a series they seldom clash.
// One 3x3 alone is a magic square, though it may have a slip in it.
func (x *syntax) areScraps(drafts []*draft) bool {
	if slices.ContainsFunc(drafts, func(d *draft) bool { return d.size > maxTiny || d.board != nil }) {
		return false
	}
	if slices.ContainsFunc(drafts, func(d *draft) bool { return d.size < maxTiny && !x.isReadable(d) }) {
		return true
	}
	return len(drafts) > 1 && 2*count(drafts, x.isSound) <= len(drafts)
}
