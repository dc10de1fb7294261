package encode

import (
	"context"
	"fmt"
	"io"

	"satgrid/cnf"
	"satgrid/internal/dimacs"
)

// WriteDIMACS writes a formula for other solvers, with comments from
// which package decode can read a model. The formula is never held in memory,
// and the same arguments always give the same bytes.
func (e *Encoder) WriteDIMACS(ctx context.Context, w io.Writer, opts Options) error {
	plan, err := e.plan(opts)
	if err != nil {
		return err
	}
	size := counter()
	sections, err := plan.run(ctx, size, maxClauses)
	if err != nil {
		return err
	}
	out := dimacs.NewWriter(w)
	out.Comment(plan.legend())
	out.Header(dimacs.Header{Puzzle: e.puzzle, Reduced: opts.Candidates})
	start := 1
	for _, s := range sections {
		out.Comment(fmt.Sprintf("clauses %d to %d: %s", start, s.end, dimacs.Harmless(s.name)))
		start = s.end + 1
	}
	out.Show(plan.vars.Len())
	out.Problem(size.Vars(), size.Len())
	if _, err := plan.run(ctx, cnf.Stream(out.Clause), maxClauses); err != nil {
		return err
	}
	return out.Flush()
}

func (pl *plan) legend() string {
	if pl.reduced() {
		return fmt.Sprintf("reduced, %v: the first %d variables are the open candidates, in order", pl.Encoding, pl.vars.Len())
	}
	return fmt.Sprintf("plain, %v: row r, column c holds v if variable ((r-1)*%d + c-1)*%d + v is true",
		pl.Encoding, pl.puzzle.Shape().Size, pl.layout.MaxValue)
}
