package rules

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"satgrid/internal/geometry"
	"satgrid/puzzle"
)

// NoRegionLabel stands in a jigsaw line for a cell that lies in no region.
const NoRegionLabel = "."

// parseRegionRows reads the arguments of a jigsaw line: a word for each row,
// with a label for each cell. Cells that have the same label are a region.
func parseRegionRows(l *Line, shape puzzle.Shape, rows []string) error {
	if shape.Kind == puzzle.KindMagic {
		return errors.New("a magic square has no boxes to replace")
	}
	if len(shape.Corners()) > 0 {
		return errors.New("it cannot replace the boxes of several grids")
	}
	if len(rows) != shape.Size {
		return fmt.Errorf("want a word for each of the %d rows, not %d", shape.Size, len(rows))
	}

	var labels []string // in the order in which they first appear
	regions := map[string][]puzzle.Cell{}
	for row, word := range rows {
		rowLabels := splitLabels(word)
		if len(rowLabels) != shape.Cols() {
			return fmt.Errorf("row %d has %d labels, not %d", row+1, len(rowLabels), shape.Cols())
		}
		for col, label := range rowLabels {
			if label == NoRegionLabel {
				continue
			}
			if regions[label] == nil {
				labels = append(labels, label)
			}
			regions[label] = append(regions[label], puzzle.Cell{Row: row, Col: col})
		}
	}

	for _, label := range labels {
		region := regions[label]
		if err := checkRegionSize(shape, len(region)); err != nil {
			return fmt.Errorf("region %s at %v %w", Quote(strings.ToUpper(label)), region[0], err)
		}
		if region = geometry.OnBoard(shape, region); len(region) > 0 {
			l.Regions = append(l.Regions, region)
		}
	}
	return nil
}

// checkRegionSize allows a small region only on a board that is not the usual
// square. On that, it is far more likely to be a slip.
func checkRegionSize(shape puzzle.Shape, cells int) error {
	digits := int(shape.MaxValue())
	switch {
	case cells != digits && !geometry.IsCustom(shape):
		return fmt.Errorf("has %d cells, not %d", cells, digits)
	case cells > digits:
		return fmt.Errorf("has %d cells, but there are only %d digits", cells, digits)
	}
	return nil
}

// splitLabels returns the labels of a row. A label is one character, or any
// text between commas, since large grids run out of characters.
func splitLabels(word string) []string {
	if strings.Contains(word, ",") {
		return strings.Split(word, ",")
	}
	return strings.Split(word, "")
}

// HasJigsaw reports whether one of some rule lines is a jigsaw's, be it faulty.
func HasJigsaw(lines []string) bool {
	return slices.ContainsFunc(lines, func(line string) bool {
		v, _ := lookUp(lowerWords(line))
		return v != nil && v.look.Figure == Regions
	})
}

// Jigsaw returns the rule line for a square of region labels in reading order.
func Jigsaw(labels []string) string {
	return JigsawOfWidth(labels, int(math.Sqrt(float64(len(labels)))))
}

// JigsawOfWidth is Jigsaw for a board with so many columns, which may be oblong.
func JigsawOfWidth(labels []string, cols int) string {
	separator := ""
	if slices.ContainsFunc(labels, func(label string) bool { return len(label) != 1 }) {
		separator = ","
	}
	words := []string{"jigsaw"}
	for row := range slices.Chunk(labels, cols) {
		words = append(words, strings.Join(row, separator))
	}
	return strings.Join(words, " ")
}
