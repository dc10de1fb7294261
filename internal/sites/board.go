package sites

import (
	"cmp"
	"slices"

	"satgrid/internal/geometry"
	"satgrid/internal/rules"
	"satgrid/puzzle"
)

type cell = puzzle.Cell

// A board is a puzzle, with the rule lines that are drawn on it already.
type board struct {
	puzzle   *puzzle.Puzzle
	shape    puzzle.Shape
	drawn    []rules.Line
	groupsOf [][]int // for each cell, the numbers of the groups of distinct cells that it is in
}

func newBoard(p *puzzle.Puzzle, drawn []rules.Line) *board {
	b := &board{puzzle: p, shape: p.Shape(), drawn: drawn, groupsOf: make([][]int, p.Shape().Cells())}
	for number, group := range groups(p.Rules()) {
		for _, c := range group {
			i := b.shape.Index(c)
			b.groupsOf[i] = append(b.groupsOf[i], number)
		}
	}
	return b
}

func groups(in []puzzle.Rule) [][]cell {
	var all [][]cell
	for _, rule := range in {
		for _, cells := range rule.Distinct {
			all = append(all, cells)
		}
	}
	return all
}

// mustDiffer reports whether the cells at two indexes share a group.
func (b *board) mustDiffer(i, j int) bool {
	return slices.ContainsFunc(b.groupsOf[i], func(group int) bool { return slices.Contains(b.groupsOf[j], group) })
}

// place returns a site for each rule in each place.
func (b *board) place(places [][]cell, each ...rule) []Site {
	var all []Site
	for _, cells := range places {
		indexes := make([]int, len(cells))
		for i, c := range cells {
			indexes[i] = b.shape.Index(c)
		}
		for _, r := range each {
			all = append(all, Site{rule: r, board: b, cells: cells, indexes: indexes})
		}
	}
	return all
}

// paths returns every walk over so many different cells that goes from side to side and keeps
// off those that are taken.
func (b *board) paths(length int, taken map[cell]bool) [][]cell {
	var all [][]cell
	var walk func(path []cell, next cell)
	walk = func(path []cell, next cell) {
		if taken[next] || slices.Contains(path, next) {
			return
		}
		path = append(slices.Clip(path), next)
		if len(path) == length {
			all = append(all, path)
			return
		}
		for _, neighbour := range geometry.Neighbours(b.shape, next) {
			walk(path, neighbour)
		}
	}
	for i := range b.shape.Cells() {
		if start := b.shape.Cell(i); b.shape.Contains(start) {
			walk(nil, start)
		}
	}
	return all
}

// pieces returns, in reading order, every set of so many free cells that hang together by
// their sides. It is for up to three cells, which always make a path.
func (b *board) pieces(size int, taken map[cell]bool) [][]cell {
	all := b.paths(size, taken)
	for _, cells := range all {
		slices.SortFunc(cells, inReadingOrder)
	}
	return sortedSet(all)
}

// sortedSet sorts lists of cells, and leaves each one once.
func sortedSet(lists [][]cell) [][]cell {
	slices.SortFunc(lists, func(a, b []cell) int { return slices.CompareFunc(a, b, inReadingOrder) })
	return slices.CompactFunc(lists, slices.Equal)
}

func inReadingOrder(a, b cell) int { return cmp.Or(a.Row-b.Row, a.Col-b.Col) }

// rowsAndColumns returns those of each Sudoku grid on the board, or else of the board itself.
func (b *board) rowsAndColumns() [][]cell {
	all := slices.Concat(geometry.Rows(b.shape), geometry.Columns(b.shape))
	if b.shape.Kind == puzzle.KindSamurai || b.shape.Grids != "" {
		all = b.straightHouses()
	}
	for i, cells := range all {
		all[i] = geometry.OnBoard(b.shape, cells)
	}
	return slices.DeleteFunc(all, func(cells []cell) bool { return len(cells) < 2 })
}

func (b *board) straightHouses() [][]cell {
	all := b.puzzle.Rules()
	basic := all[:len(all)-len(b.puzzle.ExtraRules())]
	houses := slices.DeleteFunc(groups(basic), func(cells []cell) bool { return !geometry.InOneRowOrColumn(cells) })
	return sortedSet(houses) // a box may be a row too
}

// cellsOf returns the cells of some of the lines that are drawn.
func (b *board) cellsOf(wanted func(rules.Line) bool) map[cell]bool {
	cells := map[cell]bool{}
	for _, l := range b.drawn {
		if !wanted(l) {
			continue
		}
		for _, c := range slices.Concat(l.Head, l.Cells) {
			cells[c] = true
		}
	}
	return cells
}

// edgesWithDots returns the pairs that have a dot, an X or a V between them, in both orders.
func (b *board) edgesWithDots() map[geometry.Pair]bool {
	edges := map[geometry.Pair]bool{}
	for _, l := range b.drawn {
		if l.Look.Figure == rules.Dot || l.Look.Figure == rules.Letter {
			edges[geometry.Pair(l.Cells)] = true
			edges[geometry.Pair(geometry.Reversed(l.Cells))] = true
		}
	}
	return edges
}

func (b *board) isCage(l rules.Line) bool {
	switch l.Word {
	case "cage", "product":
		return true
	case "sum":
		return !isLittleKiller(l)
	case "distinct": // a cage without a total, unless it is a whole region
		return len(l.Cells) < int(b.shape.MaxValue())
	}
	return false
}

// isLittleKiller reports whether a sum runs along a diagonal.
func isLittleKiller(l rules.Line) bool {
	if len(l.Cells) < 2 {
		return false
	}
	first := geometry.Between(l.Cells[0], l.Cells[1])
	turns := func(step geometry.Pair) bool { return geometry.Between(step[0], step[1]) != first }
	isSlanted := first.Down != 0 && first.Right != 0
	return isSlanted && !slices.ContainsFunc(geometry.Steps(l.Cells), turns)
}

// isNumberedDot reports whether l may be a KenKen's difference or quotient.
func isNumberedDot(l rules.Line) bool { return l.Look.Figure == rules.Dot && l.Number != "" }

// isLine reports whether l is drawn as a line through its cells.
func isLine(l rules.Line) bool {
	switch l.Look.Figure {
	case rules.Thermo, rules.Path, rules.Arrow, rules.RingEnds, rules.DiamondEnds:
		return true
	}
	return false
}
