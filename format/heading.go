package format

import (
	"cmp"
	"slices"
	"strconv"

	"satgrid/internal/lazy"
	"satgrid/internal/rules"
	"satgrid/puzzle"
)

// maxCount is the largest number that is taken for a count of puzzles.
const maxCount = 99_999_999

// A heading is what stands above a puzzle.
type heading struct {
	title   string
	first   *line   // of the title
	numbers []int   // a count, a size or box sizes
	lines   []*line // of each number
	fault   error   // a rule, which has no place here
}

func (h *heading) isEmpty() bool { return h.title == "" && h.numbers == nil && h.fault == nil }

// counts is what it takes to explain numbers that are not sizes.
type counts struct {
	declared int  // puzzles in the input, as its first number says, or 0
	line     int  // of that number
	mark     int  // records before the last number
	sized    bool // the last puzzle had its size above it
}

var (
	numbersLine = lazy.Regexp(`^(?:[nN] ?= ?)?([1-9]\d{0,14})(?:(?:\s*[xX×,]\s*|\s+)([1-9]\d{0,14}))?(?:\s+([1-9]\d?))?$`)
	serialLine  = lazy.Regexp(`^\(?\d{1,7}[.):]$`)
)

// numbersAbove reads a line of numbers that is not the start of a puzzle.
func (p *parser) numbersAbove(l *line) bool {
	h := &p.heading
	if l.kind != rowLine && l.kind != wordsLine || len(l.text) > 40 || len(h.numbers) > 4 {
		return false
	}
	// Judges end their input with a size of 0.
	if l.text == "0" && p.counts.sized && h.numbers == nil && p.peek(1) == nil ||
		serialLine().MatchString(l.text) && !p.startsSquare(l) && !p.standsAlone(l) {
		p.take(titleRole)
		return true
	}
	m := numbersLine().FindStringSubmatch(l.text)
	if m == nil {
		return false
	}
	var numbers []int
	for _, digits := range m[1:] {
		if n, err := strconv.Atoi(digits); err == nil {
			numbers = append(numbers, n)
		}
	}
	if len(numbers) == 3 && numbers[0] != numbers[1]*numbers[2] || l.kind == rowLine && p.startsPuzzle(l) {
		return false
	}
	p.takeNumbers(numbers...)
	return true
}

func (p *parser) takeNumbers(numbers ...int) {
	p.take(titleRole)
	for _, n := range numbers {
		p.heading.numbers, p.heading.lines = append(p.heading.numbers, n), append(p.heading.lines, p.last)
	}
}

// startsPuzzle decides whether a short line of numbers is cells after all.
func (p *parser) startsPuzzle(l *line) bool {
	if len(p.Symbols) == 1 || p.Input == InputLine && squareRoot(len(l.cells)) > 0 && (len(l.cells) > 1 || l.text == "1") {
		return true
	}
	if numbers := p.heading.numbers; l.text == "1" && len(numbers) > 0 && numbers[len(numbers)-1] == 1 {
		return true
	}
	if next := p.peek(1); next != nil && next.kind == wordsLine && next.rule == rules.Whole && squareRoot(len(l.cells)) > 0 {
		return true
	} else if l.text == "1" { // alone between blank lines, it is a solved 1x1
		counts := next != nil && p.records == 0 && len(next.cells) == 1 && next.text != "1" && next.text != "0" && isNumber(next.text)
		return !counts && (next == nil || next.gap || next.kind == wordsLine || next.kind == asideLine)
	}
	return len(l.cells) > 1 && (len(l.cells) >= 5 && p.records > 0 || p.startsSquare(l) || p.standsAlone(l))
}

// startsSquare reports whether the line after l is a row like it.
func (p *parser) startsSquare(l *line) bool {
	next := p.peek(1)
	return next != nil && next.kind == rowLine && next.compact == l.compact &&
		(len(next.cells) == len(l.cells) || len(l.cells) > 3 && isNear(len(next.cells), len(l.cells)))
}

// benchmarkSize reads the box side and the meaningless number that some
// benchmarks put above rows with -1 for a blank.
func (p *parser) benchmarkSize(l *line) bool {
	side, ok := number(l.text)
	if !ok || side < 2 || side*side > maxSize || p.peek(1) == nil || !isNumber(p.ahead[1].text) || len(p.ahead[1].text) > 3 {
		return false
	}
	for i := 2; i < 2+side*side && p.peek(i) != nil && p.ahead[i].used() == side*side; i++ {
		if slices.Contains(p.ahead[i].cells, "-1") {
			p.takeNumbers(side)
			p.take(commentRole)
			return true
		}
	}
	return false
}

// applyHeading gives d its title and its boxes, and accounts for the numbers
// that are not its size: its place in the input, or a count of puzzles.
func (p *parser) applyHeading(d *draft) {
	h := &p.heading
	d.Title, d.err = cmp.Or(d.Title, h.title), cmp.Or(h.fault, d.err)
	box, rest := explainSize(h.numbers, d.size)
	if box != (puzzle.Box{}) && !d.boxGiven {
		d.box = box
	}
	p.counts.sized = len(rest) < len(h.numbers)
	for _, l := range append(h.lines[len(rest):], h.first) {
		if l != nil && d.first != nil && l.start < d.first.start {
			d.first = l
		}
	}
	if h.numbers == nil {
		return
	}
	above := p.records - p.counts.mark
	switch p.counts.mark = p.records; {
	case len(rest) == 0 || len(rest) == 1 && (rest[0] == p.records+1 || rest[0] == above):
	case len(rest) == 1 && p.records == 0 && rest[0] <= maxCount && (p.look(0, false) != nil || p.source != nil):
		if d.err == nil {
			p.counts.declared, p.counts.line = rest[0], h.lines[0].number
		}
	case d.err == nil || slices.Max(rest) > maxSize:
		d.err = strayNumber(h.lines[0], slices.Max(rest), d.size)
	}
}

// explainSize returns the boxes that the last of some numbers give to a grid of
// the given size, if any, and the numbers that do not describe that grid.
func explainSize(numbers []int, size int) (box puzzle.Box, rest []int) {
	rest = numbers
	if n := len(rest); n >= 2 && rest[n-2] > 1 && rest[n-1] > 1 && rest[n-2] <= size && rest[n-2]*rest[n-1] == size {
		box, rest = puzzle.Box{Rows: rest[n-2], Cols: rest[n-1]}, rest[:n-2]
	} else if n >= 1 && rest[n-1] == squareRoot(size) {
		rest = rest[:n-1]
	}
	for len(rest) > 0 && rest[len(rest)-1] == size {
		rest = rest[:len(rest)-1]
	}
	return box, rest
}

func strayNumber(l *line, n, size int) error {
	switch {
	case n > maxSize:
		return errorAt(l.number, "n = %d is past the limit of %dx%[2]d", n, maxSize)
	case size == 0 && n*n > maxSize:
		return errorAt(l.number, "n = %d has no grid under it; as a box side it is past the limit of %dx%[2]d", n, maxSize)
	case size == 0:
		return errorAt(l.number, "n = %d has no grid under it", n)
	}
	return errorAt(l.number, "%d is not the size or the box side of the %dx%[2]d grid under it, nor a count of puzzles", n, size)
}

// checkEnd returns what is wrong with the input ending here.
func (p *parser) checkEnd() error {
	switch h, c := &p.heading, p.counts; {
	case h.fault != nil:
		return h.fault
	case h.numbers != nil && !slices.Equal(h.numbers, []int{p.records - c.mark}):
		return strayNumber(h.lines[0], slices.Max(h.numbers), 0)
	case c.declared != 0 && c.declared != p.records:
		return errorAt(c.line, "%d is not the size of the first puzzle, nor the number of puzzles, which is %d", c.declared, p.records)
	}
	return nil
}
