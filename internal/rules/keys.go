package rules

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"satgrid/puzzle"
)

// A key is a place in f-puzzles JSON where a variant is kept.
type key struct {
	name string
	read reader
}

// A reader returns, for each rule line that a key's value stands for, what
// follows the variant's word. It is not called for a value that holds nothing.
type reader func(raw json.RawMessage, shape puzzle.Shape) ([]string, error)

// An item is one element of a key's list. Each variant uses a few of the fields.
type item struct {
	Cell       cellName
	Cells      []cellName
	CloneCells []cellName
	Lines      [][]cellName
	Direction  string
	Value      scalar
}

// A cellName is empty, or the name of one cell in lower case.
type cellName string

// UnmarshalText refuses anything else, which could pass for more of a rule line.
func (n *cellName) UnmarshalText(text []byte) error {
	c, err := parseCell(strings.ToLower(string(text)))
	*n = cellName(c.String())
	return err
}

// A scalar is the text of a string or a number: f-puzzles writes values as either.
type scalar string

func (s *scalar) UnmarshalJSON(raw []byte) error {
	var text string
	if json.Unmarshal(raw, &text) != nil {
		text = string(raw)
	}
	*s = scalar(strings.TrimSpace(text))
	return nil
}

func (s scalar) cellValue(shape puzzle.Shape) (puzzle.Value, error) {
	n, _ := parseNumber(string(s))
	if n < 1 || n > int(shape.MaxValue()) {
		return 0, fmt.Errorf("%s is not a value from 1 to %d", quote(string(s)), shape.MaxValue())
	}
	return puzzle.Value(n), nil
}

// before puts the value, which must be a number or empty, in front of args.
func (s scalar) before(args ...string) ([]string, error) {
	if s == "" {
		return args, nil
	}
	if _, ok := parseNumber(string(s)); !ok {
		return nil, fmt.Errorf("the value %s is not a whole number", quote(string(s)))
	}
	if len(s)*len(args) > maxText {
		return nil, errLongRules
	}
	for i := range args {
		args[i] = string(s) + " " + args[i]
	}
	return args, nil
}

// list writes cells as a rule line does. A null among them is left for the
// parser to refuse.
func list(cells []cellName) string {
	words := make([]string, len(cells))
	for i, c := range cells {
		if words[i] = string(c); c == "" {
			words[i] = "null"
		}
	}
	return strings.Join(words, " ")
}

// errLongRules stops a short document that stands for very many cells.
var errLongRules = errors.New("as rule lines it is past the limit of 1 MiB")

// eachItem returns the reader of a list of items.
func eachItem(read func(item, puzzle.Shape) ([]string, error)) reader {
	return func(raw json.RawMessage, shape puzzle.Shape) ([]string, error) {
		var items []item
		if err := decode(raw, &items); err != nil {
			return nil, err
		}
		var all []string
		size := 0
		for _, it := range items {
			found, err := read(it, shape)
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

func readFlag(raw json.RawMessage, _ puzzle.Shape) ([]string, error) {
	var set bool
	return []string{""}, decode(raw, &set)
}

var (
	readCells = eachItem(func(it item, _ puzzle.Shape) ([]string, error) {
		return []string{list(it.Cells)}, nil
	})
	readUnvalued = eachItem(func(it item, _ puzzle.Shape) ([]string, error) {
		if it.Value != "" {
			return nil, nil
		}
		return []string{list(it.Cells)}, nil
	})
	readValued = eachItem(func(it item, _ puzzle.Shape) ([]string, error) {
		if it.Value == "" {
			return nil, nil
		}
		return it.Value.before(list(it.Cells))
	})
	readDots = eachItem(func(it item, _ puzzle.Shape) ([]string, error) {
		return it.Value.before(list(it.Cells))
	})
	readLines = eachItem(func(it item, _ puzzle.Shape) ([]string, error) {
		return it.paths()
	})
	readValuedLines = eachItem(func(it item, _ puzzle.Shape) ([]string, error) {
		paths, err := it.paths()
		if err != nil {
			return nil, err
		}
		return it.Value.before(paths...)
	})
	readClones = eachItem(func(it item, _ puzzle.Shape) ([]string, error) {
		return []string{list(it.Cells) + " = " + list(it.CloneCells)}, nil
	})
	readArrows        = eachItem(arrowShafts)
	readLittleKillers = eachItem(littleKiller)
)

// errNoLines keeps an item that is written some other way from being dropped.
var errNoLines = errors.New(`an item has no "lines"`)

func (it item) paths() ([]string, error) {
	if it.Lines == nil {
		return nil, errNoLines
	}
	var paths []string
	for _, line := range it.Lines {
		if len(line) > 0 {
			paths = append(paths, list(line))
		}
	}
	return paths, nil
}

// readMarkedCells makes one line of all the items.
func readMarkedCells(raw json.RawMessage, shape puzzle.Shape) ([]string, error) {
	cells, err := eachItem(func(it item, _ puzzle.Shape) ([]string, error) {
		if it.Cell == "" {
			return nil, errors.New(`an item has no "cell"`)
		}
		return []string{string(it.Cell)}, nil
	})(raw, shape)
	return []string{strings.Join(cells, " ")}, err
}

func readXV(letter string) reader {
	return eachItem(func(it item, _ puzzle.Shape) ([]string, error) {
		switch strings.ToUpper(string(it.Value)) {
		case letter:
			return []string{list(it.Cells)}, nil
		case "X", "V", "":
			return nil, nil
		}
		return nil, fmt.Errorf("the value %s is neither X nor V", quote(string(it.Value)))
	})
}

func arrowShafts(it item, _ puzzle.Shape) ([]string, error) {
	if it.Lines == nil {
		return nil, errNoLines
	}
	if err := checkCircle(len(it.Cells)); err != nil {
		return nil, err
	}
	circle := list(it.Cells) + " "
	if len(it.Cells) != 1 {
		circle += "= "
	}
	var arrows []string
	for _, line := range it.Lines {
		if len(line) > 1 { // a line starts in the circle
			arrows = append(arrows, circle+list(line[1:]))
		}
	}
	return arrows, nil
}

var directions = map[string]move{"UL": {-1, -1}, "UR": {-1, 1}, "DL": {1, -1}, "DR": {1, 1}}

func littleKiller(it item, shape puzzle.Shape) ([]string, error) {
	if it.Value == "" {
		return nil, nil
	}
	step, known := directions[strings.ToUpper(it.Direction)]
	if !known {
		return nil, fmt.Errorf("the direction %s is not UL, UR, DL or DR", quote(it.Direction))
	}
	start, err := parseCell(string(it.Cell))
	if err != nil {
		return nil, err
	}
	if shape.Contains(start) || !shape.Contains(step.from(start)) {
		return nil, fmt.Errorf("%s at %v does not point into the grid from outside it", it.Direction, start)
	}
	var cells []string
	for c := step.from(start); shape.Contains(c); c = step.from(c) {
		cells = append(cells, c.String())
	}
	return it.Value.before(strings.Join(cells, " "))
}
