package encode

import (
	"context"
	"fmt"
	"slices"

	"satgrid/cnf"
	"satgrid/internal/deadline"
	"satgrid/internal/layout"
	"satgrid/puzzle"
)

const (
	// These limits keep gophersat within about 4 GiB.
	maxClauses        = 30_000_000
	literalsPerClause = 5

	// smallFormula is the most clauses that are built without being counted first.
	smallFormula = 1_000_000
	// clausesPerVariable is typical of a reduced Sudoku.
	clausesPerVariable = 12
)

var errPastLimit = fmt.Errorf("%w: the limit is %d clauses and %d literals",
	ErrTooLarge, maxClauses, maxClauses*literalsPerClause)

// A builder makes one formula. The same puzzle and options always give the same
// clauses, so that a formula can be counted first and written afterwards.
type builder struct {
	ctx    context.Context
	puzzle *puzzle.Puzzle
	layout *layout.Layout
	opts   Options

	f        *cnf.Formula
	vars     *Variables
	sections []section
	names    *namer // nil unless the variables' names are being written
	limit    int    // on the clauses
	err      error  // once it is set, no more is added

	// The helper variables that several constraints share.
	segments    segmentTable
	digits      map[cellInBase]digits
	cliques     map[string]*clique // by their open cells
	memberships map[membership]cnf.Lit

	// Memory that is reused from clause to clause.
	clause  []cnf.Lit
	byValue litsByValue
}

// newBuilder returns a builder that adds to f, and gives up past limit clauses.
func (e *Encoder) newBuilder(ctx context.Context, opts Options, f *cnf.Formula, limit int) *builder {
	if opts.Minimal && opts.Encoding == cnf.Auto {
		opts.Encoding = cnf.Pairwise
	}
	return &builder{
		ctx:         ctx,
		puzzle:      e.puzzle,
		layout:      e.layout,
		opts:        opts,
		f:           f,
		vars:        e.variables(opts),
		limit:       limit,
		digits:      map[cellInBase]digits{},
		cliques:     map[string]*clique{},
		memberships: map[membership]cnf.Lit{},
		byValue:     newLitsByValue(e.layout.MaxValue),
	}
}

// variables returns the cell variables of a formula.
func (e *Encoder) variables(opts Options) *Variables {
	if !opts.reduced() {
		return PlainVariables(e.puzzle.Shape())
	}
	candidates := slices.Clone(opts.Candidates)
	for _, c := range e.layout.Voids {
		candidates[c] = puzzle.Set{}
	}
	return number(candidates, openCells)
}

// newLit returns the literal of a new helper variable.
func (b *builder) newLit() cnf.Lit { return b.f.NewVars(1).Lit() }

// atMostOne lets at most one of lits be true.
func (b *builder) atMostOne(lits []cnf.Lit) {
	firstHelper := cnf.Var(b.f.Vars() + 1)
	b.f.AtMostOne(b.opts.Encoding, lits)
	if b.names != nil && b.f.Vars() >= int(firstHelper) {
		b.names.atMostOneHelpers(firstHelper, b.opts.Encoding, lits)
	}
}

// exactlyOne makes exactly one of lits true.
func (b *builder) exactlyOne(lits []cnf.Lit) {
	b.f.Add(lits...)
	b.atMostOne(lits)
}

// A section is a run of clauses with one purpose, which a DIMACS file names in a comment.
type section struct {
	name string
	end  int // the number of clauses up to its last
}

// section calls add, and puts its clauses under a name.
func (b *builder) section(name string, add func()) {
	if !b.proceed() {
		return
	}
	if b.names != nil {
		b.names.section = name
	}
	before := b.f.Len()
	add()
	if b.f.Len() == before {
		return
	}
	last := len(b.sections) - 1
	if last >= 0 && b.sections[last].name == name {
		b.sections[last].end = b.f.Len()
		return
	}
	b.sections = append(b.sections, section{name: name, end: b.f.Len()})
}

// proceed reports whether there is still room and time to add clauses.
func (b *builder) proceed() bool { return b.roomFor(0) }

// roomFor is proceed for so many clauses at once.
func (b *builder) roomFor(clauses int64) bool {
	if b.err != nil {
		return false
	}
	tooManyClauses := int64(b.f.Len())+clauses > int64(b.limit)
	tooManyLiterals := b.f.Literals() > b.limit*literalsPerClause
	if tooManyClauses || tooManyLiterals {
		b.err = errPastLimit
	} else {
		b.err = deadline.Err(b.ctx)
	}
	return b.err == nil
}
