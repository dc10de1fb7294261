package reason

import (
	"slices"

	"satgrid/internal/facts"
	"satgrid/puzzle"
)

// This file goes back from a contradiction, to find the links that led to it.

// trace returns, of the links since a mark, the assumptions and those that the
// last one needs. It notes which earlier links they use.
func (t *trial) trace(since mark) []Link {
	var used []Link
	for i := len(t.links) - 1; i >= since.links; i-- {
		l := &t.links[i]
		isEnd := l.kind == Supposed || l.kind == Denied || l.kind == Failed
		if !l.isUsed && !isEnd {
			continue
		}
		out := Link{Kind: l.kind, Cell: l.cell, Values: l.values}
		if l.kind == Narrowed {
			out.Values = l.wanted
		}
		switch {
		case l.premise == noPremise:
			// An assumption rests on nothing.
		case t.isConstraint(l.premise):
			out.Constraint = t.constraint(l.premise)
			t.traceConstraint(l)
		default:
			out.Choice = t.choice(l.premise)
			t.traceChoice(l.premise, linkIndex(i))
		}
		used = append(used, out)
	}
	slices.Reverse(used)
	return used
}

// use notes that the removal of a candidate is needed.
func (t *trial) use(c facts.Candidate) {
	cause := &t.links[*t.cause(c)]
	cause.isUsed = true
	cause.wanted = cause.wanted.With(c.Value)
}

// wasRemoved reports whether a candidate of the start went before a given link.
func (t *trial) wasRemoved(c facts.Candidate, before linkIndex) bool {
	return !t.candidates[c.Cell].Has(c.Value) && *t.cause(c) < before
}

// traceChoice uses the removals of a choice's options.
func (t *trial) traceChoice(p premise, before linkIndex) {
	for _, option := range t.start.Options(t.choice(p)) {
		if t.wasRemoved(option, before) {
			t.use(option)
		}
	}
}

// traceConstraint uses the removals that a constraint needs in order to give a
// link. It finds them by putting back those of each earlier link in turn, latest first.
func (t *trial) traceConstraint(l *link) {
	c := t.constraint(l.premise)
	own := c.Gather(nil, t.start.Candidates)
	lostBy := map[linkIndex][]facts.Candidate{}
	var causes []linkIndex
	for i, cell := range c.Cells {
		for v := range own[i].All() {
			candidate := facts.Candidate{Cell: cell, Value: v}
			if t.wasRemoved(candidate, l.linksSeen) {
				cause := *t.cause(candidate)
				causes = append(causes, cause)
				lostBy[cause] = append(lostBy[cause], candidate)
				own[i] = own[i].Without(v)
			}
		}
		// A cell that no fact fills counts only because a link has placed it.
		placer := t.placedBy[cell]
		wasPlaced := placer != notPlaced && placer < l.linksSeen
		if wasPlaced && !t.filled[cell] {
			t.links[placer].isUsed = true
		}
	}
	slices.Sort(causes)

	for _, cause := range slices.Backward(slices.Compact(causes)) {
		wider := withCandidates(c, own, lostBy[cause])
		outcome := c.Apply(wider, facts.Quick)
		stillNarrows := l.kind == Narrowed && l.wanted.Minus(outcome.From(l.cell)).Empty()
		if outcome.Fails || stillNarrows {
			own = wider
			continue
		}
		for _, candidate := range lostBy[cause] {
			t.use(candidate)
		}
	}
}

// withCandidates returns the candidates of a constraint's cells, with some put back.
func withCandidates(c *facts.Constraint, own []puzzle.Set, more []facts.Candidate) []puzzle.Set {
	own = slices.Clone(own)
	for _, candidate := range more {
		i, _ := slices.BinarySearch(c.Cells, candidate.Cell)
		own[i] = own[i].With(candidate.Value)
	}
	return own
}
