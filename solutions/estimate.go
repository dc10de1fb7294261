package solutions

import (
	"context"
	"math/big"

	"satgrid/internal/estimate"
	"satgrid/puzzle"
	"satgrid/solving"
)

// fewSolutions is how many Estimate counts one by one.
const fewSolutions = 1000

// An Estimation says about how many solutions a puzzle has. The range from Low to High holds
// the true count about 95 times in 100.
type Estimation struct {
	// Count is nil if the puzzle has solutions, but no random try came upon one.
	Count *big.Int
	Low   *big.Int
	// High is nil if the tries vary too much for an upper bound to be trusted. Count
	// is then only a rough guess, and more often too small than too large.
	High *big.Int
	// Exact says that the solutions were counted, so that all three are their number.
	Exact bool
}

// Estimate returns about how many solutions p has, from random runs of assumptions. Up to a
// thousand are always counted exactly. The result depends only on p and the seed: not on the
// machine or the options. opts.Progress is told how many have been counted.
func Estimate(ctx context.Context, p *puzzle.Puzzle, seed uint64, opts solving.Options) (Estimation, error) {
	n, complete, err := Count(ctx, p, fewSolutions, opts)
	if err != nil {
		return Estimation{}, err
	}
	if complete {
		exact := int64(n)
		return Estimation{Count: big.NewInt(exact), Low: big.NewInt(exact), High: big.NewInt(exact), Exact: true}, nil
	}
	result, err := estimate.Solutions(ctx, p, seed, estimate.UsualEffort(p))
	if err != nil {
		return Estimation{}, err
	}
	e := Estimation{Low: atLeastCounted(result.Low), Exact: result.Exact}
	if result.Mean.Sign() > 0 {
		e.Count = atLeastCounted(result.Mean)
	}
	if result.High != nil {
		e.High = atLeastCounted(result.High)
	}
	return e, nil
}

// atLeastCounted returns x as a whole number, but no less than the solutions that Count has met.
func atLeastCounted(x *big.Float) *big.Int {
	n, _ := x.Int(nil)
	known := big.NewInt(fewSolutions + 1)
	if n.Cmp(known) < 0 {
		return known
	}
	return n
}
