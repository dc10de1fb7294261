package presolve_test

import (
	"context"
	"testing"

	"pgregory.net/rapid"

	"satgrid/format"
	"satgrid/generate"
	"satgrid/internal/layout"
	"satgrid/internal/presolve"
	"satgrid/internal/testkit"
	"satgrid/puzzle"
	"satgrid/solving"
)

func graded(t testkit.Failer, p *puzzle.Puzzle) presolve.Grader {
	a := presolve.Grade(p, layout.Of(p), p.Candidates(), presolve.Subsets)
	if !a.Solved {
		if err := a.GradeTrials(context.Background()); err != nil {
			t.Fatal(err)
		}
	}
	return a
}

// A rule that says nothing takes a classic puzzle off the bit boards.
func TestBitBoardsAgreeWithPresolve(t *testing.T) {
	tiers := map[presolve.Tier]bool{}
	extreme, err := format.Parse("...53......7.....332..4..9...9..57..21......4.......5....7..68.....1...2.6..5..7.")
	if err != nil {
		t.Fatal(err)
	}
	grids := []puzzle.Grid{extreme.Clues}
	for number := range 100 {
		r, err := generate.Recipe{}.Puzzle(t.Context(), number, solving.Options{})
		if grids = append(grids, r.Clues); err != nil {
			t.Fatal(err)
		}
	}
	for _, g := range grids {
		fast, plain := graded(t, testkit.New(t, puzzle.Sudoku(9), g)), graded(t, testkit.New(t, puzzle.Sudoku(9), g, puzzle.Rule{Name: "nothing"}))
		if tiers[fast.Tier] = true; fast.Tier != plain.Tier || fast.Solved != plain.Solved {
			t.Errorf("%v: tier %d on bit boards, %d in presolve", g, fast.Tier, plain.Tier)
		}
	}
	if len(tiers) < 4 {
		t.Errorf("the cases have only the tiers %v", tiers)
	}
}

func TestNoTierLosesASolution(t *testing.T) {
	testkit.Property(t, 500, func(t *rapid.T) {
		p := testkit.Puzzle(t)
		all := testkit.BruteForce(p, 1<<20)
		if len(all) == 0 {
			if presolve.Grade(p, layout.Of(p), p.Candidates(), presolve.Subsets).Solved {
				t.Fatal("solved, though there is no solution")
			}
			return
		}
		a := graded(t, p)
		for _, grid := range all {
			for cell, values := range a.Candidates() {
				if grid[cell] != puzzle.Blank && !values.Has(grid[cell]) {
					t.Fatalf("tier %d has lost %v", a.Tier, grid)
				}
			}
		}
	})
}

func TestEachRuleByItselfIsSinglesButImpliedSumsAreNot(t *testing.T) {
	cage := func(total int, cols ...int) (r puzzle.Rule) {
		r.Distinct, r.Sums = make([]puzzle.Distinct, 1), []puzzle.Sum{{Total: total}}
		for _, col := range cols {
			r.Distinct[0] = append(r.Distinct[0], puzzle.Cell{Col: col})
			r.Sums[0].Terms = append(r.Sums[0].Terms, puzzle.Term{Weight: 1, Cell: puzzle.Cell{Col: col}})
		}
		return r
	}
	p := testkit.New(t, puzzle.Sudoku(9), nil, cage(20, 0, 1, 2, 3), cage(20, 4, 5, 6, 7))
	for tier, want := range map[presolve.Tier]int{presolve.Singles: 9, presolve.Subsets: 1} {
		if a := presolve.Grade(p, layout.Of(p), p.Candidates(), tier); a.Candidates()[8].Len() != want {
			t.Errorf("tier %d leaves r1c9 %v", tier, a.Candidates()[8])
		}
	}
}
