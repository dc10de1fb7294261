package job

import (
	"context"
	"math/big"

	"satgrid/puzzle"
	"satgrid/solutions"
	"satgrid/solving"
)

func (t *Task) estimate(ctx context.Context, p *puzzle.Puzzle, opts solving.Options, a *Answer) error {
	e, err := solutions.Estimate(ctx, p, t.Settings.Seed, opts)
	if err != nil {
		return err
	}
	a.Estimation = &e
	switch {
	case e.Low.Sign() == 0:
		a.Status = None
	case e.Low.Cmp(big.NewInt(1)) == 0:
		a.Status = OneSolution
	default:
		a.Status = Multiple
	}
	return nil
}
