package layout

import (
	"maps"
	"slices"

	"satgrid/puzzle"
)

// maxChoices is the most sets that are worth listing.
const maxChoices = 150

// A Choice says that some cells, which all differ, hold one of a few sets of values.
type Choice struct {
	Rule  string
	Cells []Cell
	Sets  []puzzle.Set
}

// Open appends to dst the sets that the candidates could still fill.
func (c *Choice) Open(dst, candidates []puzzle.Set) []puzzle.Set {
	var pool puzzle.Set
	for _, cell := range c.Cells {
		pool = pool.Union(candidates[cell])
	}
	for _, set := range c.Sets {
		if set.Minus(pool).Empty() && fits(set, c.Cells, candidates) {
			dst = append(dst, set)
		}
	}
	return dst
}

// addChoice lists the sets of values of three or more cells, if the pairs relate
// each to every other in the same way, as on a renban. Pair by pair, nothing
// would see that five consecutive digits need a 5.
func (l *Layout) addChoice(rule string, pairs puzzle.Pairs, shape puzzle.Shape, allows []puzzle.Set) {
	if len(pairs.Cells) < 3 || len(pairs.Cells) > int(l.MaxValue*l.MaxValue) {
		return
	}
	members, edges := map[Cell]bool{}, map[[2]Cell]bool{}
	repeats := slices.ContainsFunc(slices.Collect(puzzle.Between(1, l.MaxValue).All()), func(v puzzle.Value) bool { return allows[v].Has(v) })
	for _, pair := range pairs.Cells {
		a, b := Cell(shape.Index(pair[0])), Cell(shape.Index(pair[1]))
		if a == b || repeats && !l.differ(a, b) {
			return
		}
		members[a], members[b], edges[[2]Cell{min(a, b), max(a, b)}] = true, true, true
	}
	size := len(members)
	if size < 3 || len(edges) != size*(size-1)/2 {
		return
	}
	choice, effort := Choice{Rule: rule, Cells: slices.Sorted(maps.Keys(members))}, 100*maxChoices
	var extend func(chosen, allowed puzzle.Set)
	extend = func(chosen, allowed puzzle.Set) {
		if chosen.Len() == size {
			choice.Sets, effort = append(choice.Sets, chosen), effort-1
			return
		}
		for effort--; effort > 0 && chosen.Len()+allowed.Len() >= size; {
			v := allowed.Min()
			allowed = allowed.Without(v)
			extend(chosen.With(v), allowed.Intersect(allows[v]))
		}
	}
	if extend(puzzle.Set{}, puzzle.Between(1, l.MaxValue)); effort <= 0 || len(choice.Sets) > maxChoices {
		return
	}
	for _, c := range choice.Cells {
		l.ChoicesOf[c] = append(l.ChoicesOf[c], len(l.Choices))
	}
	l.Choices = append(l.Choices, choice)
}
