package sites

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"satgrid/internal/geometry"
	"satgrid/puzzle"
)

// A Site is a rule line in its place, but for its number, if it has one: "cage _ r1c1 r1c2".
// A grid keeps to at most one of a site's lines. A site without a number has one line, and
// calls its number 0.
type Site struct {
	rule
	board   *board
	cells   []puzzle.Cell
	indexes []int // of the cells in a grid
}

// A rule is what the sites of one variant share.
type rule struct {
	words string // that start the line
	// read returns the number of the line that some digits keep to, or false if there is none.
	read func(digits []int) (number int, ok bool)

	isNumbered bool
	// largest is set for a rule on a whole row, which has too many fillings to go through.
	// Its numbers are taken to be all from 0 to this.
	largest int
}

// spansRow reports whether the rule is a clue outside a whole row or column.
func (r rule) spansRow() bool { return r.largest > 0 }

// Word returns the name of the site's variant, such as "white".
func (s *Site) Word() string {
	word, _, _ := strings.Cut(s.words, " ")
	return word
}

// IsNumbered reports whether the site has several lines.
func (s *Site) IsNumbered() bool { return s.isNumbered }

// Line returns the rule line with a number.
func (s *Site) Line(number int) string {
	words := []string{s.words}
	if s.isNumbered {
		words = append(words, strconv.Itoa(number))
	}
	if s.spansRow() && isUnbroken(s.cells) {
		first, last := s.cells[0], s.cells[len(s.cells)-1]
		return strings.Join(append(words, first.String()+"-"+last.String()), " ")
	}
	for _, c := range s.cells {
		words = append(words, c.String())
	}
	return strings.Join(words, " ")
}

// isUnbroken reports whether some cells of one row or column have no gap between them.
func isUnbroken(cells []puzzle.Cell) bool {
	across := geometry.Between(cells[0], cells[len(cells)-1])
	return max(across.Down, -across.Down, across.Right, -across.Right) == len(cells)-1
}

// A Reader reads sites in one full grid.
type Reader struct {
	grid   []int // as digits
	digits []int // of the last site, so that reading allocates nothing
}

// NewReader returns a Reader of a grid of that shape.
func NewReader(shape puzzle.Shape, g puzzle.Grid) *Reader {
	r := &Reader{grid: make([]int, len(g))}
	for i, v := range g {
		r.grid[i] = shape.Digit(v)
	}
	return r
}

// Read returns the number of the site's line that the grid keeps to, or false if there is none.
func (r *Reader) Read(s *Site) (number int, ok bool) {
	r.digits = r.digits[:0]
	for _, i := range s.indexes {
		r.digits = append(r.digits, r.grid[i])
	}
	return s.read(r.digits)
}

// Numbers returns, in order, the numbers of all the lines that a grid within some candidates
// can keep to. It may return more.
func (s *Site) Numbers(candidates []puzzle.Set) []int {
	found := map[int]bool{}
	if s.spansRow() {
		for number := range s.largest + 1 {
			found[number] = true
		}
	} else {
		s.fill(make([]int, 0, len(s.cells)), candidates, found)
	}
	return slices.Sorted(maps.Keys(found))
}

// fill adds to found the number of each filling of the site that starts with some digits.
func (s *Site) fill(digits []int, candidates []puzzle.Set, found map[int]bool) {
	if len(digits) == len(s.cells) {
		if number, ok := s.read(digits); ok {
			found[number] = true
		}
		return
	}
	next := s.indexes[len(digits)]
	values := candidates[next]
	for i, digit := range digits {
		if s.board.mustDiffer(s.indexes[i], next) {
			v, _ := s.board.shape.Value(digit)
			values = values.Without(v)
		}
	}
	for v := range values.All() {
		hasOnlyLine := !s.isNumbered && len(found) > 0
		if hasOnlyLine {
			return
		}
		s.fill(append(digits, s.board.shape.Digit(v)), candidates, found)
	}
}
