package testkit

import (
	"fmt"
	"slices"

	"pgregory.net/rapid"

	"satgrid/cnf"
	"satgrid/puzzle"
	"satgrid/solving"
)

// Encodings lists every at-most-one encoding.
var Encodings = []cnf.Encoding{cnf.Auto, cnf.Pairwise, cnf.Sequential, cnf.Commander, cnf.Product}

// Options draws a way of solving.
func Options(t *rapid.T) solving.Options {
	return solving.Options{
		NoPresolve: rapid.Bool().Draw(t, "no presolve"),
		Encoding:   rapid.SampledFrom(Encodings).Draw(t, "encoding"),
	}
}

// Puzzle draws a puzzle with at most some hundreds of solutions. It starts from a
// solved grid and gives clues, marks and rules that mostly agree with it, so that
// every verdict is common.
func Puzzle(t *rapid.T) *puzzle.Puzzle {
	family := rapid.SampledFrom(families).Draw(t, "family")
	shape, solved := family.shape, family.draw(t)
	value := rapid.Custom(func(t *rapid.T) puzzle.Value {
		return puzzle.Value(rapid.IntRange(1, int(shape.MaxValue())).Draw(t, "value"))
	})
	clues := make(puzzle.Grid, len(solved))
	order := rapid.Permutation(Indexes(len(solved))).Draw(t, "order")
	for _, cell := range order[:rapid.IntRange(family.fewestClues, len(solved)*2/3).Draw(t, "clues")] {
		clues[cell] = solved[cell]
	}
	if rarely(t, "wrong clue") {
		clues[order[0]] = value.Draw(t, "wrong value")
	}
	var rules []puzzle.Rule
	for i := range rapid.IntRange(0, 3).Draw(t, "rules") {
		rules = append(rules, rule(t, fmt.Sprint("rule ", i), shape, solved))
	}
	p := New(t, shape, clues, rules...)
	if !rarely(t, "marks") {
		return p
	}
	marks := slices.Repeat([]puzzle.Set{puzzle.Between(1, shape.MaxValue())}, len(solved))
	for _, cell := range order[max(0, len(order)-3):] {
		marks[cell] = puzzle.SetOf(rapid.SliceOfN(value, 0, 4).Draw(t, "mark")...).With(solved[cell])
	}
	p, err := p.WithMarks(marks)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

type family struct {
	shape       puzzle.Shape
	fewestClues int
	solved      puzzle.Grid // nil if any start will do
}

var families = []family{
	{shape: puzzle.Sudoku(4)},
	{shape: puzzle.Sudoku(6), fewestClues: 12},
	{shape: puzzle.Shape{Kind: puzzle.KindSudoku, Size: 6, Box: puzzle.Box{Rows: 3, Cols: 2}}, fewestClues: 12},
	{shape: puzzle.Latin(4), fewestClues: 1},
	{shape: puzzle.Latin(5), fewestClues: 8},
	{shape: puzzle.Magic(3), solved: puzzle.Grid{2, 7, 6, 9, 5, 1, 4, 3, 8}},
	{shape: puzzle.Magic(4), fewestClues: 7, solved: puzzle.Grid{16, 3, 2, 13, 5, 10, 11, 8, 9, 6, 7, 12, 4, 15, 14, 1}},
	{shape: puzzle.Sudoku(1)},
}

// draw completes a shuffled first row.
func (f family) draw(t *rapid.T) puzzle.Grid {
	if f.solved != nil {
		return f.solved
	}
	clues := make(puzzle.Grid, f.shape.Size*f.shape.Size)
	for col, v := range rapid.Permutation(Indexes(f.shape.Size)).Draw(t, "first row") {
		clues[col] = puzzle.Value(v + 1)
	}
	return rapid.SampledFrom(BruteForce(New(t, f.shape, clues), 20)).Draw(t, "solved")
}

var relations = []func(a, b puzzle.Value) bool{
	func(a, b puzzle.Value) bool { return a < b },
	func(a, b puzzle.Value) bool { return a == b },
	func(a, b puzzle.Value) bool { return a != b+1 },
	func(a, b puzzle.Value) bool { return (a+2*b)%3 != 0 },
}

func rule(t *rapid.T, name string, shape puzzle.Shape, solved puzzle.Grid) puzzle.Rule {
	cell := rapid.Map(rapid.IntRange(0, len(solved)-1), shape.Cell)
	r := puzzle.Rule{Name: name}
	switch kind := rapid.SampledFrom([]string{"distinct", "cage", "sum", "pair", "automaton"}).Draw(t, "kind"); kind {
	case "pair":
		r.Pairs = []puzzle.Pairs{{
			Cells: [][2]puzzle.Cell{{cell.Draw(t, "a"), cell.Draw(t, "b")}},
			Holds: relations[rapid.IntRange(0, len(relations)-1).Draw(t, "relation")],
		}}
	case "automaton":
		r.Automata = []puzzle.Automaton{automaton(t, rapid.SliceOfN(cell, 0, 4).Draw(t, "cells"), shape.MaxValue())}
	case "distinct", "cage":
		cells := rapid.SliceOfNDistinct(cell, 1, min(4, len(solved)), rapid.ID).Draw(t, "cells")
		if r.Distinct = []puzzle.Distinct{cells}; kind == "cage" {
			r.Sums = []puzzle.Sum{puzzle.SumOf(0, cells...)}
		}
	case "sum":
		r.Sums = []puzzle.Sum{puzzle.SumOf(0, rapid.SliceOfN(cell, 0, 6).Draw(t, "cells")...)}
		for i := range r.Sums[0].Terms {
			r.Sums[0].Terms[i].Weight = rapid.SampledFrom([]int{1, 1, -1, 2, -10, 0}).Draw(t, "weight")
		}
	}
	for i := range r.Sums {
		for _, term := range r.Sums[i].Terms {
			r.Sums[i].Total += term.Weight * int(solved[shape.Index(term.Cell)])
		}
		if rarely(t, "wrong total") {
			r.Sums[i].Total += rapid.IntRange(-30, 30).Draw(t, "error")
		}
	}
	return r
}

// automaton draws up to three states at each cell, some of them dead ends.
func automaton(t *rapid.T, cells []puzzle.Cell, maxValue puzzle.Value) puzzle.Automaton {
	a, states := puzzle.Automaton{Cells: cells}, 1
	for range cells {
		var steps []puzzle.Step
		for from := range states {
			var values [4]puzzle.Set
			for v := range puzzle.Between(1, maxValue).All() {
				to := rapid.SampledFrom([]int{0, 1, 2, 0, 1, 2, 3}).Draw(t, "to")
				values[to] = values[to].With(v)
			}
			for to, on := range values[:3] {
				steps = append(steps, puzzle.Step{From: from, To: to, Values: on})
			}
		}
		a.Steps, states = append(a.Steps, steps), 3
	}
	return a
}

func rarely(t *rapid.T, label string) bool { return rapid.IntRange(0, 4).Draw(t, label) == 4 }

// Indexes returns 0 to n-1.
func Indexes(n int) []int {
	all := make([]int, n)
	for i := range all {
		all[i] = i
	}
	return all
}
