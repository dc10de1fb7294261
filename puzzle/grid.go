package puzzle

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
)

// A Value is what a cell holds, from 1 to MaxValue, or Blank. It is the cell's digit
// too, unless the board has other [Digits].
type Value int

const (
	// Blank marks a cell that has no value yet.
	Blank Value = 0
	// MaxValue is the largest value in any puzzle.
	MaxValue Value = 144
)

// A Cell is a place in a grid. Row and Col count from 0 at the top left.
type Cell struct{ Row, Col int }

// String names the cell as setters do, counting from 1: "r1c1".
func (c Cell) String() string { return fmt.Sprintf("r%dc%d", c.Row+1, c.Col+1) }

// A Grid holds the values of a board's cells in reading order. slices.Compare
// orders grids lexicographically. Its own methods take it for a square, and know
// no digits but its values: for other boards, see [Shape.Format].
type Grid []Value

// Size returns the number of cells on a side.
func (g Grid) Size() int { return int(math.Sqrt(float64(len(g)))) }

// Rows returns the rows of g, which share its memory.
func (g Grid) Rows() [][]Value {
	return slices.Collect(slices.Chunk([]Value(g), max(g.Size(), 1)))
}

// String returns a line for each row, with one space between numbers.
func (g Grid) String() string {
	var text strings.Builder
	for r, row := range g.Rows() {
		if r > 0 {
			text.WriteByte('\n')
		}
		for c, v := range row {
			if c > 0 {
				text.WriteByte(' ')
			}
			text.WriteString(strconv.Itoa(int(v)))
		}
	}
	return text.String()
}
