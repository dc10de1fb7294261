package search

import (
	"context"
	"iter"
	"slices"

	"satgrid/puzzle"
)

// A split says when a part of a count is cut into smaller ones. Every blocking
// clause slows all later calls down, so they must not pile up.
type split struct {
	solutions int // how many a part blocks before it is split
	cells     int // how many a split fixes
}

// All yields each solution once. If solving fails, the last pair holds the error.
func (s *Space) All(ctx context.Context) iter.Seq2[puzzle.Grid, error] {
	return func(yield func(puzzle.Grid, error) bool) {
		l := lister{ctx: ctx, space: s, yield: yield}
		l.list(nil)
	}
}

// Count returns the number of solutions, and whether those are all: it stops at
// a positive limit. It shows each one that it counts to visit, if that is not nil.
func (s *Space) Count(ctx context.Context, limit int, visit func(puzzle.Grid)) (n int, complete bool, err error) {
	for grid, err := range s.All(ctx) {
		if err != nil || n == limit && limit > 0 {
			return n, false, err
		}
		if n++; visit != nil {
			visit(grid)
		}
	}
	return n, true, nil
}

type lister struct {
	ctx   context.Context
	space *Space
	yield func(puzzle.Grid, error) bool
	found int
}

// list yields the solutions within the present candidates, but for the known
// ones. It returns false once the caller has had enough.
func (l *lister) list(known []puzzle.Grid) bool {
	l.space.restart(known)
	for len(known) < l.policy().solutions {
		find := l.space.Find
		if l.space.isLoose() {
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
		l.space.report(l.found)
		if !l.yield(slices.Clone(grid), nil) {
			return false
		}
		l.space.Exclude(grid)
		known = append(known, grid)
	}
	return l.split(known, l.policy().cells)
}

func (l *lister) policy() split {
	if l.space.isLoose() {
		return l.space.loose
	}
	return l.space.tight
}

// split lists the solutions for each way to fix some more cells.
func (l *lister) split(known []puzzle.Grid, cells int) bool {
	if cells == 0 {
		return l.list(known)
	}
	cell, mark := l.space.deduced().Tightest(), l.space.Mark()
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
