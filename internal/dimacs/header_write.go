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
	firstFormat, formatWithAutomata = 1, 2

	recordPrefix = "c satgrid"
	// continuation starts a line that carries on the record above it.
	continuation = "+"
	lineWidth    = 78
)

// A Header is all that it takes to turn a model into a checked grid.
type Header struct {
	Puzzle *puzzle.Puzzle
	// Reduced holds the candidates that presolve left. It is nil for the
	// plain encoding.
	Reduced []puzzle.Set
}

// Header writes h as comments, in the format that docs/dimacs.md describes.
// Rules go in as their parts, so reading them needs no variant's name.
func (w Writer) Header(h Header) {
	shape := h.Puzzle.Shape()
	version := firstFormat
	if slices.ContainsFunc(h.Puzzle.ExtraRules(), func(r puzzle.Rule) bool { return len(r.Automata) > 0 }) {
		version = formatWithAutomata
	}
	w.record("format", version)
	w.record(string(shape.Kind), shape.Size, shape.Box.Rows, shape.Box.Cols)
	for _, row := range h.Puzzle.Clues().Rows() {
		w.record("clues", numbers(row)...)
	}
	w.sets("marks", h.Puzzle.Marks())
	for _, rule := range h.Puzzle.ExtraRules() {
		w.rule(rule, shape)
	}
	w.sets("candidates", h.Reduced)
	w.record("end")
}

func (w Writer) rule(rule puzzle.Rule, shape puzzle.Shape) {
	w.record("rule " + Harmless(rule.Name))
	for _, cells := range rule.Distinct {
		w.record("distinct", cellNumbers(shape, cells...)...)
	}
	for _, sum := range rule.Sums {
		fields := []int{sum.Total}
		for _, t := range sum.Terms {
			fields = append(fields, t.Weight, shape.Index(t.Cell)+1)
		}
		w.record("sum", fields...)
	}
	for _, a := range rule.Automata {
		w.record("automaton", cellNumbers(shape, a.Cells...)...)
		for place, steps := range a.Steps {
			for _, s := range steps {
				values := s.Values.Intersect(puzzle.Between(1, shape.MaxValue()))
				w.record("step", append([]int{place + 1, s.From, s.To}, numbers(slices.Collect(values.All()))...)...)
			}
		}
	}
	for _, pairs := range rule.Pairs {
		var fields []int
		for _, pair := range pairs.Cells {
			fields = append(fields, cellNumbers(shape, pair[:]...)...)
		}
		w.record("pairs", fields...)
		values := puzzle.Between(1, shape.MaxValue())
		for a := range values.All() {
			partners := slices.DeleteFunc(slices.Collect(values.All()), func(b puzzle.Value) bool { return !pairs.Holds(a, b) })
			w.record("allow", append([]int{int(a)}, numbers(partners)...)...)
		}
	}
}

func (w Writer) sets(keyword string, sets []puzzle.Set) {
	for cell, set := range sets {
		w.record(keyword, append([]int{cell + 1}, numbers(slices.Collect(set.All()))...)...)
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

func cellNumbers(shape puzzle.Shape, cells ...puzzle.Cell) []int {
	fields := make([]int, len(cells))
	for i, c := range cells {
		fields[i] = shape.Index(c) + 1
	}
	return fields
}
