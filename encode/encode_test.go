package encode_test

import (
	"context"
	"errors"
	"io"
	"os"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"satgrid/cnf"
	"satgrid/encode"
	"satgrid/internal/testkit"
	"satgrid/puzzle"
	"satgrid/sat"
)

// accepts reports whether the formula has a model in which the cells hold g.
func accepts(t testkit.Failer, solver sat.Solver, vars *encode.Variables, g puzzle.Grid) bool {
	var lits []cnf.Lit
	for cell, v := range g {
		if v != puzzle.Blank { // as a void cell is
			lits = append(lits, vars.Lit(cell, v))
		}
	}
	result, err := solver.Solve(context.Background(), lits...)
	if err != nil {
		t.Fatal(err)
	}
	return result.Satisfiable
}

// The reduced formula gets candidates that presolve has not seen.
func TestModelsAreExactlyTheSolutions(t *testing.T) {
	testkit.Property(t, 700, func(t *rapid.T) {
		if rapid.Bool().Draw(t, "two digits") {
			defer func(usual int) { *encode.LongSum = usual }(*encode.LongSum)
			*encode.LongSum = 1
		}
		p := testkit.Puzzle(t)
		all := testkit.BruteForce(p, 1<<20)
		opts := encode.Options{Encoding: testkit.Options(t).Encoding}
		if rapid.Bool().Draw(t, "reduced") {
			opts.Candidates = p.Candidates()
		}
		f, vars, err := encode.New(p).Formula(context.Background(), opts)
		if err != nil {
			t.Fatal(err)
		}
		solver := sat.Gophersat{}.Load(f)
		for _, g := range all {
			if !accepts(t, solver, vars, g) {
				t.Fatalf("a solution is no model:\n%v", g)
			}
			solver.Add(vars.Exclude(g)...)
		}
		if result, err := solver.Solve(context.Background()); err != nil || result.Satisfiable {
			t.Fatalf("a model is no solution: %v", err)
		}
	})
}

// Sums this long are added in two digits.
func TestLongSumsAcceptOnlyTheirTotal(t *testing.T) {
	const size = 18
	grid := make(puzzle.Grid, size*size)
	for i := range grid {
		grid[i] = puzzle.Value((i/size+5*i)%size + 1)
	}
	testkit.Property(t, 40, func(t *rapid.T) {
		sum := puzzle.Sum{Total: rapid.SampledFrom([]int{0, 0, 1, -1, 5, -5, 10_000}).Draw(t, "error")}
		want := sum.Total == 0
		candidates := make([]puzzle.Set, len(grid))
		for i, v := range grid {
			candidates[i] = puzzle.SetOf(v)
		}
		for _, i := range rapid.SliceOfNDistinct(rapid.IntRange(0, len(grid)-1), 20, 30, rapid.ID).Draw(t, "cells") {
			weight := rapid.SampledFrom([]int{1, 1, -1, 3}).Draw(t, "weight")
			sum.Terms = append(sum.Terms, puzzle.Term{Cell: puzzle.Latin(size).Cell(i), Weight: weight})
			sum.Total += weight * int(grid[i])
			candidates[i] = candidates[i].Union(puzzle.Between(puzzle.Value(rapid.IntRange(1, size-1).Draw(t, "least")), size))
		}
		p := testkit.New(t, puzzle.Latin(size), nil, puzzle.Rule{Sums: []puzzle.Sum{sum}})
		f, vars, err := encode.New(p).Formula(context.Background(), encode.Options{Candidates: candidates})
		if err != nil {
			t.Fatal(err)
		}
		if got := accepts(t, sat.Gophersat{}.Load(f), vars, grid); got != want {
			t.Fatalf("accepted: %v", got)
		}
	})
}

func TestPlainFormulaOfALargeMagicSquare(t *testing.T) {
	cases := testkit.Cases(t, "magic")
	square := cases[slices.IndexFunc(cases, func(c testkit.Case) bool { return c.Size == 8 })].Smallest
	f, vars, err := encode.New(testkit.New(t, puzzle.Magic(8), nil)).Formula(t.Context(), encode.Options{})
	if err != nil {
		t.Fatal(err)
	}
	solver := sat.Gophersat{}.Load(f)
	for i := range square {
		swapped := slices.Clone(square)
		swapped[0], swapped[i] = swapped[i], swapped[0]
		if got := accepts(t, solver, vars, swapped); got != (i == 0) {
			t.Errorf("with cells 1 and %d swapped, accepted: %v", i+1, got)
		}
	}
}

func TestPlainNumbering(t *testing.T) {
	vars := encode.PlainVariables(puzzle.Sudoku(9))
	if got := []cnf.Lit{vars.Lit(0, 1), vars.Lit(1, 1), vars.Lit(9, 2), vars.Lit(80, 9)}; !slices.Equal(got, []cnf.Lit{1, 10, 83, 729}) {
		t.Errorf("got %v", got)
	}
}

func TestHugeFormulaIsRefused(t *testing.T) {
	encoder, opts := encode.New(testkit.New(t, puzzle.Latin(144), nil)), encode.Options{Encoding: cnf.Pairwise}
	_, _, err := encoder.Formula(t.Context(), opts)
	for _, err := range []error{err, encoder.WriteDIMACS(t.Context(), io.Discard, opts)} {
		if !errors.Is(err, encode.ErrTooLarge) {
			t.Errorf("got %v", err)
		}
	}
}

func TestMisfitsAreErrors(t *testing.T) {
	latin := testkit.New(t, puzzle.Latin(2), nil)
	for name, test := range map[string]struct {
		puzzle *puzzle.Puzzle
		opts   encode.Options
	}{
		"the zero puzzle":     {new(puzzle.Puzzle), encode.Options{}},
		"an unknown encoding": {latin, encode.Options{Encoding: 99}},
		"a short grid":        {latin, encode.Options{Exclude: []puzzle.Grid{{1, 2}}}},
		"a grid with a blank": {latin, encode.Options{Exclude: []puzzle.Grid{{1, 2, 2, 0}}}},
		"a value too large":   {latin, encode.Options{Exclude: []puzzle.Grid{{1, 2, 2, 3}}}},
		"too few candidates":  {latin, encode.Options{Candidates: []puzzle.Set{{}}}},
		"minimal and reduced": {latin, encode.Options{Minimal: true, Candidates: latin.Candidates()}},
		"minimal with sums":   {testkit.New(t, puzzle.Magic(3), nil), encode.Options{Minimal: true}},
	} {
		encoder := encode.New(test.puzzle)
		if _, _, err := encoder.Formula(t.Context(), test.opts); err == nil {
			t.Errorf("%s: Formula gave no error", name)
		}
		if err := encoder.WriteDIMACS(t.Context(), io.Discard, test.opts); err == nil {
			t.Errorf("%s: WriteDIMACS gave no error", name)
		}
	}
	if _, err := encode.New(latin).WithImplied(puzzle.SumOf(1, puzzle.Cell{Row: 2})); err == nil {
		t.Error("an implied sum outside the grid gave no error")
	}
}

func ExampleEncoder_WriteDIMACS() {
	p, _ := puzzle.New(puzzle.Latin(1), puzzle.Grid{1})
	encode.New(p).WriteDIMACS(context.Background(), os.Stdout, encode.Options{})
	// Output:
	// c plain, auto: row r, column c holds v if variable ((r-1)*1 + c-1)*1 + v is true
	// c satgrid format 1
	// c satgrid latin 1 0 0
	// c satgrid clues 1
	// c satgrid end
	// c clauses 1 to 1: each cell has one value
	// c clauses 2 to 2: row 1
	// c clauses 3 to 3: column 1
	// c clauses 4 to 4: clues
	// c p show 1 0
	// p cnf 1 4
	// 1 0
	// 1 0
	// 1 0
	// 1 0
}
