// Package nine is presolve's fast path for classic 9x9 Sudoku. It finds singles
// and locked candidates on bit boards, probes every choice between two, and
// follows a few runs of assumptions.
package nine

import (
	"math/bits"

	"satgrid/puzzle"
)

// A band has a bit for each of the 27 cells of three rows, in reading order.
type band uint32

const (
	wholeRow  band = 1<<9 - 1
	wholeBand band = 1<<27 - 1
	// eachRow, as a factor, copies a row to all three.
	eachRow band = 1 | 1<<9 | 1<<18
)

// candidates holds, for each value less 1, the cells that may take it.
type candidates [9][3]band

// A Board is the candidates of a classic Sudoku.
type Board struct {
	places candidates
	open   [3]band // cells whose value has not been taken from the others yet
	dirty  uint    // a bit for each value whose places have changed
}

// Fits reports whether p is a classic 9x9 Sudoku.
func Fits(p *puzzle.Puzzle) bool {
	return p.Shape() == puzzle.Sudoku(9) && len(p.ExtraRules()) == 0
}

// New returns the board of a puzzle that Fits, with nothing deduced yet.
func New(p *puzzle.Puzzle) Board {
	b := Board{dirty: 1<<9 - 1}
	var given [10][3]band // by value, and the blanks first
	for i := range b.open {
		for cell, v := range (*[27]puzzle.Value)(p.Clues()[27*i:]) {
			given[v][i] |= 1 << cell
		}
	}
	for v := range b.places {
		for i, clues := range given[v+1] {
			b.places[v][i] = placeAll(given[0][i], clues)
		}
	}
	b.open = given[0]
	for cell, marked := range p.Marks() {
		for v := range puzzle.Between(1, 9).Minus(marked).All() {
			b.places[v-1][cell/27] &^= 1 << (cell % 27)
		}
	}
	return b
}

// Of returns the board of some candidates, with nothing deduced yet.
func Of(candidates []puzzle.Set) Board {
	b := Board{open: [3]band{wholeBand, wholeBand, wholeBand}, dirty: 1<<9 - 1}
	all := puzzle.Between(1, 9)
	for i := range b.open {
		var blank band
		for cell, values := range (*[27]puzzle.Set)(candidates[27*i:]) {
			if values == all {
				blank |= 1 << cell
				continue
			}
			for v := range values.All() {
				b.places[v-1][i] |= 1 << cell
			}
		}
		for v := range b.places {
			b.places[v][i] |= blank
		}
	}
	return b
}

// Candidates returns what is left for each cell.
func (b *Board) Candidates() []puzzle.Set {
	left := make([]puzzle.Set, 81)
	for v := range b.places {
		for i, cells := range &b.places[v] {
			for ; cells != 0; cells &= cells - 1 {
				cell := 27*i + bits.TrailingZeros32(uint32(cells))
				left[cell] = left[cell].With(puzzle.Value(v + 1))
			}
		}
	}
	return left
}

// grid returns the values of candidates that leave each cell one.
func (c *candidates) grid() puzzle.Grid {
	grid := new([81]puzzle.Value)
	for v := range c {
		for i, cells := range &c[v] {
			for range 3 { // once in each row
				grid[(27*i+bits.TrailingZeros32(uint32(cells)))%81] = puzzle.Value(v + 1)
				cells &= cells - 1
			}
		}
	}
	return grid[:]
}

func (b *Board) solved() bool { return b.open[0]|b.open[1]|b.open[2] == 0 }

// place clears the rest of cell's row of value v. The box and the column follow
// when v is next settled.
func (b *Board) place(v, i int, cell band) bool {
	row := wholeRow << (bits.TrailingZeros32(uint32(cell)) / 9 * 9)
	b.places[v][i] &^= row &^ cell
	b.dirty |= 1 << v
	return b.places[v][i]&cell != 0
}

// propagate deduces until nothing changes. It returns false on a contradiction.
func (b *Board) propagate() bool {
	for b.dirty != 0 {
		for round := b.dirty; round != 0; round &= round - 1 {
			if !b.settle(bits.TrailingZeros(round)) {
				return false
			}
		}
		if !b.nakedSingles() {
			return false
		}
	}
	return true
}

// settle finds the locked candidates and hidden singles of value v.
func (b *Board) settle(v int) bool {
	own := &b.places[v]
	top, middle, bottom := own[0], own[1], own[2]
	for {
		top, middle, bottom = lockRows(top), lockRows(middle), lockRows(bottom)
		all := columns(top) | columns(middle)<<9 | columns(bottom)<<18
		keep := lockColumns(all)
		if !inEachBox(keep) {
			return false
		}
		if keep == all {
			break
		}
		top, middle, bottom = top&(keep&wholeRow*eachRow), middle&(keep>>9&wholeRow*eachRow), bottom&(keep>>18*eachRow)
	}
	t, m, l := aloneInRow(top)&b.open[0], aloneInRow(middle)&b.open[1], aloneInRow(bottom)&b.open[2]
	if t|m|l != 0 {
		b.open[0], b.open[1], b.open[2] = b.open[0]&^t, b.open[1]&^m, b.open[2]&^l
		var dirty uint64 // without branches, which could not be predicted
		for w := range b.places {
			other := &b.places[w]
			hit := other[0]&t | other[1]&m | other[2]&l
			other[0], other[1], other[2] = other[0]&^t, other[1]&^m, other[2]&^l
			dirty = dirty>>1 | -uint64(hit)&(1<<40)
		}
		b.dirty |= uint(dirty >> 32)
	}
	own[0], own[1], own[2] = top, middle, bottom
	b.dirty &^= 1 << v
	return true
}

// count returns the cells of band i with at least one, two and three candidates.
func (b *Board) count(i int) (one, two, three band) {
	for v := range b.places {
		cells := b.places[v][i]
		three |= two & cells
		two |= one & cells
		one |= cells
	}
	return one, two, three
}

// nakedSingles places the value of each cell that has only one.
func (b *Board) nakedSingles() bool {
	var t1, t2, m1, m2, l1, l2 band // the cells with at least one and two candidates
	for v := range b.places {
		p := &b.places[v]
		t1, t2, m1, m2, l1, l2 = t1|p[0], t2|t1&p[0], m1|p[1], m2|m1&p[1], l1|p[2], l2|l1&p[2]
	}
	if t1&m1&l1 != wholeBand {
		return false
	}
	t, m, l := b.open[0]&^t2, b.open[1]&^m2, b.open[2]&^l2
	if t|m|l == 0 {
		return true
	}
	for v := range b.places {
		if p := &b.places[v]; p[0]&t|p[1]&m|p[2]&l != 0 {
			p[0], p[1], p[2] = placeAll(p[0], p[0]&t), placeAll(p[1], p[1]&m), placeAll(p[2], p[2]&l)
			b.dirty |= 1 << v
		}
	}
	return true
}

// placeAll returns a value's places once it is in the given cells. Two in one
// row leave it no place there.
func placeAll(places, cells band) band {
	rows := rowsOf(cells)
	return places&^rows | aloneInRow(cells|eachRow&^rows)&rows
}
