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

// beside returns the cells that share a side with c.
func (p plane) beside(c int) (cells []int) {
	for _, n := range []int{c - p.size, c - 1, c + 1, c + p.size} {
		if 0 <= n && n < p.size*p.size && (n/p.size == c/p.size || n%p.size == c%p.size) && !slices.Contains(cells, n) {
			cells = append(cells, n)
		}
	}
	return cells
}

func (p plane) connected(cells []int) bool {
	reached := slices.Clone(cells[:min(1, len(cells))])
	for i := 0; i < len(reached); i++ {
		for _, n := range p.beside(reached[i]) {
			if slices.Contains(cells, n) && !slices.Contains(reached, n) {
				reached = append(reached, n)
			}
		}
	}
	return len(reached) == len(cells)
}

func (p plane) name(c int) string { return puzzle.Cell{Row: c / p.size, Col: c % p.size}.String() }

// line returns the rule line that has some words and then some cells.
func (p plane) line(words string, cells []int) string {
	for _, c := range cells {
		words += " " + p.name(c)
	}
	return words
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
