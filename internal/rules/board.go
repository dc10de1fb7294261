package rules

import (
	"errors"
	"fmt"

	"satgrid/internal/circuit"
	"satgrid/internal/geometry"
	"satgrid/puzzle"
)

// A board is a grid with all of its rule lines. It is what a meaning may look
// at beyond its own line.
type board struct {
	shape puzzle.Shape

	// These have the lines that hold for certain. A dot under "not" or "or" lifts nothing.
	lines   map[string][]Line // by word
	onCell  map[wordOnCell]bool
	between map[wordBetween]bool
	sought  map[string]bool // the words that meanings have looked up in those, for Influential

	built         map[string]puzzle.Rule // the rules so far, by the text of their lines
	regionNumbers []int                  // made by regionOf when it is first called
	transitions   int                    // the work that all automata so far have taken
	circuits      *circuit.Builder
	word          string // of the rule in hand
	err           error  // the first reason given to refuse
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
		shape:    shape,
		lines:    map[string][]Line{},
		onCell:   map[wordOnCell]bool{},
		between:  map[wordBetween]bool{},
		sought:   map[string]bool{},
		built:    map[string]puzzle.Rule{},
		circuits: circuit.NewBuilder(shape),
	}
	for _, l := range lines {
		b.note(l)
	}
	return b
}

// note records a line that holds for certain, for the meanings of the others.
func (b *board) note(l Line) {
	switch l.variant {
	case andWord:
		for _, operand := range l.Operands {
			b.note(operand)
		}
		return
	case everywhereWord:
		b.noteEverywhere(l)
		return
	}
	b.lines[l.Word] = append(b.lines[l.Word], l)
	b.noteCells(l)
}

// noteEverywhere notes each place of the only rules that others look for: dots and the like.
func (b *board) noteEverywhere(l Line) {
	certain := l.Operands
	if certain[0].variant == andWord {
		certain = certain[0].Operands
	}
	for _, operand := range certain {
		if !operand.variant.syntax.isPair && !operand.variant.dependsOnPlace {
			continue
		}
		b.lines[operand.Word] = append(b.lines[operand.Word], operand)
		places := placements(b.shape, l)
		// That is work like an automaton's, and the line is refused if it is too much.
		b.transitions += len(places) * len(l.Cells)
		if b.transitions > maxTransitions {
			return
		}
		for _, p := range places {
			b.noteCells(p.line(operand))
		}
	}
}

func (b *board) noteCells(l Line) {
	if l.variant.dependsOnPlace {
		for _, c := range l.Cells {
			b.onCell[wordOnCell{word: l.Word, cell: c}] = true
		}
	}
	if l.variant.syntax.isPair {
		first, second := l.Cells[0], l.Cells[1]
		b.between[wordBetween{word: l.Word, cells: geometry.Pair{first, second}}] = true
		b.between[wordBetween{word: l.Word, cells: geometry.Pair{second, first}}] = true
	}
}

// rule returns the rule that l means, under l's name. After an error the board
// is of no more use.
func (b *board) rule(l Line) (puzzle.Rule, error) {
	// A short line may speak of the whole grid, so one that is repeated is built once.
	if rule, ok := b.built[l.text]; ok {
		return rule, nil
	}
	rule := b.meaningOf(l)
	if b.err != nil {
		return puzzle.Rule{}, b.err
	}
	rule.Name = l.Name
	rule.Line = l.text
	b.built[l.text] = rule
	return rule, nil
}

// meaningOf returns the constraints of a line, or of an operand of one.
func (b *board) meaningOf(l Line) puzzle.Rule {
	if b.err != nil {
		return puzzle.Rule{}
	}
	outer := b.word
	b.word = l.Word
	rule := l.variant.meaning(b, l)
	// Patterns and circuits only count their work, and leave the refusal to this.
	if b.transitions > maxTransitions {
		b.refuse(errTooLarge)
	}
	if err := b.circuits.Err(); err != nil {
		b.refuse(err)
	}
	b.word = outer
	if b.err != nil {
		return puzzle.Rule{}
	}
	return rule
}

// refuse records why the line in hand cannot be applied. What its meaning then
// returns is not used.
func (b *board) refuse(err error) {
	if b.err == nil {
		b.err = fmt.Errorf("%s: %w", b.word, err)
	}
}

// maxValue returns the largest value that a cell can hold.
func (b *board) maxValue() int { return int(b.shape.MaxValue()) }

// digit returns the number that a value stands for. Rules see digits, and not values.
func (b *board) digit(v puzzle.Value) int { return b.shape.Digit(v) }

func (b *board) firstDigit() int { return b.digit(1) }
func (b *board) lastDigit() int  { return b.digit(b.shape.MaxValue()) }

// differInLine reports whether some cells lie in one row or column that repeats no digit.
func (b *board) differInLine(cells []puzzle.Cell) bool {
	hasLines := b.shape.Kind != puzzle.KindFree && b.shape.Kind != puzzle.KindSamurai
	return hasLines && geometry.InOneRowOrColumn(cells)
}

func (b *board) rows() [][]puzzle.Cell { return geometry.Rows(b.shape) }

func (b *board) columns() [][]puzzle.Cell { return geometry.Columns(b.shape) }

// regions returns those of a jigsaw, or else the boxes. Each is in reading
// order, and a box may have void cells. If the grid has neither, the line in hand is refused.
func (b *board) regions() [][]puzzle.Cell {
	if jigsaws := b.linesOf("jigsaw"); len(jigsaws) > 0 {
		return jigsaws[0].Regions
	}
	switch b.shape.Kind {
	case puzzle.KindLatin, puzzle.KindMagic:
		b.refuse(fmt.Errorf("a %s square has no boxes or regions", b.shape.Kind))
		return nil
	}
	boxes := geometry.Boxes(b.shape)
	if len(boxes) == 0 || geometry.Overlap(boxes) {
		b.refuse(errors.New("the board has no boxes or regions that keep apart"))
	}
	return boxes
}

// regionOf returns the index in regions of the one that holds c, or geometry.NoRegion.
func (b *board) regionOf(c puzzle.Cell) int {
	if b.regionNumbers == nil {
		b.regionNumbers = geometry.RegionNumbers(b.shape, b.regions())
	}
	return b.regionNumbers[b.shape.Index(c)]
}

// linesOf returns the lines that start with word.
func (b *board) linesOf(word string) []Line {
	b.sought[word] = true
	return b.lines[word]
}

// lists reports whether some line of a variant that depends on its place has c among its Cells.
func (b *board) lists(word string, c puzzle.Cell) bool {
	b.sought[word] = true
	return b.onCell[wordOnCell{word: word, cell: c}]
}

// joins reports whether a line that starts with word joins two cells.
func (b *board) joins(word string, cells geometry.Pair) bool {
	b.sought[word] = true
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
