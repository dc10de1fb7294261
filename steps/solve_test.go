package steps_test

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"satgrid/format"
	"satgrid/internal/reason"
	"satgrid/internal/testkit"
	"satgrid/puzzle"
	"satgrid/solutions"
	"satgrid/solving"
	"satgrid/steps"
	"satgrid/variant"
)

type failer interface {
	Helper()
	Fatalf(format string, args ...any)
}

// checkPath checks each step. It returns the position at the end, and how many steps were too hard to check.
func checkPath(t failer, p *puzzle.Puzzle, path steps.Path) (end *checker, unchecked int) {
	t.Helper()
	c := newChecker(p)
	for i, step := range path.Steps {
		err := c.check(step)
		if errors.Is(err, errTooHard) {
			unchecked++
		} else if err != nil {
			t.Fatalf("step %d: %v\n%+v", i+1, err, step)
		}
		if step.Technique == "" || !strings.HasSuffix(step.Text, ".") || strings.Contains(step.Text, "  ") {
			t.Fatalf("step %d is badly told: %+v", i+1, step)
		}
		c.apply(step)
	}
	return c, unchecked
}

func isContradiction(step steps.Step) bool { return len(step.Places)+len(step.Removes) == 0 }

func TestPathsOfRandomPuzzles(t *testing.T) {
	testkit.Property(t, 600, func(t *rapid.T) {
		p := testkit.Puzzle(t)
		path, err := steps.Solve(t.Context(), p, steps.Options{Options: testkit.Options(t)})
		if err != nil {
			t.Fatal(err)
		}
		end, _ := checkPath(t, p, path)

		all := testkit.BruteForce(p, 1_000_000)
		if len(all) == 0 {
			if path.Verdict != solutions.None || slices.IndexFunc(path.Steps, isContradiction) != len(path.Steps)-1 {
				t.Fatalf("a puzzle without a solution must end at its one contradiction: %+v", path)
			}
			return
		}
		// Logic can go as far as the values that the solutions have, and places each that they all share.
		for cell, left := range end.candidates {
			var want puzzle.Set
			for _, solution := range all {
				want = want.With(solution[cell])
			}
			if left != want || (want.Len() == 1 && end.placed[cell] != want.Min()) {
				t.Fatalf("%v ends with %v, but the solutions have %v", p.Shape().Cell(cell), left, want)
			}
		}
	})
}

func TestOptionsDoNotChangeThePath(t *testing.T) {
	testkit.Property(t, 100, func(t *rapid.T) {
		p := testkit.Puzzle(t)
		plain, err := steps.Solve(t.Context(), p, steps.Options{})
		if err != nil {
			t.Fatal(err)
		}
		other, err := steps.Solve(t.Context(), p, steps.Options{Options: testkit.Options(t)})
		if err != nil || !reflect.DeepEqual(plain.Steps, other.Steps) {
			t.Fatalf("got %v and\n%+v\nwant\n%+v", err, other.Steps, plain.Steps)
		}
	})
}

func parse(t *testing.T, text string) *puzzle.Puzzle {
	t.Helper()
	record, err := format.Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	p, err := record.Puzzle(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	return p
}

// checkSolves wants a whole path to the solution, of which the checker can check nearly every step.
func checkSolves(t *testing.T, p *puzzle.Puzzle) steps.Path {
	t.Helper()
	path, err := steps.Solve(t.Context(), p, steps.Options{})
	if err != nil {
		t.Fatal(err)
	}
	end, unchecked := checkPath(t, p, path)
	if err := p.Check(end.placed); err != nil {
		t.Fatalf("the steps do not solve the puzzle: %v", err)
	}
	if unchecked > len(path.Steps)/10 {
		t.Fatalf("%d of %d steps are too hard to check", unchecked, len(path.Steps))
	}
	return path
}

// Minimal puzzles need harder steps than random ones do.
func TestMinimalPuzzlesOfEveryKindOfRule(t *testing.T) {
	for name, lines := range map[string]string{
		"killer":   "cage 7 r1c1 r1c2 r2c1\ncage 12 r1c3 r2c3 r2c4\ncage 9 r3c1 r4c1\ncage 12 r3c2 r3c3 r3c4",
		"lines":    "thermo r1c1-r3c3\nrenban r6c2-r6c4\nwhisper r2c5-r5c5\narrow r5c1 r4c1 r3c1",
		"automata": "sandwich 5 r2c1-r2c6\nxsum 10 r1c3-r6c3\nskyscraper 3 r5c1-r5c6\ncircles r1c1 r3c3 r4c5",
		"knights":  "antiknight",
		"negative": "nonconsecutive",
		"houses":   "diagonal up\ndistinct r1c1 r2c4 r3c2 r5c5",
		"own rules": "require r1c1*r2c2 > r3c3+9\nsum 5 r6c1 r5c2 or less r4c4-r4c6\n" +
			"everywhere require r1c1+r2c2 != 11",
	} {
		for _, deadEnds := range []int{reason.DeadEnds, -1} {
			t.Run(fmt.Sprint(name, deadEnds), func(t *testing.T) {
				defer func(usual int) { reason.DeadEnds = usual }(reason.DeadEnds)
				reason.DeadEnds = deadEnds
				for seed := range 6 {
					checkSolves(t, minimal(t, parse(t, strings.Repeat("......\n", 6)+lines), uint64(seed)))
				}
			})
		}
	}
}

// minimal returns an empty puzzle with some clues that leave one solution, of which none can go.
func minimal(t *testing.T, empty *puzzle.Puzzle, seed uint64) *puzzle.Puzzle {
	t.Helper()
	clues, err := solutions.Any(t.Context(), empty, solving.Options{})
	if err != nil {
		t.Fatal(err)
	}
	p, _ := empty.WithClues(clues)
	for _, cell := range rand.New(rand.NewPCG(seed, 0)).Perm(len(clues)) {
		fewer := slices.Clone(p.Clues())
		fewer[cell] = puzzle.Blank
		q, _ := p.WithClues(fewer)
		if found, _ := solutions.Check(t.Context(), q, solving.Options{}); found.Verdict == solutions.Unique {
			p = q
		}
	}
	return p
}

func TestOtherBoards(t *testing.T) {
	fromZero := puzzle.Sudoku(6)
	fromZero.Digits = puzzle.Digits{First: 0, Count: 6}
	oblong := puzzle.Shape{Kind: puzzle.KindSudoku, Size: 4, Width: 6, Box: puzzle.Box{Rows: 2, Cols: 3}}
	for _, board := range []struct {
		shape puzzle.Shape
		lines []string
	}{
		{shape: fromZero, lines: []string{"cage 3 r1c1 r1c2 r2c1", "cage 9 r1c3 r1c4", "sandwich 3 r4c1-r4c6"}},
		{shape: oblong, lines: []string{"thermo r1c1-r3c3"}},
		{shape: puzzle.Sudoku(6), lines: []string{"void r1c1 r4c5"}},
		{shape: puzzle.Magic(4)},
		{shape: puzzle.Samurai()},
	} {
		empty, err := variant.Apply(testkit.New(t, board.shape, nil), board.lines...)
		if err != nil {
			t.Fatal(err)
		}
		checkSolves(t, minimal(t, empty, 1))
	}
}

// Arto Inkala's puzzle of 2012. No candidate has a chain at the start.
const inkala = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4.."

func TestAPuzzleThatNeedsCases(t *testing.T) {
	path := checkSolves(t, parse(t, inkala))
	if !slices.ContainsFunc(path.Steps, func(s steps.Step) bool { return strings.Contains(s.Text, "Case 2") }) {
		t.Error("no step has cases")
	}
}

// Eight cells of a row cannot share seven digits, and no chain or small subset can see it.
func TestTheSolverFindsWhatCasesCannot(t *testing.T) {
	marks := slices.Repeat([]puzzle.Set{puzzle.Between(1, 12)}, 12)
	for cell := range 8 {
		marks[cell] = puzzle.Between(1, 7)
	}
	row := puzzle.Shape{Kind: puzzle.KindLatin, Size: 1, Width: 12}
	p, err := testkit.New(t, row, nil).WithMarks(marks)
	if err != nil {
		t.Fatal(err)
	}
	path, err := steps.Solve(t.Context(), p, steps.Options{})
	if err != nil {
		t.Fatal(err)
	}
	last := path.Steps[len(path.Steps)-1]
	if _, unchecked := checkPath(t, p, path); unchecked > 0 || !isContradiction(last) {
		t.Errorf("got %+v, with %d unchecked", path.Steps, unchecked)
	}
}

func TestTheStepsSoFarComeWithATimeOut(t *testing.T) {
	p := parse(t, inkala)
	ctx, cancel := context.WithCancel(t.Context())
	var opts steps.Options
	opts.Progress = func(found int) {
		if found == 3 {
			cancel()
		}
	}
	defer cancel()
	path, err := steps.Solve(ctx, p, opts)
	if !errors.Is(err, context.Canceled) || len(path.Steps) != 3 {
		t.Fatalf("got %d steps and %v", len(path.Steps), err)
	}
	checkPath(t, p, path)
}
