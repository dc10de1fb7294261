package solutions

import (
	"context"
	"iter"
	"slices"

	"satgrid/internal/search"
	"satgrid/puzzle"
	"satgrid/solving"
)

// Count returns the number of solutions of p, and true. If there are more than a
// positive limit, it returns the limit and false. With an error, it returns how
// many it had found. opts.Progress is told how many have been counted.
func Count(ctx context.Context, p *puzzle.Puzzle, limit int, opts solving.Options) (n int, complete bool, err error) {
	for _, err := range list(ctx, p, opts) {
		if err != nil {
			return n, false, err
		}
		if limit > 0 && n == limit {
			return n, false, nil
		}
		n++
		if opts.Progress != nil {
			opts.Progress(n)
		}
	}
	return n, true, nil
}

// All yields each solution of p once, in no set order. If solving fails, the
// last pair holds the error. opts.Progress is told how many have been found.
func All(ctx context.Context, p *puzzle.Puzzle, opts solving.Options) iter.Seq2[puzzle.Grid, error] {
	return func(yield func(puzzle.Grid, error) bool) {
		found := 0
		for grid, err := range list(ctx, p, opts) {
			if err == nil && opts.Progress != nil {
				found++
				opts.Progress(found)
			}
			if !yield(slices.Clone(grid), err) {
				return
			}
		}
	}
}

// list is All without progress, and its grids must not be modified.
func list(ctx context.Context, p *puzzle.Puzzle, opts solving.Options) iter.Seq2[puzzle.Grid, error] {
	return func(yield func(puzzle.Grid, error) bool) {
		space, err := search.NewSpace(p, opts)
		if err != nil {
			yield(nil, err)
			return
		}
		l := lister{ctx: ctx, isMagic: p.Shape().Kind == puzzle.KindMagic, yield: yield}
		l.list(space, nil)
	}
}

// A lister's methods return false once the caller has had enough, or an error.
type lister struct {
	ctx     context.Context
	isMagic bool
	yield   func(puzzle.Grid, error) bool
}

// list yields the solutions of a space, but for the known ones: solve, block,
// solve again. Once too many are blocked, it goes on in cubes.
func (l *lister) list(space *search.Space, known []puzzle.Grid) bool {
	space.BlockOnly(known)
	for len(known) < policyFor(space).blocked {
		grid, err := l.find(space)
		if err != nil {
			l.yield(nil, err)
			return false
		}
		if grid == nil {
			return true
		}
		if !l.yield(grid, nil) {
			return false
		}
		space.Block(grid)
		known = append(known, grid)
	}
	return l.listCubes(space, known, policyFor(space).cells)
}

func (l *lister) find(space *search.Space) (puzzle.Grid, error) {
	if space.IsWideOpen() {
		return space.Find(l.ctx)
	}
	return space.FindDirectly(l.ctx)
}

// A policy says when a space is cut into cubes, and how finely.
type policy struct {
	blocked int // how many solutions are blocked before the cut
	cells   int // how many more cells a cube fixes
}

// policyFor mostly fixes several cells at once. One at a time would spend most of
// the work on formulas that are about to be cut again.
func policyFor(space *search.Space) policy {
	switch {
	case !space.Deduces():
		return policy{blocked: 1000, cells: 1} // every cube costs a whole formula
	case space.IsWideOpen():
		return policy{blocked: 2, cells: 4} // small cubes give solutions far more cheaply
	}
	return policy{blocked: 32, cells: 4}
}

// listCubes lists the solutions for each way to fix so many more cells.
func (l *lister) listCubes(space *search.Space, known []puzzle.Grid, cells int) bool {
	if cells == 0 || space.IsFull() {
		return l.list(space, known)
	}
	branches := l.branches(space)
	if len(known) > 0 {
		// A cube that has one solution mostly has more, and close at hand.
		i := slices.IndexFunc(branches, func(b branch) bool { return b.takenBy(known[0]) })
		branches[0], branches[i] = branches[i], branches[0]
	}
	before := space.Checkpoint()
	for _, b := range branches {
		if !space.Assume(b.cell, puzzle.SetOf(b.value)) {
			continue
		}
		cube := space
		if l.isOpenMagicSquare(space) {
			cube = space.Restarted() // its sums now imply shorter ones
		}
		if !cube.Refuted() && !l.listCubes(cube, b.among(known), cells-1) {
			return false
		}
		space.Undo(before)
	}
	return true
}

func (l *lister) isOpenMagicSquare(space *search.Space) bool { return l.isMagic && space.IsWideOpen() }

// A branch is the assumption that a cell holds a value.
type branch struct {
	cell  search.Cell
	value puzzle.Value
}

func (b branch) takenBy(g puzzle.Grid) bool { return g[b.cell] == b.value }

// among returns the grids that take b.
func (b branch) among(grids []puzzle.Grid) []puzzle.Grid {
	var taking []puzzle.Grid
	for _, g := range grids {
		if b.takenBy(g) {
			taking = append(taking, g)
		}
	}
	return taking
}

// branches returns assumptions of which each solution keeps to exactly one: the
// values of a cell, or in an open magic square the places of a value, which tell more.
func (l *lister) branches(space *search.Space) []branch {
	if l.isOpenMagicSquare(space) {
		return placesOfSmallestOpenValue(space.Candidates())
	}
	cell := space.Tightest()
	var branches []branch
	for v := range space.Candidates()[cell].All() {
		branches = append(branches, branch{cell: cell, value: v})
	}
	return branches
}

func placesOfSmallestOpenValue(candidates []puzzle.Set) []branch {
	var open puzzle.Set
	for _, values := range candidates {
		if values.Len() > 1 {
			open = open.Union(values)
		}
	}
	v := open.Min()
	var branches []branch
	for cell, values := range candidates {
		if values.Has(v) {
			branches = append(branches, branch{cell: search.Cell(cell), value: v})
		}
	}
	return branches
}
