package generate

import (
	"fmt"
	"slices"

	"satgrid/format"
	"satgrid/internal/rules"
)

// The regions of a jigsaw come before the solution, and the cages of a killer
// stand in for the clues. The other rules are read off the solution.
const (
	jigsaw = "jigsaw"
	killer = "killer"
)

var markings = []struct {
	name string
	draw func(*sketch)
}{
	{"thermo", (*sketch).thermos},
	{"arrow", (*sketch).arrows},
	{"kropki", (*sketch).dots},
	{"sandwich", (*sketch).sandwiches},
}

// Drawable returns the names of the rules that can be drawn at random.
func Drawable() []string {
	names := []string{killer, jigsaw}
	for _, m := range markings {
		names = append(names, m.name)
	}
	return names
}

// drawRules draws a solution, and all rules but cages. It reports whether they
// go with the recipe's own, some of which depend on regions or dots.
func (d *draft) drawRules() (fits bool, err error) {
	if d.rules == nil || len(d.With) > 0 {
		d.drawn = nil // those of the last try
		if err := d.compile(); err != nil {
			return false, err
		}
	}
	d.solution, err = d.first(d.randomOrder())
	if err != nil {
		return false, err
	}
	if d.solution == nil {
		return false, fmt.Errorf("%w: no %dx%d grid keeps to the rules", ErrImpossible, d.shape().Size, d.shape().Cols())
	}
	if len(d.With) == 0 {
		return true, nil
	}
	if d.draws(jigsaw) {
		if fits, err := d.drawRegions(); err != nil || !fits {
			return false, err
		}
	}
	s := &sketch{plane: d.plane(), solution: d.solution, onLine: d.cellsOnKeptLines()}
	for _, m := range markings {
		if d.draws(m.name) {
			m.draw(s)
		}
	}
	d.drawn = append(d.drawn, slices.DeleteFunc(s.ruleLines, d.repeats)...)
	if err := d.compile(); err != nil {
		return false, err
	}
	return d.blank.Check(d.solution) == nil, nil
}

// repeats reports whether the recipe already has a line.
func (d *draft) repeats(line string) bool {
	return slices.ContainsFunc(d.Rules, func(r format.Rule) bool { return r.Text == line })
}

// cellsOnKeptLines returns, for each cell, whether one of the recipe's own rules draws a line on it.
func (d *draft) cellsOnKeptLines() []bool {
	taken := make([]bool, len(d.solution))
	for _, l := range d.kept() {
		switch l.Look.Figure {
		case rules.Thermo, rules.Path, rules.Arrow, rules.RingEnds, rules.DiamondEnds:
			for _, c := range slices.Concat(l.Head, l.Cells) {
				taken[d.shape().Index(c)] = true
			}
		}
	}
	return taken
}
