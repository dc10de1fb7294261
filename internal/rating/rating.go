// Package rating finds the weakest tier of presolve's deductions that solves a
// puzzle, and how narrowly. docs/making.md describes the scale.
package rating

import (
	"context"
	"math"

	"satgrid/internal/deadline"
	"satgrid/internal/layout"
	"satgrid/puzzle"
)

// A Tier is a kind of deduction, together with all the weaker ones.
type Tier int

const (
	Singles Tier = iota // and what each rule says by itself
	Subsets             // and locked candidates, and implied sums
	Trials              // of one value at a time, followed by singles
	Beyond
)

// floors has the lowest score of each tier, and the end of the scale.
var floors = [...]float64{Singles: 1, Subsets: 3, Trials: 5, Beyond: 8, Beyond + 1: 10}

// quickRounds is how far a person is taken to follow a trial in their head.
const quickRounds = 3

// An Ascent takes one puzzle up the tiers.
type Ascent struct {
	// Tier is the strongest that was needed so far. Solved says that it is
	// enough, and so that the puzzle has exactly one solution.
	Tier   Tier
	Solved bool

	board board
	cells int
	// strain is how hard the tier had to work. 1 is the middle of its scores.
	strain float64
}

// Start applies the tiers up to Singles or Subsets to candidates, which it does
// not modify. tables is the layout of p, whose own clues play no part.
func Start(p *puzzle.Puzzle, tables *layout.Layout, candidates []puzzle.Set, upTo Tier) Ascent {
	a := Ascent{board: newBoard(p, tables, candidates), cells: len(candidates)}
	rounds, ok := a.board.Singles()
	excess := a.board.Excess()
	if a.Solved, a.strain = ok && excess == 0, float64(rounds)/float64(p.Shape().Size); a.Solved || !ok || upTo == Singles {
		return a
	}
	gone := a.cells*int(p.Shape().MaxValue()) - excess
	a.Tier, a.strain = Subsets, 2*float64(excess)/float64(gone)
	a.Solved = a.board.Subsets() && a.board.Excess() == 0
	return a
}

// Try goes on from Subsets, which did not solve a puzzle that has a solution.
func (a *Ascent) Try(ctx context.Context) error {
	// The strain is how many candidates there are for each that soon fails.
	open, quick := a.board.Excess(), 3
	for round, failed := range a.board.Survey(quickRounds) {
		if quick += failed; round < quickRounds-1 {
			quick += 2 * failed
		}
	}
	a.Tier, a.strain = Trials, float64(open)/float64(3*quick)
	for before := math.MaxInt; a.board.Subsets() && deadline.Err(ctx) == nil; a.board.Probe(ctx) {
		switch open = a.board.Excess(); open {
		case 0:
			a.Solved = true
			return nil
		case before:
			a.Tier, a.strain = Beyond, float64(open)/float64(2*a.cells)
			return nil
		}
		before = open
	}
	return ctx.Err()
}

// Score returns the place on the scale, in whole tenths.
func (a *Ascent) Score() float64 {
	low, high := floors[a.Tier], floors[a.Tier+1]
	return (10*low + math.Floor(10*(high-low)*a.strain/(1+a.strain))) / 10
}

// Resistance is Try for those who seek harder puzzles. It returns how many
// candidates outlast each full survey, summed, which rises steadily up to Beyond.
func (a *Ascent) Resistance() (sum int) {
	for a.Tier = Trials; a.board.Excess() > 0; a.board.Subsets() {
		if len(a.board.Survey(math.MaxInt)) == 0 {
			a.Tier = Beyond
			return sum
		}
		sum += a.board.Excess()
	}
	a.Solved = true
	return sum
}

// Candidates returns what is left for each cell.
func (a *Ascent) Candidates() []puzzle.Set { return a.board.Candidates() }
