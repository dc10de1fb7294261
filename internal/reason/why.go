package reason

import (
	"cmp"
	"context"
	"slices"

	"satgrid/internal/facts"
)

// Why returns the smallest reason that it finds against a candidate, which must be
// in no solution. It does not take the step. If there is no solution at all, the
// step may show just that.
func (f *Finder) Why(ctx context.Context, target facts.Candidate) (Step, error) {
	if !f.pos.Has(target) {
		return Step{Removes: []facts.Candidate{target}, Proof: Evident{}}, nil
	}
	if step, found, err := f.findContradiction(ctx); found {
		return step, err
	}
	drafts, err := f.draftsAgainst(ctx, target)
	if err != nil {
		return Step{}, err
	}
	var steps []Step
	for _, draft := range drafts {
		step, err := f.prover.finish(ctx, f.pos, draft, onlyItsOwn)
		if err != nil {
			return Step{}, err
		}
		steps = append(steps, step)
	}
	return slices.MinFunc(steps, func(a, b Step) int {
		return cmp.Or(
			cmp.Compare(len(a.Because), len(b.Because)),
			cmp.Compare(a.Technique(f.pos).obscurity(), b.Technique(f.pos).obscurity()),
		)
	}), nil
}

// draftsAgainst returns one or more steps that remove a candidate.
func (f *Finder) draftsAgainst(ctx context.Context, target facts.Candidate) ([]Step, error) {
	if !f.pos.IsOpen(target.Cell) {
		// A clue is in no solution only if there is none.
		return []Step{f.withEveryFact()}, nil
	}
	f.loadAll(impliedEffort)
	t := f.chains.trial
	var drafts []Step
	for _, c := range t.constraints {
		effect := t.effect(c, facts.Thorough)
		if effect.From(target.Cell).Has(target.Value) {
			drafts = append(drafts, f.draft(f.directLead(c, target)))
		}
	}
	for _, bound := range bounds {
		for _, l := range f.leadsAgainst(target, bound) {
			drafts = append(drafts, f.draft(l))
		}
		// Those within a larger bound could have fewer facts only by having no implied sum.
		isSmall := func(s Step) bool { return len(s.Grounds) <= bound }
		if slices.ContainsFunc(drafts, isSmall) {
			break
		}
	}
	if len(drafts) > 0 {
		return drafts, nil
	}

	draft, found, err := f.findByCases(ctx, []facts.Candidate{target})
	if err != nil {
		return nil, err
	}
	if !found {
		draft = f.withEveryFact()
		draft.Removes = []facts.Candidate{target}
	}
	return []Step{draft}, nil
}
