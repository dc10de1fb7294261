package search

import (
	"context"
	"math"

	"satgrid/puzzle"
	"satgrid/sat"
	"satgrid/solving"
)

// An attempt is what came of giving a cube to the solver: a solution, an error, or
// else the smaller cubes that take its place, of which a refuted one has none.
type attempt struct {
	cube     *cube
	solution puzzle.Grid
	smaller  []*cube
	stats    solving.Stats
	err      error
}

// attempt solves a cube within its budget. The rules must be its own.
func (r *Rules) attempt(ctx context.Context, c *cube, blocked []puzzle.Grid) (a attempt) {
	a.cube = c
	if r.opts.Stats != nil {
		r.opts.Stats = &a.stats
	}
	s := r.SpaceWith(c.candidates)
	s.BlockOnly(blocked)
	if s.answerIsKnown() || s.IsFull() {
		a.solution, a.err = s.FindDirectly(ctx)
		return a
	}
	var decided bool
	a.solution, decided, a.err = s.solveCube(ctx, c.budget())
	if a.err == nil && !decided {
		a.smaller = s.cut(ctx, c)
		a.err = ctx.Err()
	}
	return a
}

// budget returns how many conflicts a cube may take. It doubles at each cut, so that a cube
// which cutting does not make easier is solved in the end.
func (c *cube) budget() int {
	conflicts := math.Ldexp(float64(tuning.CubeConflicts), c.depth-1)
	return int(min(conflicts, math.MaxInt32))
}

// solveCube encodes the space afresh, and solves it within a budget of conflicts.
func (s *Space) solveCube(ctx context.Context, conflicts int) (grid puzzle.Grid, decided bool, err error) {
	start := s.now()
	formula, vars, err := s.encode(ctx)
	s.charge(encodeTime, start)
	if err != nil {
		return nil, false, err
	}

	cube := CubeFormula{Formula: formula, Preferred: s.preferred(vars), Conflicts: conflicts}
	var result sat.Result
	start = s.now()
	if elsewhere, ok := s.rules.opts.Solver.(CubeSolver); ok {
		result, decided, err = elsewhere.SolveCube(ctx, cube)
	} else {
		result, decided, err = cube.Solve(ctx, s.rules.opts.Solver)
	}
	s.charge(solveTime, start)
	s.countCall(result)
	if err != nil || !result.Satisfiable {
		return nil, decided, err
	}
	grid, err = s.decode(vars, result.Model)
	return grid, true, err
}
