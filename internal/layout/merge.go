package layout

import (
	"cmp"
	"math/bits"
	"slices"
)

const (
	// maxMerged is the most sums that are added up to one.
	maxMerged = 4
	// maxMergeable bounds the sums that are tried, and mostMerges those that are kept.
	maxMergeable = 20
	mostMerges   = 6
	// littleRoom is the most room for each cell, as a share of the values, that is worth a sum.
	littleRoom = 0.1
)

// A mask has a bit for each cell of a grid with up to MaxListedValue on a side.
type mask [MaxListedValue * MaxListedValue / 64]uint64

func (m *mask) add(c Cell) { m[c/64] |= 1 << (c % 64) }

func (m *mask) common(other *mask) (n int) {
	for i := range m {
		n += bits.OnesCount64(m[i] & other[i])
	}
	return n
}

// A merger is sums with no cell in common, added up.
type merger struct {
	members []int
	cells   mask
	total   int64
	// room is how far the total is from the least or the most that the parts allow.
	room int64
}

// tightness is the room for each cell.
func (m *merger) tightness() float64 { return float64(m.room) / float64(m.cells.common(&m.cells)) }

// merged looks for sums that squeeze the same houses. Added up they have larger
// parts, and so leave less room than they seem to one by one.
func (l *Layout) merged(sums []Sum) (kept []Sum) {
	if l.MaxValue > MaxListedValue || l.Cells > MaxListedValue*MaxListedValue {
		return nil
	}
	var singles []merger
	for i, sum := range sums {
		if !l.isGroup(&sum) && len(singles) < maxMergeable && !slices.ContainsFunc(sum.Terms, func(t Term) bool { return t.Weight != 1 }) {
			m := merger{members: []int{i}, total: sum.Total}
			for _, t := range sum.Terms {
				m.cells.add(t.Cell)
			}
			singles = append(singles, m)
		}
	}
	if len(singles) < 2 || l.isArranged() {
		return nil
	}
	found := l.mergers(singles)
	slices.SortStableFunc(found, func(a, b merger) int { return cmp.Compare(a.tightness(), b.tightness()) })
	for _, m := range found[:min(len(found), mostMerges)] {
		weights := map[Cell]int64{}
		for _, i := range m.members {
			for _, t := range sums[i].Terms {
				weights[t.Cell] = 1
			}
		}
		kept = append(kept, l.NewSum("merged sums", weights, m.total))
	}
	return kept
}

// isGroup reports whether the cells of a sum are a group of their own, as a
// killer's cage is. Those are too many to merge, and implied sums serve them.
func (l *Layout) isGroup(sum *Sum) bool {
	return len(sum.Terms) == 0 || slices.ContainsFunc(l.GroupsOf[sum.Terms[0].Cell], func(g int) bool {
		return slices.EqualFunc(l.Groups[g].Cells, sum.Terms, func(c Cell, t Term) bool { return c == t.Cell })
	})
}

// mergers tries every choice of a few sums, and returns those that leave little
// room, much of which is lost by merging.
func (l *Layout) mergers(singles []merger) (found []merger) {
	var houses []mask
	for _, g := range l.Groups {
		if len(g.Cells) > 2 {
			houses = append(houses, mask{})
			for _, c := range g.Cells {
				houses[len(houses)-1].add(c)
			}
		}
	}
	for i := range singles {
		singles[i].room = l.room(&singles[i], houses)
	}
	var extend func(m merger, rest []merger, apart int64)
	extend = func(m merger, rest []merger, apart int64) {
		for i, next := range rest {
			if m.cells.common(&next.cells) > 0 {
				continue
			}
			both := merger{members: slices.Concat(m.members, next.members), cells: m.cells, total: m.total + next.total}
			for k := range both.cells {
				both.cells[k] |= next.cells[k]
			}
			both.room = l.room(&both, houses)
			gain := apart + next.room - both.room
			if len(both.members) > 1 && 2*gain > both.room && both.tightness() <= littleRoom*float64(l.MaxValue) {
				found = append(found, both)
			}
			if len(both.members) < maxMerged {
				extend(both, rest[i+1:], apart+next.room)
			}
		}
	}
	extend(merger{}, singles, 0)
	return found
}

// room cuts the cells into parts as cut does, only quicker.
func (l *Layout) room(m *merger, houses []mask) int64 {
	cells := m.cells.common(&m.cells)
	least := cells
	for left := m.cells; ; {
		best, size := 0, 1
		for i := range houses {
			if n := left.common(&houses[i]); n > size {
				best, size = i, n
			}
		}
		if size == 1 {
			break
		}
		least += size * (size - 1) / 2
		for k := range left {
			left[k] &^= houses[best][k]
		}
	}
	return min(m.total-int64(least), int64(cells*int(l.MaxValue+1)-least)-m.total)
}
