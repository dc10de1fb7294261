// Package nine is presolve's fast path for classic 9x9 Sudoku. It finds singles
// and locked candidates on bit boards, and probes every choice between two.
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

type board struct {
	places candidates
	open   [3]band // cells whose value has not been taken from the others yet
	dirty  uint    // a bit for each value whose places have changed
}

// Fits reports whether p is a classic 9x9 Sudoku.
func Fits(p *puzzle.Puzzle) bool {
	return p.Shape() == puzzle.Sudoku(9) && len(p.ExtraRules()) == 0
}

// Deduce returns the solution, if deduction alone finds it, or else the
// candidates that are left. It returns neither if there is no solution.
func Deduce(p *puzzle.Puzzle) (solution puzzle.Grid, left []puzzle.Set) {
	b := board{open: [3]band{wholeBand, wholeBand, wholeBand}}
	for v := range b.places {
		b.places[v] = b.open
	}
	for cell, marked := range p.Marks() {
		for v := range puzzle.Between(1, 9).Minus(marked).All() {
			b.places[v-1][cell/27] &^= 1 << (cell % 27)
		}
	}
	for cell, v := range p.Clues() {
		if v != puzzle.Blank && !b.place(int(v)-1, cell/27, 1<<(cell%27)) {
			return nil, nil
		}
	}
	b.dirty = 1<<9 - 1
	switch {
	case !b.propagate() || !b.probe():
		return nil, nil
	case b.solved():
		solution = make(puzzle.Grid, 81)
		b.each(func(cell int, v puzzle.Value) { solution[cell] = v })
	default:
		left = make([]puzzle.Set, 81)
		b.each(func(cell int, v puzzle.Value) { left[cell] = left[cell].With(v) })
	}
	return solution, left
}

func (b *board) solved() bool { return b.open[0]|b.open[1]|b.open[2] == 0 }

func (b *board) each(visit func(cell int, v puzzle.Value)) {
	for v := range b.places {
		for i, cells := range &b.places[v] {
			for ; cells != 0; cells &= cells - 1 {
				visit(27*i+bits.TrailingZeros32(uint32(cells)), puzzle.Value(v+1))
			}
		}
	}
}

// place clears the rest of cell's row of value v. The box and the column follow
// when v is next settled.
func (b *board) place(v, i int, cell band) bool {
	row := wholeRow << (bits.TrailingZeros32(uint32(cell)) / 9 * 9)
	b.places[v][i] &^= row &^ cell
	b.dirty |= 1 << v
	return b.places[v][i]&cell != 0
}

// propagate deduces until nothing changes. It returns false on a contradiction.
func (b *board) propagate() bool {
	for b.dirty != 0 {
		for round := b.dirty; round != 0; round &= round - 1 {
			if !b.settle(bits.TrailingZeros(round)) {
				return false
			}
		}
		for i := range b.open {
			if b.open[i] != 0 && !b.nakedSingles(i) {
				return false
			}
		}
	}
	return true
}

// settle finds the locked candidates and hidden singles of value v.
func (b *board) settle(v int) bool {
	top, middle, bottom := b.places[v][0], b.places[v][1], b.places[v][2]
	for {
		top, middle, bottom = lockRows(top), lockRows(middle), lockRows(bottom)
		keep := lockColumns(columns(top), columns(middle), columns(bottom))
		t, m, l := top&(keep&wholeRow*eachRow), middle&(keep>>9&wholeRow*eachRow), bottom&(keep>>18*eachRow)
		if t == 0 {
			return false
		}
		if t == top && m == middle && l == bottom {
			break
		}
		top, middle, bottom = t, m, l
	}
	for i, cells := range [3]band{top, middle, bottom} {
		if placed := aloneInRow(cells) & b.open[i]; placed != 0 {
			b.open[i] &^= placed
			for other := range b.places {
				if b.places[other][i]&placed != 0 {
					b.places[other][i] &^= placed
					b.dirty |= 1 << other
				}
			}
		}
		b.places[v][i] = cells
	}
	b.dirty &^= 1 << v
	return true
}

// count returns the cells of band i with at least one, two and three candidates.
func (b *board) count(i int) (one, two, three band) {
	for v := range b.places {
		cells := b.places[v][i]
		three |= two & cells
		two |= one & cells
		one |= cells
	}
	return one, two, three
}

func (b *board) nakedSingles(i int) bool {
	one, two, _ := b.count(i)
	if singles := b.open[i] &^ two; singles != 0 {
		for v := range b.places {
			for cells := b.places[v][i] & singles; cells != 0; cells &= cells - 1 {
				if !b.place(v, i, cells&-cells) {
					return false
				}
			}
		}
	}
	return one == wholeBand
}
