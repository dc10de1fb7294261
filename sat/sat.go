// Package sat puts SAT solvers behind one small interface: gophersat, which is
// built in, and any solver's program. It knows nothing of puzzles.
//
// gophersat gives wrong answers when it is used the obvious way. This package
// keeps to the calls that are safe; docs/architecture.md lists the traps.
//
// # Sharing gophersat
//
// All of gophersat's solvers in a process share one buffer, and two that search
// at once panic or give wrong answers, such as a false "unsatisfiable". This
// package's searches take turns, so satgrid is safe for any number of goroutines. But it
// cannot see a program's own calls to gophersat. If those may run while satgrid
// does, they must be inside [TakeTurn].
package sat

import (
	"context"
	"io"

	"satgrid/cnf"
)

// A Backend is a kind of solver. It is safe to use from several goroutines.
type Backend interface {
	// Load returns a solver for f, which must not change afterwards.
	Load(f *cnf.Formula) Solver
}

// A Prover is a Backend that can write a DRAT proof that a formula has no model.
type Prover interface {
	Prove(ctx context.Context, f *cnf.Formula, w io.Writer) error
}

// A Solver answers questions about one formula. It belongs to one goroutine at
// a time, but different solvers may be used at once.
type Solver interface {
	// Add adds a clause over the formula's variables, for good.
	Add(clause ...cnf.Lit)
	// Solve looks for a model in which all the assumptions hold. They count
	// for this call alone. If ctx ends first, Solve returns its error.
	Solve(ctx context.Context, assumptions ...cnf.Lit) (Result, error)
}

// A Result is the answer to one call of Solve.
type Result struct {
	Satisfiable bool
	Model       cnf.Model // nil unless Satisfiable
	Conflicts   int       // met in this call, or 0 if the solver does not say
	Uncounted   bool      // the solver does not say how many conflicts it met
}
