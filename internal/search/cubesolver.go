package search

import (
	"context"

	"satgrid/cnf"
	"satgrid/sat"
)

// A CubeFormula is all that a solver needs for its one search on a cube.
type CubeFormula struct {
	Formula   *cnf.Formula
	Preferred []cnf.Lit // the literals to steer by, or nil
	Conflicts int       // the budget
}

// A CubeSolver is a backend that has a way of its own to call CubeFormula.Solve,
// such as in another process. It must be safe for several goroutines.
type CubeSolver interface {
	SolveCube(ctx context.Context, cube CubeFormula) (result sat.Result, decided bool, err error)
}

// Solve gives the cube to a new solver, which must be able to keep to a budget.
func (c CubeFormula) Solve(ctx context.Context, backend sat.Backend) (result sat.Result, decided bool, err error) {
	solver := load(backend, c.Formula, c.Preferred).(budgeted)
	return solver.SolveWithin(ctx, c.Conflicts)
}
