package reason

import (
	"context"

	"satgrid/explain"
	"satgrid/internal/deadline"
	"satgrid/internal/facts"
	"satgrid/puzzle"
	"satgrid/solutions"
	"satgrid/solving"
)

// A Finder finds the steps of one puzzle, in order.
type Finder struct {
	puzzle *puzzle.Puzzle
	opts   solving.Options
	pos    *facts.Position

	// possible has the values that each cell is known to have in some solution.
	possible    []puzzle.Set
	allPossible bool // no other value is in any
	verdict     solutions.Verdict

	chains chainSearch // these two share a trial that has every fact in force
	crowds crowdSearch
	prover prover

	sums      []*facts.Constraint // the implied ones
	sumsStale bool                // a cell has been placed since they were found
	leads     []lead              // left over from the searches so far, easiest first
	narrowed  []facts.Cell        // by the latest removal
	hardest   int                 // the greatest effort so far
}

// NewFinder returns a finder at the start of a puzzle, given its verdict.
func NewFinder(p *puzzle.Puzzle, known solutions.Uniqueness, opts solving.Options) *Finder {
	pos := facts.Start(p)
	all := newTrial(pos.Board)
	lattices := findLattices(pos.Board)
	f := &Finder{
		puzzle:      p,
		opts:        opts,
		pos:         pos,
		possible:    make([]puzzle.Set, len(pos.Placed)),
		allPossible: known.Verdict != solutions.Multiple,
		verdict:     known.Verdict,
		chains:      chainSearch{trial: all},
		crowds:      crowdSearch{trial: all, lattices: lattices},
		prover:      prover{trial: newTrial(pos.Board), lattices: lattices},
		sumsStale:   true,
	}
	for _, solution := range []puzzle.Grid{known.Solution, known.Other} {
		for c, v := range solution {
			f.possible[c] = f.possible[c].With(v)
		}
	}
	return f
}

// Position returns where the steps so far have led. It changes with the next.
func (f *Finder) Position() *facts.Position { return f.pos }

// Next takes the easiest step that it finds. It returns false if there is none to
// take: each candidate that is left is then in some solution. Once it has returned
// a contradiction, it must not be called again.
func (f *Finder) Next(ctx context.Context) (Step, bool, error) {
	if err := deadline.Err(ctx); err != nil {
		return Step{}, false, err
	}
	step, found, err := f.find(ctx)
	if !found || err != nil {
		return Step{}, false, err
	}
	step.Apply(f.pos)
	if len(step.Places) > 0 {
		f.sumsStale = true
	} else {
		f.narrowed = facts.CellsOf(step.Removes)
	}
	return step, true, nil
}

func (f *Finder) find(ctx context.Context) (Step, bool, error) {
	if step, found, err := f.findContradiction(ctx); found {
		return step, true, err
	}
	if step, found := findSingle(f.pos, f.narrowed); found {
		return step, true, nil
	}
	if f.pos.IsSolved() {
		return Step{}, false, nil
	}

	draft, found, err := f.findRemoval(ctx)
	if !found && err == nil {
		draft, found, err = f.findHardStep(ctx)
	}
	if !found || err != nil {
		return Step{}, false, err
	}
	step, err := f.prover.finish(ctx, f.pos, draft, allThatFollow)
	return step, true, err
}

// loadAll puts every fact in force, and the implied sums if the bound has room for one.
func (f *Finder) loadAll(bound int) {
	var sums []*facts.Constraint
	if bound >= impliedEffort {
		if f.sumsStale {
			f.sums = f.pos.ImpliedSums()
			f.sumsStale = false
		}
		sums = f.sums
	}
	f.chains.load(f.pos, f.pos.OpenFacts(), sums)
}

// learnAllPossible finds out which values each cell has in some solution.
func (f *Finder) learnAllPossible(ctx context.Context) error {
	if f.allPossible {
		return nil
	}
	explanation, err := explain.Puzzle(ctx, f.puzzle, f.opts)
	if err != nil {
		return err
	}
	f.possible = explanation.Candidates
	f.allPossible = true
	return nil
}
