package links

import (
	"errors"
	"fmt"

	"satgrid/internal/geometry"
	"satgrid/internal/rules"
	"satgrid/puzzle"
)

// These read the board of a Sudoku Maker puzzle: its size and digits, and the
// constraints on rows, columns and regions.

// readShape reads the size and the digits. A custom grid is a free board until a
// constraint gives it rows and columns.
func (m *maker) readShape(p makerPuzzle) error {
	var err error
	switch p.Type {
	case "", "sudoku":
		m.Shape, err = p.freeBoard(p.Size, p.Size, p.Size)
		if err != nil {
			return err
		}
		if digits := int(m.Shape.MaxValue()); digits != p.Size {
			return fmt.Errorf("a sudoku of size %d cannot have %d digits, unless its type is custom", p.Size, digits)
		}
		m.addRowsAndColumns()
	case "custom":
		m.Shape, err = p.freeBoard(p.Height, p.Width, makerUsualSize)
		if err != nil {
			return err
		}
	default:
		return fmt.Errorf("the puzzle type %s is not supported", rules.Quote(p.Type))
	}
	if m.zeroIsEmpty && p.MinDigit == 0 {
		return errors.New("format 1.0 writes 0 for an empty cell, so it cannot have the digit 0")
	}
	return nil
}

// freeBoard returns a board with the puzzle's digits. They go up to last if it does not say.
func (p makerPuzzle) freeBoard(rows, cols, last int) (puzzle.Shape, error) {
	if p.MaxDigit != nil {
		last = *p.MaxDigit
	}
	if rows < 1 || cols < 1 {
		return puzzle.Shape{}, fmt.Errorf("a grid needs at least one cell on a side, not %d", min(rows, cols))
	}
	if last < p.MinDigit {
		return puzzle.Shape{}, fmt.Errorf("there are no digits from %d to %d", p.MinDigit, last)
	}
	board := puzzle.Shape{
		Kind:   puzzle.KindFree,
		Size:   rows,
		Digits: puzzle.Digits{First: p.MinDigit, Count: last - p.MinDigit + 1},
	}
	if cols != rows {
		board.Width = cols
	}
	return board, board.Validate()
}

func (m *maker) readRowsAndColumns(c document) {
	if !isEmpty(c["areas"]) {
		m.refuse(errors.New("limiting them to areas is not supported"))
		return
	}
	m.addRowsAndColumns()
}

// addRowsAndColumns lets no row or column repeat a digit. It comes before the regions are read.
func (m *maker) addRowsAndColumns() {
	m.Shape.Kind = puzzle.KindLatin
	if isUsualSquare(m.Shape) {
		m.Shape = puzzle.Latin(m.Shape.Size)
	}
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
	if err := checkRegions(m.Shape, regionMap); err != nil {
		m.refuse(err)
		return
	}
	regionMap = renumbered(regionMap)
	m.regionMaps = append(m.regionMaps, regionMap)
	if len(m.regionMaps) > 1 {
		for _, cells := range regionsOf(m.Shape, regionMap) {
			m.add("distinct", cells)
		}
		return
	}
	shape, jigsaw := withRegions(m.Shape, regionMap)
	m.Shape = shape
	if jigsaw != "" {
		m.addLine(jigsaw)
		m.hasJigsaw = true
	}
}

// errWhichRegions refuses a rule about regions when it is not clear which are meant.
var errWhichRegions = errors.New("it needs exactly one set of regions")

func (m *maker) hasOneSetOfRegions() bool {
	// A set may leave out every cell, and then it makes neither boxes nor a jigsaw.
	hasRegions := m.hasJigsaw || m.Shape.Kind == puzzle.KindSudoku
	return hasRegions && len(m.regionMaps) == 1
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
