package puzzle

import "fmt"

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

// Clashes returns every two clues that clash, once for each rule that they
// break. To examine a player's part-filled grid, pass it to [Puzzle.WithClues].
// Only the cells of a Distinct constraint clash: a wrong sum, or a thermometer
// that falls, is not reported.
func (p *Puzzle) Clashes() []Clash {
	var clashes []Clash
	for _, group := range p.groups() {
		clashes = append(clashes, p.clashesIn(p.clues, group)...)
	}
	return clashes
}

func (p *Puzzle) groups() []group {
	if p.checklist == nil {
		return nil // the zero Puzzle
	}
	return p.checklist.groups
}

// firstClash returns the first clash of a grid, which may have blanks.
func (p *Puzzle) firstClash(g Grid) (Clash, bool) {
	groups := p.groups()
	if i := firstWithRepeat(g, groups); i >= 0 {
		return p.clashesIn(g, groups[i])[0], true
	}
	return Clash{}, false
}

// firstWithRepeat returns the index of the first group in which g has a value twice, or -1.
func firstWithRepeat(g Grid, groups []group) int {
	var lastSeenIn [MaxValue + 1]int32 // for each value, the number of a group, from 1
	for i := range groups {
		number := int32(i + 1)
		for _, place := range groups[i].places {
			v := g[place]
			if lastSeenIn[v] == number && v != Blank {
				return i
			}
			lastSeenIn[v] = number
		}
	}
	return -1
}

// clashesIn compares each cell of a group with those before it.
func (p *Puzzle) clashesIn(g Grid, group group) []Clash {
	var clashes []Clash
	offset := p.shape.Digits.offset()
	for i, b := range group.cells {
		v := g[p.shape.Index(b)]
		for _, a := range group.cells[:i] {
			if v != Blank && g[p.shape.Index(a)] == v {
				clashes = append(clashes, Clash{A: a, B: b, Value: v, Rule: group.rule, digitOffset: offset})
			}
		}
	}
	return clashes
}
