package reason

import (
	"context"
	"slices"

	"satgrid/internal/deadline"
	"satgrid/internal/facts"
)

// An Ending says what a list of steps is for.
type Ending uint8

const (
	// AtLastStep means that only the digits matter, and any contradiction.
	AtLastStep Ending = iota
	// AtCandidates means that the candidates which are left at the end matter too.
	AtCandidates
)

// Prune returns some steps from a position, less each removal that the later ones can do without.
//
// It goes from the last step to the first, so that a step whose only use was to a
// dropped one goes too. To drop a step gives later ones more candidates, with which
// no fact that they needed can become spare.
func (f *Finder) Prune(ctx context.Context, start *facts.Position, steps []Step, end Ending) ([]Step, error) {
	before := map[int]*facts.Position{} // for the steps that remove
	pos := start.Clone()
	for i := range steps {
		if len(steps[i].Removes) > 0 {
			before[i] = pos.Clone()
		}
		steps[i].Apply(pos)
	}

	steps = slices.Clone(steps)
	for i := len(steps) - 1; i >= 0; i-- {
		if before[i] == nil {
			continue
		}
		if err := deadline.Err(ctx); err != nil {
			return nil, err
		}
		later, ok, err := f.prover.doWithout(ctx, before[i], steps[i].Removes, steps[i+1:], end)
		if err != nil {
			return nil, err
		}
		if ok {
			steps = append(steps[:i], later...)
		}
	}
	return steps, nil
}

// doWithout takes some steps from a position in which some candidates have not been
// removed after all. It returns them with their new proofs, or false if one no longer follows.
func (p *prover) doWithout(
	ctx context.Context, pos *facts.Position, kept []facts.Candidate, steps []Step, end Ending,
) ([]Step, bool, error) {
	kept = slices.Clone(kept)
	steps = slices.Clone(steps)
	var unsure []stepAt
	for i := 0; i < len(steps) && len(kept) > 0; i++ {
		if mentionsAny(pos.Board, steps[i].Grounds, kept) {
			step, ok := p.proveAgain(pos, steps[i], kept)
			if !ok {
				return nil, false, nil
			}
			steps[i] = step
			if len(step.Because) < len(step.Grounds) {
				unsure = append(unsure, stepAt{step: step, pos: pos.Clone()})
			}
		}
		steps[i].Apply(pos)
		kept = slices.DeleteFunc(kept, func(c facts.Candidate) bool { return !pos.Has(c) })
	}
	if end == AtCandidates && len(kept) > 0 {
		return nil, false, nil
	}

	// A proof shows only that its grounds are enough. To ask about fewer is slow, so it comes last.
	for _, u := range unsure {
		enough, err := p.follows(ctx, u.pos, u.step.Because, u.step)
		if err != nil || !enough {
			return nil, false, err
		}
	}
	return steps, true, nil
}

// A stepAt is a step with the position before it.
type stepAt struct {
	step Step
	pos  *facts.Position
}

// mentionsAny reports whether one of some candidates could be a way to meet one of some facts.
func mentionsAny(b *facts.Board, list []facts.Fact, candidates []facts.Candidate) bool {
	for _, f := range list {
		cells := b.Fills(f)
		for _, c := range candidates {
			isOption := f.Kind == facts.HouseHas && f.Value == c.Value && slices.Contains(b.HousesOf[c.Cell], f.Index)
			if isOption || slices.Contains(cells, c.Cell) {
				return true
			}
		}
	}
	return false
}

// proveAgain proves a step with no more cases than it had, now that some more
// candidates are there. If its proof removes any of those too, so does the step.
func (p *prover) proveAgain(pos *facts.Position, step Step, extra []facts.Candidate) (Step, bool) {
	switch step.Proof.(type) {
	case Single, Searched:
		return Step{}, false
	}
	step, ok := p.proveAll(pos, step, extraCases(step.Proof))
	if !ok {
		return Step{}, false
	}
	wanted := slices.Concat(step.Removes, extra)
	isUnwanted := func(c facts.Candidate) bool { return !slices.Contains(wanted, c) }
	step.Removes = slices.DeleteFunc(slices.Clone(p.allRemovals(pos, step)), isUnwanted)
	return step, true
}
