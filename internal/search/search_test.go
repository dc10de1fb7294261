package search_test

import (
	"context"
	"fmt"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"satgrid/internal/search"
	"satgrid/internal/testkit"
	"satgrid/puzzle"
	"satgrid/solving"
	"satgrid/variant"
)

// expectAll compares every question's answer with all the solutions, in order.
func expectAll(t *rapid.T, rules *search.Rules, want []puzzle.Grid) {
	ctx := context.Background()
	var got []puzzle.Grid
	for grid, err := range rules.Open().All(ctx) {
		if got = append(got, grid); err != nil {
			t.Fatal(err)
		}
	}
	if slices.SortFunc(got, slices.Compare); !slices.EqualFunc(got, want, slices.Equal) {
		t.Fatalf("listed %d solutions, not the %d of brute force", len(got), len(want))
	}
	if first, second, err := rules.Open().FindTwo(ctx); (first != nil) != (len(want) > 0) || (second != nil) != (len(want) > 1) {
		t.Fatalf("found %v and %v, %v, of %d solutions", first, second, err, len(want))
	}
	if smallest, err := rules.Open().Smallest(ctx); len(want) > 0 && !slices.Equal(smallest, want[0]) {
		t.Fatalf("the smallest is not %v, %v", smallest, err)
	}
}

// These tunings send small puzzles down the paths that large ones take.
func TestTuningChangesNoAnswer(t *testing.T) {
	testkit.Property(t, 900, func(t *rapid.T) {
		p, tuning := testkit.Puzzle(t), search.Usual
		if rapid.Bool().Draw(t, "large") {
			tuning.SmallFormula, tuning.SmallPartPercent, tuning.SmallArrangement = 4, 95, 4
		}
		tuning.ShortPath = rapid.SampledFrom([]int{0, tuning.ShortPath}).Draw(t, "short path")
		tuning.LongSum = rapid.IntRange(0, 1).Draw(t, "long sum")
		expectAll(t, search.Compile(p, testkit.Options(t), tuning), testkit.BruteForce(p, 1<<20))
	})
}

func TestGallopingBackFromADeadEnd(t *testing.T) {
	tuning := search.Usual
	tuning.ShortPath = 0
	for _, c := range testkit.Cases(t, "sudoku", "pitfalls", "variants") {
		if got, err := search.Compile(c.Puzzle(t), solving.Options{}, tuning).Open().Smallest(t.Context()); !slices.Equal(got, c.Smallest) {
			t.Errorf("%s: got %v, %v", c.Name, got, err)
		}
	}
}

// Parts, merged sums, subtracted houses and choices must lose no solution and
// add none. Sums of the smallest or the largest values are what sets them off.
func TestWhatHousesImplyKeepsTheCount(t *testing.T) {
	testkit.Property(t, 400, func(t *rapid.T) {
		shape := rapid.SampledFrom([]puzzle.Shape{puzzle.Sudoku(4), puzzle.Latin(4), puzzle.Sudoku(6)}).Draw(t, "shape")
		solved := rapid.SampledFrom(testkit.BruteForce(testkit.New(t, shape, nil), 200)).Draw(t, "solved")
		order := rapid.Permutation(testkit.Indexes(len(solved))).Draw(t, "order")
		clues := make(puzzle.Grid, len(solved))
		for _, cell := range order[:(shape.Size-4)*6] {
			clues[cell] = solved[cell]
		}
		if sign := rapid.IntRange(-1, 1).Draw(t, "extreme"); sign != 0 {
			slices.SortStableFunc(order, func(a, b int) int { return sign * (int(solved[a]+1)/2 - int(solved[b]+1)/2) })
		}
		var lines []string
		for range rapid.IntRange(1, 4).Draw(t, "rules") {
			n := rapid.IntRange(0, min(len(order), 2*shape.Size)).Draw(t, "cells")
			cells, total := "", rapid.SampledFrom([]int{0, 0, 0, 1, -1}).Draw(t, "error")
			for _, cell := range order[:n] {
				cells, total = cells+" "+shape.Cell(cell).String(), total+int(solved[cell])
			}
			if order = order[n:]; n >= 3 && n < shape.Size && rapid.Bool().Draw(t, "renban") {
				lines = append(lines, "renban"+cells)
			} else if n > 0 {
				lines = append(lines, fmt.Sprint("sum ", total, cells))
			}
		}
		p, err := variant.Apply(testkit.New(t, shape, clues), lines...)
		if err != nil {
			t.Fatal(err)
		}
		want := testkit.BruteForce(p, 1<<20)
		for _, opts := range []solving.Options{{}, {NoPresolve: true}} {
			expectAll(t, search.Compile(p, opts, search.Usual), want)
		}
	})
}

func TestASpaceWithoutSolutionsStillAnswers(t *testing.T) {
	for _, shape := range []puzzle.Shape{puzzle.Sudoku(9), puzzle.Sudoku(4), puzzle.Magic(3)} {
		clues := make(puzzle.Grid, shape.Size*shape.Size)
		clues[0], clues[1] = 1, 1
		space := search.Open(testkit.New(t, shape, clues), solving.Options{})
		kept := space.Keep(2, puzzle.SetOf(2))
		space.Undo(space.Mark())
		if grid, err := space.Find(t.Context()); kept || !space.Refuted() || !space.Candidates()[2].Empty() || grid != nil || err != nil {
			t.Errorf("%v: kept %v, found %v, %v", shape, kept, grid, err)
		}
	}
}

// The work is pinned, so that a deduction which stops working shows here and not
// only in a benchmark. Lower the figures when they improve.
func TestWorkOnTheFixtures(t *testing.T) {
	for file, want := range map[string]string{
		"sudoku":   "22 formulas, 1949 variables, 10385 clauses, 43 calls, 36 conflicts",
		"magic":    "15 formulas, 3763 variables, 30387 clauses, 27 calls, 84 conflicts",
		"variants": "26 formulas, 15688 variables, 116150 clauses, 46 calls, 3134 conflicts",
		"large":    "18 formulas, 18057 variables, 103174 clauses, 30 calls, 1107 conflicts",
	} {
		var s solving.Stats
		for _, c := range testkit.Cases(t, file) {
			if _, _, err := search.Open(c.Puzzle(t), solving.Options{Stats: &s}).FindTwo(t.Context()); err != nil {
				t.Fatal(err)
			}
		}
		if got := fmt.Sprintf("%d formulas, %d variables, %d clauses, %d calls, %d conflicts", s.Formulas, s.Variables, s.Clauses, s.Calls, s.Conflicts); got != want {
			t.Errorf("%s: got %q, want %q", file, got, want)
		}
	}
}
