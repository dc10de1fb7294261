package steps_test

import (
	"errors"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"satgrid/internal/testkit"
	"satgrid/puzzle"
	"satgrid/steps"
)

func TestAHintEndsAtItsOneDigit(t *testing.T) {
	testkit.Property(t, 200, func(t *rapid.T) {
		p := testkit.Puzzle(t)
		hint, err := steps.Hint(t.Context(), p, steps.Options{})
		if err != nil {
			t.Fatal(err)
		}
		checkPath(t, p, hint)
		path, _ := steps.Solve(t.Context(), p, steps.Options{})
		places := func(s steps.Step) bool { return len(s.Places) > 0 }
		first, want := slices.IndexFunc(hint.Steps, places), slices.IndexFunc(path.Steps, places)
		if want >= 0 && (first != len(hint.Steps)-1 || hint.Steps[first].Places[0] != path.Steps[want].Places[0]) {
			t.Fatalf("the hint %+v does not end at %+v", hint.Steps, path.Steps[want])
		}
	})
}

func TestWhyAgreesWithTheSolutions(t *testing.T) {
	testkit.Property(t, 600, func(t *rapid.T) {
		p := testkit.Puzzle(t)
		cell := rapid.IntRange(0, len(p.Clues())-1).Draw(t, "cell")
		value := puzzle.Value(rapid.IntRange(1, int(p.Shape().MaxValue())).Draw(t, "value"))
		asked := steps.Candidate{Cell: p.Shape().Cell(cell), Value: value}
		path, err := steps.Why(t.Context(), p, asked, steps.Options{})

		hasIt := func(solution puzzle.Grid) bool { return solution[cell] == value }
		switch {
		case p.Shape().IsVoid(asked.Cell):
			if err == nil {
				t.Fatal("a void cell is no error")
			}
		case slices.ContainsFunc(testkit.BruteForce(p, 1_000_000), hasIt):
			if !errors.Is(err, steps.ErrPossible) {
				t.Fatalf("a solution has it, but got %v", err)
			}
		case err != nil || len(path.Steps) != 1:
			t.Fatalf("got %+v and %v", path.Steps, err)
		case !newChecker(p).candidates[cell].Has(value):
			if len(path.Steps[0].Because) > 0 {
				t.Fatalf("it takes no facts, but got %+v", path.Steps[0])
			}
		default:
			checkPath(t, p, path)
		}
	})
}

func TestMistakesAreInNoSolution(t *testing.T) {
	testkit.Property(t, 300, func(t *rapid.T) {
		p := testkit.Puzzle(t)
		entries := make(puzzle.Grid, len(p.Clues()))
		var entered []puzzle.Cell
		for i := range entries {
			if cell := p.Shape().Cell(i); p.Shape().Contains(cell) && rapid.IntRange(0, 9).Draw(t, "entered") == 0 {
				entries[i] = puzzle.Value(rapid.IntRange(1, int(p.Shape().MaxValue())).Draw(t, "entry"))
				entered = append(entered, cell)
			}
		}
		review, err := steps.CheckEntries(t.Context(), p, entries, steps.Options{})
		if err != nil {
			t.Fatal(err)
		}

		all := testkit.BruteForce(p, 1_000_000)
		fit := func(cells ...puzzle.Cell) bool {
			return len(all) == 0 || slices.ContainsFunc(all, func(solution puzzle.Grid) bool {
				differs := func(c puzzle.Cell) bool {
					i := p.Shape().Index(c)
					return solution[i] != entries[i]
				}
				return !slices.ContainsFunc(cells, differs)
			})
		}
		wrongAlone := slices.DeleteFunc(slices.Clone(entered), func(c puzzle.Cell) bool { return fit(c) })
		if len(wrongAlone) > 0 && !slices.Equal(review.Mistakes, wrongAlone) {
			t.Fatalf("got %v, want %v", review.Mistakes, wrongAlone)
		}
		if fit(review.Mistakes...) != fit(entered...) {
			t.Fatalf("got %v of %v", review.Mistakes, entered)
		}
	})
}
