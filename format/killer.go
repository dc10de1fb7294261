package format

import (
	"fmt"
	"strconv"
	"strings"

	"satgrid/internal/lazy"
	"satgrid/puzzle"
)

// In a short killer, one cell of each cage has its total, and each of the others
// points to a neighbour in the cage.
const killerTotals = fromZero + "abcdefghij"

var killerArrows = map[byte]puzzle.Cell{
	'<': {Col: -1}, '>': {Col: 1}, '^': {Row: -1}, 'v': {Row: 1},
	'`': {Row: -1, Col: -1}, '\'': {Row: -1, Col: 1}, ',': {Row: 1, Col: -1}, '.': {Row: 1, Col: 1},
}

func isShortKiller(raw string) bool {
	raw = strings.TrimSpace(raw)
	return len(raw) > 60 && len(raw) < 100 && strings.Count(raw, "<")+strings.Count(raw, "^")+strings.Count(raw, ">") > 10 && !strings.ContainsAny(raw, " /")
}

func (p *parser) readShortKiller(l *line) *draft {
	d, code, shape := newDraft(l), strings.TrimSpace(l.raw), puzzle.Sudoku(9)
	if len(code) != 81 {
		return d.failf("the killer has %d cells, not 81", len(code))
	}
	cages := make([]cageCell, len(code))
	for i := range cages {
		c := shape.Cell(i)
		for range len(code) {
			step, points := killerArrows[code[shape.Index(c)]]
			if !points {
				break
			}
			next := puzzle.Cell{Row: c.Row + step.Row, Col: c.Col + step.Col}
			if !shape.Contains(next) {
				return d.failf("%v points out of the grid", c)
			}
			c = next
		}
		head := shape.Index(c)
		if cages[i] = (cageCell{head, strings.IndexByte(killerTotals, code[head])}); cages[i].total < 0 {
			return d.failf("%v leads to no total: %v holds %q", shape.Cell(i), c, code[head])
		}
	}
	return d.withCages(shape, cages)
}

// jsudokuCode has a number for each cell: its cage's total times 256, plus a
// number for the cage.
var jsudokuCode = lazy.Regexp(`^\s*(\d{1,2})x(\d{1,2}):(\w*):k:(\S*)\s*$`)

func (p *parser) readJSudoku(l *line) *draft {
	d, m := newDraft(l), jsudokuCode().FindStringSubmatch(l.text)
	shape := puzzle.Shape{Kind: puzzle.KindSudoku}
	shape.Box.Rows, _ = strconv.Atoi(m[1])
	shape.Box.Cols, _ = strconv.Atoi(m[2])
	shape.Size = shape.Box.Rows * shape.Box.Cols
	var cages []cageCell
	for field := range strings.SplitSeq(strings.TrimSuffix(m[4], ":"), ":") {
		n, ok := number(field)
		if !ok {
			return d.failf("%.20q is not the number of a cage", field)
		}
		cages = append(cages, cageCell{n, n / 256})
	}
	switch {
	case m[3] != "" && m[3] != "d":
		return d.failf("the JSudoku variant %.20q is not supported", m[3])
	case len(cages) != shape.Size*shape.Size:
		return d.failf("the killer has %d cells, not %d", len(cages), shape.Size*shape.Size)
	case m[3] == "d":
		d.addDiagonals()
	}
	return d.withCages(shape, cages)
}

// A cageCell says which cage a cell is in. A total of 0 is no cage.
type cageCell struct{ cage, total int }

func (d *draft) withCages(shape puzzle.Shape, cells []cageCell) *draft {
	d.size, d.box, d.kind = shape.Size, shape.Box, shape.Kind
	d.Clues, d.Style = make(puzzle.Grid, len(cells)), Style{Line: true, Compact: true}
	var order []cageCell
	members := map[cageCell]string{}
	for i, c := range cells {
		if members[c] == "" && c.total > 0 {
			order = append(order, c)
		}
		members[c] += " " + shape.Cell(i).String()
	}
	for _, c := range order {
		d.addRule(fmt.Sprint("cage ", c.total, members[c]), d.Source.Line)
	}
	return d
}
