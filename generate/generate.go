// Package generate makes new puzzles, removes needless clues, and rates puzzles.
//
// Results depend only on the arguments: not on the machine, the solver or its
// options. Another version of this package may make other puzzles from a seed.
package generate

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"hash/fnv"
	"math/rand/v2"
	"slices"
	"strings"

	"satgrid/format"
	"satgrid/internal/presolve/nine"
	"satgrid/internal/rating"
	"satgrid/internal/rules"
	"satgrid/internal/search"
	"satgrid/puzzle"
	"satgrid/solving"
)

// A Recipe says what puzzles to make. The zero Recipe is for classic 9x9 Sudoku.
type Recipe struct {
	Shape puzzle.Shape
	Rules []format.Rule // that every puzzle keeps
	// With names the rules to draw at random, from Drawable.
	With     []string
	Symmetry Symmetry // "" for none
	Level    Level    // "" for any
	Seed     uint64
}

// ErrImpossible is wrapped by the error for a recipe whose rules admit no grid,
// or whose level did not turn up in many tries.
var ErrImpossible = errors.New("cannot make such a puzzle")

// Validate returns an error if a field is unknown or does not suit the shape.
func (r Recipe) Validate() error {
	if err := cmp.Or(r.shape().Validate(), r.Symmetry.validate(), r.Level.validate()); err != nil {
		return err
	}
	for _, name := range r.With {
		if !slices.Contains(Drawable(), name) {
			return fmt.Errorf("cannot draw %q at random: want some of %s", name, strings.Join(Drawable(), ", "))
		}
	}
	switch {
	case r.draws(jigsaw) && r.Shape.Kind == puzzle.KindMagic:
		return errors.New("a magic square cannot be a jigsaw")
	case r.draws(jigsaw) && r.keeps("jigsaw"):
		return errors.New("cannot draw a jigsaw: the rules already have one")
	case r.draws(killer) && r.keeps("cage"):
		return errors.New("cannot cover the grid with cages: the rules already have some")
	}
	return nil
}

// kept returns the recipe's own rules, or nil if one has a fault, which applying them reports.
func (r Recipe) kept() []rules.Line {
	lines, _ := rules.Parse(r.shape(), format.Record{Rules: r.Rules}.RuleLines())
	return lines
}

func (r Recipe) keeps(word string) bool {
	return slices.ContainsFunc(r.kept(), func(l rules.Line) bool { return l.Word == word })
}

// source returns the random numbers for one puzzle. Recipes that differ get others,
// or the answers to a seed's easy puzzles would solve its hard ones.
func (r Recipe) source(number int) *rand.Rand {
	stream := fnv.New64a()
	fmt.Fprintln(stream, number, r.Level, cmp.Or(r.Symmetry, NoSymmetry), slices.Sorted(slices.Values(r.With)))
	return rand.New(rand.NewPCG(r.Seed, stream.Sum64()))
}

func (r Recipe) shape() puzzle.Shape { return cmp.Or(r.Shape, puzzle.Sudoku(9)) }

func (r Recipe) draws(name string) bool { return slices.Contains(r.With, name) }

// Puzzle returns one of the recipe's puzzles, with its Solution. Each number
// gives another. It has one solution, and no clue, or symmetric set of clues, can
// go without losing that or leaving the level. opts.Progress is told how many
// cells have been examined.
func (r Recipe) Puzzle(ctx context.Context, number int, opts solving.Options) (format.Record, error) {
	if err := r.Validate(); err != nil {
		return format.Record{}, err
	}
	d := &draft{Recipe: r, ctx: ctx, opts: opts, random: r.source(number)}
	tries := min(max(minTries, triedCells/(r.shape().Size*r.shape().Size)), maxTries)
	for range tries {
		switch fits, err := d.try(); {
		case err != nil:
			return format.Record{}, err
		case fits:
			return d.record(), nil
		}
	}
	return format.Record{}, fmt.Errorf("%w: none of %d tries was %s", ErrImpossible, tries, cmp.Or(string(r.Level), "possible"))
}

// Small grids get more tries, as they are quick and seldom need deep deduction.
const (
	minTries   = 50
	maxTries   = 4000
	triedCells = 200_000
)

// A draft is a puzzle in the making.
type draft struct {
	Recipe
	ctx    context.Context
	opts   solving.Options
	random *rand.Rand
	steps  int // of all climbs

	drawn    []string // rule lines
	blank    *puzzle.Puzzle
	rules    *search.Rules // of blank
	solution puzzle.Grid
	clues    []puzzle.Set
}

// try makes a puzzle, and reports whether it fits the recipe.
func (d *draft) try() (fits bool, err error) {
	if fits, err = d.drawRules(); !fits || err != nil {
		return false, err
	}
	if d.draws(killer) {
		fits, err = d.drawCages(d.bound())
	} else {
		err = d.dropClues(d.bound())
	}
	if !fits || err != nil || d.Level == "" {
		return fits, err
	}
	tier, err := tierOf(d.ctx, d.rules, d.clues, d.Level.tier())
	if err == nil && tier == rating.Trials && d.Level == Extreme && nine.Fits(d.blank) {
		return d.climb()
	}
	return tier == d.Level.tier(), err
}

// bound returns the tier within which a puzzle must stay while it is made.
func (r Recipe) bound() rating.Tier {
	switch small := r.shape().MaxValue() <= 9; {
	case small && r.Level == Hard:
		return rating.Beyond // nearly all yield to trials, so it does not pay to ask at each clue
	case !small && r.Level == "" && r.draws(killer):
		return rating.Subsets // a search among random cages can take many minutes
	}
	return r.Level.tier()
}

func (d *draft) dropClues(bound rating.Tier) error {
	d.clues = make([]puzzle.Set, len(d.solution))
	for cell, v := range d.solution {
		d.clues[cell] = puzzle.SetOf(v)
	}
	return thin(d.ctx, d.rules, d.clues, shuffled(d.random, d.Symmetry.orbits(d.shape())), bound, d.opts.Progress)
}

// compile applies the recipe's rules and the drawn ones.
func (d *draft) compile(more ...string) (err error) {
	if d.blank, err = d.recordWith(slices.Concat(d.drawn, more)).Puzzle(d.ctx); err == nil {
		opts := d.opts
		opts.Progress = nil
		d.rules = search.Compile(d.blank, opts, search.Usual)
	}
	return err
}

func (d *draft) recordWith(lines []string) format.Record {
	r := format.Record{Shape: d.shape(), Rules: slices.Clone(d.Rules)}
	for _, line := range lines {
		r.Rules = append(r.Rules, format.Rule{Text: line})
	}
	return r
}

func (d *draft) record() format.Record {
	r := d.recordWith(d.drawn)
	r.Solution, r.Clues = d.solution, make(puzzle.Grid, len(d.solution))
	for cell, values := range d.clues {
		if values != d.rules.Values() {
			r.Clues[cell] = d.solution[cell]
		}
	}
	return r
}

// first returns the solution that a chooser puts first. Unlike the one that a
// solver happens upon, it is the same everywhere.
func (d *draft) first(choose search.Chooser) (puzzle.Grid, error) {
	return d.rules.Deducing().Open().First(d.ctx, choose)
}

// randomOrder gives each cell its own order of the values.
func (d *draft) randomOrder() search.Chooser {
	salt := d.random.Uint64()
	return func(cell search.Cell, values puzzle.Set) (best puzzle.Value) {
		var highest uint64
		for v := range values.All() {
			if rank := scramble(salt + uint64(cell)<<8 + uint64(v)); rank >= highest {
				best, highest = v, rank
			}
		}
		return best
	}
}

// scramble is the output function of SplitMix64.
func scramble(x uint64) uint64 {
	x *= 0x9e3779b97f4a7c15
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}

func shuffled[T any](random *rand.Rand, items []T) []T {
	random.Shuffle(len(items), func(i, j int) { items[i], items[j] = items[j], items[i] })
	return items
}
