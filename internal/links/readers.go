package links

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"satgrid/internal/rules"
	"satgrid/puzzle"
)

// These turn the values of f-puzzles keys into the rest of rule lines.

// eachItem returns the reader of a list of items.
func eachItem(read func(*reading, item) ([]string, error)) reader {
	return func(r *reading, raw json.RawMessage) ([]string, error) {
		var items []item
		if err := decode(raw, &items); err != nil {
			return nil, err
		}
		var all []string
		size := 0
		for _, it := range items {
			found, err := read(r, it)
			if err != nil {
				return nil, err
			}
			for _, args := range found {
				size += len(args)
			}
			if size > maxText {
				return nil, errLongRules
			}
			all = append(all, found...)
		}
		return all, nil
	}
}

// noteLabel tells of a value that is shown to the player but is not understood.
func (r *reading) noteLabel(label scalar, where string) {
	if label != "" {
		r.notef("the label %s %s was not applied", rules.Quote(string(label)), where)
	}
}

func readFlag(_ *reading, raw json.RawMessage) ([]string, error) {
	var set bool
	return []string{""}, decode(raw, &set)
}

func readJigsaw(r *reading, _ json.RawMessage) ([]string, error) {
	if r.jigsaw == "" {
		return nil, nil
	}
	return []string{r.jigsaw}, nil
}

func readDisjointBoxes(r *reading, raw json.RawMessage) ([]string, error) {
	if r.jigsaw != "" || r.Shape.Kind != puzzle.KindSudoku {
		return nil, nil
	}
	return readFlag(r, raw)
}

func readDisjointRegions(r *reading, raw json.RawMessage) ([]string, error) {
	if r.jigsaw == "" {
		return nil, nil
	}
	return readFlag(r, raw)
}

func readCells(_ *reading, it item) ([]string, error) { return []string{list(it.Cells)}, nil }
func readDot(_ *reading, it item) ([]string, error)   { return it.numbered(list(it.Cells)) }

func readClone(_ *reading, it item) ([]string, error) {
	return []string{list(it.Cells) + " = " + list(it.CloneCells)}, nil
}

// hasTotal is false for a cage of "0", which is how some editors say no total.
func (it item) hasTotal() bool {
	n, _ := rules.ParseNumber(string(it.Value))
	return n != 0
}

func readCage(_ *reading, it item) ([]string, error) {
	if !it.hasTotal() {
		return nil, nil
	}
	return it.numbered(list(it.Cells))
}

func readBareCage(r *reading, it item) ([]string, error) {
	if it.hasTotal() {
		return nil, nil
	}
	if !it.Value.isNumber() {
		r.noteLabel(it.Value, "on a cage")
	}
	return readCells(r, it)
}

// readLines leaves out the lines with fewer cells than least.
func readLines(least int) reader {
	return eachItem(func(r *reading, it item) ([]string, error) {
		r.noteLabel(it.Value, "on a line")
		return it.paths(least)
	})
}

func readValuedLines(_ *reading, it item) ([]string, error) {
	paths, err := it.paths(1)
	if err != nil {
		return nil, err
	}
	return it.numbered(paths...)
}

var errNoCell = errors.New(`an item has no "cell"`)

// readMarkedCells makes one line of all the items.
func readMarkedCells(r *reading, raw json.RawMessage) ([]string, error) {
	cells, err := eachItem(func(_ *reading, it item) ([]string, error) {
		if it.Cell == "" {
			return nil, errNoCell
		}
		return []string{string(it.Cell)}, nil
	})(r, raw)
	return []string{strings.Join(cells, " ")}, err
}

func readXV(letter scalar) reader {
	return eachItem(func(_ *reading, it item) ([]string, error) {
		switch strings.ToUpper(string(it.Value)) {
		case string(letter):
			return []string{list(it.Cells)}, nil
		case "X", "V", "":
			return nil, nil
		}
		return nil, fmt.Errorf("the value %s is neither X nor V", rules.Quote(string(it.Value)))
	})
}

func readQuadruple(_ *reading, it item) ([]string, error) {
	if len(it.Values) == 0 {
		return nil, nil
	}
	return []string{spaced(it.Values) + " " + list(it.Cells)}, nil
}

// spaced writes values with spaces between them.
func spaced[T any](values []T) string { return strings.Trim(fmt.Sprint(values), "[]") }

func readArrow(r *reading, it item) ([]string, error) {
	if it.Lines == nil {
		return nil, errNoLines
	}
	if err := rules.CheckCircle(len(it.Cells)); err != nil {
		return nil, err
	}
	circle := list(it.Cells) + " "
	if len(it.Cells) != 1 {
		circle += "= "
	}
	var arrows []string
	for _, line := range it.Lines {
		if len(line) < 2 { // a line starts in the circle
			continue
		}
		if err := r.keepToDigits(it.Cells, len(line)-1); err != nil {
			return nil, err
		}
		arrows = append(arrows, circle+list(line[1:]))
	}
	if arrows == nil {
		r.noteBareCircle()
	}
	return arrows, nil
}

// keepToDigits makes a pill's values, which f-puzzles joins as text, the decimal
// digits that an arrow line takes them for. That holds unless a value after the
// first is above 9, and then the pill is too large for all but the longest arrows.
func (r *reading) keepToDigits(pill []cellName, shaft int) error {
	const leastWithWideValue = 110 // 1 and 10
	if len(pill) < 2 || r.Shape.MaxValue() <= 9 {
		return nil
	}
	if shaft*int(r.Shape.MaxValue()) >= leastWithWideValue {
		return errWidePill
	}
	cells, err := rules.ParseCells(r.Shape, strings.Fields(list(pill[1:])))
	for _, c := range cells {
		r.restrict(c, puzzle.Between(1, 9))
	}
	return err
}

var errWidePill = errors.New("a circle of several cells that may hold values above 9 is not supported")

func readLittleKiller(r *reading, it item) ([]string, error) {
	if it.Value == "" {
		return nil, nil
	}
	step, known := directions[strings.ToUpper(it.Direction)]
	if !known {
		return nil, fmt.Errorf("the direction %s is not UL, UR, DL or DR", rules.Quote(it.Direction))
	}
	start, err := rules.ParseCell(string(it.Cell))
	if err != nil {
		return nil, err
	}
	cells := ray(r.Shape, start, step)
	if cells == nil {
		return nil, fmt.Errorf("%s at %v does not point into the grid from outside it", it.Direction, start)
	}
	return it.numbered(spaced(cells))
}

func readSight(r *reading, it item) ([]string, error) {
	if !it.Value.isNumber() {
		r.noteLabel(it.Value, "outside the grid")
		return nil, nil
	}
	start, err := rules.ParseCell(string(it.Cell))
	if err != nil {
		return nil, errNoCell
	}
	cells := sight(r.Shape, start)
	if cells == nil {
		return nil, fmt.Errorf("%v is not beside a row or a column", start)
	}
	return it.numbered(spaced(cells))
}
