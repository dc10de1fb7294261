package layout

import "satgrid/puzzle"

// MaxListedValue is the largest value at which any part has few combinations.
const MaxListedValue = 16

// Total returns the sum of a set's values.
func Total(values puzzle.Set) (total int64) {
	for v := range values.All() {
		total += int64(v)
	}
	return total
}

// Combinations appends to dst the sets of values that could fill one or more
// cells which all differ, with a total from low to high. It gives up, and
// returns false, after effort steps.
func Combinations(dst []puzzle.Set, cells []Cell, candidates []puzzle.Set, low, high int64, effort int) ([]puzzle.Set, bool) {
	c := combiner{cells: cells, candidates: candidates, found: dst, effort: effort}
	for _, cell := range cells {
		c.pool = c.pool.Union(candidates[cell])
	}
	for v := range c.pool.All() {
		c.values[c.count], c.sumBefore[c.count+1] = uint8(v), c.sumBefore[c.count]+int16(v)
		c.count++
	}
	if low, high = max(low, 1), min(high, int64(c.sumBefore[c.count])); len(cells) <= c.count && low <= high {
		c.extend(puzzle.Set{}, 0, len(cells), int(low), int(high))
	}
	return c.found, c.effort >= 0
}

type combiner struct {
	cells      []Cell
	candidates []puzzle.Set
	found      []puzzle.Set
	effort     int

	pool      puzzle.Set
	count     int
	values    [puzzle.MaxValue]uint8 // the pool in rising order
	sumBefore [puzzle.MaxValue + 1]int16
}

// extend adds need more values, from values[from:], that sum to between low and high.
func (c *combiner) extend(chosen puzzle.Set, from, need, low, high int) {
	if need == 1 {
		for last := max(low, int(c.values[from])); last <= min(high, int(c.values[c.count-1])); last++ {
			if set := chosen.With(puzzle.Value(last)); c.pool.Has(puzzle.Value(last)) && fits(set, c.cells, c.candidates) {
				c.found = append(c.found, set)
			}
		}
		return
	}
	largestRest := int(c.sumBefore[c.count] - c.sumBefore[c.count-need+1])
	for i := from; i+need <= c.count && int(c.sumBefore[i+need]-c.sumBefore[i]) <= high; i++ {
		if v := int(c.values[i]); v+largestRest >= low {
			if c.effort--; c.effort < 0 {
				return
			}
			c.extend(chosen.With(puzzle.Value(v)), i+1, need-1, low-v, high-v)
		}
	}
}

// fits reports whether a set leaves each cell a candidate, and no two the same
// single one.
func fits(set puzzle.Set, cells []Cell, candidates []puzzle.Set) bool {
	var taken puzzle.Set
	for _, c := range cells {
		own := candidates[c].Intersect(set).Minus(taken)
		if own.Empty() {
			return false
		}
		if own.Len() == 1 {
			taken = taken.Union(own)
		}
	}
	return true
}
