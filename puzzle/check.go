package puzzle

import (
	"fmt"
	"slices"
)

// Check returns nil if g solves p, and otherwise the first fault. It reads the
// rules directly, so that a mistake in solving cannot be repeated here.
func (p *Puzzle) Check(g Grid) error {
	if len(g) != len(p.clues) {
		return fmt.Errorf("the grid has %d cells, not %d", len(g), len(p.clues))
	}
	if p.marks == nil && p.shape.Kind != KindMagic && len(p.rules) == len(p.basic.rules) && p.plainlySolvedBy(g) {
		return nil
	}
	maxValue := p.shape.MaxValue()
	for i, v := range g {
		switch {
		case v < 1 || v > maxValue:
			return fmt.Errorf("%v is %d, but values go from 1 to %d", p.shape.Cell(i), v, maxValue)
		case p.clues[i] != Blank && p.clues[i] != v:
			return fmt.Errorf("%v is %d, but its clue is %d", p.shape.Cell(i), v, p.clues[i])
		case p.marks != nil && !p.marks[i].Has(v):
			return fmt.Errorf("%v is %d, which its pencil marks rule out", p.shape.Cell(i), v)
		}
	}
	if clash, found := p.clashIn(g); found {
		return fmt.Errorf("%v", clash)
	}
	for i := range p.rules {
		if err := p.checkOtherParts(&p.rules[i], g); err != nil {
			return err
		}
	}
	return nil
}

// plainlySolvedBy is a quick test of the clues and the basic groups, which finds
// no fault's place. It has no branch that depends on g, and fails past 63 values.
func (p *Puzzle) plainlySolvedBy(g Grid) bool {
	all, faults := uint64(2)<<p.shape.Size-2, uint64(0)
	for i, clue := range p.clues {
		faults |= uint64(clue*(clue^g[i]) | g[i]>>6)
	}
	for _, places := range p.basic.groups {
		var seen uint64
		for _, i := range places {
			seen |= 1 << (g[i] & 63)
		}
		faults |= seen ^ all
	}
	return faults == 0 && p.shape.Size < 64
}

func (p *Puzzle) checkOtherParts(rule *Rule, g Grid) error {
	for _, sum := range rule.Sums {
		total := 0
		for _, t := range sum.Terms {
			total += t.Weight * int(g[p.shape.Index(t.Cell)])
		}
		if total != sum.Total && sum.Total == 0 && slices.ContainsFunc(sum.Terms, func(t Term) bool { return t.Weight < 0 }) {
			return fmt.Errorf("the two sides of %s differ by %d", rule.Name, max(total, -total))
		} else if total != sum.Total {
			return fmt.Errorf("%s sums to %d, not %d", rule.Name, total, sum.Total)
		}
	}
	for _, pairs := range rule.Pairs {
		for _, pair := range pairs.Cells {
			if a, b := g[p.shape.Index(pair[0])], g[p.shape.Index(pair[1])]; !pairs.Holds(a, b) {
				return fmt.Errorf("%v = %d and %v = %d break %s", pair[0], a, pair[1], b, rule.Name)
			}
		}
	}
	for _, a := range rule.Automata {
		state := 0
		for i, c := range a.Cells {
			v := g[p.shape.Index(c)]
			next := slices.IndexFunc(a.Steps[i], func(s Step) bool { return s.From == state && s.Values.Has(v) })
			if next < 0 {
				return fmt.Errorf("%v = %d breaks %s", c, v, rule.Name)
			}
			state = a.Steps[i][next].To
		}
	}
	return nil
}

// A Clash is two cells that must differ but hold the same value.
type Clash struct {
	A, B  Cell
	Value Value
	Rule  string // the name of the rule that they break
}

// String reads like "r1c2 and r1c3 are both 9 in row 1".
func (c Clash) String() string {
	return fmt.Sprintf("%v and %v are both %d in %s", c.A, c.B, c.Value, c.Rule)
}

// Clash returns the first two clues that clash, if any do.
func (p *Puzzle) Clash() (clash Clash, found bool) { return p.clashIn(p.clues) }

func (p *Puzzle) clashIn(g Grid) (Clash, bool) {
	size := p.shape.Size
	for r := range p.rules {
		for _, cells := range p.rules[r].Distinct {
			var seenAt [MaxValue + 1]uint16 // 1 + the place in cells
			for i, c := range cells {
				v := g[c.Row*size+c.Col]
				if seenAt[v] != 0 && v != Blank {
					return Clash{A: cells[seenAt[v]-1], B: c, Value: v, Rule: p.rules[r].Name}, true
				}
				seenAt[v] = uint16(i + 1)
			}
		}
	}
	return Clash{}, false
}
