package main

import (
	"context"
	"fmt"
	"slices"

	"satgrid/generate"
	"satgrid/internal/testkit"
	"satgrid/puzzle"
	"satgrid/solving"
)

// A family is variant puzzles of one kind.
type family struct {
	name string
	draw func(*canvas)
}

var hardFamilies = []family{
	{"large cages", cages("cage", 6, sum)},
	{"long sums", longSums},
	{"little killers", littleKillers},
	{"long renbans", lines("renban", 9, 6, onValues(isRenban))},
}

var newFamilies = []family{
	{"sandwich", outsideClues("sandwich", 18, sandwichSum)},
	{"xsum", outsideClues("xsum", 12, func(v []int) int { return sum(v[:v[0]]) })},
	{"skyscraper", outsideClues("skyscraper", 18, visible)},
	{"room", outsideClues("room", 18, func(v []int) int { return v[v[0]-1] })},
	{"quad", quads},
	{"product", cages("product", 3, product)},
	{"between", lines("between", 10, 5, onValues(isBetween))},
	{"lockout", lines("lockout", 10, 5, onValues(isLockout))},
	{"doublearrow", lines("doublearrow", 10, 5, onValues(isDoubleArrow))},
	{"zipper", lines("zipper", 8, 5, onValues(isZipper))},
	{"regionsum", lines("regionsum", 8, 6, isRegionSum)},
	{"entropic", lines("entropic", 8, 6, onValues(cycles(func(v int) int { return (v - 1) / 3 })))},
	{"modular", lines("modular", 8, 6, onValues(cycles(func(v int) int { return v % 3 })))},
	{"nabner", lines("nabner", 10, 4, onValues(isNabner))},
	{"slow", lines("slow", 8, 6, onValues(slices.IsSorted[[]int]))},
}

// drawn returns puzzles with one solution, and no clue to spare.
func (b *bench) drawn(f family, count int) (cases []testkit.Case) {
	random := seeded()
	for _, r := range b.generated(generate.Recipe{}, count) {
		c := canvas{solution: r.Solution, random: random, taken: map[puzzle.Cell]bool{}}
		f.draw(&c)
		drawn := testkit.Case{
			Name: f.name, Kind: puzzle.KindSudoku, Size: side, Rules: c.rules,
			Givens: r.Solution, Verdict: "unique", Smallest: r.Solution,
		}
		minimal, err := generate.Minimize(context.Background(), drawn.Puzzle(b), "", random.Uint64(), solving.Options{})
		if err != nil {
			b.Fatal(f.name, ": ", err)
		}
		drawn.Givens = minimal.Clues()
		cases = append(cases, drawn)
	}
	return cases
}

// A clue is the number that a rule line states about some values.
type clue func(values []int) int

func (c *canvas) addClue(word string, number clue, cells []puzzle.Cell) {
	c.add(fmt.Sprint(word, " ", number(c.values(cells))), cells)
}

// cages covers the grid. Those that are hemmed in stay smaller than size.
func cages(word string, size int, number clue) func(*canvas) {
	return func(c *canvas) {
		for i := range c.solution {
			if start := cellAt(i); !c.taken[start] {
				cage := c.grow(start, size)
				c.take(cage)
				c.addClue(word, number, cage)
			}
		}
	}
}

// lines draws up to count paths that share no cell.
func lines(word string, count, length int, holds func(*canvas, []puzzle.Cell) bool) func(*canvas) {
	const tries = 100_000
	return func(c *canvas) {
		for try := 0; try < tries && len(c.rules) < count; try++ {
			if path := c.walk(length); path != nil && holds(c, path) {
				c.take(path)
				c.add(word, path)
			}
		}
	}
}

func onValues(holds func([]int) bool) func(*canvas, []puzzle.Cell) bool {
	return func(c *canvas, path []puzzle.Cell) bool { return holds(c.values(path)) }
}

// outsideClues gives clues to rows and columns, each seen from one end.
func outsideClues(word string, count int, number clue) func(*canvas) {
	return func(c *canvas) {
		for _, i := range c.random.Perm(2 * side)[:count] {
			cells := ray(puzzle.Cell{Row: i}, direction{right: 1})
			if i >= side {
				cells = ray(puzzle.Cell{Col: i - side}, direction{down: 1})
			}
			if c.random.IntN(2) == 0 {
				slices.Reverse(cells)
			}
			c.addClue(word, number, cells)
		}
	}
}

// longSums draws paths that overlap, and wind through many houses.
func longSums(c *canvas) {
	for len(c.rules) < 4 {
		if path := c.walk(25); path != nil {
			c.addClue("sum", sum, path)
		}
	}
}

// littleKillers gives the sums of diagonals that run down from the edge.
func littleKillers(c *canvas) {
	var diagonals [][]puzzle.Cell
	for i := range side - 1 {
		diagonals = append(diagonals, ray(puzzle.Cell{Col: i}, direction{1, 1}), ray(puzzle.Cell{Col: i + 1}, direction{1, -1}))
		if i > 0 {
			diagonals = append(diagonals, ray(puzzle.Cell{Row: i}, direction{1, 1}), ray(puzzle.Cell{Row: i, Col: side - 1}, direction{1, -1}))
		}
	}
	for _, i := range c.random.Perm(len(diagonals))[:12] {
		c.addClue("sum", sum, diagonals[i])
	}
}

// quads lists the values round some of the corners where four cells meet.
func quads(c *canvas) {
	const corners = side - 1
	for _, i := range c.random.Perm(corners * corners)[:12] {
		row, col := i/corners, i%corners
		cells := []puzzle.Cell{{Row: row, Col: col}, {Row: row, Col: col + 1}, {Row: row + 1, Col: col}, {Row: row + 1, Col: col + 1}}
		v := slices.Sorted(slices.Values(c.values(cells)))
		c.add(fmt.Sprintf("quad %d %d %d %d", v[0], v[1], v[2], v[3]), cells)
	}
}
