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

// These read the constraints of Sudoku Maker that lie along lines.

// makerLines has the fields of all of them but arrows. Each type uses a few.
type makerLines struct {
	Lines              [][]number
	Thermometers       [][]number
	Slow               bool        // of thermometers
	MinDifference      *number     // of whispers
	SingleRegionTotals bool        // of region sum lines: all visits to one region count as one
	Groups             []digitMask // of entropy lines and global entropy
}

// onLines returns the reader of lines whose rule lines are a word and their
// cells. It leaves out those with fewer cells than least, which say nothing.
func onLines(word string, least int) constraintReader {
	return withFields(func(m *maker, c makerLines) { m.addEachLine(word, least, c.Lines) })
}

func (m *maker) addEachLine(start string, least int, lines [][]number) {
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
	m.addEachLine(word, 2, c.Thermometers)
}

func (m *maker) readWhispers(c makerLines) {
	start := "whisper"
	if c.MinDifference != nil {
		start = fmt.Sprintf("whisper %d", *c.MinDifference)
	}
	m.addEachLine(start, 2, c.Lines)
}

// readSequences reads lines whose digits change by a constant step.
func (m *maker) readSequences(c makerLines) {
	for _, numbers := range c.Lines {
		cells := m.cells(numbers)
		line := m.newRequirement()
		for i := 1; i < len(cells)-1; i++ {
			before, inner, after := cells[i-1], cells[i], cells[i+1]
			line.add(fmt.Sprintf("%v - %v == %v - %v", inner, before, after, inner))
		}
		line.end()
	}
}

// A makerBulb is a circle with the arrows that leave it.
type makerBulb struct {
	BulbCells []number
	Arrows    [][]number
}

func (m *maker) readArrows(c struct{ BulbsWithArrows []makerBulb }) {
	for _, bulb := range c.BulbsWithArrows {
		m.readBulb(bulb)
	}
}

func (m *maker) readBulb(bulb makerBulb) {
	if err := rules.CheckCircle(len(bulb.BulbCells)); err != nil {
		m.refuse(err)
		return
	}
	// The digits of a pill are in reading order, however it was drawn.
	circle := m.cells(slices.Sorted(slices.Values(bulb.BulbCells)))
	if len(circle) > 1 && lastDigit(m.Shape) > maxDigit {
		m.refuse(errWidePill)
		return
	}
	start := "arrow " + spaced(circle)
	if len(circle) != 1 {
		start += " ="
	}
	hasArrow := false
	for _, line := range bulb.Arrows {
		if len(line) < 2 {
			continue
		}
		shaft := line[1:] // The line starts in the circle.
		m.add(start, m.cells(shaft))
		hasArrow = true
	}
	if !hasArrow {
		m.noteBareCircle()
	}
}

// readRenbans takes lines that share a cell for one renban.
func (m *maker) readRenbans(c makerLines) {
	for _, n := range m.networks(c.Lines) {
		m.add("renban", n.cells())
	}
}

// readRegionSums uses a regionsum line where it can. Loops, branches and single
// region totals need their pieces spelt out in an equalsum line.
func (m *maker) readRegionSums(c makerLines) {
	if !m.hasOneSetOfRegions() {
		m.refuse(errWhichRegions)
		return
	}
	inNoRegion := func(c puzzle.Cell) bool { return m.regionOf(c) == geometry.NoRegion }
	for _, n := range m.networks(c.Lines) {
		cells := n.cells()
		if slices.ContainsFunc(cells, inNoRegion) {
			m.refuse(errors.New("a line that leaves the regions is not supported"))
			return
		}
		isOneOpenLine := len(n) == 1 && len(n[0]) == len(cells)
		switch {
		case c.SingleRegionTotals:
			m.addEqualSums(groupBy(cells, m.regionOf))
		case isOneOpenLine:
			m.add("regionsum", cells)
		default:
			m.addEqualSums(m.piecesInRegions(n))
		}
	}
}

// piecesInRegions returns the sets of cells that a network connects without leaving a region.
func (m *maker) piecesInRegions(n network) [][]puzzle.Cell {
	pieces := unionFind{}
	for _, line := range n {
		for _, step := range geometry.Steps(line) {
			if m.regionOf(step[0]) == m.regionOf(step[1]) {
				pieces.union(step[0], step[1])
			}
		}
	}
	return groupBy(n.cells(), pieces.find)
}

func (m *maker) addEqualSums(pieces [][]puzzle.Cell) {
	if len(pieces) < 2 {
		return
	}
	sides := make([]string, len(pieces))
	for i, piece := range pieces {
		sides[i] = spaced(piece)
	}
	m.addLine("equalsum " + strings.Join(sides, " = "))
}
