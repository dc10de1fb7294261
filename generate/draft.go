package generate

import (
	"context"
	"math/rand/v2"
	"slices"

	"satgrid/format"
	"satgrid/internal/presolve"
	"satgrid/internal/search"
	"satgrid/puzzle"
	"satgrid/solving"
)

// A draft is a puzzle in the making.
type draft struct {
	Recipe
	ctx    context.Context
	opts   solving.Options
	random *rand.Rand

	// These tell when to give up.
	steps     int // of all climbs
	lostAKind int // tries in a row that had no use for one kind of rule
	misses    nearMisses

	bound    presolve.Tier // within which the puzzle must stay while it is made
	drawn    []marking
	blank    *puzzle.Puzzle // the recipe's rules and the drawn ones, without clues
	rules    *search.Rules  // of blank
	solution puzzle.Grid
	clues    []puzzle.Set // for each cell, its value or every value
}

// try makes a puzzle, and reports whether it fits the recipe.
func (d *draft) try() (fits bool, err error) {
	d.bound = d.firstBound()
	fits, err = d.drawRules()
	if !fits || err != nil {
		return false, err
	}
	if d.Any {
		return d.punchHoles()
	}
	fits, err = d.makeUnique()
	if !fits || err != nil {
		return false, err
	}
	if d.Clues == nil {
		return d.reachLevel()
	}
	return d.reachCount()
}

// punchHoles leaves the recipe's number of clues, whatever becomes of the puzzle.
func (d *draft) punchHoles() (fits bool, err error) {
	if d.drawsCages() {
		d.addCages(d.randomCages())
		if err := d.compile(); err != nil {
			return false, err
		}
	}
	d.clues = d.noClues()
	if !d.hasEveryKind() || d.blank.Check(d.solution) != nil {
		return false, nil
	}
	if err := d.addClues(); err != nil {
		return false, err
	}
	return d.hasWantedClues(), nil
}

// makeUnique makes a puzzle of the solution, with no marking to spare, and no clue
// unless a number of them is wanted.
func (d *draft) makeUnique() (fits bool, err error) {
	if d.drawsCages() {
		fits, err = d.drawCages()
		if !fits || err != nil {
			return false, err
		}
		return d.prune(nil)
	}

	order := d.randomOrbits()
	d.clues = d.noClues()
	d.giveClues(slices.Concat(order...))
	if d.needsOpening() {
		order = d.sparingOpening(order)
	}
	if d.Clues != nil && !d.isSmall() {
		err = d.dropEnoughClues(order)
	} else {
		err = d.dropClues(order)
	}
	if err != nil || d.lacksOpening() {
		return false, err
	}
	if d.Clues != nil {
		return d.prune(nil) // a clue that becomes needless may stay
	}
	return d.prune(order)
}

// reachCount adds clues to a puzzle that has few, and reports whether it then fits the recipe.
func (d *draft) reachCount() (fits bool, err error) {
	if d.countClues() > d.Clues.Max {
		return d.hasWantedClues(), nil
	}
	fits, err = d.reachLevel()
	if !fits || err != nil {
		return false, err
	}
	if err := d.addClues(); err != nil {
		return false, err
	}
	if !d.hasWantedClues() {
		return false, nil
	}
	fits, err = d.prune(nil)
	if !fits || err != nil {
		return false, err
	}
	return d.hasLevel()
}

// reachLevel is hasLevel, but climbs from a hard classic puzzle if an extreme one is wanted.
func (d *draft) reachLevel() (fits bool, err error) {
	if d.Level != Extreme || !d.isClassic() {
		return d.hasLevel()
	}
	g, err := grade(d.ctx, d.rules, d.clues, presolve.Trials)
	switch {
	case err != nil:
		return false, err
	case !g.Solved:
		return true, nil
	case g.Tier == presolve.Trials:
		return d.climb()
	}
	return false, nil
}

// hasLevel reports whether the puzzle, which is unique, is of the recipe's level.
func (d *draft) hasLevel() (bool, error) {
	if d.Level == "" {
		return true, nil
	}
	g, err := grade(d.ctx, d.rules, d.clues, d.Level.tier())
	if !g.Solved {
		return d.Level == Extreme, err
	}
	return g.Tier == d.Level.tier(), err
}

func (d *draft) hasExtraRules() bool { return len(d.blank.ExtraRules()) > 0 }

func (d *draft) isClassic() bool {
	return d.blank.Shape() == puzzle.Sudoku(9) && !d.hasExtraRules()
}

// isPlain reports whether the only rules are those of a Sudoku or a Latin square.
func (d *draft) isPlain() bool {
	return d.shape().Kind != puzzle.KindMagic && !d.hasExtraRules()
}

func (d *draft) plane() plane { return plane{size: d.shape().Size, random: d.random} }

// randomOrbits returns the orbits of the recipe's symmetry in a random order.
func (d *draft) randomOrbits() []orbit {
	return shuffled(d.random, d.Symmetry.orbits(d.blank.Shape()))
}

// compile applies the recipe's rules, the drawn ones, and any more.
func (d *draft) compile(more ...string) (err error) {
	d.blank, err = d.recordWith(slices.Concat(linesOf(d.drawn), more)).Puzzle(d.ctx)
	if err != nil {
		return err
	}
	d.rules, err = search.Compile(d.blank, d.opts)
	return err
}

func (d *draft) recordWith(lines []string) format.Record {
	r := format.Record{Shape: d.shape(), Rules: slices.Clone(d.Rules)}
	for _, line := range lines {
		r.Rules = append(r.Rules, format.Rule{Text: line})
	}
	return r
}

// record returns the finished puzzle.
func (d *draft) record() format.Record {
	r := d.recordWith(linesOf(d.drawn))
	r.Solution = d.solution
	r.Clues = d.clueGrid()
	return r
}

func (d *draft) noClues() []puzzle.Set {
	return slices.Repeat([]puzzle.Set{d.rules.Values()}, len(d.solution))
}

func (d *draft) giveClues(cells []int) {
	for _, cell := range cells {
		d.clues[cell] = puzzle.SetOf(d.solution[cell])
	}
}

func (d *draft) countClues() (count int) {
	for _, values := range d.clues {
		if values != d.rules.Values() {
			count++
		}
	}
	return count
}

func (d *draft) clueGrid() puzzle.Grid {
	grid := make(puzzle.Grid, len(d.solution))
	for cell, values := range d.clues {
		if values != d.rules.Values() {
			grid[cell] = d.solution[cell]
		}
	}
	return grid
}
