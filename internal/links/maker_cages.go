package links

import (
	"fmt"
	"slices"
	"strings"

	"satgrid/puzzle"
)

// These read the constraints of Sudoku Maker on a few cells together: cages,
// clones and quadruples.

type makerCages struct {
	Cages []struct {
		Cells []number
		Value scalar
	}
}

func (m *maker) readCages(c makerCages) {
	for _, cage := range c.Cages {
		if err := cage.Value.checkNumberOrEmpty(); err != nil {
			m.refuse(err)
			return
		}
		start := "distinct"
		if total, ok := cage.Value.cageTotal(); ok {
			start = fmt.Sprintf("cage %d", total)
		}
		cells := m.cells(cage.Cells)
		couldAddUpToZero := len(cells) == 1 && m.Shape.Digit(1) == 0
		if cage.Value == "0" && couldAddUpToZero {
			m.notef("the cage at %v has the value 0, which was taken for no total", cells[0])
		}
		m.add(start, cells)
	}
}

// readLookAndSay reads the value "1522" as exactly one 5 and two 2s.
func (m *maker) readLookAndSay(c makerCages) {
	for _, cage := range c.Cages {
		said := string(cage.Value)
		allDigits := strings.Trim(said, "0123456789") == ""
		if !allDigits || len(said)%2 != 0 {
			m.refuse(fmt.Errorf("%s is not pairs of a count and a digit", cage.Value.quoted()))
			return
		}
		cells := m.cells(cage.Cells)
		if len(cells) == 0 {
			continue
		}
		line := m.newRequirement()
		for i := 0; i < len(said) && m.err == nil; i += 2 {
			count, digit := said[i], said[i+1]
			hasDigit := func(c puzzle.Cell) string { return fmt.Sprintf("%v == %c", c, digit) }
			line.add(fmt.Sprintf("%s == %c", countOf(cells, hasDigit), count))
		}
		line.end()
	}
}

// readClones makes each cell of a group equal to the next.
func (m *maker) readClones(c struct{ Groups [][]number }) {
	for _, group := range c.Groups {
		cells := m.cells(group)
		if len(cells) < 2 {
			continue
		}
		allButLast, allButFirst := cells[:len(cells)-1], cells[1:]
		m.add("clone "+spaced(allButLast)+" =", allButFirst)
	}
}

type makerQuadruple struct {
	Corner int // counted in reading order, those on the rim of the grid included
	Digits []number
}

func (m *maker) readQuadruples(c struct{ Clues []makerQuadruple }) {
	cornersAcross := m.Shape.Cols() + 1
	cornersDown := m.Shape.Size + 1
	for _, clue := range c.Clues {
		if clue.Corner < 0 || clue.Corner >= cornersAcross*cornersDown {
			m.refuse(fmt.Errorf("corner %d is outside the grid", clue.Corner))
			return
		}
		if len(clue.Digits) == 0 {
			continue
		}
		row, col := clue.Corner/cornersAcross, clue.Corner%cornersAcross
		around := blockFrom(puzzle.Cell{Row: row - 1, Col: col - 1})
		around = slices.DeleteFunc(around, func(c puzzle.Cell) bool { return !m.Shape.Contains(c) })
		m.add("quad "+spaced(clue.Digits), around)
	}
}
