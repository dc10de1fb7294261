package format

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"strings"

	"satgrid/puzzle"
)

// An entry is a line of a cell list, which gives a row, a column and a value.
type entry struct {
	row, col, value int
	line            int
}

// compare orders entries as their cells are read.
func (e entry) compare(f entry) int { return cmp.Or(e.row-f.row, e.col-f.col) }

// entryColumns says where a cell list has its rows, its columns and its values.
type entryColumns struct{ row, col, value, width int }

var usualColumns = entryColumns{row: 0, col: 1, value: 2, width: 3}

// These are the names of a cell's place and of its value.
var (
	rowNames   = []string{"row", "r", "y", "i"}
	colNames   = []string{"col", "column", "c", "x", "j"}
	valueNames = []string{"value", "val", "v", "digit", "number", "num", "k"}
)

// entryHeader reads a header such as "row,col,value", whose names may be in any order.
func entryHeader(l *line) (c entryColumns, ok bool) {
	if l.kind != wordsLine || len(l.text) > 80 {
		return entryColumns{}, false
	}
	names := splitLoosely(strings.ToLower(l.text))
	find := func(choices []string) int {
		return slices.IndexFunc(names, func(name string) bool { return slices.Contains(choices, name) })
	}
	c = entryColumns{row: find(rowNames), col: find(colNames), value: find(valueNames), width: len(names)}
	return c, min(c.row, c.col, c.value) >= 0
}

// entryOf returns the entry on a line, which may be nil.
func (c entryColumns) entryOf(l *line) (e entry, ok bool) {
	if l == nil || l.width() < c.width || l.used() > c.width {
		return entry{}, false
	}
	row, hasRow := number(l.cells[c.row])
	col, hasCol := number(l.cells[c.col])
	value, hasValue := number(l.cells[c.value])
	// "1 2 ." is a row of a 3x3, unless a header or commas say otherwise.
	mayBeBlank := c != usualColumns || l.delimited
	hasValue = hasValue || mayBeBlank && isBlank(l.cells[c.value])
	return entry{row: row, col: col, value: value, line: l.number}, hasRow && hasCol && hasValue
}

// entrySample is how many rows have a say in whether they are a cell list.
const entrySample = 12

var errEntriesOrGrid = errors.New("this could be a 3x3 grid or a list of row, column and value: " +
	"use --input grid or --input cells")

// areEntries reports whether rows without a header are a cell list, and not 3x3
// grids. It returns an error if both readings fit. The line under them may be nil.
func (x *syntax) areEntries(rows []*line, under *line) (bool, error) {
	_, startsWithEntry := usualColumns.entryOf(rows[0])
	if !startsWithEntry || x.Input == InputGrid || x.Input == InputLine {
		return false, nil
	}
	if x.Input == InputCells {
		return true, nil
	}
	var entries []entry
	var lines []*line
	for _, l := range rows[:min(len(rows), entrySample)] {
		if e, ok := usualColumns.entryOf(l); ok {
			entries = append(entries, e)
			lines = append(lines, l)
		}
	}
	if !x.mostlyClash(lines) || !haveOwnPlaces(entries) {
		return false, nil
	}
	sorted := slices.IsSortedFunc(entries, entry.compare)
	if slices.ContainsFunc(entries, func(e entry) bool { return e.value == 0 }) {
		return sorted && len(entries) >= 6, nil // only a list of every cell has its blanks
	}
	if len(entries) > 3 {
		return true, nil
	}
	var numbers puzzle.Set
	for _, e := range entries {
		numbers = numbers.Union(puzzle.SetOf(puzzle.Value(e.row), puzzle.Value(e.col), puzzle.Value(e.value)))
	}
	isMagicWithSlip := numbers.Len() >= 8
	statesShape := x.Kind != "" || under.isShapeLine()
	if !sorted || isMagicWithSlip || statesShape {
		return false, nil
	}
	return false, errEntriesOrGrid
}

// mostlyClash reports whether rows, three at a time, are mostly no sound 3x3.
func (x *syntax) mostlyClash(rows []*line) bool {
	grids := len(rows) / 3
	clashing := 0
	for own := range slices.Chunk(rows[:3*grids], 3) {
		if !x.isSound(decodeGrid(crop(own, 0, 3), 3, own[0].number)) {
			clashing++
		}
	}
	return 2*clashing > grids
}

// haveOwnPlaces reports whether hardly two entries give one cell different
// values, and most are for different cells. A line that is repeated does no harm.
func haveOwnPlaces(entries []entry) bool {
	values := map[puzzle.Cell]int{}
	conflicts := 0
	for _, e := range entries {
		place := puzzle.Cell{Row: e.row, Col: e.col}
		value, seen := values[place]
		if seen && value != e.value {
			conflicts++
		}
		values[place] = e.value
	}
	repeatsOneGrid := len(entries) > 3 && len(values) <= 3
	return 7*conflicts <= len(entries) && 2*len(values) >= len(entries) && !repeatsOneGrid
}

// decodeCellList reads lines of row, column and value. The size is the one that
// is stated above them, or 0.
func (x *syntax) decodeCellList(rows []*line, columns entryColumns, size, number int) *draft {
	d := newDraft(number)
	var entries []entry
	for _, l := range rows {
		e, ok := columns.entryOf(l)
		switch {
		case l.isFiller():
			continue
		case !ok:
			return d.fail(errorAt(l.number, "%.40q is not a row, a column and a value", l.text))
		case max(e.row, e.col, e.value) > maxSize || len(entries) == maxSize*maxSize:
			return d.fail(errorAt(l.number, "the list is past the limit of %dx%[1]d", maxSize))
		}
		entries = append(entries, e)
	}

	first := 1 // the number of the first row and column
	last := 0
	top := 0
	for _, e := range entries {
		first = min(first, e.row, e.col)
		last = max(last, e.row, e.col)
		top = max(top, e.value)
	}
	d.size = max(x.listSize(last+1-first, top), size)
	if first == 1 && last < d.size {
		return d.failf(`no row or column is 0 or %d, so they could count from 0 or from 1: `+
			`add the line "0 0 0" or "%[1]d %[1]d 0"`, d.size)
	}
	d.place(entries, first)

	zeros := count(entries, func(e entry) bool { return e.value == 0 })
	blanks := count(d.cells, isBlank)
	asCommonAsValue := 1 < zeros && zeros <= d.size
	if asCommonAsValue && top < d.size && blanks > zeros {
		d.failf("0 could be a blank or a value: number the values from 1, and leave blanks out")
	}
	return d
}

// listSize returns the smallest likely grid that has a span of rows and columns,
// and values up to top.
func (x *syntax) listSize(span, top int) int {
	if x.Kind == puzzle.KindMagic {
		return span
	}
	size := max(span, top, x.Box.Rows*x.Box.Cols)
	if x.Kind == puzzle.KindLatin || x.Box != (puzzle.Box{}) {
		return size
	}
	// What fits an 8x8 is more likely a 9x9.
	for size < maxSize && (!isUsualSize(size) || size == 8) {
		size++
	}
	return size
}

// place puts entries into the cells of d. Rows and columns count from first.
func (d *draft) place(entries []entry, first int) {
	d.cells = slices.Repeat([]string{"."}, d.size*d.size)
	for _, e := range entries {
		if e.value == 0 {
			continue
		}
		place := puzzle.Cell{Row: e.row - first, Col: e.col - first}
		i := place.Row*d.size + place.Col
		value := strconv.Itoa(e.value)
		if d.cells[i] != "." && d.cells[i] != value {
			d.fail(errorAt(e.line, "%v is listed as both %s and %s", place, d.cells[i], value))
		}
		d.cells[i] = value
	}
}
