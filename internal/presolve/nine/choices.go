package nine

// A choice between two is a cell with two candidates, or a value with two places in a house.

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
