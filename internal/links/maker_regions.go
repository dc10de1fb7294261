package links

import (
	"errors"
	"fmt"
	"slices"

	"satgrid/internal/geometry"
	"satgrid/puzzle"
)

// These read the constraints of Sudoku Maker on rows, columns and regions.

func (m *maker) readRowsAndColumns(c document) {
	if !isEmpty(c["areas"]) {
		m.refuse(errors.New("limiting them to areas is not supported"))
		return
	}
	m.hasRowsAndColumns = true
}

// readRegions takes the first set of regions for the boxes, or for a jigsaw.
// Each region of a later set becomes a distinct line.
func (m *maker) readRegions(c struct{ Regions []number }) {
	if len(c.Regions) != len(m.Clues) {
		m.refuse(fmt.Errorf("they cover %d cells, not %d", len(c.Regions), len(m.Clues)))
		return
	}
	regionMap := make([]int, len(c.Regions))
	for i, n := range c.Regions {
		regionMap[i] = int(n)
		if n < 0 {
			regionMap[i] = geometry.NoRegion
		}
	}
	regionMap = renumbered(regionMap)
	m.regionMaps = append(m.regionMaps, regionMap)
	if len(m.regionMaps) > 1 {
		m.addExtraRegions(regionMap)
		return
	}
	shape, jigsaw := shapeOf(m.Shape.Size, regionMap)
	m.Shape = shape
	if jigsaw != "" {
		m.addLine(jigsaw)
		m.hasJigsaw = true
	}
}

func (m *maker) addExtraRegions(regionMap []int) {
	regions := make([][]puzzle.Cell, slices.Max(regionMap)+1)
	for i, region := range regionMap {
		if region != geometry.NoRegion {
			regions[region] = append(regions[region], m.Shape.Cell(i))
		}
	}
	for _, cells := range regions {
		m.add("distinct", cells)
	}
}

// errWhichRegions refuses a rule about regions when it is not clear which are meant.
var errWhichRegions = errors.New("it needs exactly one set of regions")

func (m *maker) hasOneSetOfRegions() bool {
	// A set that leaves out every cell has made the grid a Latin square.
	return len(m.regionMaps) == 1 && m.Shape.Kind == puzzle.KindSudoku
}

// regionOf returns the number of a cell's region in the first set, or geometry.NoRegion.
func (m *maker) regionOf(c puzzle.Cell) int {
	return m.regionMaps[0][m.Shape.Index(c)]
}

func (m *maker) readDisjoint(constraint) {
	switch {
	case !m.hasOneSetOfRegions():
		m.refuse(errWhichRegions)
	case m.hasJigsaw:
		m.addLine("disjoint regions")
	default:
		m.addLine("disjoint")
	}
}
