package testkit

import (
	"fmt"
	"slices"

	"pgregory.net/rapid"

	"satgrid/cnf"
	"satgrid/puzzle"
	"satgrid/solving"
	"satgrid/variant"
)

// Encodings lists every at-most-one encoding.
var Encodings = []cnf.Encoding{cnf.Auto, cnf.Pairwise, cnf.Sequential, cnf.Commander, cnf.Product}

// Options draws the options for solving.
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
	if rarely(t, "custom board") {
		return customPuzzle(t)
	}
	family := rapid.SampledFrom(families).Draw(t, "family")
	shape := family.shape
	solved := family.drawSolution(t)
	value := rapid.Custom(func(t *rapid.T) puzzle.Value {
		return puzzle.Value(rapid.IntRange(1, int(shape.MaxValue())).Draw(t, "value"))
	})
	clues := make(puzzle.Grid, len(solved))
	order := rapid.Permutation(Indexes(len(solved))).Draw(t, "order")
	clueCount := rapid.IntRange(family.fewestClues, len(solved)*2/3).Draw(t, "clues")
	for _, cell := range order[:clueCount] {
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
	lastThree := order[max(0, len(order)-3):] // These are the least likely to have clues.
	for _, cell := range lastThree {
		others := rapid.SliceOfN(value, 0, 4).Draw(t, "mark")
		marks[cell] = puzzle.SetOf(others...).With(solved[cell])
	}
	p, err := p.WithMarks(marks)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

// customPuzzle draws a board of any kind, with joined rules and some clues.
func customPuzzle(t *rapid.T) *puzzle.Puzzle {
	b := DrawBoard(t)
	lines := slices.Clone(b.Lines)
	left := b.Fillings
	for range rapid.IntRange(0, 2).Draw(t, "rules") {
		line := b.DrawLine(t)
		lines = append(lines, line.Text)
		left = line.Filter(left)
	}
	if len(left) == 0 {
		left = b.Fillings
	}
	clues := rapid.SampledFrom(left).Draw(t, "solved").Grid()
	for cell := range clues {
		if rapid.Bool().Draw(t, "blank") {
			clues[cell] = puzzle.Blank
		}
	}
	p, err := variant.Apply(New(t, b.Shape, clues), lines...)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

// A family is the random puzzles of one shape.
type family struct {
	shape       puzzle.Shape
	fewestClues int         // enough to keep brute force quick
	solved      puzzle.Grid // the solution to start from, or nil to draw one
}

var families = []family{
	{shape: puzzle.Sudoku(4)},
	{shape: puzzle.Sudoku(6), fewestClues: 12},
	{shape: puzzle.Shape{Kind: puzzle.KindSudoku, Size: 6, Box: puzzle.Box{Rows: 3, Cols: 2}}, fewestClues: 12},
	{shape: puzzle.Latin(4), fewestClues: 1},
	{shape: puzzle.Latin(5), fewestClues: 8},
	{shape: puzzle.Magic(3), solved: puzzle.Grid{2, 7, 6, 9, 5, 1, 4, 3, 8}},
	{
		shape:       puzzle.Magic(4),
		fewestClues: 7,
		solved:      puzzle.Grid{16, 3, 2, 13, 5, 10, 11, 8, 9, 6, 7, 12, 4, 15, 14, 1},
	},
	{shape: puzzle.Sudoku(1)},
}

// drawSolution returns the family's own solution, or else completes a shuffled first row.
func (f family) drawSolution(t *rapid.T) puzzle.Grid {
	if f.solved != nil {
		return f.solved
	}
	clues := make(puzzle.Grid, f.shape.Size*f.shape.Size)
	for col, v := range rapid.Permutation(Indexes(f.shape.Size)).Draw(t, "first row") {
		clues[col] = puzzle.Value(v + 1)
	}
	completions := BruteForce(New(t, f.shape, clues), 20)
	return rapid.SampledFrom(completions).Draw(t, "solved")
}

// relations are what a random pair of cells may have to satisfy.
var relations = []func(a, b puzzle.Value) bool{
	func(a, b puzzle.Value) bool { return a < b },
	func(a, b puzzle.Value) bool { return a == b },
	func(a, b puzzle.Value) bool { return a != b+1 },
	func(a, b puzzle.Value) bool { return (a+2*b)%3 != 0 },
}

// rule draws a rule of one or two constraints. A sum usually has the total that it has in solved.
func rule(t *rapid.T, name string, shape puzzle.Shape, solved puzzle.Grid) puzzle.Rule {
	cell := rapid.Map(rapid.IntRange(0, len(solved)-1), shape.Cell)
	group := rapid.SliceOfNDistinct(cell, 1, min(4, len(solved)), rapid.ID)
	r := puzzle.Rule{Name: name}
	kind := rapid.SampledFrom([]string{"distinct", "cage", "sum", "pair", "automaton"}).Draw(t, "kind")
	switch kind {
	case "pair":
		r.Pairs = []puzzle.Pairs{{
			Cells: [][2]puzzle.Cell{{cell.Draw(t, "a"), cell.Draw(t, "b")}},
			Holds: relations[rapid.IntRange(0, len(relations)-1).Draw(t, "relation")],
		}}
	case "automaton":
		cells := rapid.SliceOfN(cell, 0, 4).Draw(t, "cells")
		r.Automata = []puzzle.Automaton{automaton(t, cells, shape.MaxValue())}
	case "distinct":
		r.Distinct = []puzzle.Distinct{group.Draw(t, "cells")}
	case "cage":
		cells := group.Draw(t, "cells")
		sum := puzzle.SumOf(0, cells...)
		sum.Total = total(t, sum.Terms, shape, solved)
		r.Distinct = []puzzle.Distinct{cells}
		r.Sums = []puzzle.Sum{sum}
	case "sum":
		cells := rapid.SliceOfN(cell, 0, 6).Draw(t, "cells")
		sum := puzzle.SumOf(0, cells...)
		for i := range sum.Terms {
			sum.Terms[i].Weight = rapid.SampledFrom([]int{1, 1, -1, 2, -10, 0}).Draw(t, "weight")
		}
		sum.Total = total(t, sum.Terms, shape, solved)
		r.Sums = []puzzle.Sum{sum}
	}
	return r
}

// total returns the sum of some terms in solved, or rarely a wrong one.
func total(t *rapid.T, terms []puzzle.Term, shape puzzle.Shape, solved puzzle.Grid) int {
	sum := 0
	for _, term := range terms {
		sum += term.Weight * int(solved[shape.Index(term.Cell)])
	}
	if rarely(t, "wrong total") {
		sum += rapid.IntRange(-30, 30).Draw(t, "error")
	}
	return sum
}

// automaton draws three states after each cell. Some values lead to none of them.
func automaton(t *rapid.T, cells []puzzle.Cell, maxValue puzzle.Value) puzzle.Automaton {
	const (
		states  = 3
		nowhere = -1
	)
	next := rapid.SampledFrom([]int{0, 1, 2, 0, 1, 2, nowhere})
	a := puzzle.Automaton{Cells: cells}
	statesBefore := 1 // There is one state to start from.
	for range cells {
		var steps []puzzle.Step
		for from := range statesBefore {
			var leadingTo [states]puzzle.Set
			for v := range puzzle.Between(1, maxValue).All() {
				if to := next.Draw(t, "to"); to != nowhere {
					leadingTo[to] = leadingTo[to].With(v)
				}
			}
			for to, values := range leadingTo {
				steps = append(steps, puzzle.Step{From: from, To: to, Values: values})
			}
		}
		a.Steps = append(a.Steps, steps)
		statesBefore = states
	}
	return a
}

// rarely is true about one time in five. A failing case shrinks toward false.
func rarely(t *rapid.T, label string) bool { return rapid.IntRange(0, 4).Draw(t, label) == 4 }

// Indexes returns 0 to n-1.
func Indexes(n int) []int {
	all := make([]int, n)
	for i := range all {
		all[i] = i
	}
	return all
}
