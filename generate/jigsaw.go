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
			d.plane().trade(regions, d.solution)
		}
		d.drawn = []string{regions.jigsawLine(size)}
		if size > maxRefilled {
			continue
		}
		if err := d.compile(); err != nil {
			return false, err
		}
		d.solution, err = d.first(d.randomOrder())
		if err != nil || d.solution == nil {
			return false, err
		}
	}
	// Tiny grids have no other regions, and large ones take too long to try again.
	acceptsStraight := size < 4 || size > maxRefilled
	return acceptsStraight || !regions.hasStraight(size), nil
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

// hasStraight reports whether a region is a whole row or column, and so says nothing.
func (t tiling) hasStraight(size int) bool {
	for region := range size {
		rows := map[int]bool{}
		columns := map[int]bool{}
		for _, c := range t.cells(region) {
			rows[c/size] = true
			columns[c%size] = true
		}
		if len(rows) == 1 || len(columns) == 1 {
			return true
		}
	}
	return false
}

// departsFrom reports whether each region has gained a fifth of its cells, and
// all together a third, with none straight.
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
	return eachGainedAFifth && allGainedAThird && !t.hasStraight(size)
}

// trade offers each cell once to a neighbouring region, for that region's cell
// with the same value.
func (p plane) trade(regions tiling, solution puzzle.Grid) {
	for _, a := range p.random.Perm(len(regions)) {
		near := p.beside(a)
		if len(near) == 0 {
			continue
		}
		ours := regions[a]
		theirs := regions[near[p.random.IntN(len(near))]]
		theirCells := regions.cells(theirs)
		b := theirCells[slices.IndexFunc(theirCells, func(c int) bool { return solution[c] == solution[a] })]

		regions[a], regions[b] = theirs, ours
		if !p.connected(regions.cells(ours)) || !p.connected(regions.cells(theirs)) {
			regions[a], regions[b] = ours, theirs
		}
	}
}
