package generate

import (
	"math/big"
	"slices"

	"satgrid/internal/presolve"
	"satgrid/internal/search"
)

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
		neverSpoiled := func() (bool, error) { return false, nil }
		return d.fill(blanks, target, neverSpoiled)
	}

	// Clues take the place of markings. Those that leave each marking its part go first,
	// and then those that leave each kind one.
	if err := d.fillShortOf(d.withoutEachMarking(), target); err != nil {
		return err
	}
	return d.fillShortOf(d.withoutEachKind(), target)
}

// fillShortOf gives random clues up to a number, but none that would let one of some
// subsets of the markings do for them all.
func (d *draft) fillShortOf(subsets [][]marking, target int) error {
	if d.countClues() == target {
		return nil
	}
	fewerRules, err := d.compileEach(subsets)
	if err != nil {
		return err
	}
	return d.fill(d.randomBlanks(), target, func() (bool, error) { return d.isSpoiled(fewerRules) })
}

// withoutEachMarking returns, for each marking, all the others.
func (d *draft) withoutEachMarking() (subsets [][]marking) {
	for i := range d.drawn {
		subsets = append(subsets, slices.Concat(d.drawn[:i], d.drawn[i+1:]))
	}
	return subsets
}

// withoutEachKind returns, for each kind of marking, those of the other kinds.
func (d *draft) withoutEachKind() (subsets [][]marking) {
	for _, kind := range d.With {
		isOfKind := func(m marking) bool { return m.kind == kind }
		subsets = append(subsets, slices.DeleteFunc(slices.Clone(d.drawn), isOfKind))
	}
	return subsets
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
// opening, is below its level, or can do with one of some sets of fewer rules.
func (d *draft) isSpoiled(fewerRules []*search.Rules) (bool, error) {
	if d.lacksOpening() {
		return true, nil
	}
	hasLevelBelow := d.Level != "" && d.Level.tier() > presolve.Singles
	if hasLevelBelow {
		g, err := grade(d.ctx, d.rules, d.clues, d.Level.tier()-1)
		if g.Solved || err != nil {
			return g.Solved, err
		}
	}
	for _, rules := range fewerRules {
		needless, err := d.goal().isMet(rules, d.clues)
		if needless || err != nil {
			return needless, err
		}
	}
	return false, nil
}
