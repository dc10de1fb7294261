package rules

import (
	"errors"
	"slices"

	"satgrid/puzzle"
)

// These are the meanings that are sums.

// sum brings a total that is out of reach to just out of reach, so that no
// later stage has to deal with a huge one.
func sum(b *board, l Line) puzzle.Rule {
	total := min(max(l.Value, 0), len(l.Cells)*int(b.shape.MaxValue())+1)
	return puzzle.Rule{Sums: []puzzle.Sum{puzzle.SumOf(total, l.Cells...)}}
}

func cage(b *board, l Line) puzzle.Rule {
	rule := sum(b, l)
	rule.Distinct = []puzzle.Distinct{l.Cells}
	return rule
}

func arrow(_ *board, l Line) puzzle.Rule {
	balance := puzzle.SumOf(0, l.Cells...)
	weight := -1
	for _, digit := range slices.Backward(l.Head) {
		balance.Terms = append(balance.Terms, puzzle.Term{Cell: digit, Weight: weight})
		weight *= 10
	}
	return puzzle.Rule{Sums: []puzzle.Sum{balance}}
}

func doubleArrow(_ *board, l Line) puzzle.Rule {
	ends, inner := l.Ends()
	return equalSums(ends, inner)
}

func zipper(_ *board, l Line) puzzle.Rule {
	var groups [][]puzzle.Cell
	n := len(l.Cells)
	if n%2 == 1 {
		groups = append(groups, l.Cells[n/2:][:1])
	}
	for i, c := range l.Cells[:n/2] {
		groups = append(groups, []puzzle.Cell{c, l.Cells[n-1-i]})
	}
	return equalSums(groups...)
}

// regionSum leaves out the cells that are in no region.
func regionSum(b *board, l Line) puzzle.Rule {
	var pieces [][]puzzle.Cell
	regionOf, last := b.regionOf(), -1
	for _, c := range l.Cells {
		region := regionOf[b.shape.Index(c)]
		if region >= 0 && region != last {
			pieces = append(pieces, nil)
		}
		if last = region; region >= 0 {
			pieces[len(pieces)-1] = append(pieces[len(pieces)-1], c)
		}
	}
	return equalSums(pieces...)
}

func equalSum(_ *board, l Line) puzzle.Rule { return equalSums(l.Groups...) }

// equalSums compares each group with the smallest, which says most.
func equalSums(groups ...[]puzzle.Cell) (rule puzzle.Rule) {
	groups = slices.Clone(groups)
	slices.SortStableFunc(groups, func(a, b []puzzle.Cell) int { return len(a) - len(b) })
	for i := 1; i < len(groups); i++ {
		balance := puzzle.SumOf(0, groups[i]...)
		for _, c := range groups[0] {
			balance.Terms = append(balance.Terms, puzzle.Term{Cell: c, Weight: -1})
		}
		rule.Sums = append(rule.Sums, balance)
	}
	return rule
}

var errNotMagic = errors.New("it is a rule of magic squares: use --kind magic")

func pandiagonal(b *board, _ Line) (rule puzzle.Rule) {
	n := b.shape.Size
	for shift := 1; shift < n; shift++ {
		var down, up []puzzle.Cell
		for row := range n {
			down = append(down, puzzle.Cell{Row: row, Col: (row + shift) % n})
			up = append(up, puzzle.Cell{Row: row, Col: (n - 1 - row + shift) % n})
		}
		total := n * (n*n + 1) / 2
		rule.Sums = append(rule.Sums, puzzle.SumOf(total, down...), puzzle.SumOf(total, up...))
	}
	return rule
}

func associative(b *board, _ Line) (rule puzzle.Rule) {
	cells := b.shape.Size * b.shape.Size
	for i := range (cells + 1) / 2 {
		rule.Sums = append(rule.Sums, puzzle.SumOf(cells+1, b.shape.Cell(i), b.shape.Cell(cells-1-i)))
	}
	return rule
}
