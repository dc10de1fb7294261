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

// drawRegions bends the boxes, or else the rows, into a jigsaw. Most random
// regions admit no grid, which is slow to prove. So regions only trade cells that
// hold the same value, and a new solution then opens new trades.
func (d *draft) drawRegions() (fits bool, err error) {
	shape := d.shape()
	p, regions, box := plane{shape.Size, d.random}, make(tiling, len(d.solution)), shape.Box
	if box == (puzzle.Box{}) {
		box = puzzle.Box{Rows: 1, Cols: shape.Size}
	}
	for i := range regions {
		c := shape.Cell(i)
		regions[i] = c.Row/box.Rows*box.Rows + c.Col/box.Cols
	}
	boxes := slices.Clone(regions)
	for round := 0; round < maxRounds && !regions.departsFrom(boxes, shape.Size); round++ {
		for range 3 {
			p.trade(regions, d.solution)
		}
		labels := make([]string, len(regions))
		for c, region := range regions {
			if labels[c] = string(rune('A' + region)); shape.Size > 26 {
				labels[c] = strconv.Itoa(region + 1)
			}
		}
		if d.drawn = []string{rules.Jigsaw(labels)}; shape.Size > maxRefilled {
			continue
		}
		if err := d.compile(); err != nil {
			return false, err
		}
		if d.solution, err = d.first(d.randomOrder()); d.solution == nil {
			return false, err
		}
	}
	return shape.Size < 4 || shape.Size > maxRefilled || !regions.hasStraight(shape.Size), nil
}

// hasStraight reports whether a region is a whole row or column, and so says nothing.
func (t tiling) hasStraight(size int) bool {
	for region := range size {
		cells := t.cells(region)
		if span := cells[size-1] - cells[0]; span == size*(size-1) && cells[1]-cells[0] == size || cells[0]/size == cells[size-1]/size {
			return true
		}
	}
	return false
}

// departsFrom reports whether each region has gained a fifth of its cells, and
// all together a third, with none straight.
func (t tiling) departsFrom(start tiling, size int) bool {
	gained, all := make([]int, size), 0
	for c, region := range t {
		if region != start[c] {
			gained[region]++
			all++
		}
	}
	return 5*slices.Min(gained) >= size && 3*all >= len(t) && !t.hasStraight(size)
}

// trade offers each cell once to a neighbouring region, for that region's cell
// with the same value.
func (p plane) trade(regions tiling, solution puzzle.Grid) {
	for _, a := range p.random.Perm(len(regions)) {
		near := p.beside(a)
		if len(near) == 0 {
			continue
		}
		from, to := regions[a], regions[near[p.random.IntN(len(near))]]
		theirs := regions.cells(to)
		b := theirs[slices.IndexFunc(theirs, func(c int) bool { return solution[c] == solution[a] })]
		if regions[a], regions[b] = to, from; !p.connected(regions.cells(from)) || !p.connected(regions.cells(to)) {
			regions[a], regions[b] = from, to
		}
	}
}
