package links

import (
	"errors"
	"strings"

	"satgrid/internal/geometry"
	"satgrid/internal/rules"
	"satgrid/puzzle"
)

// An item is one element of a key's list. Each variant uses a few of the fields.
type item struct {
	Cell       cellName       `json:"cell,omitzero"`
	Cells      []cellName     `json:"cells,omitzero"`
	CloneCells []cellName     `json:"cloneCells,omitzero"`
	Lines      [][]cellName   `json:"lines,omitzero"`
	Direction  string         `json:"direction,omitzero"`
	Value      scalar         `json:"value,omitzero"`
	Values     []listedNumber `json:"values,omitzero"`
}

// A cellName is empty, or the name of one cell in lower case.
type cellName string

// UnmarshalText refuses anything else, which could pass for more of a rule line.
func (n *cellName) UnmarshalText(text []byte) error {
	c, err := rules.ParseCell(strings.ToLower(string(text)))
	*n = nameOf(c)
	return err
}

func (n cellName) MarshalText() ([]byte, error) { return []byte(strings.ToUpper(string(n))), nil }

func nameOf(c puzzle.Cell) cellName { return cellName(c.String()) }

func namesOf(cells ...puzzle.Cell) []cellName {
	names := make([]cellName, len(cells))
	for i, c := range cells {
		names[i] = nameOf(c)
	}
	return names
}

// A listedNumber is written as a number, and read from a string too.
type listedNumber int

func (n *listedNumber) UnmarshalJSON(raw []byte) error {
	value, ok := rules.ParseNumber(strings.Trim(string(raw), `"`))
	if !ok {
		return errors.New(rules.Quote(string(raw)) + " is not a whole number")
	}
	*n = listedNumber(value)
	return nil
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

// errNoLines keeps an item that is written some other way from being dropped.
var errNoLines = errors.New(`an item has no "lines"`)

// paths returns the lines that have at least so many cells.
func (it item) paths(least int) ([]string, error) {
	if it.Lines == nil {
		return nil, errNoLines
	}
	var paths []string
	for _, line := range it.Lines {
		if len(line) >= least {
			paths = append(paths, list(line))
		}
	}
	return paths, nil
}

// numbered puts the value, which must be a number or empty, in front of args.
func (it item) numbered(args ...string) ([]string, error) {
	if err := it.Value.check(); err != nil || it.Value == "" {
		return args, err
	}
	if len(it.Value)*len(args) > maxText {
		return nil, errLongRules
	}
	for i := range args {
		args[i] = string(it.Value) + " " + args[i]
	}
	return args, nil
}

var directions = map[string]geometry.Move{"UL": {Down: -1, Right: -1}, "UR": {Down: -1, Right: 1}, "DL": {Down: 1, Right: -1}, "DR": {Down: 1, Right: 1}}

// ray returns the cells that a clue outside the grid sees in one direction.
func ray(shape puzzle.Shape, outside puzzle.Cell, step geometry.Move) (cells []puzzle.Cell) {
	if shape.Contains(outside) {
		return nil
	}
	for c := step.From(outside); shape.Contains(c); c = step.From(c) {
		cells = append(cells, c)
	}
	return cells
}

// sight returns the row or the column that a clue is beside, or nil.
func sight(shape puzzle.Shape, outside puzzle.Cell) (cells []puzzle.Cell) {
	for _, step := range geometry.SideMoves {
		cells = append(cells, through(shape, outside, step)...)
	}
	return cells
}

// through is ray for a direction or its opposite, whichever leads into the grid.
func through(shape puzzle.Shape, outside puzzle.Cell, step geometry.Move) []puzzle.Cell {
	return append(ray(shape, outside, step), ray(shape, outside, step.Back())...)
}
