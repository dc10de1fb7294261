package links

import (
	"fmt"
	"slices"
	"strings"

	"satgrid/internal/geometry"
	"satgrid/internal/rules"
	"satgrid/puzzle"
)

const letterLabels = 26

// boxNumbers returns the number of each cell's box, or outsideRegions.
func boxNumbers(shape puzzle.Shape) []int {
	if shape.Kind != puzzle.KindSudoku {
		return geometry.RegionNumbers(shape, nil)
	}
	return geometry.RegionNumbers(shape, geometry.Boxes(shape))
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
	return shapes[0], strings.TrimPrefix(rules.Jigsaw(labels), "jigsaw ")
}

// renumbered numbers regions from 0 in the order of their first cells.
func renumbered(regions []int) []int {
	numbers := map[int]int{geometry.NoRegion: geometry.NoRegion}
	result := make([]int, len(regions))
	for i, region := range regions {
		if _, seen := numbers[region]; !seen {
			numbers[region] = len(numbers) - 1
		}
		result[i] = numbers[region]
	}
	return result
}

func regionLabel(region, size int) string {
	switch {
	case region == geometry.NoRegion:
		return rules.NoRegionLabel
	case size > letterLabels || region >= letterLabels:
		return fmt.Sprint(region + 1)
	}
	return string(rune('A' + region))
}
