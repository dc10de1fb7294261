package generate

import (
	"fmt"
	"slices"

	"satgrid/format"
	"satgrid/internal/rules"
	"satgrid/puzzle"
)

// The regions of a jigsaw come before the solution, and the cages of a killer
// stand in for the clues. The other rules are read off the solution.
const (
	jigsaw = "jigsaw"
	killer = "killer"
)

var markings = []struct {
	name string
	draw func(*sketch)
}{
	{"thermo", (*sketch).thermos},
	{"arrow", (*sketch).arrows},
	{"kropki", (*sketch).dots},
	{"sandwich", (*sketch).sandwiches},
}

// Drawable returns the names of the rules that can be drawn at random.
func Drawable() []string {
	names := []string{killer, jigsaw}
	for _, m := range markings {
		names = append(names, m.name)
	}
	return names
}

// drawRules draws a solution, and all rules but cages. It reports whether they
// go with the recipe's own, some of which depend on regions or dots.
func (d *draft) drawRules() (fits bool, err error) {
	if d.drawn = nil; d.rules == nil || len(d.With) > 0 {
		if err := d.compile(); err != nil {
			return false, err
		}
	}
	if d.solution, err = d.first(d.randomOrder()); err != nil {
		return false, err
	} else if d.solution == nil {
		return false, fmt.Errorf("%w: no %dx%[2]d grid keeps to the rules", ErrImpossible, d.shape().Size)
	}
	if len(d.With) == 0 {
		return true, nil
	}
	if d.draws(jigsaw) {
		if fits, err := d.drawRegions(); !fits {
			return false, err
		}
	}
	s := &sketch{plane: plane{d.shape().Size, d.random}, solution: d.solution, onLine: d.keptLines()}
	for _, m := range markings {
		if d.draws(m.name) {
			m.draw(s)
		}
	}
	d.drawn = append(d.drawn, slices.DeleteFunc(s.lines, d.repeats)...)
	if err := d.compile(); err != nil {
		return false, err
	}
	return d.blank.Check(d.solution) == nil, nil
}

func (d *draft) repeats(line string) bool {
	return slices.ContainsFunc(d.Rules, func(r format.Rule) bool { return r.Text == line })
}

// keptLines returns, for each cell, whether one of the recipe's own lines is on it.
func (d *draft) keptLines() []bool {
	taken := make([]bool, len(d.solution))
	for _, l := range d.kept() {
		if slices.Contains([]rules.Figure{rules.Thermo, rules.Path, rules.Arrow, rules.RingEnds, rules.DiamondEnds}, l.Look.Figure) {
			for _, c := range slices.Concat(l.Head, l.Cells) {
				taken[d.shape().Index(c)] = true
			}
		}
	}
	return taken
}

// A sketch is rules that a solution keeps to.
type sketch struct {
	plane
	solution puzzle.Grid
	onLine   []bool
	lines    []string
}

func (s *sketch) add(words string, cells ...int) { s.lines = append(s.lines, s.line(words, cells)) }

// walks draws up to a number of lines, each the longest of a few random walks
// that are whole. Lines share no cell and go only sideways, so they never cross.
func (s *sketch) walks(word string, count int, mayStep, isWhole func(path []int) bool) {
	const shortest, longest, walksFromCell = 3, 6, 12
	for _, start := range s.random.Perm(len(s.solution)) {
		var best []int
		for i := 0; i < walksFromCell && count > 0 && !s.onLine[start]; i++ {
			for path := []int{start}; len(path) < longest; {
				steps := slices.DeleteFunc(s.beside(path[len(path)-1]), func(c int) bool {
					return s.onLine[c] || slices.Contains(path, c) || !mayStep(append(slices.Clip(path), c))
				})
				if len(steps) == 0 {
					break
				}
				if path = append(path, steps[s.random.IntN(len(steps))]); isWhole(path) && len(path) > len(best) {
					best = path
				}
			}
		}
		if len(best) >= shortest {
			for _, c := range best {
				s.onLine[c] = true
			}
			s.add(word, best...)
			count--
		}
	}
}

// cellsPerLine leaves room for thermometers and arrows together.
const cellsPerLine = 11

func (s *sketch) thermos() {
	rises := func(path []int) bool { return s.solution[path[len(path)-2]] < s.solution[path[len(path)-1]] }
	s.walks("thermo", 1+len(s.solution)/cellsPerLine, rises, func(path []int) bool { return len(path) >= min(4, s.size-1) })
}

func (s *sketch) arrows() {
	missing := func(path []int) int { return int(s.solution[path[0]]) - total(s.solution, path[1:]) }
	s.walks("arrow", 1+len(s.solution)/cellsPerLine, func(path []int) bool { return missing(path) >= 0 }, func(path []int) bool { return missing(path) == 0 })
}

// dots draws about two in three of the possible dots.
func (s *sketch) dots() {
	for a, x := range s.solution {
		for _, b := range s.beside(a) {
			switch y := s.solution[b]; {
			case b < a || s.random.IntN(3) == 0:
			case x == 2*y || y == 2*x:
				s.add("black", a, b)
			case x == y+1 || y == x+1:
				s.add("white", a, b)
			}
		}
	}
}

func (s *sketch) sandwiches() {
	for i := range 2 * s.size {
		start, stride := i*s.size, 1
		if i >= s.size {
			start, stride = i-s.size, s.size
		}
		cells, values := make([]int, s.size), make([]puzzle.Value, s.size)
		for k := range cells {
			cells[k], values[k] = start+k*stride, s.solution[start+k*stride]
		}
		low, high := slices.Index(values, slices.Min(values)), slices.Index(values, slices.Max(values))
		if low != high {
			filling := total(s.solution, cells[min(low, high)+1:max(low, high)])
			s.lines = append(s.lines, fmt.Sprintf("sandwich %d %s-%s", filling, s.name(cells[0]), s.name(cells[s.size-1])))
		}
	}
}

func total(g puzzle.Grid, cells []int) (sum int) {
	for _, c := range cells {
		sum += int(g[c])
	}
	return sum
}
