package estimate

import (
	"context"
	"fmt"
	"math/big"
	"math/rand/v2"
	"slices"

	"satgrid/internal/deadline"
	"satgrid/internal/layout"
	"satgrid/internal/presolve"
	"satgrid/puzzle"
)

// A sampler makes runs of dives on one puzzle.
type sampler struct {
	puzzle *puzzle.Puzzle
	state  *presolve.State
	start  []puzzle.Set // the candidates that presolve leaves
	random *rand.Rand
	steps  int // the assumptions of all runs so far

	// Memory that is reused from cell to cell.
	dives, next dives
	branches    []branch
	grid        puzzle.Grid
}

// dives has the candidates of each dive of a run, one after the other.
type dives []puzzle.Set

// A branch is a dive, by its index, with a value for the next cell.
type branch struct {
	dive  int
	value puzzle.Value
}

// A run is what some dives have found, side by side.
type run struct {
	solutions *big.Float // its mean over all runs that can happen is the true count
	exact     bool       // no branch was left out
}

// run fixes one cell after another in up to width dives. Whenever those have more branches
// than that, it keeps a random sample, and each one kept stands for its share of the rest.
func (s *sampler) run(ctx context.Context, width int) (run, error) {
	result := run{solutions: number(0), exact: true}
	weight := number(1) // how many dives each one stands for
	s.dives = append(s.dives[:0], s.start...)
	for len(s.dives) > 0 {
		s.state.Restore(s.dive(0))
		cell := s.state.Tightest()
		branches := s.branchesAt(cell)
		if len(branches) > width {
			weight.Mul(weight, number(len(branches)))
			weight.Quo(weight, number(width))
			branches = s.sample(branches, width)
			result.exact = false
		}
		solved, err := s.advance(ctx, cell, branches)
		if err != nil {
			return run{}, err
		}
		found := number(solved)
		result.solutions.Add(result.solutions, found.Mul(found, weight))
	}
	return result, nil
}

func (s *sampler) dive(index int) []puzzle.Set {
	cells := len(s.start)
	return s.dives[index*cells : (index+1)*cells]
}

// branchesAt returns each dive with each value that it has left for a cell.
func (s *sampler) branchesAt(cell layout.Cell) []branch {
	s.branches = s.branches[:0]
	for i := range len(s.dives) / len(s.start) {
		for v := range s.dive(i)[cell].All() {
			s.branches = append(s.branches, branch{dive: i, value: v})
		}
	}
	return s.branches
}

// sample returns n of the branches, each as likely as any other.
func (s *sampler) sample(branches []branch, n int) []branch {
	for i := range n {
		j := i + s.random.IntN(len(branches)-i)
		branches[i], branches[j] = branches[j], branches[i]
	}
	return branches[:n]
}

// advance replaces the dives by those of the branches that deduction leaves open. It returns how
// many of the others are solutions.
func (s *sampler) advance(ctx context.Context, cell layout.Cell, branches []branch) (solved int, err error) {
	s.next = s.next[:0]
	for _, b := range branches {
		if err := deadline.Err(ctx); err != nil {
			return 0, err
		}
		s.steps++
		s.state.Restore(s.dive(b.dive))
		if !s.state.Assume(cell, puzzle.SetOf(b.value)) {
			continue
		}
		if !s.state.IsFull() {
			s.next = append(s.next, s.state.Candidates()...)
			continue
		}
		if err := s.checkFull(); err != nil {
			return 0, err
		}
		solved++
	}
	s.dives, s.next = s.next, s.dives
	return solved, nil
}

// checkFull has the puzzle check the grid that deduction has filled.
func (s *sampler) checkFull() error {
	s.grid = slices.Grow(s.grid[:0], len(s.start))
	for _, values := range s.state.Candidates() {
		s.grid = append(s.grid, values.Min())
	}
	if err := s.puzzle.Check(s.grid); err != nil {
		return fmt.Errorf("internal error, a wrong grid was caught: %w", err)
	}
	return nil
}

// number returns n in a form that cannot overflow, and that rounds alike on every machine.
func number(n int) *big.Float { return new(big.Float).SetInt64(int64(n)) }
