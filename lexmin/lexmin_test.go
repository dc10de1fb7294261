package lexmin_test

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"satgrid/internal/testkit"
	"satgrid/lexmin"
	"satgrid/puzzle"
	"satgrid/sat"
	"satgrid/solving"
)

func expect(t testkit.Failer, p *puzzle.Puzzle, opts solving.Options, want puzzle.Grid) {
	t.Helper()
	got, err := lexmin.Solve(context.Background(), p, opts)
	if !slices.Equal(got, want) || want == nil && !errors.Is(err, puzzle.ErrNoSolution) || want != nil && err != nil {
		t.Fatal(fmt.Sprintf("with %+v got %v\n%v\nwant\n%v", opts, err, got, want))
	}
}

func TestKnownAnswers(t *testing.T) {
	others := testkit.Encodings[1:] // which take turns
	for i, c := range testkit.Cases(t, "sudoku", "pitfalls", "magic", "variants") {
		t.Run(c.Name, func(t *testing.T) {
			p := c.Puzzle(t)
			expect(t, p, solving.Options{}, c.Smallest)
			if c.Kind == puzzle.KindMagic && c.Size > 4 {
				return
			}
			expect(t, p, solving.Options{NoPresolve: true}, c.Smallest)
			expect(t, p, solving.Options{Encoding: others[i%len(others)], NoPresolve: c.Rules == nil}, c.Smallest)
		})
	}
}

// The benchmark checks the other large cases, which take too long for here.
func TestLargeGrids(t *testing.T) {
	for _, c := range testkit.Cases(t, "large") {
		if c.Size == 16 || c.Name == "25x25-50pc-5" {
			t.Run(c.Name, func(t *testing.T) { expect(t, c.Puzzle(t), solving.Options{}, c.Smallest) })
		}
	}
}

// The smallest Latin square of a power of two is the table of exclusive or.
func TestValuesBeyondOneWord(t *testing.T) {
	const size = 64
	want := make(puzzle.Grid, size*size)
	for i := range want {
		want[i] = puzzle.Value(i/size ^ i%size + 1)
	}
	expect(t, testkit.New(t, puzzle.Latin(size), nil), solving.Options{}, want)
}

func TestOtherSolvers(t *testing.T) {
	for _, name := range testkit.Solvers {
		t.Run(name, func(t *testing.T) {
			testkit.Need(t, name)
			for i, c := range testkit.Cases(t, "sudoku", "magic") {
				if i%7 == 0 && (c.Kind == puzzle.KindSudoku || c.Size <= 4) {
					expect(t, c.Puzzle(t), solving.Options{Solver: sat.Program{Path: name}, NoPresolve: c.Size < 9 || c.Verdict != "multiple"}, c.Smallest)
				}
			}
		})
	}
}

func TestAgreesWithBruteForce(t *testing.T) {
	testkit.Property(t, 1000, func(t *rapid.T) {
		p := testkit.Puzzle(t)
		expect(t, p, testkit.Options(t), slices.Concat(testkit.BruteForce(p, 1)...))
	})
}

func TestGallopingBackFromADeadEnd(t *testing.T) {
	defer func(usual int) { *lexmin.ShortDive = usual }(*lexmin.ShortDive)
	*lexmin.ShortDive = 0
	for _, c := range testkit.Cases(t, "sudoku", "pitfalls", "variants") {
		expect(t, c.Puzzle(t), solving.Options{}, c.Smallest)
	}
	testkit.Property(t, 300, func(t *rapid.T) {
		p := testkit.Puzzle(t)
		expect(t, p, solving.Options{}, slices.Concat(testkit.BruteForce(p, 1)...))
	})
}

func TestAnyOrderAgreesWithBruteForce(t *testing.T) {
	testkit.Property(t, 300, func(t *rapid.T) {
		p := testkit.Puzzle(t)
		shift := rapid.IntRange(0, 20).Draw(t, "shift")
		order := func(cell int, a, b puzzle.Value) int {
			return cmp.Compare((int(a)*5+cell*shift)%17, (int(b)*5+cell*shift)%17)
		}
		var want puzzle.Grid
		if all := testkit.BruteForce(p, 1<<20); len(all) > 0 {
			want = slices.MinFunc(all, func(a, b puzzle.Grid) int {
				for cell := range a {
					if a[cell] != b[cell] {
						return order(cell, a[cell], b[cell])
					}
				}
				return 0
			})
		}
		if got, err := lexmin.SolveFunc(context.Background(), p, order, testkit.Options(t)); !slices.Equal(got, want) {
			t.Fatalf("got %v\n%v\nwant\n%v", err, got, want)
		}
	})
}

func TestStopsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	_, err := lexmin.Solve(ctx, testkit.New(t, puzzle.Magic(5), nil), solving.Options{Progress: func(int) { cancel() }})
	if !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func ExampleSolve() {
	p, err := puzzle.New(puzzle.Sudoku(4), puzzle.Grid{
		0, 0, 0, 1,
		0, 0, 0, 0,
		0, 2, 0, 0,
		0, 0, 0, 0,
	})
	if err != nil {
		panic(err)
	}
	grid, err := lexmin.Solve(context.Background(), p, solving.Options{})
	if err != nil {
		panic(err)
	}
	fmt.Println(grid)
	// Output:
	// 2 3 4 1
	// 1 4 2 3
	// 3 2 1 4
	// 4 1 3 2
}
