package dimacs

import (
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"

	"satgrid/puzzle"
)

// maxVars is far above any formula within the clause limit. It keeps a damaged
// problem line from asking for gigabytes.
const maxVars = 64 << 20

// ReadHeader reads a formula up to its problem line, and returns its header and
// its number of variables. Its errors are of type *Error.
func ReadHeader(r io.Reader) (h Header, vars int, err error) {
	var reader headerReader
	if err := readLines(r, &reader); err != nil {
		return Header{}, 0, err
	}
	return reader.header, reader.vars, nil
}

// A record is one entry of a header, which may run over several lines.
type record struct {
	keyword string
	text    string // what follows the keyword, which for a rule is its name
	fields  []int
}

// A headerReader is the lineReader of a formula's comments. It applies each record when
// the next begins, as only then is it known to be whole.
type headerReader struct {
	pending   record // the latest record, which continuation lines may still add to
	hasFormat bool   // the format record has been read

	// These gather the puzzle until the end record.
	shape    puzzle.Shape
	hasShape bool // the shape is valid, and its size and digits are settled
	clues    puzzle.Grid
	marks    []puzzle.Set
	rules    []puzzle.Rule
	allowed  []puzzle.Set // the relation of the latest pairs record, by the first cell's value

	header     Header // its Puzzle is set by the end record
	vars       int
	hasProblem bool // a sound problem line has been read
}

// read is done at the first line that is no comment, which should be the problem line.
func (r *headerReader) read(line string) (done bool, err error) {
	if text, ok := strings.CutPrefix(line, recordPrefix+" "); ok {
		return false, r.readRecord(text)
	}
	if line == "" || strings.HasPrefix(line, "c") {
		return false, nil
	}
	if strings.TrimSpace(line) == incrementalProblem {
		r.vars = r.header.Variables
		r.hasProblem = 0 < r.vars && r.vars <= maxVars
		return true, nil
	}
	var clauses int
	if _, err := fmt.Sscanf(line, "p cnf %d %d", &r.vars, &clauses); err == nil {
		r.hasProblem = 0 <= r.vars && r.vars <= maxVars
	}
	return true, nil
}

func (r *headerReader) finish() error {
	switch {
	case !r.hasFormat:
		return errors.New(`not a formula from "satgrid dimacs": its "c satgrid" comments are missing`)
	case r.header.Puzzle == nil:
		return errors.New(`the "c satgrid" comments are cut short`)
	case !r.hasProblem:
		return errors.New(`want a problem line, "p cnf VARIABLES CLAUSES"`)
	}
	return nil
}

func (r *headerReader) readRecord(text string) error {
	keyword, rest, _ := strings.Cut(text, " ")
	if r.header.Puzzle != nil {
		return errors.New("a record follows the end record")
	}
	if keyword != continuation {
		if err := r.apply(r.pending); err != nil {
			return fmt.Errorf("in the %.20q record above: %w", r.pending.keyword, err)
		}
		r.pending = record{keyword: keyword, text: rest}
	}
	if keyword == "rule" {
		return nil
	}
	for word := range strings.FieldsSeq(rest) {
		n, err := strconv.Atoi(word)
		if err != nil {
			return fmt.Errorf("%.40q is not a number", word)
		}
		r.pending.fields = append(r.pending.fields, n)
	}
	switch keyword {
	case "format":
		r.hasFormat = true
		if !isKnownFormat(r.pending.fields) {
			return fmt.Errorf("format %.20s needs a newer satgrid: this one reads up to format %d",
				rest, newestFormat)
		}
	case "end":
		return r.buildPuzzle()
	}
	return nil
}

func isKnownFormat(fields []int) bool {
	if len(fields) != 1 {
		return false
	}
	return firstFormat <= fields[0] && fields[0] <= newestFormat
}

var errMalformed = errors.New("wrong fields, or out of place")

// apply adds a whole record to the puzzle that is being gathered.
func (r *headerReader) apply(rec record) error {
	// No record is pending before the first, and the format was checked when it was read.
	if rec.keyword == "" || rec.keyword == "format" {
		return nil
	}
	if r.shape == (puzzle.Shape{}) {
		return r.applyKind(rec)
	}
	if rec.keyword == "board" && !r.hasShape {
		return r.applyBoard(rec.fields)
	}
	if !r.hasShape {
		// Only a board record could have made the shape valid.
		if err := r.shape.Validate(); err != nil {
			return err
		}
		r.hasShape = true
	}
	var err error
	switch rec.keyword {
	case "grids":
		r.shape, err = r.shape.WithGrids(r.cells(rec.fields)...)
	case "void":
		r.shape, err = r.shape.WithVoid(r.cells(rec.fields)...)
	case "clues":
		for _, n := range rec.fields {
			r.clues = append(r.clues, puzzle.Value(n))
		}
	case "marks":
		r.marks, err = r.appendCellSet(r.marks, rec.fields)
	case "candidates":
		r.header.Reduced, err = r.appendCellSet(r.header.Reduced, rec.fields)
	case "variables":
		if len(rec.fields) != 1 {
			return errMalformed
		}
		r.header.Variables = rec.fields[0]
	case "rule":
		r.rules = append(r.rules, puzzle.Rule{Name: Harmless(rec.text)})
	default:
		err = r.applyConstraint(rec)
	}
	return err
}

// applyKind reads KIND SIZE ROWS COLUMNS, the record that follows the format.
func (r *headerReader) applyKind(rec record) error {
	if len(rec.fields) != 3 {
		return errMalformed
	}
	r.shape = puzzle.Shape{
		Kind: puzzle.Kind(rec.keyword),
		Size: rec.fields[0],
		Box:  puzzle.Box{Rows: rec.fields[1], Cols: rec.fields[2]},
	}
	return nil
}

// applyBoard reads COLUMNS FIRST LAST: the width, and the digits.
func (r *headerReader) applyBoard(fields []int) error {
	if len(fields) != 3 {
		return errMalformed
	}
	columns, first, last := fields[0], fields[1], fields[2]
	if columns < 1 || first < 0 || last < first {
		return errMalformed
	}
	if columns != r.shape.Size {
		r.shape.Width = columns
	}
	r.shape.Digits = puzzle.Digits{First: first, Count: last - first + 1}
	r.hasShape = true
	return r.shape.Validate()
}

// appendCellSet reads a cell's number and its values. Cells come in order.
func (r *headerReader) appendCellSet(sets []puzzle.Set, fields []int) ([]puzzle.Set, error) {
	if len(fields) == 0 || fields[0] != len(sets)+1 {
		return nil, errMalformed
	}
	set, err := r.values(fields[1:])
	if err != nil {
		return nil, err
	}
	return append(sets, set), nil
}

// cell undoes cellNumber. A cell off the grid is refused when the puzzle is built.
func (r *headerReader) cell(number int) puzzle.Cell { return r.shape.Cell(number - 1) }

func (r *headerReader) cells(fields []int) []puzzle.Cell {
	var cells []puzzle.Cell
	for _, number := range fields {
		cells = append(cells, r.cell(number))
	}
	return cells
}

func (r *headerReader) values(fields []int) (puzzle.Set, error) {
	var set puzzle.Set
	for _, n := range fields {
		if n < 1 || n > int(r.shape.MaxValue()) {
			return puzzle.Set{}, fmt.Errorf("the value %d is out of range", n)
		}
		set = set.With(puzzle.Value(n))
	}
	return set, nil
}

// buildPuzzle makes the header's puzzle of all that was gathered.
func (r *headerReader) buildPuzzle() error {
	if r.clues == nil {
		return errors.New("the clues are missing")
	}
	p, err := puzzle.New(r.shape, r.clues)
	if err != nil {
		return err
	}
	if r.marks != nil {
		p, err = p.WithMarks(r.marks)
		if err != nil {
			return err
		}
	}
	p, err = p.WithRules(r.rules...)
	if err != nil {
		return err
	}
	if r.header.Reduced != nil && len(r.header.Reduced) != len(r.clues) {
		return errors.New("the candidates do not cover the grid")
	}
	r.header.Puzzle = p
	return nil
}
