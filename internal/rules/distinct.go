package rules

import (
	"satgrid/internal/geometry"
	"satgrid/puzzle"
)

// These are the meanings that make groups of cells differ.

func allDiffer(_ *board, l Line) puzzle.Rule {
	return puzzle.Rule{Distinct: []puzzle.Distinct{l.Cells}}
}

func regionsDiffer(_ *board, l Line) puzzle.Rule {
	var rule puzzle.Rule
	for _, region := range l.Regions {
		rule.Distinct = append(rule.Distinct, region)
	}
	return rule
}

// differAcross returns the meaning that cells one of the moves apart differ.
func differAcross(moves []geometry.Move) meaning {
	return func(b *board, _ Line) puzzle.Rule {
		var rule puzzle.Rule
		for _, pair := range geometry.PairsApart(b.shape, moves) {
			rule.Distinct = append(rule.Distinct, pair[:])
		}
		return rule
	}
}

func disjointBoxes(b *board, _ Line) puzzle.Rule {
	return samePlacesDiffer(b.shape, geometry.Boxes(b.shape))
}

func disjointRegions(b *board, _ Line) puzzle.Rule {
	return samePlacesDiffer(b.shape, b.regions())
}

// samePlacesDiffer makes a group of the first cells of all regions, another of
// the second cells, and so on.
func samePlacesDiffer(shape puzzle.Shape, regions [][]puzzle.Cell) puzzle.Rule {
	var groups []puzzle.Distinct
	for _, region := range regions {
		for place, c := range region {
			if place == len(groups) {
				groups = append(groups, nil)
			}
			if shape.Contains(c) {
				groups[place] = append(groups[place], c)
			}
		}
	}
	return puzzle.Rule{Distinct: groups}
}
