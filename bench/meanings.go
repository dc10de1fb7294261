package main

import (
	"slices"

	"satgrid/puzzle"
)

// These state the rules afresh, for a 9x9 grid. If satgrid reads one more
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

func sandwichSum(values []int) int {
	i, j := slices.Index(values, 1), slices.Index(values, side)
	return sum(values[min(i, j)+1 : max(i, j)])
}

// visible counts the values that are larger than all before them.
func visible(values []int) (count int) {
	tallest := 0
	for _, v := range values {
		if v > tallest {
			count, tallest = count+1, v
		}
	}
	return count
}

func isRenban(values []int) bool { return allGaps(values, func(gap int) bool { return gap == 1 }) }

func isNabner(values []int) bool { return allGaps(values, func(gap int) bool { return gap >= 2 }) }

// allGaps tests the differences between the values in rising order.
func allGaps(values []int, ok func(gap int) bool) bool {
	sorted := slices.Sorted(slices.Values(values))
	for i, v := range sorted[1:] {
		if !ok(v - sorted[i]) {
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
	return high-low >= side/2 && !slices.ContainsFunc(inner, func(v int) bool { return low <= v && v <= high })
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

// cycles returns the test that any three neighbours are in three classes.
func cycles(class func(v int) int) func([]int) bool {
	return func(values []int) bool {
		for i, v := range values {
			if slices.ContainsFunc(values[max(i-2, 0):i], func(earlier int) bool { return class(earlier) == class(v) }) {
				return false
			}
		}
		return true
	}
}

// isRegionSum refuses a path within one box, which would say nothing.
func isRegionSum(c *canvas, path []puzzle.Cell) bool {
	var sums []int
	for i, cell := range path {
		if i == 0 || cell.Row/3 != path[i-1].Row/3 || cell.Col/3 != path[i-1].Col/3 {
			sums = append(sums, 0)
		}
		sums[len(sums)-1] += c.value(cell)
	}
	return len(sums) > 1 && slices.Min(sums) == slices.Max(sums)
}
