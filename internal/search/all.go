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
	whole := l.space
	ways, mark := whole.ways(), whole.Mark()
	if len(known) > 0 {
		// A part that has one solution mostly has more, and close at hand.
		i := slices.IndexFunc(ways, func(w Step) bool { return known[0][w.Cell] == w.Value })
		ways[0], ways[i] = ways[i], ways[0]
	}
	defer func() { l.space = whole }()
	for _, w := range ways {
		if !whole.Keep(w.Cell, puzzle.SetOf(w.Value)) {
			continue
		}
		if l.space = whole; whole.isLooseArrangement() {
			l.space = whole.OpenWith(whole.Candidates()) // its sums now imply shorter ones
		}
		if !l.space.refuted && !l.split(slices.DeleteFunc(slices.Clone(known), func(g puzzle.Grid) bool { return g[w.Cell] != w.Value }), cells-1) {
			return false
		}
		whole.Undo(mark)
	}
	return true
}

func (s *Space) isLooseArrangement() bool { return s.cutCells > 0 && s.isLoose() }

// ways returns steps of which each solution takes exactly one: the values of a
// cell, or in an open magic square the places of its smallest value, which tell more.
func (s *Space) ways() (ways []Step) {
	if !s.isLooseArrangement() {
		cell := s.deduced().Tightest()
		for v := range s.Candidates()[cell].All() {
			ways = append(ways, Step{Cell: cell, Value: v})
		}
		return ways
	}
	var open puzzle.Set
	for _, values := range s.Candidates() {
		if values.Len() > 1 {
			open = open.Union(values)
		}
	}
	for cell, values := range s.Candidates() {
		if values.Has(open.Min()) {
			ways = append(ways, Step{Cell: Cell(cell), Value: open.Min()})
		}
	}
	return ways
}
