package nine

// A choice between two is a cell with two candidates, or a value with two places
// in a house. A probeScope says which of them are probed.
type probeScope bool

const (
	cellsOnly      probeScope = false
	cellsAndHouses probeScope = true
)

// probe tries each side of each choice between two, and removes it if propagation
// then fails. Nothing else is kept from a trial, unless it fills the grid. Cells
// come before houses, as they are the likeliest to fail. It returns false if b
// turns out to have no solution.
func (e *explorer) probe(b *Board, scope probeScope) bool {
	for !b.solved() && !e.hasEnough() {
		var safe candidates
		refuted := e.refuteOne(b, b.choicesInCells(), &safe)
		if !refuted && scope == cellsAndHouses {
			refuted = e.refuteOne(b, b.choicesInHouses(), &safe)
		}
		if !refuted {
			return true
		}
		if !b.propagate() {
			return false
		}
	}
	return true
}

// refuteOne removes the first of the choices that fails, and reports whether one
// did. It skips the safe ones, and adds to them: whatever a trial places without
// failing would not fail by itself either.
func (e *explorer) refuteOne(b *Board, choices candidates, safe *candidates) bool {
	for v := range choices {
		for i, cells := range &choices[v] {
			cells &^= safe[v][i]
			for cells != 0 && !e.hasEnough() {
				c := candidate{v: v, i: i, cell: cells.first()}
				trial := *b
				trial.place(c)
				if !trial.propagate() {
					b.remove(c)
					return true
				}
				e.keepIfSolved(&trial)
				safe.addPlaced(&trial)
				cells &^= safe[v][i] // That includes c.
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
