package search

import (
	"context"

	"satgrid/cnf"
	"satgrid/encode"
	"satgrid/internal/deadline"
	"satgrid/internal/layout"
	"satgrid/internal/presolve/nine"
	"satgrid/puzzle"
	"satgrid/sat"
	"satgrid/solving"
)

// thresholds are the sizes at which one method gives way to another. They never
// change a verdict, a count or the smallest solution.
type thresholds struct {
	// SmallFormula is the number of open candidates up to which the solver is
	// quicker than any attempt to spare it.
	SmallFormula int
	// SmallSharePercent is the most of the open candidates that such an attempt may leave.
	SmallSharePercent int
	// SmallMagicSquare is the number of open candidates up to which a magic
	// square goes to the solver whole, and not in cubes.
	SmallMagicSquare int
	// WholeConflicts is how many conflicts a question gets before it is cut into
	// cubes, and CubeConflicts how many each of those gets. A cube that is cut again
	// doubles that, which bounds the waste where cutting does not help.
	WholeConflicts, CubeConflicts int
}

// tuning has the thresholds that measure best. Tests lower them.
var tuning = thresholds{
	SmallFormula:      350,
	SmallSharePercent: 40,
	SmallMagicSquare:  150,
	WholeConflicts:    4000,
	CubeConflicts:     50_000,
}

// Rules are a puzzle's rules, ready for any clues. They belong to one goroutine.
type Rules struct {
	puzzle       *puzzle.Puzzle
	opts         solving.Options
	usesBitBoard bool // package nine deduces first

	// These are made when they are first needed.
	layout  *layout.Layout
	encoder *encode.Encoder
	blank   *puzzle.Puzzle
}

// Compile prepares the rules of p. It fails for a zero Puzzle or an unknown encoding.
func Compile(p *puzzle.Puzzle, opts solving.Options) (*Rules, error) {
	if err := p.Shape().Validate(); err != nil {
		return nil, err
	}
	// Only a known encoding has a name that parses.
	if _, err := cnf.ParseEncoding(opts.Encoding.String()); err != nil {
		return nil, err
	}
	if opts.Solver == nil {
		opts.Solver = sat.Gophersat{}
	}
	return newRules(p, opts), nil
}

func newRules(p *puzzle.Puzzle, opts solving.Options) *Rules {
	return &Rules{puzzle: p, opts: opts, usesBitBoard: !opts.NoPresolve && nine.Fits(p)}
}

// WithOnly returns the rules of the same shape with only some of r's extra rules.
func (r *Rules) WithOnly(extra []puzzle.Rule) *Rules {
	empty := must(puzzle.New(r.puzzle.Shape(), nil))
	return newRules(must(empty.WithRules(extra...)), r.opts)
}

// copy returns the same rules for another goroutine.
func (r *Rules) copy() *Rules {
	r.Layout()
	c := *r
	return &c
}

// Puzzle returns the puzzle that was compiled.
func (r *Rules) Puzzle() *puzzle.Puzzle { return r.puzzle }

// Values returns all that a cell can hold.
func (r *Rules) Values() puzzle.Set { return puzzle.Between(1, r.puzzle.Shape().MaxValue()) }

// Layout returns the rules as tables.
func (r *Rules) Layout() *layout.Layout {
	if r.layout == nil {
		r.layout = layout.Of(r.puzzle)
		// layout.Of remembers only the latest few, so the encoder takes its share now.
		r.encoder = encode.New(r.puzzle)
	}
	return r.layout
}

// baseEncoder returns the encoder of the puzzle that was compiled.
func (r *Rules) baseEncoder() *encode.Encoder {
	r.Layout()
	return r.encoder
}

// Space returns the space of the puzzle that was compiled.
func (r *Rules) Space() *Space { return r.newSpace(r.puzzle) }

// SpaceWith returns the space of PuzzleWith(candidates).
func (r *Rules) SpaceWith(candidates []puzzle.Set) *Space {
	return r.newSpace(r.PuzzleWith(candidates))
}

// PuzzleWith returns the puzzle that has these candidates in place of its clues
// and marks. They must suit its shape.
func (r *Rules) PuzzleWith(candidates []puzzle.Set) *puzzle.Puzzle {
	if r.blank == nil {
		r.blank = must(r.puzzle.WithClues(nil))
	}
	return must(r.blank.WithMarks(candidates))
}

func must(p *puzzle.Puzzle, err error) *puzzle.Puzzle {
	if err != nil {
		panic("search: a variation of a valid puzzle is invalid: " + err.Error())
	}
	return p
}

// Solvable reports whether there is a solution within some candidates. It is
// quickest if there probably is one.
func (r *Rules) Solvable(ctx context.Context, candidates []puzzle.Set) (bool, error) {
	if r.usesBitBoard {
		board := nine.Of(candidates)
		if solvable, known := board.Decide(); known {
			return solvable, deadline.Err(ctx)
		}
	}
	grid, err := r.SpaceWith(candidates).FindLikely(ctx)
	return grid != nil, err
}

// MayBeUnique returns false if a quick look shows that some candidates leave no
// solution, or several.
func (r *Rules) MayBeUnique(candidates []puzzle.Set) bool {
	if !r.usesBitBoard {
		return true
	}
	board := nine.Of(candidates)
	found, complete := board.Explore()
	if complete {
		return len(found) == 1
	}
	return len(found) <= 1
}

func (r *Rules) isMagic() bool { return r.puzzle.Shape().Kind == puzzle.KindMagic }
