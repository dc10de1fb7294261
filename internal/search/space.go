// Package search joins presolve, encode, sat and decode into the one tool that
// the drivers need: a space of solutions that can be narrowed and sampled.
package search

import (
	"context"
	"slices"

	"satgrid/encode"
	"satgrid/internal/layout"
	"satgrid/internal/nine"
	"satgrid/internal/presolve"
	"satgrid/puzzle"
	"satgrid/sat"
	"satgrid/solving"
)

// A Cell is a place in a puzzle.Grid.
type Cell = layout.Cell

// A Mark is a moment that Undo can return to.
type Mark = presolve.Mark

// A Space is the solutions of a puzzle that keep to some candidates.
type Space struct {
	puzzle *puzzle.Puzzle
	opts   solving.Options
	// strengthened is the puzzle with the implied sums that are worth encoding.
	strengthened *puzzle.Puzzle

	// state is nil if presolve settled the puzzle: solution, if not nil, is
	// then the only one.
	state    *presolve.State
	solution puzzle.Grid

	excluded []puzzle.Grid
	encoder  *encode.Encoder
	oracle   *oracle // nil until the solver is needed
}

// Open presolves p, unless the options forbid it.
func Open(p *puzzle.Puzzle, opts solving.Options) *Space {
	if opts.Solver == nil {
		opts.Solver = sat.Gophersat{}
	}
	s := &Space{puzzle: p, opts: opts, strengthened: p}
	if opts.NoPresolve {
		s.state = presolve.New(layout.Of(p), p.Candidates())
		return s
	}
	defer s.charge(presolveTime, s.now())
	var candidates []puzzle.Set
	if !nine.Fits(p) {
		candidates = p.Candidates()
	} else if s.solution, candidates = nine.Deduce(p); candidates == nil {
		return s
	}
	s.strengthened, s.state = presolve.Run(p, candidates)
	return s
}

// Settled reports whether Open left nothing to search: there is one solution or
// none. A settled space has no candidates to read or narrow.
func (s *Space) Settled() bool { return s.state == nil }

// Refuted reports whether Open found that there is no solution.
func (s *Space) Refuted() bool { return s.Settled() && s.solution == nil }

// Deduces reports whether Keep applies the rules.
func (s *Space) Deduces() bool { return !s.opts.NoPresolve }

// Candidates returns the live candidates of each cell, not to be modified.
func (s *Space) Candidates() []puzzle.Set { return s.state.Candidates() }

// Arranged reports whether the whole grid is one group under sums, as a magic
// square is.
func (s *Space) Arranged() bool { return s.state.Arranged() }

// Tightest returns the open cell whose value would tell most.
func (s *Space) Tightest() Cell { return s.state.Tightest() }

// Mark returns the present moment.
func (s *Space) Mark() Mark { return s.state.Mark() }

// Undo takes back every Keep since m.
func (s *Space) Undo(m Mark) { s.state.Undo(m) }

// Keep assumes that c holds one of the values. If deduction refutes that, it
// changes nothing and returns false.
func (s *Space) Keep(c Cell, values puzzle.Set) bool {
	defer s.charge(presolveTime, s.now())
	if !s.Deduces() {
		return s.state.Keep(c, values)
	}
	return s.state.Assume(c, values)
}

// Exclude keeps Find from returning g from now on.
func (s *Space) Exclude(g puzzle.Grid) {
	s.excluded = append(s.excluded, g)
	if s.oracle != nil {
		s.oracle.solver.Add(s.oracle.vars.Exclude(g)...)
	}
}

// Restart drops the formula, and excludes the given grids and no others.
func (s *Space) Restart(excluded []puzzle.Grid) { s.oracle, s.excluded = nil, slices.Clip(excluded) }

// Find returns a checked solution within the candidates, or nil if there is none.
func (s *Space) Find(ctx context.Context) (puzzle.Grid, error) {
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	grid := s.solution
	if !s.Settled() {
		if grid = s.deducedGrid(); grid == nil {
			return s.ask(ctx)
		}
	}
	if grid == nil || slices.ContainsFunc(s.excluded, func(g puzzle.Grid) bool { return slices.Equal(g, grid) }) {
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
	if !s.Deduces() || slices.ContainsFunc(s.Candidates(), func(values puzzle.Set) bool { return values.Len() > 1 }) {
		return nil
	}
	grid := make(puzzle.Grid, len(s.Candidates()))
	for c, values := range s.Candidates() {
		grid[c] = values.Min()
	}
	return grid
}

// Report passes progress on to the caller, if it asked.
func (s *Space) Report(done int) {
	if s.opts.Progress != nil {
		s.opts.Progress(done)
	}
}

// Presolve returns p with the sums that follow from its rules, and the candidates
// that deduction leaves. All are empty if it finds that there is no solution.
func Presolve(p *puzzle.Puzzle) (*puzzle.Puzzle, []puzzle.Set) {
	s := Open(p, solving.Options{})
	if !s.Settled() {
		return s.strengthened, s.Candidates()
	}
	candidates := make([]puzzle.Set, len(p.Clues()))
	for cell, v := range s.solution {
		candidates[cell] = puzzle.SetOf(v)
	}
	return p, candidates
}
