// Package explain answers the question that follows a verdict: why a puzzle has
// no solution, where its solutions differ, or which clues it does not need.
//
// For a conflict, it drops clues and rules while the rest still have no solution.
// For the open cells, it asks for a solution with each value that none so far has
// had. A clue is needed if some grid breaks it and keeps to all else.
//
// [Fixes] and [RuleFixes] list the single clues and rule lines that would finish a draft.
//
// A cell's pencil marks count as its clue.
package explain

import (
	"context"

	"satgrid/internal/search"
	"satgrid/puzzle"
	"satgrid/solutions"
	"satgrid/solving"
)

// An Explanation has the fields that go with its verdict. Lists of cells are in
// reading order.
type Explanation struct {
	Verdict solutions.Verdict
	// Solution is the only solution, or the one that Additions single out.
	Solution puzzle.Grid

	// Conflict is why there is no solution.
	Conflict Conflict
	// Suspects are the clues whose removal, each alone, leaves a solution.
	Suspects []puzzle.Cell

	// Candidates are the values that each cell takes in some solution, if
	// there are several.
	Candidates []puzzle.Set
	// Additions are cells whose values in Solution, as clues, make it unique.
	Additions []puzzle.Cell

	// Redundant are the clues of a unique puzzle that it stays unique
	// without, each alone.
	Redundant []puzzle.Cell
}

// A Conflict is clues and extra rules that cannot hold together, though they can
// with any one of them dropped. It is empty if the basic rules have no solution.
type Conflict struct {
	Cells []puzzle.Cell
	Rules []int // indexes into the puzzle's ExtraRules
}

// Puzzle explains p. opts.Progress is told how many cells have been examined.
func Puzzle(ctx context.Context, p *puzzle.Puzzle, opts solving.Options) (Explanation, error) {
	found, err := solutions.Check(ctx, p, opts)
	if err != nil {
		return Explanation{}, err
	}
	q, err := newInquiry(ctx, p, opts)
	if err != nil {
		return Explanation{}, err
	}
	e := Explanation{Verdict: found.Verdict, Solution: found.Solution}
	switch found.Verdict {
	case solutions.None:
		e.Conflict = q.conflict()
		e.Suspects = q.suspects(e.Conflict)
	case solutions.Multiple:
		e.Candidates = q.candidates(found.Solution, found.Other)
		e.Additions = q.additions(found.Solution, e.Candidates)
	case solutions.Unique:
		e.Redundant = q.redundant()
	}
	if q.err != nil {
		return Explanation{}, q.err
	}
	return e, nil
}

// redundant returns the clues of a unique puzzle without which, each alone, it stays unique.
func (q *inquiry) redundant() []puzzle.Cell {
	var found []int
	for _, cell := range search.ClueCells(q.puzzle) {
		if !q.solvableAgainst(cell) {
			found = append(found, cell)
		}
		q.report(cell + 1)
	}
	return q.cells(found)
}
