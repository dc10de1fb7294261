package explain

import (
	"slices"

	"satgrid/internal/search"
	"satgrid/puzzle"
)

// maxPruned is the most additions that are each tried for being needed. More
// means a large open grid, on which that is a long search and of little use.
const maxPruned = 40

// candidates returns the values that each cell takes in some solution. It asks
// for a solution with each value that no solution so far has had.
func (q *inquiry) candidates(first, second puzzle.Grid) []puzzle.Set {
	seen := make([]puzzle.Set, len(first))
	note := func(g puzzle.Grid) {
		for cell, v := range g {
			seen[cell] = seen[cell].With(v)
		}
	}
	note(first)
	note(second)
	// A solution made of unseen values answers many questions at once.
	preferUnseen := func(cell search.Cell, values puzzle.Set) puzzle.Value {
		if unseen := values.Minus(seen[cell]); !unseen.Empty() {
			return unseen.Min()
		}
		return values.Min()
	}

	space := q.rules.Space()
	for cell := range search.Cell(len(seen)) {
		for q.err == nil {
			unseen := space.Candidates()[cell].Minus(seen[cell])
			if unseen.Empty() {
				break
			}
			v := unseen.Min()
			if grid := q.findWith(space, cell, v, preferUnseen); grid != nil {
				note(grid)
			} else {
				space.Assume(cell, q.rules.Values().Without(v))
			}
		}
		q.report(int(cell) + 1)
	}
	return seen
}

// findWith returns a solution in which a cell holds v, or nil if there is none.
// It tries a dive with the given chooser first.
func (q *inquiry) findWith(space *search.Space, cell search.Cell, v puzzle.Value, choose search.Chooser) puzzle.Grid {
	defer space.Undo(space.Checkpoint())
	if !space.Assume(cell, puzzle.SetOf(v)) {
		return nil
	}
	var grid puzzle.Grid
	grid, q.err = space.TryDive(q.ctx, choose)
	if grid != nil {
		return grid
	}
	return q.find(space)
}

// additions gives clues from solution until no other solution is left.
func (q *inquiry) additions(solution puzzle.Grid, candidates []puzzle.Set) []puzzle.Cell {
	if q.err != nil {
		return nil
	}
	space := q.rules.SpaceWith(candidates)
	space.Block(solution)
	var added []int
	for {
		other := q.find(space)
		if other == nil {
			break
		}
		cell := mostOpenDifference(solution, other, space.Candidates())
		space.Assume(search.Cell(cell), puzzle.SetOf(solution[cell]))
		added = append(added, cell)
	}
	if len(added) > maxPruned {
		return q.cells(added)
	}

	makeUnique := func(cells []int) bool {
		narrowed := slices.Clone(candidates)
		for _, cell := range cells {
			narrowed[cell] = puzzle.SetOf(solution[cell])
		}
		space := q.rules.SpaceWith(narrowed)
		space.Block(solution)
		return q.find(space) == nil
	}
	slices.Reverse(added) // early additions are the likeliest to be needless
	return q.cells(q.prune(added, makeUnique))
}

// mostOpenDifference returns, of the cells in which two grids differ, the one
// with most candidates. A clue there tends to rule out most solutions.
func mostOpenDifference(a, b puzzle.Grid, candidates []puzzle.Set) int {
	best, most := 0, 0
	for cell, values := range candidates {
		if a[cell] != b[cell] && values.Len() > most {
			best, most = cell, values.Len()
		}
	}
	return best
}
