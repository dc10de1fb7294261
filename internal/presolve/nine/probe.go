package nine

// These say how many trials in a row may hold before a probe gives up.
const (
	fewTrials = 4
	allTrials = 2 * cellsInGrid
)

// probe tries the values of the cells that have two, and removes one if propagation
// then fails. Nothing else is kept from a trial, unless it fills the grid. It returns
// false if b turns out to have no solution.
func (e *explorer) probe(b *Board, trials int) bool {
	for e.needsWork(b) {
		if !e.refuteOne(b, trials) {
			break
		}
		if !b.propagate() {
			return false
		}
	}
	return true
}

// refuteOne removes the first candidate that fails within so many trials, and reports
// whether one did. Whatever a trial places without failing would not fail by itself
// either, so it is safe, and skipped.
func (e *explorer) refuteOne(b *Board, trials int) bool {
	choices := b.choicesInCells()
	var safe candidates
	for v := range choices {
		for i, cells := range &choices[v] {
			for {
				cells &^= safe[v][i]
				if cells == 0 {
					break
				}
				if trials == 0 || e.hasEnough() {
					return false
				}
				trials--
				c := candidate{v: v, i: i, cell: cells.first()}
				trial := *b
				trial.place(c)
				if !trial.propagate() {
					b.remove(c)
					return true
				}
				e.keepIfSolved(&trial)
				safe.addPlaced(&trial) // That includes c.
			}
		}
	}
	return false
}

// addPlaced adds to c the value of each solved cell of b.
func (c *candidates) addPlaced(b *Board) {
	open := load(&b.open)
	for v := range c {
		placed := load(&b.places[v]).minus(open)
		load(&c[v]).or(placed).store(&c[v])
	}
}
