package format

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"satgrid/puzzle"
)

// maxCount is the largest number that is taken for a count of puzzles.
const maxCount = 99_999_999

// A heading is what stands above a puzzle.
type heading struct {
	title   string
	numbers []int // a count, a size or box sizes; boxFor removes those it explains
	line    int   // of the first number
	sized   bool  // the numbers gave the size
	size    int   // of the puzzle below
	fault   *Error
}

// counts is what the Reader needs to explain numbers that are not sizes.
type counts struct {
	declared int  // puzzles in the input, as its first number says, or 0
	line     int  // of that number
	mark     int  // records before the last number
	sized    bool // the last puzzle had its size above it
}

var (
	headerLine = regexp.MustCompile(`^(?:[nN] ?= ?)?([1-9]\d{0,14})(?:(?:\s*[xX×,]\s*|\s+)([1-9]\d{0,14}))?(?:\s+([1-9]\d?))?$`)
	serialLine = regexp.MustCompile(`^\(?\d{1,7}[.):]$`)
)

// readHeading consumes everything up to the next puzzle. It returns an error
// only for rules that came too late for the last one.
func (r *Reader) readHeading(h *heading) *Error {
	for {
		l := r.peek(0, forever)
		switch {
		case l == nil:
			return nil
		case l.kind == endLine || r.isDecoration(l):
		case r.readNumbers(l, h):
		case l.kind == addressLine && r.opensRows(1):
			h.title = ""
		case !l.isWords():
			return nil
		case r.hurried && r.isRule(false):
			return r.lateRules()
		case l.kind == ruleLine && !r.isVariantTitle(l):
			if h.fault == nil {
				h.fault = errorAt(l.number, "the rule %.40q has no puzzle above it: rule lines go under their grid", l.text)
			}
		default:
			if r.hurried = false; h.title == "" || l.gap {
				h.title = strings.Clone(l.text)
			}
		}
		r.consume(1)
	}
}

// opensRows reports whether the line i places ahead is cells, right under the
// one before it.
func (r *Reader) opensRows(i int) bool {
	l := r.peek(i, forever)
	return l != nil && !l.gap && (l.kind == rowLine || l.kind == puzzleLine)
}

// readNumbers adds the numbers of l to h, if l is not the start of a puzzle.
func (r *Reader) readNumbers(l *line, h *heading) bool {
	if l.kind != rowLine && l.kind != textLine || len(l.text) > 40 || len(h.numbers) > 4 {
		return false
	}
	if l.text == "0" {
		// Judges end their input with a size of 0.
		return r.counts.sized && h.numbers == nil && r.peek(1, forever) == nil
	}
	if serialLine.MatchString(l.text) {
		return !r.startsSquare(l) && !r.syntax.standsAlone(l)
	}
	var numbers []int
	if m := headerLine.FindStringSubmatch(l.text); m != nil {
		for _, digits := range m[1:] {
			if n, err := strconv.Atoi(digits); err == nil {
				numbers = append(numbers, n)
			}
		}
	}
	if numbers == nil || len(numbers) == 3 && numbers[0] != numbers[1]*numbers[2] || !r.isHeader(l, h) {
		return false
	}
	if h.numbers == nil {
		h.line = l.number
	}
	h.numbers = append(h.numbers, numbers...)
	return true
}

// isHeader decides whether a line of numbers stands above a puzzle or starts one.
func (r *Reader) isHeader(l *line, h *heading) bool {
	x := r.syntax
	switch {
	case l.kind == textLine:
		return true
	case len(x.Symbols) == 1 || x.Input == inputLine && squareRoot(len(l.cells)) > 0 && (len(l.cells) > 1 || l.text == "1"):
		return false
	case l.text == "1":
		if h.numbers != nil && h.numbers[len(h.numbers)-1] == 1 {
			return false
		}
		// Alone between blank lines, it is a solved 1x1.
		next := r.peek(1, forever)
		return r.opensRows(1) || next != nil && r.records == 0 && len(next.cells) == 1 && next.text != "1" && next.text != "0" && isNumber(next.text)
	case len(l.cells) == 1:
		return true
	}
	return (len(l.cells) < 5 || r.records == 0) && !r.startsSquare(l) && !x.standsAlone(l)
}

// startsSquare reports whether the line after l is a row like it.
func (r *Reader) startsSquare(l *line) bool {
	next := r.peek(1, forever)
	if next == nil || next.kind != rowLine || next.compact != l.compact {
		return false
	}
	return len(next.cells) == len(l.cells) || len(l.cells) > 3 && isNear(len(next.cells), len(l.cells))
}

// boxFor takes from h the numbers that describe a grid of the given size, and
// returns the boxes that they give, if any.
func (h *heading) boxFor(size int) (box puzzle.Box) {
	h.size = size
	rest := h.numbers
	if n := len(rest); n >= 2 && rest[n-2] > 1 && rest[n-1] > 1 && rest[n-2] <= size && rest[n-2]*rest[n-1] == size {
		box, rest = puzzle.Box{Rows: rest[n-2], Cols: rest[n-1]}, rest[:n-2]
	} else if n >= 1 && rest[n-1] == squareRoot(size) {
		rest = rest[:n-1]
	}
	for len(rest) > 0 && rest[len(rest)-1] == size {
		rest = rest[:len(rest)-1]
	}
	h.sized = h.sized || len(rest) < len(h.numbers)
	h.numbers = rest
	return box
}

// checkNumbers accounts for the numbers above a puzzle that are not its size:
// its place in the input, or a count of the puzzles below or above.
func (r *Reader) checkNumbers(h *heading, readable bool) *Error {
	if r.counts.sized = h.sized; h.line == 0 {
		return nil
	}
	above := r.records - r.counts.mark
	r.counts.mark = r.records
	if len(h.numbers) == 0 {
		return nil
	}
	n := h.numbers[0]
	if len(h.numbers) == 1 {
		if n == r.records+1 || n == above {
			return nil
		}
		alone := len(r.ahead) == 0 && r.scanner.done
		if r.records == 0 && n <= maxCount && !alone {
			if readable {
				r.counts.declared, r.counts.line = n, h.line
			}
			return nil
		}
	}
	return h.strayNumber()
}

func (h *heading) strayNumber() *Error {
	n := slices.Max(h.numbers)
	switch {
	case n > maxSize:
		return errorAt(h.line, "n = %d is past the limit of %dx%[2]d", n, maxSize)
	case h.size == 0 && n*n > maxSize:
		return errorAt(h.line, "n = %d has no grid under it; as a box side it is past the limit of %dx%[2]d", n, maxSize)
	case h.size == 0:
		return errorAt(h.line, "n = %d has no grid under it", n)
	}
	return errorAt(h.line, "%d is not the size or the box side of the %dx%[2]d grid under it, nor a count of puzzles", n, h.size)
}

// checkEnd returns what is wrong with the input ending after h.
func (r *Reader) checkEnd(h *heading) *Error {
	switch c := r.counts; {
	case h.fault != nil:
		return h.fault
	case h.numbers != nil && !slices.Equal(h.numbers, []int{r.records - c.mark}):
		return h.strayNumber()
	case r.records == 0:
		return errorAt(1, NoPuzzle)
	case c.declared != 0 && c.declared != r.records:
		return errorAt(c.line, "%d is not the size of the first puzzle, nor the number of puzzles, which is %d", c.declared, r.records)
	}
	return nil
}
