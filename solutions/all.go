package solutions

import (
	"context"
	"iter"
	"slices"

	"satgrid/puzzle"
	"satgrid/solving"
)

// All yields each solution of p once, in no set order. If solving fails, the
// last pair holds the error. opts.Progress is told how many have been found.
func All(ctx context.Context, p *puzzle.Puzzle, opts solving.Options) iter.Seq2[puzzle.Grid, error] {
	return func(yield func(puzzle.Grid, error) bool) {
		found := 0
		l := lister{ctx: ctx, brancher: newBrancher(p)}
		l.visit = func(grid puzzle.Grid) error {
			found++
			if opts.Progress != nil {
				opts.Progress(found)
			}
			if !yield(slices.Clone(grid), nil) {
				return errEnough
			}
			return nil
		}
		err := l.listAll(p, nil, opts)
		if err != nil && err != errEnough {
			yield(nil, err)
		}
	}
}
