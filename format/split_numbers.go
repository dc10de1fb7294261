package format

import (
	"slices"
	"strconv"
	"strings"

	"satgrid/internal/lazy"
	"satgrid/internal/rules"
	"satgrid/puzzle"
)

// This file accounts for the numbers above a puzzle. Each must be its size, the
// shape of its boxes, its place in the input, or a count of puzzles.

const (
	// maxCount is the largest number that is taken for a count of puzzles.
	maxCount = 99_999_999
	// maxNumbers is how many numbers may stand above a puzzle before they are cells.
	maxNumbers = 4
)

// A headingNumber is a number above a puzzle.
type headingNumber struct {
	value int
	line  int
	start int // the offset of that line in the transcript
}

// counts is what it takes to explain numbers that are not sizes.
type counts struct {
	declared headingNumber // the puzzles in the input, if its first number says
	before   int           // blocks before the last number
	sized    bool          // the last puzzle had its size above it
}

var (
	numbersLine = lazy.Regexp(`^(?:[nN] ?= ?)?([1-9]\d{0,14})(?:(?:\s*[xX×,]\s*|\s+)([1-9]\d{0,14}))?` +
		`(?:\s+([1-9]\d?))?$`)
	serialLine = lazy.Regexp(`^\(?\d{1,7}[.):]$`)
)

// numbersIn returns the numbers of a line such as "9", "n = 3", "2x3" or "6 2 3".
func numbersIn(text string) []int {
	match := numbersLine().FindStringSubmatch(text)
	if match == nil {
		return nil
	}
	var numbers []int
	for _, digits := range match[1:] {
		if n, err := strconv.Atoi(digits); err == nil {
			numbers = append(numbers, n)
		}
	}
	if len(numbers) == 3 && numbers[0] != numbers[1]*numbers[2] {
		return nil
	}
	return numbers
}

// lastNumber returns the number that is nearest the puzzle, or 0.
func (h *heading) lastNumber() int {
	if len(h.numbers) == 0 {
		return 0
	}
	return h.numbers[len(h.numbers)-1].value
}

// takeNumbers takes a line of numbers that is not the start of a puzzle.
func (s *splitter) takeNumbers(l *line) bool {
	if l.kind == puzzleLine || len(l.text) > 40 || len(s.heading.numbers) > maxNumbers {
		return false
	}
	// Judges end their input with a size of 0.
	wantsSize := s.counts.sized && s.heading.numbers == nil
	isEnd := wantsSize && l.text == "0" && s.peek(1) == nil
	if isEnd || s.isSerial(l) {
		s.take()
		return true
	}
	numbers := numbersIn(l.text)
	if numbers == nil || l.kind == rowLine && s.startsPuzzle(l) {
		return false
	}
	s.takeAsNumbers(l, numbers...)
	return true
}

// isSerial reports whether the first line numbers a puzzle, as "12." does, and is
// not cells of which the last is blank.
func (s *splitter) isSerial(l *line) bool {
	if !serialLine().MatchString(l.text) {
		return false
	}
	return !s.startsSquare(l) && !s.standsAlone(l) && !s.peek(1).isShapeLine()
}

func (s *splitter) takeAsNumbers(l *line, numbers ...int) {
	for _, n := range numbers {
		s.heading.numbers = append(s.heading.numbers, headingNumber{value: n, line: l.number, start: s.top})
	}
	s.take()
}

// startsPuzzle decides whether a short line of numbers is cells after all.
func (s *splitter) startsPuzzle(l *line) bool {
	if len(s.Symbols) == 1 {
		return true
	}
	if l.text == "1" {
		return s.isSolvedCell()
	}
	isSquare := squareRoot(l.width()) > 0
	if s.Input == InputLine && isSquare && l.width() > 1 {
		return true
	}
	next := s.peek(1)
	if isSquare && next.isWords() && next.likeness == rules.Whole {
		return true
	}
	if l.width() == 1 {
		return false
	}
	tooLongForCount := l.width() >= 5 && s.blocks > 0
	return tooLongForCount || s.startsSquare(l) || s.standsAlone(l)
}

// isSolvedCell decides whether the first line, which is "1", is a solved 1x1.
// It is one under its size, or if no cells follow it at once.
func (s *splitter) isSolvedCell() bool {
	if s.Input == InputLine || s.heading.lastNumber() == 1 {
		return true
	}
	next := s.peek(1)
	if next == nil {
		return true
	}
	n, _ := number(next.text)
	countsOnePuzzle := s.blocks == 0 && next.width() == 1 && n > 1
	return !countsOnePuzzle && (next.gap || next.isAnyOf(wordsLine, asideLine))
}

// startsSquare reports whether the line after l, which is the first, is a row like it.
func (s *splitter) startsSquare(l *line) bool {
	next := s.peek(1)
	if !next.isRow() || next.compact != l.compact {
		return false
	}
	return next.width() == l.width() || l.width() > 3 && isNear(next.width(), l.width())
}

// takeBenchmarkSize takes the box side and the meaningless number that some
// benchmarks put above rows with -1 for a blank.
func (s *splitter) takeBenchmarkSize(l *line) bool {
	side, ok := number(l.text)
	if !ok || side < 2 || side > squareRoot(maxSize) {
		return false
	}
	spare := s.peek(1)
	if spare == nil || !isNumber(spare.text) || len(spare.text) > 3 {
		return false
	}
	size := side * side
	for i := range size {
		row := s.peek(2 + i)
		if row == nil || row.used() != size {
			return false
		}
		if slices.Contains(row.cells, "-1") {
			s.takeAsNumbers(l, side)
			s.takeThrough(spare)
			return true
		}
	}
	return false
}

// applyNumbers gives p the boxes that the numbers above it show, and accounts for
// those that are not about its size.
func (s *splitter) applyNumbers(p *pending, numbers []headingNumber) {
	s.counts.sized = false
	if numbers == nil || p.stray {
		return
	}
	size := p.puzzleSize()
	box, rest := explainSize(numbers, size)
	p.box = box
	if len(rest) < len(numbers) {
		s.counts.sized = true
		p.start = min(p.start, numbers[len(rest)].start)
	}
	since := s.blocks - s.counts.before
	s.counts.before = s.blocks
	if len(rest) == 0 {
		return
	}

	n := largest(rest)
	isPlace := n == s.blocks+1
	countsThoseAbove := n == since
	if len(rest) == 1 && (isPlace || countsThoseAbove) {
		return
	}
	isReadable := len(p.refused) == 0 && all(p.drafts(), func(d *draft) bool { return d.err == nil })
	mayCountAll := len(rest) == 1 && s.blocks == 0 && n <= maxCount
	switch {
	case mayCountAll && (s.glance(0) != nil || !s.ended):
		if isReadable {
			s.counts.declared = rest[0]
		}
	case isReadable || n > maxSize:
		p.err = strayNumberError(rest[0].line, n, size)
		p.doubtful = true
	}
}

func largest(numbers []headingNumber) int {
	return slices.MaxFunc(numbers, func(a, b headingNumber) int { return a.value - b.value }).value
}

// explainSize returns the boxes that the last of some numbers give to a grid of
// the given size, if any, and the numbers that do not describe that grid.
func explainSize(numbers []headingNumber, size int) (box puzzle.Box, rest []headingNumber) {
	rest = numbers
	n := len(rest)
	if n >= 2 {
		box = puzzle.Box{Rows: rest[n-2].value, Cols: rest[n-1].value}
	}
	isBox := min(box.Rows, box.Cols) > 1 && max(box.Rows, box.Cols) <= size && box.Rows*box.Cols == size
	if isBox {
		rest = rest[:n-2]
	} else {
		box = puzzle.Box{}
		if n >= 1 && rest[n-1].value == squareRoot(size) {
			rest = rest[:n-1]
		}
	}
	for len(rest) > 0 && rest[len(rest)-1].value == size {
		rest = rest[:len(rest)-1]
	}
	return box, rest
}

// strayNumberError explains a number above a grid of the given size, which is 0
// if there is no grid.
func strayNumberError(line, n, size int) error {
	switch {
	case n > maxSize:
		return errorAt(line, "n = %d is past the limit of %dx%[2]d", n, maxSize)
	case size == 0 && n*n > maxSize:
		return errorAt(line, "n = %d has no grid under it; as a box side it is past the limit of %dx%[2]d", n, maxSize)
	case size == 0:
		return errorAt(line, "n = %d has no grid under it", n)
	}
	return errorAt(line, "%d is not the size or the box side of the %dx%[2]d grid under it, nor a count of puzzles",
		n, size)
}

// numbersAtEnd returns an error for a number that the whole input does not explain.
func (s *splitter) numbersAtEnd() error {
	numbers := s.heading.numbers
	countsThoseAbove := len(numbers) == 1 && numbers[0].value == s.blocks-s.counts.before
	if numbers != nil && !countsThoseAbove {
		if s.blocks == 0 && (len(numbers) > 2 || s.heading.figures > 0) {
			return at(numbers[0].line, errUnknownForm)
		}
		return strayNumberError(numbers[0].line, largest(numbers), 0)
	}
	declared := s.counts.declared
	if declared.value != 0 && declared.value != s.blocks {
		return errorAt(declared.line, "%d is not the size of the first puzzle, nor the number of puzzles, which is %d",
			declared.value, s.blocks)
	}
	return nil
}

var orderLine = lazy.Regexp(`^(?i:order) (\d{1,3})$`)

// takePLS takes a .pls file: "order N", then rows of values from 0, with -1 for a
// blank. Above any other grid, that line is a title.
func (s *splitter) takePLS(l *line) bool {
	mayBeLatin := s.Kind != puzzle.KindMagic && s.Symbols == ""
	if !mayBeLatin || l.kind != wordsLine || !orderLine().MatchString(l.text) {
		return false
	}
	_, order, _ := strings.Cut(l.text, " ")
	size, _ := number(order)
	var rows []*line
	var cells []string
	for len(rows) < size && s.peek(len(rows)+1).isRow() {
		row := s.ahead[len(rows)+1]
		rows = append(rows, row)
		cells = append(cells, row.cells...)
	}
	if len(rows) == 0 || size > 1 && !isNear(rows[0].width(), size) {
		return false
	}
	if !countFromZero(cells, size) {
		return false
	}
	p := s.open(plsForm, l)
	p.rows = rows
	p.size = size
	s.takeThrough(rows[len(rows)-1])
	s.hold(p)
	return true
}

// countFromZero reports whether the cells of a grid have values from 0, and no
// blank but -1.
func countFromZero(cells []string, size int) bool {
	zeros := count(cells, func(cell string) bool { return cell == "0" })
	hasLargest := slices.Contains(cells, strconv.Itoa(size))
	if slices.Contains(cells, "-1") {
		return zeros > 0 || !hasLargest
	}
	return zeros == size && !hasLargest
}
