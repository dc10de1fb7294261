package layout

import "satgrid/puzzle"

// MaxListedValue is the largest value at which any clique has few enough
// combinations to list.
const MaxListedValue = 16

// Total returns the sum of a set's values.
func Total(values puzzle.Set) int64 {
	var total int64
	for v := range values.All() {
		total += int64(v)
	}
	return total
}

// Combinations appends to dst the sets of values that could fill one or more
// cells which all differ, with a total in the given range. It gives up, and
// returns false, after effort steps.
func Combinations(
	dst []puzzle.Set, cells []Cell, candidates []puzzle.Set, total Range, effort int,
) ([]puzzle.Set, bool) {
	c := combiner{cells: cells, candidates: candidates, found: dst, effort: effort}
	c.available = Union(cells, candidates)
	for v := range c.available.All() {
		c.values[c.count] = uint8(v)
		c.sumBefore[c.count+1] = c.sumBefore[c.count] + int16(v)
		c.count++
	}
	low := max(total.Low, 1)
	high := min(total.High, int64(c.sum(0, c.count)))
	if len(cells) <= c.count && low <= high {
		c.extend(puzzle.Set{}, 0, len(cells), int(low), int(high))
	}
	return c.found, c.effort >= 0
}

// A combiner is one call of Combinations. It is cleared for each, which is why
// its arrays have such small elements.
type combiner struct {
	cells      []Cell
	candidates []puzzle.Set
	found      []puzzle.Set
	effort     int

	available puzzle.Set
	count     int                    // of the available values
	values    [puzzle.MaxValue]uint8 // the available values in rising order
	sumBefore [puzzle.MaxValue + 1]int16
}

// sum returns the total of values[from:to].
func (c *combiner) sum(from, to int) int { return int(c.sumBefore[to] - c.sumBefore[from]) }

// extend adds need more values, from values[from:], that sum to between low and high.
func (c *combiner) extend(chosen puzzle.Set, from, need, low, high int) {
	if need == 1 {
		c.finish(chosen, max(low, int(c.values[from])), min(high, int(c.values[c.count-1])))
		return
	}
	largestRest := c.sum(c.count-need+1, c.count)
	for i := from; i+need <= c.count; i++ {
		smallestTotal := c.sum(i, i+need)
		if smallestTotal > high {
			return
		}
		v := int(c.values[i])
		if v+largestRest < low {
			continue
		}
		c.effort--
		if c.effort < 0 {
			return
		}
		c.extend(chosen.With(puzzle.Value(v)), i+1, need-1, low-v, high-v)
	}
}

// finish tries each last value from low to high.
func (c *combiner) finish(chosen puzzle.Set, low, high int) {
	for last := puzzle.Value(low); last <= puzzle.Value(high); last++ {
		combination := chosen.With(last)
		if c.available.Has(last) && fits(combination, c.cells, c.candidates) {
			c.found = append(c.found, combination)
		}
	}
}

// fits reports whether a combination leaves each cell a candidate, and no two
// the same single one.
func fits(combination puzzle.Set, cells []Cell, candidates []puzzle.Set) bool {
	var taken puzzle.Set
	for _, c := range cells {
		own := candidates[c].Intersect(combination).Minus(taken)
		if own.Empty() {
			return false
		}
		if own.Len() == 1 {
			taken = taken.Union(own)
		}
	}
	return true
}
