package puzzle

import (
	"fmt"
	"sync"
)

var (
	basicMu sync.Mutex
	// basicCache lets a batch share one copy of each shape's rules.
	basicCache = map[Shape][]Rule{}
)

func sharedBasicRules(s Shape) []Rule {
	basicMu.Lock()
	defer basicMu.Unlock()
	rules, ok := basicCache[s]
	if !ok {
		rules = basicRules(s)
		basicCache[s] = rules
	}
	return rules
}

func basicRules(s Shape) []Rule {
	if s.Kind == KindMagic {
		return magicRules(s.Size)
	}
	return latinRules(s)
}

// An area is a named list of cells.
type area struct {
	name  string
	cells []Cell
}

// latinRules also serves Sudoku, which is a Latin square with boxes.
func latinRules(s Shape) []Rule {
	areas := rowsAndColumns(s.Size)
	if s.Kind == KindSudoku {
		across := s.Size / s.Box.Cols
		for b := range s.Size {
			corner := Cell{Row: b / across * s.Box.Rows, Col: b % across * s.Box.Cols}
			areas = append(areas, area{fmt.Sprint("box ", b+1), rectangle(corner, s.Box.Rows, s.Box.Cols)})
		}
	}
	rules := make([]Rule, len(areas))
	for i, a := range areas {
		rules[i] = Rule{Name: a.name, Distinct: []Distinct{a.cells}}
	}
	return rules
}

func magicRules(order int) []Rule {
	down, up := make([]Cell, order), make([]Cell, order)
	for i := range order {
		down[i], up[i] = Cell{Row: i, Col: i}, Cell{Row: order - 1 - i, Col: i}
	}
	lines := append(rowsAndColumns(order), area{"diagonal down", down}, area{"diagonal up", up})
	rules := []Rule{{Name: "the square", Distinct: []Distinct{rectangle(Cell{}, order, order)}}}
	for _, line := range lines {
		rules = append(rules, Rule{Name: line.name, Sums: []Sum{SumOf(order*(order*order+1)/2, line.cells...)}})
	}
	return rules
}

func rowsAndColumns(size int) []area {
	areas := make([]area, 2*size)
	for i := range size {
		areas[i] = area{fmt.Sprint("row ", i+1), rectangle(Cell{Row: i}, 1, size)}
		areas[size+i] = area{fmt.Sprint("column ", i+1), rectangle(Cell{Col: i}, size, 1)}
	}
	return areas
}

func rectangle(corner Cell, rows, cols int) []Cell {
	cells := make([]Cell, rows*cols)
	for i := range cells {
		cells[i] = Cell{Row: corner.Row + i/cols, Col: corner.Col + i%cols}
	}
	return cells
}
