package rating

import (
	"context"
	"slices"

	"satgrid/internal/deadline"
	"satgrid/internal/layout"
	"satgrid/internal/presolve"
	"satgrid/internal/presolve/nine"
	"satgrid/puzzle"
)

// A board is candidates with the deductions of each tier. presolve.State says
// what the methods do.
type board interface {
	Candidates() []puzzle.Set
	Excess() int
	Singles() (rounds int, ok bool)
	Subsets() bool
	Survey(rounds int) (failed []int)
	Probe(ctx context.Context)
}

func newBoard(p *puzzle.Puzzle, tables *layout.Layout, candidates []puzzle.Set) board {
	if nine.Fits(p) {
		return bitBoard{nine.NewTiers(candidates), tables}
	}
	return &anyBoard{State: presolve.New(tables, slices.Clone(candidates))}
}

type anyBoard struct {
	*presolve.State
	strengthened bool
}

func (b *anyBoard) Subsets() bool {
	if b.strengthened {
		return b.Deduce()
	}
	b.strengthened = true
	return b.Strengthen()
}

func (b *anyBoard) Probe(ctx context.Context) {
	for c := layout.Cell(0); c < b.Layout().Cells && deadline.Err(ctx) == nil; c++ {
		b.ProbeCell(c)
	}
}

// A bitBoard leaves to presolve only the subsets, which bit boards cannot see.
type bitBoard struct {
	*nine.Tiers
	tables *layout.Layout
}

func (b bitBoard) Subsets() bool {
	if ok := b.Lock(); !ok || b.Excess() == 0 {
		return ok
	}
	state := presolve.RunAfterSingles(b.tables, b.Candidates())
	if state == nil {
		return false
	}
	*b.Tiers = *nine.NewTiers(state.Candidates())
	return b.Lock()
}

func (b bitBoard) Probe(context.Context) { b.Tiers.Probe() }
