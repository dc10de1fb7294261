package rules

import (
	"cmp"
	"fmt"
	"slices"

	"satgrid/puzzle"
)

type pair = [2]puzzle.Cell

// A move leads to a cell later in reading order, so no pair is found twice.
type move struct{ down, right int }

var (
	sideMoves   = []move{{0, 1}, {1, 0}}
	kingMoves   = []move{{0, 1}, {1, -1}, {1, 0}, {1, 1}}
	knightMoves = []move{{1, -2}, {1, 2}, {2, -1}, {2, 1}}
)

// A board is the grid with all of its rule lines, for the variants whose
// meaning depends on what else is drawn.
type board struct {
	shape         puzzle.Shape
	lines         map[string][]Line // by word
	marks         map[mark]bool
	regionNumbers []int                  // see regionOf
	transitions   int                    // that its automata have cost
	err           error                  // why the line in hand is refused
	built         map[string]puzzle.Rule // by the text of their lines
}

// A mark says that a variant's word is on a cell, which is paired with itself,
// or between two cells.
type mark struct {
	word string
	at   pair
}

func newBoard(shape puzzle.Shape, lines []Line) *board {
	b := &board{shape: shape, lines: map[string][]Line{}, marks: map[mark]bool{}, built: map[string]puzzle.Rule{}}
	for _, l := range lines {
		b.lines[l.Word] = append(b.lines[l.Word], l)
		for _, c := range l.Cells {
			b.marks[mark{l.Word, pair{c, c}}] = true
		}
		if l.entry.syntax.pair {
			b.marks[mark{l.Word, pair{l.Cells[0], l.Cells[1]}}] = true
			b.marks[mark{l.Word, pair{l.Cells[1], l.Cells[0]}}] = true
		}
	}
	return b
}

// rule returns the meaning of l. A short line may speak of the whole grid, so
// one that is repeated is built once.
func (b *board) rule(l Line) puzzle.Rule {
	rule, ok := b.built[l.text]
	if !ok {
		rule = l.entry.rule(b, l)
		b.built[l.text] = rule
	}
	return rule
}

func (b *board) refuse(err error) { b.err = cmp.Or(b.err, err) }

// regions returns those of a jigsaw, or else the boxes. Each is in reading order.
func (b *board) regions() [][]puzzle.Cell {
	if jigsaw := b.lines["jigsaw"]; jigsaw != nil {
		return jigsaw[0].Regions
	}
	if b.shape.Kind != puzzle.KindSudoku {
		b.refuse(fmt.Errorf("a %s square has no boxes or regions", b.shape.Kind))
	}
	return blocks(b.shape, 0)
}

// regionOf returns the number of each cell's region, or -1.
func (b *board) regionOf() []int {
	if b.regionNumbers == nil {
		b.regionNumbers = slices.Repeat([]int{-1}, b.shape.Size*b.shape.Size)
		for i, region := range b.regions() {
			for _, c := range region {
				b.regionNumbers[b.shape.Index(c)] = i
			}
		}
	}
	return b.regionNumbers
}

func (b *board) rows() [][]puzzle.Cell {
	return blocks(puzzle.Shape{Kind: puzzle.KindSudoku, Size: b.shape.Size, Box: puzzle.Box{Rows: 1, Cols: b.shape.Size}}, 0)
}

func (b *board) columns() [][]puzzle.Cell {
	return blocks(puzzle.Shape{Kind: puzzle.KindSudoku, Size: b.shape.Size, Box: puzzle.Box{Rows: b.shape.Size, Cols: 1}}, 0)
}

// blocks returns the box-sized blocks that fit the grid with a gap before each.
// A grid without boxes has the usual ones for this.
func blocks(shape puzzle.Shape, gap int) (all [][]puzzle.Cell) {
	box := cmp.Or(shape.Box, puzzle.Sudoku(shape.Size).Box)
	for top := gap; top+box.Rows <= shape.Size; top += box.Rows + gap {
		for left := gap; left+box.Cols <= shape.Size; left += box.Cols + gap {
			block := make([]puzzle.Cell, shape.Size)
			for i := range block {
				block[i] = puzzle.Cell{Row: top + i/box.Cols, Col: left + i%box.Cols}
			}
			all = append(all, block)
		}
	}
	return all
}

// pairsApart returns every two cells that are one of the moves apart.
func (b *board) pairsApart(moves []move) []pair {
	var pairs []pair
	for i := range b.shape.Size * b.shape.Size {
		from := b.shape.Cell(i)
		for _, m := range moves {
			if to := m.from(from); b.shape.Contains(to) {
				pairs = append(pairs, pair{from, to})
			}
		}
	}
	return pairs
}

// sidesWithout returns the side neighbours that have neither word between them.
func (b *board) sidesWithout(one, other string) []pair {
	var pairs []pair
	for _, p := range b.pairsApart(sideMoves) {
		if !b.marks[mark{one, p}] && !b.marks[mark{other, p}] {
			pairs = append(pairs, p)
		}
	}
	return pairs
}

// neighboursWithout returns the side neighbours of c that word is not on.
func (b *board) neighboursWithout(word string, c puzzle.Cell) []puzzle.Cell {
	var cells []puzzle.Cell
	for _, m := range sideMoves {
		for _, next := range []puzzle.Cell{m.from(c), move{-m.down, -m.right}.from(c)} {
			if b.shape.Contains(next) && !b.marks[mark{word, pair{next, next}}] {
				cells = append(cells, next)
			}
		}
	}
	return cells
}

func (m move) from(c puzzle.Cell) puzzle.Cell {
	return puzzle.Cell{Row: c.Row + m.down, Col: c.Col + m.right}
}

// steps pairs each cell of a path with the next.
func steps(path []puzzle.Cell) []pair { return within(path, 2) }

// within pairs the cells of a path that are fewer than so many steps apart.
func within(path []puzzle.Cell, reach int) (pairs []pair) {
	for i, c := range path {
		for _, earlier := range path[max(min(i-reach+1, i), 0):i] {
			pairs = append(pairs, pair{earlier, c})
		}
	}
	return pairs
}

func withoutRepeats(path []puzzle.Cell) (cells []puzzle.Cell) {
	seen := map[puzzle.Cell]bool{}
	for _, c := range path {
		if !seen[c] {
			cells, seen[c] = append(cells, c), true
		}
	}
	return cells
}
