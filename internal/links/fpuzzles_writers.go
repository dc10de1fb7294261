package links

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"satgrid/internal/geometry"
	"satgrid/internal/rules"
	"satgrid/puzzle"
)

// These are the writers of the table. They turn rule lines into the values of
// f-puzzles keys.

func writeFlag(w *writing, name string, _ rules.Line) error {
	w.flags[name] = true
	return nil
}

func writeJigsaw(w *writing, _ string, l rules.Line) error {
	w.regionMap = geometry.RegionNumbers(w.Shape, l.Regions)
	w.hasJigsaw = true
	return nil
}

func writeMarks(w *writing, _ string, l rules.Line) error {
	for _, c := range l.Cells {
		w.restrict(c, puzzle.SetOf(l.Values...))
	}
	return nil
}

func writeDisjointBoxes(w *writing, name string, l rules.Line) error {
	if w.hasJigsaw || w.Shape.Kind != puzzle.KindSudoku {
		return errors.New(`f-puzzles has it only for the grid's own regions, as in "disjoint regions"`)
	}
	return writeFlag(w, name, l)
}

// writeCells writes one item with the line's cells, and its number if it has one.
func writeCells(w *writing, name string, l rules.Line) error {
	w.addItem(name, item{Cells: namesOf(l.Cells...), Value: scalar(l.Number)})
	return nil
}

// writeMarkedCells writes an item for each cell.
func writeMarkedCells(w *writing, name string, l rules.Line) error {
	for _, c := range l.Cells {
		w.addItem(name, item{Cell: nameOf(c)})
	}
	return nil
}

func writeRegion(w *writing, name string, l rules.Line) error {
	if len(l.Cells) != w.Shape.Size {
		return errors.New("a region has as many cells as a row")
	}
	return writeCells(w, name, l)
}

func writeWindows(w *writing, name string, l rules.Line) error {
	for _, window := range l.Regions {
		w.addItem(name, item{Cells: namesOf(window...)})
	}
	return nil
}

func writeCage(w *writing, name string, l rules.Line) error {
	if l.Value == 0 {
		return errors.New("f-puzzles takes a total of 0 for no total")
	}
	return writeCells(w, name, l)
}

// writeSumAsCage takes a sum whose cells differ anyway.
func writeSumAsCage(w *writing, name string, l rules.Line) error {
	if !w.mustAllDiffer(l.Cells) {
		return errors.New("f-puzzles has sums that allow repeats only along whole diagonals")
	}
	return writeCage(w, name, l)
}

// mustAllDiffer reports whether every two of some cells share a row, a column or a region.
func (w *writing) mustAllDiffer(cells []puzzle.Cell) bool {
	if len(cells) > w.Shape.Size {
		return false
	}
	for _, pair := range geometry.AllPairs(cells) {
		if !w.mustDiffer(pair[0], pair[1]) {
			return false
		}
	}
	return true
}

func (w *writing) mustDiffer(a, b puzzle.Cell) bool {
	if a == b {
		return false
	}
	if a.Row == b.Row || a.Col == b.Col {
		return true
	}
	region := w.regionMap[w.Shape.Index(a)]
	return region != geometry.NoRegion && region == w.regionMap[w.Shape.Index(b)]
}

func writeDot(w *writing, name string, l rules.Line) error {
	return w.addBetween(name, l.Cells[0], l.Cells[1], l.Number)
}

func writeXV(letter string) writer {
	return func(w *writing, name string, l rules.Line) error {
		return w.addBetween(name, l.Cells[0], l.Cells[1], letter)
	}
}

// addBetween adds an item that lies on the side that two cells share.
func (w *writing) addBetween(name string, a, b puzzle.Cell, value string) error {
	if !slices.Contains(geometry.Neighbours(w.Shape, a), b) {
		return errors.New("f-puzzles has it only between side neighbours")
	}
	w.addItem(name, item{Cells: namesOf(a, b), Value: scalar(value)})
	return nil
}

func writeClone(w *writing, name string, l rules.Line) error {
	w.addItem(name, item{Cells: namesOf(l.Head...), CloneCells: namesOf(l.Cells...)})
	return nil
}

func writeQuadruple(w *writing, name string, l rules.Line) error {
	inReadingOrder := slices.SortedFunc(slices.Values(l.Cells), func(a, b puzzle.Cell) int {
		return cmp.Compare(w.Shape.Index(a), w.Shape.Index(b))
	})
	block := blockFrom(inReadingOrder[0])
	if !slices.Equal(inReadingOrder, block) || len(l.Values) > len(block) {
		return errors.New("f-puzzles has it only for up to four values in a 2x2 block")
	}
	it := item{Cells: namesOf(block...)}
	for _, v := range l.Values {
		it.Values = append(it.Values, number(v))
	}
	w.addItem(name, it)
	return nil
}

// lineThrough returns an item that has one line.
func lineThrough(cells []puzzle.Cell) item {
	return item{Lines: [][]cellName{namesOf(cells...)}}
}

// writeLine leaves out the line's number, if it has one.
func writeLine(w *writing, name string, l rules.Line) error {
	w.addItem(name, lineThrough(l.Cells))
	return nil
}

func writeLineBackward(w *writing, name string, l rules.Line) error {
	w.addItem(name, lineThrough(geometry.Reversed(l.Cells)))
	return nil
}

func writeNumberedLine(w *writing, name string, l rules.Line) error {
	it := lineThrough(l.Cells)
	it.Value = scalar(l.Number)
	w.addItem(name, it)
	return nil
}

func writeModular(w *writing, name string, l rules.Line) error {
	return writeLineIfUsual(w, name, l, rules.UsualModulus)
}

func writeLockout(w *writing, name string, l rules.Line) error {
	return writeLineIfUsual(w, name, l, rules.UsualLockoutGap(w.Shape))
}

// writeLineIfUsual is for a key that has no place for the line's number.
func writeLineIfUsual(w *writing, name string, l rules.Line, usual int) error {
	if l.ValueOr(usual) != usual {
		return fmt.Errorf("f-puzzles has it only with the number %d", usual)
	}
	return writeLine(w, name, l)
}

func writeDoubleArrow(w *writing, name string, l rules.Line) error {
	if _, inner := l.Ends(); len(inner) == 0 {
		return errors.New("f-puzzles needs a cell between the ends")
	}
	return writeLine(w, name, l)
}

// writeBetween leaves out a line with nothing between its ends, which is no rule.
func writeBetween(w *writing, name string, l rules.Line) error {
	if _, inner := l.Ends(); len(inner) == 0 {
		return nil
	}
	return writeLine(w, name, l)
}

func writeArrow(w *writing, name string, l rules.Line) error {
	if len(l.Head) > 1 && w.Shape.MaxValue() > maxDigit {
		return errors.New("f-puzzles reads a circle of several cells differently with values above 9")
	}
	it := lineThrough(append([]puzzle.Cell{shaftStart(l)}, l.Cells...))
	it.Cells = namesOf(l.Head...)
	w.addItem(name, it)
	return nil
}

// shaftStart returns the cell of an arrow's circle that is nearest the shaft.
func shaftStart(l rules.Line) puzzle.Cell {
	squaredDistance := func(c puzzle.Cell) int {
		toShaft := geometry.Between(c, l.Cells[0])
		return toShaft.Down*toShaft.Down + toShaft.Right*toShaft.Right
	}
	return slices.MinFunc(l.Head, func(a, b puzzle.Cell) int {
		return cmp.Compare(squaredDistance(a), squaredDistance(b))
	})
}

func writeLittleKiller(w *writing, name string, l rules.Line) error {
	if len(l.Cells) == 1 && l.Value != 0 {
		return errors.New("a corner cell is plainer as a cage")
	}
	for _, direction := range directions {
		outside := direction.step.Back().From(l.Cells[0])
		if !slices.Equal(ray(w.Shape, outside, direction.step), l.Cells) {
			continue
		}
		w.addItem(name, item{
			Cell:      nameOf(outside),
			Cells:     namesOf(l.Cells...),
			Direction: direction.name,
			Value:     scalar(l.Number),
		})
		return nil
	}
	return errors.New("it is not a whole diagonal")
}

// writeSight writes a clue beside a row or a column.
func writeSight(w *writing, name string, l rules.Line) error {
	outside, ok := viewpoint(w.Shape, l.Cells)
	if !ok {
		return errors.New("f-puzzles has it only for a whole row or column")
	}
	w.addItem(name, item{Cell: nameOf(outside), Value: scalar(l.Number)})
	return nil
}
