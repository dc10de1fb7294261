package rules

import (
	"encoding/json"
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

// readRegions writes a jigsaw unless every cell is in its usual box.
func readRegions(raw json.RawMessage, shape puzzle.Shape) ([]string, error) {
	var rows [][]gridCell
	if err := decode(raw, &rows); err != nil {
		return nil, err
	}
	labels := make([]string, shape.Size*shape.Size)
	usual := true
	for i, cell := range slices.Concat(rows...) {
		c := shape.Cell(i)
		box := c.Row/shape.Box.Rows*(shape.Size/shape.Box.Cols) + c.Col/shape.Box.Cols
		region := &box
		if cell.Region != nil {
			region = nil
			if decode(cell.Region, &region) != nil || region != nil && (*region < 0 || *region >= shape.Size) {
				return nil, fmt.Errorf("the region of %v is not null or a number from 0 to %d", c, shape.Size-1)
			}
		}
		usual = usual && region != nil && *region == box
		labels[i] = regionLabel(region, shape.Size)
	}
	if usual {
		return nil, nil
	}
	return []string{strings.TrimPrefix(Jigsaw(labels), "jigsaw ")}, nil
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

func regionLabel(region *int, size int) string {
	switch {
	case region == nil:
		return noRegion
	case size > letterLabels:
		return fmt.Sprint(*region + 1)
	}
	return string(rune('A' + *region))
}
