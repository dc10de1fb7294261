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
			open = true
		} else if len(cell) > 1 {
			lists, long = lists+1, long || len(cell) > 2
		}
	}
	return x.Input == inputMarks || lists > 1 && (long || !open)
}

// candidateMarks reads cells that list their candidates.
func candidateMarks(cells []string, shape puzzle.Shape) ([][]puzzle.Value, *cellError) {
	marks := make([][]puzzle.Value, len(cells))
	for i, cell := range cells {
		if isBlank(cell) || cell == "0" {
			continue
		}
		digits := []byte(cell)
		slices.Sort(digits)
		if !isCandidates(string(digits), int(shape.MaxValue())) {
			return nil, &cellError{i, fmt.Sprintf("%v holds %.20q, which is not a list of candidates from 1 to %d", shape.Cell(i), cell, shape.MaxValue())}
		}
		for _, digit := range digits {
			marks[i] = append(marks[i], puzzle.Value(digit-'0'))
		}
	}
	return marks, nil
}

// slotSize returns the size of the grid if a line gives each cell a slot for
// every digit, as the 729 characters of a 9x9 do, and otherwise 0.
func (x syntax) slotSize(r row) int {
	size := int(math.Round(math.Cbrt(float64(len(r.cells)))))
	if size < 2 || size > 9 || size*size*size != len(r.cells) || x.symbols != nil {
		return 0
	}
	if x.Input == inputMarks {
		return size
	}
	// 64 characters are an 8x8; 729 are a 27x27 only if they need its letters.
	c := takeCensus(r.cells, size)
	if size <= 4 || !r.compact || c.letters > size || c.digits == 0 {
		return 0
	}
	return size
}

// slotMarks reads a line that has a slot for every digit of every cell.
func slotMarks(slots []string, shape puzzle.Shape) ([][]puzzle.Value, *cellError) {
	marks := make([][]puzzle.Value, 0, shape.Size*shape.Size)
	for cell := range slices.Chunk(slots, shape.Size) {
		var values []puzzle.Value
		for i, slot := range cell {
			if slot == fromZero[i+1:i+2] {
				values = append(values, puzzle.Value(i+1))
			} else if slot != "0" && !isBlank(slot) {
				return nil, &cellError{0, fmt.Sprintf("the pencil marks of %v hold %.20q in the place of %d", shape.Cell(len(marks)), slot, i+1)}
			}
		}
		if values == nil {
			values = []puzzle.Value{puzzle.Blank}
		}
		marks = append(marks, values)
	}
	return marks, nil
}

// setMarks stores marks in r, and makes a clue of each single candidate.
func (r *Record) setMarks(marks [][]puzzle.Value) {
	r.Clues = make(puzzle.Grid, len(marks))
	for i, values := range marks {
		if len(values) == 1 {
			r.Clues[i] = values[0]
		}
		if len(values) > 0 && r.Clues[i] == puzzle.Blank {
			r.Marks = marks
		}
	}
}
