package reason

import (
	"cmp"
	"context"
	"slices"

	"satgrid/internal/deadline"
	"satgrid/internal/facts"
	"satgrid/solutions"
)

// This file finds a step where no candidate has a chain.

const (
	// maxTargetsSplit is how many candidates are tried with cases.
	maxTargetsSplit = 12
	// maxCasesFound is the most extra cases that the search for a step takes on. Its
	// proof may have more, as the facts that are left after shrinking leave less choice.
	maxCasesFound = 10
)

// findHardStep returns a step that takes cases. It returns false if each candidate is in some solution.
func (f *Finder) findHardStep(ctx context.Context) (Step, bool, error) {
	if err := f.learnAllPossible(ctx); err != nil {
		return Step{}, false, err
	}
	targets := f.targets()
	if len(targets) == 0 {
		return Step{}, false, nil
	}

	// A candidate that has many consequences is likely to need few cases.
	t := f.chains.trial
	promise := map[facts.Candidate]int{}
	for _, target := range targets {
		t.begin(supposing(target))
		t.fails() // for the removals that it makes
		promise[target] = len(t.removed) / (1 + f.distance(target))
	}
	slices.SortStableFunc(targets, func(a, b facts.Candidate) int { return cmp.Compare(promise[b], promise[a]) })

	draft, found, err := f.findByCases(ctx, targets[:min(len(targets), maxTargetsSplit)])
	if found || err != nil {
		return draft, found, err
	}
	return f.lastResort(targets[0]), true, nil
}

// findByCases returns the removal, of one of some candidates, that takes fewest cases.
func (f *Finder) findByCases(ctx context.Context, targets []facts.Candidate) (best Step, found bool, err error) {
	allowed := maxCasesFound
	for _, target := range targets {
		if err := deadline.Err(ctx); err != nil {
			return Step{}, false, err
		}
		chain, refuted := f.chains.refute(supposing(target), allowed)
		if !refuted {
			continue
		}
		best = Step{
			Removes: []facts.Candidate{target},
			Grounds: factsOf(f.pos, chain),
			Proof:   chain,
			sums:    f.sumsFor(Constraints(chain)...),
		}
		found = true
		allowed = extraCases(chain) - 1
		if allowed < 1 {
			break
		}
	}
	return best, found, nil
}

// lastResort returns a step with every fact, for the solver to shrink. As nobody is
// likely to follow it, it goes as far as it can: to a digit, or to the contradiction.
func (f *Finder) lastResort(target facts.Candidate) Step {
	step := f.withEveryFact()
	possible := f.possible[target.Cell]
	switch {
	case f.verdict == solutions.None:
		// A step without conclusions is the contradiction.
	case possible.Len() == 1:
		step.Places = []facts.Candidate{{Cell: target.Cell, Value: possible.Min()}}
	default:
		step.Removes = []facts.Candidate{target}
	}
	return step
}

// withEveryFact returns a step that rests on the whole puzzle, and has no conclusion yet.
func (f *Finder) withEveryFact() Step {
	return Step{
		Grounds: withoutImplied(f.pos.Board, f.pos.OpenFacts()),
		Proof:   Searched{},
		sums:    f.sumsFor(f.sums...),
	}
}
