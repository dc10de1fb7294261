package rules

import (
	"cmp"
	"fmt"
	"strings"

	"satgrid/internal/geometry"
	"satgrid/puzzle"
)

func ParseCells(shape puzzle.Shape, words []string) ([]puzzle.Cell, error) {
	if len(words) == 0 {
		return nil, errUsage
	}
	cells := make([]puzzle.Cell, len(words))
	for i, word := range words {
		c, err := ParseCell(word)
		if err != nil {
			return nil, err
		}
		if !shape.Contains(c) {
			return nil, fmt.Errorf("%s is outside the %dx%[2]d grid", shorten(word), shape.Size)
		}
		cells[i] = c
	}
	return cells, nil
}

// parseCell reads a cell's name in lower case. It may lie outside any grid.
func ParseCell(word string) (puzzle.Cell, error) {
	rest, hasR := strings.CutPrefix(word, "r")
	rowText, colText, _ := strings.Cut(rest, "c")
	row, isRow := ParseNumber(rowText)
	col, isCol := ParseNumber(colText)
	if !hasR || !isRow || !isCol {
		return puzzle.Cell{}, fmt.Errorf("%s is not a cell such as r1c1", Quote(word))
	}
	return puzzle.Cell{Row: row - 1, Col: col - 1}, nil
}

// spellOutRanges puts the cells of each range, such as r1c1-r1c9, in its place,
// if the words may be cells at all.
func spellOutRanges(shape puzzle.Shape, words []string, areCells bool) (spelt []string, err error) {
	for _, word := range words {
		first, last, isRange := strings.Cut(word, "-r")
		if _, err := ParseCell(first); !areCells || !isRange || err != nil {
			spelt = append(spelt, word)
			continue
		}
		ends, err := ParseCells(shape, []string{first, "r" + last})
		if err != nil {
			return nil, err
		}
		down, right := ends[1].Row-ends[0].Row, ends[1].Col-ends[0].Col
		if down != 0 && right != 0 && down != right && down != -right {
			return nil, fmt.Errorf("%s is not a row, a column or a diagonal", word)
		}
		step := geometry.Move{Down: cmp.Compare(down, 0), Right: cmp.Compare(right, 0)}
		for c := ends[0]; c != ends[1]; c = step.From(c) {
			spelt = append(spelt, c.String())
		}
		spelt = append(spelt, ends[1].String())
		if len(spelt) > maxMentions/4 {
			return nil, errManyMentions
		}
	}
	return spelt, nil
}
