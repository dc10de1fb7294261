package nine

import (
	"math/bits"
)

// probe tries each side of each choice between two, and removes it if
// propagation then fails. Nothing else is kept from a trial, unless it fills the
// grid. Cells with two values come first, as they are the likeliest to fail.
func (f *finds) probe(b *Board, houses bool) bool {
	var safe candidates
	for !b.solved() && !f.enough() {
		if !f.refuteOne(b, b.inCellsOfTwo(), &safe) && !(houses && f.refuteOne(b, b.inHousesOfTwo(), &safe)) {
			return true
		}
		if !b.propagate() {
			return false
		}
		safe = candidates{}
	}
	return true
}

// refuteOne removes the first of the choices that fails, if one does. What a
// trial places without failing is safe: it would not fail by itself either.
func (f *finds) refuteOne(b *Board, choices candidates, safe *candidates) bool {
	for v := range choices {
		for i, cells := range &choices[v] {
			for cells &^= safe[v][i]; cells != 0 && !f.enough(); cells &^= safe[v][i] {
				trial, cell := *b, cells&-cells
				trial.place(v, i, cell)
				if !trial.propagate() {
					b.remove(v, i, cell)
					return true
				}
				f.note(&trial)
				for w := range safe {
					for j, open := range &trial.open {
						safe[w][j] |= trial.places[w][j] &^ open
					}
				}
			}
		}
	}
	return false
}

func (b *Board) remove(v, i int, cell band) {
	b.places[v][i] &^= cell
	b.dirty |= 1 << v
}

func (b *Board) inCellsOfTwo() (choices candidates) {
	for i := range b.open {
		_, two, three := b.count(i)
		for v := range choices {
			choices[v][i] = b.places[v][i] & two &^ three
		}
	}
	return choices
}

// inHousesOfTwo returns the places of a value that has two in a row, a column
// or a box.
func (b *Board) inHousesOfTwo() (choices candidates) {
	const firstBox = 0o7 * eachRow
	for v := range b.places {
		var one, two, three band // columns, by how many places they have
		for i, cells := range &b.places[v] {
			for k := range 3 {
				row := cells >> (9 * k) & wholeRow
				one, two, three = one|row, two|one&row, three|two&row
				for _, house := range [2]band{row << (9 * k), cells & (firstBox << (3 * k))} {
					if bits.OnesCount32(uint32(house)) == 2 {
						choices[v][i] |= house
					}
				}
			}
		}
		for i, cells := range &b.places[v] {
			choices[v][i] |= cells & (two &^ three * eachRow)
		}
	}
	return choices
}
