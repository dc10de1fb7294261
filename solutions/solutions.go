// Package solutions answers questions about all the solutions of a puzzle: is
// there one, is it unique, how many, and which.
//
// It works with blocking clauses. The blocking clause of a grid says that some
// cell differs from it, so a formula with that clause has every solution but that one.
//
// To tell whether a solution is unique, [Check] solves, blocks the solution, and
// solves again. To count or list, [Count] and [All] go on until nothing is left.
// As each blocking clause slows the solver down, they cut a puzzle that has many
// solutions into cubes, each with one more cell fixed. Where solutions are
// plentiful they cut right down to full grids, with no formula at all. A cube that
// yields only dead ends goes back to the solver.
// Where there are too many to count, [Estimate] says about how many.
//
// Deduction answers whatever it can before the solver is asked, unless
// solving.Options.NoPresolve is set.
package solutions

import (
	"context"
	"fmt"

	"satgrid/internal/search"
	"satgrid/puzzle"
	"satgrid/solving"
)

// A Verdict says whether a puzzle has no solution, one, or more.
type Verdict string

// The verdicts, as the command prints them.
const (
	None     Verdict = "none"
	Unique   Verdict = "unique"
	Multiple Verdict = "multiple"
)

// Uniqueness is a verdict and the solutions that bear it out.
type Uniqueness struct {
	Verdict  Verdict
	Solution puzzle.Grid // nil for None
	Other    puzzle.Grid // a different solution, for Multiple
}

// Check tells whether p has exactly one solution.
func Check(ctx context.Context, p *puzzle.Puzzle, opts solving.Options) (Uniqueness, error) {
	space, err := search.NewSpace(p, opts)
	if err != nil {
		return Uniqueness{}, err
	}

	first, err := space.Find(ctx)
	if err != nil {
		return Uniqueness{}, err
	}
	if first == nil {
		return Uniqueness{Verdict: None}, nil
	}

	space.Block(first)

	second, err := space.Find(ctx)
	if err != nil {
		return Uniqueness{}, err
	}
	if second == nil {
		return Uniqueness{Verdict: Unique, Solution: first}, nil
	}
	return Uniqueness{Verdict: Multiple, Solution: first, Other: second}, nil
}

// Any returns the first solution found, or puzzle.ErrNoSolution.
func Any(ctx context.Context, p *puzzle.Puzzle, opts solving.Options) (puzzle.Grid, error) {
	space, err := search.NewSpace(p, opts)
	if err != nil {
		return nil, err
	}
	grid, err := space.Find(ctx)
	if grid == nil && err == nil {
		return nil, puzzle.ErrNoSolution
	}
	return grid, err
}

// Other returns a solution of p that differs from a known one, or nil if that is
// the only one. It is the second half of Check, for a caller who has the first.
func Other(ctx context.Context, p *puzzle.Puzzle, known puzzle.Grid, opts solving.Options) (puzzle.Grid, error) {
	if err := p.Check(known); err != nil {
		return nil, fmt.Errorf("not a solution: %w", err)
	}
	space, err := search.NewSpace(p, opts)
	if err != nil {
		return nil, err
	}
	space.Block(known)
	return space.Find(ctx)
}
