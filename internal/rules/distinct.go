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
	return samePlacesDiffer(geometry.Boxes(b.shape))
}

func disjointRegions(b *board, _ Line) puzzle.Rule {
	return samePlacesDiffer(b.regions())
}

// samePlacesDiffer makes a group of the first cells of all regions, another of
// the second cells, and so on. The regions are all of one size.
func samePlacesDiffer(regions [][]puzzle.Cell) puzzle.Rule {
	if len(regions) == 0 {
		return puzzle.Rule{}
	}
	groups := make([]puzzle.Distinct, len(regions[0]))
	for _, region := range regions {
		for place, c := range region {
			groups[place] = append(groups[place], c)
		}
	}
	return puzzle.Rule{Distinct: groups}
}
