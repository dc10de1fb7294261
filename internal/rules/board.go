package rules

import (
	"fmt"

	"satgrid/internal/geometry"
	"satgrid/puzzle"
)

// A board is a grid with all of its rule lines. It is what a meaning may look
// at beyond its own line.
type board struct {
	shape   puzzle.Shape
	lines   map[string][]Line // by word
	onCell  map[wordOnCell]bool
	between map[wordBetween]bool

	built         map[string]puzzle.Rule // the rules so far, by the text of their lines
	regionNumbers []int                  // made by regionOf when it is first called
	transitions   int                    // the work that all automata so far have taken
	err           error                  // the first reason given to refuse
}

// A wordOnCell says that some line of a variant lists a cell.
type wordOnCell struct {
	word string
	cell puzzle.Cell
}

// A wordBetween says that a variant such as a dot joins two cells.
type wordBetween struct {
	word  string
	cells geometry.Pair
}

func newBoard(shape puzzle.Shape, lines []Line) *board {
	b := &board{
		shape:   shape,
		lines:   map[string][]Line{},
		onCell:  map[wordOnCell]bool{},
		between: map[wordBetween]bool{},
		built:   map[string]puzzle.Rule{},
	}
	for _, l := range lines {
		b.lines[l.Word] = append(b.lines[l.Word], l)
		for _, c := range l.Cells {
			b.onCell[wordOnCell{word: l.Word, cell: c}] = true
		}
		if l.variant.syntax.isPair {
			first, second := l.Cells[0], l.Cells[1]
			b.between[wordBetween{word: l.Word, cells: geometry.Pair{first, second}}] = true
			b.between[wordBetween{word: l.Word, cells: geometry.Pair{second, first}}] = true
		}
	}
	return b
}

// rule returns the rule that l means, under l's name. After an error the board
// is of no more use.
func (b *board) rule(l Line) (puzzle.Rule, error) {
	// A short line may speak of the whole grid, so one that is repeated is built once.
	if rule, ok := b.built[l.text]; ok {
		return rule, nil
	}
	rule := l.variant.meaning(b, l)
	if b.transitions > maxTransitions { // a pattern only counts its work, and leaves the refusal to this
		b.refuse(errTooLarge)
	}
	if b.err != nil {
		return puzzle.Rule{}, fmt.Errorf("%s: %w", l.Word, b.err)
	}
	rule.Name = l.Name
	b.built[l.text] = rule
	return rule, nil
}

// refuse records why the line in hand cannot be applied. What its meaning then
// returns is not used.
func (b *board) refuse(err error) {
	if b.err == nil {
		b.err = err
	}
}

// maxValue returns the largest value that a cell can hold.
func (b *board) maxValue() int { return int(b.shape.MaxValue()) }

func (b *board) rows() [][]puzzle.Cell { return geometry.Rows(b.shape) }

func (b *board) columns() [][]puzzle.Cell { return geometry.Columns(b.shape) }

// regions returns those of a jigsaw, or else the boxes. Each is in reading
// order. If the grid has neither, the line in hand is refused.
func (b *board) regions() [][]puzzle.Cell {
	if jigsaws := b.lines["jigsaw"]; len(jigsaws) > 0 {
		return jigsaws[0].Regions
	}
	if b.shape.Kind != puzzle.KindSudoku {
		b.refuse(fmt.Errorf("a %s square has no boxes or regions", b.shape.Kind))
	}
	return geometry.Boxes(b.shape)
}

// regionOf returns the index in regions of the one that holds c, or geometry.NoRegion.
func (b *board) regionOf(c puzzle.Cell) int {
	if b.regionNumbers == nil {
		b.regionNumbers = geometry.RegionNumbers(b.shape, b.regions())
	}
	return b.regionNumbers[b.shape.Index(c)]
}

// lists reports whether some line that starts with word has c among its Cells.
func (b *board) lists(word string, c puzzle.Cell) bool {
	return b.onCell[wordOnCell{word: word, cell: c}]
}

// joins reports whether a line that starts with word joins two cells.
func (b *board) joins(word string, cells geometry.Pair) bool {
	return b.between[wordBetween{word: word, cells: cells}]
}

// sidesWithout returns the pairs of side neighbours that neither word joins.
func (b *board) sidesWithout(word, otherWord string) []geometry.Pair {
	var pairs []geometry.Pair
	for _, pair := range geometry.PairsApart(b.shape, geometry.SideMoves) {
		if !b.joins(word, pair) && !b.joins(otherWord, pair) {
			pairs = append(pairs, pair)
		}
	}
	return pairs
}
