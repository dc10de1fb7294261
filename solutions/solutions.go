// Package solutions answers questions about all the solutions of a puzzle: is
// there one, is it unique, how many, and which. It works by blocking each
// solution that the solver finds, and asking again.
package solutions

import (
	"context"
	"iter"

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

// All yields each solution of p once, in no set order. If solving fails, the
// last pair holds the error. opts.Progress is told how many have been found.
func All(ctx context.Context, p *puzzle.Puzzle, opts solving.Options) iter.Seq2[puzzle.Grid, error] {
	return func(yield func(puzzle.Grid, error) bool) { search.Open(p, opts).All(ctx)(yield) }
}

// Count returns the number of solutions of p, and true. If there are more than a
// positive limit, it returns the limit and false. With an error, it returns how
// many it had found.
func Count(ctx context.Context, p *puzzle.Puzzle, limit int, opts solving.Options) (n int, complete bool, err error) {
	return search.Open(p, opts).Count(ctx, limit, nil)
}
