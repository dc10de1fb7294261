package clauses

import (
	"cmp"
	"math"

	"satgrid/cnf"
	"satgrid/internal/layout"
)

// usualLongSum is the largest reach, terms times values, of a sum that is added
// in one go. That propagates best, but takes clauses by the square of the reach.
const usualLongSum = 330

func (b *builder) sum(whole layout.Sum) {
	sum := whole.Open(nil, b.vars.values)
	if len(sum.Terms) > 1 && b.listsParts(&whole) {
		b.sumOfParts(&whole)
		return
	}
	base := int64(b.Layout.MaxValue)
	inTwoDigits := len(sum.Terms)*int(base) > cmp.Or(b.LongSum, usualLongSum)
	if inTwoDigits {
		base = int64(math.Ceil(math.Sqrt(float64(base))))
	}
	var lows, highs []integer
	for _, t := range sum.Terms {
		d := b.digitsOf(cellInBase{t.Cell, base})
		lows, highs = append(lows, d.low.times(t.Weight)), append(highs, d.high.times(t.Weight))
		sum.Total -= t.Weight // the digits are those of the value less 1
	}
	if !inTwoDigits {
		b.addUp(lows, sum.Total)
		return
	}
	// lows + base*highs = total, so highs = h and lows = total - base*h for some h.
	lowRange, highRange := rangeOf(lows), rangeOf(highs)
	h := span{
		max(highRange.low, -floorDiv(lowRange.high-sum.Total, base)),
		min(highRange.high, floorDiv(sum.Total-lowRange.low, base)),
	}
	if !b.roomFor(h.high - h.low) {
		return
	}
	carried := b.newInteger(h.values())
	b.addUp(append(lows, carried.times(base)), sum.Total)
	b.addUp(append(highs, carried.times(-1)), 0)
}

type cellInBase struct {
	cell layout.Cell
	base int64
}

// digits are those of a cell's value less 1.
type digits struct{ high, low integer }

func (b *builder) digitsOf(key cellInBase) digits {
	d, ok := b.digits[key]
	if !ok {
		highs, lows := make([][]cnf.Lit, key.base), make([][]cnf.Lit, key.base)
		for v, l := range b.vars.Lits(int(key.cell)) {
			high, low := int64(v-1)/key.base, int64(v-1)%key.base
			highs[high], lows[low] = append(highs[high], l), append(lows[low], l)
		}
		d = digits{b.ladder(highs), b.ladder(lows)}
		b.digits[key] = d
	}
	return d
}

// ladder returns the integer that is d when one of cases[d] is true. Exactly one
// of all the literals must be.
func (b *builder) ladder(cases [][]cnf.Lit) integer {
	var values []int64
	for d, lits := range cases {
		if len(lits) > 0 {
			values = append(values, int64(d))
		}
	}
	n := b.newInteger(values)
	for i := 0; len(values) > 1 && i < len(values); i++ {
		equal := b.f.Or(cases[values[i]])
		b.f.Add(equal.Not(), n.steps[i])
		b.f.Add(equal.Not(), n.steps[i+1].Not())
		b.f.Add(n.steps[i].Not(), n.steps[i+1], equal)
	}
	return n
}

func floorDiv(a, b int64) int64 {
	if a%b < 0 {
		return a/b - 1
	}
	return a / b
}
