package testkit

import (
	"slices"

	"satgrid/puzzle"
)

// BruteForce returns the first limit solutions of p in lexicographic order. It
// tries every value in every cell and shares no logic with the product.
func BruteForce(p *puzzle.Puzzle, limit int) []puzzle.Grid {
	grid := slices.Clone(p.Clues())
	conditions := conditionsByCell(p, grid)
	var found []puzzle.Grid
	var fill func(cell int)
	fill = func(cell int) {
		if cell == len(grid) {
			found = append(found, slices.Clone(grid))
			return
		}
		clue := p.Clues()[cell]
		for v := puzzle.Value(1); v <= p.Shape().MaxValue() && len(found) < limit; v++ {
			if clue != puzzle.Blank && v != clue || p.Marks() != nil && !p.Marks()[cell].Has(v) {
				continue
			}
			grid[cell] = v
			if !slices.ContainsFunc(conditions[cell], func(broken func() bool) bool { return broken() }) {
				fill(cell + 1)
			}
		}
		grid[cell] = clue
	}
	fill(0)
	return found
}

// conditionsByCell returns, for each cell, tests that report whether the filled
// part of grid breaks a rule on that cell.
func conditionsByCell(p *puzzle.Puzzle, grid puzzle.Grid) [][]func() bool {
	conditions := make([][]func() bool, len(grid))
	index := p.Shape().Index
	add := func(cell int, broken func() bool) { conditions[cell] = append(conditions[cell], broken) }
	for _, rule := range p.Rules() {
		for _, cells := range rule.Distinct {
			for _, c := range cells {
				add(index(c), func() bool {
					return slices.ContainsFunc(cells, func(d puzzle.Cell) bool { return d != c && grid[index(d)] == grid[index(c)] })
				})
			}
		}
		for _, sum := range rule.Sums {
			last := 0
			for _, t := range sum.Terms {
				last = max(last, index(t.Cell))
			}
			add(last, func() bool {
				total := 0
				for _, t := range sum.Terms {
					total += t.Weight * int(grid[index(t.Cell)])
				}
				return total != sum.Total
			})
		}
		for _, a := range rule.Automata {
			last := 0
			for _, c := range a.Cells {
				last = max(last, index(c))
			}
			var leadsOn func(place, state int) bool
			leadsOn = func(place, state int) bool {
				return place == len(a.Cells) || slices.ContainsFunc(a.Steps[place], func(s puzzle.Step) bool {
					return s.From == state && s.Values.Has(grid[index(a.Cells[place])]) && leadsOn(place+1, s.To)
				})
			}
			add(last, func() bool { return !leadsOn(0, 0) })
		}
		for _, pairs := range rule.Pairs {
			for _, pair := range pairs.Cells {
				a, b := index(pair[0]), index(pair[1])
				add(max(a, b), func() bool { return !pairs.Holds(grid[a], grid[b]) })
			}
		}
	}
	return conditions
}
