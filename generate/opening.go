package generate

import (
	"slices"

	"satgrid/puzzle"
)

// needsOpening reports whether a puzzle must have a line with one blank. Bounds on
// the sums can solve a magic square that has none, but a beginner finds no start in it.
func (r Recipe) needsOpening() bool {
	return r.shape().Kind == puzzle.KindMagic && r.Level == Easy && len(r.With) == 0
}

// magicLines returns the cells of each row, column and main diagonal.
func (d *draft) magicLines() (lines [][]int) {
	all := d.blank.Rules()
	for _, rule := range all[:len(all)-len(d.blank.ExtraRules())] {
		for _, sum := range rule.Sums {
			var cells []int
			for _, term := range sum.Terms {
				cells = append(cells, d.shape().Index(term.Cell))
			}
			lines = append(lines, cells)
		}
	}
	return lines
}

// sparingOpening returns an order of dropping clues that leaves a random line
// all its clues but the one that comes first.
func (d *draft) sparingOpening(order []orbit) []orbit {
	lines := d.magicLines()
	line := lines[d.random.IntN(len(lines))]
	var onLine, offLine []orbit
	for _, cells := range order {
		if slices.ContainsFunc(cells, func(c int) bool { return slices.Contains(line, c) }) {
			onLine = append(onLine, cells)
		} else {
			offLine = append(offLine, cells)
		}
	}
	return slices.Concat(onLine[:1], offLine)
}

// lacksOpening reports whether the puzzle needs a line with exactly one blank, and has none.
func (d *draft) lacksOpening() bool {
	if !d.needsOpening() {
		return false
	}
	clues := d.clueGrid()
	return !slices.ContainsFunc(d.magicLines(), func(line []int) bool {
		blanks := slices.DeleteFunc(line, func(c int) bool { return clues[c] != puzzle.Blank })
		return len(blanks) == 1
	})
}
