package rules

import (
	"satgrid/internal/circuit"
	"satgrid/internal/geometry"
	"satgrid/puzzle"
)

// sameValues says that each digit is in every list as often as in the first.
func sameValues(b *board, l Line) puzzle.Rule {
	if len(l.Lists[0]) == 1 {
		return b.relate(geometry.Steps(l.Cells), equal)
	}
	rule := sameTotals(l.Lists...) // equal totals follow, and much is deduced from them
	for digit := b.firstDigit(); digit <= b.lastDigit(); digit++ {
		for _, cells := range l.Lists[1:] {
			if b.circuits.Err() != nil {
				return rule
			}
			difference := append(b.occurrences(digit, l.Lists[0], 1), b.occurrences(digit, cells, -1)...)
			isZero := b.circuits.Not(b.circuits.Sign(difference))
			addConstraints(&rule, b.circuits.Require(isZero))
		}
	}
	return rule
}

// occurrences returns a term for each cell, which is weight if the cell holds the
// digit, and otherwise 0.
func (b *board) occurrences(digit int, cells []puzzle.Cell, weight int64) []circuit.Term {
	terms := make([]circuit.Term, len(cells))
	for i, c := range cells {
		terms[i] = b.circuits.Map(b.circuits.Digit(c), func(held int64) int64 {
			if held == int64(digit) {
				return weight
			}
			return 0
		})
	}
	return terms
}
