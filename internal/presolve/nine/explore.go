package nine

import "satgrid/puzzle"

// A diveOrder says where a dive looks first for a cell, and which value it takes.
type diveOrder struct {
	firstBand    int
	largestValue bool
}

// diveOrders differ, so that the dives are likely to end in different solutions.
var diveOrders = [...]diveOrder{
	{firstBand: 0, largestValue: false},
	{firstBand: 0, largestValue: true},
	{firstBand: 1, largestValue: false},
	{firstBand: 1, largestValue: true},
}

// Explore narrows b by deduction, cheapest first, until two solutions have
// turned up. It returns those that have, and whether there are no others.
func (b *Board) Explore() (solutions []puzzle.Grid, complete bool) {
	if !b.propagate() {
		return nil, true
	}
	e := explorer{wanted: 2}
	complete = e.explore(b)
	for i := range e.found {
		solutions = append(solutions, e.solutions[i].grid())
	}
	return solutions, complete && !e.hasEnough()
}

// Decide is Explore for the question whether there is any solution.
func (b *Board) Decide() (solvable, known bool) {
	if !b.propagate() {
		return false, true
	}
	e := explorer{wanted: 1}
	e.dive(b, diveOrders[0])
	if e.hasEnough() {
		return true, true
	}
	complete := e.explore(b)
	if e.hasEnough() {
		return true, true
	}
	return false, complete
}

// Smallest assumes in each cell, in reading order, the smallest value that
// propagation cannot refute. If that fills the grid, no solution is smaller. At a
// dead end it returns nil.
func (b Board) Smallest() puzzle.Grid {
	if !b.propagate() {
		return nil
	}
	for i := range b.open {
		for b.open[i] != 0 {
			if !b.assume(b.smallestIn(i, b.open[i].first())) {
				return nil
			}
		}
	}
	return b.places.grid()
}

// smallestIn returns the smallest candidate of a cell of band i, which must have one.
func (b *Board) smallestIn(i int, cell band) candidate {
	v := 0
	for b.places[v][i]&cell == 0 {
		v++
	}
	return candidate{v: v, i: i, cell: cell}
}

// largestIn returns the largest candidate of a cell of band i, which must have one.
func (b *Board) largestIn(i int, cell band) candidate {
	v := len(b.places) - 1
	for b.places[v][i]&cell == 0 {
		v--
	}
	return candidate{v: v, i: i, cell: cell}
}

// An explorer keeps the first solutions that turn up while a board is narrowed.
type explorer struct {
	solutions [2]candidates
	found     int // how many of the solutions are set
	wanted    int // 1 or 2
}

func (e *explorer) hasEnough() bool { return e.found == e.wanted }

// keepIfSolved keeps b if it is a new solution, and another is wanted.
func (e *explorer) keepIfSolved(b *Board) {
	if !b.solved() || e.hasEnough() {
		return
	}
	if e.found == 0 || e.solutions[0] != b.places {
		e.solutions[e.found] = b.places
		e.found++
	}
}

// explore probes b, dives, and then cuts it into cubes. It reports whether that
// has found every solution.
func (e *explorer) explore(b *Board) (complete bool) {
	// Where solutions are plentiful nearly every probe holds, and a dive finds two at once.
	if !e.probe(b, fewTrials) {
		return true
	}
	e.dive(b, diveOrders[0])
	if !e.probe(b, allTrials) {
		return true
	}
	e.dive(b, diveOrders[1])
	if e.found > 0 { // Otherwise solutions are too few for more dives to pay.
		e.dive(b, diveOrders[2])
		e.dive(b, diveOrders[3])
	}
	return e.cut(b, cutDepth)
}

// isBusyWith reports whether there is still a reason to work on b.
func (e *explorer) isBusyWith(b *Board) bool { return !b.solved() && !e.hasEnough() }

// dive looks for solutions on a copy of b. A second one mostly differs from the
// first in a few cells only, so it lies on the other side of the last assumption.
func (e *explorer) dive(b *Board, order diveOrder) {
	if !e.isBusyWith(b) {
		return
	}
	first := *b
	otherSide, ok := first.fill(order)
	if !ok {
		return
	}
	e.keepIfSolved(&first)
	if e.hasEnough() || !otherSide.propagate() {
		return
	}
	if _, ok := otherSide.fill(order); ok {
		e.keepIfSolved(&otherSide)
	}
}

// fill makes one assumption after another until b is solved, or returns false at a
// dead end. The other side is b as it was before the last assumption that held,
// without that candidate. If none held, it has no candidates at all.
func (b *Board) fill(order diveOrder) (otherSide Board, ok bool) {
	otherSide.dirty = allValues
	for !b.solved() {
		c := b.nextAssumption(order)
		without := *b
		without.remove(c)
		b.place(c)
		if b.propagate() {
			otherSide = without
			continue
		}
		*b = without
		if !b.propagate() {
			return otherSide, false
		}
	}
	return otherSide, true
}

// nextAssumption picks a candidate of the first cell that has two, or else of the
// first open cell. The board must not be solved.
func (b *Board) nextAssumption(order diveOrder) candidate {
	var chosen int // the band of the cells
	var cells band
	for k := range 3 {
		i := (order.firstBand + k) % 3
		if withTwo := b.cellsWithTwo(i); withTwo != 0 {
			chosen = i
			cells = withTwo
			break
		}
		if cells == 0 {
			chosen = i
			cells = b.open[i]
		}
	}
	if order.largestValue {
		return b.largestIn(chosen, cells.first())
	}
	return b.smallestIn(chosen, cells.first())
}
