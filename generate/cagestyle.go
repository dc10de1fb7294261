package generate

import (
	"fmt"
	"slices"

	"satgrid/puzzle"
)

// A cageStyle says what the cages of one kind of puzzle are like.
type cageStyle struct {
	sizes  []int                    // what the size of a new cage is drawn from
	allows func(cells []int) bool   // as a cage
	label  func(cells []int) string // the words of a cage's rule line
}

func killerStyle(solution puzzle.Grid) cageStyle {
	const largest = 5
	return cageStyle{
		sizes: []int{2, 2, 2, 3, 3, 3, 3, 4, 4, largest},
		allows: func(cells []int) bool {
			var values puzzle.Set
			for _, c := range cells {
				values = values.With(solution[c])
			}
			return len(cells) <= largest && values.Len() == len(cells)
		},
		label: func(cells []int) string { return fmt.Sprint("cage ", total(solution, cells)) },
	}
}

// kenkenStyle draws each cage's operation from the salt and its cells, so that
// the operation stays while other cages change.
func kenkenStyle(solution puzzle.Grid, salt uint64) cageStyle {
	const largest = 4
	return cageStyle{
		sizes:  []int{2, 2, 2, 2, 3, 3, 3, largest},
		allows: func(cells []int) bool { return len(cells) <= largest },
		label: func(cells []int) string {
			hash := salt
			for _, c := range cells {
				hash = scramble(hash + uint64(c))
			}
			labels := kenkenLabels(solution, cells)
			return labels[hash%uint64(len(labels))]
		},
	}
}

// kenkenLabels returns what a cage's label is drawn from. Only pairs can have a
// difference or a quotient, so they mostly do.
func kenkenLabels(solution puzzle.Grid, cells []int) []string {
	sum := fmt.Sprint("sum ", total(solution, cells))
	if len(cells) == 1 {
		return []string{sum}
	}
	product := int64(1)
	for _, c := range cells {
		product *= int64(solution[c])
	}
	labels := []string{sum, fmt.Sprint("product ", product)}
	if len(cells) > 2 {
		return labels
	}

	low := min(solution[cells[0]], solution[cells[1]])
	high := max(solution[cells[0]], solution[cells[1]])
	labels = append(labels, slices.Repeat([]string{fmt.Sprintf("white %d", high-low)}, 2)...)
	if high%low == 0 {
		labels = append(labels, slices.Repeat([]string{fmt.Sprintf("black %d", high/low)}, 5)...)
	}
	return labels
}
