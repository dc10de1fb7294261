package encode

import (
	"math"

	"satgrid/cnf"
	"satgrid/internal/layout"
)

// longSum is the largest reach, terms times values, of a sum that is added in one
// go. That propagates best, but takes clauses by the square of the reach. Tests lower it.
var longSum = 330

// sum makes the terms of a sum add up to its total.
func (b *builder) sum(whole *layout.Sum) {
	sum := whole.Open(nil, b.vars.values)
	switch {
	case len(sum.Terms) > 1 && b.usesCliques(whole):
		b.sumOfCliques(whole)
	case len(sum.Terms)*int(b.layout.MaxValue) > longSum:
		b.sumInTwoDigits(sum)
	default:
		terms := make([]integer, len(sum.Terms))
		for i, term := range sum.Terms {
			terms[i] = b.valueOf(term.Cell).times(term.Weight)
		}
		b.addUp(terms, sum.Total)
	}
}

// sumInTwoDigits adds as on paper: the low digits and the high digits apart,
// with a carry between them.
func (b *builder) sumInTwoDigits(sum layout.Sum) {
	base := int64(math.Ceil(math.Sqrt(float64(b.layout.MaxValue))))
	total := sum.Total
	var lows, highs []integer
	for _, term := range sum.Terms {
		d := b.digitsOf(term.Cell, base)
		lows = append(lows, d.low.times(term.Weight))
		highs = append(highs, d.high.times(term.Weight))
		total -= term.Weight // the digits are those of the value less 1
	}

	// lows + base*highs = total, so highs = h and lows + base*h = total for some h.
	lowRange, highRange := rangeOfSum(lows), rangeOfSum(highs)
	least := max(highRange.Low, ceilDiv(total-lowRange.High, base))
	most := min(highRange.High, floorDiv(total-lowRange.Low, base))
	if !b.roomFor(most - least) {
		return
	}
	var values []int64
	for v := least; v <= most; v++ {
		values = append(values, v)
	}
	h := b.newInteger(values, expressionOfSum(highs...))
	b.addUp(append(lows, h.times(base)), total)
	b.addUp(append(highs, h.times(-1)), 0)
}

// valueOf returns the value of a cell as an integer.
func (b *builder) valueOf(c layout.Cell) integer {
	// In this base every value is a single digit.
	return b.digitsOf(c, int64(b.layout.MaxValue)).low.plus(1)
}

// digits are those of a cell's value less 1.
type digits struct{ high, low integer }

type cellInBase struct {
	cell layout.Cell
	base int64
}

// digitsOf encodes a cell's digits, once for all the sums that it is in.
func (b *builder) digitsOf(c layout.Cell, base int64) digits {
	key := cellInBase{cell: c, base: base}
	if d, ok := b.digits[key]; ok {
		return d
	}
	byHigh := make([][]cnf.Lit, base)
	byLow := make([][]cnf.Lit, base)
	for v, l := range b.vars.Lits(int(c)) {
		high, low := int64(v-1)/base, int64(v-1)%base
		byHigh[high] = append(byHigh[high], l)
		byLow[low] = append(byLow[low], l)
	}
	aboutHigh, aboutLow := b.names.digitsOf(c, base)
	d := digits{high: b.integerOfCases(byHigh, aboutHigh), low: b.integerOfCases(byLow, aboutLow)}
	b.digits[key] = d
	return d
}

// floorDiv and ceilDiv divide by a positive number.
func floorDiv(a, b int64) int64 {
	if a%b < 0 {
		return a/b - 1
	}
	return a / b
}

func ceilDiv(a, b int64) int64 { return -floorDiv(-a, b) }
