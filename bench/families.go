package main

import (
	"cmp"
	"context"
	"fmt"
	"math"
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

// hardFamilies are the kinds of puzzle that leave most work to the solver.
var hardFamilies = []family{
	{name: "large cages", draw: cages("cage", 5, sum)},
	{name: "long sums", draw: longSums},
	{name: "little killers", draw: littleKillers, fewestClues: 10},
	{name: "long renbans", draw: lines("renban", 9, 6, onValues(isRenban))},
}

// ruleFamilies each try one rule, with a few puzzles.
var ruleFamilies = []family{
	{name: "sandwich", draw: outsideClues("sandwich", 18, sandwichSum)},
	{name: "xsum", draw: outsideClues("xsum", 12, xSum)},
	{name: "skyscraper", draw: outsideClues("skyscraper", 18, visible)},
	{name: "room", draw: outsideClues("room", 18, numberedRoom)},
	{name: "quad", draw: quads},
	{name: "product", draw: cages("product", 4, product)},
	{name: "between", draw: lines("between", 10, 5, onValues(isBetween))},
	{name: "lockout", draw: lines("lockout", 14, 4, onValues(isLockout)), fewestClues: 14},
	{name: "doublearrow", draw: lines("doublearrow", 14, 4, onValues(isDoubleArrow)), fewestClues: 14},
	{name: "zipper", draw: lines("zipper", 8, 5, onValues(isZipper))},
	{name: "regionsum", draw: lines("regionsum", 8, 6, isRegionSum)},
	{name: "entropic", draw: lines("entropic", 8, 6, onValues(isEntropic))},
	{name: "modular", draw: lines("modular", 8, 6, onValues(isModular))},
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
			drawn.Givens = b.minimal(drawn, random.Uint64())
		}
		cases = append(cases, drawn)
	}
	return cases
}

// minimal drops clues from a full grid until none can go.
func (b *bench) minimal(c testkit.Case, seed uint64) puzzle.Grid {
	p, err := generate.Minimize(context.Background(), c.Puzzle(b), generate.NoSymmetry, seed, solving.Options{})
	b.check(err)
	return p.Clues()
}

// thinned drops clues from a full grid, keeping it unique, until few are left.
func (b *bench) thinned(c testkit.Case, few int, random *rand.Rand) puzzle.Grid {
	c.Givens = slices.Clone(c.Givens)
	left := len(c.Givens)
	for _, cell := range random.Perm(left) {
		given := c.Givens[cell]
		c.Givens[cell] = puzzle.Blank
		found, err := solutions.Check(context.Background(), c.Puzzle(b), solving.Options{})
		b.check(err)
		if found.Verdict != solutions.Unique {
			c.Givens[cell] = given
			continue
		}
		left--
		if left == few {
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
// much away, so the cover with the fewest cages is kept.
func cages(word string, size int, number clue) func(*canvas) {
	const tries = 500
	return func(c *canvas) {
		var best [][]puzzle.Cell
		for range tries {
			cover := c.cover(size)
			if best == nil || len(cover) < len(best) {
				best = cover
			}
		}
		for _, cage := range best {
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

// onValues turns a test of values into one of the path that holds them.
func onValues(holds func([]int) bool) func(*canvas, []puzzle.Cell) bool {
	return func(c *canvas, path []puzzle.Cell) bool { return holds(c.values(path)) }
}

// outsideClues gives clues to rows and columns, each seen from one end.
func outsideClues(word string, count int, number clue) func(*canvas) {
	return func(c *canvas) {
		var rows, cols [][]puzzle.Cell
		for i := range side {
			rows = append(rows, ray(puzzle.Cell{Row: i}, east))
			cols = append(cols, ray(puzzle.Cell{Col: i}, south))
		}
		all := slices.Concat(rows, cols)
		for _, i := range c.random.Perm(len(all))[:count] {
			cells := all[i]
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
	const (
		count  = 2
		length = 22
		tries  = 20_000
	)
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
	const averageValue = (1 + side) / 2.0
	surprise := func(cells []puzzle.Cell) float64 {
		return math.Abs(float64(sum(c.values(cells))) - averageValue*float64(len(cells)))
	}
	return cmp.Compare(surprise(a), surprise(b))
}

// littleKillers gives the sums of the diagonals that are furthest from the average.
func littleKillers(c *canvas) {
	const count = 16
	var diagonals [][]puzzle.Cell
	for i := range side - 1 {
		diagonals = append(diagonals,
			ray(puzzle.Cell{Row: 0, Col: i}, southEast),
			ray(puzzle.Cell{Row: 0, Col: i + 1}, southWest))
		if i > 0 {
			diagonals = append(diagonals,
				ray(puzzle.Cell{Row: i, Col: 0}, southEast),
				ray(puzzle.Cell{Row: i, Col: side - 1}, southWest))
		}
	}
	slices.SortStableFunc(diagonals, c.bySurprise)
	for _, cells := range diagonals[len(diagonals)-count:] {
		c.addClue("sum", sum, cells)
	}
}

// quads lists the values round some of the corners where four cells meet.
func quads(c *canvas) {
	const (
		count   = 12
		corners = side - 1 // in each row of them
	)
	for _, i := range c.random.Perm(corners * corners)[:count] {
		topLeft := puzzle.Cell{Row: i / corners, Col: i % corners}
		cells := []puzzle.Cell{topLeft, east.from(topLeft), south.from(topLeft), southEast.from(topLeft)}
		v := slices.Sorted(slices.Values(c.values(cells)))
		c.add(fmt.Sprintf("quad %d %d %d %d", v[0], v[1], v[2], v[3]), cells)
	}
}
