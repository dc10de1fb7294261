// Package solving holds the options that lexmin, solutions and explain share.
package solving

import (
	"time"

	"satgrid/cnf"
	"satgrid/sat"
)

// Options say how a puzzle is solved. They never change a verdict, a count or
// the smallest solution. The zero value is the fast default.
type Options struct {
	// Solver does the searching. Nil means sat.Gophersat.
	Solver sat.Backend
	// Encoding is the at-most-one encoding.
	Encoding cnf.Encoding
	// NoPresolve sends every question to the solver, on the plain encoding.
	NoPresolve bool
	// Stats, if not nil, has the costs of the call added to it. Calls that
	// run at the same time must not share one.
	Stats *Stats
	// Progress, if not nil, is told how many cells or solutions are done.
	Progress func(done int)
}

// Stats are the costs of solving.
type Stats struct {
	Formulas  int // how many were built
	Variables int // summed over the formulas
	Clauses   int // summed over the formulas
	Calls     int // to the solver
	Conflicts int // summed over the calls for which the solver says
	Uncounted int // the other calls

	Presolve, Encode, Solve, Decode time.Duration
}
