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
	for e.isBusyWith(b) && e.refuteOne(b, trials) {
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
			for cells &^= safe[v][i]; cells != 0; cells &^= safe[v][i] {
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

// cellsWithTwo returns the cells of band i that have exactly two candidates.
func (b *Board) cellsWithTwo(i int) band {
	var atLeastOne, atLeastTwo, atLeastThree band
	for v := range b.places {
		cells := b.places[v][i]
		atLeastThree |= atLeastTwo & cells
		atLeastTwo |= atLeastOne & cells
		atLeastOne |= cells
	}
	return atLeastTwo &^ atLeastThree
}

// choicesInCells returns the candidates of the cells that have two.
func (b *Board) choicesInCells() (choices candidates) {
	for i := range 3 {
		cells := b.cellsWithTwo(i)
		for v := range choices {
			choices[v][i] = b.places[v][i] & cells
		}
	}
	return choices
}

// choicesInHouses returns the candidates that are one of their value's two places
// in a row, a column or a box.
func (b *Board) choicesInHouses() (choices candidates) {
	for v := range b.places {
		var atLeastOne, atLeastTwo, atLeastThree band // columns, by their number of places
		for i, places := range &b.places[v] {
			for k := range 3 {
				inRow := places & (wholeRow << (9 * k))
				if inRow.count() == 2 {
					choices[v][i] |= inRow
				}
				inBox := places & (firstBox << (3 * k))
				if inBox.count() == 2 {
					choices[v][i] |= inBox
				}
				columns := inRow >> (9 * k)
				atLeastThree |= atLeastTwo & columns
				atLeastTwo |= atLeastOne & columns
				atLeastOne |= columns
			}
		}
		columnsWithTwo := cellsOf(atLeastTwo &^ atLeastThree)
		for i, places := range &b.places[v] {
			choices[v][i] |= places & columnsWithTwo
		}
	}
	return choices
}
