package main

import (
	"slices"

	"satgrid/puzzle"
)

// This file states the rules afresh, for a 9x9 grid. If satgrid reads one more
// strictly, it rejects the solution that the rule was drawn on.

func sum(values []int) (total int) {
	for _, v := range values {
		total += v
	}
	return total
}

func product(values []int) int {
	total := 1
	for _, v := range values {
		total *= v
	}
	return total
}

// sandwichSum adds the values between the 1 and the 9.
func sandwichSum(values []int) int {
	i, j := slices.Index(values, 1), slices.Index(values, side)
	return sum(values[min(i, j)+1 : max(i, j)])
}

// xSum adds as many values as the first of them says.
func xSum(values []int) int { return sum(values[:values[0]]) }

// numberedRoom returns the value at the position that the first of them gives.
func numberedRoom(values []int) int { return values[values[0]-1] }

// visible counts the values that are larger than all before them.
func visible(values []int) (count int) {
	tallest := 0
	for _, v := range values {
		if v > tallest {
			count++
			tallest = v
		}
	}
	return count
}

func isRenban(values []int) bool { return allGaps(values, func(gap int) bool { return gap == 1 }) }

func isNabner(values []int) bool { return allGaps(values, func(gap int) bool { return gap >= 2 }) }

// allGaps tests the differences between the values in rising order.
func allGaps(values []int, ok func(gap int) bool) bool {
	sorted := slices.Sorted(slices.Values(values))
	for i := 1; i < len(sorted); i++ {
		if !ok(sorted[i] - sorted[i-1]) {
			return false
		}
	}
	return true
}

// ends returns the smaller and the larger end of a line, and what lies between.
func ends(values []int) (low, high int, inner []int) {
	last := len(values) - 1
	return min(values[0], values[last]), max(values[0], values[last]), values[1:last]
}

func isBetween(values []int) bool {
	low, high, inner := ends(values)
	return low < slices.Min(inner) && slices.Max(inner) < high
}

func isLockout(values []int) bool {
	low, high, inner := ends(values)
	lockedOut := func(v int) bool { return low <= v && v <= high }
	return high-low >= side/2 && !slices.ContainsFunc(inner, lockedOut)
}

func isDoubleArrow(values []int) bool {
	low, high, inner := ends(values)
	return low+high == sum(inner)
}

// isZipper is for lines of odd length.
func isZipper(values []int) bool {
	middle := len(values) / 2
	for i := range middle {
		if values[i]+values[len(values)-1-i] != values[middle] {
			return false
		}
	}
	return true
}

// isEntropic sorts values into low, middle and high.
func isEntropic(values []int) bool { return cycles(values, func(v int) int { return (v - 1) / 3 }) }

func isModular(values []int) bool { return cycles(values, func(v int) int { return v % 3 }) }

// cycles reports whether any three neighbours are in three different classes.
func cycles(values []int, class func(v int) int) bool {
	for i, v := range values {
		for _, earlier := range values[max(i-2, 0):i] {
			if class(earlier) == class(v) {
				return false
			}
		}
	}
	return true
}

func sameBox(a, b puzzle.Cell) bool { return a.Row/3 == b.Row/3 && a.Col/3 == b.Col/3 }

// isRegionSum refuses a path within one box, which would say nothing.
func isRegionSum(c *canvas, path []puzzle.Cell) bool {
	var sums []int
	for i, cell := range path {
		if i == 0 || !sameBox(cell, path[i-1]) {
			sums = append(sums, 0)
		}
		sums[len(sums)-1] += c.value(cell)
	}
	return len(sums) > 1 && slices.Min(sums) == slices.Max(sums)
}
