package rules

import (
	"slices"

	"satgrid/puzzle"
)

type (
	// A builder gives the meaning of a line. Apply names the rule.
	builder  = func(*board, Line) puzzle.Rule
	relation = func(a, b puzzle.Value) bool
)

const usualRatio = 2

func allDiffer(_ *board, l Line) puzzle.Rule {
	return puzzle.Rule{Distinct: []puzzle.Distinct{l.Cells}}
}

func regionsDiffer(_ *board, l Line) (rule puzzle.Rule) {
	for _, region := range l.Regions {
		rule.Distinct = append(rule.Distinct, region)
	}
	return rule
}

func differAcross(moves []move) builder {
	return func(b *board, _ Line) (rule puzzle.Rule) {
		for _, p := range b.pairsApart(moves) {
			rule.Distinct = append(rule.Distinct, p[:])
		}
		return rule
	}
}

func disjointGroups(b *board, _ Line) puzzle.Rule {
	size, box := b.shape.Size, b.shape.Box
	if b.shape.Kind != puzzle.KindSudoku {
		box = puzzle.Sudoku(size).Box
	}
	groups := make([]puzzle.Distinct, size)
	for i := range size * size {
		c := b.shape.Cell(i)
		place := c.Row%box.Rows*box.Cols + c.Col%box.Cols
		groups[place] = append(groups[place], c)
	}
	return puzzle.Rule{Distinct: groups}
}

// sum brings a total that is out of reach to just out of reach, so that no
// later stage has to deal with a huge one.
func sum(b *board, l Line) puzzle.Rule {
	total := min(max(l.value, 0), len(l.Cells)*int(b.shape.MaxValue())+1)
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

func alongPath(holds relation) builder {
	return func(_ *board, l Line) puzzle.Rule { return relate(steps(l.Cells), holds) }
}

func white(_ *board, l Line) puzzle.Rule {
	want := l.valueOr(1)
	return relate(steps(l.Cells), func(a, b puzzle.Value) bool { return gap(a, b) == want })
}

func black(_ *board, l Line) puzzle.Rule {
	want := l.valueOr(usualRatio)
	return relate(steps(l.Cells), func(a, b puzzle.Value) bool { return inRatio(a, b, want) })
}

func whisper(b *board, l Line) puzzle.Rule {
	least := l.valueOr((int(b.shape.MaxValue()) + 1) / 2)
	return relate(steps(l.Cells), func(a, b puzzle.Value) bool { return gap(a, b) >= least })
}

func nonconsecutive(b *board, _ Line) puzzle.Rule {
	return relate(b.sidesWithout("white", "black"), func(a, b puzzle.Value) bool { return gap(a, b) != 1 })
}

func negativeBlack(b *board, _ Line) puzzle.Rule {
	var used [puzzle.MaxValue + 1]bool // no two values are in a larger ratio
	used[usualRatio] = len(b.lines["black"]) == 0
	for _, dot := range b.lines["black"] {
		if ratio := dot.valueOr(usualRatio); ratio < len(used) {
			used[ratio] = true
		}
	}
	return relate(b.sidesWithout("white", "black"), func(a, b puzzle.Value) bool {
		low, high := min(a, b), max(a, b)
		return low < 1 || high%low != 0 || !used[high/low]
	})
}

func negativeXV(b *board, _ Line) puzzle.Rule {
	return relate(b.sidesWithout("x", "v"), func(a, b puzzle.Value) bool { return a+b != 5 && a+b != 10 })
}

func parity(remainder puzzle.Value) builder {
	return func(_ *board, l Line) puzzle.Rule {
		return relate(zip(l.Cells, l.Cells), func(a, _ puzzle.Value) bool { return a%2 == remainder })
	}
}

// renban uses that n different values are consecutive when no two are n apart.
func renban(b *board, l Line) puzzle.Rule {
	var cells []puzzle.Cell
	seen := map[puzzle.Cell]bool{}
	for _, c := range l.Cells {
		if !seen[c] {
			cells, seen[c] = append(cells, c), true
		}
	}
	var pairs []pair
	if len(cells) < int(b.shape.MaxValue()) { // or else no two values are that far apart
		for i, c := range cells {
			for _, earlier := range cells[:i] {
				pairs = append(pairs, pair{earlier, c})
			}
		}
	}
	rule := relate(pairs, func(a, b puzzle.Value) bool { return gap(a, b) < len(cells) })
	rule.Distinct = []puzzle.Distinct{cells}
	return rule
}

func palindrome(_ *board, l Line) puzzle.Rule {
	reversed := slices.Clone(l.Cells)
	slices.Reverse(reversed)
	return relate(zip(l.Cells[:len(l.Cells)/2], reversed), equal)
}

// extreme relates each cell to the neighbours that are not marked as it is.
func extreme(holds relation) builder {
	return func(b *board, l Line) puzzle.Rule {
		var pairs []pair
		for _, c := range l.Cells {
			for _, next := range b.neighboursWithout(l.Word, c) {
				pairs = append(pairs, pair{c, next})
			}
		}
		return relate(pairs, holds)
	}
}

func clone(_ *board, l Line) puzzle.Rule { return relate(zip(l.Head, l.Cells), equal) }

func relate(pairs []pair, holds relation) puzzle.Rule {
	if len(pairs) == 0 {
		return puzzle.Rule{}
	}
	return puzzle.Rule{Pairs: []puzzle.Pairs{{Cells: pairs, Holds: holds}}}
}

// zip pairs each of firsts with the cell at the same place in seconds.
func zip(firsts, seconds []puzzle.Cell) []pair {
	pairs := make([]pair, len(firsts))
	for i, c := range firsts {
		pairs[i] = pair{c, seconds[i]}
	}
	return pairs
}

func less(a, b puzzle.Value) bool    { return a < b }
func greater(a, b puzzle.Value) bool { return a > b }
func equal(a, b puzzle.Value) bool   { return a == b }
func gap(a, b puzzle.Value) int      { return int(max(a, b) - min(a, b)) }

func addUpTo(total puzzle.Value) relation {
	return func(a, b puzzle.Value) bool { return a+b == total }
}

func inRatio(a, b puzzle.Value, ratio int) bool {
	return int64(max(a, b)) == int64(min(a, b))*int64(ratio)
}
