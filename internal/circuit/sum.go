package circuit

import (
	"cmp"
	"slices"

	"satgrid/puzzle"
)

// maxWeight is the largest weight that a puzzle.Term may have.
const maxWeight = 100_000

// add returns x + y, or Undefined if either is.
func add(x, y int64) int64 {
	if x == Undefined || y == Undefined {
		return Undefined
	}
	return x + y
}

// Sum returns the total of some terms. It is Undefined if one of them is.
func (b *Builder) Sum(terms []Term) Term {
	total := Constant(0)
	for _, term := range b.collect(terms) {
		total = b.Combine(total, term, add)
	}
	return total
}

// Sign returns -1, 0 or 1 for a total that is below, at or above 0, or else Undefined.
//
// It is far cheaper than Sum where terms differ in scale, as the digits of a long
// number do. It adds the widest terms first, and treats alike all the totals so
// far that the rest cannot bring back to 0.
func (b *Builder) Sign(terms []Term) Term {
	terms = b.collect(terms)
	slices.SortStableFunc(terms, func(x, y Term) int { return cmp.Compare(y.width(), x.width()) })
	var restLow, restHigh int64 // the range of the terms that are still to be added
	for _, term := range terms {
		low, high := term.Range()
		restLow += low
		restHigh += high
	}

	total := Constant(0)
	for _, term := range terms {
		low, high := term.Range()
		restLow -= low
		restHigh -= high
		// A total so far that is at or beyond one of these keeps its sign whatever
		// follows. After the last term they are -1 and 1.
		surelyBelow := -restHigh - 1
		surelyAbove := -restLow + 1
		total = b.Combine(total, term, func(x, y int64) int64 {
			sum := add(x, y)
			if sum == Undefined {
				return Undefined
			}
			return min(max(sum, surelyBelow), surelyAbove)
		})
	}
	return total
}

// width returns the distance from the least to the most that t can come to.
func (t Term) width() int64 {
	low, high := t.Range()
	return high - low
}

// collect collects like terms, which takes no gate. The first term that it returns
// is the total of the constants. Those that read the same single cell become one.
func (b *Builder) collect(terms []Term) []Term {
	collected := []Term{Constant(0)}
	placeOf := map[puzzle.Cell]int{}
	for _, term := range terms {
		if term.IsConstant() {
			collected[0] = b.Combine(collected[0], term, add)
			continue
		}
		if term.node.isCell() {
			if place, ok := placeOf[term.node.cell]; ok {
				collected[place] = b.Combine(collected[place], term, add)
				continue
			}
			placeOf[term.node.cell] = len(collected)
		}
		collected = append(collected, term)
	}
	return collected
}

// AsSum returns the puzzle.Sum which says that some terms add up to 0, if they are
// all multiples of digits, or constants. Much more is deduced from that than from a circuit.
func (b *Builder) AsSum(terms []Term) (puzzle.Sum, bool) {
	var sum puzzle.Sum
	var constant int64
	for _, term := range b.collect(terms) {
		weight, rest, ok := b.asMultiple(term)
		if !ok {
			return puzzle.Sum{}, false
		}
		constant += rest
		if weight != 0 {
			sum.Terms = append(sum.Terms, puzzle.Term{Cell: term.node.cell, Weight: int(weight)})
		}
	}
	sum.Total = int(-constant)
	fitsInt := int64(sum.Total) == -constant
	return sum, fitsInt && len(sum.Terms) > 0
}

// asMultiple finds whether a term is weight times the digit of a cell, plus rest.
func (b *Builder) asMultiple(t Term) (weight, rest int64, ok bool) {
	isSimple := t.IsConstant() || t.node.isCell()
	if !isSimple || slices.Contains(t.numbers, Undefined) {
		return 0, 0, false
	}
	if len(t.numbers) > 1 {
		weight = t.numbers[1] - t.numbers[0]
	}
	if weight < -maxWeight || weight > maxWeight {
		return 0, 0, false
	}
	for i, n := range t.numbers {
		if n != t.numbers[0]+weight*int64(i) {
			return 0, 0, false
		}
	}
	rest = t.numbers[0] - weight*int64(b.shape.Digit(1))
	return weight, rest, true
}
