package puzzle

import (
	"fmt"
	"iter"
	"slices"
)

// A Clash is two cells that must differ but hold the same value.
type Clash struct {
	A, B  Cell
	Value Value
	Rule  string // the name of the rule that they break

	digitOffset int // for String
}

// String reads like "r1c2 and r1c3 are both 9 in row 1".
func (c Clash) String() string {
	return fmt.Sprintf("%v and %v are both %d in %s", c.A, c.B, int(c.Value)+c.digitOffset, c.Rule)
}

// Clash returns the first two clues that clash, if any do.
func (p *Puzzle) Clash() (clash Clash, found bool) { return p.firstClash(p.clues) }

func (p *Puzzle) firstClash(g Grid) (Clash, bool) {
	for clash := range p.clashesIn(g) {
		return clash, true
	}
	return Clash{}, false
}

// Clashes returns every two clues that clash, once for each rule that they
// break. To examine a player's part-filled grid, pass it to [Puzzle.WithClues].
// Only the cells of a Distinct constraint clash: a wrong sum, or a thermometer
// that falls, is not reported.
func (p *Puzzle) Clashes() []Clash { return slices.Collect(p.clashesIn(p.clues)) }

// clashesIn yields the clashes of a grid, which may have blanks.
func (p *Puzzle) clashesIn(g Grid) iter.Seq[Clash] {
	return func(yield func(Clash) bool) {
		for i := range p.rules {
			rule := &p.rules[i]
			for _, cells := range rule.Distinct {
				if !p.repeats(g, cells) {
					continue
				}
				for _, clash := range p.clashesAmong(g, cells, rule.Name) {
					if !yield(clash) {
						return
					}
				}
			}
		}
	}
}

// repeats reports whether g has a value twice in some cells.
func (p *Puzzle) repeats(g Grid, cells []Cell) bool {
	var seen [MaxValue + 1]bool
	width := p.shape.Cols()
	for _, c := range cells {
		v := g[c.Row*width+c.Col]
		if seen[v] && v != Blank {
			return true
		}
		seen[v] = true
	}
	return false
}

// clashesAmong compares each cell with those before it.
func (p *Puzzle) clashesAmong(g Grid, cells []Cell, rule string) []Clash {
	var clashes []Clash
	for i, b := range cells {
		v := g[p.shape.Index(b)]
		for _, a := range cells[:i] {
			if v != Blank && g[p.shape.Index(a)] == v {
				clashes = append(clashes, Clash{A: a, B: b, Value: v, Rule: rule, digitOffset: p.shape.Digits.offset()})
			}
		}
	}
	return clashes
}
