package layout

import (
	"cmp"
	"math/bits"
	"slices"
)

// Sums that cross the same groups, such as little killers on neighbouring
// diagonals, compete for the same small or large values. Added up to one sum they
// have larger cliques, which shows that. This file picks the few such merged
// sums that are worth having.

const (
	maxMembers    = 4  // the most sums that are added up to one
	maxMergeable  = 20 // the most sums that are tried as members
	maxMergedSums = 6  // the most that are kept
	// littleSlack is the most slack for each cell, as a share of the values, that is worth a sum.
	littleSlack = 0.1
)

// A merger is sums with no cell in common, added up.
type merger struct {
	members []int // indexes of sums
	cells   cellSet
	total   int64
	// slack is how far the total is from the least or the most that the cliques allow.
	slack int64
}

func (m *merger) slackPerCell() float64 { return float64(m.slack) / float64(m.cells.len()) }

// mergedSums returns the mergers of the given sums that have least slack.
func (l *Layout) mergedSums(sums []Sum) []Sum {
	isSmall := l.MaxValue <= MaxListedValue && l.Cells <= maxCellsInSet
	if !isSmall || l.IsPermutation() {
		return nil
	}
	singles := l.mergeable(sums)
	if len(singles) < 2 {
		return nil
	}
	search := mergeSearch{layout: l, groups: l.largeGroups()}
	for i := range singles {
		singles[i].slack = search.slack(&singles[i])
	}
	search.extend(merger{}, singles, 0)
	found := search.found
	slices.SortStableFunc(found, func(a, b merger) int { return cmp.Compare(a.slackPerCell(), b.slackPerCell()) })

	var merged []Sum
	for _, m := range found[:min(len(found), maxMergedSums)] {
		weights := map[Cell]int64{}
		for _, i := range m.members {
			for _, term := range sums[i].Terms {
				weights[term.Cell] = 1
			}
		}
		merged = append(merged, l.NewSum("merged sums", weights, m.total))
	}
	return merged
}

// mergeable returns a merger for each sum that may be a member. A killer's cages
// may not: they are too many, and presolve's implied sums serve them.
func (l *Layout) mergeable(sums []Sum) []merger {
	var singles []merger
	for i, sum := range sums {
		if len(singles) == maxMergeable {
			break
		}
		weighted := slices.ContainsFunc(sum.Terms, func(t Term) bool { return t.Weight != 1 })
		if len(sum.Terms) == 0 || weighted || l.isGroup(sum.Terms) {
			continue
		}
		m := merger{members: []int{i}, total: sum.Total}
		for _, term := range sum.Terms {
			m.cells.add(term.Cell)
		}
		singles = append(singles, m)
	}
	return singles
}

// isGroup reports whether the cells of some terms are exactly those of a group.
func (l *Layout) isGroup(terms []Term) bool {
	for _, g := range l.GroupsOf[terms[0].Cell] {
		if slices.EqualFunc(l.Groups[g].Cells, terms, func(c Cell, t Term) bool { return c == t.Cell }) {
			return true
		}
	}
	return false
}

// largeGroups returns the cells of each group of three or more.
func (l *Layout) largeGroups() []cellSet {
	var groups []cellSet
	for _, g := range l.Groups {
		if len(g.Cells) < 3 {
			continue
		}
		var cells cellSet
		for _, c := range g.Cells {
			cells.add(c)
		}
		groups = append(groups, cells)
	}
	return groups
}

// A mergeSearch tries every choice of a few sums. It keeps those that have little
// slack, and far less than their members have one by one.
type mergeSearch struct {
	layout *Layout
	groups []cellSet
	found  []merger
}

// extend adds each of the rest to m in turn. Apart, m's members have slackApart.
func (s *mergeSearch) extend(m merger, rest []merger, slackApart int64) {
	for i, next := range rest {
		if m.cells.common(&next.cells) > 0 {
			continue
		}
		both := merger{
			members: slices.Concat(m.members, next.members),
			cells:   m.cells.union(&next.cells),
			total:   m.total + next.total,
		}
		both.slack = s.slack(&both)
		gain := slackApart + next.slack - both.slack
		gainsMuch := 2*gain > both.slack
		isTight := both.slackPerCell() <= littleSlack*float64(s.layout.MaxValue)
		if len(both.members) > 1 && gainsMuch && isTight {
			s.found = append(s.found, both)
		}
		if len(both.members) < maxMembers {
			s.extend(both, rest[i+1:], slackApart+next.slack)
		}
	}
}

// slack cuts the cells of m into cliques, more roughly and quickly than
// Layout.cliques does, and compares its total with their least and their most.
func (s *mergeSearch) slack(m *merger) int64 {
	cells := m.cells.len()
	least := cells // if every cell held a 1
	left := m.cells
	for {
		group, size := s.largestOverlap(&left)
		if size < 2 {
			break
		}
		least += size * (size - 1) / 2 // the clique holds 1, 2, 3... instead
		left = left.minus(group)
	}
	most := cells*int(s.layout.MaxValue+1) - least // by symmetry: each v becomes MaxValue+1-v
	return min(m.total-int64(least), int64(most)-m.total)
}

// largestOverlap returns the group that has most of some cells, and how many.
func (s *mergeSearch) largestOverlap(cells *cellSet) (group *cellSet, size int) {
	for i := range s.groups {
		if n := cells.common(&s.groups[i]); n > size {
			group, size = &s.groups[i], n
		}
	}
	return group, size
}

const maxCellsInSet = MaxListedValue * MaxListedValue

// A cellSet has a bit for each cell.
type cellSet [maxCellsInSet / 64]uint64

func (s *cellSet) add(c Cell) { s[c/64] |= 1 << (c % 64) }

func (s *cellSet) len() int { return s.common(s) }

// common returns how many cells are in both sets.
func (s *cellSet) common(other *cellSet) int {
	n := 0
	for i := range s {
		n += bits.OnesCount64(s[i] & other[i])
	}
	return n
}

func (s *cellSet) union(other *cellSet) (result cellSet) {
	for i := range s {
		result[i] = s[i] | other[i]
	}
	return result
}

func (s *cellSet) minus(other *cellSet) (result cellSet) {
	for i := range s {
		result[i] = s[i] &^ other[i]
	}
	return result
}
