package rules

import (
	"fmt"
	"slices"

	"satgrid/internal/geometry"
	"satgrid/puzzle"
)

// These are the meanings in which one cell's digit points at another cell.

// pointing returns the rule that a digit X in the cell from puts the digit want in
// the X-th of the targets, which must exist and be on the board.
func (b *board) pointing(from puzzle.Cell, targets []puzzle.Cell, want int) puzzle.Rule {
	isTarget := func(x int) bool { return 1 <= x && x <= len(targets) && !b.shape.IsVoid(targets[x-1]) }
	rule := b.restrict([]puzzle.Cell{from}, isTarget)
	for place := b.firstDigit(); place <= b.lastDigit(); place++ {
		if isTarget(place) {
			pair := geometry.Pair{from, targets[place-1]}
			addConstraints(&rule, b.relate([]geometry.Pair{pair}, func(x, digit int) bool {
				return x != place || digit == want
			}))
		}
	}
	return rule
}

func room(b *board, l Line) puzzle.Rule {
	return b.pointing(l.Cells[0], l.Cells, l.Value)
}

// indexing returns the meaning that each cell of a line, if it is the P-th of
// its house, says at which place in that house the digit P is.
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
			place := slices.Index(house, c) + 1
			rule.Pairs = append(rule.Pairs, b.pointing(c, house, place).Pairs...)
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
