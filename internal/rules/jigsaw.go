package rules

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"satgrid/puzzle"
)

const (
	// noRegion is the label of a cell that lies in no region.
	noRegion = "."
	// outsideRegions is its number.
	outsideRegions = -1
	// letterLabels is how many regions can be labelled from A to Z.
	letterLabels = 26
)

// parseRegions reads a word for each row. A label is one character, or any
// text between commas, since large grids run out of characters.
func parseRegions(l *Line, shape puzzle.Shape, rows []string) error {
	if shape.Kind == puzzle.KindMagic {
		return errors.New("a magic square has no boxes to replace")
	}
	if len(rows) != shape.Size {
		return fmt.Errorf("want a word for each of the %d rows, not %d", shape.Size, len(rows))
	}
	var labels []string
	cells := map[string][]puzzle.Cell{}
	for r, word := range rows {
		row := strings.Split(word, "")
		if strings.Contains(word, ",") {
			row = strings.Split(word, ",")
		}
		if len(row) != shape.Size {
			return fmt.Errorf("row %d has %d labels, not %d", r+1, len(row), shape.Size)
		}
		for c, label := range row {
			if cells[label] == nil && label != noRegion {
				labels = append(labels, label)
			}
			cells[label] = append(cells[label], puzzle.Cell{Row: r, Col: c})
		}
	}
	for _, label := range labels {
		region := cells[label]
		if len(region) != shape.Size {
			return fmt.Errorf("region %s at %v has %d cells, not %d", quote(strings.ToUpper(label)), region[0], len(region), shape.Size)
		}
		l.Regions = append(l.Regions, region)
	}
	return nil
}

// boxNumbers returns the number of each cell's box, or outsideRegions.
func boxNumbers(shape puzzle.Shape) []int {
	if shape.Kind != puzzle.KindSudoku {
		return regionNumbers(shape, nil)
	}
	return regionNumbers(shape, blocks(shape, 0))
}

func regionNumbers(shape puzzle.Shape, regions [][]puzzle.Cell) []int {
	numbers := slices.Repeat([]int{outsideRegions}, shape.Size*shape.Size)
	for n, region := range regions {
		for _, c := range region {
			numbers[shape.Index(c)] = n
		}
	}
	return numbers
}

// shapeOf returns the shape whose boxes are the numbered regions. If there is
// none, it returns the usual shape and the rows of a jigsaw line.
func shapeOf(size int, regions []int) (shape puzzle.Shape, jigsaw string) {
	shapes := []puzzle.Shape{puzzle.Sudoku(size), puzzle.Latin(size)}
	for rows := 1; rows <= size; rows++ {
		shapes = append(shapes, puzzle.Shape{Kind: puzzle.KindSudoku, Size: size, Box: puzzle.Box{Rows: rows, Cols: size / rows}})
	}
	inOrder := renumbered(regions)
	for _, shape := range shapes {
		if shape.Validate() == nil && slices.Equal(boxNumbers(shape), inOrder) {
			return shape, ""
		}
	}
	labels := make([]string, len(regions))
	for i, region := range regions {
		labels[i] = regionLabel(region, size)
	}
	return shapes[0], strings.TrimPrefix(Jigsaw(labels), "jigsaw ")
}

// renumbered numbers regions from 0 in the order of their first cells.
func renumbered(regions []int) []int {
	numbers := map[int]int{outsideRegions: outsideRegions}
	result := make([]int, len(regions))
	for i, region := range regions {
		if _, seen := numbers[region]; !seen {
			numbers[region] = len(numbers) - 1
		}
		result[i] = numbers[region]
	}
	return result
}

// Jigsaw returns the rule line for a square of region labels.
func Jigsaw(labels []string) string {
	separator := ""
	if slices.ContainsFunc(labels, func(label string) bool { return len(label) != 1 }) {
		separator = ","
	}
	words := []string{"jigsaw"}
	for row := range slices.Chunk(labels, int(math.Sqrt(float64(len(labels))))) {
		words = append(words, strings.Join(row, separator))
	}
	return strings.Join(words, " ")
}

func regionLabel(region, size int) string {
	switch {
	case region == outsideRegions:
		return noRegion
	case size > letterLabels || region >= letterLabels:
		return fmt.Sprint(region + 1)
	}
	return string(rune('A' + region))
}
