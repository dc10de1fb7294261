package search

import "testing"

// TreatAllAsLarge sends small puzzles down the paths that large ones take.
func TreatAllAsLarge(t *testing.T) {
	formula, percent, arrangement := smallFormula, smallPartPercent, smallArrangement
	smallFormula, smallPartPercent, smallArrangement = 4, 95, 4
	t.Cleanup(func() { smallFormula, smallPartPercent, smallArrangement = formula, percent, arrangement })
}
