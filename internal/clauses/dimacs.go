package clauses

import (
	"context"
	"fmt"
	"io"

	"satgrid/cnf"
	"satgrid/internal/dimacs"
)

// WriteDIMACS writes the formula with the comments that tie it to its puzzle. It
// is never held in memory.
func (pl Plan) WriteDIMACS(ctx context.Context, w io.Writer) error {
	pl.numberCells()
	size := counter()
	sections, err := pl.run(ctx, size, maxClauses)
	if err != nil {
		return err
	}
	out := dimacs.NewWriter(w)
	out.Comment(pl.legend())
	out.Header(dimacs.Header{Puzzle: pl.Puzzle, Reduced: pl.Candidates})
	start := 1
	for _, s := range sections {
		out.Comment(fmt.Sprintf("clauses %d to %d: %s", start, s.end, dimacs.Harmless(s.name)))
		start = s.end + 1
	}
	out.Show(pl.vars.Len())
	out.Problem(size.Vars(), size.Len())
	if _, err := pl.run(ctx, cnf.Stream(out.Clause), maxClauses); err != nil {
		return err
	}
	return out.Flush()
}

func (pl *Plan) legend() string {
	if pl.reduced() {
		return fmt.Sprintf("reduced, %v: the first %d variables are the open candidates, in order", pl.Encoding, pl.vars.Len())
	}
	name := "plain"
	if pl.Minimal {
		name = "minimal"
	}
	return fmt.Sprintf("%s, %v: row r, column c holds v if variable ((r-1)*%d + c-1)*%d + v is true",
		name, pl.Encoding, pl.Puzzle.Shape().Size, pl.Layout.MaxValue)
}
