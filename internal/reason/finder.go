package reason

import (
	"cmp"
	"context"
	"slices"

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

// findContradiction returns a step that shows at a glance that there is no solution.
func (f *Finder) findContradiction(ctx context.Context) (Step, bool, error) {
	if f.verdict != solutions.None {
		return Step{}, false, nil
	}
	if _, clashes := f.pos.Clash(); clashes {
		return Step{Proof: Evident{}}, true, nil
	}
	draft, found := f.findFailure()
	if !found {
		return Step{}, false, nil
	}
	step, err := f.prover.finish(ctx, f.pos, draft, onlyItsOwn)
	return step, true, err
}

// findFailure looks for a choice without options, or a constraint that cannot hold.
func (f *Finder) findFailure() (Step, bool) {
	f.loadAll(impliedEffort)
	t := f.chains.trial
	for _, p := range t.choices {
		if t.options[p] == 0 {
			return Step{Grounds: []facts.Fact{t.choice(p)}}, true
		}
	}
	for _, c := range t.constraints {
		if t.effect(c, facts.Thorough).Fails {
			return Step{Grounds: facts.Sorted(factsToApply(f.pos, c, nil)), sums: f.sumsFor(c)}, true
		}
	}
	return Step{}, false
}

// bounds are the efforts up to which the finder looks, one after another. Each
// search costs more than those before it, so an easy position stays cheap.
var bounds = []int{1, 2, 3, 4, 6, 10, longestChain}

const (
	// longestChain is the bound of the last search, which takes any chain that it finds.
	longestChain = 60
	// alwaysSearched is the bound up to which each step is searched for afresh.
	alwaysSearched = 2
)

// findRemoval returns the easiest removal that takes no cases.
func (f *Finder) findRemoval(ctx context.Context) (Step, bool, error) {
	for _, bound := range bounds {
		if bound <= impliedEffort {
			f.loadAll(bound)
		}
		if draft, found := f.findDirect(bound); found {
			return draft, true, nil
		}
		// A lead that is no harder than an earlier step is not worth a long search to better.
		goodEnough := bound
		if bound > alwaysSearched {
			goodEnough = max(bound, f.hardest)
		}
		if draft, found := f.followLead(goodEnough); found {
			return draft, true, nil
		}
		if err := f.search(ctx, bound); err != nil {
			return Step{}, false, err
		}
		if draft, found := f.followLead(bound); found {
			return draft, true, nil
		}
	}
	return Step{}, false, nil
}

// findDirect returns a removal that one constraint makes by itself. It prefers
// the constraint that is then nearest to being filled.
func (f *Finder) findDirect(bound int) (Step, bool) {
	t := f.chains.trial
	t.undo(mark{})
	var leads []lead
	for _, c := range t.constraints {
		lost := t.lostBy(t.effect(c, facts.Thorough))
		if len(lost) == 0 {
			continue
		}
		l := f.directLead(c, lost[0])
		for _, cell := range c.Cells {
			l.distance += t.candidates[cell].Len() - 1
		}
		l.distance -= len(lost)
		if l.effort <= bound {
			leads = append(leads, l)
		}
	}
	if len(leads) == 0 {
		return Step{}, false
	}
	return f.draft(slices.MinFunc(leads, compareLeads)), true
}

// targets returns the candidates that are not known to be in a solution.
func (f *Finder) targets() []facts.Candidate {
	return slices.DeleteFunc(openCandidates(f.pos), func(c facts.Candidate) bool {
		return f.possible[c.Cell].Has(c.Value)
	})
}

// search adds a lead for each candidate that it can refute within a bound.
func (f *Finder) search(ctx context.Context, bound int) error {
	var found []lead
	for _, target := range f.targets() {
		if err := deadline.Err(ctx); err != nil {
			return err
		}
		if leads := f.leadsAgainst(target, bound); len(leads) > 0 {
			found = append(found, slices.MinFunc(leads, compareLeads))
		}
	}
	f.leads = slices.DeleteFunc(f.leads, func(old lead) bool {
		return slices.ContainsFunc(found, func(l lead) bool { return l.target == old.target })
	})
	f.leads = append(f.leads, found...)
	slices.SortStableFunc(f.leads, compareLeads)
	return nil
}

// followLead returns the first lead within a bound whose candidate is still there.
func (f *Finder) followLead(bound int) (Step, bool) {
	for len(f.leads) > 0 && (f.leads[0].effort <= bound || bound >= longestChain) {
		l := f.leads[0]
		f.leads = f.leads[1:]
		if !f.pos.Has(l.target) || !f.pos.IsOpen(l.target.Cell) {
			continue
		}
		// Its facts are still enough, but there may be fewer that are by now.
		fresh := f.leadsAgainst(l.target, min(l.effort, longestChain))
		l = slices.MinFunc(append(fresh, l), func(a, b lead) int { return cmp.Compare(a.effort, b.effort) })
		f.hardest = max(f.hardest, l.effort)
		return f.draft(l), true
	}
	return Step{}, false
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
