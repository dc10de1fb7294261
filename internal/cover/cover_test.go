package cover_test

import (
	"context"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"satgrid/cnf"
	"satgrid/decode"
	"satgrid/encode"
	"satgrid/internal/cover"
	"satgrid/internal/search"
	"satgrid/internal/testkit"
	"satgrid/puzzle"
	"satgrid/sat"
	"satgrid/solving"
)

// solutionsOf returns the grid of each model of a formula.
func solutionsOf(t *rapid.T, p *puzzle.Puzzle, opts encode.Options) (grids []puzzle.Grid) {
	f, vars, err := encode.New(p).Formula(context.Background(), opts)
	if err != nil {
		t.Fatal(err)
	}
	solver := sat.Gophersat{}.Load(f)
	for {
		result, err := solver.Solve(context.Background())
		if err != nil {
			t.Fatal(err)
		}
		if !result.Satisfiable {
			return grids
		}
		grid, err := decode.Model(p, vars, result.Model)
		if err != nil {
			t.Fatal(err)
		}
		grids = append(grids, grid)
		solver.Add(vars.Exclude(grid)...)
	}
}

// checkPartition wants every assignment, model or not, to keep to exactly one cube.
func checkPartition(t *rapid.T, cubes [][]cnf.Lit) {
	var inNone cnf.Formula
	for i, cube := range cubes {
		var opposites []cnf.Lit
		for _, l := range cube {
			opposites = append(opposites, l.Not())
		}
		inNone.Add(opposites...)
		for _, other := range cubes[:i] {
			if !slices.ContainsFunc(other, func(l cnf.Lit) bool { return slices.Contains(opposites, l) }) {
				t.Fatalf("%v overlaps %v", cube, other)
			}
		}
	}
	result, err := sat.Gophersat{}.Load(&inNone).Solve(context.Background())
	if err != nil || result.Satisfiable {
		t.Fatalf("an assignment is in none of %v", cubes)
	}
}

func TestCubesHaveEachSolutionOnce(t *testing.T) {
	testkit.Property(t, 150, func(t *rapid.T) {
		p := testkit.Puzzle(t)
		var opts encode.Options
		vars := encode.PlainVariables(p.Shape())
		if rapid.Bool().Draw(t, "reduced") {
			space, err := search.NewSpace(p, solving.Options{})
			if err != nil {
				t.Fatal(err)
			}
			opts.Candidates = space.Candidates()
			vars = encode.ReducedVariables(opts.Candidates)
		}
		want := testkit.BruteForce(p, 1<<20)
		if len(want) > 0 && rapid.Bool().Draw(t, "exclude") {
			opts.Exclude = want[:1]
			want = want[1:]
		}
		n := rapid.IntRange(1, 12).Draw(t, "cubes")
		cubes, err := cover.Cubes(context.Background(), p, vars, n)
		if err != nil {
			t.Fatal(err)
		}
		if len(cubes) > n || len(cubes) < min(n, len(want)) {
			t.Fatalf("got %d cubes for %d solutions, want %d", len(cubes), len(want), n)
		}
		checkPartition(t, cubes)

		var got []puzzle.Grid
		for _, cube := range cubes {
			opts.Cube = cube
			got = append(got, solutionsOf(t, p, opts)...)
		}
		slices.SortFunc(got, slices.Compare)
		if !slices.EqualFunc(got, want, slices.Equal) {
			t.Fatalf("the cubes %v have %d solutions, want %d", cubes, len(got), len(want))
		}
	})
}

func TestCubesShareTheSolutions(t *testing.T) {
	p := testkit.New(t, puzzle.Sudoku(4), nil)
	vars := encode.PlainVariables(p.Shape())
	cubes, err := cover.Cubes(t.Context(), p, vars, 12)
	if err != nil {
		t.Fatal(err)
	}
	all := testkit.BruteForce(p, 1<<20)
	for _, cube := range cubes {
		inside := 0
		for _, g := range all {
			blocking := vars.Exclude(g) // has the negation of each variable that is true in g
			isFalse := func(l cnf.Lit) bool { return slices.Contains(blocking, l.Var().Lit().Not()) != (l > 0) }
			if !slices.ContainsFunc(cube, isFalse) {
				inside++
			}
		}
		if even := len(all) / len(cubes); inside < even/2 || inside > even*2 {
			t.Errorf("%v has %d of the %d solutions", cube, inside, len(all))
		}
	}
}
