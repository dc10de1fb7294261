package search_test

import (
	"context"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"satgrid/internal/search"
	"satgrid/internal/testkit"
	"satgrid/lexmin"
	"satgrid/puzzle"
	"satgrid/solutions"
	"satgrid/solving"
)

func TestPathsForLargeGridsAgreeWithBruteForce(t *testing.T) {
	search.TreatAllAsLarge(t)
	testkit.Property(t, 1000, func(t *rapid.T) {
		ctx, p := context.Background(), testkit.Puzzle(t)
		want := testkit.BruteForce(p, 1<<20)
		var got []puzzle.Grid
		for grid, err := range solutions.All(ctx, p, solving.Options{}) {
			if got = append(got, grid); err != nil {
				t.Fatal(err)
			}
		}
		if slices.SortFunc(got, slices.Compare); !slices.EqualFunc(got, want, slices.Equal) {
			t.Fatalf("listed %d solutions, not the %d of brute force", len(got), len(want))
		}
		if found, _ := solutions.Check(ctx, p, solving.Options{}); (found.Solution != nil) != (len(want) > 0) || (found.Other != nil) != (len(want) > 1) {
			t.Fatalf("%s, with %d solutions", found.Verdict, len(want))
		}
		if smallest, err := lexmin.Solve(ctx, p, solving.Options{}); len(want) > 0 && !slices.Equal(smallest, want[0]) {
			t.Fatalf("the smallest is not %v, %v", smallest, err)
		}
	})
}
