package testkit

import (
	"fmt"
	"regexp"
	"slices"

	"pgregory.net/rapid"
)

// A definition says what a variant means for the digits in its cells, as the manual does.
type definition struct {
	words   string // with N for its number, if it has one
	cells   int    // how many it takes, or 0 for any
	splitAt int    // the cell before which "=" stands, or 0
	number  func(t *rapid.T, b *Board, cells int) int
	holds   func(b *Board, n int, digits []int) bool
}

func smallNumber(t *rapid.T, _ *Board, _ int) int { return rapid.IntRange(0, 4).Draw(t, "number") }
func anyDigit(t *rapid.T, b *Board, _ int) int {
	return rapid.IntRange(b.first, b.last).Draw(t, "digit")
}
func anyTotal(t *rapid.T, b *Board, cells int) int {
	return rapid.IntRange(-1, cells*b.last).Draw(t, "total")
}

var definitions = []definition{
	{words: "sum N", number: anyTotal, holds: func(_ *Board, n int, d []int) bool { return sumOf(d) == n }},
	{words: "cage N", number: anyTotal, holds: func(_ *Board, n int, d []int) bool { return differ(d) && sumOf(d) == n }},
	{words: "distinct", number: smallNumber, holds: func(_ *Board, _ int, d []int) bool { return differ(d) }},
	{words: "arrow", number: smallNumber, holds: func(_ *Board, _ int, d []int) bool { return d[0] == sumOf(d[1:]) }},
	{words: "thermo", number: smallNumber, holds: func(_ *Board, _ int, d []int) bool { return slices.IsSorted(d) && differ(d) }},
	{words: "even", number: smallNumber, holds: func(_ *Board, _ int, d []int) bool {
		return !slices.ContainsFunc(d, func(x int) bool { return x%2 != 0 })
	}},
	{words: "oneof N", cells: 1, number: anyDigit, holds: func(_ *Board, n int, d []int) bool { return d[0] == n }},
	{words: "quad N", number: anyDigit, holds: func(_ *Board, n int, d []int) bool { return slices.Contains(d, n) }},
	{words: "v", cells: 2, number: smallNumber, holds: func(_ *Board, _ int, d []int) bool { return sumOf(d) == 5 }},
	{words: "white N", cells: 2, number: smallNumber, holds: func(_ *Board, n int, d []int) bool {
		return d[0]-d[1] == n || d[1]-d[0] == n
	}},
	{words: "black N", cells: 2, number: smallNumber, holds: func(_ *Board, n int, d []int) bool {
		return d[0] == n*d[1] || d[1] == n*d[0]
	}},
	{words: "whisper", cells: 2, number: smallNumber, holds: func(b *Board, _ int, d []int) bool {
		return 2*(slices.Max(d)-slices.Min(d)) >= b.last-b.first+1
	}},
	{words: "renban", number: smallNumber, holds: func(_ *Board, _ int, d []int) bool {
		return differ(d) && slices.Max(d)-slices.Min(d) == len(d)-1
	}},
	{words: "modular 2", cells: 2, number: smallNumber, holds: func(_ *Board, _ int, d []int) bool { return sumOf(d)%2 == 1 }},
	{words: "between", cells: 3, number: smallNumber, holds: func(_ *Board, _ int, d []int) bool {
		return min(d[0], d[2]) < d[1] && d[1] < max(d[0], d[2])
	}},
	{words: "product N", cells: 2, number: anyTotal, holds: func(_ *Board, n int, d []int) bool { return d[0]*d[1] == n }},
	{words: "sumline N", number: anyTotal, holds: func(_ *Board, n int, d []int) bool { return splits(d, n) }},
	{words: "samevalues", cells: 4, splitAt: 2, number: smallNumber, holds: func(_ *Board, _ int, d []int) bool {
		return slices.Equal(slices.Sorted(slices.Values(d[:2])), slices.Sorted(slices.Values(d[2:])))
	}},
	{words: "circles", number: smallNumber, holds: func(_ *Board, _ int, d []int) bool {
		return !slices.ContainsFunc(d, func(x int) bool { return countOf(x, d) != x })
	}},
	{words: "room N", number: anyDigit, holds: func(_ *Board, n int, d []int) bool {
		return 1 <= d[0] && d[0] <= len(d) && d[d[0]-1] == n
	}},
	{words: "xsum N", number: anyTotal, holds: func(_ *Board, n int, d []int) bool {
		return d[0] <= len(d) && sumOf(d[:d[0]]) == n
	}},
	{words: "sandwich N", number: smallNumber, holds: func(_ *Board, n int, d []int) bool {
		low, high := slices.Index(d, slices.Min(d)), slices.Index(d, slices.Max(d))
		return differ(d) && sumOf(d[min(low, high)+1:max(low, high)]) == n
	}},
	{words: "skyscraper N", number: smallNumber, holds: func(_ *Board, n int, d []int) bool {
		seen, tallest := 0, 0
		for _, height := range d {
			if height > tallest {
				seen++
				tallest = height
			}
		}
		return seen == n
	}},
	{words: "pattern .*N[0-4]*", number: anyDigit, holds: func(_ *Board, n int, d []int) bool {
		text := ""
		for _, x := range d {
			text += fmt.Sprint(x)
		}
		return regexp.MustCompile(fmt.Sprintf("^.*%d[0-4]*$", n)).MatchString(text)
	}},
}

func sumOf(digits []int) int {
	sum := 0
	for _, x := range digits {
		sum += x
	}
	return sum
}

func countOf(x int, digits []int) int {
	return len(slices.DeleteFunc(slices.Clone(digits), func(y int) bool { return y != x }))
}

func differ(digits []int) bool {
	return !slices.ContainsFunc(digits, func(x int) bool { return countOf(x, digits) > 1 })
}

// splits reports whether some digits can be cut into runs that each total n.
func splits(digits []int, n int) bool {
	for end := 1; end <= len(digits); end++ {
		if sumOf(digits[:end]) == n && (end == len(digits) || splits(digits[end:], n)) {
			return true
		}
	}
	return false
}
