package explain

import (
	"slices"

	"satgrid/internal/deadline"
	"satgrid/internal/search"
	"satgrid/puzzle"
)

// A selection is some of a puzzle's clues and extra rules, by index.
type selection struct{ cells, rules []int }

// conflict drops clues and rules for as long as the rest still have no solution.
func (q *inquiry) conflict() Conflict {
	var all selection
	for i := range q.puzzle.ExtraRules() {
		all.rules = append(all.rules, i)
	}
	if clash, ok := q.puzzle.Clash(); ok {
		all.cells = []int{q.puzzle.Shape().Index(clash.A), q.puzzle.Shape().Index(clash.B)}
	} else {
		all.cells = search.ClueCells(q.puzzle)
	}
	// A conflict that deduction can see is cheap to shrink, and easier to
	// follow. The solver then has only a few of them left to try.
	if q.refuted(q.rules.SpaceWith(q.only(all.cells))) {
		all = q.shrink(all, q.refuted)
	}
	all = q.shrink(all, func(space *search.Space) bool { return q.find(space) == nil })
	return Conflict{Cells: q.cells(all.cells), Rules: all.rules}
}

func (q *inquiry) refuted(space *search.Space) bool {
	if q.err == nil {
		q.err = deadline.Err(q.ctx)
	}
	return q.err == nil && space.Refuted()
}

// only returns the candidates that the clues of some cells leave.
func (q *inquiry) only(cells []int) []puzzle.Set {
	given := q.puzzle.Candidates()
	candidates := slices.Repeat([]puzzle.Set{q.rules.Values()}, len(given))
	for _, cell := range cells {
		candidates[cell] = given[cell]
	}
	return candidates
}

// shrink drops the rules, then the clues, that s still fails without.
func (q *inquiry) shrink(s selection, fails func(*search.Space) bool) selection {
	candidates := q.only(s.cells)
	s.rules = q.prune(s.rules, func(rules []int) bool {
		return fails(q.withRules(rules).SpaceWith(candidates))
	})
	rules := q.withRules(s.rules)
	s.cells = q.prune(s.cells, func(cells []int) bool {
		return fails(rules.SpaceWith(q.only(cells)))
	})
	return s
}

// withRules returns the puzzle's rules with only some of the extra ones.
func (q *inquiry) withRules(indexes []int) *search.Rules {
	all := q.puzzle.ExtraRules()
	if len(indexes) == len(all) {
		return q.rules
	}
	some := make([]puzzle.Rule, len(indexes))
	for i, index := range indexes {
		some[i] = all[index]
	}
	return q.rules.WithOnly(some)
}

// suspects returns the clues whose removal, each alone, leaves a solution. Such a
// clue is in every conflict, so it need only look within one.
func (q *inquiry) suspects(conflict Conflict) []puzzle.Cell {
	return slices.DeleteFunc(slices.Clone(conflict.Cells), func(c puzzle.Cell) bool {
		return !q.solvableAgainst(q.puzzle.Shape().Index(c))
	})
}
