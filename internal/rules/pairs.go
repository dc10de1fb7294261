package rules

import (
	"errors"
	"slices"

	"satgrid/internal/geometry"
	"satgrid/puzzle"
)

// These are the meanings that relate the digits of two cells at a time.

// The numbers of the lines that may leave theirs out. For whispers and lockout
// lines they depend on the grid.
const (
	UsualDifference = 1 // of a white dot
	UsualRatio      = 2 // of a black dot
	UsualModulus    = 3 // of a modular line
)

// usualWhisperGap returns half the number of digits, rounded up.
func usualWhisperGap(shape puzzle.Shape) int {
	return (int(shape.MaxValue()) + 1) / 2
}

// A relation says whether two digits may go together.
type relation func(a, b int) bool

func less(a, b int) bool     { return a < b }
func notAbove(a, b int) bool { return a <= b }
func greater(a, b int) bool  { return a > b }
func equal(a, b int) bool    { return a == b }

func addUpTo(total int) relation {
	return func(a, b int) bool { return a+b == total }
}

func apartByAtLeast(least int) relation {
	return func(a, b int) bool { return Gap(a, b) >= least }
}

// Gap returns how far apart two digits are.
func Gap(a, b int) int { return max(a, b) - min(a, b) }

// InRatio reports whether one of two digits is ratio times the other.
func InRatio(a, b, ratio int) bool {
	// The product may not fit an int of 32 bits.
	return int64(a) == int64(b)*int64(ratio) || int64(b) == int64(a)*int64(ratio)
}

// relate returns the rule that a relation holds for each of the pairs.
func (b *board) relate(pairs []geometry.Pair, holds relation) puzzle.Rule {
	if len(pairs) == 0 {
		return puzzle.Rule{}
	}
	offset := b.firstDigit() - 1
	ofValues := func(x, y puzzle.Value) bool { return holds(int(x)+offset, int(y)+offset) }
	return puzzle.Rule{Pairs: []puzzle.Pairs{{Cells: pairs, Holds: ofValues}}}
}

// restrict returns the rule that each of the cells holds an allowed digit. There
// is no constraint on a single cell, so each is paired with itself.
func (b *board) restrict(cells []puzzle.Cell, allowed func(digit int) bool) puzzle.Rule {
	return b.relate(zip(cells, cells), func(digit, _ int) bool { return allowed(digit) })
}

// zip pairs each of firsts with the cell at the same place in seconds.
func zip(firsts, seconds []puzzle.Cell) []geometry.Pair {
	pairs := make([]geometry.Pair, len(firsts))
	for i, first := range firsts {
		pairs[i] = geometry.Pair{first, seconds[i]}
	}
	return pairs
}

// inEachCell returns the meaning that each cell of a line holds an allowed digit.
func inEachCell(allowed func(digit int) bool) meaning {
	return func(b *board, l Line) puzzle.Rule { return b.restrict(l.Cells, allowed) }
}

func isOdd(digit int) bool  { return digit%2 == 1 }
func isEven(digit int) bool { return digit%2 == 0 }

func oneOf(b *board, l Line) puzzle.Rule {
	var digits []int
	for v := range puzzle.SetOf(l.Values...).All() {
		digits = append(digits, b.digit(v))
	}
	return b.restrict(l.Cells, func(digit int) bool { return slices.Contains(digits, digit) })
}

// alongLine returns the meaning that a relation holds between each cell of a
// line and the next.
func alongLine(holds relation) meaning {
	return func(b *board, l Line) puzzle.Rule { return b.relate(geometry.Steps(l.Cells), holds) }
}

// againstNeighbours returns the meaning that a relation holds between each cell
// of a line and its side neighbours, but for those that the same variant marks.
func againstNeighbours(holds relation) meaning {
	return func(b *board, l Line) puzzle.Rule {
		own := map[puzzle.Cell]bool{} // the board does not list those of a line under "not" or "or"
		for _, c := range l.Cells {
			own[c] = true
		}
		var pairs []geometry.Pair
		for _, c := range l.Cells {
			for _, neighbour := range geometry.Neighbours(b.shape, c) {
				if !own[neighbour] && !b.lists(l.Word, neighbour) {
					pairs = append(pairs, geometry.Pair{c, neighbour})
				}
			}
		}
		return b.relate(pairs, holds)
	}
}

func white(b *board, l Line) puzzle.Rule {
	difference := l.ValueOr(UsualDifference)
	return b.relate(geometry.Steps(l.Cells), func(x, y int) bool { return Gap(x, y) == difference })
}

func black(b *board, l Line) puzzle.Rule {
	ratio := l.ValueOr(UsualRatio)
	return b.relate(geometry.Steps(l.Cells), func(x, y int) bool { return InRatio(x, y, ratio) })
}

func nonconsecutive(b *board, _ Line) puzzle.Rule {
	return b.relate(b.sidesWithout("white", "black"), func(x, y int) bool { return Gap(x, y) != 1 })
}

// negativeBlack forbids every ratio that a black dot uses, or else the usual one.
func negativeBlack(b *board, _ Line) puzzle.Rule {
	var ratios []int
	for _, dot := range b.linesOf("black") {
		// Any two digits that are in a larger ratio, which are both 0, are in this one.
		ratios = append(ratios, min(dot.ValueOr(UsualRatio), b.lastDigit()+1))
	}
	if ratios == nil {
		ratios = []int{UsualRatio}
	}
	slices.Sort(ratios)
	ratios = slices.Compact(ratios)
	return b.relate(b.sidesWithout("white", "black"), func(x, y int) bool {
		return !slices.ContainsFunc(ratios, func(ratio int) bool { return InRatio(x, y, ratio) })
	})
}

func negativeXV(b *board, _ Line) puzzle.Rule {
	return b.relate(b.sidesWithout("x", "v"), func(x, y int) bool { return x+y != 5 && x+y != 10 })
}

func whisper(b *board, l Line) puzzle.Rule {
	least := l.ValueOr(usualWhisperGap(b.shape))
	return b.relate(geometry.Steps(l.Cells), apartByAtLeast(least))
}

// renban uses that n different values are consecutive when no two are n or more apart.
func renban(b *board, l Line) puzzle.Rule {
	cells := geometry.WithoutRepeats(l.Cells)
	n := len(cells)
	var rule puzzle.Rule
	// On a longer line, no two values can be n apart anyway.
	if n < b.maxValue() {
		rule = b.relate(geometry.AllPairs(cells), func(x, y int) bool { return Gap(x, y) < n })
	}
	rule.Distinct = []puzzle.Distinct{cells}
	return rule
}

func nabner(b *board, l Line) puzzle.Rule {
	cells := geometry.WithoutRepeats(l.Cells)
	// One cell more than there are values already makes the rule impossible, so
	// the pairs of any further cells are spared.
	cells = cells[:min(len(cells), b.maxValue()+1)]
	rule := b.relate(geometry.AllPairs(cells), apartByAtLeast(2))
	rule.Distinct = []puzzle.Distinct{cells}
	return rule
}

// EntropicBands returns the largest low value and the smallest high value of an
// entropic line. Each of those two bands has a third of the values, to the nearest one.
func EntropicBands(shape puzzle.Shape) (lastLow, firstHigh puzzle.Value) {
	third := (shape.MaxValue() + 1) / 3
	return third, shape.MaxValue() - third + 1
}

func entropic(b *board, l Line) puzzle.Rule {
	const low, middle, high = 0, 1, 2
	lastLow, firstHigh := EntropicBands(b.shape)
	band := func(digit int) int {
		switch {
		case digit <= b.digit(lastLow):
			return low
		case digit >= b.digit(firstHigh):
			return high
		}
		return middle
	}
	return b.relate(geometry.PairsWithin(l.Cells, 3), func(x, y int) bool { return band(x) != band(y) })
}

func modular(b *board, l Line) puzzle.Rule {
	modulus := l.ValueOr(UsualModulus)
	if modulus == 0 {
		b.refuse(errors.New("there is no remainder modulo 0"))
		return puzzle.Rule{}
	}
	// A run of one cell more than there are values already makes the rule
	// impossible, so the pairs of longer runs are spared.
	run := min(modulus, b.maxValue()+1)
	remaindersDiffer := func(x, y int) bool { return x%modulus != y%modulus }
	return b.relate(geometry.PairsWithin(l.Cells, run), remaindersDiffer)
}

func palindrome(b *board, l Line) puzzle.Rule {
	firstHalf := l.Cells[:len(l.Cells)/2]
	return b.relate(zip(firstHalf, geometry.Reversed(l.Cells)), equal)
}

func clone(b *board, l Line) puzzle.Rule {
	return b.relate(zip(l.Head, l.Cells), equal)
}
