package nine

import (
	"math"

	"satgrid/puzzle"
)

// Tiers is a board whose deductions are made one kind at a time, for a rating.
// Its methods are those of presolve.State with the same names.
type Tiers struct{ board Board }

// NewTiers returns the board of some candidates, with nothing deduced yet.
func NewTiers(candidates []puzzle.Set) *Tiers { return &Tiers{Of(candidates)} }

// Candidates returns what is left for each cell.
func (t *Tiers) Candidates() []puzzle.Set { return t.board.Candidates() }

// Excess returns how many candidates have yet to go.
func (t *Tiers) Excess() int { return t.board.size() - 81 }

// Singles places singles until there are none, and returns how many rounds that took.
func (t *Tiers) Singles() (rounds int, ok bool) { return t.board.follow(math.MaxInt) }

// Lock finds singles and locked candidates.
func (t *Tiers) Lock() bool {
	t.board.dirty = 1<<9 - 1
	return t.board.propagate()
}

// Survey tries each candidate for some rounds of singles, and then removes those
// that failed. It returns how many failed in each round.
func (t *Tiers) Survey(rounds int) (failed []int) {
	b, left := &t.board, t.board.places
	for v := range b.places {
		for i, open := range b.open {
			for cells := b.places[v][i] & open; cells != 0; cells &= cells - 1 {
				trial := b.with(v, i, cells&-cells)
				if round, ok := trial.follow(rounds); !ok {
					failed = append(failed, make([]int, max(0, round+1-len(failed)))...)
					failed[round]++
					left[v][i] &^= cells & -cells
				}
			}
		}
	}
	b.places = left
	return failed
}

// Probe tries each candidate with singles, and removes it at once if it fails.
// The puzzle must have a solution.
func (t *Tiers) Probe() {
	b := &t.board
	for v := range b.places {
		for i := range b.open {
			for cells := b.places[v][i] & b.open[i]; cells != 0; cells &= (cells - 1) & b.places[v][i] & b.open[i] {
				trial := b.with(v, i, cells&-cells)
				if _, ok := trial.follow(math.MaxInt); !ok {
					b.remove(v, i, cells&-cells)
					b.propagate()
				}
			}
		}
	}
}

// with returns b with a value placed and taken from the cell's peers.
func (b Board) with(v, i int, cell band) Board {
	var single candidates
	single[v][i] = cell
	b.fix(&single, single[v][0], single[v][1], single[v][2], 1<<v)
	return b
}

// follow places singles for at most limit rounds, and returns how many passed
// without a contradiction.
func (b *Board) follow(limit int) (rounds int, ok bool) {
	for ; rounds < limit && b.dirty != 0; rounds++ {
		if !b.round() {
			return rounds, false
		}
	}
	return rounds, true
}
