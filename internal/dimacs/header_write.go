package dimacs

import (
	"fmt"
	"slices"
	"strconv"

	"satgrid/puzzle"
)

const (
	// A new format is due when an older ReadHeader could misread the comments.
	// The oldest that can hold a puzzle is written.
	firstFormat        = 1
	formatWithAutomata = 2
	formatWithBoards   = 3 // and circuits
	newestFormat       = formatWithBoards

	// recordPrefix starts each line of a header. A record is a keyword and numbers.
	recordPrefix = "c satgrid"
	// continuation stands for the keyword on a line that carries on the record above it.
	continuation = "+"
	lineWidth    = 78
)

// A Header is all that it takes to turn a model into a checked grid.
type Header struct {
	Puzzle *puzzle.Puzzle
	// Reduced holds the candidates that presolve left. It is nil for the
	// plain encoding.
	Reduced []puzzle.Set
	// Variables is their number in iCNF, whose problem line does not tell it. It is 0 in DIMACS.
	Variables int
}

// Header writes h as comments, in the format that docs/dimacs.md describes.
// Rules go in as their constraints, so reading them needs no variant's name.
func (w Writer) Header(h Header) {
	shape := h.Puzzle.Shape()
	w.record("format", oldestFormatFor(h.Puzzle))
	w.shape(shape)
	for row := range slices.Chunk(h.Puzzle.Clues(), shape.Cols()) {
		w.record("clues", numbers(row)...)
	}
	w.cellSets("marks", h.Puzzle.Marks())
	for _, rule := range h.Puzzle.ExtraRules() {
		w.rule(rule, shape)
	}
	w.cellSets("candidates", h.Reduced)
	if h.Variables > 0 {
		w.record("variables", h.Variables)
	}
	w.record("end")
}

func oldestFormatFor(p *puzzle.Puzzle) int {
	if !isPlainSquare(p.Shape()) {
		return formatWithBoards
	}
	format := firstFormat
	for _, rule := range p.ExtraRules() {
		if len(rule.Circuits) > 0 {
			return formatWithBoards
		}
		if len(rule.Automata) > 0 {
			format = formatWithAutomata
		}
	}
	return format
}

// isPlainSquare reports whether a kind, a size and a box say all that matters of a
// shape, and the kind is one that the first format has.
func isPlainSquare(s puzzle.Shape) bool {
	if s.Kind == puzzle.KindFree || s.Kind == puzzle.KindSamurai {
		return false
	}
	plain := puzzle.Shape{Kind: s.Kind, Size: s.Size, Box: s.Box}
	sameCells := s.Cols() == s.Size && s.Void == ""
	sameDigits := s.Digit(1) == 1 && s.MaxValue() == plain.MaxValue()
	return sameCells && sameDigits && plain.Validate() == nil
}

func (w Writer) shape(s puzzle.Shape) {
	w.record(string(s.Kind), s.Size, s.Box.Rows, s.Box.Cols)
	if isPlainSquare(s) {
		return
	}
	w.record("board", s.Cols(), s.Digit(1), s.Digit(s.MaxValue()))
	if s.Grids != "" {
		w.record("grids", cellNumbers(s, s.Corners())...)
	}
	if s.Void == "" {
		return
	}
	var voids []int
	for i := range s.Cells() {
		if c := s.Cell(i); s.IsVoid(c) {
			voids = append(voids, cellNumber(s, c))
		}
	}
	w.record("void", voids...)
}

func (w Writer) rule(rule puzzle.Rule, shape puzzle.Shape) {
	w.record("rule " + Harmless(rule.Name))
	for _, cells := range rule.Distinct {
		w.record("distinct", cellNumbers(shape, cells)...)
	}
	for _, sum := range rule.Sums {
		w.sum(sum, shape)
	}
	for _, automaton := range rule.Automata {
		w.automaton(automaton, shape)
	}
	for _, pairs := range rule.Pairs {
		w.pairs(pairs, shape)
	}
	for _, circuit := range rule.Circuits {
		w.circuit(circuit, shape)
	}
}

// circuit writes a record for each input and each gate, and one for each row of a gate's table.
func (w Writer) circuit(c puzzle.Circuit, shape puzzle.Shape) {
	w.record("circuit")
	for _, input := range c.Inputs {
		w.record("input", append([]int{cellNumber(shape, input.Cell)}, input.Signals...)...)
	}
	for _, gate := range c.Gates {
		w.record("gate", gate.Left, gate.Right)
		for _, row := range gate.Table {
			w.record("row", row...)
		}
	}
}

func (w Writer) sum(sum puzzle.Sum, shape puzzle.Shape) {
	fields := []int{sum.Total}
	for _, term := range sum.Terms {
		fields = append(fields, term.Weight, cellNumber(shape, term.Cell))
	}
	w.record("sum", fields...)
}

// automaton writes the cells that a reads, and then a record for each step.
func (w Writer) automaton(a puzzle.Automaton, shape puzzle.Shape) {
	w.record("automaton", cellNumbers(shape, a.Cells)...)
	allValues := puzzle.Between(1, shape.MaxValue())
	for i, steps := range a.Steps {
		for _, step := range steps {
			fields := []int{i + 1, step.From, step.To}
			fields = appendValues(fields, step.Values.Intersect(allValues))
			w.record("step", fields...)
		}
	}
}

// pairs writes the pairs of cells, and then their relation as a table: for each value of
// the first cell, the values that the second may hold.
func (w Writer) pairs(pairs puzzle.Pairs, shape puzzle.Shape) {
	var cells []int
	for _, pair := range pairs.Cells {
		cells = append(cells, cellNumbers(shape, pair[:])...)
	}
	w.record("pairs", cells...)

	allValues := puzzle.Between(1, shape.MaxValue())
	for first := range allValues.All() {
		fields := []int{int(first)}
		for second := range allValues.All() {
			if pairs.Holds(first, second) {
				fields = append(fields, int(second))
			}
		}
		w.record("allow", fields...)
	}
}

// cellSets writes a record for each cell: its number, and the values of its set.
func (w Writer) cellSets(keyword string, sets []puzzle.Set) {
	for i, set := range sets {
		w.record(keyword, appendValues([]int{i + 1}, set)...)
	}
}

// record wraps its line, as some proof checkers refuse long comments.
func (w Writer) record(keyword string, fields ...int) {
	line := recordPrefix + " " + keyword
	for _, n := range fields {
		field := " " + strconv.Itoa(n)
		if len(line)+len(field) > lineWidth {
			fmt.Fprintln(w.out, line)
			line = recordPrefix + " " + continuation
		}
		line += field
	}
	fmt.Fprintln(w.out, line)
}

func numbers(values []puzzle.Value) []int {
	fields := make([]int, len(values))
	for i, v := range values {
		fields[i] = int(v)
	}
	return fields
}

func appendValues(fields []int, values puzzle.Set) []int {
	for v := range values.All() {
		fields = append(fields, int(v))
	}
	return fields
}

// cellNumber counts cells from 1, in reading order.
func cellNumber(shape puzzle.Shape, c puzzle.Cell) int { return shape.Index(c) + 1 }

func cellNumbers(shape puzzle.Shape, cells []puzzle.Cell) []int {
	fields := make([]int, len(cells))
	for i, c := range cells {
		fields[i] = cellNumber(shape, c)
	}
	return fields
}
