package dimacs

import (
	"errors"
	"fmt"
	"io"
	"slices"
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
	var hr headerReader
	if err := eachLine(r, hr.read, hr.finish); err != nil {
		return Header{}, 0, err
	}
	return hr.header, hr.vars, nil
}

type record struct {
	keyword string
	text    string // of a rule's name
	fields  []int
}

type headerReader struct {
	pending record // still open to continuation lines
	started bool

	shape  puzzle.Shape
	clues  puzzle.Grid
	marks  []puzzle.Set
	rules  []puzzle.Rule
	allows []puzzle.Set // of the latest pairs, by first value

	header     Header
	vars       int
	hasProblem bool
}

func (r *headerReader) read(line string) (done bool, err error) {
	if text, ok := strings.CutPrefix(line, recordPrefix+" "); ok {
		return false, r.readRecord(text)
	}
	if line == "" || line[0] == 'c' {
		return false, nil
	}
	var clauses int
	_, err = fmt.Sscanf(line, "p cnf %d %d", &r.vars, &clauses)
	r.hasProblem = err == nil && 0 <= r.vars && r.vars <= maxVars
	return true, nil
}

func (r *headerReader) finish() error {
	switch {
	case !r.started:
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
		r.started = true
		if f := r.pending.fields; len(f) != 1 || f[0] < firstFormat || f[0] > formatWithAutomata {
			return fmt.Errorf("format %.20s needs a newer satgrid: this one reads up to format %d", rest, formatWithAutomata)
		}
	case "end":
		return r.build()
	}
	return nil
}

var errMalformed = errors.New("wrong fields, or out of place")

func (r *headerReader) apply(rec record) (err error) {
	fields := rec.fields
	if r.shape == (puzzle.Shape{}) && rec.keyword != "" && rec.keyword != "format" {
		if len(fields) != 3 {
			return errMalformed
		}
		r.shape = puzzle.Shape{Kind: puzzle.Kind(rec.keyword), Size: fields[0], Box: puzzle.Box{Rows: fields[1], Cols: fields[2]}}
		return r.shape.Validate()
	}
	switch rec.keyword {
	case "", "format":
	case "clues":
		for _, n := range fields {
			r.clues = append(r.clues, puzzle.Value(n))
		}
	case "marks":
		r.marks, err = r.appendSet(r.marks, fields)
	case "candidates":
		r.header.Reduced, err = r.appendSet(r.header.Reduced, fields)
	case "rule":
		r.rules = append(r.rules, puzzle.Rule{Name: Harmless(rec.text)})
	default:
		if len(r.rules) == 0 {
			return errMalformed
		}
		return r.applyPart(&r.rules[len(r.rules)-1], rec)
	}
	return err
}

func (r *headerReader) applyPart(rule *puzzle.Rule, rec record) error {
	cell := func(n int) puzzle.Cell { return r.shape.Cell(n - 1) }
	switch fields := rec.fields; {
	case rec.keyword == "distinct":
		var cells puzzle.Distinct
		for _, n := range fields {
			cells = append(cells, cell(n))
		}
		rule.Distinct = append(rule.Distinct, cells)
	case rec.keyword == "sum" && len(fields)%2 == 1:
		sum := puzzle.Sum{Total: fields[0]}
		for term := range slices.Chunk(fields[1:], 2) {
			sum.Terms = append(sum.Terms, puzzle.Term{Weight: term[0], Cell: cell(term[1])})
		}
		rule.Sums = append(rule.Sums, sum)
	case rec.keyword == "pairs" && len(fields)%2 == 0:
		allows := make([]puzzle.Set, r.shape.MaxValue()+1)
		pairs := puzzle.Pairs{Holds: func(a, b puzzle.Value) bool { return allows[a].Has(b) }}
		for pair := range slices.Chunk(fields, 2) {
			pairs.Cells = append(pairs.Cells, [2]puzzle.Cell{cell(pair[0]), cell(pair[1])})
		}
		rule.Pairs, r.allows = append(rule.Pairs, pairs), allows
	case rec.keyword == "allow" && len(fields) > 0 && 0 < fields[0] && fields[0] < len(r.allows):
		var err error
		r.allows[fields[0]], err = r.set(fields[1:])
		return err
	case rec.keyword == "automaton":
		a := puzzle.Automaton{Steps: make([][]puzzle.Step, len(fields))}
		for _, n := range fields {
			a.Cells = append(a.Cells, cell(n))
		}
		rule.Automata = append(rule.Automata, a)
	case rec.keyword == "step" && len(fields) >= 3 && len(rule.Automata) > 0:
		steps := rule.Automata[len(rule.Automata)-1].Steps
		values, err := r.set(fields[3:])
		if fields[0] < 1 || fields[0] > len(steps) {
			return errMalformed
		}
		steps[fields[0]-1] = append(steps[fields[0]-1], puzzle.Step{From: fields[1], To: fields[2], Values: values})
		return err
	default:
		return errMalformed
	}
	return nil
}

// appendSet reads a cell's number and its values. Cells come in order.
func (r *headerReader) appendSet(sets []puzzle.Set, fields []int) ([]puzzle.Set, error) {
	if len(fields) == 0 || fields[0] != len(sets)+1 {
		return nil, errMalformed
	}
	set, err := r.set(fields[1:])
	return append(sets, set), err
}

func (r *headerReader) set(fields []int) (set puzzle.Set, err error) {
	for _, n := range fields {
		if n < 1 || n > int(r.shape.MaxValue()) {
			return set, fmt.Errorf("the value %d is out of range", n)
		}
		set = set.With(puzzle.Value(n))
	}
	return set, nil
}

func (r *headerReader) build() error {
	if r.clues == nil {
		return errors.New("the clues are missing")
	}
	p, err := puzzle.New(r.shape, r.clues)
	if err == nil && r.marks != nil {
		p, err = p.WithMarks(r.marks)
	}
	if err == nil {
		p, err = p.WithRules(r.rules...)
	}
	if err == nil && r.header.Reduced != nil && len(r.header.Reduced) != len(r.clues) {
		return errors.New("the candidates do not cover the grid")
	}
	r.header.Puzzle = p
	return err
}
