package links

import (
	"fmt"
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

// checkRegions returns an error if a region has too many cells for them all to differ.
// Setters draw such regions for their borders alone.
func checkRegions(board puzzle.Shape, regionMap []int) error {
	digits := int(board.MaxValue())
	for _, cells := range regionsOf(board, renumbered(regionMap)) {
		if len(cells) > digits {
			return fmt.Errorf("the region at %v has %d cells, but there are only %d digits",
				cells[0], len(cells), digits)
		}
	}
	return nil
}

// withRegions gives a board without boxes those that a region map shows. If the
// regions are not boxes, it also returns their jigsaw line.
func withRegions(board puzzle.Shape, regionMap []int) (shape puzzle.Shape, jigsaw string) {
	inOrder := renumbered(regionMap)
	regions := regionsOf(board, inOrder)
	if len(regions) == 0 {
		return board, ""
	}
	isSmall := func(cells []puzzle.Cell) bool { return len(cells) < int(board.MaxValue()) }
	if slices.ContainsFunc(regions, isSmall) {
		// Only a board that states its digits may have such regions.
		board.Digits = puzzle.Digits{First: board.Digit(1), Count: int(board.MaxValue())}
	}
	if board.Kind == puzzle.KindLatin {
		boxed := board
		boxed.Kind = puzzle.KindSudoku
		lastOfFirst := regions[0][len(regions[0])-1]
		boxed.Box = puzzle.Box{Rows: lastOfFirst.Row + 1, Cols: lastOfFirst.Col + 1}
		if boxed.Validate() == nil && slices.Equal(boxMap(boxed), inOrder) {
			return boxed, ""
		}
	}

	labels := make([]string, len(regionMap))
	for i, region := range regionMap {
		labels[i] = regionLabel(region, board.Size)
	}
	if !geometry.IsCustom(board) {
		board = puzzle.Sudoku(board.Size)
	}
	return board, rules.JigsawOfWidth(labels, board.Cols())
}

// regionsOf returns the cells of each region of a map that is renumbered.
func regionsOf(shape puzzle.Shape, regionMap []int) [][]puzzle.Cell {
	regions := make([][]puzzle.Cell, slices.Max(regionMap)+1)
	for i, region := range regionMap {
		if region != geometry.NoRegion {
			regions[region] = append(regions[region], shape.Cell(i))
		}
	}
	return regions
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
