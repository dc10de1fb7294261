package rules

import (
	"cmp"
	"fmt"
	"slices"

	"satgrid/internal/geometry"
	"satgrid/puzzle"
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
	at   geometry.Pair
}

func newBoard(shape puzzle.Shape, lines []Line) *board {
	b := &board{shape: shape, lines: map[string][]Line{}, marks: map[mark]bool{}, built: map[string]puzzle.Rule{}}
	for _, l := range lines {
		b.lines[l.Word] = append(b.lines[l.Word], l)
		for _, c := range l.Cells {
			b.marks[mark{l.Word, geometry.Pair{c, c}}] = true
		}
		if l.entry.syntax.pair {
			b.marks[mark{l.Word, geometry.Pair{l.Cells[0], l.Cells[1]}}] = true
			b.marks[mark{l.Word, geometry.Pair{l.Cells[1], l.Cells[0]}}] = true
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
	return geometry.Boxes(b.shape)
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

// sidesWithout returns the side neighbours that have neither word between them.
func (b *board) sidesWithout(one, other string) []geometry.Pair {
	var pairs []geometry.Pair
	for _, p := range geometry.PairsApart(b.shape, geometry.SideMoves) {
		if !b.marks[mark{one, p}] && !b.marks[mark{other, p}] {
			pairs = append(pairs, p)
		}
	}
	return pairs
}

// neighboursWithout returns the side neighbours of c that word is not on.
func (b *board) neighboursWithout(word string, c puzzle.Cell) []puzzle.Cell {
	var cells []puzzle.Cell
	for _, m := range geometry.SideMoves {
		for _, next := range []puzzle.Cell{m.From(c), m.Back().From(c)} {
			if b.shape.Contains(next) && !b.marks[mark{word, geometry.Pair{next, next}}] {
				cells = append(cells, next)
			}
		}
	}
	return cells
}

func (b *board) rows() [][]puzzle.Cell    { return geometry.Rows(b.shape) }
func (b *board) columns() [][]puzzle.Cell { return geometry.Columns(b.shape) }
