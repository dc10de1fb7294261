package generate

import (
	"fmt"
	"slices"

	"satgrid/puzzle"
)

const (
	shortestLine = 3
	longestLine  = 6
	// walksFromCell is how many random walks are tried for one line.
	walksFromCell = 12
	// cellsPerLine leaves room for thermometers and arrows together.
	cellsPerLine = 11
)

// A sketch is rules that a solution keeps to.
type sketch struct {
	plane
	solution puzzle.Grid
	onLine   []bool // by cell
	lines    []string
}

func (s *sketch) add(words string, cells ...int) { s.lines = append(s.lines, s.line(words, cells)) }

// A lineKind says which paths through a solution make one kind of line.
type lineKind struct {
	word    string
	mayGrow func(path []int) bool // the path keeps to the rule so far
	isWhole func(path []int) bool // it may also end here
}

func (s *sketch) thermos() {
	s.drawLines(lineKind{
		word: "thermo",
		mayGrow: func(path []int) bool {
			last := len(path) - 1
			return s.solution[path[last-1]] < s.solution[path[last]]
		},
		isWhole: func(path []int) bool { return len(path) >= min(4, s.size-1) },
	})
}

func (s *sketch) arrows() {
	missing := func(path []int) int { return int(s.solution[path[0]]) - total(s.solution, path[1:]) }
	s.drawLines(lineKind{
		word:    "arrow",
		mayGrow: func(path []int) bool { return missing(path) >= 0 },
		isWhole: func(path []int) bool { return missing(path) == 0 },
	})
}

// drawLines draws lines from random cells. They share no cell and go only
// sideways, so they never cross.
func (s *sketch) drawLines(kind lineKind) {
	wanted := 1 + len(s.solution)/cellsPerLine
	for _, start := range s.random.Perm(len(s.solution)) {
		if wanted == 0 {
			return
		}
		if s.onLine[start] {
			continue
		}
		var best []int
		for range walksFromCell {
			if path := s.walk(kind, start); len(path) > len(best) {
				best = path
			}
		}
		if len(best) < shortestLine {
			continue
		}
		for _, c := range best {
			s.onLine[c] = true
		}
		s.add(kind.word, best...)
		wanted--
	}
}

// walk goes from a cell at random, and returns the longest whole line on its way.
func (s *sketch) walk(kind lineKind, start int) (whole []int) {
	path := []int{start}
	for len(path) < longestLine {
		var next []int
		for _, c := range s.beside(path[len(path)-1]) {
			isFree := !s.onLine[c] && !slices.Contains(path, c)
			if isFree && kind.mayGrow(append(slices.Clip(path), c)) {
				next = append(next, c)
			}
		}
		if len(next) == 0 {
			break
		}
		path = append(path, next[s.random.IntN(len(next))])
		if kind.isWhole(path) {
			whole = path
		}
	}
	return whole
}

// dots draws about two in three of the possible dots.
func (s *sketch) dots() {
	for a, x := range s.solution {
		for _, b := range s.beside(a) {
			if b < a || s.random.IntN(3) == 0 {
				continue
			}
			y := s.solution[b]
			switch {
			case x == 2*y || y == 2*x:
				s.add("black", a, b)
			case x == y+1 || y == x+1:
				s.add("white", a, b)
			}
		}
	}
}

// sandwiches draws a clue for each row, and then for each column.
func (s *sketch) sandwiches() {
	for row := range s.size {
		s.sandwich(row*s.size, 1)
	}
	for col := range s.size {
		s.sandwich(col, s.size)
	}
}

func (s *sketch) sandwich(start, stride int) {
	cells := make([]int, s.size)
	values := make([]puzzle.Value, s.size)
	for i := range cells {
		cells[i] = start + i*stride
		values[i] = s.solution[cells[i]]
	}
	low := slices.Index(values, slices.Min(values))
	high := slices.Index(values, slices.Max(values))
	if low == high {
		return
	}
	filling := total(s.solution, cells[min(low, high)+1:max(low, high)])
	s.lines = append(s.lines, fmt.Sprintf("sandwich %d %s-%s", filling, s.name(cells[0]), s.name(cells[s.size-1])))
}

// total adds up the values that g has in some cells.
func total(g puzzle.Grid, cells []int) (sum int) {
	for _, c := range cells {
		sum += int(g[c])
	}
	return sum
}
