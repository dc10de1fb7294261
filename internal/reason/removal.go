package reason

import (
	"cmp"
	"context"
	"slices"

	"satgrid/internal/deadline"
	"satgrid/internal/facts"
)

// This file looks for the easiest removal that takes no cases.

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
		if bound <= impliedEffort { // a larger bound puts nothing more in force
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
	takesAny := bound >= longestChain
	for len(f.leads) > 0 {
		l := f.leads[0]
		if l.effort > bound && !takesAny {
			break
		}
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
