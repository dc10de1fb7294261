package explain

import (
	"slices"

	"satgrid/internal/search"
	"satgrid/puzzle"
)

// maxPruned is the most additions that are each tried for being needed. More
// means a large open grid, on which that is a long search and of little use.
const maxPruned = 40

// candidates asks for a solution with each value that no solution so far has.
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
	unseen := func(cell search.Cell, values puzzle.Set) puzzle.Value {
		if fresh := values.Minus(seen[cell]); !fresh.Empty() {
			return fresh.Min()
		}
		return values.Min()
	}
	space := q.rules.Open()
	for cell := range search.Cell(len(seen)) {
		for q.err == nil {
			v := space.Candidates()[cell].Minus(seen[cell]).Min()
			if v == puzzle.Blank {
				break
			}
			var grid puzzle.Grid
			if mark := space.Mark(); space.Keep(cell, puzzle.SetOf(v)) {
				if grid, q.err = space.Fill(q.ctx, unseen); grid == nil {
					grid = q.find(space)
				}
				space.Undo(mark)
			}
			if note(grid); grid == nil {
				space.Keep(cell, q.rules.Values().Without(v))
			}
		}
		q.report(int(cell) + 1)
	}
	return seen
}

// additions gives clues from solution until no rival is left. Each goes where a
// rival differs and most values are open, which tends to rule out most.
func (q *inquiry) additions(solution puzzle.Grid, candidates []puzzle.Set) []puzzle.Cell {
	if q.err != nil {
		return nil
	}
	space := q.rules.OpenWith(candidates)
	space.Exclude(solution)
	var added []int
	for rival := q.find(space); rival != nil; rival = q.find(space) {
		best, most := 0, 0
		for cell, values := range space.Candidates() {
			if rival[cell] != solution[cell] && values.Len() > most {
				best, most = cell, values.Len()
			}
		}
		space.Keep(search.Cell(best), puzzle.SetOf(solution[best]))
		added = append(added, best)
	}
	if len(added) <= maxPruned {
		slices.Reverse(added) // early additions are the likeliest to be needless
		added = q.prune(added, func(cells []int) bool {
			narrowed := slices.Clone(candidates)
			for _, cell := range cells {
				narrowed[cell] = puzzle.SetOf(solution[cell])
			}
			space := q.rules.OpenWith(narrowed)
			space.Exclude(solution)
			return q.find(space) == nil
		})
	}
	return q.cells(added)
}
