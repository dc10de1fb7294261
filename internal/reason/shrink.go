package reason

import (
	"cmp"
	"context"
	"slices"

	"satgrid/internal/deadline"
	"satgrid/internal/facts"
)

// DeadEnds is how many a dive may meet before the question goes to the solver. Tests
// make it negative, so that the solver gets every question.
var DeadEnds = 30

const (
	// manyFacts is the number of facts from which it pays to drop them in blocks.
	manyFacts = 32
	// blockGrowth is how much larger the first block is for each manyFacts.
	blockGrowth = 4
)

// shrink returns those of a step's facts that it cannot do without: if any one of
// them goes, some conclusion no longer follows.
func (p *prover) shrink(ctx context.Context, pos *facts.Position, step Step) ([]facts.Fact, error) {
	kept := slices.Clone(step.Grounds)
	slices.SortStableFunc(kept, func(a, b facts.Fact) int { return cmp.Compare(worth(pos, b), worth(pos, a)) })

	// It works from the end of the list. A block that cannot go is halved.
	block := 1 + len(kept)/manyFacts*blockGrowth
	for end := len(kept); end > 0; {
		block = min(block, end)
		rest := slices.Concat(kept[:end-block], kept[end:])
		enough, err := p.follows(ctx, pos, rest, step)
		switch {
		case err != nil:
			return nil, err
		case enough:
			kept = rest
			end -= block
		case block > 1:
			block /= 2
		default:
			end--
		}
	}
	return facts.Sorted(kept), nil
}

// worth is higher for the facts that are better kept: rules, and choices with few options.
func worth(pos *facts.Position, f facts.Fact) int {
	if f.IsChoice() {
		return -len(pos.Options(f))
	}
	return int(f.Kind) // a rule is worth more than a house's total
}

// follows reports whether some facts force all the conclusions of a step. The answer is exact.
func (p *prover) follows(ctx context.Context, pos *facts.Position, given []facts.Fact, step Step) (bool, error) {
	if err := deadline.Err(ctx); err != nil {
		return false, err
	}
	p.load(pos, given, step.sums.all)

	// A few facts can mostly be met, and a dive shows how.
	var unsettled []assumption
	deadEndsLeft := DeadEnds
	for _, a := range step.assumptions() {
		p.begin(a)
		if p.fails() {
			continue
		}
		if deadEndsLeft >= 0 && p.dive(&deadEndsLeft) {
			return false, nil
		}
		if deadEndsLeft < 0 {
			unsettled = append(unsettled, a)
		}
	}
	if len(unsettled) == 0 {
		return true, nil
	}
	possible, err := p.askSolver(ctx, unsettled)
	return !possible && err == nil, err
}

// dive supposes options until every choice is met, and reports whether it got there.
// Each dead end uses up one of those allowed, and it gives up when they fall below zero.
func (t *trial) dive(deadEndsLeft *int) bool {
	if t.fails() {
		*deadEndsLeft--
		return false
	}
	narrowest := noPremise
	for _, p := range t.choices {
		if t.options[p] <= 1 {
			continue
		}
		if narrowest == noPremise || t.options[p] < t.options[narrowest] {
			narrowest = p
		}
	}
	if narrowest == noPremise {
		return true
	}
	before := t.mark()
	for _, option := range t.optionsOf(narrowest) {
		t.suppose(option)
		if t.dive(deadEndsLeft) {
			return true
		}
		t.undo(before)
		if *deadEndsLeft < 0 {
			break
		}
	}
	return false
}
