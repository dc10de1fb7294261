// Package dimacs reads and writes the texts that SAT solvers exchange: formulas,
// answers, and the comments that tie a formula to its puzzle.
package dimacs

import (
	"bufio"
	"fmt"
	"io"
	"strconv"
	"strings"

	"satgrid/cnf"
)

const incrementalProblem = "p inccnf"

// A Writer writes a formula: comments, the problem line, then the clauses.
// After a failed write it does nothing, and Flush returns the error.
type Writer struct{ out *bufio.Writer }

// NewWriter returns a buffered Writer.
func NewWriter(w io.Writer) Writer { return Writer{out: bufio.NewWriterSize(w, 64<<10)} }

// Comment writes a line for people. Users' text must go through Harmless.
func (w Writer) Comment(text string) { fmt.Fprintf(w.out, "c %s\n", text) }

// Show tells model counters to count on the first n variables alone.
func (w Writer) Show(n int) {
	w.out.WriteString("c p show ")
	for v := range n {
		w.literal(cnf.Lit(v + 1))
	}
	w.out.WriteString("0\n")
}

// Problem writes the problem line.
func (w Writer) Problem(vars, clauses int) { fmt.Fprintf(w.out, "p cnf %d %d\n", vars, clauses) }

// IncrementalProblem writes the problem line of iCNF, which has no numbers.
func (w Writer) IncrementalProblem() { fmt.Fprintln(w.out, incrementalProblem) }

// Cube writes one cube of iCNF.
func (w Writer) Cube(lits []cnf.Lit) {
	w.out.WriteString("a ")
	w.Clause(lits)
}

// Clause writes one clause.
func (w Writer) Clause(lits []cnf.Lit) {
	for _, l := range lits {
		w.literal(l)
	}
	w.out.WriteString("0\n")
}

func (w Writer) literal(l cnf.Lit) {
	text := strconv.AppendInt(w.out.AvailableBuffer(), int64(l), 10)
	w.out.Write(append(text, ' '))
}

// Flush writes what is buffered and returns the first error.
func (w Writer) Flush() error { return w.out.Flush() }

// Harmless makes text safe inside a comment. CaDiCaL takes "--name=value" there
// for an option, and drat-trim takes "cnf 1 2" for the problem line.
func Harmless(text string) string {
	const maxLength = 50
	text = strings.Map(harmlessRune, text)
	if len(text) > maxLength {
		text = text[:maxLength]
	}
	return strings.ReplaceAll(text, "cnf", "CNF")
}

// harmlessRune keeps ASCII letters, digits and a little punctuation, and turns all else into "?".
func harmlessRune(r rune) rune {
	switch {
	case 'a' <= r && r <= 'z', 'A' <= r && r <= 'Z', '0' <= r && r <= '9':
		return r
	case strings.ContainsRune(" ,()", r):
		return r
	default:
		return '?'
	}
}
