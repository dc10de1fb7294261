// Package clauses writes the clauses of a layout. docs/encodings.md describes them.
package clauses

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"satgrid/cnf"
	"satgrid/internal/deadline"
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

// A Plan gives the same formula each time it is run.
type Plan struct {
	Puzzle *puzzle.Puzzle
	Layout *layout.Layout
	// Encoding is used wherever at most one of some literals may be true.
	Encoding cnf.Encoding
	// Candidates, if not nil, take the place of the clues and ask for the
	// reduced formula.
	Candidates []puzzle.Set
	Exclude    []puzzle.Grid
	// Minimal leaves out of the plain formula of a puzzle of distinct groups all that
	// follows from the rest: that a cell has only one value, and a group every value.
	Minimal bool
	// LongSum, if not 0, takes the place of usualLongSum.
	LongSum int

	vars *Variables
}

// Formula returns the formula, and the meaning of its variables.
func (pl Plan) Formula(ctx context.Context) (*cnf.Formula, *Variables, error) {
	pl.numberCells()
	f := new(cnf.Formula)
	f.Grow(min(pl.vars.Len(), trustedClauses/clausesPerVariable) * clausesPerVariable)
	_, err := pl.run(ctx, f, trustedClauses)
	if errors.Is(err, ErrTooLarge) {
		if _, err = pl.run(ctx, counter(), maxClauses); err == nil {
			f = new(cnf.Formula)
			_, err = pl.run(ctx, f, maxClauses)
		}
	}
	if err != nil {
		return nil, nil, err
	}
	return f, pl.vars, nil
}

func counter() *cnf.Formula { return cnf.Stream(func([]cnf.Lit) {}) }

func (pl *Plan) numberCells() {
	if pl.reduced() {
		pl.vars = ReducedVariables(pl.Candidates)
	} else {
		pl.vars = PlainVariables(pl.Puzzle.Shape())
	}
}

func (pl *Plan) reduced() bool { return pl.Candidates != nil }

// A section is a run of clauses with one purpose.
type section struct {
	name string
	end  int // the number of clauses up to its last
}

// A builder is one run of a plan.
type builder struct {
	*Plan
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
	parts    map[string]*part // by their open cells
}

// run adds the clauses to f, and gives up once there are more than limit.
func (pl *Plan) run(ctx context.Context, f *cnf.Formula, limit int) ([]section, error) {
	b := &builder{
		Plan: pl, ctx: ctx, f: f, limit: limit,
		byValue: newLitsByValue(pl.Layout.MaxValue), digits: map[cellInBase]digits{},
	}
	f.NewVars(pl.vars.Len())
	pl.vars.combinations = nil // those of an earlier run
	if pl.vars.Len() == 0 {
		// Proof checkers refuse a formula without variables.
		b.section("nothing is open", func() { f.Add(f.NewVars(1).Lit()) })
	}
	if slices.ContainsFunc(pl.Candidates, puzzle.Set.Empty) {
		b.section("a cell has no candidate", func() { f.Add() })
		return b.sections, b.err
	}
	if pl.Minimal {
		b.section("each cell has a value", b.cells)
	} else {
		b.section("each cell has one value", b.cells)
	}
	for i := range pl.Layout.Groups {
		g := &pl.Layout.Groups[i]
		b.section(g.Rule, func() { b.distinct(g) })
	}
	for _, relation := range pl.Layout.Relations {
		b.section(relation.Rule, func() { b.relation(relation) })
	}
	for _, choice := range pl.Layout.Choices {
		b.section(choice.Rule, func() { b.choose(choice.Cells, choice.Open(nil, b.vars.values)) })
	}
	for i := range pl.Layout.Diagrams {
		d := &pl.Layout.Diagrams[i]
		b.section(d.Rule, func() { b.diagram(d) })
	}
	b.boundParts()
	for _, sum := range pl.Layout.Sums {
		if !sum.Weak {
			b.section(sum.Rule, func() { b.sum(sum) })
		}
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
		b.err = deadline.Err(b.ctx)
	}
	return b.err == nil
}

func (b *builder) cells() {
	for cell := 0; cell < b.vars.Cells() && b.proceed(); cell++ {
		b.clause = b.clause[:0]
		for _, l := range b.vars.Lits(cell) {
			b.clause = append(b.clause, l)
		}
		if b.Minimal {
			b.f.Add(b.clause...)
		} else {
			b.f.ExactlyOne(b.Encoding, b.clause)
		}
	}
}

func (b *builder) clues() {
	for cell, marked := range b.Puzzle.Marks() {
		for v, l := range b.vars.Lits(cell) {
			if !marked.Has(v) {
				b.f.Add(l.Not())
			}
		}
	}
	for cell, v := range b.Puzzle.Clues() {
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
