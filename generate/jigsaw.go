package generate

import (
	"slices"
	"strconv"

	"satgrid/internal/rules"
	"satgrid/puzzle"
)

// maxRefilled is the largest jigsaw that is quick to fill without a solution to start from.
const maxRefilled = 10

// maxRounds ends the trading on a grid too small to give every region a new shape.
const maxRounds = 30

// tradesPerRound is how often each cell is offered before the grid is filled anew.
const tradesPerRound = 3

// drawRegions bends the boxes, or else the rows, into a jigsaw. Most random
// regions admit no grid, which is slow to prove. So regions only trade cells that
// hold the same value, and a new solution then opens new trades.
func (d *draft) drawRegions() (fits bool, err error) {
	size := d.shape().Size
	boxes := boxesOrRows(d.shape())
	regions := slices.Clone(boxes)
	for range maxRounds {
		if regions.departsFrom(boxes, size) {
			break
		}
		for range tradesPerRound {
			d.plane().trade(regions, boxes, d.solution)
		}
		d.drawn = []marking{{kind: jigsaw, lines: []string{regions.jigsawLine(size)}}}
		if size > maxRefilled {
			continue
		}
		if err := d.compile(); err != nil {
			return false, err
		}
		d.solution, err = d.firstSolution(d.randomOrder())
		if err != nil || d.solution == nil {
			return false, err
		}
	}
	// Tiny grids have no other regions, and the rows of large ones have too few trades to bend.
	startsFromRows := boxes[size-1] == boxes[0]
	mustStayPlain := size < 4 || (size > maxRefilled && startsFromRows)
	return mustStayPlain || !regions.hasRectangle(size), nil
}

func boxesOrRows(shape puzzle.Shape) tiling {
	box := shape.Box
	if box == (puzzle.Box{}) {
		box = puzzle.Box{Rows: 1, Cols: shape.Size}
	}
	boxesAcross := shape.Size / box.Cols
	regions := make(tiling, shape.Size*shape.Size)
	for i := range regions {
		c := shape.Cell(i)
		regions[i] = c.Row/box.Rows*boxesAcross + c.Col/box.Cols
	}
	return regions
}

// jigsawLine returns the rule line that has t for its regions.
func (t tiling) jigsawLine(size int) string {
	const letters = 26
	labels := make([]string, len(t))
	for c, region := range t {
		if size <= letters {
			labels[c] = string(rune('A' + region))
		} else {
			labels[c] = strconv.Itoa(region + 1)
		}
	}
	return rules.Jigsaw(labels)
}

// hasRectangle reports whether a region is as plain as a box, a row or a column.
func (t tiling) hasRectangle(size int) bool {
	for region := range size {
		rows := map[int]bool{}
		columns := map[int]bool{}
		for _, c := range t.cells(region) {
			rows[c/size] = true
			columns[c%size] = true
		}
		if len(rows)*len(columns) == size {
			return true
		}
	}
	return false
}

// departsFrom reports whether each region has gained a fifth of its cells, and
// all together a third, and none is a rectangle.
func (t tiling) departsFrom(start tiling, size int) bool {
	gained := make([]int, size)
	allGained := 0
	for c, region := range t {
		if region != start[c] {
			gained[region]++
			allGained++
		}
	}
	eachGainedAFifth := 5*slices.Min(gained) >= size
	allGainedAThird := 3*allGained >= len(t)
	return eachGainedAFifth && allGainedAThird && !t.hasRectangle(size)
}

// trade offers each cell once to a neighbouring region, for that region's cell
// with the same value. No cell goes back to the region that it started in.
func (p plane) trade(regions, start tiling, solution puzzle.Grid) {
	for _, a := range p.random.Perm(len(regions)) {
		near := p.beside(a)
		if len(near) == 0 {
			continue
		}
		ours := regions[a]
		theirs := regions[near[p.random.IntN(len(near))]]
		if theirs == ours || theirs == start[a] {
			continue
		}
		theirCells := regions.cells(theirs)
		b := theirCells[slices.IndexFunc(theirCells, func(c int) bool { return solution[c] == solution[a] })]
		if ours == start[b] {
			continue
		}

		regions[a], regions[b] = theirs, ours
		if !p.connected(regions.cells(ours)) || !p.connected(regions.cells(theirs)) {
			regions[a], regions[b] = ours, theirs
		}
	}
}
