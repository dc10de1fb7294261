package generate

import (
	"satgrid/internal/presolve"
	"satgrid/puzzle"
)

// dropClues drops the clues of each orbit in turn, unless the puzzle needs them.
func (d *draft) dropClues(order []orbit) error {
	t := thinner{ctx: d.ctx, rules: d.rules, bound: d.bound, progress: d.opts.Progress}
	return t.thin(d.clues, order)
}

// dropEnoughClues is dropClues for a large grid, whose last clues can take hours to drop. It drops
// those that deduction makes up for, and goes further only for the number of clues or the level.
func (d *draft) dropEnoughClues(order []orbit) error {
	if d.Level == "" && d.isPlain() { // singles are quicker still, and mostly enough
		d.bound = presolve.Singles
		if err := d.dropClues(order); err != nil || d.countClues() <= d.Clues.Max {
			return err
		}
	}
	d.bound = min(d.Level.tier(), presolve.Subsets)
	if err := d.dropClues(order); err != nil {
		return err
	}
	enough := d.enoughClues()
	if d.countClues() <= enough {
		return nil
	}
	d.bound = d.Level.tier()
	t := thinner{ctx: d.ctx, rules: d.rules, bound: d.bound}
	for _, cells := range order {
		if d.countClues() <= enough {
			break
		}
		if err := t.thin(d.clues, []orbit{cells}); err != nil {
			return err
		}
	}
	return nil
}

// enoughClues returns how far it is worth lowering the number of clues, when deduction has done its part.
func (d *draft) enoughClues() int {
	count := d.countClues()
	// A search leaves most of those clues, but fewer where sums and the like can stand in for them.
	leastPercent := 50
	if d.isPlain() {
		leastPercent = 90
	}
	isHopeless := 100*d.Clues.Max < leastPercent*count
	searchIsQuick := d.blank.Shape().Kind != puzzle.KindLatin && d.shape().MaxValue() <= 16
	switch {
	case isHopeless:
		return count
	case d.Level == Extreme:
		return 0
	case d.Level == Hard:
		return min(d.Clues.Max, count-1) // deduction needs each of them, so one fewer makes it hard
	case d.Level == "" && searchIsQuick:
		return d.Clues.Max
	}
	return count
}
