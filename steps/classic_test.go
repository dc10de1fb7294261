package steps_test

import (
	"fmt"
	"math"
	"os"
	"slices"
	"strings"
	"testing"

	"satgrid/generate"
	"satgrid/internal/testkit"
	"satgrid/puzzle"
	"satgrid/solving"
	"satgrid/steps"
)

// graded returns classic puzzles, and Sukaku Explainer's rating of each.
func graded(t *testing.T) (puzzles []*puzzle.Puzzle, ratings []float64) {
	text, err := os.ReadFile(testkit.Fixture("cases", "graded.txt"))
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(text)) {
		var clues string
		var rating float64
		if _, err := fmt.Sscan(line, &clues, &rating); err != nil {
			t.Fatal(err)
		}
		puzzles = append(puzzles, parse(t, clues))
		ratings = append(ratings, rating)
	}
	return puzzles, ratings
}

func TestGradesFollowOtherRatings(t *testing.T) {
	puzzles, ratings := graded(t)
	var grades []float64
	for _, p := range puzzles {
		path, err := steps.Solve(t.Context(), p, steps.Options{})
		if err != nil {
			t.Fatal(err)
		}
		rating, err := generate.Rate(t.Context(), p, solving.Options{})
		if err != nil {
			t.Fatal(err)
		}
		hardest := path.Hardest()
		if strings.HasSuffix(hardest.Technique, " single") != (rating.Level == generate.Easy) {
			t.Errorf("%v is rated %v, but its hardest step is %+v", p.Clues(), rating, hardest)
		}
		grades = append(grades, hardest.Grade)
	}
	if got := spearman(grades, ratings); got < 0.95 {
		t.Errorf("the correlation with Sukaku Explainer is %.3f", got)
	}
}

func spearman(a, b []float64) float64 {
	x, y := centredRanks(a), centredRanks(b)
	var xy, xx, yy float64
	for i := range x {
		xy += x[i] * y[i]
		xx += x[i] * x[i]
		yy += y[i] * y[i]
	}
	return xy / math.Sqrt(xx*yy)
}

// centredRanks returns how many numbers are below each one, less how many are above.
func centredRanks(numbers []float64) []float64 {
	ranks := make([]float64, len(numbers))
	for i, n := range numbers {
		for _, other := range numbers {
			if other < n {
				ranks[i]++
			} else if other > n {
				ranks[i]--
			}
		}
	}
	return ranks
}

func TestEachRemovalIsNeeded(t *testing.T) {
	puzzles, _ := graded(t)
	for _, p := range puzzles[:60] {
		path := checkSolves(t, p)
		for i, step := range path.Steps {
			if len(step.Removes) > 0 && allFollow(p, slices.Concat(path.Steps[:i], path.Steps[i+1:]), i) {
				t.Errorf("%v: nothing needs step %d: %s", p.Clues(), i+1, step.Text)
			}
		}
	}
}

// allFollow reports whether each step, from some index on, follows from its facts.
func allFollow(p *puzzle.Puzzle, list []steps.Step, from int) bool {
	c := newChecker(p)
	for i, step := range list {
		if i >= from {
			if follows, _ := c.follows(step, step.Because); !follows {
				return false
			}
		}
		c.apply(step)
	}
	return true
}

// A pattern is pencil marks on an empty 9x9 grid. "r1c1=12" leaves a cell two digits, and
// "5:r1c1,r1c4" leaves a digit two places in the first row, column or box that has both.
func pattern(t *testing.T, words string) *puzzle.Puzzle {
	p := testkit.New(t, puzzle.Sudoku(9), nil)
	marks := p.Candidates()
	for word := range strings.FieldsSeq(words) {
		if name, digits, ok := strings.Cut(word, "="); ok {
			marks[p.Shape().Index(cellNamed(name))] = setOf(digits)
			continue
		}
		digits, names, _ := strings.Cut(word, ":")
		var places []puzzle.Cell
		for name := range strings.SplitSeq(names, ",") {
			places = append(places, cellNamed(name))
		}
		house := slices.IndexFunc(p.Rules(), func(r puzzle.Rule) bool {
			return !slices.ContainsFunc(places, func(c puzzle.Cell) bool { return !slices.Contains(r.Distinct[0], c) })
		})
		for _, c := range p.Rules()[house].Distinct[0] {
			if i := p.Shape().Index(c); !slices.Contains(places, c) {
				marks[i] = marks[i].Minus(setOf(digits))
			}
		}
	}
	p, err := p.WithMarks(marks)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func cellNamed(name string) puzzle.Cell {
	return puzzle.Cell{Row: int(name[1] - '1'), Col: int(name[3] - '1')}
}

func setOf(digits string) (values puzzle.Set) {
	for _, digit := range digits {
		values = values.With(puzzle.Value(digit - '0'))
	}
	return values
}

func TestTechniquesHaveTheirNames(t *testing.T) {
	for _, want := range []struct {
		technique string
		size      int
		marks     string
		cell      string // that cannot be 1
	}{
		{technique: "locked candidates", size: 1, cell: "r2c1", marks: "1:r1c1,r1c2"},
		{technique: "naked pair", size: 2, cell: "r1c9", marks: "r1c1=12 r1c4=12"},
		{technique: "naked triple", size: 3, cell: "r1c9", marks: "r1c1=123 r1c4=123 r1c5=123"},
		{technique: "naked quad", size: 4, cell: "r1c9", marks: "r1c1=1234 r1c2=1234 r1c4=1234 r1c5=1234"},
		{technique: "hidden pair", size: 2, cell: "r1c1", marks: "23:r1c1,r1c4"},
		{technique: "hidden triple", size: 3, cell: "r1c1", marks: "234:r1c1,r1c4,r1c7"},
		{technique: "hidden quad", size: 4, cell: "r1c1", marks: "2345:r1c1,r1c2,r1c4,r1c7"},
		{technique: "x-wing", size: 2, cell: "r9c1", marks: "1:r1c1,r1c4 1:r4c1,r4c4"},
		{technique: "finned x-wing", size: 2, cell: "r5c4", marks: "1:r1c1,r1c4 1:r4c1,r4c4,r4c5"},
		{technique: "swordfish", size: 3, cell: "r9c1", marks: "1:r1c1,r1c4,r1c7 1:r4c1,r4c4,r4c7 1:r7c4,r7c7"},
		{
			technique: "finned swordfish", size: 3, cell: "r2c1",
			marks: "1:r1c1,r1c2,r1c4,r1c7 1:r4c1,r4c4,r4c7 1:r7c1,r7c4,r7c7",
		},
		{
			technique: "jellyfish", size: 4, cell: "r9c7",
			marks: "1:r1c1,r1c2,r1c4,r1c7 1:r2c1,r2c2,r2c4,r2c7 1:r4c1,r4c2,r4c4,r4c7 1:r5c1,r5c2,r5c4,r5c7",
		},
		{technique: "skyscraper", size: 2, cell: "r2c5", marks: "1:r1c1,r1c4 1:r4c1,r4c5"},
		{technique: "two-string kite", size: 2, cell: "r7c7", marks: "1:r1c2,r1c7 1:r2c1,r7c1"},
		{technique: "empty rectangle", size: 2, cell: "r1c7", marks: "1:r1c2,r1c3,r2c1,r3c1 1:r7c1,r7c7"},
		{technique: "xy-wing", size: 3, cell: "r5c5", marks: "r1c1=23 r1c5=12 r5c1=13"},
		{technique: "xyz-wing", size: 3, cell: "r1c2", marks: "r1c1=123 r1c5=12 r2c3=13"},
		{technique: "w-wing", size: 3, cell: "r1c5", marks: "r1c1=12 r5c5=12 2:r9c1,r9c5"},
		{technique: "x-chain", size: 3, cell: "r1c9", marks: "1:r1c1,r4c1 1:r5c2,r5c5 1:r8c5,r8c9"},
		{technique: "xy-chain", size: 4, cell: "r5c1", marks: "r1c1=12 r1c5=23 r4c5=34 r5c6=41"},
		{technique: "chain", size: 3, cell: "r5c1", marks: "r1c1=12 2:r1c5,r4c5 1:r4c5,r5c6,r5c4"},
	} {
		p := pattern(t, want.marks)
		path, err := steps.Why(t.Context(), p, steps.Candidate{Cell: cellNamed(want.cell), Value: 1}, steps.Options{})
		if err != nil {
			t.Errorf("%s: %v", want.technique, err)
			continue
		}
		checkPath(t, p, path)
		if step := path.Steps[0]; step.Technique != want.technique || len(step.Because) != want.size {
			t.Errorf("want %s, got %s: %s", want.technique, step.Technique, step.Text)
		}
	}
}
