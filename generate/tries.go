package generate

import (
	"fmt"
	"strings"

	"satgrid/internal/presolve"
)

// This file says when a recipe is given up, and why.

// mostLostKinds gives up early on a grid that is too small for all the kinds of rule.
const mostLostKinds = 300

// isWorthTrying reports whether to make one more try, after some that have failed.
func (d *draft) isWorthTrying(tried int) bool {
	return tried < d.mostTries() && d.lostAKind < mostLostKinds && !d.isOutOfReach()
}

// mostTries returns how many puzzles are made before the recipe is given up. Small
// grids get more, as they are quick and seldom need deep deduction.
func (r Recipe) mostTries() int {
	const (
		fewest     = 50
		most       = 4000
		cellsInAll = 200_000 // of all the tries together
	)
	cells := r.shape().Cells()
	return min(max(fewest, cellsInAll/cells), most)
}

// nearMisses are the tries that had a wrong number of clues.
type nearMisses struct {
	count   int
	nearest int // of their numbers of clues
}

// hasWantedClues reports whether the puzzle has a number of clues that the recipe wants,
// and counts a near miss if not.
func (d *draft) hasWantedClues() bool {
	count := d.countClues()
	gap := d.Clues.distance(count)
	if gap == 0 {
		return true
	}
	if d.misses.count == 0 || gap < d.Clues.distance(d.misses.nearest) {
		d.misses.nearest = count
	}
	d.misses.count++
	return false
}

// isOutOfReach reports whether the tries so far have missed the wanted number of clues by so much
// that the rest are not worth making. Each clue or symmetric set beyond the nearest miss
// is taken to be three times as rare.
func (d *draft) isOutOfReach() bool {
	const (
		fewestMisses = 10
		rarity       = 3
		slowTry      = 10 // costs about as much as so many quick ones
	)
	if d.misses.count < fewestMisses {
		return false
	}
	setSize := d.Symmetry.turns()
	worthMaking := d.mostTries()
	triesAreQuick := d.isPlain() && d.shape().Size <= 9
	if !triesAreQuick {
		worthMaking /= slowTry
	}
	for gap := d.Clues.distance(d.misses.nearest); gap > setSize; gap -= setSize {
		worthMaking /= rarity
	}
	return d.misses.count >= worthMaking
}

// shortfall says what none of the tries did.
func (d *draft) shortfall() string {
	var wanted []string
	if d.Level != "" {
		wanted = append(wanted, "was "+string(d.Level))
	}
	if len(d.With) > 0 {
		wanted = append(wanted, "needed "+strings.Join(d.With, ", "))
	}
	if d.Clues != nil {
		wanted = append(wanted, fmt.Sprintf("had %v clues", d.Clues))
	}
	text := strings.Join(wanted, " and ")
	if d.misses.count > 0 {
		text += fmt.Sprintf("; the nearest had %d", d.misses.nearest)
		isCappedUnasked := d.Level == "" && d.bound != presolve.Beyond
		if isCappedUnasked {
			text += " and was medium at most"
		}
	}
	return text
}
