package reason

import (
	"cmp"
	"slices"

	"satgrid/internal/facts"
)

// A lead is a candidate with facts that refute it, not yet shrunk or proved.
type lead struct {
	target  facts.Candidate
	because []facts.Fact
	sums    sumsAtHand

	effort    int
	obscurity int // of its technique
	distance  int // how many more removals it would take to place a digit there
}

func compareLeads(a, b lead) int {
	return cmp.Or(
		cmp.Compare(a.effort, b.effort),
		cmp.Compare(a.obscurity, b.obscurity),
		cmp.Compare(a.distance, b.distance),
	)
}

// draft returns a lead as a step that has yet to be proved and shrunk.
func (f *Finder) draft(l lead) Step {
	return Step{Removes: []facts.Candidate{l.target}, Grounds: l.because, sums: l.sums}
}

// leadsAgainst returns the ways that it finds to refute a candidate within a bound.
func (f *Finder) leadsAgainst(target facts.Candidate, bound int) []lead {
	var leads []lead
	if bound >= longestChain {
		// Most candidates have no chain at all, which is far quicker to see than a short one.
		chain, refuted := f.chains.refute(supposing(target), 0)
		if !refuted {
			return nil
		}
		leads = append(leads, f.newLead(target, factsOf(f.pos, chain), chain))
	}
	for _, chain := range f.chains.cheapest(supposing(target), bound) {
		because := factsOf(f.pos, chain)
		if !slices.ContainsFunc(leads, func(l lead) bool { return slices.Equal(l.because, because) }) {
			leads = append(leads, f.newLead(target, because, chain))
		}
	}
	if 2 <= bound && bound <= maxCrowd {
		for _, crowd := range f.crowds.crowds(target, bound) {
			leads = append(leads, f.newLead(target, crowd, nil))
		}
	}
	return leads
}

// newLead ranks some facts that refute a candidate. Their proof may be nil if they are all choices.
func (f *Finder) newLead(target facts.Candidate, because []facts.Fact, proof Proof) lead {
	l := lead{
		target:    target,
		because:   because,
		sums:      f.sumsFor(Constraints(proof)...),
		effort:    effort(because, proof),
		obscurity: Contradiction.obscurity(),
		distance:  f.distance(target),
	}
	if l.effort <= maxCrowd && len(Constraints(proof)) == 0 {
		step := f.draft(l)
		step.Proof = f.prover.prove(f.pos, step, 0)
		l.obscurity = step.Technique(f.pos).obscurity()
	}
	return l
}

// directLead returns the lead of a constraint that removes a candidate by itself.
func (f *Finder) directLead(c *facts.Constraint, target facts.Candidate) lead {
	because := facts.Sorted(factsToApply(f.pos, c, []facts.Cell{target.Cell}))
	l := lead{target: target, because: because, sums: f.sumsFor(c)}
	l.effort = effort(because, Direct{Constraints: []*facts.Constraint{c}})
	if c.Implied != nil {
		l.obscurity = len(c.Implied.Houses)
	}
	return l
}

// distance returns how many more options must go, after a candidate, for one of
// its choices to be a single.
func (f *Finder) distance(c facts.Candidate) int {
	fewest := f.pos.Candidates[c.Cell].Len()
	for _, house := range f.pos.Board.HousesOf[c.Cell] {
		places := covers(f.pos.Board, facts.OfHouse(house, c.Value), f.pos.Candidates)
		fewest = min(fewest, places.Len())
	}
	return fewest - 2 // the candidate itself, and the option that stays
}
