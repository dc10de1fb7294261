package nine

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

// dive looks for solutions on a copy of b. A second one mostly differs from the
// first in a few cells only, so it lies on the other side of the last assumption.
func (e *explorer) dive(b *Board, order diveOrder) {
	if !e.needsWork(b) {
		return
	}
	first := *b
	otherSide, ok := first.fill(order)
	if !ok {
		return
	}
	e.keepIfSolved(&first)
	if e.hasEnough() {
		return
	}
	if !otherSide.propagate() {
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
	otherSide.dirty = allValues // so that propagate refutes it while it has no candidates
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
