// Package presolve removes candidates by deduction, before and between calls to
// the solver. It never removes a value that some solution has.
//
// Most deductions follow from one constraint at a time: [State.Deduce] runs them
// until nothing changes. Some try a value to see whether that ends in a
// contradiction, and take it back either way. For a classic 9x9, package nine also
// splits on up to five choices between two. A search of any depth is the solver's.
//
// The same deductions, in tiers of strength, rate a puzzle: see [Grader].
package presolve

import (
	"satgrid/internal/layout"
	"satgrid/puzzle"
)

// A State is the candidates of every cell. It can be narrowed and put back.
type State struct {
	layout     *layout.Layout
	candidates []puzzle.Set
	trail      []change // every removal so far, for Undo

	implied     []layout.Sum // those that are worth encoding
	balancer    *balancer    // nil unless the grid is a magic square or the like
	singlesOnly bool         // set while a grader follows singles

	skipsGroupFilters bool // set by SkipCostly, and during AssumeQuickly

	// What has changed since each deduction last looked, cheapest first.
	fixed         []layout.Cell
	cellsWithArcs queue
	groupsToCount queue
	sums          queue
	choices       queue
	diagrams      queue
	circuits      queue
	groupsToMatch queue

	matchings [][]puzzle.Value // for each group, the last one found
	scratch   scratch
}

// scratch is memory that the deductions reuse, so that they do not allocate.
type scratch struct {
	terms   []layout.Term
	cells   []layout.Cell
	ranges  []layout.Range
	nodes   []layout.Reach
	signals layout.Signals
	sets    []puzzle.Set
}

type change struct {
	cell   layout.Cell
	before puzzle.Set
}

// A Checkpoint is a moment that Undo can return to.
type Checkpoint int

// New returns a state that owns candidates, with every rule yet to be applied.
func New(l *layout.Layout, candidates []puzzle.Set) *State {
	s := &State{
		layout:        l,
		candidates:    candidates,
		fixed:         make([]layout.Cell, 0, len(candidates)),
		cellsWithArcs: fullQueue(len(candidates)),
		groupsToCount: fullQueue(len(l.Groups)),
		sums:          fullQueue(len(l.Sums)),
		choices:       fullQueue(len(l.Choices)),
		diagrams:      fullQueue(len(l.Diagrams)),
		circuits:      fullQueue(len(l.Circuits)),
		groupsToMatch: fullQueue(len(l.Groups)),
		matchings:     make([][]puzzle.Value, len(l.Groups)),
	}
	for _, c := range l.Voids {
		candidates[c] = puzzle.Set{}
	}
	for c, values := range candidates {
		if values.Len() <= 1 && !l.IsVoid(layout.Cell(c)) {
			s.fixed = append(s.fixed, layout.Cell(c))
		}
	}
	return s
}

// Candidates returns the live candidates of each cell. Only s may modify them.
func (s *State) Candidates() []puzzle.Set { return s.candidates }

// Checkpoint returns the present moment. Deduce must have nothing left to do.
func (s *State) Checkpoint() Checkpoint { return Checkpoint(len(s.trail)) }

// Undo puts the candidates back as they were at a checkpoint.
func (s *State) Undo(c Checkpoint) {
	for i := len(s.trail) - 1; i >= int(c); i-- {
		s.candidates[s.trail[i].cell] = s.trail[i].before
	}
	s.trail = s.trail[:c]
	s.fixed = s.fixed[:0]
	s.cellsWithArcs.clear()
	s.groupsToCount.clear()
	s.sums.clear()
	s.choices.clear()
	s.diagrams.clear()
	s.circuits.clear()
	s.groupsToMatch.clear()
}

// Keep removes from c all but the given values, and deduces nothing. It returns
// false, and changes nothing, if that would leave none.
func (s *State) Keep(c layout.Cell, values puzzle.Set) bool {
	return s.remove(c, s.candidates[c].Minus(values))
}

// remove is the one place where candidates go. It queues all that may follow.
func (s *State) remove(c layout.Cell, values puzzle.Set) bool {
	before := s.candidates[c]
	after := before.Minus(values)
	if after.Empty() {
		return false
	}
	if after == before {
		return true
	}
	s.trail = append(s.trail, change{cell: c, before: before})
	s.candidates[c] = after

	if after.Len() == 1 {
		s.fixed = append(s.fixed, c)
	}
	if len(s.layout.ArcsOf[c]) > 0 {
		s.cellsWithArcs.push(int(c))
	}
	for _, g := range s.layout.GroupsOf[c] {
		s.groupsToCount.push(g)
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
	for _, circuit := range s.layout.CircuitsOf[c] {
		s.circuits.push(circuit)
	}
	return true
}

// Deduce applies the rules until nothing more follows. It returns false if
// there is no solution; only Undo makes sense after that.
//
// Like Deduce, each single deduction returns false at a contradiction.
func (s *State) Deduce() bool {
	ok := true
	for ok {
		switch {
		case len(s.fixed) > 0:
			last := len(s.fixed) - 1
			c := s.fixed[last]
			s.fixed = s.fixed[:last]
			ok = s.nakedSingle(c)
		case s.cellsWithArcs.len > 0:
			ok = s.followArcs(s.cellsWithArcs.pop())
		case s.groupsToCount.len > 0:
			ok = s.hiddenSingles(s.groupsToCount.pop())
		case s.sums.len > 0:
			ok = s.filterSum(s.sums.pop())
		case s.choices.len > 0:
			ok = s.filterChoice(s.choices.pop())
		case s.diagrams.len > 0:
			ok = s.filterDiagram(s.diagrams.pop())
		case s.circuits.len > 0:
			ok = s.filterCircuit(s.circuits.pop())
		case s.groupsToMatch.len > 0:
			g := s.groupsToMatch.pop()
			ok = s.lockedCandidates(g) && s.filterByMatching(g)
		case s.balancer != nil:
			return s.balancer.canBalance(s.candidates)
		default:
			return true
		}
	}
	return false
}

// filterDiagram leaves each cell the values that are on a path through a diagram.
func (s *State) filterDiagram(diagram int) bool {
	ok := true
	keep := func(c layout.Cell, used puzzle.Set) { ok = ok && s.Keep(c, used) }
	s.scratch.nodes = s.layout.Diagrams[diagram].Trace(s.scratch.nodes, s.candidates, keep)
	return ok
}

// filterCircuit leaves each cell the values with which a circuit can hold. So it
// applies one side of an "or" once the others have failed, and not before.
func (s *State) filterCircuit(index int) bool {
	circuit := &s.layout.Circuits[index]
	signals := circuit.Trace(s.scratch.signals, s.candidates)
	s.scratch.signals = signals
	switch {
	case !signals.MayHold():
		return false
	case !signals.MayFail():
		return true
	}
	for i, input := range circuit.Inputs {
		if !s.Keep(input.Cell, input.ValuesOf(signals.Of(i))) {
			return false
		}
	}
	return true
}

// followArcs leaves a cell's partners only the values that go with one of its own.
func (s *State) followArcs(cell int) bool {
	for _, arc := range s.layout.ArcsOf[cell] {
		var allowed puzzle.Set
		for v := range s.candidates[cell].All() {
			allowed = allowed.Union(arc.Allows[v])
		}
		if !s.Keep(arc.To, allowed) {
			return false
		}
	}
	return true
}

func (s *State) union(cells []layout.Cell) puzzle.Set { return layout.Union(cells, s.candidates) }
