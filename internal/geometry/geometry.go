// Package geometry finds cells by where they lie: neighbours, lines, blocks and
// regions. It knows nothing of the values in them.
package geometry

import (
	"slices"

	"satgrid/puzzle"
)

// A Pair is two cells, in order.
type Pair = [2]puzzle.Cell

// A Move is a distance in rows and columns. Negative numbers go up and left.
type Move struct{ Down, Right int }

// The moves to the four cells that share a side with a cell.
var (
	Up    = Move{Down: -1}
	Down  = Move{Down: 1}
	Left  = Move{Right: -1}
	Right = Move{Right: 1}
)

// The moves to the four cells that share only a corner with a cell.
var (
	UpLeft    = Move{Down: -1, Right: -1}
	UpRight   = Move{Down: -1, Right: 1}
	DownLeft  = Move{Down: 1, Right: -1}
	DownRight = Move{Down: 1, Right: 1}
)

// These lists have only the moves that lead to a cell later in reading order,
// so that PairsApart finds no pair twice.
var (
	SideMoves   = []Move{Right, Down}
	KingMoves   = []Move{Right, DownLeft, Down, DownRight}
	KnightMoves = []Move{{Down: 1, Right: -2}, {Down: 1, Right: 2}, {Down: 2, Right: -1}, {Down: 2, Right: 1}}
)

// Between returns the move that leads from one cell to another.
func Between(from, to puzzle.Cell) Move {
	return Move{Down: to.Row - from.Row, Right: to.Col - from.Col}
}

// From returns the cell that m leads to from c. It may be outside the grid.
func (m Move) From(c puzzle.Cell) puzzle.Cell {
	return puzzle.Cell{Row: c.Row + m.Down, Col: c.Col + m.Right}
}

// Back returns the opposite move.
func (m Move) Back() Move {
	return Move{Down: -m.Down, Right: -m.Right}
}

// PairsApart returns every two cells of the grid that are one of the moves apart.
func PairsApart(shape puzzle.Shape, moves []Move) []Pair {
	var pairs []Pair
	for i := range shape.Cells() {
		from := shape.Cell(i)
		if shape.IsVoid(from) {
			continue
		}
		for _, m := range moves {
			if to := m.From(from); shape.Contains(to) {
				pairs = append(pairs, Pair{from, to})
			}
		}
	}
	return pairs
}

// Neighbours returns the cells of the grid that share a side with c.
func Neighbours(shape puzzle.Shape, c puzzle.Cell) []puzzle.Cell {
	var cells []puzzle.Cell
	for _, m := range []Move{Right, Left, Down, Up} {
		if next := m.From(c); shape.Contains(next) {
			cells = append(cells, next)
		}
	}
	return cells
}

// OnBoard returns those of some cells that are on the board.
func OnBoard(shape puzzle.Shape, cells []puzzle.Cell) []puzzle.Cell {
	return slices.DeleteFunc(slices.Clone(cells), func(c puzzle.Cell) bool { return !shape.Contains(c) })
}

// IsCustom reports whether a board is free or a samurai, or has a width, digits, void
// cells or grids of its own. Stated digits count even if they are the usual ones.
func IsCustom(shape puzzle.Shape) bool {
	hasOwnKind := shape.Kind == puzzle.KindFree || shape.Kind == puzzle.KindSamurai
	hasOwnCells := shape.Width != 0 || shape.Void != "" || shape.Grids != ""
	return hasOwnKind || hasOwnCells || shape.Digits != puzzle.Digits{}
}

// Steps pairs each cell of a list with the next.
func Steps(cells []puzzle.Cell) []Pair {
	return PairsWithin(cells, 2)
}

// AllPairs pairs each cell of a list with each later one.
func AllPairs(cells []puzzle.Cell) []Pair {
	return PairsWithin(cells, len(cells))
}

// PairsWithin returns every two cells of a list that lie within a run of so many
// cells in a row. The earlier cell of each pair comes first.
func PairsWithin(cells []puzzle.Cell, run int) []Pair {
	var pairs []Pair
	for later := range cells {
		for earlier := max(later-run+1, 0); earlier < later; earlier++ {
			pairs = append(pairs, Pair{cells[earlier], cells[later]})
		}
	}
	return pairs
}

// WithoutRepeats returns the cells in the order in which each first appears.
func WithoutRepeats(cells []puzzle.Cell) []puzzle.Cell {
	var different []puzzle.Cell
	seen := map[puzzle.Cell]bool{}
	for _, c := range cells {
		if !seen[c] {
			seen[c] = true
			different = append(different, c)
		}
	}
	return different
}

// Reversed returns a copy of a list, from its last cell to its first.
func Reversed(cells []puzzle.Cell) []puzzle.Cell {
	reversed := slices.Clone(cells)
	slices.Reverse(reversed)
	return reversed
}

// InOneRowOrColumn reports whether the cells all share a row, or all share a column.
func InOneRowOrColumn(cells []puzzle.Cell) bool {
	oneRow, oneColumn := true, true
	for _, c := range cells {
		oneRow = oneRow && c.Row == cells[0].Row
		oneColumn = oneColumn && c.Col == cells[0].Col
	}
	return oneRow || oneColumn
}
