// Package encode turns a puzzle into a formula whose models are its solutions.
// docs/encodings.md describes the clauses.
package encode

import (
	"context"
	"fmt"
	"io"

	"satgrid/cnf"
	"satgrid/internal/clauses"
	"satgrid/internal/layout"
	"satgrid/puzzle"
)

// ErrTooLarge is returned, wrapped, for a formula past the size limit.
var ErrTooLarge = clauses.ErrTooLarge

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
	f, vars, err := plan.Formula(ctx)
	return f, (*Variables)(vars), err
}

// WriteDIMACS writes a formula for other solvers, with comments from
// which package decode can read a model. The formula is never held in memory,
// and the same arguments always give the same bytes.
func (e *Encoder) WriteDIMACS(ctx context.Context, w io.Writer, opts Options) error {
	plan, err := e.plan(opts)
	if err != nil {
		return err
	}
	return plan.WriteDIMACS(ctx, w)
}

func (e *Encoder) plan(opts Options) (plan clauses.Plan, err error) {
	if _, err := cnf.ParseEncoding(opts.Encoding.String()); err != nil {
		return plan, err
	}
	for _, g := range opts.Exclude {
		if len(g) != int(e.layout.Cells) {
			return plan, fmt.Errorf("a grid to exclude has %d cells, not %d", len(g), e.layout.Cells)
		}
	}
	if opts.Candidates != nil {
		if _, err := e.puzzle.WithMarks(opts.Candidates); err != nil {
			return plan, fmt.Errorf("candidates: %w", err)
		}
	}
	return clauses.Plan{Puzzle: e.puzzle, Layout: e.layout, Encoding: opts.Encoding, Candidates: opts.Candidates, Exclude: opts.Exclude}, nil
}
