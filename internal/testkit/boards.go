package testkit

import (
	"fmt"
	"slices"

	"pgregory.net/rapid"

	"satgrid/puzzle"
)

// A Board is a small board of any kind, with every way to fill it. Those come
// from the definitions here, which share nothing with the product.
type Board struct {
	Shape    puzzle.Shape
	Lines    []string  // "void" and "grids"
	Fillings []Filling // in lexicographic order

	rows, cols  int
	first, last int // digits
	void        []puzzle.Cell
	groups      [][]puzzle.Cell
}

// A Filling has a digit in each cell of a board.
type Filling struct {
	board  *Board
	digits []int
}

// At returns the digit in a cell.
func (f Filling) At(c puzzle.Cell) int { return f.digits[c.Row*f.board.cols+c.Col] }

// Grid returns the filling as the product has it.
func (f Filling) Grid() puzzle.Grid {
	g := make(puzzle.Grid, len(f.digits))
	for _, c := range f.board.Cells() {
		g[c.Row*f.board.cols+c.Col] = puzzle.Value(f.At(c) - f.board.first + 1)
	}
	return g
}

// Cells returns the cells that are on the board, in reading order.
func (b *Board) Cells() []puzzle.Cell {
	return slices.DeleteFunc(block(puzzle.Cell{}, b.rows, b.cols), func(c puzzle.Cell) bool { return !b.has(c) })
}

func (b *Board) has(c puzzle.Cell) bool {
	inside := 0 <= c.Row && c.Row < b.rows && 0 <= c.Col && c.Col < b.cols
	return inside && !slices.Contains(b.void, c)
}

// A boardPlan is a board with at most some hundreds of fillings.
type boardPlan struct {
	kind               puzzle.Kind
	rows, cols, digits int
	box                puzzle.Box
	grids              []puzzle.Cell
}

var boardPlans = []boardPlan{
	{kind: puzzle.KindSudoku, rows: 4, cols: 4, digits: 4, box: puzzle.Box{Rows: 2, Cols: 2}},
	{kind: puzzle.KindSudoku, rows: 2, cols: 4, digits: 4, box: puzzle.Box{Rows: 2, Cols: 2}},
	{kind: puzzle.KindSudoku, rows: 2, cols: 2, digits: 5, box: puzzle.Box{Rows: 2, Cols: 1}},
	{kind: puzzle.KindLatin, rows: 3, cols: 2, digits: 4},
	{kind: puzzle.KindLatin, rows: 3, cols: 3, digits: 3},
	{kind: puzzle.KindLatin, rows: 1, cols: 4, digits: 6},
	{kind: puzzle.KindFree, rows: 2, cols: 2, digits: 4},
	{kind: puzzle.KindFree, rows: 1, cols: 5, digits: 3},
	{kind: puzzle.KindFree, rows: 2, cols: 3, digits: 2},
	{kind: puzzle.KindFree, rows: 4, cols: 4, digits: 3, grids: []puzzle.Cell{{}, {Row: 1, Col: 1}}},
}

// DrawBoard draws a board: square or not, with digits from 0, 1 or 3, and at times a hole.
func DrawBoard(t *rapid.T) Board {
	plan := rapid.SampledFrom(boardPlans).Draw(t, "board")
	b := &Board{rows: plan.rows, cols: plan.cols}
	b.first = rapid.SampledFrom([]int{0, 1, 3}).Draw(t, "first digit")
	b.last = b.first + plan.digits - 1
	b.Shape = puzzle.Shape{
		Kind: plan.kind, Size: plan.rows, Box: plan.box,
		Digits: puzzle.Digits{First: b.first, Count: plan.digits},
	}
	if plan.cols != plan.rows {
		b.Shape.Width = plan.cols
	}
	b.layOut(plan)
	if rapid.IntRange(0, 3).Draw(t, "hole") == 3 {
		hole := rapid.SampledFrom(b.Cells()).Draw(t, "void")
		b.void = append(b.void, hole)
		b.Lines = append(b.Lines, fmt.Sprint("void ", hole))
	}
	b.fill(make([]int, b.rows*b.cols), b.Cells(), nil)
	return *b
}

func (b *Board) layOut(plan boardPlan) {
	addLines := func(corner puzzle.Cell, rows, cols int) {
		for row := range rows {
			b.groups = append(b.groups, block(puzzle.Cell{Row: corner.Row + row, Col: corner.Col}, 1, cols))
		}
		for col := range cols {
			b.groups = append(b.groups, block(puzzle.Cell{Row: corner.Row, Col: corner.Col + col}, rows, 1))
		}
	}
	if plan.kind != puzzle.KindFree {
		addLines(puzzle.Cell{}, b.rows, b.cols)
	}
	if plan.kind == puzzle.KindSudoku {
		for row := 0; row < b.rows; row += plan.box.Rows {
			for col := 0; col < b.cols; col += plan.box.Cols {
				b.groups = append(b.groups, block(puzzle.Cell{Row: row, Col: col}, plan.box.Rows, plan.box.Cols))
			}
		}
	}
	if plan.grids == nil {
		return
	}
	for _, corner := range plan.grids {
		addLines(corner, plan.digits, plan.digits) // its boxes are its rows, as its size is prime
		b.Lines = append(b.Lines, fmt.Sprint("grids ", corner))
	}
	covered := slices.Concat(b.groups...)
	b.void = slices.DeleteFunc(b.Cells(), func(c puzzle.Cell) bool { return slices.Contains(covered, c) })
}

// fill tries every digit in each of the cells that are left.
func (b *Board) fill(digits []int, left, done []puzzle.Cell) {
	f := Filling{board: b, digits: digits}
	if len(left) == 0 {
		b.Fillings = append(b.Fillings, Filling{board: b, digits: slices.Clone(digits)})
		return
	}
	c := left[0]
	for digit := b.first; digit <= b.last; digit++ {
		clashes := func(other puzzle.Cell) bool { return f.At(other) == digit && b.mustDiffer(c, other) }
		if !slices.ContainsFunc(done, clashes) {
			digits[c.Row*b.cols+c.Col] = digit
			b.fill(digits, left[1:], append(slices.Clip(done), c))
		}
	}
}

func (b *Board) mustDiffer(x, y puzzle.Cell) bool {
	return slices.ContainsFunc(b.groups, func(g []puzzle.Cell) bool {
		return slices.Contains(g, x) && slices.Contains(g, y)
	})
}

func block(corner puzzle.Cell, rows, cols int) []puzzle.Cell {
	var cells []puzzle.Cell
	for row := range rows {
		for col := range cols {
			cells = append(cells, puzzle.Cell{Row: corner.Row + row, Col: corner.Col + col})
		}
	}
	return cells
}
