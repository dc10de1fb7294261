package presolve

import (
	"math"
	"slices"

	"satgrid/internal/layout"
	"satgrid/puzzle"
)

// IsMonotone reports whether more clues can never make a tier deduce less under some rules.
// It then comes to the same candidates in whatever order it is given the clues, so that one
// State can grade many sets of them with Follow.
//
// That fails for implied sums, which depend on the clues, and for combinations, which are
// listed only when that promises to pay.
func IsMonotone(l *layout.Layout, tier Tier) bool {
	hasSums := len(l.Sums) > 0
	switch tier {
	case Singles:
		return !hasSums || l.MaxValue > layout.MaxListedValue
	case Subsets:
		return !hasSums
	default:
		return false
	}
}

// Follow applies the tier Singles or Subsets, without implied sums, until nothing more follows.
// It returns false at a contradiction.
func (s *State) Follow(tier Tier) bool {
	if tier == Singles {
		_, ok := s.followSingles(math.MaxInt)
		return ok
	}
	return s.Deduce()
}

// IsFull reports whether no cell has a choice left.
func (s *State) IsFull() bool {
	return !slices.ContainsFunc(s.candidates, func(values puzzle.Set) bool { return values.Len() > 1 })
}
