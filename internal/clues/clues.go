// Package clues finds out which clues a puzzle can do without. A cell's pencil
// marks count as its clue.
package clues

import (
	"context"
	"slices"

	"satgrid/internal/search"
	"satgrid/puzzle"
)

// Of returns the cells that a clue or pencil marks narrow.
func Of(p *puzzle.Puzzle) (cells []int) {
	all := puzzle.Between(1, p.Shape().MaxValue())
	for cell, values := range p.Candidates() {
		if values != all || p.Clues()[cell] != puzzle.Blank {
			cells = append(cells, cell)
		}
	}
	return cells
}

// Without returns a copy of the candidates in which some cells may take any value.
func Without(rules *search.Rules, candidates []puzzle.Set, cells ...int) []puzzle.Set {
	candidates = slices.Clone(candidates)
	for _, cell := range cells {
		candidates[cell] = rules.Values()
	}
	return candidates
}

// Needed reports whether dropping the clues of some cells lets in a new solution.
// It asks only for grids that break one of those clues, which is far easier than
// to ask again whether the puzzle is unique.
func Needed(ctx context.Context, rules *search.Rules, candidates []puzzle.Set, cells ...int) (bool, error) {
	for i, cell := range cells {
		trial := Without(rules, candidates, cells[i:]...)
		trial[cell] = trial[cell].Minus(candidates[cell])
		if found, err := rules.Solvable(ctx, trial); found || err != nil {
			return found, err
		}
	}
	return false, nil
}
