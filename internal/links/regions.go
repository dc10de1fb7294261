package links

import (
	"slices"
	"strconv"

	"satgrid/internal/geometry"
	"satgrid/internal/rules"
	"satgrid/puzzle"
)

// Both editors give each cell the number of its region, be that a box or not.
// Here, a list of such numbers in reading order is called a region map.

// boxMap returns the region map of a grid's boxes. If it has none, no cell is in a region.
func boxMap(shape puzzle.Shape) []int {
	if shape.Kind != puzzle.KindSudoku {
		return geometry.RegionNumbers(shape, nil)
	}
	return geometry.RegionNumbers(shape, geometry.Boxes(shape))
}

// shapeOf returns the shape whose boxes a region map shows. If there is none, it
// returns the usual shape, and the jigsaw line that replaces its boxes.
func shapeOf(size int, regionMap []int) (shape puzzle.Shape, jigsaw string) {
	usual := puzzle.Sudoku(size)
	shapes := []puzzle.Shape{usual, puzzle.Latin(size)}
	for rows := 1; rows <= size; rows++ {
		box := puzzle.Box{Rows: rows, Cols: size / rows}
		shapes = append(shapes, puzzle.Shape{Kind: puzzle.KindSudoku, Size: size, Box: box})
	}
	inOrder := renumbered(regionMap)
	for _, shape := range shapes {
		if shape.Validate() == nil && slices.Equal(boxMap(shape), inOrder) {
			return shape, ""
		}
	}

	labels := make([]string, len(regionMap))
	for i, region := range regionMap {
		labels[i] = regionLabel(region, size)
	}
	return usual, rules.Jigsaw(labels)
}

// renumbered returns a region map whose regions count from 0, in the order of their first cells.
func renumbered(regionMap []int) []int {
	newNumbers := map[int]int{}
	result := make([]int, len(regionMap))
	for i, region := range regionMap {
		if region == geometry.NoRegion {
			result[i] = geometry.NoRegion
			continue
		}
		n, seen := newNumbers[region]
		if !seen {
			n = len(newNumbers)
			newNumbers[region] = n
		}
		result[i] = n
	}
	return result
}

// regionLabel returns a letter for a region, or a number if the letters run out.
func regionLabel(region, size int) string {
	const letters = 26
	switch {
	case region == geometry.NoRegion:
		return rules.NoRegionLabel
	case size > letters || region >= letters:
		return strconv.Itoa(region + 1)
	}
	return string(rune('A' + region))
}

// blockFrom returns the 2x2 block with c at its top left.
func blockFrom(c puzzle.Cell) []puzzle.Cell {
	return geometry.Block(c, puzzle.Box{Rows: 2, Cols: 2})
}
