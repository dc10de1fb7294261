package puzzle

import (
	"fmt"
	"slices"
	"sync"
)

var (
	emptyByShape sync.Map // Shape to *Puzzle

	// Batches of classic puzzles are common enough to spare them the map.
	classic      = Sudoku(9)
	emptyClassic = sync.OnceValue(func() *Puzzle { return newEmpty(classic) })
)

// sharedEmpty is newEmpty, made once for all the puzzles of a shape.
func sharedEmpty(s Shape) *Puzzle {
	if s == classic {
		return emptyClassic()
	}
	if s.Void != "" || s.Grids != "" {
		return newEmpty(s) // a collection may have another such board for each puzzle
	}
	empty, ok := emptyByShape.Load(s)
	if !ok {
		empty, _ = emptyByShape.LoadOrStore(s, newEmpty(s))
	}
	return empty.(*Puzzle)
}

// newEmpty returns a puzzle that has its shape's rules, and is yet to get its clues.
func newEmpty(s Shape) *Puzzle {
	rules := basicRules(s)
	return &Puzzle{shape: s, rules: rules, basic: len(rules), checklist: checklist{}.with(s, rules)}
}

// basicRules returns the rules that go with a shape.
func basicRules(s Shape) []Rule {
	switch s.Kind {
	case KindSudoku:
		return distinctRules(s, append(rowsAndColumns(s), boxes(s)...))
	case KindLatin:
		return distinctRules(s, rowsAndColumns(s))
	case KindMagic:
		return magicRules(s)
	}
	return distinctRules(s, areasOfGrids(s))
}

// An area is a named list of cells.
type area struct {
	name  string
	cells []Cell
}

// distinctRules lets no area repeat a value.
func distinctRules(s Shape, areas []area) []Rule {
	var rules []Rule
	for _, a := range areas {
		if cells := slices.DeleteFunc(a.cells, s.IsVoid); len(cells) > 0 {
			rules = append(rules, Rule{Name: a.name, Distinct: []Distinct{cells}})
		}
	}
	return rules
}

func magicRules(s Shape) []Rule {
	square := area{name: "the square", cells: rectangle(Cell{}, s.Size, s.Size)}
	rules := distinctRules(s, []area{square})
	magicSum := s.Size * (s.Digit(1) + s.Digit(s.MaxValue())) / 2
	for _, line := range append(rowsAndColumns(s), diagonals(s.Size)...) {
		rules = append(rules, Rule{Name: line.name, Sums: []Sum{SumOf(magicSum, line.cells...)}})
	}
	return rules
}

func rowsAndColumns(s Shape) []area {
	var areas []area
	for row := range s.Size {
		areas = append(areas, area{name: fmt.Sprint("row ", row+1), cells: rectangle(Cell{Row: row}, 1, s.Cols())})
	}
	for col := range s.Cols() {
		areas = append(areas, area{name: fmt.Sprint("column ", col+1), cells: rectangle(Cell{Col: col}, s.Size, 1)})
	}
	return areas
}

// boxes returns the boxes of a Sudoku in reading order.
func boxes(s Shape) []area {
	var areas []area
	for row := 0; row < s.Size; row += s.Box.Rows {
		for col := 0; col < s.Cols(); col += s.Box.Cols {
			cells := rectangle(Cell{Row: row, Col: col}, s.Box.Rows, s.Box.Cols)
			areas = append(areas, area{name: fmt.Sprint("box ", len(areas)+1), cells: cells})
		}
	}
	return areas
}

// areasOfGrids returns the rows, columns and boxes of each Sudoku grid on a board.
// One that two grids share comes once.
func areasOfGrids(s Shape) []area {
	grid := Sudoku(int(s.MaxValue()))
	var areas []area
	seen := map[[2]Cell]bool{} // an area is a rectangle, so its first and last cell tell it
	for _, corner := range s.Corners() {
		for _, a := range append(rowsAndColumns(grid), boxes(grid)...) {
			for i, c := range a.cells {
				a.cells[i] = Cell{Row: corner.Row + c.Row, Col: corner.Col + c.Col}
			}
			ends := [2]Cell{a.cells[0], a.cells[len(a.cells)-1]}
			if !seen[ends] {
				seen[ends] = true
				areas = append(areas, area{name: fmt.Sprintf("%s of the grid at %v", a.name, corner), cells: a.cells})
			}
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
