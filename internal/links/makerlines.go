package links

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"satgrid/internal/geometry"
	"satgrid/internal/rules"
	"satgrid/puzzle"
)

// These are the constraints of Sudoku Maker that lie along lines.

type makerLines struct {
	Lines              [][]listedNumber
	Thermometers       [][]listedNumber
	Slow               bool
	MinDifference      *listedNumber
	SingleRegionTotals bool
	Groups             []uint64 // bit d is the digit d
}

// onLines leaves out the lines with fewer cells than least.
func onLines(word string, least int) func(*maker, constraint) {
	return fields(func(m *maker, c makerLines) { m.addEach(word, least, c.Lines) })
}

func (m *maker) addEach(start string, least int, lines [][]listedNumber) {
	for _, line := range lines {
		if len(line) >= least {
			m.add(start, m.cells(line))
		}
	}
}

func (m *maker) readThermometers(c makerLines) {
	word := "thermo"
	if c.Slow {
		word = "slow"
	}
	m.addEach(word, 2, c.Thermometers)
}

func (m *maker) readWhispers(c makerLines) {
	start := "whisper"
	if c.MinDifference != nil {
		start = fmt.Sprint("whisper ", *c.MinDifference)
	}
	m.addEach(start, 2, c.Lines)
}

// readSequences uses that each cell of a constant step is the mean of its neighbours.
func (m *maker) readSequences(c makerLines) {
	for _, line := range c.Lines {
		for cells := m.cells(line); len(cells) >= 3; cells = cells[1:] {
			m.addLine(fmt.Sprintf("equalsum %v %v = %v %[3]v", cells[0], cells[2], cells[1]))
		}
	}
}

type makerArrow struct {
	BulbCells []listedNumber
	Arrows    [][]listedNumber
}

func (m *maker) readArrows(c struct{ BulbsWithArrows []makerArrow }) {
	for _, bulb := range c.BulbsWithArrows {
		m.refuse(rules.CheckCircle(len(bulb.BulbCells)))
		start := "arrow " + spaced(m.cells(slices.Sorted(slices.Values(bulb.BulbCells))))
		if len(bulb.BulbCells) != 1 {
			start += " ="
		}
		if len(bulb.BulbCells) > 1 && m.Shape.MaxValue() > 9 {
			m.refuse(errWidePill)
		}
		before := len(m.Rules)
		for _, line := range bulb.Arrows {
			if len(line) > 1 { // a line starts in the bulb
				m.add(start, m.cells(line[1:]))
			}
		}
		if len(m.Rules) == before {
			m.noteBareCircle()
		}
	}
}

// A forest keeps cells in sets that can be joined. A root has no entry.
type forest map[puzzle.Cell]puzzle.Cell

func (f forest) root(c puzzle.Cell) puzzle.Cell {
	parent, found := f[c]
	if !found {
		return c
	}
	f[c] = f.root(parent)
	return f[c]
}

func (f forest) join(a, b puzzle.Cell) {
	if a, b = f.root(a), f.root(b); a != b {
		f[b] = a
	}
}

// groupBy returns the items that have each key, in order of first appearance.
func groupBy[T any, K comparable](items []T, key func(T) K) (groups [][]T) {
	places := map[K]int{}
	for _, it := range items {
		k := key(it)
		if _, seen := places[k]; !seen {
			places[k], groups = len(groups), append(groups, nil)
		}
		groups[places[k]] = append(groups[places[k]], it)
	}
	return groups
}

// networks puts together the lines that share a cell.
func (m *maker) networks(lines [][]listedNumber) [][][]puzzle.Cell {
	var paths [][]puzzle.Cell
	joined := forest{}
	for _, line := range lines {
		if path := m.cells(line); len(path) > 0 {
			paths = append(paths, path)
			for _, step := range geometry.Steps(path) {
				joined.join(step[0], step[1])
			}
		}
	}
	return groupBy(paths, func(path []puzzle.Cell) puzzle.Cell { return joined.root(path[0]) })
}

func (m *maker) readRenbans(c makerLines) {
	for _, paths := range m.networks(c.Lines) {
		m.add("renban", geometry.WithoutRepeats(slices.Concat(paths...)))
	}
}

func (m *maker) readRegionSums(c makerLines) {
	if !m.hasRegions() {
		return
	}
	regionOf := func(c puzzle.Cell) int { return m.regions[0][m.Shape.Index(c)] }
	for _, paths := range m.networks(c.Lines) {
		cells := geometry.WithoutRepeats(slices.Concat(paths...))
		if slices.ContainsFunc(cells, func(c puzzle.Cell) bool { return regionOf(c) == geometry.NoRegion }) {
			m.refuse(errors.New("a line that leaves the regions is not supported"))
		}
		switch {
		case c.SingleRegionTotals:
			m.addEqualSums(groupBy(cells, regionOf))
		case len(paths) == 1 && len(paths[0]) == len(cells):
			m.add("regionsum", cells)
		default:
			m.addEqualSums(groupBy(cells, piecesOf(paths, regionOf).root))
		}
	}
}

// piecesOf joins the cells that lines connect without leaving a region.
func piecesOf(paths [][]puzzle.Cell, regionOf func(puzzle.Cell) int) forest {
	pieces := forest{}
	for _, path := range paths {
		for _, step := range geometry.Steps(path) {
			if regionOf(step[0]) == regionOf(step[1]) {
				pieces.join(step[0], step[1])
			}
		}
	}
	return pieces
}

func (m *maker) addEqualSums(groups [][]puzzle.Cell) {
	var sides []string
	for _, group := range groups {
		sides = append(sides, spaced(group))
	}
	if len(sides) > 1 {
		m.addLine("equalsum " + strings.Join(sides, " = "))
	}
}
