package main

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"satgrid/puzzle"
)

// side is the size of every canvas.
const side = 9

var classic = puzzle.Sudoku(side)

// A canvas is a solved Sudoku, and the rule lines drawn on it so far.
type canvas struct {
	solution puzzle.Grid
	random   *rand.Rand
	taken    map[puzzle.Cell]bool // by a line or a cage
	rules    []string
}

// add writes a rule line that starts with head.
func (c *canvas) add(head string, cells []puzzle.Cell) {
	for _, cell := range cells {
		head += fmt.Sprint(" ", cell)
	}
	c.rules = append(c.rules, head)
}

func (c *canvas) take(cells []puzzle.Cell) {
	for _, cell := range cells {
		c.taken[cell] = true
	}
}

func (c *canvas) value(cell puzzle.Cell) int { return int(c.solution[classic.Index(cell)]) }

func (c *canvas) values(cells []puzzle.Cell) (values []int) {
	for _, cell := range cells {
		values = append(values, c.value(cell))
	}
	return values
}

// A direction is a step to a neighbouring cell.
type direction struct{ down, right int }

var (
	east      = direction{right: 1}
	south     = direction{down: 1}
	west      = direction{right: -1}
	north     = direction{down: -1}
	southEast = direction{down: 1, right: 1}
	southWest = direction{down: 1, right: -1}
	northEast = direction{down: -1, right: 1}
	northWest = direction{down: -1, right: -1}

	sideways  = []direction{east, south, west, north}
	kingMoves = []direction{east, south, west, north, southEast, southWest, northEast, northWest}
)

func (d direction) from(cell puzzle.Cell) puzzle.Cell {
	return puzzle.Cell{Row: cell.Row + d.down, Col: cell.Col + d.right}
}

// ray returns the cells from start to the edge of the grid.
func ray(start puzzle.Cell, d direction) (cells []puzzle.Cell) {
	for cell := start; inside(cell); cell = d.from(cell) {
		cells = append(cells, cell)
	}
	return cells
}

func inside(cell puzzle.Cell) bool { return classic.Contains(cell) }

// freeNeighbours returns those that are neither taken nor in the figure.
func (c *canvas) freeNeighbours(cell puzzle.Cell, moves []direction, figure []puzzle.Cell) (free []puzzle.Cell) {
	for _, d := range moves {
		next := d.from(cell)
		if inside(next) && !c.taken[next] && !slices.Contains(figure, next) {
			free = append(free, next)
		}
	}
	return free
}

// walk returns a random path of free cells, or nil if it gets stuck.
func (c *canvas) walk(length int) (path []puzzle.Cell) {
	start := classic.Cell(c.random.IntN(side * side))
	if c.taken[start] {
		return nil
	}
	path = []puzzle.Cell{start}
	for len(path) < length {
		free := c.freeNeighbours(path[len(path)-1], kingMoves, path)
		if free == nil {
			return nil
		}
		path = append(path, free[c.random.IntN(len(free))])
	}
	return path
}

// grow returns a cage of up to size free cells, whose values differ.
func (c *canvas) grow(start puzzle.Cell, size int) []puzzle.Cell {
	cage := []puzzle.Cell{start}
	for len(cage) < size {
		var free []puzzle.Cell
		for _, cell := range cage {
			free = append(free, c.freeNeighbours(cell, sideways, cage)...)
		}
		held := c.values(cage)
		free = slices.DeleteFunc(free, func(cell puzzle.Cell) bool { return slices.Contains(held, c.value(cell)) })
		if len(free) == 0 {
			break
		}
		cage = append(cage, free[c.random.IntN(len(free))])
	}
	return cage
}

// cover cuts the whole grid into cages. No cell may be taken before, and none is after.
func (c *canvas) cover(size int) (cages [][]puzzle.Cell) {
	defer clear(c.taken)
	for i := range c.solution {
		if start := classic.Cell(i); !c.taken[start] {
			cage := c.grow(start, size)
			c.take(cage)
			cages = append(cages, cage)
		}
	}
	return cages
}
