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

// seeded returns a source that gives the same numbers in every run.
func seeded() *rand.Rand { return rand.New(rand.NewPCG(2, 3)) }

// shuffled returns an equivalent Sudoku, which must have square boxes.
func shuffled(g puzzle.Grid, random *rand.Rand) puzzle.Grid {
	size := g.Size()
	boxSide := puzzle.Sudoku(size).Box.Rows
	rows := shuffledLines(boxSide, random)
	cols := shuffledLines(boxSide, random)
	values := random.Perm(size)
	out := make(puzzle.Grid, len(g))
	for row, oldRow := range rows {
		for col, oldCol := range cols {
			if v := g[oldRow*size+oldCol]; v != puzzle.Blank {
				out[row*size+col] = puzzle.Value(values[v-1] + 1)
			}
		}
	}
	return out
}

// shuffledLines returns an order of the rows, or of the columns, that keeps those
// of each box together.
func shuffledLines(boxSide int, random *rand.Rand) (order []int) {
	for _, band := range random.Perm(boxSide) {
		for _, line := range random.Perm(boxSide) {
			order = append(order, band*boxSide+line)
		}
	}
	return order
}

// keepPercent returns a grid with some of the cells of g, picked at random.
func keepPercent(g puzzle.Grid, percent int, random *rand.Rand) puzzle.Grid {
	kept := make(puzzle.Grid, len(g))
	count := len(g) * percent / 100
	for _, cell := range random.Perm(len(g))[:count] {
		kept[cell] = g[cell]
	}
	return kept
}

// solvedGrids returns the fixtures' solutions of a size, but for the empty grid's.
func (b *bench) solvedGrids(size int) (grids []puzzle.Grid) {
	for _, c := range testkit.Cases(b, "sudoku", "large") {
		hasClues := slices.Max(c.Givens) != puzzle.Blank
		if c.Size == size && c.Smallest != nil && hasClues {
			grids = append(grids, c.Smallest)
		}
	}
	return grids
}

// partlyFilled returns Sudoku that keep some of the cells of a solved grid.
func (b *bench) partlyFilled(count, size, percent int) (cases []testkit.Case) {
	random := seeded()
	solved := b.solvedGrids(size)
	for i := range count {
		g := keepPercent(shuffled(solved[i%len(solved)], random), percent, random)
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

// empty returns a case without clues for each size.
func empty(kind puzzle.Kind, sizes ...int) (cases []testkit.Case) {
	for _, size := range sizes {
		cases = append(cases, testkit.Case{Kind: kind, Size: size, Givens: make(puzzle.Grid, size*size)})
	}
	return cases
}
