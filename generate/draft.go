package generate

import (
	"cmp"
	"context"
	"errors"
	"math/rand/v2"
	"slices"

	"satgrid/format"
	"satgrid/internal/presolve"
	"satgrid/internal/search"
	"satgrid/lexmin"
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

func (d *draft) isClassic() bool {
	return d.blank.Shape() == puzzle.Sudoku(9) && len(d.blank.ExtraRules()) == 0
}

// isPlain reports whether the only rules are those of a Sudoku or a Latin square.
func (d *draft) isPlain() bool {
	return d.shape().Kind != puzzle.KindMagic && len(d.blank.ExtraRules()) == 0
}

func (d *draft) plane() plane { return plane{size: d.shape().Size, random: d.random} }

// randomOrbits returns the orbits of the recipe's symmetry in a random order.
func (d *draft) randomOrbits() []orbit {
	return shuffled(d.random, d.Symmetry.orbits(d.blank.Shape()))
}

// dropClues drops the clues of each orbit in turn, unless the puzzle needs them.
func (d *draft) dropClues(order []orbit) error {
	t := thinner{ctx: d.ctx, rules: d.rules, bound: d.bound, progress: d.opts.Progress}
	return t.thin(d.clues, order)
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

// randomSolution returns a grid that keeps to the compiled rules, or nil if there is none.
func (d *draft) randomSolution() (puzzle.Grid, error) {
	size := d.shape().Size
	if d.blank.Shape() == puzzle.Latin(size) && len(d.blank.ExtraRules()) == 0 {
		return randomLatinSquare(d.ctx, size, d.random)
	}
	return d.first(d.randomOrder())
}

// An order compares two values of a cell, as lexmin.SolveFunc asks.
type order func(cell int, a, b puzzle.Value) int

// first returns the grid that comes first in an order, or nil if the rules admit
// none. Unlike the one that a solver happens upon, it is the same everywhere.
func (d *draft) first(o order) (puzzle.Grid, error) {
	opts := d.opts
	opts.NoPresolve = false // on an empty grid the plain loop would take far too long
	opts.Progress = nil
	grid, err := lexmin.SolveFunc(d.ctx, d.blank, o, opts)
	if errors.Is(err, puzzle.ErrNoSolution) {
		return nil, nil
	}
	return grid, err
}

// randomOrder gives each cell its own order of the values.
func (d *draft) randomOrder() order {
	salt := d.random.Uint64()
	rank := func(cell int, v puzzle.Value) uint64 {
		const aboveAnyValue = 256
		return scramble(salt + uint64(cell)*aboveAnyValue + uint64(v))
	}
	// The highest rank comes first.
	return func(cell int, a, b puzzle.Value) int { return cmp.Compare(rank(cell, b), rank(cell, a)) }
}

// scramble is the output function of SplitMix64.
func scramble(x uint64) uint64 {
	x *= 0x9e3779b97f4a7c15
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}
