package geometry

import "satgrid/puzzle"

// IsOnePiece reports whether one or more cells hang together by their sides, each listed once.
func IsOnePiece(cells []puzzle.Cell) bool {
	unreached := make(map[puzzle.Cell]bool, len(cells))
	for _, c := range cells {
		unreached[c] = true
	}
	reached := []puzzle.Cell{cells[0]}
	delete(unreached, cells[0])
	for i := 0; i < len(reached); i++ {
		for _, side := range []Move{Up, Down, Left, Right} {
			if next := side.From(reached[i]); unreached[next] {
				delete(unreached, next)
				reached = append(reached, next)
			}
		}
	}
	return len(reached) == len(cells)
}
