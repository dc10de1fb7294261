package puzzle

import (
	"fmt"
	"sync"
)

// basics are the rules of a shape, which all its puzzles share.
type basics struct {
	rules []Rule
	// groups has the places in a Grid of the cells of each Distinct, for speed.
	groups [][]uint16
}

var (
	basicCache    sync.Map // Shape to *basics
	classicBasics = sync.OnceValue(func() *basics { return newBasics(Sudoku(9)) })
)

func basicsOf(s Shape) *basics {
	if s == (Shape{KindSudoku, 9, Box{3, 3}}) {
		return classicBasics()
	}
	b, ok := basicCache.Load(s)
	if !ok {
		b, _ = basicCache.LoadOrStore(s, newBasics(s))
	}
	return b.(*basics)
}

func newBasics(s Shape) *basics {
	b := &basics{rules: basicRules(s)}
	for _, rule := range b.rules {
		for _, cells := range rule.Distinct {
			places := make([]uint16, len(cells))
			for i, c := range cells {
				places[i] = uint16(s.Index(c))
			}
			b.groups = append(b.groups, places)
		}
	}
	return b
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
