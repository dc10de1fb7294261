package search

import "testing"

// TreatAllAsLarge sends small puzzles down the paths that large ones take.
func TreatAllAsLarge(t *testing.T) {
	formula, percent := smallFormula, smallPartPercent
	smallFormula, smallPartPercent = 4, 95
	t.Cleanup(func() { smallFormula, smallPartPercent = formula, percent })
}
