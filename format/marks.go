package format

import (
	"math"
	"slices"

	"satgrid/puzzle"
)

// This file reads pencil marks, which are either a list of candidates in each
// cell, or a line that has a slot for each value of each cell.

// isCandidates reports whether a cell lists digits up to top in rising order.
func isCandidates(cell string, top int) bool {
	last := byte('0')
	for _, digit := range []byte(cell) {
		if digit <= last || int(digit-'0') > min(top, 9) {
			return false
		}
		last = digit
	}
	return cell != ""
}

// listCandidates reports whether the cells of a grid list candidates. One "12"
// among clues and blanks is more likely a slip, and is reported as one.
func (x *syntax) listCandidates(cells []string, shape puzzle.Shape) bool {
	top := int(shape.MaxValue())
	if x.symbols != nil || top > 9 {
		return false
	}
	if x.Input == InputMarks {
		return true
	}
	lists := 0
	longest := 0
	for _, cell := range cells {
		if len(cell) > 1 && isCandidates(cell, top) {
			lists++
			longest = max(longest, len(cell))
		}
	}
	switch lists {
	case 0:
		return false
	case 1:
		return shape.Size < 9 && all(cells, func(cell string) bool { return isCandidates(cell, top) })
	}
	return longest > 2 || all(cells, func(cell string) bool { return cell == "_" || isCandidates(cell, top) })
}

// readCandidates reads cells that list their candidates. Some programs print
// "_" for a cell that has none left, and people for one that is open.
func (x *syntax) readCandidates(cells []string, shape puzzle.Shape) ([]puzzle.Set, *cellError) {
	top := shape.MaxValue()
	hasLists := slices.ContainsFunc(cells, func(cell string) bool { return len(cell) > 1 && isNumber(cell) })
	marks := make([]puzzle.Set, len(cells))
	for i, cell := range cells {
		digits := []byte(cell)
		slices.Sort(digits)
		switch {
		case cell == "_" && hasLists:
			if x.Input != InputMarks {
				return nil, cellErrorf(i, `%v holds "_", which among candidates could be none or any: `+
					`use --input marks for none, or write "." for any`, shape.Cell(i))
			}
		case isBlankOrZero(cell):
			marks[i] = puzzle.Between(1, top)
		case isCandidates(string(digits), int(top)):
			for _, digit := range digits {
				marks[i] = marks[i].With(puzzle.Value(digit - '0'))
			}
		default:
			return nil, cellErrorf(i, "%v holds %.20q, which is not a list of candidates from 1 to %d",
				shape.Cell(i), cell, top)
		}
	}
	return marks, nil
}

// minSlotSize is the smallest grid whose line of slots is known without a flag.
// The 64 slots of a 4x4 are also the cells of an 8x8.
const minSlotSize = 5

// slotSize returns the size of the grid if a line gives each cell a slot for
// every digit, as the 729 characters of a 9x9 do, and otherwise 0.
func (x *syntax) slotSize(r row) int {
	size := int(math.Round(math.Cbrt(float64(r.width()))))
	isCube := size*size*size == r.width()
	hasDigits := 2 <= size && size <= 9 && x.symbols == nil
	if !isCube || !hasDigits {
		return 0
	}
	if x.Input == InputMarks {
		return size
	}
	if size < minSlotSize || !r.compact {
		return 0
	}
	// 729 characters are also a 27x27, but that needs letters or is empty.
	c := takeCensus(r.cells, size)
	if c.letters > size || c.digits == 0 {
		return 0
	}
	return size
}

// readSlots reads a line that has a slot for every digit of every cell.
func readSlots(slots []string, shape puzzle.Shape) ([]puzzle.Set, *cellError) {
	marks := make([]puzzle.Set, shape.Size*shape.Size)
	for i, slot := range slots {
		cell := i / shape.Size
		value := i%shape.Size + 1
		switch {
		case slot == fromZero[value:value+1]:
			marks[cell] = marks[cell].With(puzzle.Value(value))
		case !isBlankOrZero(slot):
			return nil, cellErrorf(0, "the pencil marks of %v hold %.20q in the place of %d",
				shape.Cell(cell), slot, value)
		}
	}
	return marks, nil
}

// setMarks makes a clue of each single candidate, and keeps the marks if they
// say more than that.
func (r *Record) setMarks(marks []puzzle.Set) {
	r.Clues = make(puzzle.Grid, len(marks))
	for i, values := range marks {
		switch {
		case values.Len() == 1:
			r.Clues[i] = values.Min()
		case values.Len() < int(r.Shape.MaxValue()):
			r.Marks = marks
		}
	}
}
