package presolve

import (
	"satgrid/internal/layout"
	"satgrid/puzzle"
)

// nakedSingle removes a fixed cell's value from the cells that must differ.
func (s *State) nakedSingle(c layout.Cell) bool {
	value := s.candidates[c]
	if value.Empty() {
		return false
	}
	for _, g := range s.layout.GroupsOf[c] {
		for _, peer := range s.layout.Groups[g].Cells {
			if peer == c || s.candidates[peer].Intersect(value).Empty() {
				continue
			}
			if !s.remove(peer, value) {
				return false
			}
		}
	}
	return true
}

// hiddenSingles places each value that a group needs and has one cell for.
// It is the first look at a group that has changed, and queues the closer one.
func (s *State) hiddenSingles(group int) bool {
	if !s.skipsGroupFilters {
		s.groupsToMatch.push(group)
	}
	cells := s.layout.Groups[group].Cells
	var once, twice puzzle.Set // the values that are in at least one cell, and at least two
	for _, c := range cells {
		twice = twice.Union(once.Intersect(s.candidates[c]))
		once = once.Union(s.candidates[c])
	}
	if once.Len() < len(cells) {
		return false
	}
	if once.Len() > len(cells) {
		return true // the group can do without any one value
	}
	lone := once.Minus(twice)
	for _, c := range cells {
		here := s.candidates[c].Intersect(lone)
		if !here.Empty() && here != s.candidates[c] {
			s.Keep(c, here)
		}
	}
	return true
}

// lockedCandidates finds the values that a house has in one segment alone, and
// removes them from the rest of the house that crosses there.
func (s *State) lockedCandidates(group int) bool {
	for _, split := range s.layout.Groups[group].Splits {
		seen := s.union(split.Rest)
		spread := seen // the values that are not confined to one segment
		inSegments := s.scratch.sets[:0]
		for i := range split.Segments {
			values := s.union(split.Segments[i].Cells)
			inSegments = append(inSegments, values)
			spread = spread.Union(seen.Intersect(values))
			seen = seen.Union(values)
		}
		s.scratch.sets = inSegments

		for i, values := range inSegments {
			locked := values.Minus(spread)
			if locked.Empty() {
				continue
			}
			for _, c := range split.Segments[i].Beyond {
				if !s.remove(c, locked) {
					return false
				}
			}
		}
	}
	return true
}
