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
	var singles candidates
	var placed [3]band
	for v := range b.places {
		p := &b.places[v]
		t, m, l := ^t2, ^m2, ^l2
		if b.dirty>>v&1 != 0 {
			hidden, ok := hiddenSingles(p)
			if !ok {
				return false
			}
			t, m, l = t|hidden[0], m|hidden[1], l|hidden[2]
		}
		t, m, l = t&p[0]&b.open[0], m&p[1]&b.open[1], l&p[2]&b.open[2]
		if placed[0]&t|placed[1]&m|placed[2]&l != 0 {
			return false
		}
		singles[v], placed = [3]band{t, m, l}, [3]band{placed[0] | t, placed[1] | m, placed[2] | l}
	}
	b.fix(&singles, placed)
	return true
}

// fix gives the placed cells their singles, and takes those from their peers.
func (b *Board) fix(singles *candidates, placed [3]band) {
	b.open, b.dirty = [3]band{b.open[0] &^ placed[0], b.open[1] &^ placed[1], b.open[2] &^ placed[2]}, 0
	for v := range b.places {
		own, p := &singles[v], &b.places[v]
		t, m, l := placed[0]&^own[0], placed[1]&^own[1], placed[2]&^own[2]
		for i, cells := range own {
			for ; cells != 0; cells &= cells - 1 {
				seen := &peers[27*i+bits.TrailingZeros32(uint32(cells))]
				t, m, l = t|seen[0], m|seen[1], l|seen[2]
			}
		}
		if p[0]&t|p[1]&m|p[2]&l != 0 {
			p[0], p[1], p[2] = p[0]&^t, p[1]&^m, p[2]&^l
			b.dirty |= 1 << v
		}
	}
}

// hiddenSingles returns a mask that has those of a value's places which are its
// only one in a house, or false if a house has none.
func hiddenSingles(p *[3]band) (mask [3]band, ok bool) {
	const firstOfThree = 0o111 * eachRow
	t, m, l := p[0], p[1], p[2]
	one := columns(t) | columns(m)<<9 | columns(l)<<18 // the columns of each band
	two := twiceInColumn(t) | twiceInColumn(m)<<9 | twiceInColumn(l)<<18
	someInBox := (one | one>>1 | one>>2) & firstOfThree
	if rowsOf(t)&rowsOf(m)&rowsOf(l) != wholeBand || columns(one) != wholeRow || someInBox != firstOfThree {
		return mask, false
	}
	twiceInBox := (two | two>>1 | two>>2 | one&(one>>1) | (one|one>>1)&(one>>2)) & firstOfThree
	alone := (firstOfThree&^twiceInBox)*0o7 | (wholeRow&^(columns(two)|twiceInColumn(one)))*eachRow
	return [3]band{
		aloneInRow(t) | alone&wholeRow*eachRow,
		aloneInRow(m) | alone>>9&wholeRow*eachRow,
		aloneInRow(l) | alone>>18*eachRow,
	}, true
}

// twiceInColumn returns the columns in which a band has two cells or more.
func twiceInColumn(cells band) band {
	return (cells&(cells>>9) | (cells|cells>>9)&(cells>>18)) & wholeRow
}
