package layout

import "satgrid/puzzle"

// MaxListedValue is the largest value at which any cage has few combinations.
const MaxListedValue = 16

// Combinations appends to dst the sets of values that could fill a cage of one
// or more cells: a value for each, adding up to the total, and leaving no cell
// without a candidate. It gives up, and returns false, after effort steps.
func (s *Sum) Combinations(dst, candidates []puzzle.Set, effort int) ([]puzzle.Set, bool) {
	c := combiner{terms: s.Terms, candidates: candidates, found: dst, effort: effort}
	for _, t := range s.Terms {
		c.pool = c.pool.Union(candidates[t.Cell])
	}
	for v := range c.pool.All() {
		c.values[c.count], c.sumBefore[c.count+1] = uint8(v), c.sumBefore[c.count]+int16(v)
		c.count++
	}
	if len(s.Terms) <= c.count && 0 < s.Total && s.Total <= int64(c.sumBefore[c.count]) {
		c.extend(puzzle.Set{}, 0, len(s.Terms), int(s.Total))
	}
	return c.found, c.effort >= 0
}

type combiner struct {
	terms      []Term
	candidates []puzzle.Set
	found      []puzzle.Set
	effort     int

	pool      puzzle.Set
	count     int
	values    [puzzle.MaxValue]uint8 // the pool in rising order
	sumBefore [puzzle.MaxValue + 1]int16
}

// extend adds need more values, from values[from:], that sum to total.
func (c *combiner) extend(chosen puzzle.Set, from, need, total int) {
	if need == 1 {
		if last := puzzle.Value(total); total >= int(c.values[from]) && c.pool.Has(last) {
			c.keep(chosen.With(last))
		}
		return
	}
	largestRest := int(c.sumBefore[c.count] - c.sumBefore[c.count-need+1])
	for i := from; i+need <= c.count && int(c.sumBefore[i+need]-c.sumBefore[i]) <= total; i++ {
		if v := int(c.values[i]); v+largestRest >= total {
			if c.effort--; c.effort < 0 {
				return
			}
			c.extend(chosen.With(puzzle.Value(v)), i+1, need-1, total-v)
		}
	}
}

func (c *combiner) keep(combination puzzle.Set) {
	for _, t := range c.terms {
		if c.candidates[t.Cell].Intersect(combination).Empty() {
			return
		}
	}
	c.found = append(c.found, combination)
}
