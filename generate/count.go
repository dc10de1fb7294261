package generate

import (
	"fmt"
	"math/big"
	"slices"

	"satgrid/puzzle"
)

// A Range is the numbers from Min to Max, and both of those.
type Range struct{ Min, Max int }

// String returns "30-36", or just "36" for one number.
func (r Range) String() string {
	if r.Min == r.Max {
		return fmt.Sprint(r.Min)
	}
	return fmt.Sprintf("%d-%d", r.Min, r.Max)
}

// distance returns how far n lies outside the range.
func (r Range) distance(n int) int { return max(r.Min-n, n-r.Max, 0) }

// validateClues returns an error unless a board has room for a number of clues in the range.
func (r Range) validateClues(board puzzle.Shape, symmetry Symmetry) error {
	orbits := symmetry.orbits(board)
	cells := len(slices.Concat(orbits...))
	switch {
	case r.Min < 0 || r.Min > r.Max:
		return fmt.Errorf("%d to %d is not a range of clues", r.Min, r.Max)
	case r.Max > cells:
		return fmt.Errorf("cannot have %d clues in %d cells", r.Max, cells)
	case len(r.reachable(0, sumsOfSizes(orbits)[0])) == 0:
		return fmt.Errorf("%v clues cannot have %s symmetry on this board", r, symmetry)
	}
	return nil
}

// reachable returns the numbers of the range that are start plus one of some sums.
func (r Range) reachable(start int, sums *big.Int) (numbers []int) {
	for n := max(r.Min, start); n <= r.Max; n++ {
		if sums.Bit(n-start) == 1 {
			numbers = append(numbers, n)
		}
	}
	return numbers
}

// sumsOfSizes returns, for each i, the numbers of cells that a choice of orbits[i:] can have, as a bit set.
func sumsOfSizes(orbits []orbit) []*big.Int {
	sums := make([]*big.Int, len(orbits)+1)
	sums[len(orbits)] = big.NewInt(1)
	for i, cells := range slices.Backward(orbits) {
		with := new(big.Int).Lsh(sums[i+1], uint(len(cells)))
		sums[i] = with.Or(with, sums[i+1])
	}
	return sums
}
