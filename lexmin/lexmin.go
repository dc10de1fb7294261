// Package lexmin finds the lexicographically smallest solution of a puzzle: the
// first in reading order.
package lexmin

import (
	"context"

	"satgrid/internal/search"
	"satgrid/puzzle"
	"satgrid/solving"
)

// Solve returns the smallest solution of p, or puzzle.ErrNoSolution.
// opts.Progress is told how many cells are fixed.
func Solve(ctx context.Context, p *puzzle.Puzzle, opts solving.Options) (puzzle.Grid, error) {
	grid, err := search.Open(p, opts).Smallest(ctx)
	if grid == nil && err == nil {
		err = puzzle.ErrNoSolution
	}
	return grid, err
}
