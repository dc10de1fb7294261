package lexmin

import "testing"

// TreatAllPathsAsLong makes every dead end gallop back, as on a large grid.
func TreatAllPathsAsLong(t *testing.T) {
	before := shortPath
	shortPath = 0
	t.Cleanup(func() { shortPath = before })
}
