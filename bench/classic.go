package main

import (
	"context"
	"math/rand/v2"
	"slices"

	"satgrid/format"
	"satgrid/generate"
	"satgrid/internal/testkit"
	"satgrid/puzzle"
	"satgrid/solving"
)

func seeded() *rand.Rand { return rand.New(rand.NewPCG(2, 3)) }

// shuffled returns an equivalent Sudoku, which must have square boxes.
func shuffled(g puzzle.Grid, random *rand.Rand) puzzle.Grid {
	size := g.Size()
	side := puzzle.Sudoku(size).Box.Rows
	lines := func() (order []int) {
		for _, band := range random.Perm(side) {
			for _, line := range random.Perm(side) {
				order = append(order, band*side+line)
			}
		}
		return order
	}
	rows, cols, values := lines(), lines(), random.Perm(size)
	out := make(puzzle.Grid, len(g))
	for i := range out {
		if v := g[rows[i/size]*size+cols[i%size]]; v != puzzle.Blank {
			out[i] = puzzle.Value(values[v-1] + 1)
		}
	}
	return out
}

// solvedGrids returns the fixtures' solutions of a size, but for the empty grid's.
func (b *bench) solvedGrids(size int) (grids []puzzle.Grid) {
	for _, c := range testkit.Cases(b, "sudoku", "large") {
		if c.Size == size && c.Smallest != nil && slices.Max(c.Givens) > 0 {
			grids = append(grids, c.Smallest)
		}
	}
	return grids
}

// partlyFilled returns Sudoku that keep some of the cells of a solved grid.
func (b *bench) partlyFilled(count, size, percent int) (cases []testkit.Case) {
	random, solved := seeded(), b.solvedGrids(size)
	for i := range count {
		g := shuffled(solved[i%len(solved)], random)
		for _, cell := range random.Perm(len(g))[len(g)*percent/100:] {
			g[cell] = puzzle.Blank
		}
		cases = append(cases, testkit.Case{Kind: puzzle.KindSudoku, Size: size, Givens: g})
	}
	return cases
}

// generated returns the first puzzles of a recipe.
func (b *bench) generated(recipe generate.Recipe, count int) (records []format.Record) {
	for number := range count {
		record, err := recipe.Puzzle(context.Background(), number, solving.Options{})
		b.check(err)
		records = append(records, record)
	}
	return records
}

// severalSolutions takes from one to four clues out of minimal puzzles.
func severalSolutions(minimal []puzzle.Grid) (puzzles []puzzle.Grid) {
	random := seeded()
	for _, g := range minimal {
		g = slices.Clone(g)
		for range 4 {
			cell := random.IntN(len(g))
			for g[cell] == puzzle.Blank {
				cell = random.IntN(len(g))
			}
			g[cell] = puzzle.Blank
			puzzles = append(puzzles, slices.Clone(g))
		}
	}
	return puzzles
}

func empty(kind puzzle.Kind, sizes ...int) (cases []testkit.Case) {
	for _, size := range sizes {
		cases = append(cases, testkit.Case{Kind: kind, Size: size, Givens: make(puzzle.Grid, size*size)})
	}
	return cases
}
