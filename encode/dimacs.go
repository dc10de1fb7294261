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
	if err := e.validate(opts); err != nil {
		return err
	}
	// The head of the file tells the formula's size, so that is found first.
	counted, err := e.count(ctx, opts)
	if err != nil {
		return err
	}

	out := dimacs.NewWriter(w)
	out.Comment(counted.legend())
	header := dimacs.Header{Puzzle: e.puzzle}
	if opts.reduced() {
		header.Reduced = counted.vars.values
	}
	out.Header(header)
	start := 1
	for _, s := range counted.sections {
		out.Comment(fmt.Sprintf("clauses %d to %d: %s", start, s.end, dimacs.Harmless(s.name)))
		start = s.end + 1
	}
	out.Show(counted.vars.Len())
	out.Problem(counted.f.Vars(), counted.f.Len())

	if err := e.newBuilder(ctx, opts, cnf.Stream(out.Clause), maxClauses).build(); err != nil {
		return err
	}
	return out.Flush()
}

// legend tells a person how to read the cell variables.
func (b *builder) legend() string {
	if b.opts.reduced() {
		return fmt.Sprintf("reduced, %v: the first %d variables are the open candidates, in order",
			b.opts.Encoding, b.vars.Len())
	}
	name := "plain"
	if b.opts.Minimal {
		name = "minimal"
	}
	shape := b.puzzle.Shape()
	digit := "v"
	if offset := shape.Digit(1) - 1; offset != 0 {
		digit = fmt.Sprintf("v%+d", offset)
	}
	return fmt.Sprintf("%s, %v: row r, column c holds %s if variable ((r-1)*%d + c-1)*%d + v is true",
		name, b.opts.Encoding, digit, shape.Cols(), shape.MaxValue())
}
