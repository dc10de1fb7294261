package reason

import (
	"slices"

	"satgrid/internal/facts"
	"satgrid/puzzle"
)

// load starts the trial afresh from a position, with some facts in force. So is
// what plainly follows from them: the choices of the cells that a rule fills, those
// of a house whose cells are all filled, and any of the given implied sums.
func (t *trial) load(pos *facts.Position, given []facts.Fact, sums []*facts.Constraint) {
	t.reset(pos)
	for _, f := range given {
		for _, c := range t.board.Fills(f) {
			t.filled[c] = true
		}
		switch f.Kind {
		case facts.HouseHas:
			t.addChoice(t.houseChoice(f.Index, f.Value))
		case facts.RuleHolds:
			for _, c := range t.board.Rules[f.Index].Constraints {
				t.addConstraint(c)
			}
		}
	}
	for c := range t.board.Cells() {
		if t.filled[c] && t.placedBy[c] == notPlaced {
			t.addChoice(premise(c))
		}
	}
	for i := range t.board.Groups {
		if g := &t.board.Groups[i]; g.IsHouse && t.areFilled(g.Cells) {
			for v := range pos.Missing(g).All() {
				t.addChoice(t.houseChoice(i, v))
			}
		}
	}
	for _, sum := range sums {
		if t.implies(given, sum) {
			t.addConstraint(sum)
		}
	}
}

func (t *trial) reset(pos *facts.Position) {
	t.forgetWoken()
	t.start = pos
	t.links = t.links[:0]
	t.removed = t.removed[:0]
	t.choices = t.choices[:0]
	t.constraints = t.constraints[:0]
	t.isWoken = t.isWoken[:0]
	t.pending = t.pending[:0]
	clear(t.inForce)
	copy(t.candidates, pos.Candidates)
	for c, v := range pos.Placed {
		t.constraintsOf[c] = t.constraintsOf[c][:0]
		t.filled[c] = v != puzzle.Blank
		t.placedBy[c] = notPlaced
		if t.filled[c] {
			t.placedBy[c] = placedAtStart
		}
	}
}

func (t *trial) addChoice(p premise) {
	if t.inForce[p] {
		return
	}
	t.inForce[p] = true
	t.choices = append(t.choices, p)
	var room [16]facts.Candidate // spares an allocation
	t.options[p] = int32(len(t.board.AppendOptions(room[:0], t.choice(p), t.candidates)))
	if t.options[p] <= 1 {
		t.pending = append(t.pending, p)
	}
}

func (t *trial) addConstraint(c *facts.Constraint) {
	p := premise(len(t.inForce) + len(t.constraints))
	t.constraints = append(t.constraints, c)
	t.isWoken = append(t.isWoken, false)
	for _, cell := range c.Cells {
		t.constraintsOf[cell] = append(t.constraintsOf[cell], p)
	}
	// Not all the filled cells are known yet, so this takes them all to be.
	t.own = c.Gather(t.own[:0], t.candidates)
	outcome := c.Apply(t.own, facts.Quick)
	if outcome.Fails || len(t.lostBy(*outcome)) > 0 {
		t.pending = append(t.pending, p)
	}
}

func (t *trial) areFilled(cells []facts.Cell) bool {
	return !slices.ContainsFunc(cells, func(c facts.Cell) bool { return !t.filled[c] })
}

// implies reports whether an implied sum follows from the facts in force. A house
// has its total whatever fills it, be that only its cages.
func (t *trial) implies(given []facts.Fact, sum *facts.Constraint) bool {
	for _, house := range sum.Implied.Houses {
		if !t.areFilled(t.board.Groups[house].Cells) {
			return false
		}
	}
	for _, rule := range sum.Implied.Cages {
		if !slices.Contains(given, facts.OfRule(rule)) {
			return false
		}
	}
	return true
}
