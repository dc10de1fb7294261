package picture

import (
	"slices"
	"strings"

	"satgrid/internal/geometry"
	"satgrid/internal/rules"
	"satgrid/puzzle"
)

// An arranger remembers which places are taken, so that no rule hides another.
type arranger struct {
	*drawing
	taken       map[place]int // how many rules are in each place
	shaded      bool          // whether some rule other than an Area shades cells
	lettersUsed int           // how many rules have a letter to tie their pieces together
}

// A layer is the figures that can hide each other when they share a place.
type layer int

const (
	outlineLayer layer = iota // the outlines of cages and areas
	labelLayer                // those outlines that have a label
	ringLayer
	tintLayer
	optionsLayer
	lineLayer
	borderLayer // dots, signs and letters between two cells
	quadLayer
	sightLayer        // clues at the ends of rows and columns
	littleKillerLayer // clues at the ends of diagonals
)

// A place is a cell, or a pair of cells, in one layer.
type place struct {
	layer    layer
	from, to puzzle.Cell // the same, for one cell
}

// arrange decides where each rule goes, and which must be written out.
func (d *drawing) arrange() {
	a := arranger{drawing: d, taken: map[place]int{}, shaded: slices.ContainsFunc(d.rules, shadesCells)}
	if d.Shape.Kind == puzzle.KindMagic || slices.ContainsFunc(d.rules, d.isLittleKiller) {
		a.reserveInnerRing()
	}
	if d.hasKind("skyscraper") {
		a.frame() // Its clues may be on any side, so all of a booklet's grids get one size.
	}
	for i := range d.rules {
		r := &d.rules[i]
		a.arrangeRule(r)
		// A sum that is no little killer becomes a cage, which leaves no doubt.
		unusualFigure := r.irregular && r.Look.Figure != rules.Outside
		numberIsCut := shorten(r.Number) != r.Number
		if unusualFigure || numberIsCut {
			r.ambiguous = true
		}
	}
	for i, r := range d.rules {
		if r.Look.Figure == rules.Target {
			d.rules[i].crowded = a.taken[borderOverTarget(r)] > shiftsOverTarget
		}
	}
	slices.SortStableFunc(d.rules, byFigure) // Some areas have become cages.
}

// shadesCells reports whether r is a rule other than an Area that colours its cells.
func shadesCells(r rule) bool {
	switch r.Look.Figure {
	case rules.Windows, rules.Tint, rules.Copies, rules.Inward, rules.Outward, rules.Disc, rules.Square:
		return true
	}
	return false
}

// isLittleKiller reports whether r is a sum along a whole diagonal. A lone cell is no
// diagonal, even in a corner. A magic square has no room for one, since its own sums
// are around it.
func (d *drawing) isLittleKiller(r rule) bool {
	isSumOfSeveral := r.Look.Figure == rules.Outside && len(r.Cells) > 1
	if !isSumOfSeveral || d.Shape.Kind == puzzle.KindMagic {
		return false
	}
	_, found := d.crossing(r.Cells, diagonals)
	return found
}

// frame leaves room for one ring of clues all round the grid.
func (a *arranger) frame() {
	a.topLeftMargin = pt(clueBand, clueBand)
	a.bottomRightMargin = pt(clueBand, clueBand)
}

// reserveInnerRing keeps the first ring round the grid for magic sums or little
// killers. The clues of rows and columns go further out.
func (a *arranger) reserveInnerRing() {
	a.frame()
	for row := range a.Shape.Size {
		a.takeCells(sightLayer, puzzle.Cell{Row: row, Col: -1}, puzzle.Cell{Row: row, Col: a.Shape.Cols()})
	}
	for col := range a.Shape.Cols() {
		a.takeCells(sightLayer, puzzle.Cell{Row: -1, Col: col}, puzzle.Cell{Row: a.Shape.Size, Col: col})
	}
}

func (a *arranger) arrangeRule(r *rule) {
	switch r.Look.Figure {
	case rules.Area:
		// Shading is for a region as large as a row, and would drown other shading.
		if len(r.Cells) != a.rowLength() || a.shaded {
			r.Look = rules.Look{Figure: rules.Cage, Colour: ink}
		}
		a.arrangeOutlines(r, r.Cells)
	case rules.Target:
		a.arrangeOutlines(r, r.Cells)
		a.taken[borderOverTarget(*r)] = shiftsOverTarget
	case rules.Cage:
		a.arrangeOutlines(r, r.Cells)
	case rules.Lists:
		r.tag = a.nextLetter()
		a.arrangeOutlines(r, r.Lists...)
	case rules.Copies:
		r.tag = a.nextLetter()
		a.arrangeOutlines(r, r.Head, r.Cells)
		if !isShifted(r.Head, r.Cells) {
			r.ambiguous = true
		}
	case rules.Ring:
		r.tag = a.nextLetter()
		r.depth = a.takeCells(ringLayer, r.Cells...)
	case rules.Tint:
		r.depth = a.takeCells(tintLayer, r.Cells...)
		r.ambiguous = r.depth >= mostTints
	case rules.Options:
		const mostLegible = 6
		r.depth = a.takeCells(optionsLayer, r.Cells...)
		r.ambiguous = r.depth > 0 || len(r.Values) > mostLegible
	case rules.Thermo, rules.Path, rules.RingEnds, rules.DiamondEnds:
		const longestPattern = 12
		r.depth = deepest(a.takeSteps(lineLayer, r.Cells))
		r.ambiguous = r.depth > 1 || hasJump(r.Cells) || len(r.Pattern) > longestPattern
	case rules.Arrow:
		startsAtHead := slices.ContainsFunc(r.Head, func(c puzzle.Cell) bool { return touch(c, r.Cells[0]) })
		r.ambiguous = hasJump(r.Cells) || !startsAtHead
	case rules.Dot, rules.Sign, rules.Letter:
		r.borderDepths = a.takeSteps(borderLayer, r.Cells)
		r.ambiguous = hasJump(r.Cells) || deepest(r.borderDepths) >= len(borderShifts)
	case rules.Sight:
		a.arrangeSight(r)
	case rules.Outside:
		a.arrangeSum(r)
	case rules.Quad:
		a.arrangeQuad(r)
	}
}

// nextLetter returns a new tag. It is a letter, since a number would pass for a cage's sum.
func (a *arranger) nextLetter() string {
	letter := strings.ToLower(letters(a.lettersUsed))
	a.lettersUsed++
	return letter
}

// take returns how often p was taken before.
func (a *arranger) take(p place) int {
	depth := a.taken[p]
	a.taken[p]++
	return depth
}

// takeCells takes all the cells at one depth, the least that is free in each, and returns it.
func (a *arranger) takeCells(l layer, cells ...puzzle.Cell) int {
	depth := 0
	for _, c := range cells {
		depth = max(depth, a.taken[place{layer: l, from: c, to: c}])
	}
	for _, c := range cells {
		a.taken[place{layer: l, from: c, to: c}] = depth + 1
	}
	return depth
}

// takeSteps returns how often each step along the cells was taken before, in either direction.
func (a *arranger) takeSteps(l layer, cells []puzzle.Cell) []int {
	var depths []int
	for i := range len(cells) - 1 {
		from, to := cells[i], cells[i+1]
		if inReadingOrder(from, to) > 0 {
			from, to = to, from
		}
		depths = append(depths, a.take(place{layer: l, from: from, to: to}))
	}
	return depths
}

// deepest returns the largest of some depths, or 0 if there are none.
func deepest(depths []int) int {
	if len(depths) == 0 {
		return 0
	}
	return slices.Max(depths)
}

// arrangeOutlines nests r's outlines in those before them. Where two cages with
// labels overlap, the picture cannot show whose label is whose.
func (a *arranger) arrangeOutlines(r *rule, outlined ...[]puzzle.Cell) {
	for _, cells := range outlined {
		r.depth = max(r.depth, a.takeCells(outlineLayer, cells...))
		if !geometry.IsOnePiece(cells) {
			r.ambiguous = true
		}
		// A rule that is written out needs no claim on its label.
		if r.ambiguous || r.Look.Figure == rules.Area {
			continue
		}
		r.ambiguous = a.takeCells(labelLayer, cells...) > 0
	}
}

// arrangeSight puts a clue in the first free ring at the end of its row or column,
// and widens the margin to hold it.
func (a *arranger) arrangeSight(r *rule) {
	const mostRings = 5
	inward, found := a.crossing(r.Cells, sides)
	if !found {
		r.irregular = true
		return
	}
	r.depth = a.takeCells(sightLayer, moved(a.entry(r.Cells[0], inward), inward.reversed()))
	if r.depth >= mostRings {
		r.irregular = true
		return
	}
	margin := float64(r.depth+1) * clueBand
	switch inward {
	case right:
		a.topLeftMargin.x = max(a.topLeftMargin.x, margin)
	case down:
		a.topLeftMargin.y = max(a.topLeftMargin.y, margin)
	case left:
		a.bottomRightMargin.x = max(a.bottomRightMargin.x, margin)
	case up:
		a.bottomRightMargin.y = max(a.bottomRightMargin.y, margin)
	}
}

// arrangeSum leaves a little killer outside the grid, if it is the first on its
// diagonal. Any other sum gets an outline.
func (a *arranger) arrangeSum(r *rule) {
	if a.isLittleKiller(*r) {
		diagonal := place{layer: littleKillerLayer, from: r.Cells[0], to: r.Cells[len(r.Cells)-1]}
		if a.take(diagonal) == 0 {
			return
		}
	}
	r.irregular = true
	a.arrangeOutlines(r, r.Cells)
}

// arrangeQuad puts a quad on the corner where its four cells meet, if they do and
// it is the first there. Any other gets an outline.
func (a *arranger) arrangeQuad(r *rule) {
	cells := slices.SortedFunc(slices.Values(r.Cells), inReadingOrder)
	topLeft := cells[0]
	bottomRight := moved(topLeft, down.plus(right))
	square := []puzzle.Cell{topLeft, moved(topLeft, right), moved(topLeft, down), bottomRight}
	fitsCircle := slices.Equal(cells, square) && len(r.Values) <= len(square)
	if fitsCircle && a.takeCells(quadLayer, topLeft) == 0 {
		a.cornerUsed[bottomRight] = quadRadius - 1
		return
	}
	r.irregular = true
	a.arrangeOutlines(r, r.Cells)
}

// touch reports whether two cells share a side or a corner.
func touch(a, b puzzle.Cell) bool { return a != b && stepBetween(a, b).length() < 2 }

// hasJump reports whether some cell does not touch the next.
func hasJump(cells []puzzle.Cell) bool {
	for i := range len(cells) - 1 {
		if !touch(cells[i], cells[i+1]) {
			return true
		}
	}
	return false
}

// isShifted reports whether one step takes each of from to its cell in to.
func isShifted(from, to []puzzle.Cell) bool {
	step := stepBetween(from[0], to[0])
	return slices.EqualFunc(from, to, func(a, b puzzle.Cell) bool { return moved(a, step) == b })
}
