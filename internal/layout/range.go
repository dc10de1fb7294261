package layout

// A Range is the integers from Low to High, inclusive. It is empty if Low is above High.
type Range struct{ Low, High int64 }

var emptyRange = Range{Low: 1, High: 0}

// Exactly returns the range of n alone.
func Exactly(n int64) Range { return Range{Low: n, High: n} }

// Plus returns the range of the sum of two numbers, one from each.
func (r Range) Plus(other Range) Range {
	return Range{Low: r.Low + other.Low, High: r.High + other.High}
}

// Minus returns the range of the difference of two numbers, one from each.
func (r Range) Minus(other Range) Range {
	return Range{Low: r.Low - other.High, High: r.High - other.Low}
}

// Times returns the range of a number from r times a weight.
func (r Range) Times(weight int64) Range {
	a, b := r.Low*weight, r.High*weight
	return Range{Low: min(a, b), High: max(a, b)}
}

// Has reports whether n is in r.
func (r Range) Has(n int64) bool { return r.Low <= n && n <= r.High }

// Narrow returns what is left of r, the range of one weighted term of a sum, if
// all the terms together have the range whole and must come to total.
func (r Range) Narrow(weight int64, whole Range, total int64) Range {
	// The term can rise above its least only as far as the whole sum may, and
	// likewise fall below its most.
	rise := total - whole.Low
	fall := whole.High - total
	if rise < 0 || fall < 0 {
		return emptyRange
	}
	if weight < 0 {
		rise, fall = fall, rise
		weight = -weight
	}
	if min(rise, fall) >= weight*(r.High-r.Low) {
		return r // the usual case, and it spares two divisions
	}
	return Range{Low: max(r.Low, r.High-fall/weight), High: min(r.High, r.Low+rise/weight)}
}
