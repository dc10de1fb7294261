package presolve

import (
	"context"
	"math"
	"slices"

	"satgrid/internal/deadline"
	"satgrid/internal/layout"
	"satgrid/internal/presolve/nine"
	"satgrid/puzzle"
)

// A board is candidates with the deductions of each tier, for a Grader.
type board interface {
	Candidates() []puzzle.Set
	// Excess returns how many candidates have yet to go.
	Excess() int
	// Singles follows singles as far as they go. It returns how many rounds that
	// took, and false at a contradiction.
	Singles() (rounds int, ok bool)
	// Subsets deduces all that needs no trial, and returns false at a contradiction.
	Subsets() bool
	// Survey tries every candidate for some rounds of singles, and only then removes
	// those that failed. It returns how many failed in each round.
	Survey(rounds int) (failedIn []int)
	// Probe tries every candidate, and removes each at once if it fails.
	Probe(ctx context.Context)
}

func newBoard(p *puzzle.Puzzle, l *layout.Layout, candidates []puzzle.Set) board {
	if nine.Fits(p) {
		return bitBoard{Tiers: nine.NewTiers(candidates), layout: l}
	}
	return &generalBoard{State: New(l, slices.Clone(candidates))}
}

// A generalBoard serves any puzzle.
type generalBoard struct {
	*State
	hasImpliedSums bool
}

func (b *generalBoard) Excess() int {
	excess := 0
	for _, values := range b.candidates {
		excess += max(values.Len()-1, 0) // a void cell has none
	}
	return excess
}

func (b *generalBoard) Singles() (rounds int, ok bool) { return b.followSingles(math.MaxInt) }

func (b *generalBoard) Subsets() bool {
	if b.hasImpliedSums {
		return b.Deduce()
	}
	b.hasImpliedSums = true
	// Following singles has applied these only in part.
	b.sums = fullQueue(len(b.layout.Sums))
	b.choices = fullQueue(len(b.layout.Choices))
	return b.deduceWithImpliedSums()
}

func (b *generalBoard) Survey(rounds int) (failedIn []int) { return b.survey(rounds) }

func (b *generalBoard) Probe(ctx context.Context) {
	for c := range b.layout.Cells {
		if deadline.Err(ctx) != nil {
			return
		}
		b.tryAndRemove(c)
	}
}

// A bitBoard serves classic 9x9. It needs a State only for subsets, which bit
// boards cannot see.
type bitBoard struct {
	*nine.Tiers
	layout *layout.Layout
}

func (b bitBoard) Subsets() bool {
	if !b.Lock() {
		return false
	}
	if b.Excess() == 0 {
		return true
	}
	state := New(b.layout, b.Candidates())
	// The bit boards have left no single to place.
	state.fixed = state.fixed[:0]
	state.groupsToCount.clear()
	if !state.Deduce() {
		return false
	}
	*b.Tiers = *nine.NewTiers(state.Candidates())
	return b.Lock()
}

func (b bitBoard) Probe(context.Context) { b.Tiers.Probe() }
