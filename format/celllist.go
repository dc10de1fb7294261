package format

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"strings"

	"satgrid/internal/rules"
	"satgrid/puzzle"
)

// An entry is a line of a cell list.
type entry struct{ row, col, value int }

func (e entry) compare(f entry) int { return cmp.Or(e.row-f.row, e.col-f.col) }

// columns says where a list has its rows, its columns and its values.
type columns struct{ row, col, value, width int }

var usualColumns = columns{0, 1, 2, 3}

// columnsOf reads a header such as "row,col,value", whose names may be in any order.
func columnsOf(l *line) (c columns, ok bool) {
	if l.kind != wordsLine || len(l.text) > 80 {
		return c, false
	}
	names := splitLoosely(strings.ToLower(l.text))
	find := func(choices ...string) int {
		return slices.IndexFunc(names, func(name string) bool { return slices.Contains(choices, name) })
	}
	c = columns{find("row", "r", "y", "i"), find("col", "column", "c", "x", "j"), find("value", "val", "v", "digit", "number", "num", "k"), len(names)}
	return c, min(c.row, c.col, c.value) >= 0
}

func (c columns) entryOf(l *line) (e entry, ok bool) {
	if l == nil || len(l.cells) < c.width || l.used() > c.width {
		return e, false
	}
	var isRow, isCol bool
	e.row, isRow = number(l.cells[c.row])
	e.col, isCol = number(l.cells[c.col])
	if e.value, ok = number(l.cells[c.value]); c != usualColumns || l.delimited {
		ok = ok || isBlank(l.cells[c.value])
	}
	return e, ok && isRow && isCol
}

// cellList reads lines of "row column value".
func (p *parser) cellList(l *line) bool {
	order, headed := columnsOf(l)
	if !headed {
		order = usualColumns
	}
	if _, ok := order.entryOf(l); !ok && !(headed && p.peek(1) != nil && len(p.ahead[1].cells) >= order.width) || p.Input == InputGrid || p.Input == InputLine {
		return false
	}
	if !headed && p.Input != InputCells {
		if isList, isGrid := p.weighEntries(); !isList {
			return false
		} else if isGrid {
			p.refuse(p.ahead[2], errors.New("this could be a 3x3 grid or a list of row, column and value: use --input grid or --input cells"))
			return true
		}
	}
	d := newDraft(p.ahead[0])
	if headed {
		p.take(titleRole)
	}
	entries := p.takeEntries(d, order)
	if numbers := p.heading.numbers; len(numbers) > 0 && numbers[len(numbers)-1] == len(entries) {
		p.heading.numbers = numbers[:len(numbers)-1] // their count
	}
	p.place(d, entries)
	p.hold(d)
	return true
}

// weighEntries looks at the first lines. In a list no cell comes twice, and
// three lines at a time mostly clash as a grid.
func (p *parser) weighEntries() (isList, isGrid bool) {
	var entries []entry
	var lines []*line
	places := map[[2]int]bool{}
	for i := 0; i < 12 && p.glance(i) != nil && !(i >= 3 && p.ahead[i].apart && !p.ahead[1].apart); i++ {
		if e, ok := usualColumns.entryOf(p.ahead[i]); ok {
			entries, lines, places[[2]int{e.row, e.col}] = append(entries, e), append(lines, p.ahead[i]), true
		} else if p.ahead[i].kind != rowLine {
			break
		}
	}
	clashing := 0
	for i := 0; i+3 <= len(lines); i += 3 {
		d := new(draft)
		if d.setRows(crop(lines[i:i+3], 0, 3)); !p.isSound(d) {
			clashing++
		}
	}
	sorted := slices.IsSortedFunc(entries, entry.compare)
	blank := slices.ContainsFunc(entries, func(e entry) bool { return e.value == 0 })
	if 2*clashing <= len(entries)/3 || len(places) < len(entries)-len(entries)/7 || blank && (!sorted || len(entries) < 6) {
		return false, false
	}
	if len(entries) > 3 {
		return true, false
	}
	distinct := puzzle.Set{}
	for _, e := range entries {
		distinct = distinct.Union(puzzle.SetOf(puzzle.Value(e.row), puzzle.Value(e.col), puzzle.Value(e.value)))
	}
	shaped := p.glance(3) != nil && rules.IsShapeLine(p.ahead[3].text)
	return sorted && distinct.Len() < 8 && p.Kind == "" && !shaped, true
}

// takeEntries takes the lines of a list. It goes on after a blank line only if
// the cells stay in reading order.
func (p *parser) takeEntries(d *draft, order columns) (entries []entry) {
	for l := p.peek(0); l != nil; l = p.glance(0) {
		e, ok := order.entryOf(l)
		if len(entries) > 0 && l.apart && (!ok || e.compare(entries[len(entries)-1]) <= 0) {
			break
		}
		if !ok {
			// Words end the list, unless it goes on under them and they are no title.
			_, more := order.entryOf(p.glance(1))
			inside := more && !p.ahead[1].apart && !mayBeRule(l.text) && p.heading.title == ""
			if _, header := columnsOf(l); header || l.kind != rowLine && !inside && len(l.cells) != order.width || l.rule >= rules.Likely {
				break
			} else if !l.isFiller() {
				d.failed(errorAt(l.number, "%.40q is not a row, a column and a value", l.text))
			}
		} else if max(e.row, e.col, e.value) > maxSize || len(entries) == maxSize*maxSize {
			d.failed(errorAt(l.number, "the list is past the limit of %dx%[1]d", maxSize))
		} else {
			entries, d.rowLines = append(entries, e), append(d.rowLines, l.number)
		}
		p.take(cellsRole)
	}
	return entries
}

// place finds the size of the grid and where counting starts, and fills d's cells.
func (p *parser) place(d *draft, entries []entry) {
	lines, first, last, top := d.rowLines, 1, 0, 0
	for _, e := range entries {
		first, last, top = min(first, e.row, e.col), max(last, e.row, e.col), max(top, e.value)
	}
	if d.size = last + 1 - first; p.Kind != puzzle.KindMagic {
		d.size = max(d.size, top, p.Box.Rows*p.Box.Cols)
	}
	for (p.Kind == "" || p.Kind == puzzle.KindSudoku) && p.Box == (puzzle.Box{}) && d.size < maxSize && (!isUsualSize(d.size) || d.size == 8) {
		d.size++
	}
	if numbers := p.heading.numbers; len(numbers) > 0 && numbers[len(numbers)-1] > d.size && numbers[len(numbers)-1] <= maxSize {
		d.size = numbers[len(numbers)-1]
	}
	if d.rowLines = nil; first == 1 && last < d.size {
		d.failf("no row or column is 0 or %d, so they could count from 0 or from 1: add the line \"0 0 0\" or \"%[1]d %[1]d 0\"", d.size)
	}
	if d.err != nil || d.size > maxSize {
		return
	}
	d.cells = slices.Repeat([]string{"."}, d.size*d.size)
	zeros := 0
	for i, e := range entries {
		cell, value := &d.cells[(e.row-first)*d.size+e.col-first], strconv.Itoa(e.value)
		switch {
		case e.value == 0:
			zeros++
		case *cell != "." && *cell != value:
			d.failed(errorAt(lines[i], "%v is listed as both %s and %s", puzzle.Cell{Row: e.row - first, Col: e.col - first}, *cell, value))
		default:
			*cell = value
		}
	}
	if zeros > 1 && zeros <= d.size && top < d.size && strings.Count(strings.Join(d.cells, ""), ".") > zeros {
		d.failf("0 could be a blank or a value: number the values from 1, and leave blanks out")
	}
}
