package generate

import (
	"math/big"
	"slices"

	"satgrid/internal/presolve"
	"satgrid/internal/search"
	"satgrid/puzzle"
)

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
	for i := 0; i < len(order) && d.countClues() > enough; i++ {
		if err := t.thin(d.clues, order[i:i+1]); err != nil {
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

// addClues gives random clues of the solution until there is a number that the recipe wants.
// It passes over those that would spoil the puzzle, so it can fall short.
func (d *draft) addClues() error {
	blanks := d.randomBlanks()
	targets := d.Clues.reachable(d.countClues(), sumsOfSizes(blanks)[0])
	if len(targets) == 0 {
		return nil
	}
	target := targets[d.random.IntN(len(targets))]
	if d.Any {
		return d.fill(blanks, target, func() (bool, error) { return false, nil })
	}

	// Clues take the place of markings. Those that leave each marking its part go first.
	for _, lesser := range [][][]marking{d.lessEachMarking(), d.lessEachKind()} {
		if d.countClues() == target {
			break
		}
		lesserRules, err := d.compileEach(lesser)
		if err != nil {
			return err
		}
		err = d.fill(d.randomBlanks(), target, func() (bool, error) { return d.isSpoiled(lesserRules) })
		if err != nil {
			return err
		}
	}
	return nil
}

// lessEachMarking returns, for each marking, all the others.
func (d *draft) lessEachMarking() (lesser [][]marking) {
	for i := range d.drawn {
		lesser = append(lesser, slices.Concat(d.drawn[:i], d.drawn[i+1:]))
	}
	return lesser
}

// lessEachKind returns, for each kind of marking, those of the other kinds.
func (d *draft) lessEachKind() (lesser [][]marking) {
	for _, kind := range d.With {
		isOfKind := func(m marking) bool { return m.kind == kind }
		lesser = append(lesser, slices.DeleteFunc(slices.Clone(d.drawn), isOfKind))
	}
	return lesser
}

// compileEach returns the rules with each set of markings, but for those that the solution breaks.
func (d *draft) compileEach(sets [][]marking) (compiled []*search.Rules, err error) {
	for _, markings := range sets {
		rules, err := d.goal().compile(d.recordWith(linesOf(markings)))
		if err != nil {
			return nil, err
		}
		if rules != nil {
			compiled = append(compiled, rules)
		}
	}
	return compiled, nil
}

// randomBlanks returns the orbits that have no clues, in a random order.
func (d *draft) randomBlanks() []orbit {
	hasClues := func(cells orbit) bool { return d.clues[cells[0]] != d.rules.Values() }
	return slices.DeleteFunc(d.randomOrbits(), hasClues)
}

// fill gives each orbit its clues in turn, up to a number of clues, unless that spoils the puzzle.
func (d *draft) fill(blanks []orbit, target int, isSpoiled func() (bool, error)) error {
	sums := sumsOfSizes(blanks)
	missing := target - d.countClues()
	for i, cells := range blanks {
		rest := missing - len(cells)
		if rest < 0 || overshoots(rest, sums[i+1]) {
			continue
		}
		d.giveClues(cells)
		spoiled, err := isSpoiled()
		if err != nil {
			return err
		}
		if spoiled {
			d.clues = d.rules.WithoutClues(d.clues, cells...)
		} else {
			missing = rest
		}
	}
	return nil
}

// overshoots reports whether there are enough cells to make up a number, but only by passing it.
func overshoots(n int, sums *big.Int) bool { return n < sums.BitLen() && sums.Bit(n) == 0 }

// isSpoiled reports whether the clues are so many that the puzzle has lost its
// opening, is below its level, or can do with some lesser rules.
func (d *draft) isSpoiled(lesser []*search.Rules) (bool, error) {
	if d.lacksOpening() {
		return true, nil
	}
	if d.Level != "" && d.Level.tier() > presolve.Singles {
		g, err := grade(d.ctx, d.rules, d.clues, d.Level.tier()-1)
		if g.Solved || err != nil {
			return g.Solved, err
		}
	}
	for _, rules := range lesser {
		needless, err := d.goal().isMet(rules, d.clues)
		if needless || err != nil {
			return needless, err
		}
	}
	return false, nil
}
