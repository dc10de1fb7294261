package layout

import "slices"

// A Split cuts a group into segments and the cells that are in none.
type Split struct {
	Segments []Segment
	Rest     []Cell
}

// A Segment is the cells, two or more, that two full groups share.
type Segment struct {
	ID    int // the same from either group's side
	Cells []Cell
	// Beyond is the rest of the other group.
	Beyond []Cell
}

func (l *Layout) splitGroups() {
	ids, shared := map[[2]int]int{}, make([]int, len(l.Groups))
	for i := range l.Groups {
		g := &l.Groups[i]
		if !l.Full(g) {
			continue
		}
		clear(shared)
		for _, c := range g.Cells {
			for _, other := range l.GroupsOf[c] {
				shared[other]++
			}
		}
		for other, n := range shared {
			if n < 2 || n == len(g.Cells) || !l.Full(&l.Groups[other]) {
				continue
			}
			key := [2]int{min(i, other), max(i, other)}
			if _, ok := ids[key]; !ok {
				ids[key] = len(ids)
			}
			beyond := without(l.Groups[other].Cells, g.Cells)
			g.addSegment(Segment{ID: ids[key], Cells: without(l.Groups[other].Cells, beyond), Beyond: beyond})
		}
	}
	l.Segments = len(ids)
}

// addSegment puts s in the first split that has room for it.
func (g *Group) addSegment(s Segment) {
	i := slices.IndexFunc(g.Splits, func(split Split) bool { return len(without(s.Cells, split.Rest)) == 0 })
	if i < 0 {
		i = len(g.Splits)
		g.Splits = append(g.Splits, Split{Rest: g.Cells})
	}
	g.Splits[i].Segments = append(g.Splits[i].Segments, s)
	g.Splits[i].Rest = without(g.Splits[i].Rest, s.Cells)
}

// without returns the cells that are not in the sorted list drop.
func without(cells, drop []Cell) []Cell {
	return slices.DeleteFunc(slices.Clone(cells), func(c Cell) bool {
		_, found := slices.BinarySearch(drop, c)
		return found
	})
}
