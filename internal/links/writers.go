package links

import (
	"errors"
	"fmt"
	"slices"

	"satgrid/internal/geometry"
	"satgrid/internal/rules"
	"satgrid/puzzle"
)

// These turn rule lines into the values of f-puzzles keys.

func writeFlag(w *writing, name string, _ rules.Line) error {
	w.flags[name] = true
	return nil
}

func writeJigsaw(w *writing, _ string, l rules.Line) error {
	w.regions, w.jigsaw = geometry.RegionNumbers(w.Shape, l.Regions), true
	return nil
}

func writeMarks(w *writing, _ string, l rules.Line) error {
	for _, c := range l.Cells {
		w.restrict(c, puzzle.SetOf(l.Values...))
	}
	return nil
}

func writeDisjointBoxes(w *writing, name string, l rules.Line) error {
	if w.jigsaw || w.Shape.Kind != puzzle.KindSudoku {
		return errors.New(`f-puzzles has it only for the grid's own regions, as in "disjoint regions"`)
	}
	return writeFlag(w, name, l)
}

func writeCells(w *writing, name string, l rules.Line) error {
	w.add(name, item{Cells: namesOf(l.Cells...), Value: scalar(l.Number)})
	return nil
}

func writeMarkedCells(w *writing, name string, l rules.Line) error {
	for _, c := range l.Cells {
		w.add(name, item{Cell: nameOf(c)})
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
		w.add(name, item{Cells: namesOf(window...)})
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
	errRepeats := errors.New("f-puzzles has sums that allow repeats only along whole diagonals")
	if len(l.Cells) > w.Shape.Size {
		return errRepeats
	}
	for _, p := range geometry.PairsWithin(l.Cells, len(l.Cells)) {
		if !w.mustDiffer(p[0], p[1]) {
			return errRepeats
		}
	}
	return writeCage(w, name, l)
}

func (w *writing) mustDiffer(a, b puzzle.Cell) bool {
	if a.Row == b.Row || a.Col == b.Col {
		return a != b
	}
	region := w.regions[w.Shape.Index(a)]
	return region != geometry.NoRegion && region == w.regions[w.Shape.Index(b)]
}

func writeDot(w *writing, name string, l rules.Line) error {
	a, b := l.Cells[0], l.Cells[1]
	step := geometry.Move{Down: b.Row - a.Row, Right: b.Col - a.Col}
	if !slices.Contains(geometry.SideMoves, step) && !slices.Contains(geometry.SideMoves, step.Back()) {
		return errors.New("f-puzzles has it only between side neighbours")
	}
	return writeCells(w, name, l)
}

func writeXV(letter scalar) writer {
	return func(w *writing, name string, l rules.Line) error {
		l.Number = string(letter)
		return writeDot(w, name, l)
	}
}

func writeClone(w *writing, name string, l rules.Line) error {
	w.add(name, item{Cells: namesOf(l.Head...), CloneCells: namesOf(l.Cells...)})
	return nil
}

func writeQuadruple(w *writing, name string, l rules.Line) error {
	corner := slices.MinFunc(l.Cells, func(a, b puzzle.Cell) int { return w.Shape.Index(a) - w.Shape.Index(b) })
	block := blockFrom(corner)
	missing := slices.ContainsFunc(block, func(c puzzle.Cell) bool { return !slices.Contains(l.Cells, c) })
	if missing || max(len(l.Cells), len(l.Values)) > len(block) {
		return errors.New("f-puzzles has it only for up to four values in a 2x2 block")
	}
	it := item{Cells: namesOf(block...)}
	for _, v := range l.Values {
		it.Values = append(it.Values, listedNumber(v))
	}
	w.add(name, it)
	return nil
}

// blockFrom returns the 2x2 block with c at its top left.
func blockFrom(c puzzle.Cell) []puzzle.Cell {
	return []puzzle.Cell{c, geometry.Move{Down: 0, Right: 1}.From(c), geometry.Move{Down: 1, Right: 0}.From(c), geometry.Move{Down: 1, Right: 1}.From(c)}
}

func writeValuedLine(w *writing, name string, l rules.Line) error {
	w.add(name, item{Lines: [][]cellName{namesOf(l.Cells...)}, Value: scalar(l.Number)})
	return nil
}

// writeLine leaves out the number, which must be the usual one.
func writeLine(w *writing, name string, l rules.Line) error {
	l.Number = ""
	return writeValuedLine(w, name, l)
}

func writeLineBackward(w *writing, name string, l rules.Line) error {
	l.Cells = slices.Clone(l.Cells)
	slices.Reverse(l.Cells)
	return writeLine(w, name, l)
}

func writeLineIfUsual(w *writing, name string, l rules.Line, usual int) error {
	if l.ValueOr(usual) != usual {
		return fmt.Errorf("f-puzzles has it only with the number %d", usual)
	}
	return writeLine(w, name, l)
}

func writeModular(w *writing, name string, l rules.Line) error {
	return writeLineIfUsual(w, name, l, 3)
}

func writeLockout(w *writing, name string, l rules.Line) error {
	return writeLineIfUsual(w, name, l, w.Shape.Size/2)
}

func writeDoubleArrow(w *writing, name string, l rules.Line) error {
	if len(l.Cells) < 3 {
		return errors.New("f-puzzles needs a cell between the ends")
	}
	return writeLine(w, name, l)
}

// writeArrow starts the line in the cell of the circle that is nearest the shaft.
func writeArrow(w *writing, name string, l rules.Line) error {
	if len(l.Head) > 1 && w.Shape.MaxValue() > 9 {
		return errors.New("f-puzzles reads a circle of several cells differently with values above 9")
	}
	distance := func(c puzzle.Cell) int {
		down, right := c.Row-l.Cells[0].Row, c.Col-l.Cells[0].Col
		return down*down + right*right
	}
	start := slices.MinFunc(l.Head, func(a, b puzzle.Cell) int { return distance(a) - distance(b) })
	w.add(name, item{Cells: namesOf(l.Head...), Lines: [][]cellName{append(namesOf(start), namesOf(l.Cells...)...)}})
	return nil
}

func writeLittleKiller(w *writing, name string, l rules.Line) error {
	for _, direction := range []string{"DR", "DL", "UR", "UL"} {
		step := directions[direction]
		if outside := step.Back().From(l.Cells[0]); slices.Equal(ray(w.Shape, outside, step), l.Cells) {
			w.add(name, item{Cell: nameOf(outside), Cells: namesOf(l.Cells...), Direction: direction, Value: scalar(l.Number)})
			return nil
		}
	}
	return errors.New("it is not a whole diagonal")
}

func writeSight(w *writing, name string, l rules.Line) error {
	outside, ok := viewpoint(w.Shape, l.Cells)
	if !ok {
		return errors.New("f-puzzles has it only for a whole row or column")
	}
	w.add(name, item{Cell: nameOf(outside), Value: scalar(l.Number)})
	return nil
}

// viewpoint returns the place outside the grid whose sight the cells are.
func viewpoint(shape puzzle.Shape, cells []puzzle.Cell) (puzzle.Cell, bool) {
	for _, step := range []geometry.Move{{Down: 0, Right: -1}, {Down: -1, Right: 0}, {Down: 0, Right: 1}, {Down: 1, Right: 0}} {
		if outside := step.From(cells[0]); slices.Equal(sight(shape, outside), cells) {
			return outside, true
		}
	}
	return puzzle.Cell{}, false
}
