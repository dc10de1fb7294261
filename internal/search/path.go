package search

import (
	"context"
	"math"
	"slices"

	"satgrid/internal/deadline"
	"satgrid/puzzle"
)

// A Chooser picks one of a cell's candidates. Given the same arguments, it must
// pick the same one for as long as its path is in use.
type Chooser func(cell Cell, candidates puzzle.Set) puzzle.Value

// smallestValue is the Chooser that leads to the smallest solution.
func smallestValue(_ Cell, candidates puzzle.Set) puzzle.Value { return candidates.Min() }

// A Step is the assumption that a cell holds a value.
type Step struct {
	Cell   Cell
	Value  puzzle.Value
	before Mark
}

// A Path is a run of assumptions: for each open cell in reading order, the first
// chosen value that deduction cannot refute. It never goes back to try another.
type Path struct {
	Steps []Step
	// Complete says that the steps fill the grid. If not, they lead to a dead
	// end: no solution keeps to all of them.
	Complete bool

	space  *Space
	choose Chooser
	held   int // how many of the steps the space holds now
}

// Advance takes steps until the grid is full or a cell has no value left. The
// space is left at the end of the path. It needs a space that deduces.
func (s *Space) Advance(ctx context.Context, choose Chooser) (*Path, error) {
	p := &Path{space: s, choose: choose}
	p.Complete = p.advance(ctx, math.MaxInt)
	return p, ctx.Err()
}

func (p *Path) advance(ctx context.Context, limit int) (complete bool) {
	s := p.space
	for cell := range Cell(len(s.Candidates())) {
		for values := s.Candidates()[cell]; values.Len() > 1; values = s.Candidates()[cell] {
			if p.held >= limit || deadline.Err(ctx) != nil {
				return false
			}
			step := Step{cell, p.choose(cell, values), s.Mark()}
			if s.Keep(cell, puzzle.SetOf(step.Value)) {
				if p.held == len(p.Steps) {
					p.Steps = append(p.Steps, step)
				}
				p.Steps[p.held].before = step.before
				p.held++
			} else if !s.Keep(cell, values.Without(step.Value)) {
				return false
			}
		}
	}
	return true
}

// Hold leaves the space holding the first n steps, which must not be all of them.
func (p *Path) Hold(ctx context.Context, n int) error {
	if p.held < len(p.Steps) {
		p.space.Undo(p.Steps[p.held].before) // the steps repeat only from where they were taken
	}
	if p.advance(ctx, n+1); ctx.Err() != nil {
		return ctx.Err()
	}
	p.space.Undo(p.Steps[n].before)
	p.held = n
	return nil
}

// Agreement returns how many of the steps, from the first, g keeps to.
func (p *Path) Agreement(g puzzle.Grid) int {
	return slices.IndexFunc(p.Steps, func(s Step) bool { return g[s.Cell] != s.Value })
}
