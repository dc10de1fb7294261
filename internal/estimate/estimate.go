// Package estimate tells about how many solutions a puzzle has, by random dives.
//
// One dive that picks each value at random, and multiplies the numbers of values that it had to
// pick from, gives the true count on average (Knuth). But most dives fail, and a rare one
// outweighs all the others. So many dives go side by side, and those with more branches take the
// places of those that fail (Rubinstein's stochastic enumeration). Such a run is still right on
// average, and the wider it is, the less it varies.
//
// A round is several independent runs, whose spread gives the range. Rounds get wider until the
// range is narrow, or a budget of assumptions is used up. No clock is read and no arithmetic
// depends on the processor, so a seed gives the same result everywhere.
package estimate

import (
	"context"
	"math"
	"math/big"
	"math/rand/v2"
	"slices"

	"satgrid/internal/layout"
	"satgrid/internal/presolve"
	"satgrid/puzzle"
)

const (
	runsPerRound = 32
	// standardErrors is how far the range reaches either way. Student's distribution asks for
	// 2.04 with so many runs, but their counts are skewed, and that holds only 94 times in 100.
	standardErrors = 2.2
	// leastGrowth is how many times wider a round must be than the last, to be worth its time.
	leastGrowth = 1.5

	// A margin is half of the 95% range, as a share of the count.
	wantedMargin = 0.1
	// leastMargin allows for branches that are too rare for any run to have met.
	leastMargin = 0.01
	// widestMargin is the most that is trusted. Beyond it a few runs carry the whole
	// round, and there are probably larger ones that it has missed.
	widestMargin = 0.5
	// markovFactor bounds any estimate that is right on average: by Markov's inequality,
	// it is this many times too large in at most 2.5 of 100 rounds.
	markovFactor = 40
)

// An Effort bounds the work for one puzzle.
type Effort struct {
	Width int // of the first round, at most
	Steps int // the assumptions of all rounds, roughly
}

// UsualEffort returns an effort of some tens of seconds, of which most puzzles need little.
func UsualEffort(p *puzzle.Puzzle) Effort {
	// An assumption takes longer on a larger board.
	const mostSteps, mostStepsTimesCells = 2_000_000, 1_200_000_000
	return Effort{Width: 64, Steps: min(mostSteps, mostStepsTimesCells/p.Shape().Cells())}
}

// A Result is an estimate, with a range that holds the true count 95 times in 100.
type Result struct {
	Mean *big.Float // 0 if every dive failed
	Low  *big.Float
	High *big.Float // nil if the runs vary too much to tell
	// Exact says that one run took every branch, so that all three are the true count.
	Exact bool
}

func exactly(count *big.Float) Result {
	return Result{Mean: count, Low: count, High: count, Exact: true}
}

// Solutions estimates the number of solutions of a valid puzzle.
func Solutions(ctx context.Context, p *puzzle.Puzzle, seed uint64, effort Effort) (Result, error) {
	state := presolve.Run(layout.Of(p), p.Candidates())
	if state == nil {
		return exactly(number(0)), nil
	}
	s := &sampler{
		puzzle: p,
		state:  state,
		start:  slices.Clone(state.Candidates()),
		random: rand.New(rand.NewPCG(seed, 0)),
	}
	if state.IsFull() {
		return exactly(number(1)), s.checkFull()
	}
	state.SkipCostly()

	// A dive has at most a step for each cell, so the first round leaves most of the budget.
	firstSteps := effort.Steps / 5
	width := firstSteps / (runsPerRound * len(s.start))
	width = max(min(width, effort.Width), 1)
	for {
		before := s.steps
		r, err := s.round(ctx, width)
		if err != nil {
			return Result{}, err
		}
		// The steps grow about as the width does, and the margin falls as its square root.
		affordableGrowth := float64(effort.Steps-s.steps) / float64(s.steps-before)
		if r.margin <= wantedMargin || affordableGrowth < leastGrowth {
			return r.result(), nil
		}
		excess := r.margin / wantedMargin
		growth := min(leastGrowth*excess*excess, affordableGrowth)
		width = int(math.Ceil(growth * float64(width)))
	}
}

// A round is what some runs of one width say together.
type round struct {
	mean   *big.Float
	margin float64
	exact  bool
}

// round makes runsPerRound runs, unless one of them is exact.
func (s *sampler) round(ctx context.Context, width int) (round, error) {
	counts := make([]*big.Float, runsPerRound)
	mean := number(0)
	for i := range counts {
		r, err := s.run(ctx, width)
		if err != nil {
			return round{}, err
		}
		if r.exact {
			return round{mean: r.solutions, exact: true}, nil
		}
		counts[i] = r.solutions
		mean.Add(mean, r.solutions)
	}
	mean.Quo(mean, number(runsPerRound))
	return round{mean: mean, margin: marginOf(counts, mean)}, nil
}

// marginOf returns the margin for the mean of some counts, as a share of that mean.
func marginOf(counts []*big.Float, mean *big.Float) float64 {
	if mean.Sign() == 0 {
		return standardErrors // as wide as it can be: that of one count among zeros
	}
	squares := 0.0
	for _, count := range counts {
		share, _ := new(big.Float).Quo(count, mean).Float64()
		// The conversion keeps the compiler from fusing two roundings into one on some processors.
		squares += float64((share - 1) * (share - 1))
	}
	n := float64(len(counts))
	return max(standardErrors*math.Sqrt(squares/(n-1)/n), leastMargin)
}

func (r round) result() Result {
	if r.exact {
		return exactly(r.mean)
	}
	meanOver := func(divisor float64) *big.Float { return new(big.Float).Quo(r.mean, big.NewFloat(divisor)) }
	if r.margin > widestMargin {
		return Result{Mean: r.mean, Low: meanOver(markovFactor)}
	}
	// The margin is taken as a share of the true count, and not of the mean. So the range reaches
	// further up than down, as it must: a round that misses its rare large runs looks steady too.
	return Result{Mean: r.mean, Low: meanOver(1 + r.margin), High: meanOver(1 - r.margin)}
}
