// Package lexmin finds the lexicographically smallest solution of a puzzle: the
// first in reading order.
//
// It goes cell by cell and assumes the smallest value that leaves a solution.
// If each assumption is the smallest that deduction cannot refute, then any run
// of them that leaves a solution is right. So it assumes far ahead, and asks the
// solver only at a dead end, for the first assumption that fails.
package lexmin

import (
	"context"
	"slices"

	"satgrid/internal/search"
	"satgrid/puzzle"
	"satgrid/solving"
)

// shortPath is the length up to which a dead end hints at a puzzle with one
// solution, rather than at an unlucky choice among many. The paths of a magic
// square are always short. Tests lower it.
var shortPath = 8

// Solve returns the smallest solution of p, or puzzle.ErrNoSolution.
// opts.Progress is told how many cells are fixed.
func Solve(ctx context.Context, p *puzzle.Puzzle, opts solving.Options) (grid puzzle.Grid, err error) {
	switch space := search.Open(p, opts); {
	case space.Settled():
		grid, err = space.Find(ctx)
	case space.Deduces():
		grid, err = byPaths(ctx, space)
	default:
		grid, err = byCells(ctx, space)
	}
	if grid == nil && err == nil {
		err = puzzle.ErrNoSolution
	}
	return grid, err
}

func byPaths(ctx context.Context, space *search.Space) (puzzle.Grid, error) {
	var witness puzzle.Grid // a solution within the candidates
	for {
		path, err := space.Advance(ctx, search.Smallest)
		if err != nil {
			return nil, err
		}
		if path.Complete {
			return space.Find(ctx)
		}
		if witness == nil && 0 < len(path.Steps) && len(path.Steps) <= shortPath && !space.Arranged() {
			if err := path.Hold(ctx, 0); err != nil {
				return nil, err
			}
			var final bool
			if witness, final, err = smallerOfTwo(ctx, space); final {
				return witness, err
			}
		}
		if witness, err = longestAgreeing(ctx, space, path, witness); witness == nil {
			return nil, err
		}
		right := path.Agreement(witness)
		if err := path.Hold(ctx, right); err != nil {
			return nil, err
		}
		wrong := path.Steps[right]
		space.Keep(wrong.Cell, space.Candidates()[wrong.Cell].Without(wrong.Value))
		space.Report(int(wrong.Cell))
	}
}

// longestAgreeing returns a solution that keeps to as many steps of a dead-end
// path as any does, or nil if there is no solution. The first wrong step is mostly
// near the end, where formulas are small, so it gallops back from there.
func longestAgreeing(ctx context.Context, space *search.Space, path *search.Path, witness puzzle.Grid) (puzzle.Grid, error) {
	for stride, tooMany := 1, len(path.Steps); tooMany > 0; stride = min(2*stride, tooMany) {
		steps := max(tooMany-stride, 0)
		if witness != nil {
			enough := path.Agreement(witness)
			if enough+1 == tooMany {
				break
			}
			steps = max(steps, (enough+tooMany)/2)
		}
		if err := path.Hold(ctx, steps); err != nil {
			return nil, err
		}
		grid, err := space.FindAny(ctx)
		if err != nil {
			return nil, err
		}
		if grid == nil {
			tooMany = steps
		} else {
			witness = grid
		}
	}
	return witness, nil
}

// smallerOfTwo settles in two calls a puzzle that has one solution or none, and
// then returns true. Otherwise it returns the smaller of two solutions.
func smallerOfTwo(ctx context.Context, space *search.Space) (grid puzzle.Grid, final bool, err error) {
	first, second, err := space.FindTwo(ctx)
	if second == nil {
		return first, true, err
	}
	return slices.MinFunc([]puzzle.Grid{first, second}, slices.Compare), false, nil
}

// byCells serves where nothing is deduced. At each cell it asks the solver for a
// value below the best solution's, until there is none.
func byCells(ctx context.Context, space *search.Space) (puzzle.Grid, error) {
	best, final, err := smallerOfTwo(ctx, space)
	if final {
		return best, err
	}
	for cell := range search.Cell(len(best)) {
		for mark := space.Mark(); space.Keep(cell, puzzle.Between(1, best[cell]-1)); {
			smaller, err := space.Find(ctx)
			if space.Undo(mark); err != nil {
				return nil, err
			}
			if smaller == nil {
				break
			}
			best = smaller
		}
		space.Keep(cell, puzzle.SetOf(best[cell]))
		space.Report(int(cell) + 1)
	}
	return best, nil
}
