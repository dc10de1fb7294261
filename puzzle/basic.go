package puzzle

import (
	"fmt"
	"sync"
)

var (
	basicRulesByShape sync.Map // Shape to []Rule

	// Batches of classic puzzles are common enough to spare them the map.
	classic      = Sudoku(9)
	classicRules = sync.OnceValue(func() []Rule { return basicRules(classic) })
)

// sharedBasicRules is basicRules, made once for all the puzzles of a shape.
func sharedBasicRules(s Shape) []Rule {
	if s == classic {
		return classicRules()
	}
	rules, ok := basicRulesByShape.Load(s)
	if !ok {
		rules, _ = basicRulesByShape.LoadOrStore(s, basicRules(s))
	}
	return rules.([]Rule)
}

// basicRules returns the rules that go with a shape.
func basicRules(s Shape) []Rule {
	switch s.Kind {
	case KindSudoku:
		return distinctRules(append(rowsAndColumns(s.Size), boxes(s)...))
	case KindLatin:
		return distinctRules(rowsAndColumns(s.Size))
	case KindMagic:
		return magicRules(s.Size)
	}
	return nil
}

// An area is a named list of cells.
type area struct {
	name  string
	cells []Cell
}

// distinctRules lets no area repeat a value.
func distinctRules(areas []area) []Rule {
	rules := make([]Rule, len(areas))
	for i, a := range areas {
		rules[i] = Rule{Name: a.name, Distinct: []Distinct{a.cells}}
	}
	return rules
}

func magicRules(order int) []Rule {
	square := area{name: "the square", cells: rectangle(Cell{}, order, order)}
	rules := distinctRules([]area{square})
	magicSum := order * (order*order + 1) / 2
	for _, line := range append(rowsAndColumns(order), diagonals(order)...) {
		rules = append(rules, Rule{Name: line.name, Sums: []Sum{SumOf(magicSum, line.cells...)}})
	}
	return rules
}

func rowsAndColumns(size int) []area {
	var areas []area
	for row := range size {
		areas = append(areas, area{name: fmt.Sprint("row ", row+1), cells: rectangle(Cell{Row: row}, 1, size)})
	}
	for col := range size {
		areas = append(areas, area{name: fmt.Sprint("column ", col+1), cells: rectangle(Cell{Col: col}, size, 1)})
	}
	return areas
}

// boxes returns the boxes of a Sudoku in reading order.
func boxes(s Shape) []area {
	var areas []area
	for row := 0; row < s.Size; row += s.Box.Rows {
		for col := 0; col < s.Size; col += s.Box.Cols {
			cells := rectangle(Cell{Row: row, Col: col}, s.Box.Rows, s.Box.Cols)
			areas = append(areas, area{name: fmt.Sprint("box ", len(areas)+1), cells: cells})
		}
	}
	return areas
}

func diagonals(size int) []area {
	down := area{name: "diagonal down"}
	up := area{name: "diagonal up"}
	for i := range size {
		down.cells = append(down.cells, Cell{Row: i, Col: i})
		up.cells = append(up.cells, Cell{Row: size - 1 - i, Col: i})
	}
	return []area{down, up}
}

// rectangle returns, in reading order, the cells of a rectangle with the given top left corner.
func rectangle(corner Cell, rows, cols int) []Cell {
	cells := make([]Cell, 0, rows*cols)
	for row := range rows {
		for col := range cols {
			cells = append(cells, Cell{Row: corner.Row + row, Col: corner.Col + col})
		}
	}
	return cells
}
