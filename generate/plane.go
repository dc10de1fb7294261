package generate

import (
	"math/rand/v2"
	"slices"

	"satgrid/puzzle"
)

// A plane is the cells of a grid, by index, for drawing shapes on.
type plane struct {
	size   int
	random *rand.Rand
}

// beside returns, in reading order, the cells that share a side with c.
func (p plane) beside(c int) []int {
	row, col := c/p.size, c%p.size
	cells := make([]int, 0, 4)
	if row > 0 {
		cells = append(cells, c-p.size)
	}
	if col > 0 {
		cells = append(cells, c-1)
	}
	if col < p.size-1 {
		cells = append(cells, c+1)
	}
	if row < p.size-1 {
		cells = append(cells, c+p.size)
	}
	return cells
}

// An edge is two cells that share a side, in reading order.
type edge struct{ first, second int }

func (p plane) edges() (all []edge) {
	for c := range p.size * p.size {
		for _, n := range p.beside(c) {
			if c < n {
				all = append(all, edge{first: c, second: n})
			}
		}
	}
	return all
}

// rowsAndColumns returns the cells of each row, and then of each column.
func (p plane) rowsAndColumns() [][]int {
	rows := make([][]int, p.size)
	columns := make([][]int, p.size)
	for c := range p.size * p.size {
		rows[c/p.size] = append(rows[c/p.size], c)
		columns[c%p.size] = append(columns[c%p.size], c)
	}
	return slices.Concat(rows, columns)
}

// connected reports whether some cells hang together by their sides.
func (p plane) connected(cells []int) bool {
	if len(cells) == 0 {
		return true
	}
	reached := []int{cells[0]}
	for i := 0; i < len(reached); i++ {
		for _, n := range p.beside(reached[i]) {
			if slices.Contains(cells, n) && !slices.Contains(reached, n) {
				reached = append(reached, n)
			}
		}
	}
	return len(reached) == len(cells)
}

func (p plane) shape() puzzle.Shape { return puzzle.Latin(p.size) }

func (p plane) name(c int) string { return p.shape().Cell(c).String() }

// line returns the rule line that has some words and then some cells.
func (p plane) line(words string, cells []int) string {
	for _, c := range cells {
		words += " " + p.name(c)
	}
	return words
}

func shuffled[T any](random *rand.Rand, items []T) []T {
	random.Shuffle(len(items), func(i, j int) { items[i], items[j] = items[j], items[i] })
	return items
}

// A tiling has, for each cell, the number of its cage or region.
type tiling []int

func (t tiling) cells(tile int) (cells []int) {
	for c := range t {
		if t[c] == tile {
			cells = append(cells, c)
		}
	}
	return cells
}

func (t tiling) relabel(from, to int) {
	for _, c := range t.cells(from) {
		t[c] = to
	}
}
