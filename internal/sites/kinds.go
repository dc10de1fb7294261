package sites

import (
	"fmt"
	"slices"

	"satgrid/internal/geometry"
	"satgrid/internal/rules"
)

// This file says which lines of each kind there are, and what they mean. docs/fixes.md has
// the same in words.

// The most cells. Each one more gives about three times as many sites.
const (
	largestCage = 3
	longestLine = 4
)

func (b *board) dots() []Site {
	var edges [][]cell
	taken := b.edgesWithDots()
	for _, edge := range b.pieces(2, nil) {
		if !taken[geometry.Pair(edge)] {
			edges = append(edges, edge)
		}
	}
	return b.place(edges, difference("white", rules.UsualDifference), ratio("black", rules.UsualRatio))
}

func (b *board) signs() []Site {
	less := condition("less", rises)
	greater := condition("greater", func(digits []int) bool { return digits[0] > digits[1] })
	return b.place(b.pieces(2, nil), less, greater)
}

func (b *board) killerCages() []Site {
	cage := numbered("cage", func(digits []int) (int, bool) { return total(digits), allDiffer(digits) })
	var all []Site
	caged := b.cellsOf(b.isCage)
	for size := 2; size <= largestCage; size++ {
		all = append(all, b.place(b.pieces(size, caged), cage)...)
	}
	return all
}

func (b *board) kenkenCages() []Site {
	ofAnySize := []rule{
		numbered("sum", func(digits []int) (int, bool) { return total(digits), true }),
		numbered("product", func(digits []int) (int, bool) { return product(digits), true }),
	}
	// Each difference and each ratio has a site of its own, as two zeros are in every ratio.
	ofPairs := slices.Clone(ofAnySize)
	lowest, highest := b.shape.Digit(1), b.shape.Digit(b.shape.MaxValue())
	for n := 1; n <= highest-lowest; n++ {
		ofPairs = append(ofPairs, difference(fmt.Sprint("white ", n), n))
	}
	for n := 2; n <= highest/max(lowest, 1); n++ {
		ofPairs = append(ofPairs, ratio(fmt.Sprint("black ", n), n))
	}

	caged := b.cellsOf(func(l rules.Line) bool { return b.isCage(l) || isNumberedDot(l) })
	all := b.place(b.pieces(2, caged), ofPairs...)
	for size := 3; size <= largestCage; size++ {
		all = append(all, b.place(b.pieces(size, caged), ofAnySize...)...)
	}
	return all
}

func (b *board) thermos() []Site { return b.lines(2, condition("thermo", rises)) }

func (b *board) arrows() []Site {
	return b.lines(3, condition("arrow", func(digits []int) bool { return digits[0] == total(digits[1:]) }))
}

// lines places a rule on each path of at least so many cells that touches no other line.
func (b *board) lines(shortest int, r rule) []Site {
	var all []Site
	taken := b.cellsOf(isLine)
	for length := shortest; length <= longestLine; length++ {
		all = append(all, b.place(b.paths(length, taken), r)...)
	}
	return all
}

func (b *board) sandwiches() []Site {
	sandwich := numbered("sandwich", sandwiched)
	for v := range b.shape.MaxValue() {
		sandwich.largest += b.shape.Digit(v + 1)
	}
	return b.place(b.rowsAndColumns(), sandwich)
}

func (b *board) skyscrapers() []Site {
	skyscraper := numbered("skyscraper", func(digits []int) (int, bool) { return visible(digits), true })
	skyscraper.largest = int(b.shape.MaxValue())
	var views [][]cell
	for _, cells := range b.rowsAndColumns() {
		views = append(views, cells, geometry.Reversed(cells))
	}
	return b.place(views, skyscraper)
}

func numbered(word string, read func(digits []int) (int, bool)) rule {
	return rule{words: word, read: read, isNumbered: true}
}

func condition(words string, holds func(digits []int) bool) rule {
	return rule{words: words, read: func(digits []int) (int, bool) { return 0, holds(digits) }}
}

func difference(words string, n int) rule {
	return condition(words, func(digits []int) bool { return rules.Gap(digits[0], digits[1]) == n })
}

func ratio(words string, n int) rule {
	return condition(words, func(digits []int) bool { return rules.InRatio(digits[0], digits[1], n) })
}

func rises(digits []int) bool {
	for i := 1; i < len(digits); i++ {
		if digits[i-1] >= digits[i] {
			return false
		}
	}
	return true
}

func allDiffer(digits []int) bool {
	for i, digit := range digits {
		if slices.Contains(digits[:i], digit) {
			return false
		}
	}
	return true
}

func total(digits []int) int {
	sum := 0
	for _, digit := range digits {
		sum += digit
	}
	return sum
}

func product(digits []int) int {
	product := 1
	for _, digit := range digits {
		product *= digit
	}
	return product
}

// sandwiched returns the total between the lowest digit and the highest, if none repeats.
func sandwiched(digits []int) (int, bool) {
	if !allDiffer(digits) {
		return 0, false
	}
	low := slices.Index(digits, slices.Min(digits))
	high := slices.Index(digits, slices.Max(digits))
	return total(digits[min(low, high)+1 : max(low, high)]), true
}

// visible counts the digits that are taller than all before them. A 0 is never seen.
func visible(digits []int) int {
	seen, tallest := 0, 0
	for _, digit := range digits {
		if digit > tallest {
			tallest = digit
			seen++
		}
	}
	return seen
}
