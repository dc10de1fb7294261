package rules

import (
	"cmp"
	"slices"

	"satgrid/internal/geometry"
	"satgrid/puzzle"
)

// These are the meanings that are sums.

func sum(b *board, l Line) puzzle.Rule {
	// A total that is out of reach is brought to just out of reach, so that no
	// later stage has to deal with a huge one.
	tooSmall := min(b.firstDigit()-1, 0)
	tooLarge := len(l.Cells)*b.lastDigit() + 1
	total := min(max(l.Value, tooSmall), tooLarge)
	return puzzle.Rule{Sums: []puzzle.Sum{puzzle.SumOf(total, l.Cells...)}}
}

func cage(b *board, l Line) puzzle.Rule {
	rule := sum(b, l)
	rule.Distinct = []puzzle.Distinct{l.Cells}
	return rule
}

// arrow says that the shaft, less the decimal number in the circle, is zero.
func arrow(_ *board, l Line) puzzle.Rule {
	balance := puzzle.SumOf(0, l.Cells...)
	placeValue := 1
	for _, digit := range slices.Backward(l.Head) {
		balance.Terms = append(balance.Terms, puzzle.Term{Cell: digit, Weight: -placeValue})
		placeValue *= 10
	}
	return puzzle.Rule{Sums: []puzzle.Sum{balance}}
}

func doubleArrow(_ *board, l Line) puzzle.Rule {
	ends, inner := l.Ends()
	return sameTotals(ends, inner)
}

func zipper(_ *board, l Line) puzzle.Rule {
	n := len(l.Cells)
	var folds [][]puzzle.Cell
	if n%2 == 1 {
		middle := l.Cells[n/2]
		folds = append(folds, []puzzle.Cell{middle})
	}
	for i := range n / 2 {
		folds = append(folds, []puzzle.Cell{l.Cells[i], l.Cells[n-1-i]})
	}
	return sameTotals(folds...)
}

// regionSum cuts a line wherever it leaves a region. Cells that are in no
// region belong to no piece.
func regionSum(b *board, l Line) puzzle.Rule {
	var pieces [][]puzzle.Cell
	previous := geometry.NoRegion
	for _, c := range l.Cells {
		region := b.regionOf(c)
		switch region {
		case geometry.NoRegion:
			// The cell is skipped.
		case previous:
			last := len(pieces) - 1
			pieces[last] = append(pieces[last], c)
		default:
			pieces = append(pieces, []puzzle.Cell{c})
		}
		previous = region
	}
	return sameTotals(pieces...)
}

func equalSum(_ *board, l Line) puzzle.Rule {
	return sameTotals(l.Lists...)
}

// sameTotals returns the rule that some lists of cells all have one total. It
// compares each with the shortest, whose total has the tightest bounds.
func sameTotals(lists ...[]puzzle.Cell) puzzle.Rule {
	if len(lists) < 2 {
		return puzzle.Rule{}
	}
	lists = slices.Clone(lists)
	slices.SortStableFunc(lists, func(a, b []puzzle.Cell) int { return cmp.Compare(len(a), len(b)) })
	shortest, others := lists[0], lists[1:]

	var rule puzzle.Rule
	for _, cells := range others {
		balance := puzzle.SumOf(0, cells...)
		for _, c := range shortest {
			balance.Terms = append(balance.Terms, puzzle.Term{Cell: c, Weight: -1})
		}
		rule.Sums = append(rule.Sums, balance)
	}
	return rule
}

// pandiagonal adds the diagonals that wrap round the edges. The two that do not
// are rules of every magic square.
func pandiagonal(b *board, _ Line) puzzle.Rule {
	n := b.shape.Size
	magicSum := n * (b.firstDigit() + b.lastDigit()) / 2
	var rule puzzle.Rule
	for shift := 1; shift < n; shift++ {
		var down, up []puzzle.Cell
		for row := range n {
			down = append(down, puzzle.Cell{Row: row, Col: (row + shift) % n})
			up = append(up, puzzle.Cell{Row: row, Col: (n - 1 - row + shift) % n})
		}
		rule.Sums = append(rule.Sums, puzzle.SumOf(magicSum, down...), puzzle.SumOf(magicSum, up...))
	}
	return rule
}

// associative pairs each cell with the one opposite it. A centre cell is its own opposite.
func associative(b *board, _ Line) puzzle.Rule {
	cells := b.shape.Cells()
	total := b.firstDigit() + b.lastDigit()
	var rule puzzle.Rule
	for i := range (cells + 1) / 2 {
		opposite := cells - 1 - i
		rule.Sums = append(rule.Sums, puzzle.SumOf(total, b.shape.Cell(i), b.shape.Cell(opposite)))
	}
	return rule
}
