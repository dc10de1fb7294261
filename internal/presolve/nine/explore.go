package nine

import "satgrid/puzzle"

// cutDepth is the most choices that are fixed to cut a hard puzzle into cubes.
const cutDepth = 5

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
	e.dive(*b, diveOrders[0])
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
	if !e.probe(b, cellsOnly) {
		return true
	}
	for dives := range diveOrders {
		if b.solved() || e.hasEnough() {
			break
		}
		// If the first two dives find nothing, solutions are too few for more to pay.
		if dives == 2 && e.found == 0 {
			break
		}
		e.dive(*b, diveOrders[dives])
	}
	return e.cut(b, cutDepth)
}

// dive makes one assumption after another, and never takes one back, until its
// copy of the board is solved or at a dead end.
func (e *explorer) dive(b Board, order diveOrder) {
	for !b.solved() {
		if !b.assume(b.nextAssumption(order)) {
			return
		}
	}
	e.keepIfSolved(&b)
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

// cut probes b, and then does the same in two cubes, with and without one
// candidate, to a fixed depth. It reports whether that has found every solution.
// If not, b is left with the candidates of the cubes that are undecided or solved.
func (e *explorer) cut(b *Board, depth int) (complete bool) {
	if !e.probe(b, cellsAndHouses) {
		*b = Board{} // It has no candidates to add to those of the other cube.
		return true
	}
	e.keepIfSolved(b)
	if b.solved() {
		return true
	}
	if e.hasEnough() || depth == 0 {
		return false
	}

	c := b.bestCut()
	with, without := *b, *b
	with.place(c)
	without.remove(c)
	complete = true
	b.places = candidates{}
	for _, cube := range [2]*Board{&with, &without} {
		if !cube.propagate() {
			continue
		}
		if !e.cut(cube, depth-1) {
			complete = false
		}
		b.places.addAll(&cube.places)
	}
	b.dirty = allValues
	return complete
}

// bestCut returns the side of a choice between two that removes most candidates
// both when it is placed and when it is removed. The score is the product of the
// two numbers, which favours cubes of like size.
func (b *Board) bestCut() candidate {
	best := b.nextAssumption(diveOrders[0])
	bestScore := 0
	inCells := b.choicesInCells()
	inHouses := b.choicesInHouses()
	size := b.size()
	for v := range b.places {
		for i := range 3 {
			for cells := inCells[v][i] | inHouses[v][i]; cells != 0; cells = cells.withoutFirst() {
				c := candidate{v: v, i: i, cell: cells.first()}
				with, without := *b, *b
				with.place(c)
				with.propagate()
				without.remove(c)
				without.propagate()
				score := (size - with.size()) * (size - without.size())
				if score > bestScore {
					best = c
					bestScore = score
				}
			}
		}
	}
	return best
}
