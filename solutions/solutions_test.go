package solutions_test

import (
	"context"
	"fmt"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"satgrid/internal/testkit"
	"satgrid/lexmin"
	"satgrid/puzzle"
	"satgrid/sat"
	"satgrid/solutions"
	"satgrid/solving"
)

func expectCase(t *testing.T, c testkit.Case, opts solving.Options, mostToCount int) {
	t.Helper()
	p := c.Puzzle(t)
	found, err := solutions.Check(t.Context(), p, opts)
	if err != nil || string(found.Verdict) != c.Verdict || found.Other != nil && slices.Equal(found.Solution, found.Other) {
		t.Fatalf("%s with %+v: got %+v, %v; want %s", c.Name, opts, found, err, c.Verdict)
	}
	if c.Count != nil && *c.Count <= mostToCount {
		if n, complete, err := solutions.Count(t.Context(), p, 0, opts); n != *c.Count || !complete || err != nil {
			t.Fatalf("%s with %+v: counted %d, %v, %v; want %d", c.Name, opts, n, complete, err, *c.Count)
		}
	}
}

func TestKnownAnswers(t *testing.T) {
	others := testkit.Encodings[1:] // which take turns
	for i, c := range testkit.Cases(t, "sudoku", "pitfalls", "magic", "variants") {
		t.Run(c.Name, func(t *testing.T) {
			expectCase(t, c, solving.Options{}, 10_000)
			if c.Kind == puzzle.KindMagic && c.Size > 4 {
				return
			}
			expectCase(t, c, solving.Options{NoPresolve: true}, 300)
			encoding := others[i%len(others)]
			if c.Rules != nil {
				expectCase(t, c, solving.Options{Encoding: encoding}, 5)
				return
			}
			expectCase(t, c, solving.Options{Encoding: encoding}, 300)
			expectCase(t, c, solving.Options{Encoding: encoding, NoPresolve: true}, 30)
		})
	}
}

func TestKnownAnswersOfEachRule(t *testing.T) {
	for i, c := range testkit.Cases(t, "rules") {
		expectCase(t, c, solving.Options{}, 10_000)
		if c.Kind != puzzle.KindMagic {
			expectCase(t, c, solving.Options{NoPresolve: true, Encoding: testkit.Encodings[i%len(testkit.Encodings)]}, 100)
		}
		if got, err := lexmin.Solve(t.Context(), c.Puzzle(t), solving.Options{}); !slices.Equal(got, c.Smallest) {
			t.Errorf("%s: the smallest is not %v, %v", c.Name, got, err)
		}
	}
}

func TestOtherSolvers(t *testing.T) {
	for _, name := range testkit.Solvers {
		t.Run(name, func(t *testing.T) {
			testkit.Need(t, name)
			for i, c := range testkit.Cases(t, "sudoku", "magic", "variants") {
				if i%5 == 0 && (c.Kind == puzzle.KindSudoku || c.Size <= 4) {
					expectCase(t, c, solving.Options{Solver: sat.Program{Path: name}, NoPresolve: i%2 == 0}, 8)
				}
			}
		})
	}
}

// expectAll compares every question's answer with all the solutions, in order.
func expectAll(t testkit.Failer, p *puzzle.Puzzle, opts solving.Options, want []puzzle.Grid) {
	t.Helper()
	ctx := context.Background()
	var got []puzzle.Grid
	for grid, err := range solutions.All(ctx, p, opts) {
		if err != nil {
			t.Fatal(err)
		}
		got = append(got, grid)
	}
	slices.SortFunc(got, slices.Compare)
	if !slices.EqualFunc(got, want, slices.Equal) {
		t.Fatal(fmt.Sprintf("%v: listed %d solutions, not the %d of brute force", p.Clues(), len(got), len(want)))
	}
	verdict := []solutions.Verdict{solutions.None, solutions.Unique, solutions.Multiple}[min(len(want), 2)]
	if found, err := solutions.Check(ctx, p, opts); found.Verdict != verdict || err != nil {
		t.Fatal(p.Clues(), found, err, "want", verdict)
	}
	if grid, err := solutions.Any(ctx, p, opts); len(want) == 0 && err != puzzle.ErrNoSolution || len(want) > 0 && p.Check(grid) != nil {
		t.Fatal(p.Clues(), "Any gave", grid, err)
	}
	if grid, _ := lexmin.Solve(ctx, p, opts); len(want) > 0 && !slices.Equal(grid, want[0]) {
		t.Fatal(p.Clues(), "the smallest is not", grid)
	}
}

func TestAgreesWithBruteForce(t *testing.T) {
	testkit.Property(t, 700, func(t *rapid.T) {
		p := testkit.Puzzle(t)
		expectAll(t, p, testkit.Options(t), testkit.BruteForce(p, 1<<20))
	})
}

func TestEmptyGrids(t *testing.T) {
	for shape, want := range map[puzzle.Shape]int{
		puzzle.Sudoku(4): 288, puzzle.Latin(4): 576, puzzle.Magic(1): 1, puzzle.Magic(2): 0, puzzle.Magic(3): 8,
	} {
		p := testkit.New(t, shape, nil)
		all := testkit.BruteForce(p, 1000)
		if len(all) != want {
			t.Fatalf("%v: brute force finds %d, want %d", shape, len(all), want)
		}
		expectAll(t, p, solving.Options{}, all)
		expectAll(t, p, solving.Options{NoPresolve: true}, all)
	}
}

func TestEveryErasureOfEachMagicSquareOfOrder3(t *testing.T) {
	for n, square := range testkit.BruteForce(testkit.New(t, puzzle.Magic(3), nil), 100) {
		for erased := range 1 << len(square) {
			clues := slices.Clone(square)
			for i := range clues {
				clues[i] *= puzzle.Value(erased >> i & 1)
			}
			p := testkit.New(t, puzzle.Magic(3), clues)
			all := testkit.BruteForce(p, 100)
			expectAll(t, p, solving.Options{}, all)
			if erased%8 == n { // each pattern once, as this is far slower
				expectAll(t, p, solving.Options{NoPresolve: true}, all)
			}
		}
	}
}

func TestSplittingLosesAndRepeatsNothing(t *testing.T) {
	p := testkit.New(t, puzzle.Latin(5), puzzle.Grid{0: 1, 1: 2, 2: 3, 3: 4, 4: 5, 24: 0})
	all := testkit.BruteForce(p, 10_000)
	expectAll(t, p, solving.Options{}, all)
	expectAll(t, p, solving.Options{NoPresolve: true}, all)

	seen := map[string]bool{}
	for grid, err := range solutions.All(t.Context(), testkit.New(t, puzzle.Sudoku(16), nil), solving.Options{}) {
		if err != nil || seen[grid.String()] {
			t.Fatalf("after %d solutions: a repeat, or %v", len(seen), err)
		}
		if seen[grid.String()] = true; len(seen) == 1000 {
			return
		}
	}
	t.Errorf("only %d solutions", len(seen))
}

func TestCountStopsOnlyPastItsLimit(t *testing.T) {
	p := testkit.New(t, puzzle.Magic(3), nil)
	for limit, want := range map[int]string{1: "1 false <nil>", 7: "7 false <nil>", 8: "8 true <nil>", 9: "8 true <nil>"} {
		if got := fmt.Sprint(solutions.Count(t.Context(), p, limit, solving.Options{})); got != want {
			t.Errorf("limit %d: got %s, want %s", limit, got, want)
		}
	}
}

func ExampleCheck() {
	p, _ := puzzle.New(puzzle.Magic(3), puzzle.Grid{0, 7, 2, 0, 5, 0, 0, 3, 0})
	found, _ := solutions.Check(context.Background(), p, solving.Options{})
	fmt.Println(found.Verdict)
	fmt.Println(found.Solution)
	// Output:
	// unique
	// 6 7 2
	// 1 5 9
	// 8 3 4
}

func ExampleCount() {
	p, _ := puzzle.New(puzzle.Sudoku(4), nil)
	n, complete, _ := solutions.Count(context.Background(), p, 1000, solving.Options{})
	fmt.Println(n, complete)
	// Output: 288 true
}

func TestSeveralGoroutines(t *testing.T) {
	cases := testkit.Cases(t, "sudoku")[4:20]
	for worker := range 4 {
		t.Run(fmt.Sprint(worker), func(t *testing.T) {
			t.Parallel()
			for _, c := range cases {
				expectCase(t, c, solving.Options{NoPresolve: worker%2 == 0}, 30)
			}
		})
	}
}
