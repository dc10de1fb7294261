package explain_test

import (
	"context"
	"fmt"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"satgrid/explain"
	"satgrid/internal/testkit"
	"satgrid/puzzle"
	"satgrid/solutions"
	"satgrid/solving"
)

// count returns the number of solutions, up to two, with only the clues and the
// extra rules that the filters keep.
func count(t *rapid.T, p *puzzle.Puzzle, keepCell func(puzzle.Cell) bool, keepRule func(int) bool) int {
	clues, marks := slices.Clone(p.Clues()), p.Candidates()
	for i := range clues {
		if !keepCell(p.Shape().Cell(i)) {
			clues[i], marks[i] = puzzle.Blank, puzzle.Between(1, p.Shape().MaxValue())
		}
	}
	var rules []puzzle.Rule
	for i, rule := range p.ExtraRules() {
		if keepRule(i) {
			rules = append(rules, rule)
		}
	}
	part, err := testkit.New(t, p.Shape(), clues, rules...).WithMarks(marks)
	if err != nil {
		t.Fatal(err)
	}
	return len(testkit.BruteForce(part, 2))
}

func in[T comparable](list []T, except ...T) func(T) bool {
	return func(item T) bool { return slices.Contains(list, item) && !slices.Contains(except, item) }
}

// cluesWhere lists the cells whose clue, dropped alone, leaves a wanted count.
func cluesWhere(t *rapid.T, p *puzzle.Puzzle, isClue func(cell int) bool, wanted func(count int) bool) (cells []puzzle.Cell) {
	for i := range p.Clues() {
		dropped := p.Shape().Cell(i)
		if p.Shape().IsVoid(dropped) {
			continue
		}
		if isClue(i) && wanted(count(t, p, func(c puzzle.Cell) bool { return c != dropped }, func(int) bool { return true })) {
			cells = append(cells, dropped)
		}
	}
	return cells
}

func TestAgreesWithBruteForce(t *testing.T) {
	verdicts := map[solutions.Verdict]int{}
	testkit.Property(t, 600, func(t *rapid.T) {
		p := testkit.Puzzle(t)
		all := testkit.BruteForce(p, 1<<20)
		if len(all) == 0 && len(p.Clues()) > 9 && p.Shape().MaxValue() > 4 {
			return // brute force cannot refute a few clues in a grid this large
		}
		e, err := explain.Puzzle(context.Background(), p, testkit.Options(t))
		if want := []solutions.Verdict{solutions.None, solutions.Unique, solutions.Multiple}[min(len(all), 2)]; err != nil || e.Verdict != want {
			t.Fatalf("got %v, %v; want %v", e.Verdict, err, want)
		}
		switch verdicts[e.Verdict]++; e.Verdict {
		case solutions.None:
			checkConflict(t, p, e)
		case solutions.Multiple:
			checkCandidates(t, p, e, all)
		case solutions.Unique:
			want := cluesWhere(t, p, func(i int) bool {
				return p.Clues()[i] != puzzle.Blank || p.Candidates()[i].Len() < int(p.Shape().MaxValue())
			}, func(n int) bool { return n == 1 })
			if !slices.Equal(e.Redundant, want) {
				t.Fatalf("redundant: got %v, want %v", e.Redundant, want)
			}
		}
	})
	if len(verdicts) != 3 {
		t.Errorf("the draws missed a verdict: %v", verdicts)
	}
}

func checkConflict(t *rapid.T, p *puzzle.Puzzle, e explain.Explanation) {
	cells, rules := e.Conflict.Cells, e.Conflict.Rules
	if count(t, p, in(cells), in(rules)) > 0 {
		t.Fatalf("%v is no conflict", e.Conflict)
	}
	for _, c := range cells {
		if count(t, p, in(cells, c), in(rules)) == 0 {
			t.Fatalf("%v does not need %v", e.Conflict, c)
		}
	}
	for _, r := range rules {
		if count(t, p, in(cells), in(rules, r)) == 0 {
			t.Fatalf("%v does not need rule %d", e.Conflict, r)
		}
	}
	if want := cluesWhere(t, p, func(int) bool { return true }, func(n int) bool { return n > 0 }); !slices.Equal(e.Suspects, want) {
		t.Fatalf("suspects: got %v, want %v", e.Suspects, want)
	}
}

func checkCandidates(t *rapid.T, p *puzzle.Puzzle, e explain.Explanation, all []puzzle.Grid) {
	want, matching := make([]puzzle.Set, len(p.Clues())), 0
	for _, grid := range all {
		for i, v := range grid {
			want[i] = want[i].With(v)
		}
		if !slices.ContainsFunc(e.Additions, func(c puzzle.Cell) bool { return grid[p.Shape().Index(c)] != e.Solution[p.Shape().Index(c)] }) {
			matching++
		}
	}
	if !slices.Equal(e.Candidates, want) {
		t.Fatalf("candidates: got %v, want %v", e.Candidates, want)
	}
	if matching != 1 {
		t.Fatalf("adding %v leaves %d solutions", e.Additions, matching)
	}
}

func TestKnownVerdicts(t *testing.T) {
	for _, c := range testkit.Cases(t, "sudoku", "pitfalls") {
		if e, err := explain.Puzzle(t.Context(), c.Puzzle(t), solving.Options{}); err != nil || string(e.Verdict) != c.Verdict {
			t.Errorf("%s: got %v, %v; want %s", c.Name, e.Verdict, err, c.Verdict)
		}
	}
}

func ExamplePuzzle() {
	p, _ := puzzle.New(puzzle.Magic(3), puzzle.Grid{2, 7, 6, 9, 4, 0, 0, 0, 0})
	e, _ := explain.Puzzle(context.Background(), p, solving.Options{})
	fmt.Println(e.Verdict, e.Suspects)
	// Output: none [r2c2]
}
