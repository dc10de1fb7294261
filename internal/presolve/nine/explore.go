package nine

import (
	"math/bits"

	"satgrid/puzzle"
)

const (
	// fills is how many runs of assumptions are followed.
	fills = 4
	// cutDepth is the most choices that are fixed to cut a hard puzzle into parts.
	cutDepth = 5
)

// finds are the first solutions that turn up.
type finds struct {
	grids         [2]candidates
	count, wanted int
}

func (f *finds) enough() bool { return f.count == f.wanted }

func (f *finds) note(b *Board) {
	if b.solved() && !f.enough() && (f.count == 0 || f.grids[0] != b.places) {
		f.grids[f.count] = b.places
		f.count++
	}
}

// Explore narrows b by deduction, cheapest first, until two solutions have
// turned up. It returns those that have, and whether there are no others.
func (b *Board) Explore() (solutions []puzzle.Grid, complete bool) {
	f := finds{wanted: 2}
	complete = !b.propagate() || f.explore(b)
	for i := range f.count {
		solutions = append(solutions, f.grids[i].grid())
	}
	return solutions, complete && !f.enough()
}

// Decide is Explore for the question whether there is any solution.
func (b *Board) Decide() (solvable, known bool) {
	if !b.propagate() {
		return false, true
	}
	f := finds{wanted: 1}
	f.fill(*b, 0)
	complete := f.enough() || f.explore(b)
	return f.enough(), complete || f.enough()
}

func (f *finds) explore(b *Board) (complete bool) {
	if !f.probe(b, false) {
		return true
	}
	// If the first two runs fail, solutions are few.
	for way := 0; way < fills && !b.solved() && !f.enough() && (way < 2 || f.count > 0); way++ {
		f.fill(*b, way)
	}
	return f.cut(b, cutDepth)
}

// fill follows one run of assumptions, which it never takes back: each in a cell
// with few values. The way says where to look first, and which value to take.
func (f *finds) fill(b Board, way int) {
	for !b.solved() {
		v, i, cell := b.tightest(way)
		if !b.assume(v, i, cell) {
			return
		}
	}
	f.note(&b)
}

// assume places a value, or removes it if that fails. It returns false at a dead end.
func (b *Board) assume(v, i int, cell band) bool {
	trial := *b
	if trial.place(v, i, cell); trial.propagate() {
		*b = trial
		return true
	}
	b.remove(v, i, cell)
	return b.propagate()
}

func (b *Board) tightest(way int) (v, i int, cell band) {
	var cells band
	for k := range 3 {
		j := (k + way/2) % 3
		_, two, three := b.count(j)
		if pairs := two &^ three; pairs != 0 {
			i, cells = j, pairs
			break
		} else if cells == 0 {
			i, cells = j, b.open[j]
		}
	}
	cell = cells & -cells
	for k := range 9 {
		if v = k; way%2 == 1 {
			v = 8 - k
		}
		if b.places[v][i]&cell != 0 {
			break
		}
	}
	return v, i, cell
}

// cut probes b, and then its two parts under one more choice, to a fixed depth.
// It reports whether that has found every solution. If not, b is left with the
// candidates of the parts that are undecided or solved.
func (f *finds) cut(b *Board, depth int) (complete bool) {
	if !f.probe(b, true) {
		*b = Board{}
		return true
	}
	if f.note(b); b.solved() || f.enough() || depth == 0 {
		return b.solved()
	}
	v, i, cell := b.mostTelling()
	with, without := *b, *b
	with.place(v, i, cell)
	without.remove(v, i, cell)
	complete, b.places = true, candidates{}
	for _, part := range [2]*Board{&with, &without} {
		if part.propagate() {
			complete = f.cut(part, depth-1) && complete
			for v := range b.places {
				for i := range b.places[v] {
					b.places[v][i] |= part.places[v][i]
				}
			}
		}
	}
	b.dirty = 1<<9 - 1
	return complete
}

// mostTelling returns the choice between two whose weaker side removes most candidates.
func (b *Board) mostTelling() (v, i int, cell band) {
	v, i, cell = b.tightest(0)
	choices, houses, most := b.inCellsOfTwo(), b.inHousesOfTwo(), 0
	size := b.size()
	for w := range choices {
		for j := range choices[w] {
			for cells := choices[w][j] | houses[w][j]; cells != 0; cells &= cells - 1 {
				with, without := *b, *b
				with.place(w, j, cells&-cells)
				without.remove(w, j, cells&-cells)
				with.propagate()
				without.propagate()
				if score := (size - with.size()) * (size - without.size()); score > most {
					v, i, cell, most = w, j, cells&-cells, score
				}
			}
		}
	}
	return v, i, cell
}

func (b *Board) size() (n int) {
	for v := range b.places {
		n += bits.OnesCount64(uint64(b.places[v][0])<<32|uint64(b.places[v][1])) + bits.OnesCount32(uint32(b.places[v][2]))
	}
	return n
}

// Smallest assumes in each cell, in reading order, the smallest value that
// propagation cannot refute. If that fills the grid, no solution is smaller. At a
// dead end it returns nil.
func (b Board) Smallest() puzzle.Grid {
	ok := b.propagate()
	for i := range b.open {
		for ok && b.open[i] != 0 {
			v, cell := 0, b.open[i]&-b.open[i]
			for b.places[v][i]&cell == 0 {
				v++
			}
			ok = b.assume(v, i, cell)
		}
	}
	if !ok {
		return nil
	}
	return b.places.grid()
}
