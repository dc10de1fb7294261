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
	steps  int // of all climbs

	drawn    []string       // rule lines
	blank    *puzzle.Puzzle // the recipe's rules and the drawn ones, without clues
	rules    *search.Rules  // of blank
	solution puzzle.Grid
	clues    []puzzle.Set // for each cell, its value or every value
}

// try makes a puzzle, and reports whether it fits the recipe.
func (d *draft) try() (fits bool, err error) {
	fits, err = d.drawRules()
	if !fits || err != nil {
		return false, err
	}
	if d.draws(killer) {
		err = d.drawCages(d.bound())
	} else {
		err = d.dropClues(d.bound())
	}
	if err != nil {
		return false, err
	}
	if d.Level == "" {
		return true, nil
	}

	wanted := d.Level.tier()
	g, err := grade(d.ctx, d.rules, d.clues, wanted)
	switch {
	case err != nil:
		return false, err
	case !g.Solved:
		return wanted == presolve.Beyond, nil
	case wanted == presolve.Beyond && g.Tier == presolve.Trials && d.isClassic():
		return d.climb()
	}
	return g.Tier == wanted, nil
}

func (d *draft) isClassic() bool {
	return d.blank.Shape() == puzzle.Sudoku(9) && len(d.blank.ExtraRules()) == 0
}

func (d *draft) plane() plane { return plane{size: d.shape().Size, random: d.random} }

// dropClues starts from the full solution, and drops clues in a random order.
func (d *draft) dropClues(bound presolve.Tier) error {
	d.clues = make([]puzzle.Set, len(d.solution))
	for cell, v := range d.solution {
		d.clues[cell] = puzzle.SetOf(v)
	}
	t := thinner{ctx: d.ctx, rules: d.rules, bound: bound, progress: d.opts.Progress}
	return t.thin(d.clues, shuffled(d.random, d.Symmetry.orbits(d.blank.Shape())))
}

// compile applies the recipe's rules, the drawn ones, and any more.
func (d *draft) compile(more ...string) (err error) {
	d.blank, err = d.recordWith(slices.Concat(d.drawn, more)).Puzzle(d.ctx)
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
	r := d.recordWith(d.drawn)
	r.Solution = d.solution
	r.Clues = make(puzzle.Grid, len(d.solution))
	for cell, values := range d.clues {
		if values != d.rules.Values() {
			r.Clues[cell] = d.solution[cell]
		}
	}
	return r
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
