// Package generate makes new puzzles, removes needless clues, and rates puzzles.
//
// A puzzle starts from a random solution. Rules that it keeps to are drawn on it,
// every cell is given as a clue, and then each clue is dropped in turn unless the
// puzzle needs it. A killer or a KenKen has no clues: its cages are reshaped instead.
// Next the drawn rules are dropped in the same way. If a number of clues is wanted,
// some are then given back.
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
	// Clues is how many clues a puzzle has, or nil for none to spare.
	Clues *Range
	// Any lets a puzzle have any number of solutions: cells of a full grid are
	// only erased. It needs Clues, and no Level.
	Any bool
}

// ErrImpossible is wrapped by the error for a recipe whose rules admit no grid,
// or whose puzzle did not turn up in many tries.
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
		return errors.New("rules can be drawn at random only on one whole Sudoku, Latin or magic square with the usual digits")
	case r.draws(jigsaw) && r.Shape.Kind == puzzle.KindMagic:
		return errors.New("a magic square cannot be a jigsaw")
	case r.draws(jigsaw) && r.keeps("jigsaw"):
		return errors.New("cannot draw a jigsaw: the rules already have one")
	case r.drawsCages() && r.keeps("cage"), r.draws(kenken) && r.keepsKenKenCage():
		return errors.New("cannot cover the grid with cages: the rules already have some")
	case r.draws(killer) && r.draws(kenken):
		return errors.New("cannot draw both killer and kenken: each has cages of its own")
	case r.Any && r.Clues == nil:
		return errors.New("a puzzle with any number of solutions needs a number of clues")
	case r.Any && r.Level != "":
		return errors.New("a puzzle with any number of solutions has no level")
	case r.Clues != nil:
		board := rules.BoardOrShape(r.shape(), format.Record{Rules: r.Rules}.RuleLines())
		return r.Clues.validateClues(board, r.Symmetry)
	}
	return nil
}

func (r Recipe) isCustomBoard() bool {
	return geometry.IsCustom(r.shape()) || slices.ContainsFunc(r.kept(), rules.Line.ShapesBoard)
}

// source returns the random numbers for one puzzle. Recipes that differ get others,
// or the answers to a seed's easy puzzles would solve its hard ones.
func (r Recipe) source(number int) *rand.Rand {
	stream := fnv.New64a()
	fmt.Fprintln(stream, number, r.Level, cmp.Or(r.Symmetry, NoSymmetry), slices.Sorted(slices.Values(r.With)))
	if r.Clues != nil {
		fmt.Fprintln(stream, r.Clues.Min, r.Clues.Max, r.Any)
	}
	return rand.New(rand.NewPCG(r.Seed, stream.Sum64()))
}

func (r Recipe) shape() puzzle.Shape { return cmp.Or(r.Shape, puzzle.Sudoku(9)) }

func (r Recipe) draws(name string) bool { return slices.Contains(r.With, name) }

// Puzzle returns one of the recipe's puzzles, with its Solution. Each number
// gives another. opts.Progress is told how many cells have been examined.
//
// Unless Any is set, the puzzle has one solution, and no drawn rule can go without
// losing that or leaving the level. Nor can a clue, unless Clues is set. Symmetric
// clues and cages count as one, and so do the clues of a sandwich, and the cages
// of a KenKen or of a killer that has no other markings.
func (r Recipe) Puzzle(ctx context.Context, number int, opts solving.Options) (format.Record, error) {
	if err := r.Validate(); err != nil {
		return format.Record{}, err
	}
	d := &draft{Recipe: r, ctx: ctx, opts: opts, random: r.source(number)}
	tried := 0
	for d.isWorthTrying(tried) {
		fits, err := d.try()
		if err != nil {
			return format.Record{}, err
		}
		if fits {
			return d.record(), nil
		}
		tried++
	}
	return format.Record{}, fmt.Errorf("%w: none of %d tries %s", ErrImpossible, tried, d.shortfall())
}

// firstBound returns the tier within which a puzzle must stay while it is made.
func (r Recipe) firstBound() presolve.Tier {
	switch {
	case r.isSmall() && r.Level == Hard:
		return presolve.Beyond // nearly all yield to trials, so it does not pay to ask at each clue
	case !r.isSmall() && r.Level == "" && r.drawsCages():
		return presolve.Subsets // a search among random cages can take many minutes
	}
	return r.Level.tier()
}

// isSmall reports whether a search is quick enough to make at each step.
func (r Recipe) isSmall() bool { return r.shape().MaxValue() <= 9 }
