package canon_test

import (
	"math/rand/v2"
	"testing"

	"satgrid/internal/canon"
	"satgrid/puzzle"
)

// The grids have few clues, so that many repeat, and many differ only in a run of blanks.
func TestSetAgreesWithAMap(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	var set canon.Set
	seen := map[string]bool{}
	const draws = 8000
	for range draws {
		size := []int{4, 6, 8, 9}[random.IntN(4)]
		g := make(puzzle.Grid, size*size)
		for range []int{0, 1, 2, 2, 200}[random.IntN(5)] {
			g[random.IntN(len(g))] = puzzle.Value(1 + random.IntN(size))
		}
		text := g.String()
		if isNew := set.Add(g); isNew == seen[text] {
			t.Fatalf("Add returns %v for\n%v", isNew, g)
		}
		seen[text] = true
	}
	if len(seen) < draws/4 || len(seen) > 3*draws/4 {
		t.Errorf("%d of %d draws are different", len(seen), draws)
	}
}
