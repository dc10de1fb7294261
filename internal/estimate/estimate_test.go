package estimate_test

import (
	"context"
	"errors"
	"flag"
	"math"
	"math/big"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"satgrid/format"
	"satgrid/internal/estimate"
	"satgrid/internal/testkit"
	"satgrid/puzzle"
	"satgrid/variant"
)

var seeds = flag.Uint64("seeds", 12, "how many seeds each puzzle is estimated with")

func withRules(t *testing.T, shape puzzle.Shape, lines string) *puzzle.Puzzle {
	p, err := variant.Apply(testkit.New(t, shape, nil), strings.Split(lines, "; ")...)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

// The effort is so small that the runs are narrow and heavy-tailed, which is the hard case.
func TestRangesHoldTheTrueCount(t *testing.T) {
	effort := estimate.Effort{Width: 4, Steps: 7000}
	free := puzzle.Shape{Kind: puzzle.KindFree, Size: 3, Digits: puzzle.Digits{First: 0, Count: 10}}
	classic, err := format.Parse("....7..2.8.......6.1.2.5...9.54....8.........3....85.1...3.2.8.4.......9.........")
	if err != nil {
		t.Fatal(err)
	}
	cases := []struct {
		name   string
		puzzle *puzzle.Puzzle
		count  float64
	}{
		// These counts are published.
		{name: "Sudoku 6", puzzle: testkit.New(t, puzzle.Sudoku(6), nil), count: 28_200_960},
		{name: "Sudoku 9", puzzle: testkit.New(t, puzzle.Sudoku(9), nil), count: 6_670_903_752_021_072_936_960},
		{name: "Latin 7", puzzle: testkit.New(t, puzzle.Latin(7), nil), count: 61_479_419_904_000},
		{name: "magic 4", puzzle: testkit.New(t, puzzle.Magic(4), nil), count: 7040},
		{name: "magic 5", puzzle: testkit.New(t, puzzle.Magic(5), nil), count: 8 * 275_305_224},
		// The first two rows hold a falling list of six digits, and 55 triples add up to 9.
		{name: "own rules", count: 210 * 55, puzzle: withRules(t, free,
			"require r1c1 > r1c2 && r1c2 > r1c3 && r1c3 > r2c1; thermo r2c3 r2c2 r2c1; sum 9 r3c1-r3c3")},
		// These are from the exact count, which shares no search with the estimate.
		{name: "killer", count: 1100, puzzle: withRules(t, puzzle.Sudoku(6),
			"cage 7 r1c1 r1c2 r2c1; cage 12 r1c4 r2c4 r2c3; cage 9 r3c3 r4c3; cage 11 r5c5 r5c6 r6c6")},
		{name: "classic", puzzle: testkit.New(t, classic.Shape, classic.Clues), count: 3372},
	}
	ranges, held := 0, 0
	for _, c := range cases {
		count := big.NewFloat(c.count)
		rangesBefore, heldBefore := ranges, held
		for seed := range *seeds {
			r, err := estimate.Solutions(t.Context(), c.puzzle, seed, effort)
			if err != nil || r.Exact {
				t.Fatalf("%s: got %+v, %v", c.name, r, err)
			}
			if r.High == nil {
				continue
			}
			ranges++
			if r.Low.Cmp(count) <= 0 && count.Cmp(r.High) <= 0 {
				held++
			}
		}
		t.Logf("%s: %d of %d ranges hold the count", c.name, held-heldBefore, ranges-rangesBefore)
		if !isAbout95Percent(held-heldBefore, ranges-rangesBefore) {
			t.Errorf("%s: the share of ranges that hold the count is far from 95%%", c.name)
		}
	}
	tries := len(cases) * int(*seeds)
	if 4*ranges < 3*tries || !isAbout95Percent(held, ranges) {
		t.Errorf("%d tries gave %d ranges, of which %d hold the count", tries, ranges, held)
	}
}

// isAbout95Percent allows three standard deviations, and one more miss for the sake of small numbers.
func isAbout95Percent(held, ranges int) bool {
	n := float64(ranges)
	return math.Abs(float64(held)-0.95*n) <= 3*math.Sqrt(0.95*0.05*n)+1
}

func TestRunsThatVaryTooMuchGiveNoUpperBound(t *testing.T) {
	p := testkit.New(t, puzzle.Magic(6), nil)
	const published = 8 * 17_753_889_197_660_635_632.0
	for seed := range uint64(10) {
		r, err := estimate.Solutions(t.Context(), p, seed, estimate.Effort{Width: 2, Steps: 2000})
		if err != nil || r.High != nil || r.Low.Cmp(big.NewFloat(published)) > 0 {
			t.Errorf("seed %d: got %+v, %v", seed, r, err)
		}
	}
}

func TestAWideRunCountsExactly(t *testing.T) {
	testkit.Property(t, 200, func(t *rapid.T) {
		p := testkit.Puzzle(t)
		r, err := estimate.Solutions(context.Background(), p, 0, estimate.Effort{Width: 1 << 20, Steps: 1 << 30})
		want := len(testkit.BruteForce(p, 1<<20))
		if err != nil || !r.Exact || r.Mean.Cmp(big.NewFloat(float64(want))) != 0 {
			t.Fatalf("got %+v, %v; want exactly %d", r, err, want)
		}
	})
}

func TestCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	p := testkit.New(t, puzzle.Sudoku(9), nil)
	if _, err := estimate.Solutions(ctx, p, 0, estimate.UsualEffort(p)); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
