package layout

import (
	"maps"
	"slices"

	"satgrid/puzzle"
)

const (
	// maxChoices is the most combinations that are worth listing.
	maxChoices = 150
	// choiceEffort bounds the steps that are spent on looking for them.
	choiceEffort = 100 * maxChoices
)

// A Choice says that some cells, which all differ, hold one of a few
// combinations of values.
type Choice struct {
	Rule         string
	Cells        []Cell
	Combinations []puzzle.Set
}

// Fitting appends to dst the combinations that the candidates could still fill.
func (c *Choice) Fitting(dst, candidates []puzzle.Set) []puzzle.Set {
	available := Union(c.Cells, candidates)
	for _, combination := range c.Combinations {
		if combination.Minus(available).Empty() && fits(combination, c.Cells, candidates) {
			dst = append(dst, combination)
		}
	}
	return dst
}

// addChoice lists the combinations of three or more cells, if a symmetric
// relation holds between each two of them, as on a renban. Pair by pair, nothing
// would see that five consecutive digits need a 5.
func (l *Layout) addChoice(rule string, pairs puzzle.Pairs, allows []puzzle.Set) {
	cells := l.mutuallyPaired(pairs, allows)
	if len(cells) < 3 {
		return
	}
	search := choiceSearch{allows: allows, size: len(cells), effort: choiceEffort}
	search.extend(puzzle.Set{}, puzzle.Between(1, l.MaxValue))
	if search.effort <= 0 || len(search.found) > maxChoices {
		return
	}
	for _, c := range cells {
		l.ChoicesOf[c] = append(l.ChoicesOf[c], len(l.Choices))
	}
	l.Choices = append(l.Choices, Choice{Rule: rule, Cells: cells, Combinations: search.found})
}

// mutuallyPaired returns the cells of some pairs, if each is paired with every
// other and must differ from it. Otherwise it returns nil.
func (l *Layout) mutuallyPaired(pairs puzzle.Pairs, allows []puzzle.Set) []Cell {
	if len(pairs.Cells) < 3 || len(pairs.Cells) > int(l.MaxValue*l.MaxValue) {
		return nil
	}
	allowsRepeats := false
	for v, partners := range allows {
		if partners.Has(puzzle.Value(v)) {
			allowsRepeats = true
		}
	}
	cells := map[Cell]bool{}
	edges := map[[2]Cell]bool{}
	for _, pair := range pairs.Cells {
		a, b := l.cell(pair[0]), l.cell(pair[1])
		mayBeEqual := allowsRepeats && !l.differ(a, b)
		if a == b || mayBeEqual {
			return nil
		}
		cells[a] = true
		cells[b] = true
		edges[[2]Cell{min(a, b), max(a, b)}] = true
	}
	if n := len(cells); len(edges) != n*(n-1)/2 {
		return nil
	}
	return slices.Sorted(maps.Keys(cells))
}

// A choiceSearch finds the sets of a given size in which each two values go together.
type choiceSearch struct {
	allows []puzzle.Set
	size   int
	effort int // how many steps are left
	found  []puzzle.Set
}

// extend completes chosen from the values that go with all of its own.
func (s *choiceSearch) extend(chosen, allowed puzzle.Set) {
	s.effort--
	if chosen.Len() == s.size {
		s.found = append(s.found, chosen)
		return
	}
	for s.effort > 0 && chosen.Len()+allowed.Len() >= s.size {
		v := allowed.Min()
		allowed = allowed.Without(v)
		s.extend(chosen.With(v), allowed.Intersect(s.allows[v]))
	}
}
