package explain_test

import (
	"context"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"satgrid/explain"
	"satgrid/format"
	"satgrid/internal/testkit"
	"satgrid/puzzle"
	"satgrid/solving"
)

func TestFixesAgreeWithBruteForce(t *testing.T) {
	found := 0
	testkit.Property(t, 60, func(t *rapid.T) {
		p := testkit.Puzzle(t)
		all := testkit.BruteForce(p, 1<<20)
		var want []explain.Clue
		for cell := range p.Clues() {
			for v := range puzzle.Between(1, p.Shape().MaxValue()).All() {
				if with := slices.DeleteFunc(slices.Clone(all), func(g puzzle.Grid) bool { return g[cell] != v }); len(with) == 1 && len(all) > 1 {
					want = append(want, explain.Clue{Cell: p.Shape().Cell(cell), Value: v})
				}
			}
		}
		got, err := explain.Fixes(context.Background(), p, testkit.Options(t))
		if found += len(got); err != nil || !slices.Equal(got, want) {
			t.Fatalf("got %v, %v; want %v", got, err, want)
		}
	})
	if found == 0 {
		t.Error("no draw had a fix")
	}
}

func TestRedundantRules(t *testing.T) {
	for text, want := range map[string][]int{
		"1..43.1..1.3..2.\ncage 5 r1c2 r1c3\nodd r1c1":                {0, 1},
		".2.4.4.221434321\nodd r4c2\nless r1c1 r2c1":                  {0},
		".2.4.4.221434321\nless r1c1 r2c1\nless r1c1 r1c3":            {0, 1},
		"1 3 2\n3 2 1\n2 1 3\nkind latin\nnonconsecutive\n" + allDots: {0}, // without a dot there is no solution
	} {
		record, err := format.Parse(text)
		if err != nil {
			t.Fatal(err)
		}
		p, err := record.Puzzle(t.Context())
		if err != nil {
			t.Fatal(err)
		}
		got, err := explain.RedundantRules(t.Context(), record, testkit.BruteForce(p, 1)[0], solving.Options{})
		if err != nil || !slices.Equal(got, want) {
			t.Errorf("%s: got %v, %v; want %v", text, got, err, want)
		}
	}
}

const allDots = `white r1c2 r1c3
white r2c1 r2c2
white r2c2 r2c3
white r3c1 r3c2
white r2c1 r3c1
white r1c2 r2c2
white r2c2 r3c2
white r1c3 r2c3`
