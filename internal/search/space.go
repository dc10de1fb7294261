package search

import (
	"context"
	"io"
	"slices"

	"satgrid/internal/clauses"
	"satgrid/internal/deadline"
	"satgrid/internal/layout"
	"satgrid/internal/presolve"
	"satgrid/internal/presolve/nine"
	"satgrid/puzzle"
)

// A Cell is a place in a puzzle.Grid.
type Cell = layout.Cell

// A Mark is a moment that Undo can return to.
type Mark = presolve.Mark

// A Space is the solutions of a puzzle that keep to some candidates. Without
// any solution, it may have no candidates at all.
type Space struct {
	*Rules
	puzzle *puzzle.Puzzle

	// board has all that is known until state is needed, which for most classic
	// puzzles is never.
	board   nine.Board
	state   *presolve.State
	refuted bool
	// samples are solutions that deduction came upon. complete says that there
	// are no others.
	samples  []puzzle.Grid
	complete bool

	excluded []puzzle.Grid
	oracle   *oracle // nil until the solver is needed
}

func (r *Rules) open(p *puzzle.Puzzle) *Space {
	s := &Space{Rules: r, puzzle: p}
	if !r.bits {
		s.deduced()
		return s
	}
	defer s.charge(presolveTime, s.now())
	s.board = nine.New(p)
	s.samples, s.complete = s.board.Explore()
	s.refuted = s.complete && len(s.samples) == 0
	return s
}

// deduced returns the state, which it makes on first use.
func (s *Space) deduced() *presolve.State {
	if s.state != nil {
		return s.state
	}
	defer s.charge(presolveTime, s.now())
	switch {
	case !s.deduces:
		s.state = presolve.New(s.Layout(), s.puzzle.Candidates())
	case !s.bits:
		s.state = presolve.Run(s.Layout(), s.puzzle.Candidates())
	case !s.refuted:
		s.state = presolve.Run(s.Layout(), s.board.Candidates())
	}
	if s.state == nil {
		s.state, s.refuted, s.complete = presolve.New(s.Layout(), make([]puzzle.Set, s.Layout().Cells)), true, true
	}
	return s.state
}

// Refuted reports whether deduction alone found that there is no solution.
func (s *Space) Refuted() bool { return s.refuted }

// Candidates returns the live candidates of each cell, not to be modified.
func (s *Space) Candidates() []puzzle.Set { return s.deduced().Candidates() }

// Mark returns the present moment.
func (s *Space) Mark() Mark { return s.deduced().Mark() }

// Undo takes back every Keep since m.
func (s *Space) Undo(m Mark) { s.deduced().Undo(m) }

// Keep assumes that c holds one of the values. If deduction refutes that, it
// changes nothing and returns false.
func (s *Space) Keep(c Cell, values puzzle.Set) bool {
	state := s.deduced()
	defer s.charge(presolveTime, s.now())
	if !s.deduces {
		return state.Keep(c, values)
	}
	return state.Assume(c, values)
}

// Exclude keeps Find from returning g from now on.
func (s *Space) Exclude(g puzzle.Grid) {
	s.excluded = append(s.excluded, g)
	if s.oracle != nil {
		s.oracle.solver.Add(s.oracle.vars.Exclude(g)...)
	}
}

// restart drops the formula, and excludes the given grids and no others.
func (s *Space) restart(excluded []puzzle.Grid) { s.oracle, s.excluded = nil, slices.Clip(excluded) }

func (s *Space) isExcluded(g puzzle.Grid) bool {
	return slices.ContainsFunc(s.excluded, func(other puzzle.Grid) bool { return slices.Equal(other, g) })
}

// Find returns a checked solution within the candidates, or nil if there is none.
func (s *Space) Find(ctx context.Context) (puzzle.Grid, error) {
	if err := deadline.Err(ctx); err != nil {
		return nil, err
	}
	if grid := s.sample(); grid != nil || s.complete {
		return s.checked(grid)
	}
	grid := s.deducedGrid()
	switch {
	case s.refuted || grid != nil && s.isExcluded(grid):
		return nil, nil
	case grid == nil:
		return s.ask(ctx)
	}
	return s.checked(grid)
}

// sample returns a known solution within the candidates, or nil.
func (s *Space) sample() puzzle.Grid {
	for _, g := range s.samples {
		if !s.isExcluded(g) && (s.state == nil || within(g, s.state.Candidates())) {
			return g
		}
	}
	return nil
}

func within(g puzzle.Grid, candidates []puzzle.Set) bool {
	for c, v := range g {
		if !candidates[c].Has(v) {
			return false
		}
	}
	return true
}

func (s *Space) checked(grid puzzle.Grid) (puzzle.Grid, error) {
	if grid == nil {
		return nil, nil
	}
	defer s.charge(decodeTime, s.now())
	if err := s.puzzle.Check(grid); err != nil {
		return nil, errUnsound(err)
	}
	return grid, nil
}

// deducedGrid returns the grid that deduction has filled, or nil if it has not.
func (s *Space) deducedGrid() puzzle.Grid {
	if !s.deduces || slices.ContainsFunc(s.Candidates(), func(values puzzle.Set) bool { return values.Len() > 1 }) {
		return nil
	}
	grid := make(puzzle.Grid, len(s.Candidates()))
	for c, values := range s.Candidates() {
		grid[c] = values.Min()
	}
	return grid
}

// report passes progress on to the caller, if it asked.
func (s *Space) report(done int) {
	if s.opts.Progress != nil {
		s.opts.Progress(done)
	}
}

// plan returns the formula of the present candidates.
func (s *Space) plan() clauses.Plan {
	plan := clauses.Plan{Puzzle: s.puzzle, Layout: s.deduced().Layout(), Encoding: s.opts.Encoding, Exclude: s.excluded, LongSum: s.LongSum}
	if s.deduces {
		plan.Candidates = s.Candidates()
	}
	return plan
}

// WriteDIMACS writes the formula that the solver would get.
func (s *Space) WriteDIMACS(ctx context.Context, w io.Writer) error {
	return s.plan().WriteDIMACS(ctx, w)
}
