package nine

import "math/bits"

// peers has, for each cell, the other cells of its row, column and box.
var peers = func() (table [81][3]band) {
	for cell := range table {
		i, row, col := cell/27, cell%27/9, cell%9
		table[cell] = [3]band{eachRow << col, eachRow << col, eachRow << col}
		table[cell][i] = (eachRow<<col | wholeRow<<(9*row) | 0o7*eachRow<<(col/3*3)) &^ (1 << (cell % 27))
	}
	return table
}()

// round places all the naked and hidden singles that b has now, and deduces
// nothing else. It returns false on a contradiction, and leaves b clean if there
// was nothing to place.
func (b *Board) round() bool {
	var t1, t2, m1, m2, l1, l2 band // the cells with at least one and two candidates
	for v := range b.places {
		p := &b.places[v]
		t1, t2, m1, m2, l1, l2 = t1|p[0], t2|t1&p[0], m1|p[1], m2|m1&p[1], l1|p[2], l2|l1&p[2]
	}
	if t1&m1&l1 != wholeBand {
		return false
	}
	// Bands are kept apart here: copying a [3]band that was just written stalls the processor.
	var singles candidates
	var pt, pm, pl band // the cells that are placed
	var owners uint     // a bit for each value that has a single
	for v := range b.places {
		p := &b.places[v]
		t, m, l := ^t2, ^m2, ^l2
		if b.dirty>>v&1 != 0 {
			ht, hm, hl, ok := hiddenSingles(p[0], p[1], p[2])
			if !ok {
				return false
			}
			t, m, l = t|ht, m|hm, l|hl
		}
		t, m, l = t&p[0]&b.open[0], m&p[1]&b.open[1], l&p[2]&b.open[2]
		if pt&t|pm&m|pl&l != 0 {
			return false
		}
		singles[v][0], singles[v][1], singles[v][2] = t, m, l
		pt, pm, pl, owners = pt|t, pm|m, pl|l, owners|oneIfAny(t|m|l)<<v
	}
	b.fix(&singles, pt, pm, pl, owners)
	return true
}

// fix gives the placed cells of each band their singles, and takes those from their peers.
func (b *Board) fix(singles *candidates, pt, pm, pl band, owners uint) {
	var seen candidates
	for ; owners != 0; owners &= owners - 1 {
		v := bits.TrailingZeros(owners)
		var t, m, l band
		for i, cells := range &singles[v] {
			for ; cells != 0; cells &= cells - 1 {
				p := &peers[27*i+bits.TrailingZeros32(uint32(cells))]
				t, m, l = t|p[0], m|p[1], l|p[2]
			}
		}
		seen[v][0], seen[v][1], seen[v][2] = t, m, l
	}
	b.open[0], b.open[1], b.open[2], b.dirty = b.open[0]&^pt, b.open[1]&^pm, b.open[2]&^pl, 0
	for v := range b.places {
		p, own := &b.places[v], &singles[v]
		t, m, l := pt&^own[0]|seen[v][0], pm&^own[1]|seen[v][1], pl&^own[2]|seen[v][2]
		b.dirty |= oneIfAny(p[0]&t|p[1]&m|p[2]&l) << v
		p[0], p[1], p[2] = p[0]&^t, p[1]&^m, p[2]&^l
	}
}

// oneIfAny spares a branch that could not be predicted.
func oneIfAny(cells band) uint { return uint(-uint64(cells) >> 63) }

// hiddenSingles returns masks that have those of a value's places, band by band,
// which are its only one in a house, or false if a house has none.
func hiddenSingles(t, m, l band) (top, middle, bottom band, ok bool) {
	const firstOfThree = 0o111 * eachRow
	one := columns(t) | columns(m)<<9 | columns(l)<<18 // the columns of each band
	two := twiceInColumn(t) | twiceInColumn(m)<<9 | twiceInColumn(l)<<18
	someInBox := (one | one>>1 | one>>2) & firstOfThree
	if rowsOf(t)&rowsOf(m)&rowsOf(l) != wholeBand || columns(one) != wholeRow || someInBox != firstOfThree {
		return 0, 0, 0, false
	}
	twiceInBox := (two | two>>1 | two>>2 | one&(one>>1) | (one|one>>1)&(one>>2)) & firstOfThree
	alone := (firstOfThree&^twiceInBox)*0o7 | (wholeRow&^(columns(two)|twiceInColumn(one)))*eachRow
	return aloneInRow(t) | alone&wholeRow*eachRow, aloneInRow(m) | alone>>9&wholeRow*eachRow, aloneInRow(l) | alone>>18*eachRow, true
}

// twiceInColumn returns the columns in which a band has two cells or more.
func twiceInColumn(cells band) band {
	return (cells&(cells>>9) | (cells|cells>>9)&(cells>>18)) & wholeRow
}
