package format

import (
	"fmt"
	"math"
	"slices"

	"satgrid/puzzle"
)

// isCandidates reports whether a cell lists digits up to size in rising order.
func isCandidates(cell string, size int) bool {
	last := byte('0')
	for i := range len(cell) {
		if cell[i] <= last || int(cell[i]-'0') > min(size, 9) {
			return false
		}
		last = cell[i]
	}
	return cell != ""
}

// isCandidateGrid reports whether the cells of a grid list candidates. One
// "12" among clues and blanks is more likely a slip, and is reported as one.
func (x syntax) isCandidateGrid(cells []string, shape puzzle.Shape) bool {
	if x.symbols != nil || shape.MaxValue() > 9 {
		return false
	}
	lists, long, open := 0, false, false
	for _, cell := range cells {
		if !isCandidates(cell, int(shape.MaxValue())) {
			open = open || cell != "_"
		} else if len(cell) > 1 {
			lists, long = lists+1, long || len(cell) > 2
		}
	}
	return x.Input == InputMarks || lists > 1 && (long || !open) || lists == 1 && !open && !slices.Contains(cells, "_") && shape.Size < 9
}

// readCandidates reads cells that list their candidates. Some programs print
// "_" for a cell that has none left, and people for one that is open.
func (d *draft) readCandidates(flagged bool) *cellError {
	marks, top := make([]puzzle.Set, len(d.cells)), d.Shape.MaxValue()
	listed := slices.ContainsFunc(d.cells, func(c string) bool { return len(c) > 1 && isNumber(c) })
	for i, cell := range d.cells {
		digits := []byte(cell)
		switch slices.Sort(digits); {
		case cell == "_" && listed && !flagged:
			return &cellError{i, fmt.Sprintf(`%v holds "_", which among candidates could be none or any: use --input marks for none, or write "." for any`, d.Shape.Cell(i))}
		case cell == "_" && listed:
		case isBlank(cell) || cell == "0":
			marks[i] = puzzle.Between(1, top)
		case !isCandidates(string(digits), int(top)):
			return &cellError{i, fmt.Sprintf("%v holds %.20q, which is not a list of candidates from 1 to %d", d.Shape.Cell(i), cell, top)}
		default:
			for _, digit := range digits {
				marks[i] = marks[i].With(puzzle.Value(digit - '0'))
			}
		}
	}
	d.setMarks(marks)
	return nil
}

// slotSize returns the size of the grid if a line gives each cell a slot for
// every digit, as the 729 characters of a 9x9 do, and otherwise 0.
func (x syntax) slotSize(r row) int {
	size := int(math.Round(math.Cbrt(float64(len(r.cells)))))
	if size < 2 || size > 9 || size*size*size != len(r.cells) || x.symbols != nil {
		return 0
	}
	// 64 characters are an 8x8; 729 are a 27x27 only if they need its letters.
	if c := takeCensus(r.cells, size); x.Input != InputMarks && (size <= 4 || !r.compact || c.letters > size || c.digits == 0) {
		return 0
	}
	return size
}

// readSlots reads a line that has a slot for every digit of every cell.
func (d *draft) readSlots() *cellError {
	marks := make([]puzzle.Set, d.size*d.size)
	for i, slot := range d.cells {
		if cell, v := i/d.size, i%d.size+1; slot == fromZero[v:v+1] {
			marks[cell] = marks[cell].With(puzzle.Value(v))
		} else if slot != "0" && !isBlank(slot) {
			return &cellError{0, fmt.Sprintf("the pencil marks of %v hold %.20q in the place of %d", d.Shape.Cell(cell), slot, v)}
		}
	}
	d.setMarks(marks)
	return nil
}

// setMarks makes a clue of each single candidate, and keeps the marks if they
// say more than that.
func (d *draft) setMarks(marks []puzzle.Set) {
	d.Clues = make(puzzle.Grid, len(marks))
	for i, values := range marks {
		if n := values.Len(); n == 1 {
			d.Clues[i] = values.Min()
		} else if n < int(d.Shape.MaxValue()) {
			d.Marks = marks
		}
	}
}
