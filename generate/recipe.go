// Package generate makes new puzzles, removes needless clues, and rates puzzles.
//
// A puzzle starts from a random solution. Rules that it keeps to are drawn on it,
// every cell is given as a clue, and then each clue is dropped in turn unless the
// puzzle needs it. A killer has no clues: its cages are reshaped instead.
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
	"satgrid/internal/geometry"
	"satgrid/internal/presolve"
	"satgrid/internal/rules"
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
	if err := cmp.Or(r.shape().Validate(), r.Symmetry.validate(r.shape()), r.Level.validate()); err != nil {
		return err
	}
	for _, name := range r.With {
		if !slices.Contains(Drawable(), name) {
			return fmt.Errorf("cannot draw %q at random: want some of %s", name, strings.Join(Drawable(), ", "))
		}
	}
	switch {
	case len(r.With) > 0 && r.isCustomBoard():
		return errors.New("rules can be drawn at random only on a square board with the usual digits")
	case r.draws(jigsaw) && r.Shape.Kind == puzzle.KindMagic:
		return errors.New("a magic square cannot be a jigsaw")
	case r.draws(jigsaw) && r.keeps("jigsaw"):
		return errors.New("cannot draw a jigsaw: the rules already have one")
	case r.draws(killer) && r.keeps("cage"):
		return errors.New("cannot cover the grid with cages: the rules already have some")
	}
	return nil
}

func (r Recipe) isCustomBoard() bool {
	return geometry.IsCustom(r.shape()) || slices.ContainsFunc(r.kept(), rules.Line.ShapesBoard)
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
	for range r.tries() {
		fits, err := d.try()
		if err != nil {
			return format.Record{}, err
		}
		if fits {
			return d.record(), nil
		}
	}
	wanted := cmp.Or(string(r.Level), "possible")
	return format.Record{}, fmt.Errorf("%w: none of %d tries was %s", ErrImpossible, r.tries(), wanted)
}

// tries returns how many puzzles are made before the recipe is given up. Small
// grids get more, as they are quick and seldom need deep deduction.
func (r Recipe) tries() int {
	const fewest, most, cellsInAll = 50, 4000, 200_000
	cells := r.shape().Cells()
	return min(max(fewest, cellsInAll/cells), most)
}

// bound returns the tier within which a puzzle must stay while it is made.
func (r Recipe) bound() presolve.Tier {
	small := r.shape().MaxValue() <= 9
	switch {
	case small && r.Level == Hard:
		return presolve.Beyond // nearly all yield to trials, so it does not pay to ask at each clue
	case !small && r.Level == "" && r.draws(killer):
		return presolve.Subsets // a search among random cages can take many minutes
	}
	return r.Level.tier()
}
