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
	solution  puzzle.Grid
	onLine    []bool // by cell
	ruleLines []string
}

func (s *sketch) add(words string, cells ...int) {
	s.ruleLines = append(s.ruleLines, s.line(words, cells))
}

// A lineKind says which walks through a solution make one kind of line.
type lineKind struct {
	word    string
	mayGrow func(cells []int) bool // the walk keeps to the rule so far
	isWhole func(cells []int) bool // it may also end here
}

func (s *sketch) thermos() {
	s.drawLines(lineKind{
		word: "thermo",
		mayGrow: func(cells []int) bool {
			last := len(cells) - 1
			return s.solution[cells[last-1]] < s.solution[cells[last]]
		},
		isWhole: func(cells []int) bool { return len(cells) >= min(4, s.size-1) },
	})
}

func (s *sketch) arrows() {
	missing := func(cells []int) int { return int(s.solution[cells[0]]) - total(s.solution, cells[1:]) }
	s.drawLines(lineKind{
		word:    "arrow",
		mayGrow: func(cells []int) bool { return missing(cells) >= 0 },
		isWhole: func(cells []int) bool { return missing(cells) == 0 },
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
			if cells := s.walk(kind, start); len(cells) > len(best) {
				best = cells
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
	cells := []int{start}
	for len(cells) < longestLine {
		var next []int
		for _, c := range s.beside(cells[len(cells)-1]) {
			isFree := !s.onLine[c] && !slices.Contains(cells, c)
			if isFree && kind.mayGrow(append(slices.Clip(cells), c)) {
				next = append(next, c)
			}
		}
		if len(next) == 0 {
			break
		}
		cells = append(cells, next[s.random.IntN(len(next))])
		if kind.isWhole(cells) {
			whole = cells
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
	s.ruleLines = append(s.ruleLines, fmt.Sprintf("sandwich %d %s-%s", filling, s.name(cells[0]), s.name(cells[s.size-1])))
}

// total adds up the values that g has in some cells.
func total(g puzzle.Grid, cells []int) (sum int) {
	for _, c := range cells {
		sum += int(g[c])
	}
	return sum
}
