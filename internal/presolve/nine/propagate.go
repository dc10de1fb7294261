package nine

import "math/bits"

// propagate applies singles and locked candidates until nothing changes. It
// returns false on a contradiction.
func (b *Board) propagate() bool {
	for b.dirty != 0 {
		// Each step of this loop takes the lowest bit, and then clears it.
		for values := b.dirty; values != 0; values &= values - 1 {
			if !b.settle(bits.TrailingZeros(values)) {
				return false
			}
		}
		if !b.placeNakedSingles() {
			return false
		}
	}
	return true
}

// settle removes the locked candidates of value v, and places its hidden singles.
// It returns false if some house has no place left for v.
func (b *Board) settle(v int) bool {
	places := load(&b.places[v])
	for {
		places = cellSet{top: lockRows(places.top), middle: lockRows(places.middle), bottom: lockRows(places.bottom)}
		columns := summaryOf(columnsOf(places.top), columnsOf(places.middle), columnsOf(places.bottom))
		kept := lockColumns(columns)
		if !fitsEachStack(kept) {
			return false
		}
		if kept == columns {
			break
		}
		places = places.and(expand(kept))
	}
	// With the locked candidates gone, a place that is alone in its box or its
	// column is alone in its row too.
	singles := cellSet{
		top:    aloneInRow(places.top) & b.open[0],
		middle: aloneInRow(places.middle) & b.open[1],
		bottom: aloneInRow(places.bottom) & b.open[2],
	}
	if !singles.isEmpty() {
		load(&b.open).minus(singles).store(&b.open)
		// Every value loses these cells, and v gets them back below. Which values
		// change cannot be predicted, so they are noted without a branch: negating
		// a word that is not 0 sets bit 40, and nine shifts leave value w at bit 32+w.
		var changed uint64
		for w := range b.places {
			other := &b.places[w]
			lost := other[0]&singles.top | other[1]&singles.middle | other[2]&singles.bottom
			other[0] &^= singles.top
			other[1] &^= singles.middle
			other[2] &^= singles.bottom
			changed = changed>>1 | -uint64(lost)&(1<<40)
		}
		b.dirty |= uint(changed >> 32)
	}
	places.store(&b.places[v])
	b.dirty &^= 1 << v
	return true
}

// countCandidates returns the cells that have at least one candidate, and those
// that have at least two.
func (b *Board) countCandidates() (atLeastOne, atLeastTwo cellSet) {
	atLeastOne = load(&b.places[0])
	for v := 1; v < len(b.places); v++ {
		places := &b.places[v]
		atLeastTwo.top |= atLeastOne.top & places[0]
		atLeastOne.top |= places[0]
		atLeastTwo.middle |= atLeastOne.middle & places[1]
		atLeastOne.middle |= places[1]
		atLeastTwo.bottom |= atLeastOne.bottom & places[2]
		atLeastOne.bottom |= places[2]
	}
	return atLeastOne, atLeastTwo
}

// placeNakedSingles places the value of each open cell that has only one. It
// returns false if some cell has none.
func (b *Board) placeNakedSingles() bool {
	atLeastOne, atLeastTwo := b.countCandidates()
	if !atLeastOne.isWholeGrid() {
		return false
	}
	singles := load(&b.open).minus(atLeastTwo)
	if singles.isEmpty() {
		return true
	}
	for v := range b.places {
		places := &b.places[v]
		top := places[0] & singles.top
		middle := places[1] & singles.middle
		bottom := places[2] & singles.bottom
		if top|middle|bottom != 0 {
			places[0] = placeAll(places[0], top)
			places[1] = placeAll(places[1], middle)
			places[2] = placeAll(places[2], bottom)
			b.dirty |= 1 << v
		}
	}
	return true
}

// assume places a candidate, or removes it if propagation refutes it. It returns
// false at a dead end, where both fail.
func (b *Board) assume(c candidate) bool {
	trial := *b
	trial.place(c)
	if trial.propagate() {
		*b = trial
		return true
	}
	b.remove(c)
	return b.propagate()
}
