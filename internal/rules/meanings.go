package rules

import (
	"errors"
	"fmt"
	"slices"

	"satgrid/internal/geometry"
	"satgrid/puzzle"
)

type (
	// A builder gives the meaning of a line. Apply names the rule.
	builder  = func(*board, Line) puzzle.Rule
	relation = func(a, b puzzle.Value) bool
)

const UsualRatio = 2

func allDiffer(_ *board, l Line) puzzle.Rule {
	return puzzle.Rule{Distinct: []puzzle.Distinct{l.Cells}}
}

func regionsDiffer(_ *board, l Line) (rule puzzle.Rule) {
	for _, region := range l.Regions {
		rule.Distinct = append(rule.Distinct, region)
	}
	return rule
}

func differAcross(moves []geometry.Move) builder {
	return func(b *board, _ Line) (rule puzzle.Rule) {
		for _, p := range geometry.PairsApart(b.shape, moves) {
			rule.Distinct = append(rule.Distinct, p[:])
		}
		return rule
	}
}

// samePlaces says that cells at the same place in their regions differ.
func samePlaces(regions [][]puzzle.Cell) (rule puzzle.Rule) {
	for _, region := range regions {
		for place, c := range region {
			if place == len(rule.Distinct) {
				rule.Distinct = append(rule.Distinct, nil)
			}
			rule.Distinct[place] = append(rule.Distinct[place], c)
		}
	}
	return rule
}

func disjointBoxes(b *board, _ Line) puzzle.Rule   { return samePlaces(geometry.Boxes(b.shape)) }
func disjointRegions(b *board, _ Line) puzzle.Rule { return samePlaces(b.regions()) }

func alongPath(holds relation) builder {
	return func(_ *board, l Line) puzzle.Rule { return relate(geometry.Steps(l.Cells), holds) }
}

func white(_ *board, l Line) puzzle.Rule {
	want := l.ValueOr(1)
	return relate(geometry.Steps(l.Cells), func(a, b puzzle.Value) bool { return Gap(a, b) == want })
}

func black(_ *board, l Line) puzzle.Rule {
	want := l.ValueOr(UsualRatio)
	return relate(geometry.Steps(l.Cells), func(a, b puzzle.Value) bool { return InRatio(a, b, want) })
}

func whisper(b *board, l Line) puzzle.Rule {
	least := l.ValueOr((int(b.shape.MaxValue()) + 1) / 2)
	return relate(geometry.Steps(l.Cells), func(a, b puzzle.Value) bool { return Gap(a, b) >= least })
}

func nonconsecutive(b *board, _ Line) puzzle.Rule {
	return relate(b.sidesWithout("white", "black"), func(a, b puzzle.Value) bool { return Gap(a, b) != 1 })
}

func negativeBlack(b *board, _ Line) puzzle.Rule {
	var used [puzzle.MaxValue + 1]bool // no two values are in a larger ratio
	used[UsualRatio] = len(b.lines["black"]) == 0
	for _, dot := range b.lines["black"] {
		if ratio := dot.ValueOr(UsualRatio); ratio < len(used) {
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
	cells := geometry.WithoutRepeats(l.Cells)
	var pairs []geometry.Pair
	if len(cells) < int(b.shape.MaxValue()) { // or else no two values are that far apart
		pairs = geometry.PairsWithin(cells, len(cells))
	}
	rule := relate(pairs, func(a, b puzzle.Value) bool { return Gap(a, b) < len(cells) })
	rule.Distinct = []puzzle.Distinct{cells}
	return rule
}

func nabner(b *board, l Line) puzzle.Rule {
	cells := geometry.WithoutRepeats(l.Cells)
	cells = cells[:min(len(cells), int(b.shape.MaxValue())+1)] // these are too many already
	rule := relate(geometry.PairsWithin(cells, len(cells)), func(a, b puzzle.Value) bool { return Gap(a, b) >= 2 })
	rule.Distinct = []puzzle.Distinct{cells}
	return rule
}

func entropic(b *board, l Line) puzzle.Rule {
	top := b.shape.MaxValue()
	third := (top + 1) / 3
	return relate(geometry.PairsWithin(l.Cells, 3), func(a, b puzzle.Value) bool { return a <= third != (b <= third) || a > top-third != (b > top-third) })
}

func modular(b *board, l Line) puzzle.Rule {
	modulus := l.ValueOr(3)
	if modulus == 0 {
		b.refuse(errors.New("there is no remainder modulo 0"))
	}
	reach := min(modulus, int(b.shape.MaxValue())+1) // so many cells cannot all differ anyway
	return relate(geometry.PairsWithin(l.Cells, reach), func(a, b puzzle.Value) bool { return Gap(a, b)%modulus != 0 })
}

func oneOf(_ *board, l Line) puzzle.Rule {
	allowed := puzzle.SetOf(l.Values...)
	return relate(zip(l.Cells, l.Cells), func(a, _ puzzle.Value) bool { return allowed.Has(a) })
}

func room(_ *board, l Line) puzzle.Rule {
	return pointing(l.Cells[0], l.Cells, puzzle.Value(l.Value))
}

// pointing says that a value X in one cell puts want in the X-th of the targets.
func pointing(from puzzle.Cell, targets []puzzle.Cell, want puzzle.Value) puzzle.Rule {
	rule := relate([]geometry.Pair{{from, from}}, func(x, _ puzzle.Value) bool { return int(x) <= len(targets) })
	for i, target := range targets[:min(len(targets), int(puzzle.MaxValue))] {
		holds := func(x, v puzzle.Value) bool { return int(x) != i+1 || v == want }
		rule.Pairs = append(rule.Pairs, puzzle.Pairs{Cells: []geometry.Pair{{from, target}}, Holds: holds})
	}
	return rule
}

// indexing says that each cell points to where its own place is, in its house.
func indexing(houses func(*board) [][]puzzle.Cell) builder {
	return func(b *board, l Line) (rule puzzle.Rule) {
		houseOf := map[puzzle.Cell][]puzzle.Cell{}
		for _, house := range houses(b) {
			for _, c := range house {
				houseOf[c] = house
			}
		}
		for _, c := range geometry.WithoutRepeats(l.Cells) {
			if houseOf[c] == nil {
				b.refuse(fmt.Errorf("%v is in no region", c))
			}
			if rule.Pairs = append(rule.Pairs, pointing(c, houseOf[c], puzzle.Value(slices.Index(houseOf[c], c)+1)).Pairs...); len(rule.Pairs) > maxMentions/len(houseOf) {
				b.refuse(errTooLarge)
				break
			}
		}
		return rule
	}
}

func palindrome(_ *board, l Line) puzzle.Rule {
	reversed := slices.Clone(l.Cells)
	slices.Reverse(reversed)
	return relate(zip(l.Cells[:len(l.Cells)/2], reversed), equal)
}

// extreme relates each cell to the neighbours that are not marked as it is.
func extreme(holds relation) builder {
	return func(b *board, l Line) puzzle.Rule {
		var pairs []geometry.Pair
		for _, c := range l.Cells {
			for _, next := range b.neighboursWithout(l.Word, c) {
				pairs = append(pairs, geometry.Pair{c, next})
			}
		}
		return relate(pairs, holds)
	}
}

func clone(_ *board, l Line) puzzle.Rule { return relate(zip(l.Head, l.Cells), equal) }

func relate(pairs []geometry.Pair, holds relation) puzzle.Rule {
	if len(pairs) == 0 {
		return puzzle.Rule{}
	}
	return puzzle.Rule{Pairs: []puzzle.Pairs{{Cells: pairs, Holds: holds}}}
}

// zip pairs each of firsts with the cell at the same place in seconds.
func zip(firsts, seconds []puzzle.Cell) []geometry.Pair {
	pairs := make([]geometry.Pair, len(firsts))
	for i, c := range firsts {
		pairs[i] = geometry.Pair{c, seconds[i]}
	}
	return pairs
}

func notAbove(a, b puzzle.Value) bool { return a <= b }
func less(a, b puzzle.Value) bool     { return a < b }
func greater(a, b puzzle.Value) bool  { return a > b }
func equal(a, b puzzle.Value) bool    { return a == b }
func Gap(a, b puzzle.Value) int       { return int(max(a, b) - min(a, b)) }

func addUpTo(total puzzle.Value) relation {
	return func(a, b puzzle.Value) bool { return a+b == total }
}

func InRatio(a, b puzzle.Value, ratio int) bool {
	return int64(max(a, b)) == int64(min(a, b))*int64(ratio)
}
