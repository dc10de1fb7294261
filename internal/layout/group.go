package layout

import (
	"iter"
	"slices"

	"satgrid/puzzle"
)

// A Group is cells that all differ. A group that holds every value is a house.
type Group struct {
	Rule  string
	Cells []Cell // sorted
	// Splits say how other houses cut this one into segments: a row is cut by
	// boxes, and a box both by rows and by columns. Only a house has any.
	Splits []Split
}

func (l *Layout) addGroup(rule string, distinct puzzle.Distinct) {
	cells := make([]Cell, len(distinct))
	for i, c := range distinct {
		cell := l.cell(c)
		cells[i] = cell
		l.GroupsOf[cell] = append(l.GroupsOf[cell], len(l.Groups))
	}
	slices.Sort(cells)
	l.Groups = append(l.Groups, Group{Rule: rule, Cells: cells})
}

// IsHouse reports whether g holds every value.
func (l *Layout) IsHouse(g *Group) bool { return len(g.Cells) == int(l.MaxValue) }

// HouseTotal returns what the values of a house add up to.
func (l *Layout) HouseTotal() int64 {
	n := int64(l.MaxValue)
	return n * (n + 1) / 2
}

// IsPermutation reports whether the whole grid is one house, as a magic square is.
func (l *Layout) IsPermutation() bool {
	if len(l.Groups) == 0 {
		return false
	}
	first := &l.Groups[0]
	return l.IsHouse(first) && len(first.Cells) == int(l.Cells)
}

// differ reports whether some group holds both cells.
func (l *Layout) differ(a, b Cell) bool {
	for _, g := range l.GroupsOf[a] {
		if l.inGroup(b, g) {
			return true
		}
	}
	return false
}

func (l *Layout) inGroup(c Cell, group int) bool { return slices.Contains(l.GroupsOf[c], group) }

func (l *Layout) allInGroup(cells []Cell, group int) bool {
	for _, c := range cells {
		if !l.inGroup(c, group) {
			return false
		}
	}
	return true
}

// Seeing yields the other cells that are in one group with all the given ones.
// It may yield a cell twice.
func (l *Layout) Seeing(cells []Cell) iter.Seq[Cell] {
	return func(yield func(Cell) bool) {
		for _, g := range l.GroupsOf[cells[0]] {
			if !l.allInGroup(cells[1:], g) {
				continue
			}
			for _, c := range l.Groups[g].Cells {
				if slices.Contains(cells, c) {
					continue
				}
				if !yield(c) {
					return
				}
			}
		}
	}
}

// Union returns the values that are a candidate of one or more of the cells.
func Union(cells []Cell, candidates []puzzle.Set) puzzle.Set {
	var values puzzle.Set
	for _, c := range cells {
		values = values.Union(candidates[c])
	}
	return values
}
