package nine

import (
	"math"

	"satgrid/puzzle"
)

// Tiers is a board whose deductions are made one kind at a time, for a rating.
// presolve's board interface says what most of its methods do.
type Tiers struct{ board Board }

// NewTiers returns the board of some candidates, with nothing deduced yet.
func NewTiers(candidates []puzzle.Set) *Tiers { return &Tiers{board: Of(candidates)} }

// Candidates returns what is left for each cell.
func (t *Tiers) Candidates() []puzzle.Set { return t.board.Candidates() }

// Excess returns how many candidates have yet to go.
func (t *Tiers) Excess() int { return t.board.size() - cellsInGrid }

// Singles places singles until there are none, and returns how many rounds that took.
func (t *Tiers) Singles() (rounds int, ok bool) { return t.board.followSingles(math.MaxInt) }

// Lock finds singles and locked candidates. It returns false on a contradiction.
func (t *Tiers) Lock() bool {
	t.board.dirty = allValues
	return t.board.propagate()
}

// Survey tries each candidate for some rounds of singles, and then removes those
// that failed. It returns how many failed in each round.
func (t *Tiers) Survey(rounds int) (failed []int) {
	b := &t.board
	survivors := b.places
	for v := range b.places {
		for i, open := range b.open {
			for cells := b.places[v][i] & open; cells != 0; cells = cells.withoutFirst() {
				trial := *b
				trial.placeAsSingle(candidate{v: v, i: i, cell: cells.first()})
				round, ok := trial.followSingles(rounds)
				if ok {
					continue
				}
				for len(failed) <= round {
					failed = append(failed, 0)
				}
				failed[round]++
				survivors[v][i] &^= cells.first()
			}
		}
	}
	b.places = survivors
	return failed
}

// Probe tries each candidate with singles, and removes it at once if it fails.
// The puzzle must have a solution.
func (t *Tiers) Probe() {
	b := &t.board
	for v := range b.places {
		for i := range b.open {
			untried := b.places[v][i] & b.open[i]
			for untried != 0 {
				c := candidate{v: v, i: i, cell: untried.first()}
				trial := *b
				trial.placeAsSingle(c)
				if _, ok := trial.followSingles(math.MaxInt); !ok {
					b.remove(c)
					b.propagate()
				}
				// Propagation may have removed other places, or solved their cells.
				untried = untried.withoutFirst() & b.places[v][i] & b.open[i]
			}
		}
	}
}

// placeAsSingle places a candidate and takes its value from the cell's peers, as a
// round of singles would.
func (b *Board) placeAsSingle(c candidate) {
	var single candidates
	single[c.v][c.i] = c.cell
	b.placeSingles(&single, load(&single[c.v]), 1<<c.v)
}
