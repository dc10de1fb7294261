package clauses

import (
	"slices"

	"satgrid/cnf"
)

// An integer is an unknown in the order encoding: steps[i] says that it is at
// least values[i]. The first step is True, and one more at the end is False.
type integer struct {
	values []int64 // rising
	steps  []cnf.Lit
}

// A span is the integers from low to high, inclusive.
type span struct{ low, high int64 }

func (s span) values() (values []int64) {
	for v := s.low; v <= s.high; v++ {
		values = append(values, v)
	}
	return values
}

func rangeOf(terms []integer) (s span) {
	for _, n := range terms {
		s.low, s.high = s.low+n.values[0], s.high+n.values[len(n.values)-1]
	}
	return s
}

// newInteger makes the formula unsatisfiable if there is no value to take.
func (b *builder) newInteger(values []int64) integer {
	if len(values) == 0 {
		b.f.Add()
		values = []int64{0}
	}
	steps := make([]cnf.Lit, len(values)+1)
	steps[0], steps[len(values)] = cnf.True, cnf.False
	for i := 1; i < len(values); i++ {
		steps[i] = b.f.NewVars(1).Lit()
		b.f.Add(steps[i].Not(), steps[i-1])
	}
	return integer{values, steps}
}

// times needs no clauses: it renames the values.
func (n integer) times(factor int64) integer {
	product := integer{slices.Clone(n.values), slices.Clone(n.steps)}
	for i := range product.values {
		product.values[i] *= factor
	}
	if factor < 0 {
		slices.Reverse(product.values)
		slices.Reverse(product.steps)
		for i, l := range product.steps {
			product.steps[i] = l.Not()
		}
	}
	return product
}

func (n integer) plus(k int64) integer {
	n.values = slices.Clone(n.values)
	for i := range n.values {
		n.values[i] += k
	}
	return n
}

func (n integer) atLeast(bound int64) cnf.Lit {
	i, _ := slices.BinarySearch(n.values, bound)
	return n.steps[i]
}

// addUp makes the terms sum to total.
func (b *builder) addUp(terms []integer, total int64) {
	sum := b.partialSum(terms, span{total, total})
	b.f.Add(sum.atLeast(total))
	b.f.Add(sum.atLeast(total + 1).Not())
}

// partialSum adds the terms in a balanced tree. Each node keeps only the values
// that can lead to a sum within the given span.
func (b *builder) partialSum(terms []integer, within span) integer {
	switch len(terms) {
	case 0:
		return b.newInteger([]int64{0})
	case 1:
		return terms[0]
	}
	left, right := terms[:len(terms)/2], terms[len(terms)/2:]
	leftRange, rightRange := rangeOf(left), rangeOf(right)
	first := b.partialSum(left, span{within.low - rightRange.high, within.high - rightRange.low})
	second := b.partialSum(right, span{within.low - leftRange.high, within.high - leftRange.low})
	if !b.roomFor(2 * int64(len(first.values)) * int64(len(second.values))) {
		return terms[0]
	}

	var sums []int64
	for _, x := range first.values {
		for _, y := range second.values {
			if within.low <= x+y && x+y <= within.high {
				sums = append(sums, x+y)
			}
		}
	}
	slices.Sort(sums)
	c := b.newInteger(slices.Compact(sums))
	for i, x := range first.values {
		for j, y := range second.values {
			// Past either end of c, the clause of a neighbour says as much.
			if j == 0 || c.atLeast(x+second.values[j-1]) != cnf.False {
				b.f.Add(first.steps[i].Not(), second.steps[j].Not(), c.atLeast(x+y))
			}
			if j == len(second.values)-1 || c.atLeast(x+second.values[j+1]+1) != cnf.True {
				b.f.Add(first.steps[i+1], second.steps[j+1], c.atLeast(x+y+1).Not())
			}
		}
	}
	return c
}
