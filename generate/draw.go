package generate

import (
	"fmt"
	"slices"
)

// The regions of a jigsaw come before the solution, and the cages of a killer or a
// KenKen stand in for the clues. The other rules are sketched on the solution.
const (
	jigsaw = "jigsaw"
	killer = "killer"
	kenken = "kenken"
)

// A sketchedKind is a kind of rule that is read off a solution.
type sketchedKind struct {
	name     string
	draw     func(*sketch)
	keepsAll bool // a puzzle has all its lines, needed or not
}

var sketchedKinds = []sketchedKind{
	{name: "thermo", draw: (*sketch).thermos},
	{name: "arrow", draw: (*sketch).arrows},
	{name: "kropki", draw: (*sketch).dots},
	{name: "sandwich", draw: (*sketch).sandwiches, keepsAll: true},
	{name: "futoshiki", draw: (*sketch).signs},
	{name: "skyscraper", draw: (*sketch).skyscrapers},
}

// Drawable returns the names of the rules that can be drawn at random.
func Drawable() []string {
	names := []string{killer, jigsaw}
	for _, kind := range sketchedKinds {
		names = append(names, kind.name)
	}
	return append(names, kenken)
}

func (r Recipe) drawsCages() bool { return r.draws(killer) || r.draws(kenken) }

func (r Recipe) drawsSketch() bool {
	return slices.ContainsFunc(sketchedKinds, func(kind sketchedKind) bool { return r.draws(kind.name) })
}

// A marking is drawn rule lines that stay or go together.
type marking struct {
	kind  string // from Drawable
	lines []string
}

func linesOf(markings []marking) (lines []string) {
	for _, m := range markings {
		lines = append(lines, m.lines...)
	}
	return lines
}

// drawRules draws a solution, and all rules but cages. It reports whether they
// go with the recipe's own, some of which depend on regions or dots.
func (d *draft) drawRules() (fits bool, err error) {
	hasOnlyKeptRules := d.rules != nil && len(d.With) == 0 // compiled by the last try
	if !hasOnlyKeptRules {
		d.drawn = nil
		if err := d.compile(); err != nil {
			return false, err
		}
	}
	d.solution, err = d.randomSolution()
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
		fits, err = d.drawRegions()
		if !fits || err != nil {
			return false, err
		}
	}
	s := &sketch{
		plane:    d.plane(),
		solution: d.solution,
		onLine:   d.cellsOnKeptLines(),
		marked:   d.keptEdges(),
	}
	for _, kind := range sketchedKinds {
		if d.draws(kind.name) {
			d.addSketch(s, kind)
		}
	}
	if err := d.compile(); err != nil {
		return false, err
	}
	return d.blank.Check(d.solution) == nil, nil
}

// addSketch draws one kind of rule on a sketch, and adds it to the drawn rules.
func (d *draft) addSketch(s *sketch, kind sketchedKind) {
	s.ruleLines = nil
	kind.draw(s)
	lines := slices.DeleteFunc(s.ruleLines, d.repeats)
	if kind.keepsAll {
		d.drawn = append(d.drawn, marking{kind: kind.name, lines: lines})
		return
	}
	for _, line := range lines {
		d.drawn = append(d.drawn, marking{kind: kind.name, lines: []string{line}})
	}
}
