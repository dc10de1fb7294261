package explain

import (
	"context"
	"slices"

	"satgrid/internal/search"
	"satgrid/puzzle"
	"satgrid/solving"
)

// An inquiry asks about variations of one puzzle. After the first error every
// search comes back empty, so loops run out without checks of their own.
type inquiry struct {
	ctx      context.Context
	puzzle   *puzzle.Puzzle
	rules    *search.Rules // of puzzle
	progress func(cells int)
	err      error
}

func newInquiry(ctx context.Context, p *puzzle.Puzzle, opts solving.Options) (*inquiry, error) {
	rules, err := search.Compile(p, opts)
	if err != nil {
		return nil, err
	}
	return &inquiry{ctx: ctx, puzzle: p, rules: rules, progress: opts.Progress}, nil
}

// find returns a solution of a space, or nil.
func (q *inquiry) find(space *search.Space) (grid puzzle.Grid) {
	if q.err == nil {
		grid, q.err = space.FindLikely(q.ctx)
	}
	return grid
}

// solvableAgainst reports whether some grid breaks the clue of a cell, and keeps
// to all else.
func (q *inquiry) solvableAgainst(cell int) (solvable bool) {
	if q.err == nil {
		solvable, q.err = q.rules.NeedsClues(q.ctx, q.puzzle.Candidates(), cell)
	}
	return solvable
}

// prune drops items, last first, until each one left is needed for them to be
// enough. It tries whole blocks, as most items usually go.
func (q *inquiry) prune(items []int, enough func([]int) bool) []int {
	var tryDropping func(from, to int)
	tryDropping = func(from, to int) {
		if from == to || q.err != nil {
			return
		}
		rest := slices.Concat(items[:from], items[to:])
		if enough(rest) {
			items = rest
			return
		}
		if to-from > 1 {
			// The later half goes first, so that the places of the earlier stay as they are.
			middle := (from + to) / 2
			tryDropping(middle, to)
			tryDropping(from, middle)
		}
	}
	tryDropping(0, len(items))
	return items
}

func (q *inquiry) report(cells int) {
	if q.progress != nil {
		q.progress(cells)
	}
}

// cells returns the cells at some indexes, in reading order.
func (q *inquiry) cells(indexes []int) []puzzle.Cell {
	var cells []puzzle.Cell
	for _, i := range slices.Sorted(slices.Values(indexes)) {
		cells = append(cells, q.puzzle.Shape().Cell(i))
	}
	return cells
}
