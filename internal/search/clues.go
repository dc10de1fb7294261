package search

import (
	"context"
	"slices"

	"satgrid/puzzle"
)

// ClueCells returns the cells that a clue or pencil marks narrow. Here and below,
// a cell's pencil marks count as its clue.
func ClueCells(p *puzzle.Puzzle) []int {
	all := puzzle.Between(1, p.Shape().MaxValue())
	var cells []int
	for cell, values := range p.Candidates() {
		narrowed := values != all || p.Clues()[cell] != puzzle.Blank
		if narrowed && !p.Shape().IsVoid(p.Shape().Cell(cell)) {
			cells = append(cells, cell)
		}
	}
	return cells
}

// WithoutClues returns a copy of the candidates in which some cells may take any value.
func (r *Rules) WithoutClues(candidates []puzzle.Set, cells ...int) []puzzle.Set {
	candidates = slices.Clone(candidates)
	for _, cell := range cells {
		candidates[cell] = r.Values()
	}
	return candidates
}

// NeedsClues reports whether dropping the clues of some cells lets in a new
// solution. It asks only for grids that break one of those clues, which is far
// easier than to ask again whether the puzzle is unique.
func (r *Rules) NeedsClues(ctx context.Context, candidates []puzzle.Set, cells ...int) (bool, error) {
	for i, cell := range cells {
		// This asks for the grids in which the first clue to be broken is the i-th.
		trial := r.WithoutClues(candidates, cells[i:]...)
		trial[cell] = trial[cell].Minus(candidates[cell])
		found, err := r.Solvable(ctx, trial)
		if found || err != nil {
			return found, err
		}
	}
	return false, nil
}
