package generate

import (
	"context"

	"satgrid/format"
	"satgrid/internal/deadline"
	"satgrid/internal/presolve"
	"satgrid/internal/search"
	"satgrid/puzzle"
	"satgrid/solving"
)

// A goal is what a puzzle must keep while it loses rules: its solution and no other,
// found by deduction within a bound.
type goal struct {
	ctx      context.Context
	opts     solving.Options
	solution puzzle.Grid
	bound    presolve.Tier
}

func (d *draft) goal() goal {
	return goal{ctx: d.ctx, opts: d.opts, solution: d.solution, bound: d.bound}
}

// compile applies all of a record's rule lines afresh, because losing one can change what
// another means. It returns nil if they then make no sense, or the solution breaks them.
func (g goal) compile(r format.Record) (*search.Rules, error) {
	p, err := r.Puzzle(g.ctx)
	if err != nil || p.Check(g.solution) != nil {
		return nil, deadline.Err(g.ctx)
	}
	return search.Compile(p, g.opts)
}

// isMet reports whether some rules and clues meet the goal.
func (g goal) isMet(rules *search.Rules, clues []puzzle.Set) (bool, error) {
	if g.bound != presolve.Beyond {
		grader, err := grade(g.ctx, rules, clues, g.bound)
		return grader.Solved, err
	}
	space := rules.SpaceWith(clues)
	space.Block(g.solution)
	other, err := space.Find(g.ctx)
	return other == nil, err
}

// isMetBy is compile and then isMet.
func (g goal) isMetBy(r format.Record, clues []puzzle.Set) (bool, error) {
	rules, err := g.compile(r)
	if rules == nil || err != nil {
		return false, err
	}
	return g.isMet(rules, clues)
}
