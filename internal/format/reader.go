package format

import (
	"cmp"
	"io"
	"slices"
	"time"

	"satgrid/puzzle"
)

const (
	maxSize   = int(puzzle.MaxValue)
	maxText   = 1 << 20
	textLimit = "the limit of 1 MiB for one puzzle"

	// How long the input may be silent after a puzzle before it is taken to
	// have no rule lines.
	lineGrace = 50 * time.Millisecond
	gridGrace = 250 * time.Millisecond
)

// A Reader reads the puzzles of one input, one at a time. It holds only the
// puzzle in hand and a few lines beyond it.
type Reader struct {
	name    string
	syntax  syntax
	scanner *scanner
	ahead   []*line // scanned but not consumed
	invalid error   // of the options
	ended   bool

	records     int    // returned so far, good or bad
	title       string // of the last record
	lineWidth   int    // of the small one-line puzzles being read, or 0
	lineSize    int    // of the last puzzle if it was on one line, or 0
	expectRules bool   // wait for rule lines however long they take
	hurried     bool   // the last puzzle was returned because the input was silent
	counts      counts
}

// NewReader returns a Reader of in, which messages call name.
func NewReader(name string, in io.Reader, opts Options) *Reader {
	x := newSyntax(opts)
	return &Reader{
		name:        name,
		syntax:      x,
		scanner:     &scanner{in: newStream(in), syntax: x, number: 1},
		invalid:     opts.Validate(),
		expectRules: opts.Input == inputVariant,
	}
}

// Next returns the next puzzle, or io.EOF at the end. Any other error is a
// *Error for one bad record, and reading may go on. Input without a puzzle is
// such an error, and so is a failure to read, after which the input ends.
func (r *Reader) Next() (Record, error) {
	if r.ended {
		return Record{}, io.EOF
	}
	record, err := r.read()
	switch {
	case err != nil:
		r.records++
		err.Source.File = r.name
		return Record{}, err
	case r.ended:
		return Record{}, io.EOF
	}
	r.records++
	record.Source.File = r.name
	return record, nil
}

func (r *Reader) read() (Record, *Error) {
	if r.invalid != nil {
		r.ended = true
		return Record{}, errorAt(1, "%v", r.invalid)
	}
	var h heading
	if err := r.readHeading(&h); err != nil {
		return Record{}, err
	}
	first := r.peek(0, forever)
	if first == nil {
		r.ended = true
		return Record{}, r.checkEnd(&h)
	}
	r.title = h.title
	record, err := r.readPuzzle(first, &h)
	record.Source.Line = first.number
	if err == nil {
		err = r.checkStump(first, record)
	}
	if first.notes != nil {
		h.title = cmp.Or(first.notes.title, h.title)
		record.Rules = slices.Concat(record.Rules, first.notes.rules)
	}
	record.Title = cmp.Or(record.Title, h.title)
	rulesErr := r.readRules(&record, err == nil)
	numbersErr := r.checkNumbers(&h, err == nil)
	if numbersErr != nil && slices.Max(h.numbers) > maxSize {
		err = nil // no grid could have made up for that
	}
	return record, cmp.Or(h.fault, err, numbersErr, rulesErr)
}

// checkStump refuses what is left of a cut line, though it could pass for a tiny
// puzzle, in a run of long ones.
func (r *Reader) checkStump(l *line, record Record) *Error {
	size := record.Shape.Size
	if !record.Style.Line {
		size = 0
	} else if r.lineSize >= 9 && size < 4 && !l.apart && r.syntax.Kind == "" {
		return errorAt(l.number, "the line has %d cells, but the one above has %d; if it is a small puzzle, put a blank line above it", size*size, r.lineSize*r.lineSize)
	}
	r.lineSize = size
	return nil
}

// readPuzzle consumes the lines of the puzzle that starts with first.
func (r *Reader) readPuzzle(first *line, h *heading) (Record, *Error) {
	x := r.syntax
	if first.notes != nil && x.Kind == "" {
		x.Kind = first.notes.kind
	}
	switch {
	case first.kind == rowLine && !r.isWhole(x, first):
		return r.readGrid(x, h)
	case first.kind == faultyLine || first.kind == addressLine:
		r.consume(1)
		return Record{}, errorAt(first.number, "%s", first.text)
	case first.kind == importedLine:
		r.consume(1)
		im := first.imported
		return Record{Title: im.Title, Shape: im.Shape, Clues: im.Clues, Marks: im.Marks, Rules: im.Rules}, nil
	}
	r.consume(1)
	return x.lineRecord(first, h)
}

// peek returns the line i places ahead, or nil at the end or once the input
// has been silent for the given time.
func (r *Reader) peek(i int, wait time.Duration) *line {
	for len(r.ahead) <= i {
		if r.expectRules && wait != forever {
			r.scanner.awaitGap()
		}
		l := r.scanner.next(wait)
		if l == nil {
			return nil
		}
		r.ahead = append(r.ahead, l)
	}
	return r.ahead[i]
}

func (r *Reader) consume(n int) { r.ahead = slices.Delete(r.ahead, 0, n) }

// lineRecord interprets a line that is a whole puzzle.
func (x syntax) lineRecord(l *line, h *heading) (Record, *Error) {
	style := Style{Line: true, Compact: l.compact}
	if l.clues != nil {
		shape, err := x.shape(9, h.boxFor(9))
		if err != nil {
			return Record{}, errorAt(l.number, "%v", err)
		}
		return Record{Style: style, Shape: shape, Clues: l.clues}, nil
	}
	cells := l.cells
	if l.delimited && squareRoot(len(cells)) == 0 && cells[len(cells)-1] == "" {
		cells = cells[:len(cells)-1]
	}
	size := cmp.Or(x.slotSize(l.row), squareRoot(len(cells)))
	if size == 0 {
		return Record{Style: style}, notSquare(l)
	}
	record, err := x.record(cells, size, h.boxFor(size), style)
	if err != nil {
		return record, errorAt(l.number, "%s", err.cause)
	}
	return record, nil
}

func notSquare(l *line) *Error {
	size := 1
	for size*(size+1) < len(l.cells) {
		size++
	}
	if size > maxSize {
		return errorAt(l.number, "the line has %d cells, past the limit of %dx%[2]d", len(l.cells), maxSize)
	}
	return errorAt(l.number, "the line has %d cells, but a %dx%[2]d puzzle has %d", len(l.cells), size, size*size)
}

// record interprets the cells of a puzzle of the given size.
func (x syntax) record(cells []string, size int, box puzzle.Box, style Style) (Record, *cellError) {
	shape, err := x.shape(size, box)
	record := Record{Style: style, Shape: shape}
	if err != nil {
		return record, &cellError{0, err.Error()}
	}
	var marks [][]puzzle.Value
	var bad *cellError
	switch {
	case len(cells) > size*size:
		marks, bad = slotMarks(cells, shape)
	case x.isCandidateGrid(cells, shape):
		marks, bad = candidateMarks(cells, shape)
	default:
		record.Clues, record.Style.Symbols, bad = x.interpret(cells, shape, style.Compact)
		return record, bad
	}
	record.setMarks(marks)
	return record, bad
}
