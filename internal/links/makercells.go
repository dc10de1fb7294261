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

// These are the constraints of Sudoku Maker on regions, cages, corners and the
// rim of the grid.

func (m *maker) readHouses(c document) {
	if !empty().Match(c["areas"]) {
		m.refuse(errors.New("limiting them to areas is not supported"))
	}
	m.houses = true
}

// readRegions takes the first set of regions for the boxes.
func (m *maker) readRegions(c struct{ Regions []listedNumber }) {
	if len(c.Regions) != len(m.Clues) {
		m.refuse(fmt.Errorf("they cover %d cells, not %d", len(c.Regions), len(m.Clues)))
		return
	}
	regions := make([]int, len(c.Regions))
	for i, n := range c.Regions {
		regions[i] = max(int(n), geometry.NoRegion)
	}
	regions = renumbered(regions)
	if m.regions = append(m.regions, regions); len(m.regions) > 1 {
		members := make([][]puzzle.Cell, slices.Max(regions)+1)
		for i, n := range regions {
			if n != geometry.NoRegion {
				members[n] = append(members[n], m.Shape.Cell(i))
			}
		}
		for _, cells := range members {
			m.add("distinct", cells)
		}
		return
	}
	var rows string
	if m.Shape, rows = shapeOf(m.Shape.Size, regions); rows != "" {
		m.addLine("jigsaw " + rows)
		m.jigsaw = true
	}
}

// hasRegions refuses a rule about regions unless it is clear which are meant.
func (m *maker) hasRegions() bool {
	if len(m.regions) != 1 || m.Shape.Kind != puzzle.KindSudoku {
		m.refuse(errors.New("it needs exactly one set of regions"))
	}
	return m.err == nil
}

func (m *maker) readDisjoint(constraint) {
	if m.hasRegions() && m.jigsaw {
		m.addLine("disjoint regions")
	} else {
		m.addLine("disjoint")
	}
}

type makerCages struct {
	Cages []struct {
		Cells []listedNumber
		Value scalar
	}
}

func (m *maker) readCages(c makerCages) {
	for _, cage := range c.Cages {
		m.refuse(cage.Value.check())
		if total, _ := rules.ParseNumber(string(cage.Value)); total == 0 {
			m.add("distinct", m.cells(cage.Cells))
		} else {
			m.add(fmt.Sprint("cage ", total), m.cells(cage.Cells))
		}
	}
}

// readLookAndSay reads "1522" as exactly one 5 and two 2s.
func (m *maker) readLookAndSay(c makerCages) {
	for _, cage := range c.Cages {
		said := string(cage.Value)
		if len(said)%2 != 0 || strings.Trim(said, "0123456789") != "" {
			m.refuse(fmt.Errorf("%s is not pairs of a count and a digit", rules.Quote(said)))
		}
		for ; said != "" && m.err == nil; said = said[2:] {
			m.addPattern(fmt.Sprintf("[^%c]*(%[1]c[^%[1]c]*){%c}", said[1], said[0]), m.cells(cage.Cells))
		}
	}
}

func (m *maker) readClones(c struct{ Groups [][]listedNumber }) {
	for _, group := range c.Groups {
		if cells := m.cells(group); len(cells) > 1 {
			m.add("clone "+spaced(cells[:len(cells)-1])+" =", cells[1:])
		}
	}
}

type makerQuadruple struct {
	Corner int
	Digits []listedNumber
}

func (m *maker) readQuadruples(c struct{ Clues []makerQuadruple }) {
	across := m.Shape.Size + 1
	for _, clue := range c.Clues {
		if clue.Corner < 0 || clue.Corner >= across*across {
			m.refuse(fmt.Errorf("corner %d is outside the grid", clue.Corner))
		}
		block := blockFrom(puzzle.Cell{Row: clue.Corner/across - 1, Col: clue.Corner%across - 1})
		if len(clue.Digits) > 0 {
			m.add("quad "+spaced(clue.Digits), slices.DeleteFunc(block, func(c puzzle.Cell) bool { return !m.Shape.Contains(c) }))
		}
	}
}

type outerClue struct {
	OuterCell, Diagonal int
	Value               *listedNumber
}

func fromOutside(word string) func(*maker, constraint) {
	return fields(func(m *maker, c struct{ Clues []outerClue }) {
		for _, clue := range c.Clues {
			if clue.Value != nil {
				m.add(fmt.Sprint(word, " ", *clue.Value), m.seenBy(word, clue))
			}
		}
	})
}

func (m *maker) seenBy(word string, clue outerClue) (cells []puzzle.Cell) {
	across := m.Shape.Size + 2
	outside := puzzle.Cell{Row: clue.OuterCell/across - 1, Col: clue.OuterCell%across - 1}
	slant, diagonal := map[int]geometry.Move{1: {Down: 1, Right: -1}, -1: {Down: 1, Right: 1}}[clue.Diagonal]
	switch {
	case clue.Diagonal == 0 && word != "sum":
		cells = sight(m.Shape, outside)
	case diagonal && (word == "sum" || word == "xsum"):
		cells = through(m.Shape, outside, slant)
	}
	if cells == nil {
		m.refuse(fmt.Errorf("the clue at %v has no direction into the grid that it can take", outside))
	}
	return cells
}
