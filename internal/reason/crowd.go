package reason

import (
	"slices"

	"satgrid/internal/facts"
	"satgrid/puzzle"
)

// maxCrowd is the size of a quad or a jellyfish. On a 9x9 grid, each larger crowd
// leaves a smaller one that does as much.
const maxCrowd = 4

// covers returns the covers that the options of a choice use; see Crowd.
func covers(b *facts.Board, choice facts.Fact, candidates []puzzle.Set) puzzle.Set {
	if choice.Kind == facts.CellFilled {
		return candidates[choice.Cell()]
	}
	var places puzzle.Set
	for i, c := range b.Groups[choice.Index].Cells {
		if candidates[c].Has(choice.Value) {
			places = places.With(puzzle.Value(i + 1))
		}
	}
	return places
}

// A crowdSearch looks for k choices that have fewer than k covers, once a candidate is supposed.
type crowdSearch struct {
	*trial
	lattices []lattice

	size    int
	members []member // the choices that are narrow enough
	chosen  []facts.Fact
}

type member struct {
	choice facts.Fact
	covers puzzle.Set
}

// crowds returns sets of so many facts that refute a candidate by counting.
func (s *crowdSearch) crowds(target facts.Candidate, size int) [][]facts.Fact {
	s.begin(supposing(target))
	s.size = size
	var found [][]facts.Fact
	search := func() {
		s.chosen = s.chosen[:0]
		if s.extend(s.members, puzzle.Set{}) {
			found = append(found, facts.Sorted(slices.Clone(s.chosen)))
		}
		s.members = s.members[:0]
	}

	// Naked subsets: the cells of a group.
	for _, g := range s.board.GroupsOf[target.Cell] {
		for _, c := range s.board.Groups[g].Cells {
			if s.placedBy[c] == notPlaced {
				s.consider(premise(c))
			}
		}
		search()
	}
	// Hidden subsets: the values of a house.
	for _, house := range s.board.HousesOf[target.Cell] {
		for v := range s.board.Values.Without(target.Value).All() {
			s.consider(s.houseChoice(house, v))
		}
		search()
	}
	// Fish: one value in parallel lines.
	for _, lines := range s.lattices {
		for _, line := range lines {
			if !slices.Contains(s.board.HousesOf[target.Cell], line) {
				s.consider(s.houseChoice(line, target.Value))
			}
		}
		search()
	}
	return found
}

// consider makes a choice a member, if it has few enough options to be in a crowd.
func (s *crowdSearch) consider(p premise) {
	if s.inForce[p] && int(s.options[p]) < s.size {
		choice := s.choice(p)
		s.members = append(s.members, member{choice: choice, covers: covers(s.board, choice, s.candidates)})
	}
}

// extend completes the chosen facts, which use some covers, from the rest.
func (s *crowdSearch) extend(rest []member, used puzzle.Set) bool {
	needed := s.size - len(s.chosen)
	if needed == 0 {
		return true
	}
	for i := 0; i+needed <= len(rest); i++ {
		together := used.Union(rest[i].covers)
		if together.Len() >= s.size {
			continue
		}
		s.chosen = append(s.chosen, rest[i].choice)
		if s.extend(rest[i+1:], together) {
			return true
		}
		s.chosen = s.chosen[:len(s.chosen)-1]
	}
	return false
}
