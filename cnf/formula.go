// Package cnf builds Boolean formulas in conjunctive normal form. It knows
// nothing of puzzles.
package cnf

import (
	"iter"
	"math"
	"slices"
)

// A Var is a Boolean variable, numbered from 1.
type Var int32

// Lit returns the literal that says v is true.
func (v Var) Lit() Lit { return Lit(v) }

// A Lit is a variable or its negation, numbered as in DIMACS: 3 or -3.
type Lit int32

// True and False stand where a variable's value is known in advance. They let
// an encoder treat all cases alike, and never reach a clause.
const (
	True  Lit = math.MaxInt32
	False Lit = -True
)

// Not returns the negation of l.
func (l Lit) Not() Lit { return -l }

// Var returns the variable of l.
func (l Lit) Var() Var { return Var(max(l, -l)) }

// A Formula is a list of clauses. No clause holds a variable twice, which
// solvers and proof checkers rely on. The zero Formula is empty and ready.
type Formula struct {
	vars     Var
	clauses  int
	literals int
	lits     []Lit // the clauses, each ended by 0
	emit     func(clause []Lit)
}

// Stream returns a formula that hands each clause to emit instead of keeping
// it. The slice is valid only during the call.
func Stream(emit func(clause []Lit)) *Formula { return &Formula{emit: emit} }

// NewVars adds n variables and returns the first.
func (f *Formula) NewVars(n int) Var {
	f.vars += Var(n)
	return f.vars - Var(n) + 1
}

// Grow makes room for about n more short clauses.
func (f *Formula) Grow(n int) { f.lits = slices.Grow(f.lits, 3*n) }

// Vars returns the number of variables.
func (f *Formula) Vars() int { return int(f.vars) }

// Len returns the number of clauses.
func (f *Formula) Len() int { return f.clauses }

// Literals returns the total length of the clauses.
func (f *Formula) Literals() int { return f.literals }

// Add adds the clause that at least one of lits is true, less False and repeated
// literals. A clause that always holds is left out. Variables that f does not
// have yet are added. Add panics if a literal is 0.
func (f *Formula) Add(lits ...Lit) {
	out := f.lits
	start := len(out)
	// Most clauses come sorted, so a variable is seldom within the range of those
	// before it, and only then can it be a repeat.
	lowest, highest := Var(True), Var(0)
	for _, l := range lits {
		v := l.Var()
		switch {
		case l == True:
			return
		case l == False:
			continue
		case l == 0:
			panic("cnf: 0 is not a literal")
		case lowest <= v && v <= highest:
			if slices.Contains(out[start:], l.Not()) {
				return
			}
			if slices.Contains(out[start:], l) {
				continue
			}
		}
		lowest, highest = min(lowest, v), max(highest, v)
		out = append(out, l)
	}
	f.vars = max(f.vars, highest)
	f.clauses++
	f.literals += len(out) - start
	if f.emit != nil {
		f.emit(out)
		f.lits = out[:0]
		return
	}
	f.lits = append(out, 0)
}

// Clauses yields the clauses in order. They must not be modified. It panics for a
// formula from Stream, which would otherwise pass for one without any.
func (f *Formula) Clauses() iter.Seq[[]Lit] {
	if f.emit != nil {
		panic("cnf: a streamed formula keeps no clauses")
	}
	return func(yield func([]Lit) bool) {
		start := 0
		for end, l := range f.lits {
			if l == 0 {
				if !yield(f.lits[start:end:end]) {
					return
				}
				start = end + 1
			}
		}
	}
}

// A Model gives variable v the value at index v-1. Variables beyond its end
// are false.
type Model []bool

// Holds reports whether l is true in m.
func (m Model) Holds(l Lit) bool {
	if l < 0 {
		return !m.isTrue(l.Var())
	}
	return m.isTrue(l.Var())
}

func (m Model) isTrue(v Var) bool {
	if v < 1 || int(v) > len(m) {
		return v == True.Var()
	}
	return m[v-1]
}
