package nine

import "satgrid/puzzle"

// Smallest assumes in each cell, in reading order, the smallest value that
// propagation cannot refute. If that fills the grid, no solution is smaller. At a
// dead end it returns nil.
func (b Board) Smallest() puzzle.Grid {
	if !b.propagate() {
		return nil
	}
	for i := range b.open {
		for b.open[i] != 0 {
			c := b.smallestIn(i, b.open[i].first())
			if !b.assume(c) {
				return nil
			}
		}
	}
	return b.places.grid()
}
