// Package lexmin finds the lexicographically smallest solution of a puzzle: the
// first in reading order.
//
// A SAT solver returns any solution that it happens upon, so lexmin steers it by
// assumptions. It goes cell by cell, and assumes the smallest value that leaves a
// solution. There are two loops, with the same result.
//
// The plain loop serves without presolve. It holds the best solution so far. At
// each cell it asks the solver for a solution with a smaller value there, and once
// that is unsatisfiable it fixes the cell and moves on.
//
// The quick loop lets deduction go ahead. It assumes in each cell the smallest
// value that deduction cannot refute, and if that fills the grid, no solution is
// smaller. Only at a dead end does it ask the solver, for the first assumption
// that was wrong. It rules that value out, and goes on from there. Most classic 9x9
// puzzles never get that far, as their deduction runs on bit boards first.
package lexmin

import (
	"context"
	"slices"

	"satgrid/internal/deadline"
	"satgrid/internal/search"
	"satgrid/puzzle"
	"satgrid/solving"
)

// Solve returns the smallest solution of p, or puzzle.ErrNoSolution.
// opts.Progress is told how many cells are fixed.
func Solve(ctx context.Context, p *puzzle.Puzzle, opts solving.Options) (puzzle.Grid, error) {
	d, err := newDriver(ctx, p, search.SmallestValue, opts)
	if err != nil {
		return nil, err
	}
	// For a classic 9x9, deduction on bit boards usually shows the answer at once.
	grid, err := d.space.TrySmallest()
	if grid != nil || err != nil {
		return grid, err
	}
	return d.solve()
}

// SolveFunc is Solve with each cell's values in an order of the caller's: cmp is
// negative if a comes before b in the cell at that index. Unlike the solution
// that a solver happens upon, the result depends on nothing else. So an order
// drawn from a seed gives a random solution that is the same everywhere.
func SolveFunc(
	ctx context.Context, p *puzzle.Puzzle, cmp func(cell int, a, b puzzle.Value) int, opts solving.Options,
) (puzzle.Grid, error) {
	firstInOrder := func(cell search.Cell, values puzzle.Set) puzzle.Value {
		first := values.Min()
		for v := range values.Without(first).All() {
			if cmp(int(cell), v, first) < 0 {
				first = v
			}
		}
		return first
	}
	d, err := newDriver(ctx, p, firstInOrder, opts)
	if err != nil {
		return nil, err
	}
	return d.solve()
}

// A driver is one call of Solve or SolveFunc.
type driver struct {
	ctx      context.Context
	puzzle   *puzzle.Puzzle
	space    *search.Space
	smallest search.Chooser // picks the smallest of some values, in the caller's order
	progress func(cells int)
}

func newDriver(ctx context.Context, p *puzzle.Puzzle, smallest search.Chooser, opts solving.Options) (driver, error) {
	if err := deadline.Err(ctx); err != nil {
		return driver{}, err
	}
	space, err := search.NewSpace(p, opts)
	return driver{ctx: ctx, puzzle: p, space: space, smallest: smallest, progress: opts.Progress}, err
}

func (d *driver) solve() (puzzle.Grid, error) {
	if d.space.Refuted() {
		return nil, puzzle.ErrNoSolution
	}
	loop := d.plainLoop
	if d.space.Deduces() {
		loop = d.quickLoop
	}
	grid, err := loop()
	if err != nil {
		return nil, err
	}
	if grid == nil {
		return nil, puzzle.ErrNoSolution
	}
	return grid, nil
}

// plainLoop assumes, for each cell in reading order, a value below the best
// solution's, and fixes the cell when that is unsatisfiable. The assumptions
// reach the solver as unit literals. It returns nil if there is no solution.
func (d *driver) plainLoop() (puzzle.Grid, error) {
	best, several, err := d.smallerOfTwo()
	if err != nil {
		return nil, err
	}
	if !several {
		return best, nil
	}
	for cell := range search.Cell(len(best)) {
		for {
			smaller, err := d.findBelow(cell, best[cell])
			if err != nil {
				return nil, err
			}
			if smaller == nil {
				break
			}
			best = smaller
		}
		d.space.Assume(cell, puzzle.SetOf(best[cell]))
		d.report(int(cell) + 1)
	}
	return best, nil
}

// findBelow returns a solution in which a cell holds less than v, or nil if there is none.
func (d *driver) findBelow(cell search.Cell, v puzzle.Value) (puzzle.Grid, error) {
	var below puzzle.Set
	for w := range d.space.Candidates()[cell].Without(v).All() {
		if d.isBelow(cell, w, v) {
			below = below.With(w)
		}
	}
	defer d.space.Undo(d.space.Checkpoint())
	if !d.space.Assume(cell, below) {
		return nil, nil
	}
	return d.space.FindDirectly(d.ctx)
}

// isBelow reports whether a comes before b, a different value, in the caller's order.
func (d *driver) isBelow(cell search.Cell, a, b puzzle.Value) bool {
	return d.smallest(cell, puzzle.SetOf(a, b)) == a
}

// smallerOfTwo looks for two solutions. Most puzzles have only one, and those two
// calls then settle what would take one for each cell. If there are several, the
// grid is only a good one to start from.
func (d *driver) smallerOfTwo() (grid puzzle.Grid, several bool, err error) {
	first, err := d.space.Find(d.ctx)
	if err != nil || first == nil {
		return nil, false, err
	}
	d.space.Block(first)
	second, err := d.space.Find(d.ctx)
	d.space.Unblock()
	switch {
	case err != nil:
		return nil, false, err
	case second == nil:
		return first, false, nil
	case slices.Compare(second, first) < 0:
		return second, true, nil
	}
	return first, true, nil
}

func (d *driver) report(cells int) {
	if d.progress != nil {
		d.progress(cells)
	}
}
