package rules

import (
	"errors"

	"satgrid/internal/geometry"
	"satgrid/puzzle"
)

// These are the meanings that relate the values of two cells at a time.

// The numbers of the lines that may leave theirs out. For whispers and lockout
// lines they depend on the grid.
const (
	UsualDifference = 1 // of a white dot
	UsualRatio      = 2 // of a black dot
	UsualModulus    = 3 // of a modular line
)

// usualWhisperGap returns half the largest value, rounded up.
func usualWhisperGap(shape puzzle.Shape) int {
	return (int(shape.MaxValue()) + 1) / 2
}

// A relation says whether two values may go together.
type relation = func(a, b puzzle.Value) bool

func less(a, b puzzle.Value) bool     { return a < b }
func notAbove(a, b puzzle.Value) bool { return a <= b }
func greater(a, b puzzle.Value) bool  { return a > b }
func equal(a, b puzzle.Value) bool    { return a == b }

func addUpTo(total puzzle.Value) relation {
	return func(a, b puzzle.Value) bool { return a+b == total }
}

func apartByAtLeast(least int) relation {
	return func(a, b puzzle.Value) bool { return Gap(a, b) >= least }
}

// Gap returns how far apart two values are.
func Gap(a, b puzzle.Value) int {
	return int(max(a, b) - min(a, b))
}

// InRatio reports whether one of two values is ratio times the other.
func InRatio(a, b puzzle.Value, ratio int) bool {
	// The product may not fit an int of 32 bits.
	return int64(max(a, b)) == int64(min(a, b))*int64(ratio)
}

// relate returns the rule that a relation holds for each of the pairs.
func relate(pairs []geometry.Pair, holds relation) puzzle.Rule {
	if len(pairs) == 0 {
		return puzzle.Rule{}
	}
	return puzzle.Rule{Pairs: []puzzle.Pairs{{Cells: pairs, Holds: holds}}}
}

// restrict returns the rule that each of the cells holds an allowed value. There
// is no constraint on a single cell, so each is paired with itself.
func restrict(cells []puzzle.Cell, allowed func(puzzle.Value) bool) puzzle.Rule {
	return relate(zip(cells, cells), func(v, _ puzzle.Value) bool { return allowed(v) })
}

// zip pairs each of firsts with the cell at the same place in seconds.
func zip(firsts, seconds []puzzle.Cell) []geometry.Pair {
	pairs := make([]geometry.Pair, len(firsts))
	for i, first := range firsts {
		pairs[i] = geometry.Pair{first, seconds[i]}
	}
	return pairs
}

// inEachCell returns the meaning that each cell of a line holds an allowed value.
func inEachCell(allowed func(puzzle.Value) bool) meaning {
	return func(_ *board, l Line) puzzle.Rule { return restrict(l.Cells, allowed) }
}

func isOdd(v puzzle.Value) bool  { return v%2 == 1 }
func isEven(v puzzle.Value) bool { return v%2 == 0 }

func oneOf(_ *board, l Line) puzzle.Rule {
	return restrict(l.Cells, puzzle.SetOf(l.Values...).Has)
}

// alongLine returns the meaning that a relation holds between each cell of a
// line and the next.
func alongLine(holds relation) meaning {
	return func(_ *board, l Line) puzzle.Rule { return relate(geometry.Steps(l.Cells), holds) }
}

// againstNeighbours returns the meaning that a relation holds between each cell
// of a line and its side neighbours, but for those that the same variant marks.
func againstNeighbours(holds relation) meaning {
	return func(b *board, l Line) puzzle.Rule {
		var pairs []geometry.Pair
		for _, c := range l.Cells {
			for _, neighbour := range geometry.Neighbours(b.shape, c) {
				if !b.lists(l.Word, neighbour) {
					pairs = append(pairs, geometry.Pair{c, neighbour})
				}
			}
		}
		return relate(pairs, holds)
	}
}

func white(_ *board, l Line) puzzle.Rule {
	difference := l.ValueOr(UsualDifference)
	return relate(geometry.Steps(l.Cells), func(x, y puzzle.Value) bool { return Gap(x, y) == difference })
}

func black(_ *board, l Line) puzzle.Rule {
	ratio := l.ValueOr(UsualRatio)
	return relate(geometry.Steps(l.Cells), func(x, y puzzle.Value) bool { return InRatio(x, y, ratio) })
}

func nonconsecutive(b *board, _ Line) puzzle.Rule {
	return relate(b.sidesWithout("white", "black"), func(x, y puzzle.Value) bool { return Gap(x, y) != 1 })
}

// negativeBlack forbids every ratio that a black dot uses, or else the usual one.
func negativeBlack(b *board, _ Line) puzzle.Rule {
	var forbidden [puzzle.MaxValue + 1]bool // No two values are in a larger ratio.
	dots := b.lines["black"]
	if len(dots) == 0 {
		forbidden[UsualRatio] = true
	}
	for _, dot := range dots {
		if ratio := dot.ValueOr(UsualRatio); ratio < len(forbidden) {
			forbidden[ratio] = true
		}
	}
	return relate(b.sidesWithout("white", "black"), func(x, y puzzle.Value) bool {
		low, high := min(x, y), max(x, y)
		isMultiple := low > 0 && high%low == 0
		return !isMultiple || !forbidden[high/low]
	})
}

func negativeXV(b *board, _ Line) puzzle.Rule {
	return relate(b.sidesWithout("x", "v"), func(x, y puzzle.Value) bool { return x+y != 5 && x+y != 10 })
}

func whisper(b *board, l Line) puzzle.Rule {
	least := l.ValueOr(usualWhisperGap(b.shape))
	return relate(geometry.Steps(l.Cells), apartByAtLeast(least))
}

// renban uses that n different values are consecutive when no two are n or more apart.
func renban(b *board, l Line) puzzle.Rule {
	cells := geometry.WithoutRepeats(l.Cells)
	n := len(cells)
	var rule puzzle.Rule
	// On a longer line, no two values can be n apart anyway.
	if n < b.maxValue() {
		rule = relate(geometry.AllPairs(cells), func(x, y puzzle.Value) bool { return Gap(x, y) < n })
	}
	rule.Distinct = []puzzle.Distinct{cells}
	return rule
}

func nabner(b *board, l Line) puzzle.Rule {
	cells := geometry.WithoutRepeats(l.Cells)
	// One cell more than there are values already makes the rule impossible, so
	// the pairs of any further cells are spared.
	cells = cells[:min(len(cells), b.maxValue()+1)]
	rule := relate(geometry.AllPairs(cells), apartByAtLeast(2))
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
	band := func(v puzzle.Value) int {
		switch {
		case v <= lastLow:
			return low
		case v >= firstHigh:
			return high
		}
		return middle
	}
	return relate(geometry.PairsWithin(l.Cells, 3), func(x, y puzzle.Value) bool { return band(x) != band(y) })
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
	remaindersDiffer := func(x, y puzzle.Value) bool { return int(x)%modulus != int(y)%modulus }
	return relate(geometry.PairsWithin(l.Cells, run), remaindersDiffer)
}

func palindrome(_ *board, l Line) puzzle.Rule {
	firstHalf := l.Cells[:len(l.Cells)/2]
	return relate(zip(firstHalf, geometry.Reversed(l.Cells)), equal)
}

func clone(_ *board, l Line) puzzle.Rule {
	return relate(zip(l.Head, l.Cells), equal)
}
