// Package remote is gophersat with more than one process to search in. A process
// runs one search at a time, so the cubes of a hard puzzle need others.
package remote

import (
	"context"
	"errors"
	"os/exec"
	"sync/atomic"

	"satgrid/cnf"
	"satgrid/internal/cli/batch"
	"satgrid/internal/search"
	"satgrid/sat"
)

// A Backend is sat.Gophersat, but it sends a cube to a worker process while this
// one is busy with another. Where a cube is solved changes nothing in its result.
type Backend struct {
	sat.Gophersat
	crew   batch.Crew[*Question, Answer]
	isBusy atomic.Bool // this process is solving a cube
}

// New returns a Backend whose workers are the given command, which must call
// batch.Serve with [Solve]. It must be closed.
func New(worker func() *exec.Cmd) *Backend {
	return &Backend{crew: batch.Crew[*Question, Answer]{Worker: worker}}
}

// Close ends the workers.
func (b *Backend) Close() { b.crew.Close() }

// SolveCube implements search.CubeSolver.
func (b *Backend) SolveCube(ctx context.Context, cube search.CubeFormula) (sat.Result, bool, error) {
	if b.isBusy.CompareAndSwap(false, true) {
		defer b.isBusy.Store(false)
		return cube.Solve(ctx, b.Gophersat)
	}
	a, err := b.crew.Do(ctx, questionOf(cube))
	if err == nil && a.Fault != "" {
		err = errors.New(a.Fault)
	}
	return a.Result, a.Decided, err
}

// A Question is a search.CubeFormula as it travels to a worker.
type Question struct {
	Vars      int
	Clauses   []cnf.Lit // each ended by endOfClause
	Preferred []cnf.Lit
	Conflicts int
}

const endOfClause cnf.Lit = 0

func questionOf(cube search.CubeFormula) *Question {
	q := &Question{Vars: cube.Formula.Vars(), Preferred: cube.Preferred, Conflicts: cube.Conflicts}
	for clause := range cube.Formula.Clauses() {
		q.Clauses = append(q.Clauses, clause...)
		q.Clauses = append(q.Clauses, endOfClause)
	}
	return q
}

// cube is the inverse of questionOf.
func (q *Question) cube() search.CubeFormula {
	f := new(cnf.Formula)
	f.NewVars(q.Vars)
	start := 0
	for end, l := range q.Clauses {
		if l == endOfClause {
			f.Add(q.Clauses[start:end]...)
			start = end + 1
		}
	}
	return search.CubeFormula{Formula: f, Preferred: q.Preferred, Conflicts: q.Conflicts}
}

// Weight implements batch.Task.
func (q *Question) Weight() int {
	const literalBytes = 4
	return literalBytes * len(q.Clauses)
}

// An Answer is what a worker sends back.
type Answer struct {
	Result  sat.Result
	Decided bool
	Fault   string // an error's text
}

// Solve answers a question in a worker. It implements batch.Work.
func Solve(ctx context.Context, q *Question, _ batch.Reporter[Answer]) Answer {
	result, decided, err := q.cube().Solve(ctx, sat.Gophersat{})
	if err != nil {
		return Answer{Fault: err.Error()}
	}
	return Answer{Result: result, Decided: decided}
}
