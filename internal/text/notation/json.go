package notation

import (
	"encoding/json"
	"strconv"

	"satgrid/internal/geometry"
	"satgrid/internal/rules"
	"satgrid/puzzle"
)

// JSONGrid returns g as rows of digits, or nil for a nil grid. A blank is 0 on the
// usual square, and null on any other board, where 0 may be a digit.
func JSONGrid(g puzzle.Grid, shape puzzle.Shape) json.RawMessage {
	blank := "0"
	if geometry.IsCustom(shape) {
		blank = "null"
	}
	offset := digitOffset(shape)
	return jsonRows(len(g), shape.Cols(), func(dst []byte, i int) []byte {
		if g[i] == puzzle.Blank {
			return append(dst, blank...)
		}
		return appendDigit(dst, int(g[i])+offset)
	})
}

// JSONSets returns a set for each cell as rows of lists of digits, with null for a
// void cell. It returns nil if there are no sets.
func JSONSets(sets []puzzle.Set, shape puzzle.Shape) json.RawMessage {
	return jsonRows(len(sets), shape.Cols(), func(dst []byte, i int) []byte {
		if shape.IsVoid(shape.Cell(i)) {
			return append(dst, "null"...)
		}
		dst = append(dst, '[')
		for v := range sets[i].All() {
			if v != sets[i].Min() {
				dst = append(dst, ',')
			}
			dst = strconv.AppendInt(dst, int64(shape.Digit(v)), 10)
		}
		return append(dst, ']')
	})
}

// jsonRows returns some cells as a list of rows, or nil if there are none.
func jsonRows(cells, width int, appendCell func(dst []byte, index int) []byte) json.RawMessage {
	if cells == 0 {
		return nil
	}
	dst := append(make([]byte, 0, 3*cells), "[["...)
	for start := 0; start < cells; start += width {
		if start > 0 {
			dst = append(dst, "],["...)
		}
		for i := start; i < start+width; i++ {
			if i > start {
				dst = append(dst, ',')
			}
			dst = appendCell(dst, i)
		}
	}
	return append(dst, "]]"...)
}

// A JSONPuzzle has the members with which an object reads back as a puzzle.
type JSONPuzzle struct {
	Puzzle json.RawMessage `json:"puzzle"`
	Kind   puzzle.Kind     `json:"kind"`
	Rules  []string        `json:"rules"`
	Marks  json.RawMessage `json:"marks,omitzero"`
}

// NewJSONPuzzle returns the members for a puzzle whose shape is the one before its rule
// lines. What the kind and the rows do not say of that shape goes before those lines.
func NewJSONPuzzle(shape puzzle.Shape, clues puzzle.Grid, marks []puzzle.Set, lines []string) *JSONPuzzle {
	board := rules.BoardOrShape(shape, lines)
	return &JSONPuzzle{
		Puzzle: JSONGrid(clues, board),
		Kind:   shape.Kind,
		Rules:  append(shapeRules(shape, geometry.IsCustom(board)), lines...),
		Marks:  JSONSets(marks, board),
	}
}

// shapeRules returns the lines that state a shape beside its kind and its rows. It is
// never nil, so that JSON has [] for it.
func shapeRules(shape puzzle.Shape, isCustom bool) []string {
	stated := []string{}
	if !isCustom && shape == puzzle.Sudoku(shape.Size) {
		return stated
	}
	for _, l := range rules.ShapeLines(shape) {
		if l.Word == rules.BoxWord || isCustom && l.GoesAbove() {
			stated = append(stated, l.String())
		}
	}
	return append(stated, rules.HoleLines(shape)...)
}
