package format

import (
	"fmt"
	"strings"

	"satgrid/internal/lazy"
	"satgrid/puzzle"
)

// This file reads the two codes that put a killer's cages on one line.

// In a short killer, one cell of each cage has its total, and each of the others
// points to a neighbour in the cage.
const killerTotals = fromZero + "abcdefghij"

var killerArrows = map[byte]puzzle.Cell{
	'<': {Col: -1}, '>': {Col: 1}, '^': {Row: -1}, 'v': {Row: 1},
	'`': {Row: -1, Col: -1}, '\'': {Row: -1, Col: 1}, ',': {Row: 1, Col: -1}, '.': {Row: 1, Col: 1},
}

// isShortKiller reports whether a line is about 81 characters, with many arrows.
func isShortKiller(raw string) bool {
	raw = strings.TrimSpace(raw)
	if len(raw) <= 60 || len(raw) >= 100 || strings.ContainsAny(raw, " /") {
		return false
	}
	return strings.Count(raw, "<")+strings.Count(raw, "^")+strings.Count(raw, ">") > 10
}

func decodeShortKiller(code string, number int) *draft {
	d := newDraft(number)
	shape := puzzle.Sudoku(9)
	if len(code) != classicCells {
		return d.failf("the killer has %d cells, not 81", len(code))
	}
	cages := make([]cage, len(code))
	for i := range cages {
		end, err := followArrows(code, shape.Cell(i))
		if err != nil {
			return d.fail(err)
		}
		head := shape.Index(end)
		total := strings.IndexByte(killerTotals, code[head])
		if total < 0 {
			return d.failf("%v leads to no total: %v holds %q", shape.Cell(i), end, code[head])
		}
		cages[i] = cage{id: head, total: total}
	}
	return d.withCages(shape, cages)
}

// followArrows returns the cell at which the arrows from a cell end. If they go
// round in a circle, that is one of them.
func followArrows(code string, cell puzzle.Cell) (puzzle.Cell, error) {
	shape := puzzle.Sudoku(9)
	for range len(code) {
		step, isArrow := killerArrows[code[shape.Index(cell)]]
		if !isArrow {
			break
		}
		next := puzzle.Cell{Row: cell.Row + step.Row, Col: cell.Col + step.Col}
		if !shape.Contains(next) {
			return cell, fmt.Errorf("%v points out of the grid", cell)
		}
		cell = next
	}
	return cell, nil
}

// jsudokuCode has the box shape, a variant, and a number for each cell: its
// cage's total times 256, plus a number for the cage.
var jsudokuCode = lazy.Regexp(`^\s*(\d{1,2})x(\d{1,2}):(\w*):k:(\S*)\s*$`)

func decodeJSudoku(code string, firstLine int) *draft {
	d := newDraft(firstLine)
	match := jsudokuCode().FindStringSubmatch(code)
	box := boxOf(match[1], match[2])
	shape := puzzle.Shape{Kind: puzzle.KindSudoku, Size: box.Rows * box.Cols, Box: box}
	variant := match[3]
	var cages []cage
	for field := range strings.SplitSeq(strings.TrimSuffix(match[4], ":"), ":") {
		n, ok := number(field)
		if !ok {
			return d.failf("%.20q is not the number of a cage", field)
		}
		cages = append(cages, cage{id: n, total: n / 256})
	}
	if len(cages) != shape.Size*shape.Size {
		return d.failf("the killer has %d cells, not %d", len(cages), shape.Size*shape.Size)
	}
	if variant == "d" {
		d.addDiagonals()
	} else if variant != "" {
		d.refusef("the JSudoku variant %.20q is not supported", variant)
	}
	return d.withCages(shape, cages)
}

// A cage is the one that a cell is in. A total of 0 is no cage.
type cage struct{ id, total int }

// withCages makes d an empty grid with a rule for each cage, given that of each cell.
func (d *draft) withCages(shape puzzle.Shape, cages []cage) *draft {
	d.size = shape.Size
	d.kind = shape.Kind
	d.box = shape.Box
	d.Clues = make(puzzle.Grid, len(cages))
	d.Style = Style{Line: true, Compact: true}
	var order []cage
	cells := map[cage][]string{}
	for i, c := range cages {
		if cells[c] == nil && c.total > 0 {
			order = append(order, c)
		}
		cells[c] = append(cells[c], shape.Cell(i).String())
	}
	for _, c := range order {
		d.addRule(fmt.Sprintf("cage %d %s", c.total, strings.Join(cells[c], " ")), d.Source.Line)
	}
	return d
}
