package nine

import "math/bits"

// This file places singles and deduces nothing else, a round at a time, so that a
// rating can count the rounds. For solving, propagate is quicker.

// peers has, for each cell, the other cells of its row, column and box.
var peers = peersOfEachCell()

func peersOfEachCell() (table [cellsInGrid][3]band) {
	for cell := range table {
		i, bit := cell/cellsInBand, cell%cellsInBand
		row, col := bit/9, bit%9
		inColumn := firstColumn << col
		inRow := wholeRow << (9 * row)
		inBox := firstBox << (col - col%3)
		table[cell] = [3]band{inColumn, inColumn, inColumn}
		table[cell][i] = (inColumn | inRow | inBox) &^ (1 << bit)
	}
	return table
}

// followSingles places singles for at most limit rounds. It returns how many
// rounds passed without a contradiction, and false if one did not.
func (b *Board) followSingles(limit int) (rounds int, ok bool) {
	for rounds < limit && b.dirty != 0 {
		if !b.roundOfSingles() {
			return rounds, false
		}
		rounds++
	}
	return rounds, true
}

// roundOfSingles places all the naked and hidden singles that b has now. It returns
// false on a contradiction. If there was nothing to place, no value is left dirty.
func (b *Board) roundOfSingles() bool {
	atLeastOne, atLeastTwo := b.countCandidates()
	if !atLeastOne.isWholeGrid() {
		return false
	}
	naked := atLeastOne.minus(atLeastTwo)

	var singles candidates
	var placed cellSet // the cells of all the singles
	var values uint    // a bit for each value that has a single
	for v := range b.places {
		places := &b.places[v]
		forced := naked
		if b.dirty>>v&1 != 0 { // Only a value that lost places can have a new hidden single.
			hidden, ok := hiddenSingles(places[0], places[1], places[2])
			if !ok {
				return false
			}
			forced = forced.or(hidden)
		}
		own := cellSet{
			top:    forced.top & places[0] & b.open[0],
			middle: forced.middle & places[1] & b.open[1],
			bottom: forced.bottom & places[2] & b.open[2],
		}
		if own.top&placed.top|own.middle&placed.middle|own.bottom&placed.bottom != 0 {
			return false // Two values need the same cell.
		}
		own.store(&singles[v])
		placed = placed.or(own)
		values |= oneIfAny(own.merged()) << v
	}
	b.placeSingles(&singles, placed, values)
	return true
}

// placeSingles solves the cell of each single, and takes its value from the cell's
// peers. The singles are in the placed cells, and values has bit v set if v has
// any. Afterwards the dirty values are those that lost a place.
func (b *Board) placeSingles(singles *candidates, placed cellSet, values uint) {
	var seen candidates // for each value, the peers of its singles
	for ; values != 0; values &= values - 1 {
		v := bits.TrailingZeros(values)
		var all cellSet
		for i, cells := range &singles[v] {
			for ; cells != 0; cells = cells.withoutFirst() {
				ofCell := &peers[cellsInBand*i+cells.firstBit()]
				all.top |= ofCell[0]
				all.middle |= ofCell[1]
				all.bottom |= ofCell[2]
			}
		}
		all.store(&seen[v])
	}
	load(&b.open).minus(placed).store(&b.open)
	b.dirty = 0
	for v := range b.places {
		// The value loses the cells that others take, and those that its singles see.
		places := &b.places[v]
		top := places[0] & (placed.top&^singles[v][0] | seen[v][0])
		middle := places[1] & (placed.middle&^singles[v][1] | seen[v][1])
		bottom := places[2] & (placed.bottom&^singles[v][2] | seen[v][2])
		places[0] &^= top
		places[1] &^= middle
		places[2] &^= bottom
		b.dirty |= oneIfAny(top|middle|bottom) << v
	}
}

// hiddenSingles finds those of a value's places that are its only one in a house.
// The result also has cells that are not among the places, which the caller must
// drop. It returns false if some house has no place at all.
func hiddenSingles(top, middle, bottom band) (singles cellSet, ok bool) {
	// These summaries tell where a band has a place in a column, and where several.
	some := summaryOf(columnsOf(top), columnsOf(middle), columnsOf(bottom))
	several := summaryOf(twiceInColumn(top), twiceInColumn(middle), twiceInColumn(bottom))
	// A box is a segment of a summary. These shifts bring its second and third
	// columns to its first bit, where the results for the box are kept.
	second := some >> 1
	third := some >> 2

	if markRows(top)&markRows(middle)&markRows(bottom) != lastColumn {
		return cellSet{}, false // A row has no place.
	}
	if columnsOf(some) != wholeRow {
		return cellSet{}, false // A column has no place.
	}
	if (some|second|third)&segmentStarts != segmentStarts {
		return cellSet{}, false // A box has no place.
	}

	// A box has several places if one of its columns has, or if two have some.
	inOneColumn := several | several>>1 | several>>2
	inTwoColumns := some&second | (some|second)&third
	boxesWithOne := segmentStarts &^ (inOneColumn | inTwoColumns)
	// Likewise, a column has several if it has in one band, or has some in two.
	columnsWithOne := wholeRow &^ (columnsOf(several) | twiceInColumn(some))
	// The product copies the first bit of each segment to the whole segment.
	singles = expand(boxesWithOne*wholeSegment | cellsOf(columnsWithOne))
	singles.top |= aloneInRow(top)
	singles.middle |= aloneInRow(middle)
	singles.bottom |= aloneInRow(bottom)
	return singles, true
}
