package reason

import (
	"cmp"
	"math"
	"slices"

	"satgrid/internal/facts"
)

// maxSplitsTried is how many of the narrowest choices are tried as the next split.
const maxSplitsTried = 32

// refute returns a chain from an assumption to a contradiction, with at most so many extra cases.
func (t *trial) refute(a assumption, spareCases int) (Chain, bool) {
	t.begin(a)
	// Candidates that touch the same choices then give the same chain.
	slices.Sort(t.wokenChoices)
	slices.Reverse(t.wokenChoices)
	return t.refuteSince(mark{}, &spareCases)
}

// refuteSince goes on from the assumption at a mark, and uses up some of the extra cases.
func (t *trial) refuteSince(since mark, spareCases *int) (Chain, bool) {
	if t.fails() {
		return Chain{Links: t.trace(since)}, true
	}
	if *spareCases == 0 {
		return Chain{}, false
	}
	best, ok := t.bestSplit(*spareCases + 1)
	if !ok {
		return Chain{}, false
	}
	*spareCases -= len(best.options) - 1

	chain := Chain{Split: t.choice(best.choice)}
	before := t.mark()
	for _, option := range best.options {
		t.suppose(option)
		sub, refuted := t.refuteSince(before, spareCases)
		t.undo(before)
		if !refuted {
			return Chain{}, false
		}
		chain.Cases = append(chain.Cases, sub)
	}
	t.traceChoice(best.choice, linkIndex(len(t.links)))
	chain.Links = t.trace(since)
	return chain, true
}

// A split is a choice whose options have each been tried.
type split struct {
	choice    premise
	options   []facts.Candidate // those that fail at once come first
	survivors int               // how many do not
	progress  int               // the fewest candidates that one of those removes
}

// bestSplit returns the choice, of at most so many options, that leaves least to do.
func (t *trial) bestSplit(mostOptions int) (split, bool) {
	open := slices.DeleteFunc(slices.Clone(t.choices), func(p premise) bool {
		return t.options[p] < 2 || int(t.options[p]) > mostOptions
	})
	if len(open) == 0 {
		return split{}, false
	}
	slices.SortStableFunc(open, func(p, q premise) int { return cmp.Compare(t.options[p], t.options[q]) })

	var splits []split
	for _, p := range open[:min(len(open), maxSplitsTried)] {
		tried := t.try(p)
		if tried.survivors == 0 {
			return tried, true
		}
		splits = append(splits, tried)
	}
	return slices.MinFunc(splits, func(a, b split) int {
		return cmp.Or(cmp.Compare(a.survivors, b.survivors), cmp.Compare(b.progress, a.progress))
	}), true
}

// try supposes each option of a choice in turn.
func (t *trial) try(choice premise) split {
	s := split{choice: choice, progress: math.MaxInt}
	var survivors []facts.Candidate
	before := t.mark()
	for _, option := range t.optionsOf(choice) {
		t.suppose(option)
		if t.fails() {
			s.options = append(s.options, option)
		} else {
			survivors = append(survivors, option)
			s.progress = min(s.progress, len(t.removed))
		}
		t.undo(before)
	}
	s.options = append(s.options, survivors...)
	s.survivors = len(survivors)
	return s
}
