package presolve_test

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"satgrid/internal/layout"
	"satgrid/internal/presolve"
	"satgrid/internal/testkit"
	"satgrid/puzzle"
)

func valuesIn(grids []puzzle.Grid, cells int) []puzzle.Set {
	values := make([]puzzle.Set, cells)
	for _, g := range grids {
		for i, v := range g {
			values[i] = values[i].With(v)
		}
	}
	return values
}

func TestNoSolutionIsLost(t *testing.T) {
	testkit.Property(t, 1500, func(t *rapid.T) {
		p := testkit.Puzzle(t)
		all := testkit.BruteForce(p, 1<<20)
		strengthened, state := presolve.Run(p, p.Candidates())
		if state == nil || !state.Shave() {
			if len(all) > 0 {
				t.Fatal("a puzzle with solutions was refuted")
			}
			return
		}
		for i, needed := range valuesIn(all, len(p.Clues())) {
			if lost := needed.Minus(state.Candidates()[i]); !lost.Empty() {
				t.Fatalf("%v lost %d", p.Shape().Cell(i), lost.Min())
			}
		}
		for _, g := range all {
			if err := strengthened.Check(g); err != nil {
				t.Fatalf("an implied sum is false: %v", err)
			}
		}
	})
}

// On one group alone, matching must leave exactly the values that are possible.
func TestMatchingIsExact(t *testing.T) {
	testkit.Property(t, 1000, func(t *rapid.T) {
		const size = 6
		maxValue, offset := rapid.IntRange(size, size+2).Draw(t, "values"), rapid.SampledFrom([]int{0, 60, 125}).Draw(t, "offset")
		l := &layout.Layout{Cells: size, MaxValue: puzzle.MaxValue, Groups: []layout.Group{{}}, SumsOf: make([][]int, size), ArcsOf: make([][]layout.Arc, size)}
		candidates := make([]puzzle.Set, size)
		for c := range layout.Cell(size) {
			l.Groups[0].Cells, l.GroupsOf = append(l.Groups[0].Cells, c), append(l.GroupsOf, []int{0})
			for _, v := range rapid.SliceOfN(rapid.IntRange(1, maxValue), 2, 5).Draw(t, "candidates") {
				candidates[c] = candidates[c].With(puzzle.Value(v + offset))
			}
		}
		fillings := []puzzle.Grid{{}}
		for _, values := range candidates {
			var longer []puzzle.Grid
			for _, f := range fillings {
				for v := range values.Minus(puzzle.SetOf(f...)).All() {
					longer = append(longer, append(slices.Clone(f), v))
				}
			}
			fillings = longer
		}
		state := presolve.New(l, candidates)
		if ok := state.Deduce(); ok != (len(fillings) > 0) || ok && !slices.Equal(state.Candidates(), valuesIn(fillings, size)) {
			t.Fatalf("got %v, %v; want %v", ok, state.Candidates(), valuesIn(fillings, size))
		}
	})
}

func TestDeductions(t *testing.T) {
	row1 := func(cols ...int) (cells []puzzle.Cell) {
		for _, col := range cols {
			cells = append(cells, puzzle.Cell{Col: col})
		}
		return cells
	}
	cage := func(total int, cells ...puzzle.Cell) puzzle.Rule {
		return puzzle.Rule{Distinct: []puzzle.Distinct{cells}, Sums: []puzzle.Sum{puzzle.SumOf(total, cells...)}}
	}
	for name, test := range map[string]struct {
		puzzle *puzzle.Puzzle
		cell   int
		want   puzzle.Set
	}{
		"locked candidates": {testkit.New(t, puzzle.Sudoku(9), puzzle.Grid{9: 1, 10: 2, 11: 3, 18: 4, 19: 5, 20: 6, 80: 0}), 8, puzzle.Between(1, 6)},
		"cage combinations": {testkit.New(t, puzzle.Sudoku(9), nil, cage(7, row1(0, 3, 6)...)), 0, puzzle.SetOf(1, 2, 4)},
		"a row's last cell": {testkit.New(t, puzzle.Sudoku(9), nil, cage(20, row1(0, 2, 4, 6)...), cage(19, row1(1, 3, 5, 7)...)), 8, puzzle.SetOf(6)},
		"a magic centre":    {testkit.New(t, puzzle.Magic(3), nil), 4, puzzle.SetOf(5)},
	} {
		if _, state := presolve.Run(test.puzzle, test.puzzle.Candidates()); state.Candidates()[test.cell] != test.want {
			t.Errorf("%s: got %v", name, slices.Collect(state.Candidates()[test.cell].All()))
		}
	}
}

// Each sum alone can be met here, but together they need too many large values.
func TestSumsThatCompeteForValues(t *testing.T) {
	p := testkit.New(t, puzzle.Magic(5), puzzle.Grid{1, 2, 13, 24, 25, 3, 22, 10, 24: 0})
	if !presolve.New(layout.Of(p), p.Candidates()).Deduce() {
		t.Fatal("the single sums refute it, so this tests nothing")
	}
	if _, state := presolve.Run(p, p.Candidates()); state != nil {
		t.Error("not refuted")
	}
}
