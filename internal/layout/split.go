package layout

import (
	"maps"
	"slices"
)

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
	ids := map[[2]int]int{}
	for i := range l.Groups {
		g := &l.Groups[i]
		if !l.Full(g) {
			continue
		}
		shared := map[int][]Cell{}
		for _, c := range g.Cells {
			for _, other := range l.GroupsOf[c] {
				shared[other] = append(shared[other], c)
			}
		}
		for _, other := range slices.Sorted(maps.Keys(shared)) {
			cells := shared[other]
			if len(cells) < 2 || len(cells) == len(g.Cells) || !l.Full(&l.Groups[other]) {
				continue
			}
			key := [2]int{min(i, other), max(i, other)}
			if _, ok := ids[key]; !ok {
				ids[key] = len(ids)
			}
			g.addSegment(Segment{ID: ids[key], Cells: cells, Beyond: without(l.Groups[other].Cells, cells)})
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
