// Package encode translates a puzzle to a formula in conjunctive normal form,
// whose models are the puzzle's solutions.
//
// There is a variable for each cell and value, which says that the cell holds the
// value; see [Variables]. The clauses say, in this order:
//
//   - Each cell has exactly one value.
//   - Cells that must differ, such as a row's, have each value at most once. If
//     they have no value to spare, they also have each at least once.
//   - If one cell of a pair has a value, the other has one that goes with it.
//   - Cells that are all paired with each other hold one of the combinations that fit.
//   - The values of an automaton's cells lead along a path through its states.
//   - Each gate of a circuit has the signal that its table gives, and the last says yes.
//   - The terms of a sum add up to its total. Each is an integer in the order
//     encoding, with a variable for "at least k" for each of its values k.
//   - Each clue holds: a unit clause.
//   - The grid is none of those that are excluded: a blocking clause for each.
//
// That is the plain formula. A reduced formula has cell variables only for the
// candidates that are still open, and leaves out all that is known.
// docs/encodings.md has the details.
package encode

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"satgrid/cnf"
	"satgrid/internal/layout"
	"satgrid/puzzle"
)

var (
	// ErrTooLarge is returned, wrapped, for a formula past the size limit.
	ErrTooLarge = errors.New("the formula is too large")
	// ErrNotMinimal is returned, wrapped, for a puzzle that has no minimal encoding.
	ErrNotMinimal = errors.New("the minimal encoding is for puzzles of distinct groups only")
)

// Options choose among formulas for a puzzle. The zero value is the plain
// encoding.
type Options struct {
	// Encoding is used wherever at most one of some literals may be true.
	Encoding cnf.Encoding
	// Candidates, if not nil, asks for the reduced formula: its models are
	// the grids that keep to the rules and to these sets, one for each cell.
	// The sets take the place of the clues and the pencil marks.
	Candidates []puzzle.Set
	// Exclude lists full grids that are not to count as solutions. Each adds a
	// clause at the end of the formula.
	Exclude []puzzle.Grid
	// Minimal asks for Lynce and Ouaknine's minimal encoding. It leaves out of
	// the plain one what follows by counting: that a cell has only one value, and
	// a row every value. As theirs is pairwise at any size, so is cnf.Auto here.
	Minimal bool
	// Cube has literals of cell variables that must be true. Each adds a unit
	// clause, after those of Exclude.
	Cube []cnf.Lit
	// Names gives a DIMACS file a comment for each variable, which says what it means.
	Names bool
}

func (o *Options) reduced() bool { return o.Candidates != nil }

// An Encoder makes formulas for one puzzle. It is safe for several goroutines.
type Encoder struct {
	puzzle *puzzle.Puzzle
	layout *layout.Layout
}

// New returns the Encoder of p.
func New(p *puzzle.Puzzle) *Encoder { return &Encoder{puzzle: p, layout: layout.Of(p)} }

// WithImplied returns an Encoder whose formulas also have some sums that follow
// from the puzzle, such as a killer's innies and outies. Those change no model,
// but may spare the solver much search. Nothing checks that a sum does follow: one
// that does not acts as one more rule, of which a DIMACS file's comments know nothing.
func (e *Encoder) WithImplied(sums ...puzzle.Sum) (*Encoder, error) {
	if len(sums) == 0 {
		return e, nil
	}
	rule := puzzle.Rule{Name: "implied sums", Sums: sums}
	if _, err := e.puzzle.WithRules(rule); err != nil {
		return nil, err
	}
	compiled := make([]layout.Sum, len(sums))
	for i, sum := range sums {
		compiled[i] = e.layout.CompileSum(rule.Name, sum)
	}
	return &Encoder{puzzle: e.puzzle, layout: e.layout.With(compiled)}, nil
}

// Formula returns a formula of the puzzle, and the meaning of its variables.
func (e *Encoder) Formula(ctx context.Context, opts Options) (*cnf.Formula, *Variables, error) {
	if err := e.validate(opts); err != nil {
		return nil, nil, err
	}
	// Nearly all formulas are small. One that turns out not to be is counted
	// before it is built, so that one past the limit never fills the memory.
	b := e.newBuilder(ctx, opts, new(cnf.Formula), smallFormula)
	b.f.Grow(min(b.vars.Len()*clausesPerVariable, smallFormula))
	err := b.build()
	if errors.Is(err, ErrTooLarge) {
		if _, err := e.count(ctx, opts); err != nil {
			return nil, nil, err
		}
		b = e.newBuilder(ctx, opts, new(cnf.Formula), maxClauses)
		err = b.build()
	}
	if err != nil {
		return nil, nil, err
	}
	return b.f, b.vars, nil
}

// count builds the formula without keeping its clauses.
func (e *Encoder) count(ctx context.Context, opts Options) (*builder, error) {
	b := e.newBuilder(ctx, opts, cnf.Stream(func([]cnf.Lit) {}), maxClauses)
	return b, b.build()
}

// validate returns an error if the options do not suit the puzzle.
func (e *Encoder) validate(opts Options) error {
	if err := e.puzzle.Shape().Validate(); err != nil {
		return err
	}
	// Only a known encoding has a name that parses.
	if _, err := cnf.ParseEncoding(opts.Encoding.String()); err != nil {
		return err
	}
	for _, g := range opts.Exclude {
		if err := e.validateFull(g); err != nil {
			return fmt.Errorf("a grid to exclude %w", err)
		}
	}
	if opts.reduced() {
		if _, err := e.puzzle.WithMarks(opts.Candidates); err != nil {
			return fmt.Errorf("candidates: %w", err)
		}
	}
	if err := e.validateCubes(opts, opts.Cube); err != nil {
		return err
	}
	if opts.Minimal {
		return e.validateMinimal(opts)
	}
	return nil
}

// validateCubes returns an error unless some cubes have only literals of cell variables.
func (e *Encoder) validateCubes(opts Options, cubes ...[]cnf.Lit) error {
	lits := slices.Concat(cubes...)
	if len(lits) == 0 {
		return nil
	}
	count := cnf.Lit(e.variables(opts).Len())
	for _, l := range lits {
		if l == 0 || l < -count || l > count {
			return fmt.Errorf("a cube has the literal %d, but there are %d cell variables", l, count)
		}
	}
	return nil
}

func (e *Encoder) validateFull(g puzzle.Grid) error {
	if len(g) != int(e.layout.Cells) {
		return fmt.Errorf("has %d cells, not %d", len(g), e.layout.Cells)
	}
	for i, v := range g {
		if e.layout.IsVoid(layout.Cell(i)) && v == puzzle.Blank {
			continue
		}
		if v < 1 || v > e.layout.MaxValue {
			cell := e.puzzle.Shape().Cell(i)
			return fmt.Errorf("has %d in %v, but values go from 1 to %d", v, cell, e.layout.MaxValue)
		}
	}
	return nil
}

func (e *Encoder) validateMinimal(opts Options) error {
	if opts.reduced() {
		return errors.New("a formula cannot be both minimal and reduced")
	}
	for _, rule := range e.puzzle.Rules() {
		if others := len(rule.Sums) + len(rule.Pairs) + len(rule.Automata) + len(rule.Circuits); others > 0 {
			return fmt.Errorf("%w, and %s says more", ErrNotMinimal, rule.Name)
		}
	}
	// Only in a house does counting show that a cell has no second value.
	for c, groups := range e.layout.GroupsOf {
		inHouse := slices.ContainsFunc(groups, func(g int) bool { return e.layout.IsHouse(&e.layout.Groups[g]) })
		if !inHouse && !e.layout.IsVoid(layout.Cell(c)) {
			return fmt.Errorf("%w, and none that holds every digit has %v", ErrNotMinimal, e.puzzle.Shape().Cell(c))
		}
	}
	return nil
}
