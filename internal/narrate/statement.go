package narrate

import (
	"fmt"
	"strings"

	"satgrid/internal/facts"
	"satgrid/puzzle"
)

// This file says what cells can and cannot be, with like cells in one clause.

// A statement is something that is said of the same values for several cells.
type statement struct {
	cells  []facts.Cell
	verb   string
	values puzzle.Set
}

// statements are kept in the order in which they were first made.
type statements []statement

func (list *statements) add(c facts.Cell, verb string, values puzzle.Set) {
	for i := range *list {
		if s := &(*list)[i]; s.verb == verb && s.values == values {
			s.cells = append(s.cells, c)
			return
		}
	}
	*list = append(*list, statement{cells: []facts.Cell{c}, verb: verb, values: values})
}

// say reads like "r1c1 and r1c2 are 3 or 4, and r2c1 cannot be 5".
func (n *narrator) say(list statements) string {
	var parts []string
	for _, s := range list {
		verb := s.verb
		if rest, ok := strings.CutPrefix(verb, "is"); ok {
			verb = isOrAre(len(s.cells)) + rest
		}
		parts = append(parts, fmt.Sprintf("%s %s %s", and(n.cells(s.cells)), verb, n.anyOf(s.values)))
	}
	return clauses(parts)
}

// byCell gathers sorted candidates.
func byCell(candidates []facts.Candidate) []facts.Removal {
	var all []facts.Removal
	for _, c := range candidates {
		if len(all) == 0 || all[len(all)-1].Cell != c.Cell {
			all = append(all, facts.Removal{Cell: c.Cell})
		}
		last := &all[len(all)-1]
		last.Values = last.Values.With(c.Value)
	}
	return all
}

// cannotBe reads like "r1c1 and r1c2 cannot be 5".
func (n *narrator) cannotBe(removed []facts.Candidate) string {
	var list statements
	for _, r := range byCell(removed) {
		list.add(r.Cell, "cannot be", r.Values)
	}
	return n.say(list)
}

// narrowedBy is cannotBe, but says what a cell has left where that is shorter.
func (n *narrator) narrowedBy(removed []facts.Candidate) string {
	var list statements
	for _, r := range byCell(removed) {
		left := n.pos.Candidates[r.Cell].Minus(r.Values)
		if !left.Empty() && left.Len() <= r.Values.Len() {
			list.add(r.Cell, "can only be", left)
		} else {
			list.add(r.Cell, "cannot be", r.Values)
		}
	}
	return n.say(list)
}

// A limit is the values that a cell is known to keep to.
type limit struct {
	cell   facts.Cell
	values puzzle.Set
}

// standing says what some cells may be, in the fewest words.
func (n *narrator) standing(limits []limit) string {
	all := n.board.Values
	var list statements
	for _, l := range limits {
		least, most := l.values.Min(), l.values.Max()
		gone := all.Minus(l.values)
		switch {
		case l.values.Len() <= 2 || gone.Empty():
			list.add(l.cell, "is", l.values)
		case l.values == puzzle.Between(least, all.Max()):
			list.add(l.cell, "is at least", puzzle.SetOf(least))
		case l.values == puzzle.Between(1, most):
			list.add(l.cell, "is at most", puzzle.SetOf(most))
		case gone.Len() < l.values.Len()-1:
			list.add(l.cell, "is not", gone)
		default:
			list.add(l.cell, "is", l.values)
		}
	}
	return n.say(list)
}

// eitherOf reads like "r1c1 or r1c2 is 5".
func (n *narrator) eitherOf(candidates []facts.Candidate) string {
	var list statements
	for _, r := range byCell(candidates) {
		list.add(r.Cell, "is", r.Values)
	}
	var parts []string
	for _, s := range list {
		parts = append(parts, fmt.Sprintf("%s is %s", or(n.cells(s.cells)), n.anyOf(s.values)))
	}
	return join(parts, ", or ", ", or ")
}
