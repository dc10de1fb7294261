package reason

import (
	"context"

	"satgrid/internal/facts"
	"satgrid/solutions"
)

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
