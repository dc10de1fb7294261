package presolve

import (
	"slices"

	"satgrid/internal/layout"
)

const (
	// maxImpliedTerms is the length beyond which a sum says too little.
	maxImpliedTerms = 4
	// maxEncodedTerms is the length beyond which one costs the solver more than it saves.
	maxEncodedTerms = 3
	// impliedPerSum bounds how many are kept, for each sum that the puzzle has.
	impliedPerSum = 2
	// maxOpenCells keeps the cubic cost of elimination within milliseconds.
	maxOpenCells = 700
)

// findImpliedSums looks for short sums that follow from the puzzle's sums and
// from the known total of each house: a killer's innies and outies, or the
// corners of a magic square. The shortest come first.
func (s *State) findImpliedSums() []layout.Sum {
	if len(s.layout.Sums) == 0 {
		return nil
	}
	var open []layout.Cell
	for c, values := range s.candidates {
		if values.Len() > 1 {
			open = append(open, layout.Cell(c))
		}
	}
	if len(open) == 0 || len(open) > maxOpenCells {
		return nil
	}
	longest := maxImpliedTerms
	if s.keepsLongCliques() {
		longest = int(s.layout.MaxValue) - 1
	}

	var sums []layout.Sum
	for _, row := range shortConsequences(s.equations(open), longest) {
		weights := map[layout.Cell]int64{}
		for i, weight := range row.coefficients() {
			if weight != 0 {
				weights[open[i]] = weight
			}
		}
		sum := s.layout.NewSum("implied sums", weights, row.total())
		isShort := len(sum.Terms) <= maxImpliedTerms
		hasRoom := len(sums) < impliedPerSum*s.layout.OwnSums
		if s.isOneClique(sum) || (isShort && hasRoom) {
			sums = append(sums, sum)
		}
	}
	return sums
}

// keepsLongCliques reports whether a sum of cells that all differ says much at
// any length. In a magic square all cells differ, so there it does not.
func (s *State) keepsLongCliques() bool {
	return !s.layout.IsPermutation() && s.layout.MaxValue <= layout.MaxListedValue
}

func (s *State) isOneClique(sum layout.Sum) bool {
	return s.keepsLongCliques() && len(sum.Cliques) == 1
}

func (s *State) isWorthEncoding(sum layout.Sum) bool {
	return s.isOneClique(sum) || len(sum.Terms) <= maxEncodedTerms
}

// equations returns the rules' sums and the houses' totals, over the open cells.
func (s *State) equations(open []layout.Cell) []equation {
	sums := slices.Clone(s.layout.Sums[:s.layout.OwnSums])
	for i := range s.layout.Groups {
		g := &s.layout.Groups[i]
		if !s.layout.IsHouse(g) {
			continue
		}
		sum := layout.Sum{Total: s.layout.HouseTotal()}
		for _, c := range g.Cells {
			sum.Terms = append(sum.Terms, layout.Term{Cell: c, Weight: 1})
		}
		sums = append(sums, sum)
	}

	var rows []equation
	for _, whole := range sums {
		sum := whole.Open(nil, s.candidates)
		row := make(equation, len(open)+1)
		for _, term := range sum.Terms {
			column, _ := slices.BinarySearch(open, term.Cell)
			row[column] = term.Weight
		}
		row[len(open)] = sum.Total
		if len(sum.Terms) > 0 && row.isSmall() {
			rows = append(rows, row)
		}
	}
	return rows
}
