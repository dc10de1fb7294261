package search_test

import (
	"context"
	"errors"
	"fmt"
	"io"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"satgrid/explain"
	"satgrid/generate"
	"satgrid/internal/search"
	"satgrid/internal/testkit"
	"satgrid/lexmin"
	"satgrid/puzzle"
	"satgrid/sat"
	"satgrid/solutions"
	"satgrid/solving"
	"satgrid/variant"
)

// expectAll compares every driver's answer with all the solutions, in order.
func expectAll(t *rapid.T, p *puzzle.Puzzle, opts solving.Options, want []puzzle.Grid) {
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
		t.Fatalf("listed %d solutions, not the %d of brute force", len(got), len(want))
	}
	found, err := solutions.Check(ctx, p, opts)
	if (found.Solution != nil) != (len(want) > 0) || (found.Other != nil) != (len(want) > 1) {
		t.Fatalf("found %v, %v, of %d solutions", found, err, len(want))
	}
	if smallest, err := lexmin.Solve(ctx, p, opts); len(want) > 0 && !slices.Equal(smallest, want[0]) {
		t.Fatalf("the smallest is not %v, %v", smallest, err)
	}
}

// These thresholds send small puzzles down the paths that large ones take.
func TestTuningChangesNoAnswer(t *testing.T) {
	defer func(usual search.Thresholds) { *search.Tuning = usual }(*search.Tuning)
	search.Tuning.SmallFormula = 4
	search.Tuning.SmallSharePercent = 95
	search.Tuning.SmallMagicSquare = 4
	testkit.Property(t, 600, func(t *rapid.T) {
		p := testkit.Puzzle(t)
		expectAll(t, p, testkit.Options(t), testkit.BruteForce(p, 1<<20))
	})
}

// With no conflict to spare, every question that needs the solver is cut into cubes.
func TestCubesChangeNoAnswerOnAnyNumberOfCores(t *testing.T) {
	defer func(usual search.Thresholds) { *search.Tuning = usual }(*search.Tuning)
	search.Tuning.WholeConflicts = -1
	search.Tuning.CubeConflicts = 1
	cut := 0
	testkit.Property(t, 300, func(t *rapid.T) {
		p := testkit.Puzzle(t)
		one := solving.Options{CubesDone: func(float64) { cut++ }}
		several := solving.Options{Cores: func() int { return 3 }}
		expectAll(t, p, several, testkit.BruteForce(p, 1<<20))
		alone, _ := explain.Puzzle(context.Background(), p, one)
		if shared, err := explain.Puzzle(context.Background(), p, several); !reflect.DeepEqual(shared, alone) {
			t.Fatalf("three cores gave %v, %v; one gave %v", shared, err, alone)
		}
	})
	if cut == 0 {
		t.Error("no question was cut")
	}
}

func TestCubesOfRealPuzzles(t *testing.T) {
	defer func(usual search.Thresholds) { *search.Tuning = usual }(*search.Tuning)
	search.Tuning.WholeConflicts = 5
	search.Tuning.CubeConflicts = 20
	for _, c := range testkit.Cases(t, "variants") {
		done := 0.0
		opts := solving.Options{Cores: func() int { return 2 }, CubesDone: func(share float64) { done = share }}
		found, err := solutions.Check(t.Context(), c.Puzzle(t), opts)
		if string(found.Verdict) != c.Verdict || done < 0 || done > 1 {
			t.Errorf("%s: %s, %v, with %v done", c.Name, found.Verdict, err, done)
		}
		if smallest, err := lexmin.Solve(t.Context(), c.Puzzle(t), opts); !slices.Equal(smallest, c.Smallest) {
			t.Errorf("%s: the smallest is not %v, %v", c.Name, smallest, err)
		}
	}
}

// A lossy solver fails on each cube that has no solution.
type lossy struct{ sat.Gophersat }

func (l lossy) SolveCube(ctx context.Context, cube search.CubeFormula) (sat.Result, bool, error) {
	result, decided, err := cube.Solve(ctx, l.Gophersat)
	if decided && !result.Satisfiable {
		return sat.Result{}, false, io.ErrClosedPipe
	}
	return result, decided, err
}

func TestALostCubeLeavesThePuzzleUndecided(t *testing.T) {
	defer func(usual search.Thresholds) { *search.Tuning = usual }(*search.Tuning)
	search.Tuning.WholeConflicts = 5
	lost := 0
	for _, c := range testkit.Cases(t, "variants") {
		found, err := solutions.Check(t.Context(), c.Puzzle(t), solving.Options{Solver: lossy{}})
		if errors.Is(err, io.ErrClosedPipe) && found.Verdict == "" {
			lost++
		} else if string(found.Verdict) != c.Verdict {
			t.Errorf("%s: %s, %v", c.Name, found.Verdict, err)
		}
	}
	if lost == 0 {
		t.Error("no cube was lost")
	}
}

func TestEveryDriverRefusesWhatIsNoQuestion(t *testing.T) {
	ctx := t.Context()
	full := testkit.New(t, puzzle.Latin(1), puzzle.Grid{1})
	for name, ask := range map[string]func(*puzzle.Puzzle, solving.Options) error{
		"lexmin.Solve":    func(p *puzzle.Puzzle, o solving.Options) error { return second(lexmin.Solve(ctx, p, o)) },
		"solutions.Any":   func(p *puzzle.Puzzle, o solving.Options) error { return second(solutions.Any(ctx, p, o)) },
		"solutions.Check": func(p *puzzle.Puzzle, o solving.Options) error { return second(solutions.Check(ctx, p, o)) },
		"solutions.Other": func(p *puzzle.Puzzle, o solving.Options) error {
			return second(solutions.Other(ctx, p, p.Clues(), o))
		},
		"solutions.Count": func(p *puzzle.Puzzle, o solving.Options) error {
			_, _, err := solutions.Count(ctx, p, 0, o)
			return err
		},
		"solutions.Prove": func(p *puzzle.Puzzle, o solving.Options) error {
			return solutions.Prove(ctx, io.Discard, io.Discard, p, p.Clues(), o)
		},
		"explain.Puzzle": func(p *puzzle.Puzzle, o solving.Options) error { return second(explain.Puzzle(ctx, p, o)) },
		"explain.Fixes":  func(p *puzzle.Puzzle, o solving.Options) error { return second(explain.Fixes(ctx, p, o)) },
		"generate.Rate":  func(p *puzzle.Puzzle, o solving.Options) error { return second(generate.Rate(ctx, p, o)) },
		"generate.Minimize": func(p *puzzle.Puzzle, o solving.Options) error {
			return second(generate.Minimize(ctx, p, "", 1, o))
		},
	} {
		if err := ask(full, solving.Options{}); err != nil {
			t.Errorf("%s, a sound question: %v", name, err)
		}
		if err := ask(new(puzzle.Puzzle), solving.Options{}); !strings.Contains(fmt.Sprint(err), "zero") {
			t.Errorf("%s, the zero puzzle: %v", name, err)
		}
		if err := ask(full, solving.Options{Encoding: 99}); !strings.Contains(fmt.Sprint(err), "unknown encoding") {
			t.Errorf("%s, an unknown encoding: %v", name, err)
		}
	}
}

func second[T any](_ T, err error) error { return err }

// Cliques, merged sums, subtracted houses and choices must lose no solution and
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
			expectAll(t, p, opts, want)
		}
	})
}

func TestASpaceWithoutSolutionsStillAnswers(t *testing.T) {
	for _, shape := range []puzzle.Shape{puzzle.Sudoku(9), puzzle.Sudoku(4), puzzle.Magic(3)} {
		clues := make(puzzle.Grid, shape.Size*shape.Size)
		clues[0], clues[1] = 1, 1
		space, err := search.NewSpace(testkit.New(t, shape, clues), solving.Options{})
		if err != nil {
			t.Fatal(err)
		}
		kept := space.Assume(2, puzzle.SetOf(2))
		space.Undo(space.Checkpoint())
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
			if _, err := solutions.Check(t.Context(), c.Puzzle(t), solving.Options{Stats: &s}); err != nil {
				t.Fatal(err)
			}
		}
		if got := fmt.Sprintf("%d formulas, %d variables, %d clauses, %d calls, %d conflicts", s.Formulas, s.Variables, s.Clauses, s.Calls, s.Conflicts); got != want {
			t.Errorf("%s: got %q, want %q", file, got, want)
		}
	}
}
