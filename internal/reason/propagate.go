package reason

import (
	"slices"

	"satgrid/internal/facts"
	"satgrid/puzzle"
)

// This file draws the consequences of what a trial has assumed.

// fails follows consequences until there are no more, or one is a contradiction.
// It takes up the latest choice first, so that a chain runs from one end to the other.
func (t *trial) fails() bool {
	for t.emptied == noPremise {
		switch {
		case len(t.wokenChoices) > 0:
			last := len(t.wokenChoices) - 1
			p := t.wokenChoices[last]
			t.wokenChoices = t.wokenChoices[:last]
			t.placeLastOption(p)
		case len(t.wokenConstraints) > 0:
			p := t.wokenConstraints[0]
			t.wokenConstraints = slices.Delete(t.wokenConstraints, 0, 1)
			t.isWoken[t.constraintIndex(p)] = false
			effect := t.effect(t.constraint(p), facts.Quick)
			if effect.Fails {
				t.fail(p)
				return true
			}
			t.narrow(p, effect.Removals)
		default:
			return false
		}
	}
	t.fail(t.emptied)
	return true
}

func (t *trial) fail(p premise) {
	t.add(link{kind: Failed, premise: p, linksSeen: linkIndex(len(t.links))})
}

// lastOption returns the only option of a choice, unless that is placed already.
func (t *trial) lastOption(p premise) (facts.Candidate, bool) {
	if t.options[p] != 1 {
		return facts.Candidate{}, false
	}
	var room [1]facts.Candidate
	c := t.board.AppendOptions(room[:0], t.choice(p), t.candidates)[0]
	return c, t.placedBy[c.Cell] == notPlaced
}

func (t *trial) placeLastOption(p premise) {
	if c, ok := t.lastOption(p); ok {
		t.add(link{kind: Placed, premise: p, cell: c.Cell, values: puzzle.SetOf(c.Value)})
	}
}

// narrow adds a link for each cell that loses something by a constraint.
func (t *trial) narrow(p premise, removals []facts.Removal) {
	linksSeen := linkIndex(len(t.links))
	for _, r := range removals {
		if lost := r.Values.Intersect(t.candidates[r.Cell]); !lost.Empty() {
			t.add(link{kind: Narrowed, premise: p, cell: r.Cell, values: lost, linksSeen: linksSeen})
		}
	}
}

// effect returns what follows from a constraint now. If one of its cells may stay
// empty, only that cell can lose anything. If two may, nothing follows.
func (t *trial) effect(c *facts.Constraint, depth facts.Depth) facts.Outcome {
	var unfilled facts.Cell
	unfilledCount := 0
	for _, cell := range c.Cells {
		if !t.filled[cell] && t.placedBy[cell] == notPlaced {
			unfilled = cell
			unfilledCount++
		}
	}
	if unfilledCount > 1 {
		return facts.Outcome{}
	}
	t.own = c.Gather(t.own[:0], t.candidates)
	outcome := c.Apply(t.own, depth)
	if unfilledCount == 0 {
		return *outcome
	}
	lost := outcome.From(unfilled)
	if outcome.Fails {
		lost = t.candidates[unfilled]
	}
	if lost.Empty() {
		return facts.Outcome{}
	}
	return facts.Outcome{Removals: []facts.Removal{{Cell: unfilled, Values: lost}}}
}

// lostBy returns the present candidates that an outcome removes.
func (t *trial) lostBy(outcome facts.Outcome) []facts.Candidate {
	var lost []facts.Candidate
	for _, r := range outcome.Removals {
		for v := range r.Values.Intersect(t.candidates[r.Cell]).All() {
			lost = append(lost, facts.Candidate{Cell: r.Cell, Value: v})
		}
	}
	return lost
}
