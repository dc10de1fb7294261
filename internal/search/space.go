// Package search is what the drivers (lexmin, solutions, explain and generate)
// work on: a [Space] of solutions that can be narrowed, put back, and asked for a
// solution. It decides who answers: deduction if it can, and otherwise the
// solver, on a formula from package encode.
//
// There are three ways to ask. All return a checked solution within the present
// candidates that is not blocked, or nil if there is none.
//
//   - [Space.Find] suits any question. It looks for ways to give the solver a
//     smaller formula, or none.
//   - [Space.FindLikely] is quicker where there are probably many solutions.
//   - [Space.FindDirectly] puts the question as it stands. It suits a series of
//     similar questions, which then share a formula and what the solver has learned.
package search

import (
	"slices"

	"satgrid/encode"
	"satgrid/internal/layout"
	"satgrid/internal/presolve"
	"satgrid/internal/presolve/nine"
	"satgrid/puzzle"
	"satgrid/solving"
)

// A Cell is a place in a puzzle.Grid.
type Cell = layout.Cell

// A Checkpoint is a moment that Undo can return to.
type Checkpoint = presolve.Checkpoint

// A Space is the solutions of a puzzle that keep to some candidates. Without
// any solution, it may have no candidates at all.
type Space struct {
	rules  *Rules
	puzzle *puzzle.Puzzle

	// For a classic 9x9, board has all that is known until state is needed,
	// which for most puzzles is never.
	board   nine.Board
	state   *presolve.State
	refuted bool

	// known are solutions that deduction came upon. allKnown says that there are no others.
	known    []puzzle.Grid
	allKnown bool

	blocked  []puzzle.Grid
	encoder  *encode.Encoder // nil until the solver is needed
	solver   solver
	frontier *frontier // of the last question that was cut into cubes, if any
}

// NewSpace returns the space of p's solutions.
func NewSpace(p *puzzle.Puzzle, opts solving.Options) (*Space, error) {
	rules, err := Compile(p, opts)
	if err != nil {
		return nil, err
	}
	return rules.Space(), nil
}

func (r *Rules) newSpace(p *puzzle.Puzzle) *Space {
	s := &Space{rules: r, puzzle: p}
	if !r.usesBitBoard {
		s.state = s.newState()
		return s
	}
	defer s.charge(presolveTime, s.now())
	s.board = nine.New(p)
	s.known, s.allKnown = s.board.Explore()
	s.refuted = s.allKnown && len(s.known) == 0
	return s
}

// deduced returns the state, which it makes on first use.
func (s *Space) deduced() *presolve.State {
	if s.state == nil {
		s.state = s.newState()
	}
	return s.state
}

func (s *Space) newState() *presolve.State {
	defer s.charge(presolveTime, s.now())
	l := s.rules.Layout()
	var state *presolve.State
	switch {
	case !s.Deduces():
		state = presolve.New(l, s.puzzle.Candidates())
	case !s.rules.usesBitBoard:
		state = presolve.Run(l, s.puzzle.Candidates())
	case !s.refuted:
		state = presolve.Run(l, s.board.Candidates())
	}
	if state != nil {
		return state
	}
	s.refuted = true
	s.allKnown = true
	return presolve.New(l, make([]puzzle.Set, l.Cells))
}

// Restarted returns a space with the present candidates of s for its clues, and
// nothing blocked. Its presolve starts afresh, and so may find more implied sums.
func (s *Space) Restarted() *Space { return s.rules.SpaceWith(s.Candidates()) }

// Deduces reports whether presolve is on. If not, every question goes to the solver.
func (s *Space) Deduces() bool { return !s.rules.opts.NoPresolve }

// Refuted reports whether deduction alone found that there is no solution.
func (s *Space) Refuted() bool { return s.refuted }

// Candidates returns the live candidates of each cell, not to be modified.
func (s *Space) Candidates() []puzzle.Set { return s.deduced().Candidates() }

// Tightest returns the open cell whose value would tell most.
func (s *Space) Tightest() Cell { return s.deduced().Tightest() }

// Checkpoint returns the present moment.
func (s *Space) Checkpoint() Checkpoint { return s.deduced().Checkpoint() }

// Undo takes back every Assume since a checkpoint.
func (s *Space) Undo(c Checkpoint) { s.deduced().Undo(c) }

// Assume narrows the space to the solutions in which c holds one of the values.
// If deduction refutes that, it changes nothing and returns false.
func (s *Space) Assume(c Cell, values puzzle.Set) bool {
	state := s.deduced()
	defer s.charge(presolveTime, s.now())
	if !s.Deduces() {
		return state.Keep(c, values)
	}
	return state.Assume(c, values)
}

// AssumeQuickly is Assume with less deduction, for a space that deduces.
func (s *Space) AssumeQuickly(c Cell, values puzzle.Set) bool {
	state := s.deduced()
	defer s.charge(presolveTime, s.now())
	return state.AssumeQuickly(c, values)
}

// Block takes a solution out of the space, by adding its blocking clause.
func (s *Space) Block(g puzzle.Grid) {
	s.blocked = append(s.blocked, g)
	s.solver.block(g)
}

// BlockOnly drops the formula with all its blocking clauses, and blocks the given
// grids and no others.
func (s *Space) BlockOnly(grids []puzzle.Grid) {
	s.solver.unload()
	s.frontier = nil
	s.blocked = slices.Clip(grids)
}

// Unblock puts back all the solutions that were blocked.
func (s *Space) Unblock() { s.BlockOnly(nil) }

func (s *Space) isBlocked(g puzzle.Grid) bool {
	return slices.ContainsFunc(s.blocked, func(other puzzle.Grid) bool { return slices.Equal(other, g) })
}

// IsWideOpen reports whether so many candidates are open that it pays to spare
// the solver their formula, which it does not have yet.
func (s *Space) IsWideOpen() bool {
	if !s.Deduces() || s.allKnown || s.frontier.isFor(s.Candidates()) {
		return false
	}
	return s.openCandidates() > tuning.SmallFormula && !s.solver.suits(s.Candidates())
}

// IsFull reports whether no cell has a choice left.
func (s *Space) IsFull() bool {
	return !slices.ContainsFunc(s.Candidates(), func(values puzzle.Set) bool { return values.Len() > 1 })
}

func (s *Space) openCandidates() int { return countOpen(s.Candidates()) }

// countOpen returns the number of candidates in the cells that have a choice.
func countOpen(candidates []puzzle.Set) int {
	open := 0
	for _, values := range candidates {
		if n := values.Len(); n > 1 {
			open += n
		}
	}
	return open
}
