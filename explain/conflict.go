package explain

import (
	"slices"

	"satgrid/puzzle"
)

// A selection is some of a puzzle's clues and extra rules, by index.
type selection struct{ cells, rules []int }

func (q *inquiry) conflict() Conflict {
	var all selection
	for i := range q.puzzle.ExtraRules() {
		all.rules = append(all.rules, i)
	}
	if clash, ok := q.puzzle.Clash(); ok {
		all.cells = []int{q.puzzle.Shape().Index(clash.A), q.puzzle.Shape().Index(clash.B)}
	} else {
		for cell, values := range q.puzzle.Candidates() {
			if values != q.allValues() {
				all.cells = append(all.cells, cell)
			}
		}
	}
	// A conflict that deduction can see is cheap to shrink, and easier to
	// follow. The solver then has only a few parts left to try.
	if q.refuted(all) {
		all = shrink(all, q.refuted)
	}
	all = shrink(all, func(s selection) bool { return !q.solvable(q.parts(s)) })
	return Conflict{Cells: q.cells(all.cells), Rules: all.rules}
}

func (q *inquiry) refuted(s selection) bool {
	if q.err == nil {
		q.err = q.ctx.Err()
	}
	return q.err == nil && q.open(q.parts(s)).Refuted()
}

func (q *inquiry) parts(s selection) (candidates []puzzle.Set, rules []puzzle.Rule) {
	given := q.puzzle.Candidates()
	candidates = slices.Repeat([]puzzle.Set{q.allValues()}, len(given))
	for _, cell := range s.cells {
		candidates[cell] = given[cell]
	}
	for _, i := range s.rules {
		rules = append(rules, q.puzzle.ExtraRules()[i])
	}
	return candidates, rules
}

// shrink drops each rule, then each clue, that s still fails without.
func shrink(s selection, fails func(selection) bool) selection {
	s.rules = prune(s.rules, func(rules []int) bool { return fails(selection{s.cells, rules}) })
	s.cells = prune(s.cells, func(cells []int) bool { return fails(selection{cells, s.rules}) })
	return s
}

// prune drops, last first, each item that the rest are enough without.
func prune(items []int, enough func([]int) bool) []int {
	for i := len(items) - 1; i >= 0; i-- {
		if rest := slices.Concat(items[:i], items[i+1:]); enough(rest) {
			items = rest
		}
	}
	return items
}

// suspects need only look within one conflict: a clue whose removal leaves a
// solution is in every conflict.
func (q *inquiry) suspects(conflict Conflict) []puzzle.Cell {
	return slices.DeleteFunc(slices.Clone(conflict.Cells), func(c puzzle.Cell) bool {
		candidates := q.puzzle.Candidates()
		candidates[q.puzzle.Shape().Index(c)] = q.allValues()
		return !q.solvable(candidates, q.puzzle.ExtraRules())
	})
}
