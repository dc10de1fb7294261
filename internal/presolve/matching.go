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
	visited    puzzle.Set
}

// filterByMatching is Régin's filter: it removes every candidate that no way of
// filling the group uses. That covers naked and hidden subsets of any size, the
// pigeonhole arguments on which clause learning takes exponential time.
func (s *State) filterByMatching(group int) bool {
	cells := s.layout.Groups[group].Cells
	if len(cells) <= 2 || s.layout.Full(&s.layout.Groups[group]) && s.openCells(cells) <= 3 {
		return true // singles see all there is to see
	}
	if s.matchings[group] == nil {
		s.matchings[group] = make([]puzzle.Value, len(cells))
	}
	m := matcher{cells: cells, candidates: s.candidates, valueOf: s.matchings[group]}
	open, ok := m.repair()
	if !ok {
		return false
	}
	// A cell may take a value whose own cell can move on, in a chain that
	// ends at an unmatched value or comes back round.
	loose := m.reaching(s.union(cells).Minus(m.matched), open)
	for left := open.Minus(loose); !left.Empty(); {
		start := puzzle.SetOf(left.Min())
		cycle := m.reaching(start, m.reachable(start, left))
		if cycle == open {
			return true
		}
		for v := range cycle.All() {
			s.Keep(cells[m.placeOf[v]], cycle)
		}
		left = left.Minus(cycle)
	}
	for v := range loose.Intersect(open).All() {
		s.Keep(cells[m.placeOf[v]], loose)
	}
	return true
}

func (s *State) openCells(cells []layout.Cell) (n int) {
	for _, c := range cells {
		n += min(s.candidates[c].Len()-1, 1)
	}
	return n
}

// repair completes what is still valid of the last matching, and returns the
// values matched to cells that have a choice.
func (m *matcher) repair() (open puzzle.Set, ok bool) {
	complete := true
	for i, v := range m.valueOf {
		if m.candidates[m.cells[i]].Has(v) && !m.matched.Has(v) {
			m.match(i, v)
		} else {
			m.valueOf[i], complete = puzzle.Blank, false
		}
	}
	for i := 0; !complete && i < len(m.valueOf); i++ {
		if m.visited = (puzzle.Set{}); m.valueOf[i] == puzzle.Blank && !m.augment(i) {
			return open, false
		}
	}
	for i, c := range m.cells {
		if m.candidates[c].Len() > 1 {
			open = open.With(m.valueOf[i])
		}
	}
	return open, true
}

func (m *matcher) match(place int, v puzzle.Value) {
	m.valueOf[place], m.placeOf[v], m.matched = v, int32(place), m.matched.With(v)
}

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
func (m *matcher) next(v puzzle.Value) puzzle.Set { return m.candidates[m.cells[m.placeOf[v]]] }

// reachable returns start and the values of within that moves from it lead to.
func (m *matcher) reachable(start, within puzzle.Set) puzzle.Set {
	seen := start
	for frontier := start; !frontier.Empty() && seen != within; {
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
	for before := (puzzle.Set{}); goal != before; {
		before = goal
		for v := range within.Minus(goal).All() {
			if !m.next(v).Intersect(goal).Empty() {
				goal = goal.With(v)
			}
		}
	}
	return goal
}
