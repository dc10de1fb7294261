// Package search joins presolve, the clauses and the solver. Compile prepares a
// puzzle's rules once. A Space is the solutions under some clues, which can be
// narrowed, sampled, listed and asked for the smallest.
package search

import (
	"context"

	"satgrid/internal/deadline"
	"satgrid/internal/layout"
	"satgrid/internal/presolve/nine"
	"satgrid/puzzle"
	"satgrid/sat"
	"satgrid/solving"
)

// Tuning holds the sizes at which methods change over. It never changes an answer.
type Tuning struct {
	// SmallFormula is the number of open candidates up to which the solver is
	// quicker than any attempt to spare it.
	SmallFormula int
	// SmallPartPercent is the most that a try may leave open, of the whole.
	SmallPartPercent int
	// SmallArrangement is the number of open candidates up to which a magic
	// square goes to the solver in one piece.
	SmallArrangement int
	// ShortPath is the length up to which a dead end hints at a puzzle with one
	// solution, rather than at an unlucky choice among many.
	ShortPath int
	// LongSum is that of clauses.Plan.
	LongSum int
}

// Usual is the tuning that measures best.
var Usual = Tuning{SmallFormula: 350, SmallPartPercent: 40, SmallArrangement: 150, ShortPath: 8}

// A strategy is all that depends on the kind of puzzle and on the options.
type strategy struct {
	Tuning
	deduces bool // if not, every question goes to the solver
	bits    bool // package nine goes first
	// steerable says that the solver does better to guess that a cell holds a value, or
	// a cage a combination, than to go back to its last guesses. That shortens
	// refutations, but not the hunt for a solution among many values.
	steerable bool
	// cutCells is the most cells that are fixed to give the solver a question in parts.
	cutCells int
	// When a count splits its search: among few candidates, and among many.
	tight, loose split
}

// mostSteeredValues is the largest grid on which steering measures better.
const mostSteeredValues = 16

func chooseStrategy(p *puzzle.Puzzle, opts solving.Options, tuning Tuning) strategy {
	// Splitting on one cell would spend most of the work on formulas that are about
	// to be split again. Where solutions abound, small parts give them far more cheaply.
	s := strategy{Tuning: tuning, deduces: true, tight: split{solutions: 32, cells: 4}, loose: split{solutions: 2, cells: 4}}
	s.steerable = p.Shape().Kind != puzzle.KindMagic && p.Shape().MaxValue() <= mostSteeredValues
	switch {
	case opts.NoPresolve:
		s.deduces, s.steerable = false, false
		s.tight = split{solutions: 1000, cells: 1} // every part costs a whole formula
	case nine.Fits(p):
		s.bits = true
	case p.Shape().Kind == puzzle.KindMagic:
		// A conflict in adders costs the solver as much as a whole round of deduction,
		// which does far more with a cell or two fixed. Paths are always short here.
		s.cutCells, s.ShortPath = 3, 0
	}
	return s
}

// steers reports whether to steer the solver on a formula with so many cell variables.
func (s *strategy) steers(variables int) bool { return s.steerable && variables > s.SmallFormula }

// Rules are a puzzle's rules, ready for any clues. They belong to one goroutine.
type Rules struct {
	strategy
	compiled *puzzle.Puzzle
	opts     solving.Options
	tables   *layout.Layout // nil until it is needed
	blank    *puzzle.Puzzle // likewise
}

// Compile prepares the rules of p.
func Compile(p *puzzle.Puzzle, opts solving.Options, tuning Tuning) *Rules {
	if opts.Solver == nil {
		opts.Solver = sat.Gophersat{}
	}
	return &Rules{strategy: chooseStrategy(p, opts, tuning), compiled: p, opts: opts}
}

// Open returns the space of p, with the usual tuning.
func Open(p *puzzle.Puzzle, opts solving.Options) *Space { return Compile(p, opts, Usual).Open() }

// Open returns the space of the puzzle that was compiled.
func (r *Rules) Open() *Space { return r.open(r.compiled) }

// OpenWith returns the space of the puzzle that has these candidates in place of
// its clues and marks. They must suit its shape.
func (r *Rules) OpenWith(candidates []puzzle.Set) *Space {
	if r.blank == nil {
		r.blank = must(must(puzzle.New(r.compiled.Shape(), nil)).WithRules(r.compiled.ExtraRules()...))
	}
	return r.open(must(r.blank.WithMarks(candidates)))
}

func must(p *puzzle.Puzzle, err error) *puzzle.Puzzle {
	if err != nil {
		panic("search: part of a valid puzzle is invalid: " + err.Error())
	}
	return p
}

// Solvable reports whether there is a solution within some candidates. It is
// quickest if there probably is one.
func (r *Rules) Solvable(ctx context.Context, candidates []puzzle.Set) (bool, error) {
	if r.bits {
		board := nine.Of(candidates)
		if solvable, known := board.Decide(); known {
			return solvable, deadline.Err(ctx)
		}
	}
	grid, err := r.OpenWith(candidates).FindLikely(ctx)
	return grid != nil, err
}

// Only returns the solution within some candidates, if there is exactly one.
func (r *Rules) Only(ctx context.Context, candidates []puzzle.Set) (puzzle.Grid, error) {
	if r.bits {
		board := nine.Of(candidates)
		if some, complete := board.Explore(); len(some) > 1 || len(some) == 0 && complete {
			return nil, deadline.Err(ctx)
		}
	}
	first, second, err := r.OpenWith(candidates).FindTwo(ctx)
	if second != nil {
		return nil, nil
	}
	return first, err
}

// Deducing returns the same rules with presolve on, whatever the options say.
func (r *Rules) Deducing() *Rules {
	if r.deduces {
		return r
	}
	opts := r.opts
	opts.NoPresolve = false
	return Compile(r.compiled, opts, r.Tuning)
}

// Puzzle returns the puzzle that was compiled.
func (r *Rules) Puzzle() *puzzle.Puzzle { return r.compiled }

// Values returns all that a cell can hold.
func (r *Rules) Values() puzzle.Set { return puzzle.Between(1, r.compiled.Shape().MaxValue()) }

// Layout returns the rules as tables.
func (r *Rules) Layout() *layout.Layout {
	if r.tables == nil {
		r.tables = layout.Of(r.compiled)
	}
	return r.tables
}
