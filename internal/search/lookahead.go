package search

import (
	"cmp"
	"context"
	"math"
	"slices"

	"satgrid/internal/deadline"
	"satgrid/puzzle"
)

const (
	// fewestCubes is how many a cut aims at. A few cubes cost about what the
	// whole does, and many cost more.
	fewestCubes = 6
	// workExponent turns the number of ways to fill a cube's cells into a guess at
	// the solver's work on it: that number to this power.
	workExponent = 0.3
)

// cut returns cubes that cover c without overlap, less those that deduction refutes.
// The space must be that of c. If ctx ends, the result means nothing.
func (s *Space) cut(ctx context.Context, c *cube) []*cube {
	cubes := s.cutOnce(ctx, c)
	for 0 < len(cubes) && len(cubes) < fewestCubes {
		if deadline.Err(ctx) != nil {
			break
		}
		largest := slices.MaxFunc(cubes, func(a, b *cube) int {
			return cmp.Compare(logFillings(a.candidates), logFillings(b.candidates))
		})
		space := s.rules.SpaceWith(largest.candidates)
		if space.IsFull() {
			break
		}
		i := slices.Index(cubes, largest)
		cubes = slices.Replace(cubes, i, i+1, space.cutOnce(ctx, largest)...)
	}
	for _, smaller := range cubes {
		smaller.depth = c.depth + 1
	}
	return cubes
}

// cutOnce returns a cube for each value of one cell.
func (s *Space) cutOnce(ctx context.Context, c *cube) []*cube {
	var cubes []*cube
	s.forEachValue(s.bestCellToCut(ctx), func() {
		cubes = append(cubes, &cube{candidates: slices.Clone(s.Candidates())})
	})
	for _, smaller := range cubes {
		smaller.share = c.share / float64(len(cubes))
	}
	return cubes
}

// bestCellToCut looks ahead: it tries every value of every open cell, and returns
// the cell whose values together leave the least work.
func (s *Space) bestCellToCut(ctx context.Context) Cell {
	whole := logFillings(s.Candidates())
	best := s.Tightest()
	leastWork := math.MaxInt
	for cell := range Cell(len(s.Candidates())) {
		if s.Candidates()[cell].Len() <= 1 {
			continue
		}
		if deadline.Err(ctx) != nil {
			break
		}
		share := 0.0 // of the work on the whole
		s.forEachValue(cell, func() {
			logShare := logFillings(s.Candidates()) - whole
			share += math.Exp2(workExponent * logShare)
		})
		// Rounding keeps the last bits, which differ between processors, from breaking a tie.
		work := int(math.Round(share * 1e6))
		if work < leastWork {
			best = cell
			leastWork = work
		}
	}
	return best
}

// forEachValue calls do with each value of a cell assumed, unless deduction refutes it.
func (s *Space) forEachValue(cell Cell, do func()) {
	before := s.Checkpoint()
	for v := range s.Candidates()[cell].All() {
		if s.Assume(cell, puzzle.SetOf(v)) {
			do()
			s.Undo(before)
		}
	}
}

// logFillings returns the binary logarithm of the number of ways to pick a candidate for each cell.
func logFillings(candidates []puzzle.Set) float64 {
	total := 0.0
	for _, values := range candidates {
		if n := values.Len(); n > 1 {
			total += math.Log2(float64(n))
		}
	}
	return total
}
