package solutions

import (
	"context"
	"errors"
	"fmt"
	"io"

	"satgrid/encode"
	"satgrid/puzzle"
	"satgrid/sat"
	"satgrid/solving"
)

// Prove lets anyone check that solution is the only one of p, or, if solution is
// nil, that p has none. To formula it writes the plain encoding in DIMACS, with a
// last clause that blocks the solution. To proof it writes a DRAT proof that this
// is unsatisfiable. It fails if the claim is false, or if opts.Solver cannot write
// proofs, as sat.Gophersat and CaDiCaL can.
func Prove(
	ctx context.Context, formula, proof io.Writer, p *puzzle.Puzzle, solution puzzle.Grid, opts solving.Options,
) error {
	if opts.Solver == nil {
		opts.Solver = sat.Gophersat{}
	}
	prover, ok := opts.Solver.(sat.Prover)
	if !ok {
		return errors.New("this solver cannot write proofs")
	}
	plain := encode.Options{Encoding: opts.Encoding}
	if solution != nil {
		if err := p.Check(solution); err != nil {
			return fmt.Errorf("not a solution: %w", err)
		}
		plain.Exclude = []puzzle.Grid{solution}
	}
	encoder := encode.New(p)
	if err := encoder.WriteDIMACS(ctx, formula, plain); err != nil {
		return err
	}
	f, _, err := encoder.Formula(ctx, plain)
	if err != nil {
		return err
	}
	return prover.Prove(ctx, f, proof)
}
