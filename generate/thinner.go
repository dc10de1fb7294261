package generate

import (
	"context"
	"slices"

	"satgrid/internal/presolve"
	"satgrid/internal/search"
	"satgrid/puzzle"
)

// A thinner drops the clues that a unique puzzle does not need.
type thinner struct {
	ctx      context.Context
	rules    *search.Rules
	bound    presolve.Tier   // within which the puzzle must still be solved
	progress func(cells int) // may be nil
}

// thin tries the clues of each orbit in turn, and changes candidates in place.
func (t *thinner) thin(candidates []puzzle.Set, order []orbit) error {
	if t.canHalve() {
		return t.thinByHalves(candidates, order)
	}
	// Implied sums depend on the clues, so fewer clues can make a puzzle easier,
	// and a clue that was needed in one pass needless in the next.
	onePassIsEnough := t.bound == presolve.Beyond || t.rules.Layout().OwnSums == 0
	for {
		dropped, err := t.pass(candidates, order)
		if err != nil || !dropped || onePassIsEnough {
			return err
		}
	}
}

func (t *thinner) pass(candidates []puzzle.Set, order []orbit) (dropped bool, err error) {
	all := t.rules.Values()
	examined := 0
	for _, cells := range order {
		examined += len(cells)
		hasClue := slices.ContainsFunc(cells, func(cell int) bool { return candidates[cell] != all })
		if !hasClue {
			continue
		}
		needed, err := t.isNeeded(candidates, cells)
		if err != nil {
			return false, err
		}
		if !needed {
			dropped = true
			for _, cell := range cells {
				candidates[cell] = all
			}
		}
		if t.progress != nil {
			t.progress(examined)
		}
	}
	return dropped, nil
}

func (t *thinner) isNeeded(candidates []puzzle.Set, cells orbit) (bool, error) {
	if t.bound == presolve.Beyond {
		return t.rules.NeedsClues(t.ctx, candidates, cells...)
	}
	g, err := grade(t.ctx, t.rules, t.rules.WithoutClues(candidates, cells...), t.bound)
	return !g.Solved, err
}
