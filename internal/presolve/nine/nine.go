// Package nine is presolve's fast path for classic 9x9 Sudoku. It finds singles
// and locked candidates, tries each choice between two, follows a few dives,
// which are runs of assumptions without backtracking, and splits a hard puzzle into
// cubes on up to five choices between two.
//
// # Bit boards
//
// Elsewhere each cell has a set of values. Here each value has a set of cells,
// its places, so that one machine instruction works on many cells at once.
//
// A band is three rows of the grid, and a stack is three columns. The 27 cells
// of a band are the low bits of a word, in reading order:
//
//	 0  1  2 |  3  4  5 |  6  7  8
//	 9 10 11 | 12 13 14 | 15 16 17
//	18 19 20 | 21 22 23 | 24 25 26
//
// So a shift by 1 moves cells by a column, a shift by 9 moves them by a row, and
// each octal digit is a segment: the three cells that a row and a box share. A
// value's places are three such words, and a whole board is 27 of them and a
// little more. That is cheap to copy, so a trial works on a copy, and nothing is
// ever undone.
//
// Throughout, v is a value less 1, from 0 to 8, and i is the number of a band,
// from 0 to 2. The tricks on words are in bits.go. The loops here take nearly all
// the time of a classic puzzle, so measure any change to them.
package nine

import (
	"math/bits"

	"satgrid/puzzle"
)

const (
	cellsInBand = 27
	cellsInGrid = 81
)

// candidates holds the places of each value, band by band: the cells that may take it.
type candidates [9][3]band

// A candidate is one value in one cell.
type candidate struct {
	v    int  // the value less 1
	i    int  // the number of the cell's band
	cell band // the cell's bit
}

// A Board is the candidates of a classic Sudoku.
type Board struct {
	places candidates
	// open has the cells that are not known to be solved. Each of the others is
	// left in the places of one value only.
	open [3]band
	// dirty has bit v set if the places of v have changed since they were last examined.
	dirty uint
}

// allValues is the value of Board.dirty when every value must be examined.
const allValues = 1<<9 - 1

// Fits reports whether p is a classic 9x9 Sudoku.
func Fits(p *puzzle.Puzzle) bool {
	s := p.Shape()
	isNineByNine := s.Size == 9 && s.Cols() == 9 && s.Void == ""
	hasUsualRules := s.Kind == puzzle.KindSudoku && s.Box == puzzle.Box{Rows: 3, Cols: 3} && len(p.ExtraRules()) == 0
	return isNineByNine && hasUsualRules && s.MaxValue() == 9
}

// New returns the board of a puzzle that Fits, with nothing deduced yet.
func New(p *puzzle.Puzzle) Board {
	var cellsWith [10][3]band // indexed by the clue, which may be puzzle.Blank
	for i := range 3 {
		clues := (*[cellsInBand]puzzle.Value)(p.Clues()[cellsInBand*i:])
		for bit, clue := range clues {
			cellsWith[clue][i] |= 1 << bit
		}
	}
	b := Board{open: cellsWith[puzzle.Blank], dirty: allValues}
	for v := range b.places {
		for i, clues := range cellsWith[v+1] {
			b.places[v][i] = placeAll(b.open[i], clues)
		}
	}
	for cell, marked := range p.Marks() {
		for value := range puzzle.Between(1, 9).Minus(marked).All() {
			b.places[value-1][cell/cellsInBand] &^= 1 << (cell % cellsInBand)
		}
	}
	return b
}

// Of returns the board of some candidates, with nothing deduced yet.
func Of(candidates []puzzle.Set) Board {
	b := Board{open: [3]band{wholeBand, wholeBand, wholeBand}, dirty: allValues}
	all := puzzle.Between(1, 9)
	for i := range 3 {
		// Most cells allow every value, so those are collected and added at once.
		var blank band
		sets := (*[cellsInBand]puzzle.Set)(candidates[cellsInBand*i:])
		for bit, values := range sets {
			if values == all {
				blank |= 1 << bit
				continue
			}
			for value := range values.All() {
				b.places[value-1][i] |= 1 << bit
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
	left := make([]puzzle.Set, cellsInGrid)
	for v := range b.places {
		for i, cells := range &b.places[v] {
			for ; cells != 0; cells = cells.withoutFirst() {
				cell := cellsInBand*i + cells.firstBit()
				left[cell] = left[cell].With(puzzle.Value(v + 1))
			}
		}
	}
	return left
}

// grid returns the solution that c stands for. Each cell must have one candidate.
func (c *candidates) grid() puzzle.Grid {
	grid := new([cellsInGrid]puzzle.Value)
	for v := range c {
		for i, cells := range &c[v] {
			for range 3 { // The value is once in each row of the band.
				grid[cellsInBand*i+cells.firstBit()] = puzzle.Value(v + 1)
				cells = cells.withoutFirst()
			}
		}
	}
	return grid[:]
}

// addAll adds the candidates of other to c.
func (c *candidates) addAll(other *candidates) {
	for v := range c {
		for i := range c[v] {
			c[v][i] |= other[v][i]
		}
	}
}

func (b *Board) solved() bool {
	return b.open[0]|b.open[1]|b.open[2] == 0
}

// size returns the number of candidates, which is 81 on a solved board.
func (b *Board) size() int {
	n := 0
	for v := range b.places {
		places := &b.places[v]
		upperBands := uint64(places[0])<<32 | uint64(places[1]) // One count serves both.
		n += bits.OnesCount64(upperBands) + places[2].count()
	}
	return n
}

// place puts a value in a cell by taking it from the rest of the cell's row.
// That makes it a hidden single, and propagate does the rest.
func (b *Board) place(c candidate) {
	row := wholeRow << (c.cell.firstBit() / 9 * 9)
	b.places[c.v][c.i] &^= row &^ c.cell
	b.dirty |= 1 << c.v
}

// remove takes a candidate away. It leaves the consequences to propagate.
func (b *Board) remove(c candidate) {
	b.places[c.v][c.i] &^= c.cell
	b.dirty |= 1 << c.v
}
