// Package encode turns a puzzle into a formula whose models are its solutions.
// docs/encodings.md describes the clauses.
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

const (
	// maxClauses and maxLiterals keep gophersat within about 4 GiB.
	maxClauses  = 30_000_000
	maxLiterals = 150_000_000
	// trustedClauses is the size up to which a formula is built without
	// being counted first.
	trustedClauses = 1_000_000
	// clausesPerVariable is typical of a reduced Sudoku.
	clausesPerVariable = 12
)

// ErrTooLarge is returned, wrapped, for a formula past the size limit.
var ErrTooLarge = errors.New("the formula is too large")

var errPastLimit = fmt.Errorf("%w: the limit is %d clauses and %d literals", ErrTooLarge, maxClauses, maxLiterals)

// Options choose among formulas for a puzzle. The zero value is the plain
// encoding.
type Options struct {
	// Encoding is used wherever at most one of some literals may be true.
	Encoding cnf.Encoding
	// Candidates, if not nil, asks for the reduced formula: its models are
	// the grids that keep to the rules and to these sets, one for each cell.
	// The sets take the place of the clues and the pencil marks.
	Candidates []puzzle.Set
	// Exclude lists grids that are not to count as solutions. Each adds a
	// clause at the end of the formula.
	Exclude []puzzle.Grid
}

// An Encoder makes formulas for one puzzle. It is safe for several goroutines.
type Encoder struct {
	puzzle *puzzle.Puzzle
	layout *layout.Layout
}

// New returns the Encoder of p.
func New(p *puzzle.Puzzle) *Encoder { return &Encoder{p, layout.Of(p)} }

// Formula returns a formula of the puzzle, and the meaning of its variables.
func (e *Encoder) Formula(ctx context.Context, opts Options) (*cnf.Formula, *Variables, error) {
	plan, err := e.plan(opts)
	if err != nil {
		return nil, nil, err
	}
	f := new(cnf.Formula)
	f.Grow(min(plan.vars.Len(), trustedClauses/clausesPerVariable) * clausesPerVariable)
	_, err = plan.run(ctx, f, trustedClauses)
	if errors.Is(err, ErrTooLarge) {
		if _, err = plan.run(ctx, counter(), maxClauses); err == nil {
			f = new(cnf.Formula)
			_, err = plan.run(ctx, f, maxClauses)
		}
	}
	if err != nil {
		return nil, nil, err
	}
	return f, plan.vars, nil
}

func counter() *cnf.Formula { return cnf.Stream(func([]cnf.Lit) {}) }

// A plan gives the same formula each time it is run.
type plan struct {
	Options
	Encoder
	vars *Variables
}

func (e *Encoder) plan(opts Options) (*plan, error) {
	p, cells := e.puzzle, int(e.layout.Cells)
	if _, err := cnf.ParseEncoding(opts.Encoding.String()); err != nil {
		return nil, err
	}
	for _, g := range opts.Exclude {
		if len(g) != cells {
			return nil, fmt.Errorf("a grid to exclude has %d cells, not %d", len(g), cells)
		}
	}
	pl := &plan{Options: opts, Encoder: *e}
	if !pl.reduced() {
		pl.vars = PlainVariables(p.Shape())
		return pl, nil
	}
	if _, err := p.WithMarks(opts.Candidates); err != nil {
		return nil, fmt.Errorf("candidates: %w", err)
	}
	pl.vars = ReducedVariables(opts.Candidates)
	return pl, nil
}

func (pl *plan) reduced() bool { return pl.Candidates != nil }

// A section is a run of clauses with one purpose.
type section struct {
	name string
	end  int // the number of clauses up to its last
}

// A builder is one run of a plan.
type builder struct {
	*plan
	ctx      context.Context
	f        *cnf.Formula
	limit    int
	err      error
	sections []section

	clause   []cnf.Lit // scratch
	byValue  litsByValue
	segments []cnf.Lit // see segmentLits
	counted  []bool    // by Segment.ID
	digits   map[cellInBase]digits
}

// run adds the clauses to f, and gives up once there are more than limit.
func (pl *plan) run(ctx context.Context, f *cnf.Formula, limit int) ([]section, error) {
	b := &builder{
		plan: pl, ctx: ctx, f: f, limit: limit,
		byValue: newLitsByValue(pl.layout.MaxValue), digits: map[cellInBase]digits{},
	}
	f.NewVars(pl.vars.Len())
	if pl.vars.Len() == 0 {
		// Proof checkers refuse a formula without variables.
		b.section("nothing is open", func() { f.Add(f.NewVars(1).Lit()) })
	}
	if slices.ContainsFunc(pl.Candidates, puzzle.Set.Empty) {
		b.section("a cell has no candidate", func() { f.Add() })
		return b.sections, b.err
	}
	b.section("each cell has one value", b.cells)
	for i := range pl.layout.Groups {
		g := &pl.layout.Groups[i]
		b.section(g.Rule, func() { b.distinct(g) })
	}
	for _, relation := range pl.layout.Relations {
		b.section(relation.Rule, func() { b.relation(relation) })
	}
	for _, sum := range pl.layout.Sums {
		b.section(sum.Rule, func() { b.sum(sum) })
	}
	if !pl.reduced() {
		b.section("clues", b.clues)
	}
	b.section("excluded solutions", b.exclusions)
	b.proceed()
	return b.sections, b.err
}

func (b *builder) section(name string, add func()) {
	if !b.proceed() {
		return
	}
	before := b.f.Len()
	add()
	switch last := len(b.sections) - 1; {
	case b.f.Len() == before:
	case last >= 0 && b.sections[last].name == name:
		b.sections[last].end = b.f.Len()
	default:
		b.sections = append(b.sections, section{name, b.f.Len()})
	}
}

// proceed reports whether there is still room and time to add clauses.
func (b *builder) proceed() bool { return b.roomFor(0) }

func (b *builder) roomFor(clauses int64) bool {
	switch {
	case b.err != nil:
	case int64(b.f.Len())+clauses > int64(b.limit) || b.f.Literals() > b.limit*(maxLiterals/maxClauses):
		b.err = errPastLimit
	default:
		b.err = b.ctx.Err()
	}
	return b.err == nil
}

func (b *builder) cells() {
	for cell := 0; cell < b.vars.Cells() && b.proceed(); cell++ {
		b.clause = b.clause[:0]
		for _, l := range b.vars.Lits(cell) {
			b.clause = append(b.clause, l)
		}
		b.f.ExactlyOne(b.Encoding, b.clause)
	}
}

func (b *builder) clues() {
	for cell, marked := range b.puzzle.Marks() {
		for v, l := range b.vars.Lits(cell) {
			if !marked.Has(v) {
				b.f.Add(l.Not())
			}
		}
	}
	for cell, v := range b.puzzle.Clues() {
		if v != puzzle.Blank {
			b.f.Add(b.vars.Lit(cell, v))
		}
	}
}

func (b *builder) exclusions() {
	for _, g := range b.Exclude {
		b.f.Add(b.vars.Exclude(g)...)
	}
}
