package main

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"

	"satgrid/generate"
	"satgrid/internal/testkit"
	"satgrid/puzzle"
	"satgrid/solutions"
	"satgrid/solving"
)

// A family is variant puzzles of one kind.
type family struct {
	name string
	draw func(*canvas)
	// fewestClues, if set, stops short of minimal puzzles, which can take minutes
	// to make.
	fewestClues int
}

var hardFamilies = []family{
	{name: "large cages", draw: cages("cage", 5, sum)},
	{name: "long sums", draw: longSums},
	{name: "little killers", draw: littleKillers, fewestClues: 10},
	{name: "long renbans", draw: lines("renban", 9, 6, onValues(isRenban))},
}

var newFamilies = []family{
	{name: "sandwich", draw: outsideClues("sandwich", 18, sandwichSum)},
	{name: "xsum", draw: outsideClues("xsum", 12, func(v []int) int { return sum(v[:v[0]]) })},
	{name: "skyscraper", draw: outsideClues("skyscraper", 18, visible)},
	{name: "room", draw: outsideClues("room", 18, func(v []int) int { return v[v[0]-1] })},
	{name: "quad", draw: quads},
	{name: "product", draw: cages("product", 4, product)},
	{name: "between", draw: lines("between", 10, 5, onValues(isBetween))},
	{name: "lockout", draw: lines("lockout", 14, 4, onValues(isLockout)), fewestClues: 14},
	{name: "doublearrow", draw: lines("doublearrow", 14, 4, onValues(isDoubleArrow)), fewestClues: 14},
	{name: "zipper", draw: lines("zipper", 8, 5, onValues(isZipper))},
	{name: "regionsum", draw: lines("regionsum", 8, 6, isRegionSum)},
	{name: "entropic", draw: lines("entropic", 8, 6, onValues(cycles(func(v int) int { return (v - 1) / 3 })))},
	{name: "modular", draw: lines("modular", 8, 6, onValues(cycles(func(v int) int { return v % 3 })))},
	{name: "nabner", draw: lines("nabner", 10, 4, onValues(isNabner))},
	{name: "slow", draw: lines("slow", 8, 6, onValues(slices.IsSorted[[]int]))},
}

// drawn returns puzzles with one solution and few clues.
func (b *bench) drawn(f family, count int) (cases []testkit.Case) {
	random := seeded()
	for _, r := range b.generated(generate.Recipe{}, count) {
		c := canvas{solution: r.Solution, random: random, taken: map[puzzle.Cell]bool{}}
		f.draw(&c)
		drawn := testkit.Case{
			Name: f.name, Kind: puzzle.KindSudoku, Size: side, Rules: c.rules,
			Givens: r.Solution, Verdict: "unique", Smallest: r.Solution,
		}
		if f.fewestClues > 0 {
			drawn.Givens = b.thinned(drawn, f.fewestClues, random)
		} else {
			minimal, err := generate.Minimize(context.Background(), drawn.Puzzle(b), generate.NoSymmetry, random.Uint64(), solving.Options{})
			b.check(err)
			drawn.Givens = minimal.Clues()
		}
		cases = append(cases, drawn)
	}
	return cases
}

// thinned drops clues from a full grid, keeping it unique, until few are left.
func (b *bench) thinned(c testkit.Case, few int, random *rand.Rand) puzzle.Grid {
	c.Givens = slices.Clone(c.Givens)
	left := len(c.Givens)
	for _, cell := range random.Perm(left) {
		given := c.Givens[cell]
		c.Givens[cell] = puzzle.Blank
		found, err := solutions.Check(context.Background(), c.Puzzle(b), solving.Options{})
		if b.check(err); found.Verdict != solutions.Unique {
			c.Givens[cell] = given
		} else if left--; left == few {
			break
		}
	}
	return c.Givens
}

// A clue is the number that a rule line states about some values.
type clue func(values []int) int

func (c *canvas) addClue(word string, number clue, cells []puzzle.Cell) {
	c.add(fmt.Sprint(word, " ", number(c.values(cells))), cells)
}

// cages covers the grid. Cages that are hemmed in stay smaller than size and give
// much away, so the cover with the fewest is kept.
func cages(word string, size int, number clue) func(*canvas) {
	const tries = 500
	return func(c *canvas) {
		covers := make([][][]puzzle.Cell, tries)
		for i := range covers {
			covers[i] = c.cover(size)
		}
		for _, cage := range slices.MinFunc(covers, func(a, b [][]puzzle.Cell) int { return len(a) - len(b) }) {
			c.addClue(word, number, cage)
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

// longSums draws paths through many houses. As a setter's do, they have totals
// far from the average.
func longSums(c *canvas) {
	const count, length, tries = 2, 22, 20_000
	var paths [][]puzzle.Cell
	for len(paths) < tries {
		if path := c.walk(length); path != nil {
			paths = append(paths, path)
		}
	}
	for some := range slices.Chunk(paths, tries/count) {
		c.addClue("sum", sum, slices.MaxFunc(some, c.bySurprise))
	}
}

// bySurprise orders lists of cells by how far their sums are from the average.
func (c *canvas) bySurprise(a, b []puzzle.Cell) int {
	surprise := func(cells []puzzle.Cell) int {
		excess := 2*sum(c.values(cells)) - (side+1)*len(cells)
		return max(excess, -excess)
	}
	return surprise(a) - surprise(b)
}

// littleKillers gives the sums of the most telling diagonals.
func littleKillers(c *canvas) {
	var diagonals [][]puzzle.Cell
	for i := range side - 1 {
		diagonals = append(diagonals, ray(puzzle.Cell{Col: i}, direction{1, 1}), ray(puzzle.Cell{Col: i + 1}, direction{1, -1}))
		if i > 0 {
			diagonals = append(diagonals, ray(puzzle.Cell{Row: i}, direction{1, 1}), ray(puzzle.Cell{Row: i, Col: side - 1}, direction{1, -1}))
		}
	}
	slices.SortStableFunc(diagonals, c.bySurprise)
	for _, cells := range diagonals[len(diagonals)-16:] {
		c.addClue("sum", sum, cells)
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
