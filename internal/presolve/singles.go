package presolve

import (
	"satgrid/internal/layout"
	"satgrid/puzzle"
)

// nakedSingle removes a fixed cell's value from the cells that must differ.
func (s *State) nakedSingle(c layout.Cell) bool {
	value := s.candidates[c]
	for _, g := range s.layout.GroupsOf[c] {
		for _, peer := range s.layout.Groups[g].Cells {
			if peer != c && !s.candidates[peer].Intersect(value).Empty() && !s.remove(peer, value) {
				return false
			}
		}
	}
	return !value.Empty()
}

// hiddenSingles places each value that a group needs and has one cell for.
func (s *State) hiddenSingles(g *layout.Group) bool {
	var once, twice puzzle.Set
	for _, c := range g.Cells {
		twice = twice.Union(once.Intersect(s.candidates[c]))
		once = once.Union(s.candidates[c])
	}
	if spare := once.Len() - len(g.Cells); spare != 0 {
		return spare > 0
	}
	lone := once.Minus(twice)
	for _, c := range g.Cells {
		here := s.candidates[c].Intersect(lone)
		if !here.Empty() && here != s.candidates[c] {
			s.Keep(c, here)
		}
	}
	return true
}

// lockedCandidates finds the values that a group has in one segment alone, and
// removes them from the rest of the group that crosses there.
func (s *State) lockedCandidates(g *layout.Group) bool {
	for _, split := range g.Splits {
		once := s.union(split.Rest)
		twice := once
		s.segmentsValues = s.segmentsValues[:0]
		for i := range split.Segments {
			values := s.union(split.Segments[i].Cells)
			s.segmentsValues = append(s.segmentsValues, values)
			twice = twice.Union(once.Intersect(values))
			once = once.Union(values)
		}
		for i, values := range s.segmentsValues {
			locked := values.Minus(twice)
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

func (s *State) union(cells []layout.Cell) (values puzzle.Set) {
	for _, c := range cells {
		values = values.Union(s.candidates[c])
	}
	return values
}
