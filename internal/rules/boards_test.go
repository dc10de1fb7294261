package rules_test

import (
	"context"
	"fmt"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"satgrid/internal/testkit"
	"satgrid/lexmin"
	"satgrid/puzzle"
	"satgrid/solutions"
	"satgrid/solving"
	"satgrid/variant"
)

// expectSolutions holds a board with some rule lines to the fillings that it should have.
func expectSolutions(t *rapid.T, b testkit.Board, lines []string, want []testkit.Filling) {
	ctx := context.Background()
	p, err := variant.Apply(testkit.New(t, b.Shape, nil), slices.Concat(b.Lines, lines)...)
	if err != nil {
		t.Fatal(err)
	}
	var wanted []puzzle.Grid
	for _, f := range want {
		wanted = append(wanted, f.Grid())
	}
	for _, f := range b.Fillings {
		solves := slices.ContainsFunc(wanted, func(g puzzle.Grid) bool { return slices.Equal(g, f.Grid()) })
		if err := p.Check(f.Grid()); (err == nil) != solves {
			t.Fatalf("%q: the definition says %v, but Check says %v of %v", lines, solves, err, f.Grid())
		}
	}
	verdict := []solutions.Verdict{solutions.None, solutions.Unique, solutions.Multiple}[min(len(want), 2)]
	for _, opts := range []solving.Options{{}, {NoPresolve: true}} {
		if n, _, err := solutions.Count(ctx, p, 0, opts); n != len(want) || err != nil {
			t.Fatalf("%q with %+v: counted %d, %v; want %d", lines, opts, n, err, len(want))
		}
		if found, err := solutions.Check(ctx, p, opts); found.Verdict != verdict {
			t.Fatalf("%q with %+v: %s, %v; want %s", lines, opts, found.Verdict, err, verdict)
		}
		if smallest, err := lexmin.Solve(ctx, p, opts); len(want) > 0 && !slices.Equal(smallest, wanted[0]) {
			t.Fatalf("%q with %+v: the smallest is not %v, %v", lines, opts, smallest, err)
		}
	}
}

func TestJoinedRulesOnAnyBoardAgreeWithBruteForce(t *testing.T) {
	testkit.Property(t, 500, func(t *rapid.T) {
		b := testkit.DrawBoard(t)
		want := b.Fillings
		var lines []string
		for range rapid.IntRange(1, 3).Draw(t, "rules") {
			rule := b.DrawLine(t)
			lines = append(lines, rule.Text)
			want = rule.Filter(want)
		}
		expectSolutions(t, b, lines, want)
	})
}

func TestARuleAndItsNegationShareTheSolutions(t *testing.T) {
	testkit.Property(t, 400, func(t *rapid.T) {
		b := testkit.DrawBoard(t)
		rule := b.DrawSimpleRule(t)
		kept := rule.Filter(b.Fillings)
		expectSolutions(t, b, []string{rule.Text}, kept)

		p, err := variant.Apply(testkit.New(t, b.Shape, nil), append(b.Lines, "not "+rule.Text)...)
		if err != nil {
			t.Fatal(err)
		}
		broken, _, err := solutions.Count(context.Background(), p, 0, testkit.Options(t))
		if err != nil || len(kept)+broken != len(b.Fillings) {
			t.Fatalf("%s: %d keep it and %d break it, of %d; %v", rule.Text, len(kept), broken, len(b.Fillings), err)
		}
	})
}

// Each side of the "or" keeps just one of two solutions. Whatever was inferred from
// either side alone would lose the other, and make the puzzle unique.
func TestNothingLeaksOutOfAnOr(t *testing.T) {
	testkit.Property(t, 300, func(t *rapid.T) {
		b := testkit.DrawBoard(t)
		if len(b.Fillings) < 2 {
			return
		}
		two := rapid.SliceOfNDistinct(rapid.IntRange(0, len(b.Fillings)-1), 2, 2, rapid.ID).Draw(t, "two")
		slices.Sort(two)
		first, second := b.Fillings[two[0]], b.Fillings[two[1]]
		line := only(t, b, first) + " or " + only(t, b, second)
		expectSolutions(t, b, []string{line}, []testkit.Filling{first, second})
	})
}

// only returns rules, joined by "and", that just one filling of a board keeps to.
func only(t *rapid.T, b testkit.Board, f testkit.Filling) string {
	text := ""
	for range 3 {
		if rule := b.DrawSimpleRule(t); len(rule.Filter([]testkit.Filling{f})) == 1 {
			text += rule.Text + " and "
		}
	}
	// Sums that overlap in a chain fix every cell, but only through what they imply together.
	cells := b.Cells()
	for i := 1; i < len(cells); i++ {
		text += fmt.Sprintf("sum %d %v %v and ", f.At(cells[i-1])+f.At(cells[i]), cells[i-1], cells[i])
	}
	return text + fmt.Sprintf("cage %d %v", f.At(cells[0]), cells[0])
}

func TestADotThatMayNotHoldLiftsNothing(t *testing.T) {
	row := puzzle.Shape{Kind: puzzle.KindLatin, Size: 1, Width: 3}
	for lines, want := range map[[2]string]int{
		{"nonconsecutive", "white r1c1 r1c2"}:                 2,
		{"nonconsecutive", "white r1c1 r1c2 and odd r1c3"}:    2,
		{"nonconsecutive", "everywhere white r1c1 r1c2"}:      2,
		{"nonconsecutive", "white r1c1 r1c2 or odd r1c3"}:     0,
		{"nonconsecutive", "not not white r1c1 r1c2"}:         0,
		{"minimum r1c1", "minimum r1c2"}:                      3,
		{"minimum r1c1", "minimum r1c2 or require r1c3 == 9"}: 1,
	} {
		if got := countSolutions(t, apply(t, row, nil, lines[:]...)); got != want {
			t.Errorf("%q: %d solutions, want %d", lines, got, want)
		}
	}
}

func TestLongExpressionsCostLittle(t *testing.T) {
	var sum, product string
	for i := range 81 {
		sum += fmt.Sprint(" + ", puzzle.Sudoku(9).Cell(i))
	}
	for col := range 9 {
		product += fmt.Sprint(" * ", puzzle.Cell{Col: col})
	}
	const send, more = "1000*r1c1 + 100*r1c2 + 10*r1c3 + r1c4", "1000*r1c5 + 100*r1c6 + 10*r1c7 + r1c2"
	const money = "10000*r1c5 + 1000*r1c6 + 100*r1c3 + 10*r1c2 + r1c8"
	letters := puzzle.Shape{Kind: puzzle.KindLatin, Size: 1, Width: 8, Digits: puzzle.Digits{First: 0, Count: 10}}
	for _, test := range []struct {
		shape puzzle.Shape
		line  string
		want  solutions.Verdict
	}{
		{puzzle.Sudoku(9), "require 0" + sum + " >= 300", solutions.Multiple},
		{puzzle.Sudoku(9), "require (0" + sum + ") % 2 == 1 || r1c1 == 1", solutions.Multiple},
		{puzzle.Sudoku(9), "require 1" + product + " == 362880", solutions.Multiple},
		{letters, "require r1c5 > 0 && " + send + " + " + more + " == " + money, solutions.Unique},
		{letters, "not require r1c5 == 0 || " + send + " + " + more + " != " + money, solutions.Unique},
	} {
		found, err := solutions.Check(t.Context(), apply(t, test.shape, nil, test.line), solving.Options{})
		if found.Verdict != test.want {
			t.Errorf("%.60s: %s, %v", test.line, found.Verdict, err)
		}
	}
}
