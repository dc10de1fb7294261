package encode

import (
	"slices"

	"satgrid/cnf"
	"satgrid/internal/layout"
)

// An integer is an unknown in the order encoding: reaches[i] says that it is at
// least values[i]. The first of those is True, and one more at the end is False.
type integer struct {
	values  []int64 // rising
	reaches []cnf.Lit
	about   *expression // what it stands for, or nil if the builder has no namer
}

// newInteger makes the formula unsatisfiable if there is no value to take.
func (b *builder) newInteger(values []int64, about *expression) integer {
	if len(values) == 0 {
		b.f.Add()
		values = []int64{0}
	}
	reaches := make([]cnf.Lit, len(values)+1)
	reaches[0] = cnf.True
	for i := 1; i < len(values); i++ {
		reaches[i] = b.newLit()
		b.f.Add(reaches[i].Not(), reaches[i-1])
		if b.names != nil {
			b.names.atLeast(reaches[i], about, values[i])
		}
	}
	reaches[len(values)] = cnf.False
	return integer{values: values, reaches: reaches, about: about}
}

// integerOfCases returns the integer that is k when one of cases[k] is true.
// Exactly one of all the literals must be.
func (b *builder) integerOfCases(cases [][]cnf.Lit, about *expression) integer {
	var values []int64
	for k, lits := range cases {
		if len(lits) > 0 {
			values = append(values, int64(k))
		}
	}
	n := b.newInteger(values, about)
	if len(values) == 1 {
		return n
	}
	for i, k := range values {
		equal := b.f.Or(cases[k])
		if b.names != nil {
			b.names.equals(equal, about, k)
		}
		b.f.Add(equal.Not(), n.reaches[i])
		b.f.Add(equal.Not(), n.reaches[i+1].Not())
		b.f.Add(n.reaches[i].Not(), n.reaches[i+1], equal)
	}
	return n
}

// atLeast returns the literal which says that n is at least bound.
func (n integer) atLeast(bound int64) cnf.Lit {
	i, _ := slices.BinarySearch(n.values, bound)
	return n.reaches[i]
}

// times needs no clauses: it renames the values.
func (n integer) times(factor int64) integer {
	product := integer{values: slices.Clone(n.values), reaches: slices.Clone(n.reaches), about: n.about.times(factor)}
	for i := range product.values {
		product.values[i] *= factor
	}
	if factor < 0 {
		// The order turns round, and so "at least" becomes "not at least the next".
		slices.Reverse(product.values)
		slices.Reverse(product.reaches)
		for i, l := range product.reaches {
			product.reaches[i] = l.Not()
		}
	}
	return product
}

// plus needs no clauses either.
func (n integer) plus(k int64) integer {
	n.about = n.about.plus(k)
	n.values = slices.Clone(n.values)
	for i := range n.values {
		n.values[i] += k
	}
	return n
}

// rangeOfSum returns the least and the most that some terms add up to.
func rangeOfSum(terms []integer) layout.Range {
	var r layout.Range
	for _, n := range terms {
		r.Low += n.values[0]
		r.High += n.values[len(n.values)-1]
	}
	return r
}

// addUp makes the terms sum to total.
func (b *builder) addUp(terms []integer, total int64) {
	sum := b.sumWithin(terms, layout.Exactly(total))
	b.f.Add(sum.atLeast(total))
	b.f.Add(sum.atLeast(total + 1).Not())
}

// sumWithin adds the terms in a balanced tree. Each node keeps only the values
// that can lead to a sum within the given range.
func (b *builder) sumWithin(terms []integer, within layout.Range) integer {
	switch len(terms) {
	case 0:
		return b.newInteger([]int64{0}, b.names.totalOf())
	case 1:
		return terms[0]
	}
	half := len(terms) / 2
	left, right := terms[:half], terms[half:]
	leftSum := b.sumWithin(left, within.Minus(rangeOfSum(right)))
	rightSum := b.sumWithin(right, within.Minus(rangeOfSum(left)))
	return b.add(leftSum, rightSum, within)
}

// add returns x + y, and forbids a sum outside the given range.
func (b *builder) add(x, y integer, within layout.Range) integer {
	if !b.roomFor(2 * int64(len(x.values)) * int64(len(y.values))) {
		return x // any integer will do, as the formula is given up
	}
	var totals []int64
	for _, i := range x.values {
		for _, j := range y.values {
			if within.Has(i + j) {
				totals = append(totals, i+j)
			}
		}
	}
	slices.Sort(totals)
	sum := b.newInteger(slices.Compact(totals), expressionOfSum(x, y))

	last := len(y.values) - 1
	for i, xValue := range x.values {
		for j, yValue := range y.values {
			// If x and y are at least these values, the sum is at least their total. That
			// goes without saying if the value before has already overshot the range.
			overshot := j > 0 && sum.atLeast(xValue+y.values[j-1]) == cnf.False
			if !overshot {
				b.f.Add(x.reaches[i].Not(), y.reaches[j].Not(), sum.atLeast(xValue+yValue))
			}
			// Likewise for "at most".
			undershot := j < last && sum.atLeast(xValue+y.values[j+1]+1) == cnf.True
			if !undershot {
				b.f.Add(x.reaches[i+1], y.reaches[j+1], sum.atLeast(xValue+yValue+1).Not())
			}
		}
	}
	return sum
}
