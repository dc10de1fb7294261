package solutions

import (
	"context"
	"iter"
	"slices"

	"satgrid/internal/search"
	"satgrid/puzzle"
	"satgrid/solving"
)

// A policy says when a part of the search is split. Every blocking clause slows
// all later calls down, so they must not pile up.
type policy struct {
	solutions int // how many a part blocks before it is split
	cells     int // how many a split fixes
}

var (
	// Splitting on one cell would spend most of the work on formulas that are
	// about to be split again.
	usualPolicy = policy{solutions: 32, cells: 4}
	// Where solutions abound, small parts give them far more cheaply.
	loosePolicy = policy{solutions: 2, cells: 4}
	// Without deduction, every part costs a whole formula.
	plainPolicy = policy{solutions: 1000, cells: 1}
)

// All yields each solution of p once, in no set order. If solving fails, the
// last pair holds the error. opts.Progress is told how many have been found.
func All(ctx context.Context, p *puzzle.Puzzle, opts solving.Options) iter.Seq2[puzzle.Grid, error] {
	return func(yield func(puzzle.Grid, error) bool) {
		l := lister{ctx: ctx, space: search.Open(p, opts), yield: yield}
		l.list(nil)
	}
}

// Count returns the number of solutions of p, and true. If there are more than a
// positive limit, it returns the limit and false. With an error, it returns how
// many it had found.
func Count(ctx context.Context, p *puzzle.Puzzle, limit int, opts solving.Options) (n int, complete bool, err error) {
	for _, err := range All(ctx, p, opts) {
		if err != nil || n == limit && limit > 0 {
			return n, false, err
		}
		n++
	}
	return n, true, nil
}

type lister struct {
	ctx   context.Context
	space *search.Space
	yield func(puzzle.Grid, error) bool
	found int
}

// list yields the solutions within the present candidates, but for the known
// ones. It returns false once the caller has had enough.
func (l *lister) list(known []puzzle.Grid) bool {
	l.space.Restart(known)
	for len(known) < l.policy().solutions {
		find := l.space.Find
		if l.space.Loose() {
			find = l.space.FindAny
		}
		grid, err := find(l.ctx)
		if err != nil {
			l.yield(nil, err)
		}
		if grid == nil {
			return err == nil
		}
		l.found++
		l.space.Report(l.found)
		if !l.yield(slices.Clone(grid), nil) {
			return false
		}
		l.space.Exclude(grid)
		known = append(known, grid)
	}
	return l.split(known, l.policy().cells)
}

func (l *lister) policy() policy {
	switch {
	case l.space.Loose():
		return loosePolicy
	case l.space.Deduces():
		return usualPolicy
	}
	return plainPolicy
}

// split lists the solutions for each way to fix some more cells.
func (l *lister) split(known []puzzle.Grid, cells int) bool {
	if cells == 0 {
		return l.list(known)
	}
	cell, mark := l.space.Tightest(), l.space.Mark()
	values := slices.Collect(l.space.Candidates()[cell].All())
	if len(known) > 0 {
		// A part that has one solution mostly has more, and close at hand.
		i := slices.Index(values, known[0][cell])
		values[0], values[i] = values[i], values[0]
	}
	for _, v := range values {
		if !l.space.Keep(cell, puzzle.SetOf(v)) {
			continue
		}
		if !l.split(slices.DeleteFunc(slices.Clone(known), func(g puzzle.Grid) bool { return g[cell] != v }), cells-1) {
			return false
		}
		l.space.Undo(mark)
	}
	return true
}
