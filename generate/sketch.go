package generate

import (
	"cmp"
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
	onLine    []bool        // by cell
	marked    map[edge]bool // with a dot, a sign or a letter
	ruleLines []string
}

func (s *sketch) add(words string, cells ...int) {
	s.ruleLines = append(s.ruleLines, s.line(words, cells))
}

// A lineKind says which walks through a solution make one kind of line.
type lineKind struct {
	word    string
	mayGrow func(cells []int) bool // the walk keeps to the rule so far
	mayEnd  func(cells []int) bool // it may also end here
}

func (s *sketch) thermos() {
	s.drawLines(lineKind{
		word: "thermo",
		mayGrow: func(cells []int) bool {
			last := len(cells) - 1
			return s.solution[cells[last-1]] < s.solution[cells[last]]
		},
		mayEnd: func(cells []int) bool { return len(cells) >= min(4, s.size-1) },
	})
}

func (s *sketch) arrows() {
	missing := func(cells []int) int { return int(s.solution[cells[0]]) - total(s.solution, cells[1:]) }
	s.drawLines(lineKind{
		word:    "arrow",
		mayGrow: func(cells []int) bool { return missing(cells) >= 0 },
		mayEnd:  func(cells []int) bool { return missing(cells) == 0 },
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

// walk goes from a cell at random, and returns the longest line that may end on its way.
func (s *sketch) walk(kind lineKind, start int) (longest []int) {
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
		if kind.mayEnd(cells) {
			longest = cells
		}
	}
	return longest
}

// dots draws about two in three of the possible dots.
func (s *sketch) dots() {
	for _, e := range s.edges() {
		isLeftOut := s.random.IntN(3) == 0
		if isLeftOut || s.marked[e] {
			continue
		}
		x, y := s.solution[e.first], s.solution[e.second]
		switch {
		case x == 2*y || y == 2*x:
			s.add("black", e.first, e.second)
			s.marked[e] = true
		case x == y+1 || y == x+1:
			s.add("white", e.first, e.second)
			s.marked[e] = true
		}
	}
}

// signs draws a Futoshiki's sign between all neighbours that have nothing between them yet.
func (s *sketch) signs() {
	for _, e := range s.edges() {
		if s.marked[e] {
			continue
		}
		if s.solution[e.first] < s.solution[e.second] {
			s.add("less", e.first, e.second)
		} else {
			s.add("greater", e.first, e.second)
		}
	}
}

// sandwiches draws a clue for each row and column.
func (s *sketch) sandwiches() {
	byValue := func(a, b int) int { return cmp.Compare(s.solution[a], s.solution[b]) }
	for _, cells := range s.rowsAndColumns() {
		low := slices.Index(cells, slices.MinFunc(cells, byValue))
		high := slices.Index(cells, slices.MaxFunc(cells, byValue))
		if low != high {
			s.addOutside("sandwich", total(s.solution, cells[min(low, high)+1:max(low, high)]), cells)
		}
	}
}

// skyscrapers draws a clue at both ends of each row and column.
func (s *sketch) skyscrapers() {
	for _, cells := range s.rowsAndColumns() {
		s.addOutside("skyscraper", s.visible(cells), cells)
		slices.Reverse(cells)
		s.addOutside("skyscraper", s.visible(cells), cells)
	}
}

// visible returns how many of some cells are taller than all before them.
func (s *sketch) visible(cells []int) (count int) {
	var tallest puzzle.Value
	for _, c := range cells {
		if s.solution[c] > tallest {
			tallest = s.solution[c]
			count++
		}
	}
	return count
}

// addOutside adds a clue that looks along a row or a column.
func (s *sketch) addOutside(word string, clue int, cells []int) {
	line := fmt.Sprintf("%s %d %s-%s", word, clue, s.name(cells[0]), s.name(cells[len(cells)-1]))
	s.ruleLines = append(s.ruleLines, line)
}

// total adds up the values that g has in some cells.
func total(g puzzle.Grid, cells []int) (sum int) {
	for _, c := range cells {
		sum += int(g[c])
	}
	return sum
}
