package reason

import (
	"slices"

	"satgrid/internal/facts"
)

// A lattice is parallel houses in which the first cells all share a group, and so
// do the second cells, and so on: the rows of a grid, or its columns.
type lattice []int

func findLattices(b *facts.Board) []lattice {
	var lattices []lattice
	for i, g := range b.Groups {
		isLine := g.Form == facts.Row || g.Form == facts.Column
		if !g.IsHouse || !isLine {
			continue
		}
		joined := slices.IndexFunc(lattices, func(l lattice) bool { return linesUp(b, &b.Groups[l[0]], &g) })
		if joined < 0 {
			lattices = append(lattices, lattice{i})
		} else {
			lattices[joined] = append(lattices[joined], i)
		}
	}
	return lattices
}

// linesUp reports whether two houses are parallel lines of one grid, with any void cells in the same places.
func linesUp(b *facts.Board, g, other *facts.Group) bool {
	areAcross := func(x, y facts.Cell) bool { return crosses(b, g.Form, x, y) }
	return g.Form == other.Form && g.Grid == other.Grid && slices.EqualFunc(g.Cells, other.Cells, areAcross)
}

// crosses reports whether two cells are in one line that runs across lines of the given form.
func crosses(b *facts.Board, form facts.Form, x, y facts.Cell) bool {
	first, second := b.Shape.Cell(int(x)), b.Shape.Cell(int(y))
	if form == facts.Row {
		return first.Col == second.Col
	}
	return first.Row == second.Row
}
