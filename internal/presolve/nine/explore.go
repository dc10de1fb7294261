package nine

import "satgrid/puzzle"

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
	isNew := e.found == 0 || e.solutions[0] != b.places
	if isNew {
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

// needsWork reports whether b is unsolved, and more solutions are wanted.
func (e *explorer) needsWork(b *Board) bool { return !b.solved() && !e.hasEnough() }
