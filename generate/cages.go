package generate

import (
	"cmp"
	"errors"

	"satgrid/internal/presolve"
	"satgrid/puzzle"
	"satgrid/solutions"
)

// A cageDraft is cages, and what stands between them and a finished puzzle.
type cageDraft struct {
	caging
	unsettled []int       // cells
	excess    int         // the candidates that deduction within the bound leaves to remove
	other     puzzle.Grid // a second solution, if there is no bound
}

func (c cageDraft) someUnsettled() int { return c.unsettled[c.random.IntN(len(c.unsettled))] }

// randomCages covers the grid with the cages of a killer or a KenKen.
func (d *draft) randomCages() caging {
	style := killerStyle(d.solution)
	if d.draws(kenken) {
		style = kenkenStyle(d.solution, d.random.Uint64())
	}
	return newCaging(d.plane(), style, d.Symmetry)
}

// errCagesClash says that some cages change one of the recipe's own rules, so that the
// solution breaks it. A KenKen's quotients can do that to "negative black".
var errCagesClash = errors.New("the cages clash with the rules")

// drawCages covers the grid with cages, and reshapes them until the puzzle needs no clue.
// It reports whether they go with the recipe's own rules.
func (d *draft) drawCages() (fits bool, err error) {
	// Small changes can go round in circles. Cages of one cell are sure to come to an end.
	const (
		roundsPerCell   = 2
		changesPerRound = 100
	)
	d.clues = d.noClues()
	now, err := d.examine(d.randomCages())
	for round := 0; err == nil && len(now.unsettled) > 0; round++ {
		changes := changesPerRound
		isGoingInCircles := round >= roundsPerCell*len(d.solution)
		if isGoingInCircles {
			changes = 0
		}
		now, err = d.reshape(now, changes)
	}
	if errors.Is(err, errCagesClash) {
		return false, nil
	}
	if err != nil {
		return false, err
	}
	d.addCages(now.caging)
	return true, nil
}

// addCages adds finished cages to the drawn rules. A killer's may go again if other
// markings can take their place.
func (d *draft) addCages(k caging) {
	switch {
	case d.draws(kenken):
		d.drawn = append(d.drawn, marking{kind: kenken, lines: k.lines()})
	case d.drawsSketch():
		for _, lines := range k.symmetricSets() {
			d.drawn = append(d.drawn, marking{kind: killer, lines: lines})
		}
	default:
		d.drawn = append(d.drawn, marking{kind: killer, lines: k.lines()})
	}
}

// reshape tries some small changes to the cages, and takes the first that lets deduction go further,
// or rules out the second solution. If none does, a cell gets a cage of its own.
func (d *draft) reshape(now cageDraft, changes int) (cageDraft, error) {
	for range changes {
		k, ok := now.varied(now.someUnsettled())
		if !ok {
			continue
		}
		if now.other != nil {
			if err := d.compile(k.lines()...); err != nil {
				return cageDraft{}, err
			}
			rulesOutOther := d.blank.Check(now.other) != nil
			if rulesOutOther {
				return d.examine(k)
			}
			continue
		}
		next, err := d.examine(k)
		if err != nil || next.excess < now.excess {
			return next, err
		}
	}
	return d.examine(now.isolated(now.someUnsettled()))
}

// examine compiles the rules with some cages, and finds what they leave open.
func (d *draft) examine(k caging) (cageDraft, error) {
	if err := d.compile(k.lines()...); err != nil {
		return cageDraft{}, err
	}
	if d.blank.Check(d.solution) != nil {
		return cageDraft{}, errCagesClash
	}
	c := cageDraft{caging: k}
	if d.bound == presolve.Beyond {
		other, err := d.otherSolution()
		c.other = other
		for cell, v := range other {
			if v != d.solution[cell] {
				c.unsettled = append(c.unsettled, cell)
			}
		}
		return c, err
	}
	g, err := grade(d.ctx, d.rules, d.clues, d.bound)
	for cell, values := range g.Candidates() {
		if values.Len() > 1 {
			c.unsettled = append(c.unsettled, cell)
			c.excess += values.Len() - 1
		}
	}
	return c, err
}

// otherSolution returns one that differs from the draft's as early as it can, or
// nil if there is none.
func (d *draft) otherSolution() (puzzle.Grid, error) {
	other, err := solutions.Other(d.ctx, d.blank, d.solution, d.opts)
	if err != nil || other == nil {
		return nil, err
	}
	// Which one the solver found depends on the solver, and the puzzle must not.
	return d.firstSolution(func(cell int, a, b puzzle.Value) int {
		switch d.solution[cell] {
		case a:
			return +1
		case b:
			return -1
		}
		return cmp.Compare(a, b)
	})
}
