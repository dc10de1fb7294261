package presolve

import (
	"satgrid/internal/layout"
	"satgrid/puzzle"
)

// A matcher gives each open cell of a group a value of its own.
type matcher struct {
	cells      []layout.Cell
	candidates []puzzle.Set
	valueOf    []puzzle.Value // by place in cells
	placeOf    [puzzle.MaxValue + 1]int32
	matched    puzzle.Set
	visited    puzzle.Set // by the search for an augmenting path
}

// filterByMatching is Régin's filter: it removes every candidate that no filling
// of the group uses. That covers naked and hidden subsets of any size, the
// pigeonhole arguments on which clause learning takes exponential time.
//
// It starts from one filling, a matching of cells to values. A cell may take
// another cell's value only if that cell can move on to a third, and so on, in a
// chain that ends at an unmatched value or comes back round.
func (s *State) filterByMatching(group int) bool {
	g := &s.layout.Groups[group]
	if s.singlesSuffice(g) {
		return true
	}
	if s.matchings[group] == nil {
		s.matchings[group] = make([]puzzle.Value, len(g.Cells))
	}
	m := matcher{cells: g.Cells, candidates: s.candidates, valueOf: s.matchings[group]}
	if !m.repair() {
		return false
	}

	open := m.openValues()
	unmatched := s.union(g.Cells).Minus(m.matched)
	releasable := m.reaching(unmatched, open) // a chain leads from these to an unmatched value

	// The other values fall into strongly connected components, and a cell can
	// only trade within its own.
	left := open.Minus(releasable)
	for !left.Empty() {
		start := puzzle.SetOf(left.Min())
		component := m.reaching(start, m.reachable(start, left))
		if component == open {
			return true
		}
		for v := range component.All() {
			s.Keep(m.cellOf(v), component)
		}
		left = left.Minus(component)
	}
	for v := range releasable.Intersect(open).All() {
		s.Keep(m.cellOf(v), releasable)
	}
	return true
}

// singlesSuffice reports whether a group is too small to have a subset that singles miss.
func (s *State) singlesSuffice(g *layout.Group) bool {
	if len(g.Cells) <= 2 {
		return true
	}
	if !s.layout.IsHouse(g) {
		return false
	}
	open := 0
	for _, c := range g.Cells {
		if s.candidates[c].Len() > 1 {
			open++
		}
	}
	return open <= 3
}

// repair keeps what is still valid of the last matching, and completes it. It
// returns false if that cannot be done.
func (m *matcher) repair() bool {
	complete := true
	for place, v := range m.valueOf {
		if m.candidates[m.cells[place]].Has(v) && !m.matched.Has(v) {
			m.match(place, v)
		} else {
			m.valueOf[place] = puzzle.Blank
			complete = false
		}
	}
	if complete {
		return true
	}
	for place := range m.valueOf {
		m.visited = puzzle.Set{}
		if m.valueOf[place] == puzzle.Blank && !m.augment(place) {
			return false
		}
	}
	return true
}

// openValues returns the values that are matched to cells that have a choice.
func (m *matcher) openValues() puzzle.Set {
	var open puzzle.Set
	for place, c := range m.cells {
		if m.candidates[c].Len() > 1 {
			open = open.With(m.valueOf[place])
		}
	}
	return open
}

func (m *matcher) match(place int, v puzzle.Value) {
	m.valueOf[place] = v
	m.placeOf[v] = int32(place)
	m.matched = m.matched.With(v)
}

func (m *matcher) cellOf(v puzzle.Value) layout.Cell { return m.cells[m.placeOf[v]] }

// augment finds a value for the cell at place, moving other cells on if needed.
func (m *matcher) augment(place int) bool {
	values := m.candidates[m.cells[place]]
	if free := values.Minus(m.matched); !free.Empty() {
		m.match(place, free.Max()) // lexmin takes the small ones first
		return true
	}
	fresh := values.Minus(m.visited)
	m.visited = m.visited.Union(fresh)
	for v := range fresh.All() {
		if m.augment(int(m.placeOf[v])) {
			m.match(place, v)
			return true
		}
	}
	return false
}

// next returns the values that the cell matched to v could move to.
func (m *matcher) next(v puzzle.Value) puzzle.Set { return m.candidates[m.cellOf(v)] }

// reachable returns start and the values of within that moves from it lead to.
func (m *matcher) reachable(start, within puzzle.Set) puzzle.Set {
	seen := start
	frontier := start
	for !frontier.Empty() && seen != within {
		var found puzzle.Set
		for v := range frontier.All() {
			found = found.Union(m.next(v))
		}
		frontier = found.Intersect(within).Minus(seen)
		seen = seen.Union(frontier)
	}
	return seen
}

// reaching returns goal and the values of within from which moves lead to it.
func (m *matcher) reaching(goal, within puzzle.Set) puzzle.Set {
	var before puzzle.Set
	for goal != before {
		before = goal
		for v := range within.Minus(goal).All() {
			if !m.next(v).Intersect(goal).Empty() {
				goal = goal.With(v)
			}
		}
	}
	return goal
}
