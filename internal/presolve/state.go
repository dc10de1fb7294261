// Package presolve removes candidates by deduction. It never guesses, and never
// removes a value that some solution has.
package presolve

import (
	"satgrid/internal/layout"
	"satgrid/puzzle"
)

// A State is the candidates of every cell. It can be narrowed and put back.
type State struct {
	layout      *layout.Layout
	singlesOnly bool
	candidates  []puzzle.Set
	trail       []change
	arrangement *arrangement // nil unless one group is the whole grid

	// What has changed since each deduction last looked, cheapest first.
	fixed         []layout.Cell
	cellsWithArcs queue
	groupsToCount queue
	sums          queue
	choices       queue
	diagrams      queue
	groupsToMatch queue

	matchings      [][]puzzle.Value // for each group, the last one found
	terms          []layout.Term    // scratch
	cells          []layout.Cell    // scratch
	bounds         [][2]int64       // scratch
	nodes          []layout.Reach   // scratch
	sets           []puzzle.Set     // scratch
	segmentsValues []puzzle.Set     // scratch
}

type change struct {
	cell   layout.Cell
	before puzzle.Set
}

// A Mark is a moment that Undo can return to.
type Mark int

// New returns a state that owns candidates, with every rule yet to be applied.
func New(l *layout.Layout, candidates []puzzle.Set) *State {
	s := &State{
		layout:        l,
		candidates:    candidates,
		cellsWithArcs: fullQueue(len(candidates)),
		groupsToCount: fullQueue(len(l.Groups)),
		sums:          fullQueue(len(l.Sums)),
		choices:       fullQueue(len(l.Choices)),
		diagrams:      fullQueue(len(l.Diagrams)),
		groupsToMatch: fullQueue(len(l.Groups)),
		matchings:     make([][]puzzle.Value, len(l.Groups)),
		fixed:         make([]layout.Cell, 0, len(candidates)),
	}
	for c, values := range candidates {
		if values.Len() <= 1 {
			s.fixed = append(s.fixed, layout.Cell(c))
		}
	}
	return s
}

// Layout returns the rules that s applies.
func (s *State) Layout() *layout.Layout { return s.layout }

// Candidates returns the live candidates of each cell. Only s may modify them.
func (s *State) Candidates() []puzzle.Set { return s.candidates }

// Mark returns the present moment. Deduce must have nothing left to do.
func (s *State) Mark() Mark { return Mark(len(s.trail)) }

// Undo puts the candidates back as they were at m.
func (s *State) Undo(m Mark) {
	for i := len(s.trail) - 1; i >= int(m); i-- {
		s.candidates[s.trail[i].cell] = s.trail[i].before
	}
	s.trail = s.trail[:m]
	s.fixed = s.fixed[:0]
	for _, q := range []*queue{&s.cellsWithArcs, &s.groupsToCount, &s.sums, &s.choices, &s.diagrams, &s.groupsToMatch} {
		q.clear()
	}
}

// Keep removes from c all but the given values. It returns false, and changes
// nothing, if that would leave none.
func (s *State) Keep(c layout.Cell, values puzzle.Set) bool {
	return s.remove(c, s.candidates[c].Minus(values))
}

func (s *State) remove(c layout.Cell, values puzzle.Set) bool {
	before := s.candidates[c]
	after := before.Minus(values)
	if after == before || after.Empty() {
		return !after.Empty()
	}
	s.trail = append(s.trail, change{c, before})
	s.candidates[c] = after
	if after.Len() == 1 {
		s.fixed = append(s.fixed, c)
	}
	if len(s.layout.ArcsOf[c]) > 0 {
		s.cellsWithArcs.push(int(c))
	}
	for _, g := range s.layout.GroupsOf[c] {
		s.groupsToCount.push(g)
		s.groupsToMatch.push(g)
	}
	for _, sum := range s.layout.SumsOf[c] {
		s.sums.push(sum)
	}
	for _, choice := range s.layout.ChoicesOf[c] {
		s.choices.push(choice)
	}
	for _, d := range s.layout.DiagramsOf[c] {
		s.diagrams.push(d)
	}
	return true
}

// Deduce applies the rules until nothing more follows. It returns false if
// there is no solution; only Undo makes sense after that.
func (s *State) Deduce() bool {
	for ok := true; ok; {
		switch {
		case len(s.fixed) > 0:
			c := s.fixed[len(s.fixed)-1]
			s.fixed = s.fixed[:len(s.fixed)-1]
			ok = s.nakedSingle(c)
		case s.cellsWithArcs.len > 0:
			ok = s.followArcs(layout.Cell(s.cellsWithArcs.pop()))
		case s.groupsToCount.len > 0:
			ok = s.hiddenSingles(&s.layout.Groups[s.groupsToCount.pop()])
		case s.sums.len > 0:
			ok = s.filterSum(&s.layout.Sums[s.sums.pop()])
		case s.choices.len > 0:
			ok = s.filterChoice(&s.layout.Choices[s.choices.pop()])
		case s.diagrams.len > 0:
			ok = s.filterDiagram(&s.layout.Diagrams[s.diagrams.pop()])
		case s.groupsToMatch.len > 0:
			g := s.groupsToMatch.pop()
			ok = s.lockedCandidates(&s.layout.Groups[g]) && s.filterByMatching(g)
		default:
			return s.arrangement == nil || s.arrangement.balances(s.candidates)
		}
	}
	return false
}

// filterDiagram leaves each cell the values that are on a way through d.
func (s *State) filterDiagram(d *layout.Diagram) bool {
	ok := true
	s.nodes = d.Trace(s.nodes, s.candidates, func(c layout.Cell, used puzzle.Set) { ok = ok && s.Keep(c, used) })
	return ok
}

// followArcs leaves c's partners only the values that go with one of c's.
func (s *State) followArcs(c layout.Cell) bool {
	for _, arc := range s.layout.ArcsOf[c] {
		var allowed puzzle.Set
		for v := range s.candidates[c].All() {
			allowed = allowed.Union(arc.Allows[v])
		}
		if !s.Keep(arc.To, allowed) {
			return false
		}
	}
	return true
}
