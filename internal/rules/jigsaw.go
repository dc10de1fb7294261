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
	// NoRegionLabel is the label of a cell that lies in no region.
	NoRegionLabel = "."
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
			if cells[label] == nil && label != NoRegionLabel {
				labels = append(labels, label)
			}
			cells[label] = append(cells[label], puzzle.Cell{Row: r, Col: c})
		}
	}
	for _, label := range labels {
		region := cells[label]
		if len(region) != shape.Size {
			return fmt.Errorf("region %s at %v has %d cells, not %d", Quote(strings.ToUpper(label)), region[0], len(region), shape.Size)
		}
		l.Regions = append(l.Regions, region)
	}
	return nil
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
