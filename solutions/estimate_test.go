package solutions_test

import (
	"context"
	"math/big"
	"reflect"
	"testing"

	"pgregory.net/rapid"

	"satgrid/internal/testkit"
	"satgrid/puzzle"
	"satgrid/solutions"
	"satgrid/solving"
)

func TestEstimateCountsFewSolutionsExactly(t *testing.T) {
	testkit.Property(t, 60, func(t *rapid.T) {
		p := testkit.Puzzle(t)
		n := big.NewInt(int64(len(testkit.BruteForce(p, 1<<20))))
		e, err := solutions.Estimate(context.Background(), p, 1, testkit.Options(t))
		if err != nil || !e.Exact {
			t.Fatalf("got %+v, %v", e, err)
		}
		if e.Count.Cmp(n) != 0 || e.Low.Cmp(n) != 0 || e.High.Cmp(n) != 0 {
			t.Fatalf("got %+v, want %v", e, n)
		}
	})
}

func TestEstimateDependsOnTheSeedAlone(t *testing.T) {
	estimate := func(seed uint64, opts solving.Options) solutions.Estimation {
		e, err := solutions.Estimate(t.Context(), testkit.New(t, puzzle.Latin(5), nil), seed, opts)
		if err != nil {
			t.Fatal(err)
		}
		return e
	}
	first := estimate(1, solving.Options{})
	if again := estimate(1, solving.Options{NoPresolve: true}); !reflect.DeepEqual(again, first) {
		t.Errorf("one seed gives %+v and %+v", first, again)
	}
	if other := estimate(2, solving.Options{}); reflect.DeepEqual(other, first) {
		t.Errorf("two seeds give %+v", first)
	}
}
