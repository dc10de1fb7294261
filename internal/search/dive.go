package search

import (
	"context"
	"math"
	"slices"

	"satgrid/internal/deadline"
	"satgrid/puzzle"
)

// A Chooser picks one of a cell's candidates. Given the same arguments, it must
// pick the same one for as long as its dive is in use.
type Chooser func(cell Cell, candidates puzzle.Set) puzzle.Value

// SmallestValue is the Chooser that leads to the smallest solution.
func SmallestValue(_ Cell, candidates puzzle.Set) puzzle.Value { return candidates.Min() }

// A Decision is the assumption that a cell holds a value.
type Decision struct {
	Cell   Cell
	Value  puzzle.Value
	before Checkpoint
}

// A Dive is a run of decisions: for each open cell in reading order, the first
// chosen value that deduction cannot refute. It never goes back to try another.
type Dive struct {
	Decisions []Decision
	// Complete says that the decisions fill the grid. If not, they lead to a dead
	// end: no solution keeps to all of them.
	Complete bool

	space  *Space
	choose Chooser
	held   int // how many of the decisions the space holds now
}

// Dive makes decisions until the grid is full or a cell has no value left, and
// leaves the space there. It needs a space that deduces.
func (s *Space) Dive(ctx context.Context, choose Chooser) (*Dive, error) {
	d := &Dive{space: s, choose: choose}
	d.Complete = d.advance(ctx, math.MaxInt)
	return d, ctx.Err()
}

// advance goes on until the space holds limit decisions, and reports whether the grid is full.
func (d *Dive) advance(ctx context.Context, limit int) bool {
	s := d.space
	candidates := s.Candidates()
	for cell := range Cell(len(candidates)) {
		for candidates[cell].Len() > 1 {
			if d.held >= limit || deadline.Err(ctx) != nil {
				return false
			}
			values := candidates[cell]
			next := Decision{Cell: cell, Value: d.choose(cell, values), before: s.Checkpoint()}
			if s.Assume(cell, puzzle.SetOf(next.Value)) {
				d.record(next)
			} else if !s.Assume(cell, values.Without(next.Value)) {
				return false
			}
		}
	}
	return true
}

func (d *Dive) record(decision Decision) {
	if d.held == len(d.Decisions) {
		d.Decisions = append(d.Decisions, decision)
	} else {
		d.Decisions[d.held].before = decision.before // it is being made again
	}
	d.held++
}

// Hold leaves the space holding the first n decisions, which must not be all of them.
func (d *Dive) Hold(ctx context.Context, n int) error {
	if d.held < len(d.Decisions) {
		// The caller may have narrowed the space since, and the same decisions
		// come again only from where they were made.
		d.space.Undo(d.Decisions[d.held].before)
	}
	d.advance(ctx, n+1)
	if err := ctx.Err(); err != nil {
		return err
	}
	d.space.Undo(d.Decisions[n].before)
	d.held = n
	return nil
}

// Agreement returns how many of the decisions, from the first, a solution keeps
// to. The dive must have met a dead end.
func (d *Dive) Agreement(solution puzzle.Grid) int {
	return slices.IndexFunc(d.Decisions, func(decision Decision) bool {
		return solution[decision.Cell] != decision.Value
	})
}

// TryDive returns the checked grid that a dive leads to. Nil means only that the
// dive met a dead end, or that presolve is off. The candidates are left as they were.
func (s *Space) TryDive(ctx context.Context, choose Chooser) (puzzle.Grid, error) {
	if !s.Deduces() {
		return nil, nil
	}
	defer s.Undo(s.Checkpoint())
	dive, err := s.Dive(ctx, choose)
	if err != nil || !dive.Complete {
		return nil, err
	}
	return s.FindDirectly(ctx)
}

// TrySmallest returns the smallest solution of a new space, if the
// bit boards of a classic 9x9 show it at once. Nil means only that they do not.
func (s *Space) TrySmallest() (puzzle.Grid, error) {
	switch {
	case s.refuted || !s.rules.usesBitBoard:
		return nil, nil
	case s.allKnown:
		return s.checked(slices.MinFunc(s.known, slices.Compare))
	}
	return s.checked(s.board.Smallest()) // a dive with SmallestValue
}
