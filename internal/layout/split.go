package layout

import "slices"

// A Split cuts a house into segments and the cells that are in none.
type Split struct {
	Segments []Segment
	Rest     []Cell
}

// A Segment is the cells, two or more, that two houses share.
type Segment struct {
	ID    int // the same from either house's side
	Cells []Cell
	// Beyond is the rest of the other house.
	Beyond []Cell
}

// splitHouses finds the segments of every house.
func (l *Layout) splitHouses() {
	ids := map[[2]int]int{} // by the indexes of the two houses, in order
	for i := range l.Groups {
		house := &l.Groups[i]
		if !l.IsHouse(house) {
			continue
		}
		for _, j := range l.crossing(house) {
			other := &l.Groups[j]
			key := [2]int{min(i, j), max(i, j)}
			if _, ok := ids[key]; !ok {
				ids[key] = len(ids)
			}
			beyond := without(other.Cells, house.Cells)
			house.addSegment(Segment{ID: ids[key], Cells: without(other.Cells, beyond), Beyond: beyond})
		}
	}
	l.Segments = len(ids)
}

// crossing returns, in order, the houses that share two or more cells with a house, but not all.
func (l *Layout) crossing(house *Group) []int {
	shared := map[int]int{}
	for _, c := range house.Cells {
		for _, g := range l.GroupsOf[c] {
			if l.IsHouse(&l.Groups[g]) {
				shared[g]++
			}
		}
	}
	var houses []int
	for g, n := range shared {
		if 2 <= n && n < len(house.Cells) {
			houses = append(houses, g)
		}
	}
	slices.Sort(houses)
	return houses
}

// addSegment puts s in the first split where it overlaps no other segment.
func (g *Group) addSegment(s Segment) {
	i := slices.IndexFunc(g.Splits, func(split Split) bool { return len(without(s.Cells, split.Rest)) == 0 })
	if i < 0 {
		i = len(g.Splits)
		g.Splits = append(g.Splits, Split{Rest: g.Cells})
	}
	split := &g.Splits[i]
	split.Segments = append(split.Segments, s)
	split.Rest = without(split.Rest, s.Cells)
}

// without returns the cells that are not in the sorted list drop.
func without(cells, drop []Cell) []Cell {
	return slices.DeleteFunc(slices.Clone(cells), func(c Cell) bool {
		_, found := slices.BinarySearch(drop, c)
		return found
	})
}
