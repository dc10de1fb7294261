// Package solutions answers questions about all the solutions of a puzzle: is
// there one, is it unique, how many, and which. It works by blocking each
// solution that the solver finds, and asking again.
package solutions

import (
	"context"

	"satgrid/internal/search"
	"satgrid/puzzle"
	"satgrid/solving"
)

// Any returns the first solution found, or puzzle.ErrNoSolution.
func Any(ctx context.Context, p *puzzle.Puzzle, opts solving.Options) (puzzle.Grid, error) {
	grid, err := search.Open(p, opts).FindAny(ctx)
	if grid == nil && err == nil {
		err = puzzle.ErrNoSolution
	}
	return grid, err
}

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
	switch first, second, err := search.Open(p, opts).FindTwo(ctx); {
	case err != nil:
		return Uniqueness{}, err
	case first == nil:
		return Uniqueness{Verdict: None}, nil
	case second == nil:
		return Uniqueness{Verdict: Unique, Solution: first}, nil
	default:
		return Uniqueness{Verdict: Multiple, Solution: first, Other: second}, nil
	}
}
