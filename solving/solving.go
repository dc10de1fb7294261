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

	// Cores, if not nil, says how many cores the call may use at this moment.
	// Nil means one. A count then runs on several goroutines, and so do the cubes
	// that a long search is cut into, though gophersat's searches still take turns
	// within a process. It changes no result. Progress and CubesDone may then be
	// called on any goroutine, one call at a time, and Cores on several at once.
	Cores func() int
	// CubesDone, if not nil, is told what share of a long search is done, from 0 to 1.
	CubesDone func(share float64)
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
