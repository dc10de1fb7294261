package links

import (
	"encoding/json"
	"fmt"
	"strings"

	"satgrid/internal/rules"
	"satgrid/puzzle"
)

// These are the readers of the table. They turn the value of an f-puzzles key
// into the arguments of rule lines.

// An itemReader is a reader for one item of a key's list.
type itemReader func(r *reading, it item) ([]string, error)

// eachItem returns the reader of a list of items.
func eachItem(read itemReader) reader {
	return func(r *reading, raw json.RawMessage) ([]string, error) {
		return r.readItems(raw, read)
	}
}

func (r *reading) readItems(raw json.RawMessage, read itemReader) ([]string, error) {
	var items []item
	if err := decode(raw, &items); err != nil {
		return nil, err
	}
	var all []string
	length := 0
	for _, it := range items {
		found, err := read(r, it)
		if err != nil {
			return nil, err
		}
		for _, args := range found {
			length += len(args)
		}
		if length > maxText {
			return nil, errLongRules
		}
		all = append(all, found...)
	}
	return all, nil
}

// noteLabel tells of a value that is shown to the player but is not understood.
func (r *reading) noteLabel(label scalar, where string) {
	if label != "" {
		r.skip(skippedDrawings)
		r.notef("the label %s %s was not applied", label.quoted(), where)
	}
}

// readFlag gives one line without arguments. The value can only be true or
// faulty, since false is empty.
func readFlag(_ *reading, raw json.RawMessage) ([]string, error) {
	var set bool
	if err := decode(raw, &set); err != nil {
		return nil, err
	}
	return []string{""}, nil
}

// readJigsaw gives the line that settleShape has made of the regions, if any.
func readJigsaw(r *reading, _ json.RawMessage) ([]string, error) {
	if r.jigsaw == "" {
		return nil, nil
	}
	return []string{strings.TrimPrefix(r.jigsaw, "jigsaw ")}, nil
}

// readDisjointBoxes reads the key only if the regions are boxes.
func readDisjointBoxes(r *reading, raw json.RawMessage) ([]string, error) {
	if r.jigsaw != "" || r.Shape.Kind != puzzle.KindSudoku {
		return nil, nil
	}
	return readFlag(r, raw)
}

// readDisjointRegions reads the key only if the regions are a jigsaw.
func readDisjointRegions(r *reading, raw json.RawMessage) ([]string, error) {
	if r.jigsaw == "" {
		return nil, nil
	}
	return readFlag(r, raw)
}

func readCells(_ *reading, it item) ([]string, error) {
	return []string{joinNames(it.Cells)}, nil
}

func readDot(_ *reading, it item) ([]string, error) {
	return it.withValue(joinNames(it.Cells))
}

func readClone(_ *reading, it item) ([]string, error) {
	return []string{joinNames(it.Cells) + " = " + joinNames(it.CloneCells)}, nil
}

// readCage reads the cages that have a total.
func readCage(_ *reading, it item) ([]string, error) {
	if _, hasTotal := it.Value.cageTotal(); !hasTotal {
		return nil, nil
	}
	return it.withValue(joinNames(it.Cells))
}

// readBareCage reads the cages that readCage does not.
func readBareCage(r *reading, it item) ([]string, error) {
	if _, hasTotal := it.Value.cageTotal(); hasTotal {
		return nil, nil
	}
	if !it.Value.isNumber() {
		r.noteLabel(it.Value, "on a cage")
	}
	return readCells(r, it)
}

// readLines returns the reader of lines that take no number. It leaves out those
// with fewer cells than least, which say nothing.
func readLines(least int) reader {
	return eachItem(func(r *reading, it item) ([]string, error) {
		r.noteLabel(it.Value, "on a line")
		return it.lineArgs(least)
	})
}

func readNumberedLines(_ *reading, it item) ([]string, error) {
	lines, err := it.lineArgs(1)
	if err != nil {
		return nil, err
	}
	return it.withValue(lines...)
}

// readMarkedCells makes one rule line of items that have a cell each.
func readMarkedCells(r *reading, raw json.RawMessage) ([]string, error) {
	cells, err := r.readItems(raw, readMarkedCell)
	if err != nil {
		return nil, err
	}
	return []string{strings.Join(cells, " ")}, nil
}

func readMarkedCell(_ *reading, it item) ([]string, error) {
	if it.Cell == "" {
		return nil, errNoCell
	}
	return []string{string(it.Cell)}, nil
}

// readXV returns the reader of the items that have one of the two letters.
func readXV(letter string) reader {
	return eachItem(func(r *reading, it item) ([]string, error) {
		switch strings.ToUpper(string(it.Value)) {
		case letter:
			return readCells(r, it)
		case "X", "V", "":
			return nil, nil
		}
		return nil, fmt.Errorf("the value %s is neither X nor V", it.Value.quoted())
	})
}

func readQuadruple(_ *reading, it item) ([]string, error) {
	if len(it.Values) == 0 {
		return nil, nil
	}
	return []string{spaced(it.Values) + " " + joinNames(it.Cells)}, nil
}

// readArrow gives a rule line for each of the lines that leave an item's circle.
func readArrow(r *reading, it item) ([]string, error) {
	if it.Lines == nil {
		return nil, errNoLines
	}
	if err := rules.CheckCircle(len(it.Cells)); err != nil {
		return nil, err
	}
	circle := joinNames(it.Cells)
	if len(it.Cells) != 1 {
		circle += " ="
	}
	var arrows []string
	for _, line := range it.Lines {
		if len(line) < 2 {
			continue
		}
		shaft := line[1:] // The line starts in the circle.
		if err := r.keepToDigits(it.Cells, len(shaft)); err != nil {
			return nil, err
		}
		arrows = append(arrows, circle+" "+joinNames(shaft))
	}
	if len(arrows) == 0 {
		r.noteBareCircle()
	}
	return arrows, nil
}

// keepToDigits makes an arrow line mean what f-puzzles does on a large grid.
// f-puzzles joins the values of a pill as text, so 1 and 10 make 110, while the
// line takes them for decimal digits. The two agree unless a value after the
// first is above 9. If the shaft cannot reach 110, those values are ruled out.
func (r *reading) keepToDigits(pill []cellName, shaftCells int) error {
	const leastWithWideValue = 110
	if len(pill) < 2 || r.Shape.MaxValue() <= maxDigit {
		return nil
	}
	if shaftCells*int(r.Shape.MaxValue()) >= leastWithWideValue {
		return errWidePill
	}
	cells, err := rules.ParseCells(r.Shape, strings.Fields(joinNames(pill[1:])))
	if err != nil {
		return err
	}
	for _, c := range cells {
		r.restrict(c, puzzle.Between(1, maxDigit))
	}
	return nil
}

func readLittleKiller(r *reading, it item) ([]string, error) {
	if it.Value == "" {
		return nil, nil
	}
	step, ok := it.step()
	if !ok {
		return nil, fmt.Errorf("the direction %s is not UL, UR, DL or DR", rules.Quote(it.Direction))
	}
	outside, err := rules.ParseCell(string(it.Cell))
	if err != nil {
		return nil, err
	}
	cells := ray(r.Shape, outside, step)
	if cells == nil {
		return nil, fmt.Errorf("%s at %v does not point into the grid from outside it", it.Direction, outside)
	}
	return it.withValue(spaced(cells))
}

// readSight reads a clue beside a row or a column.
func readSight(r *reading, it item) ([]string, error) {
	if !it.Value.isNumber() {
		r.noteLabel(it.Value, "outside the grid")
		return nil, nil
	}
	outside, err := rules.ParseCell(string(it.Cell))
	if err != nil {
		return nil, errNoCell
	}
	cells := sight(r.Shape, outside)
	if cells == nil {
		return nil, fmt.Errorf("%v is not beside a row or a column", outside)
	}
	return it.withValue(spaced(cells))
}

func readSandwich(r *reading, it item) ([]string, error) {
	args, err := readSight(r, it)
	if len(args) > 0 && !holdsEachDigit(r.Shape, r.Shape.Size) {
		return nil, errUnknownCrusts
	}
	return args, err
}
