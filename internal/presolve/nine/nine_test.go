package nine_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"satgrid/internal/presolve/nine"
	"satgrid/internal/testkit"
	"satgrid/lexmin"
	"satgrid/puzzle"
	"satgrid/solutions"
	"satgrid/solving"
)

// TestAgreesWithThePlainPath changes clues of the fixtures at random, and compares
// the fast path with the solver on the plain encoding.
func TestAgreesWithThePlainPath(t *testing.T) {
	random := rand.New(rand.NewPCG(9, 9))
	var solved, refuted, open int
	for _, c := range testkit.Cases(t, "sudoku") {
		for round := 0; round < 8 && c.Size == 9; round++ {
			clues := slices.Clone(c.Givens)
			for range round / 2 {
				if cell := random.IntN(81); c.Smallest == nil || random.IntN(5) == 0 {
					clues[cell] = puzzle.Value(random.IntN(10))
				} else {
					clues[cell] = c.Smallest[cell]
				}
			}
			p := testkit.New(t, puzzle.Sudoku(9), clues)
			if round%2 == 1 {
				marks := p.Candidates()
				cell := random.IntN(81)
				marks[cell] = marks[cell].Without(puzzle.Value(1 + random.IntN(9)))
				p, _ = testkit.New(t, p.Shape(), nil).WithMarks(marks)
			}
			want, err := solutions.Check(t.Context(), p, solving.Options{NoPresolve: true})
			if err != nil {
				t.Fatal(err)
			}
			board := nine.New(p)
			found, complete := board.Explore()
			agrees := !slices.ContainsFunc(found, func(g puzzle.Grid) bool { return p.Check(g) != nil })
			switch {
			case complete && len(found) == 1:
				solved++
				agrees = agrees && want.Verdict == solutions.Unique
			case complete:
				refuted++
				agrees = agrees && want.Verdict == solutions.None
			default:
				open++
				agrees = agrees && allows(board.Candidates(), want.Solution) && allows(board.Candidates(), want.Other)
				agrees = agrees && (len(found) < 2 || !slices.Equal(found[0], found[1]))
			}
			if smallest := board.Smallest(); smallest != nil && round < 2 {
				plain, _ := lexmin.Solve(t.Context(), p, solving.Options{NoPresolve: true})
				agrees = agrees && slices.Equal(smallest, plain)
			}
			if !agrees {
				t.Fatalf("%s, round %d, is %s:\n%v", c.Name, round, want.Verdict, clues)
			}
		}
	}
	if min(solved, refuted, open) < 20 {
		t.Errorf("too few of a kind: %d solved, %d refuted, %d open", solved, refuted, open)
	}
}

func allows(candidates []puzzle.Set, g puzzle.Grid) bool {
	for i, v := range g {
		if !candidates[i].Has(v) {
			return false
		}
	}
	return true
}

func BenchmarkExplore(b *testing.B) {
	var puzzles []*puzzle.Puzzle
	for _, c := range testkit.Cases(b, "sudoku") {
		if c.Size == 9 && c.Verdict == "unique" {
			puzzles = append(puzzles, c.Puzzle(b))
		}
	}
	for i := 0; b.Loop(); i++ {
		board := nine.New(puzzles[i%len(puzzles)])
		board.Explore()
	}
}
