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
		case t.constraint(l.premise) != nil:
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
			if t.wasRemoved(candidate, l.knew) {
				cause := *t.cause(candidate)
				causes = append(causes, cause)
				lostBy[cause] = append(lostBy[cause], candidate)
				own[i] = own[i].Without(v)
			}
		}
		// A cell that no fact fills counts only because a link has placed it.
		if placer := t.placedBy[cell]; !t.filled[cell] && placer != notPlaced && placer < l.knew {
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

// factsOf returns facts that are enough for a chain.
func factsOf(pos *facts.Position, chain Chain) []facts.Fact {
	return withoutImplied(pos.Board, appendFacts(nil, pos, chain))
}

func appendFacts(list []facts.Fact, pos *facts.Position, chain Chain) []facts.Fact {
	var placed []facts.Cell
	for _, l := range chain.Links {
		switch {
		case l.Constraint != nil && l.Kind == Narrowed:
			list = append(list, factsToApply(pos, l.Constraint, append(placed, l.Cell))...)
		case l.Constraint != nil:
			list = append(list, factsToApply(pos, l.Constraint, placed)...)
		case l.Kind == Placed || l.Kind == Failed:
			list = append(list, l.Choice)
		}
		if l.Kind == Supposed || l.Kind == Placed {
			placed = append(placed, l.Cell)
		}
	}
	for _, sub := range chain.Cases {
		list = appendFacts(append(list, chain.Split), pos, sub)
	}
	return list
}

// factsToApply returns the facts that put a constraint in force. One that only
// forbids also needs its cells to be filled, apart from some.
func factsToApply(pos *facts.Position, c *facts.Constraint, apart []facts.Cell) []facts.Fact {
	list := slices.Clone(c.Because)
	if c.Fills {
		return list
	}
	for _, cell := range pos.Open(c.Cells) {
		if !slices.Contains(apart, cell) {
			list = append(list, facts.OfCell(cell))
		}
	}
	return list
}

// withoutImplied sorts facts, and drops those of cells that the others fill.
func withoutImplied(b *facts.Board, list []facts.Fact) []facts.Fact {
	list = facts.Sorted(list)
	var filled []facts.Cell
	for _, f := range list {
		if !f.IsChoice() {
			filled = append(filled, b.Fills(f)...)
		}
	}
	return slices.DeleteFunc(list, func(f facts.Fact) bool {
		return f.Kind == facts.CellFilled && slices.Contains(filled, f.Cell())
	})
}
