package picture

import (
	"slices"
	"strings"

	"satgrid/internal/rules"
	"satgrid/puzzle"
)

// An arranger remembers which places are taken, so that no rule hides another.
type arranger struct {
	*drawing
	taken   map[place]int
	shaded  bool // some rule other than an Area shades cells
	letters int  // how many rules have a letter to tie their parts together
}

// A place is a cell, or a step between two, for one family of figures.
type place struct {
	family   rules.Figure
	from, to puzzle.Cell
}

// arrange decides where each rule goes, and which must be written out.
func (d *drawing) arrange() {
	a := arranger{drawing: d, taken: map[place]int{}}
	a.shaded = slices.ContainsFunc(d.rules, func(r rule) bool { return rules.Windows <= r.Look.Figure && r.Look.Figure <= rules.Square })
	if d.Shape.Kind == puzzle.KindMagic || slices.ContainsFunc(d.rules, d.isLittleKiller) {
		d.near, d.far = point{clueBand, clueBand}, point{clueBand, clueBand}
		for i := range d.Shape.Size {
			for _, edge := range []int{-1, d.Shape.Size} {
				a.takeCells(rules.Sight, puzzle.Cell{Row: edge, Col: i}, puzzle.Cell{Row: i, Col: edge})
			}
		}
	}
	for i := range d.rules {
		r := &d.rules[i]
		a.arrange(r)
		r.spelled = r.spelled || r.astray && r.Look.Figure != rules.Outside || shorten(r.Number) != r.Number
	}
	slices.SortStableFunc(d.rules, byFigure) // some areas became cages
}

func (d *drawing) isLittleKiller(r rule) bool {
	if r.Look.Figure != rules.Outside || d.Shape.Kind == puzzle.KindMagic {
		return false
	}
	_, found := d.crossing(r.Cells, corners)
	return found
}

func (a *arranger) arrange(r *rule) {
	switch r.Look.Figure {
	case rules.Area:
		// Shading is for a region as large as a row, and would drown other shading.
		if len(r.Cells) != a.Shape.Size || a.shaded {
			r.Look = rules.Look{Figure: rules.Cage, Colour: ink}
		}
		a.outlines(r, r.Cells)
	case rules.Cage:
		a.outlines(r, r.Cells)
	case rules.Groups:
		r.tag = a.letter()
		a.outlines(r, r.Groups...)
	case rules.Copies:
		r.tag = a.letter()
		a.outlines(r, r.Head, r.Cells)
		r.spelled = r.spelled || !isShifted(r.Head, r.Cells)
	case rules.Ring:
		r.tag, r.depth = a.letter(), a.takeCells(rules.Ring, r.Cells...)
	case rules.Tint:
		r.depth = a.takeCells(rules.Tint, r.Cells...)
		r.spelled = r.depth > 2
	case rules.Options:
		const mostLegible = 6
		r.depth = a.takeCells(rules.Options, r.Cells...)
		r.spelled = r.depth > 0 || len(r.Values) > mostLegible
	case rules.Thermo, rules.Path, rules.RingEnds, rules.DiamondEnds:
		const longPattern = 12
		r.depth = slices.Max(append(a.takeSteps(rules.Path, r.Cells), 0))
		r.spelled = r.depth > 1 || hasJump(r.Cells) || len(r.Pattern) > longPattern
	case rules.Arrow:
		r.spelled = hasJump(r.Cells) || !slices.ContainsFunc(r.Head, func(c puzzle.Cell) bool { return touch(c, r.Cells[0]) })
	case rules.Dot, rules.Sign, rules.Letter:
		r.shifts = a.takeSteps(rules.Dot, r.Cells)
		r.spelled = hasJump(r.Cells) || slices.Max(append(r.shifts, 0)) >= len(borderShifts)
	case rules.Sight:
		a.sight(r)
	case rules.Outside:
		if r.astray = !a.isLittleKiller(*r) || a.take(place{rules.Outside, r.Cells[0], r.Cells[len(r.Cells)-1]}) > 0; r.astray {
			a.outlines(r, r.Cells)
		}
	case rules.Quad:
		a.quad(r)
	}
}

// letter is no number, which would pass for a cage's sum.
func (a *arranger) letter() string {
	a.letters++
	return strings.ToLower(letters(a.letters - 1))
}

// take returns how often p was taken before.
func (a *arranger) take(p place) int {
	a.taken[p]++
	return a.taken[p] - 1
}

// takeCells returns how often the busiest of the cells was taken before.
func (a *arranger) takeCells(family rules.Figure, cells ...puzzle.Cell) (depth int) {
	for _, c := range cells {
		depth = max(depth, a.taken[place{family: family, from: c}])
	}
	for _, c := range cells {
		a.taken[place{family: family, from: c}] = depth + 1
	}
	return depth
}

// takeSteps returns how often each step along the cells was taken before.
func (a *arranger) takeSteps(family rules.Figure, cells []puzzle.Cell) (depths []int) {
	for i := range len(cells) - 1 {
		ends := slices.SortedFunc(slices.Values(cells[i:i+2]), inReadingOrder)
		depths = append(depths, a.take(place{family, ends[0], ends[1]}))
	}
	return depths
}

// outlines nests r's outlines in those before them. Where two cages with labels
// overlap, the picture cannot show whose label is whose.
func (a *arranger) outlines(r *rule, groups ...[]puzzle.Cell) {
	for _, cells := range groups {
		r.depth = max(r.depth, a.takeCells(rules.Cage, cells...))
		r.spelled = r.spelled || !isOnePiece(cells) || r.Look.Figure != rules.Area && a.takeCells(rules.Groups, cells...) > 0
	}
}

func (a *arranger) sight(r *rule) {
	const mostBands = 5
	step, found := a.crossing(r.Cells, sides)
	if found {
		r.depth = a.takeCells(rules.Sight, moved(r.Cells[0], step.times(-1)))
	}
	if r.astray = !found || r.depth >= mostBands; r.astray {
		return
	}
	reach := step.times(float64(r.depth+1) * clueBand)
	a.near = point{max(a.near.x, reach.x), max(a.near.y, reach.y)}
	a.far = point{max(a.far.x, -reach.x), max(a.far.y, -reach.y)}
}

func (a *arranger) quad(r *rule) {
	cells := slices.SortedFunc(slices.Values(r.Cells), inReadingOrder)
	first := cells[0]
	block := []puzzle.Cell{first, moved(first, point{1, 0}), moved(first, point{0, 1}), moved(first, point{1, 1})}
	if r.astray = !slices.Equal(cells, block) || len(r.Values) > len(block) || a.takeCells(rules.Quad, first) > 0; r.astray {
		a.outlines(r, r.Cells)
		return
	}
	a.cornerUsed[block[3]] = quadRadius - 1
}

// touch reports whether two cells share a side or a corner.
func touch(a, b puzzle.Cell) bool { return a != b && stepBetween(a, b).length() < 2 }

func hasJump(cells []puzzle.Cell) bool {
	for i := range len(cells) - 1 {
		if !touch(cells[i], cells[i+1]) {
			return true
		}
	}
	return false
}

// isOnePiece reports whether cells hang together by their sides, each listed once.
func isOnePiece(cells []puzzle.Cell) bool {
	left := make(map[puzzle.Cell]bool, len(cells))
	for _, c := range cells {
		left[c] = true
	}
	delete(left, cells[0])
	reached := []puzzle.Cell{cells[0]}
	for i := 0; i < len(reached); i++ {
		for _, step := range sides {
			if next := moved(reached[i], step); left[next] {
				delete(left, next)
				reached = append(reached, next)
			}
		}
	}
	return len(reached) == len(cells)
}

// isShifted reports whether one step takes each of from to its cell in to.
func isShifted(from, to []puzzle.Cell) bool {
	step := stepBetween(from[0], to[0])
	return slices.EqualFunc(from, to, func(a, b puzzle.Cell) bool { return moved(a, step) == b })
}
