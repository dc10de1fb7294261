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
		state := presolve.Run(layout.Of(p), p.Candidates())
		if state == nil || !state.TryExtremes() {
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
			for _, sum := range state.AllSums() {
				total := int64(0)
				for _, term := range sum.Terms {
					total += term.Weight * int64(g[term.Cell])
				}
				if total != sum.Total {
					t.Fatalf("one of the %s is false", sum.Rule)
				}
			}
		}
	})
}

// oneGroup draws the candidates of cells that all differ, and lists the ways to fill them.
func oneGroup(t *rapid.T, size int) (l *layout.Layout, candidates []puzzle.Set, fillings []puzzle.Grid) {
	maxValue, offset := rapid.IntRange(6, 8).Draw(t, "values"), rapid.SampledFrom([]int{0, 60, 125}).Draw(t, "offset")
	l = &layout.Layout{
		Cells: layout.Cell(size), MaxValue: puzzle.MaxValue, Groups: []layout.Group{{}},
		SumsOf: make([][]int, size), ChoicesOf: make([][]int, size), DiagramsOf: make([][]int, size), CircuitsOf: make([][]int, size), ArcsOf: make([][]layout.Arc, size),
	}
	candidates, fillings = make([]puzzle.Set, size), []puzzle.Grid{{}}
	for c := range l.Cells {
		l.Groups[0].Cells, l.GroupsOf = append(l.Groups[0].Cells, c), append(l.GroupsOf, []int{0})
		for _, v := range rapid.SliceOfN(rapid.IntRange(1, maxValue), 2, 5).Draw(t, "candidates") {
			candidates[c] = candidates[c].With(puzzle.Value(v + offset))
		}
		var longer []puzzle.Grid
		for _, f := range fillings {
			for v := range candidates[c].Minus(puzzle.SetOf(f...)).All() {
				longer = append(longer, append(slices.Clone(f), v))
			}
		}
		fillings = longer
	}
	return l, candidates, fillings
}

// expectExact checks that deduction leaves the values of the fillings, and no others.
func expectExact(t *rapid.T, l *layout.Layout, candidates []puzzle.Set, fillings []puzzle.Grid) {
	state, want := presolve.New(l, candidates), valuesIn(fillings, len(candidates))
	if ok := state.Deduce(); ok != (len(fillings) > 0) || ok && !slices.Equal(state.Candidates(), want) {
		t.Fatalf("got %v, %v; want %v", ok, state.Candidates(), want)
	}
}

func TestMatchingIsExact(t *testing.T) {
	testkit.Property(t, 1000, func(t *rapid.T) {
		l, candidates, fillings := oneGroup(t, 6)
		expectExact(t, l, candidates, fillings)
	})
}

func TestACageOfThreeAmongManyValuesIsExact(t *testing.T) {
	testkit.Property(t, 1000, func(t *rapid.T) {
		l, candidates, fillings := oneGroup(t, 3)
		total := int64(3*candidates[0].Min()) + rapid.Int64Range(-4, 10).Draw(t, "total")
		l = l.With([]layout.Sum{l.NewSum("cage", map[layout.Cell]int64{0: 1, 1: 1, 2: 1}, total)})
		expectExact(t, l, candidates, slices.DeleteFunc(fillings, func(g puzzle.Grid) bool { return int64(g[0]+g[1]+g[2]) != total }))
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
	ruled := func(lines ...string) *puzzle.Puzzle { return testkit.Case{Size: 9, Rules: lines}.Puzzle(t) }
	// Box 1 has its 1 in row 1. No subset shows that, so matching cannot.
	marks := slices.Repeat([]puzzle.Set{puzzle.Between(1, 9)}, 81)
	for _, cell := range []int{9, 10, 11, 18, 19, 20} {
		marks[cell] = puzzle.Between(2, 9)
	}
	pointing, _ := ruled().WithMarks(marks)
	for name, test := range map[string]struct {
		puzzle *puzzle.Puzzle
		cell   int
		want   puzzle.Set
	}{
		"locked candidates": {pointing, 8, puzzle.Between(2, 9)},
		"a sum's cliques":   {ruled("sum 9 r1c1 r1c2 r1c3 r5c5 r5c6"), 0, puzzle.Between(1, 3)},
		"merged sums":       {ruled("sum 9 r1c1 r2c2 r9c9", "sum 9 r1c2 r2c1 r8c8", "sum 9 r1c3 r3c1 r7c7"), 80, puzzle.Between(1, 3)},
		"a renban's 5":      {ruled("renban r1c1 r1c2 r1c4 r1c5 r1c7"), 8, puzzle.Between(1, 9).Without(5)},
		"cage combinations": {testkit.New(t, puzzle.Sudoku(9), nil, cage(7, row1(0, 3, 6)...)), 0, puzzle.SetOf(1, 2, 4)},
		"a row's last cell": {testkit.New(t, puzzle.Sudoku(9), nil, cage(20, row1(0, 2, 4, 6)...), cage(19, row1(1, 3, 5, 7)...)), 8, puzzle.SetOf(6)},
		"a magic centre":    {testkit.New(t, puzzle.Magic(3), nil), 4, puzzle.SetOf(5)},
	} {
		if state := presolve.Run(layout.Of(test.puzzle), test.puzzle.Candidates()); state.Candidates()[test.cell] != test.want {
			t.Errorf("%s: got %v", name, slices.Collect(state.Candidates()[test.cell].All()))
		}
	}
}

// Each sum alone can be met here, but together they need too many large values.
func TestSumsThatCompeteForValues(t *testing.T) {
	refuted := 0
	for second := range puzzle.Between(14, 23).All() {
		for third := range puzzle.Between(4, 12).All() {
			p := testkit.New(t, puzzle.Magic(5), puzzle.Grid{1, 2, 13, 24, 25, 3, second, third, 24: 0})
			if presolve.New(layout.Of(p), p.Candidates()).Deduce() && presolve.Run(layout.Of(p), p.Candidates()) == nil {
				refuted++
			}
		}
	}
	if refuted == 0 {
		t.Error("none is refuted that the single sums allow")
	}
}
