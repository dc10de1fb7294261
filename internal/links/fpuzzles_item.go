package links

import (
	"errors"
	"strings"

	"satgrid/internal/geometry"
	"satgrid/internal/rules"
	"satgrid/puzzle"
)

// An item is one element of a key's list, such as one cage. Each variant uses a
// few of the fields.
type item struct {
	Cell       cellName     `json:"cell,omitzero"`
	Cells      []cellName   `json:"cells,omitzero"`
	CloneCells []cellName   `json:"cloneCells,omitzero"`
	Lines      [][]cellName `json:"lines,omitzero"`
	Direction  string       `json:"direction,omitzero"`
	Value      scalar       `json:"value,omitzero"`
	Values     []number     `json:"values,omitzero"`
}

// These keep an item that is written some other way from being dropped.
var (
	errNoCell  = errors.New(`an item has no "cell"`)
	errNoLines = errors.New(`an item has no "lines"`)
)

// directions lists what the Direction of a little killer may be.
var directions = []struct {
	name string
	step geometry.Move
}{
	{name: "DR", step: geometry.DownRight},
	{name: "DL", step: geometry.DownLeft},
	{name: "UR", step: geometry.UpRight},
	{name: "UL", step: geometry.UpLeft},
}

// step returns the move that the item's Direction stands for.
func (it item) step() (geometry.Move, bool) {
	for _, d := range directions {
		if strings.EqualFold(it.Direction, d.name) {
			return d.step, true
		}
	}
	return geometry.Move{}, false
}

// lineArgs returns the cells of each of the item's lines, as the arguments of a
// rule line. It leaves out the lines with fewer cells than least.
func (it item) lineArgs(least int) ([]string, error) {
	if it.Lines == nil {
		return nil, errNoLines
	}
	var all []string
	for _, line := range it.Lines {
		if len(line) >= least {
			all = append(all, joinNames(line))
		}
	}
	return all, nil
}

// withValue puts the item's value, which must be a number or empty, in front of
// the arguments of each of some rule lines.
func (it item) withValue(all ...string) ([]string, error) {
	if err := it.Value.checkNumberOrEmpty(); err != nil {
		return nil, err
	}
	if it.Value == "" {
		return all, nil
	}
	if len(it.Value)*len(all) > maxText {
		return nil, errLongRules
	}
	for i, args := range all {
		all[i] = string(it.Value) + " " + args
	}
	return all, nil
}

// A cellName is the name of one cell in lower case, or empty for a JSON null.
type cellName string

// UnmarshalText refuses anything else, which could pass for more of a rule line.
func (n *cellName) UnmarshalText(text []byte) error {
	c, err := rules.ParseCell(strings.ToLower(string(text)))
	if err != nil {
		return err
	}
	*n = nameOf(c)
	return nil
}

// MarshalText writes the name in capitals, as f-puzzles does.
func (n cellName) MarshalText() ([]byte, error) {
	return []byte(strings.ToUpper(string(n))), nil
}

func nameOf(c puzzle.Cell) cellName {
	return cellName(c.String())
}

func namesOf(cells ...puzzle.Cell) []cellName {
	names := make([]cellName, len(cells))
	for i, c := range cells {
		names[i] = nameOf(c)
	}
	return names
}

// joinNames writes cells as a rule line does. A null among them is spelt out,
// for package rules to refuse.
func joinNames(names []cellName) string {
	words := make([]string, len(names))
	for i, name := range names {
		words[i] = string(name)
		if name == "" {
			words[i] = "null"
		}
	}
	return strings.Join(words, " ")
}
