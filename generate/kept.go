package generate

import (
	"slices"

	"satgrid/format"
	"satgrid/internal/geometry"
	"satgrid/internal/rules"
	"satgrid/puzzle"
)

// This file finds what a recipe's own rules put on the grid, so that nothing is drawn over it.

// kept returns the recipe's own rules, or nil if one has a fault, which applying them reports.
func (r Recipe) kept() []rules.Line {
	lines, _ := rules.Parse(r.shape(), format.Record{Rules: r.Rules}.RuleLines())
	return lines
}

func (r Recipe) keeps(word string) bool {
	return slices.ContainsFunc(r.kept(), func(l rules.Line) bool { return l.Word == word })
}

// keepsKenKenCage reports whether a picture would take one of the recipe's own rules for a cage of a KenKen.
func (r Recipe) keepsKenKenCage() bool {
	return slices.ContainsFunc(r.kept(), func(l rules.Line) bool {
		isNumberedDot := l.Look.Figure == rules.Dot && l.Number != ""
		hasTarget := l.Word == "sum" || l.Word == "product" || isNumberedDot
		return hasTarget && geometry.IsOnePiece(l.Cells)
	})
}

// repeats reports whether the recipe already has a line.
func (r Recipe) repeats(line string) bool {
	return slices.ContainsFunc(r.Rules, func(kept format.Rule) bool { return kept.Text == line })
}

// cellsOnKeptLines returns, for each cell, whether one of the recipe's own rules draws a line on it.
func (r Recipe) cellsOnKeptLines() []bool {
	taken := make([]bool, r.shape().Cells())
	for _, l := range r.kept() {
		switch l.Look.Figure {
		case rules.Thermo, rules.Path, rules.Arrow, rules.RingEnds, rules.DiamondEnds:
			for _, c := range r.indexes(slices.Concat(l.Head, l.Cells)) {
				taken[c] = true
			}
		}
	}
	return taken
}

// keptEdges returns the edges on which one of the recipe's own rules draws a dot, a sign, an X or a V.
func (r Recipe) keptEdges() map[edge]bool {
	taken := map[edge]bool{}
	for _, l := range r.kept() {
		switch l.Look.Figure {
		case rules.Dot, rules.Sign, rules.Letter:
			for _, step := range geometry.Steps(l.Cells) {
				ends := r.indexes(step[:])
				taken[edge{first: slices.Min(ends), second: slices.Max(ends)}] = true
			}
		}
	}
	return taken
}

func (r Recipe) indexes(cells []puzzle.Cell) []int {
	indexes := make([]int, len(cells))
	for i, c := range cells {
		indexes[i] = r.shape().Index(c)
	}
	return indexes
}
