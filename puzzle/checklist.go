package puzzle

import "slices"

// A checklist is a puzzle's rules, sorted for Check. Every solution is checked, and
// for an easy Sudoku a walk through the rules themselves would be a fifth of all the work.
type checklist struct {
	groups []group // every Distinct constraint, in order
	others []*Rule // the rules that have constraints of other kinds
}

// A group is a Distinct constraint.
type group struct {
	rule   string // its name
	cells  []Cell
	places []int // of the cells in a Grid
}

// with returns a checklist that has more rules.
func (c checklist) with(shape Shape, rules []Rule) *checklist {
	c.groups = slices.Clip(c.groups)
	c.others = slices.Clip(c.others)
	for i := range rules {
		rule := &rules[i]
		for _, cells := range rule.Distinct {
			places := make([]int, len(cells))
			for j, cell := range cells {
				places[j] = shape.Index(cell)
			}
			c.groups = append(c.groups, group{rule: rule.Name, cells: cells, places: places})
		}
		if len(rule.Sums)+len(rule.Pairs)+len(rule.Automata)+len(rule.Circuits) > 0 {
			c.others = append(c.others, rule)
		}
	}
	return &c
}
