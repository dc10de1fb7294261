// Package explain answers the question that follows a verdict: why a puzzle has
// no solution, where its solutions differ, or which clues it does not need.
//
// A cell's pencil marks count as its clue.
package explain

import (
	"context"
	"slices"

	"satgrid/internal/clues"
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
	q := newInquiry(ctx, p, opts)
	first, second, err := q.rules.Open().FindTwo(ctx)
	if err != nil {
		return Explanation{}, err
	}
	e := Explanation{Solution: first}
	switch {
	case first == nil:
		e.Verdict, e.Conflict = solutions.None, q.conflict()
		e.Suspects = q.suspects(e.Conflict)
	case second != nil:
		e.Verdict, e.Candidates = solutions.Multiple, q.candidates(first, second)
		e.Additions = q.additions(first, e.Candidates)
	default:
		e.Verdict, e.Redundant = solutions.Unique, q.redundant()
	}
	if q.err != nil {
		return Explanation{}, q.err
	}
	return e, nil
}

// An inquiry asks about variations of one puzzle. After the first error every
// search comes back empty, so loops run out without checks of their own.
type inquiry struct {
	ctx    context.Context
	puzzle *puzzle.Puzzle
	rules  *search.Rules // of puzzle
	opts   solving.Options
	err    error
}

func newInquiry(ctx context.Context, p *puzzle.Puzzle, opts solving.Options) *inquiry {
	return &inquiry{ctx: ctx, puzzle: p, opts: opts, rules: search.Compile(p, opts, search.Usual)}
}

func (q *inquiry) find(space *search.Space) (grid puzzle.Grid) {
	if q.err == nil {
		grid, q.err = space.FindLikely(q.ctx)
	}
	return grid
}

// withRules returns the puzzle's rules with only some of the extra ones.
func (q *inquiry) withRules(indexes []int) *search.Rules {
	all := q.puzzle.ExtraRules()
	if len(indexes) == len(all) {
		return q.rules
	}
	rules := make([]puzzle.Rule, len(indexes))
	for i, index := range indexes {
		rules[i] = all[index]
	}
	p, err := puzzle.New(q.puzzle.Shape(), nil)
	if err == nil {
		p, err = p.WithRules(rules...)
	}
	if err != nil {
		panic("explain: part of a valid puzzle is invalid: " + err.Error())
	}
	return search.Compile(p, q.opts, search.Usual)
}

func (q *inquiry) report(done int) {
	if q.opts.Progress != nil {
		q.opts.Progress(done)
	}
}

func (q *inquiry) cells(indexes []int) []puzzle.Cell {
	var cells []puzzle.Cell
	for _, i := range slices.Sorted(slices.Values(indexes)) {
		cells = append(cells, q.puzzle.Shape().Cell(i))
	}
	return cells
}

// solvableWithout reports whether some solution gives a cell a value that its clue
// rules out.
func (q *inquiry) solvableWithout(cell int) (solvable bool) {
	if q.err == nil {
		solvable, q.err = clues.Needed(q.ctx, q.rules, q.puzzle.Candidates(), cell)
	}
	return solvable
}

func (q *inquiry) redundant() []puzzle.Cell {
	var found []int
	for _, cell := range clues.Of(q.puzzle) {
		if !q.solvableWithout(cell) {
			found = append(found, cell)
		}
		q.report(cell + 1)
	}
	return q.cells(found)
}
