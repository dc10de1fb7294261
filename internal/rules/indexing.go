package rules

import (
	"fmt"
	"slices"

	"satgrid/internal/geometry"
	"satgrid/puzzle"
)

// These are the meanings in which one cell's value points at another cell.

// pointing returns the rule that a value X in the cell from puts want in the
// X-th of the targets, which must exist.
func pointing(from puzzle.Cell, targets []puzzle.Cell, want puzzle.Value) puzzle.Rule {
	rule := restrict([]puzzle.Cell{from}, func(x puzzle.Value) bool { return int(x) <= len(targets) })
	reachable := targets[:min(len(targets), int(puzzle.MaxValue))]
	for i, target := range reachable {
		place := puzzle.Value(i + 1)
		rule.Pairs = append(rule.Pairs, puzzle.Pairs{
			Cells: []geometry.Pair{{from, target}},
			Holds: func(x, v puzzle.Value) bool { return x != place || v == want },
		})
	}
	return rule
}

func room(_ *board, l Line) puzzle.Rule {
	return pointing(l.Cells[0], l.Cells, puzzle.Value(l.Value))
}

// indexing returns the meaning that each cell of a line, if it is the P-th of
// its house, says at which place in that house the value P is.
func indexing(houses func(*board) [][]puzzle.Cell) meaning {
	return func(b *board, l Line) puzzle.Rule {
		houseOf := map[puzzle.Cell][]puzzle.Cell{}
		for _, house := range houses(b) {
			for _, c := range house {
				houseOf[c] = house
			}
		}
		var rule puzzle.Rule
		for _, c := range geometry.WithoutRepeats(l.Cells) {
			house, ok := houseOf[c]
			if !ok {
				b.refuse(fmt.Errorf("%v is in no region", c))
				break
			}
			place := puzzle.Value(slices.Index(house, c) + 1)
			rule.Pairs = append(rule.Pairs, pointing(c, house, place).Pairs...)
			// Each Pairs has a relation of its own, which later stages tabulate for
			// every two values. A square grid has as many of those as it has cells.
			if len(rule.Pairs) > maxMentions/len(houseOf) {
				b.refuse(errTooLarge)
				break
			}
		}
		return rule
	}
}
