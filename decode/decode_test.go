package decode_test

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"satgrid/decode"
	"satgrid/encode"
	"satgrid/internal/search"
	"satgrid/internal/testkit"
	"satgrid/puzzle"
	"satgrid/solving"
)

func dimacs(t testkit.Failer, p *puzzle.Puzzle, presolve bool) string {
	var opts encode.Options
	if presolve {
		space, err := search.NewSpace(p, solving.Options{})
		if err != nil {
			t.Fatal(err)
		}
		opts.Candidates = space.Candidates()
	}
	var text strings.Builder
	if err := encode.New(p).WriteDIMACS(context.Background(), &text, opts); err != nil {
		t.Fatal(err)
	}
	return text.String()
}

func TestCommentsCarryTheWholePuzzle(t *testing.T) {
	testkit.Property(t, 300, func(t *rapid.T) {
		p := testkit.Puzzle(t)
		formula, err := decode.ReadFormula(strings.NewReader(dimacs(t, p, rapid.Bool().Draw(t, "presolve"))))
		if err != nil {
			t.Fatal(err)
		}
		if !slices.EqualFunc(testkit.BruteForce(formula.Puzzle(), 1<<20), testkit.BruteForce(p, 1<<20), slices.Equal) {
			t.Fatal("the puzzle read back has other solutions")
		}
	})
}

func TestRoundTripThroughRealSolvers(t *testing.T) {
	for _, name := range testkit.Solvers {
		t.Run(name, func(t *testing.T) {
			testkit.Need(t, name)
			for i, c := range testkit.Cases(t, "sudoku", "pitfalls", "magic", "variants") {
				if i%4 != 0 || c.Kind == puzzle.KindMagic && c.Size > 4 {
					continue
				}
				p := c.Puzzle(t)
				text := dimacs(t, p, i%8 == 0)
				formula, err := decode.ReadFormula(strings.NewReader(text))
				if err != nil {
					t.Fatal(err)
				}
				grid, err := formula.Answer(bytes.NewReader(runSolver(t, name, text)))
				if c.Verdict == "none" && !errors.Is(err, puzzle.ErrNoSolution) || c.Verdict != "none" && p.Check(grid) != nil {
					t.Errorf("%s: got %v, %v", c.Name, grid, err)
				}
			}
		})
	}
}

func runSolver(t *testing.T, name, formula string) []byte {
	in, out := filepath.Join(t.TempDir(), "in.cnf"), filepath.Join(t.TempDir(), "out")
	if err := os.WriteFile(in, []byte(formula), 0o666); err != nil {
		t.Fatal(err)
	}
	args := map[string][]string{"cadical": {"--strict", in}, "minisat": {in, out}, "picosat": {in}, "cryptominisat5": {in}, "z3": {in}}
	answer, _ := exec.Command(name, args[name]...).Output() // they exit with 10 or 20
	if name == "minisat" {
		answer, _ = os.ReadFile(out)
	}
	return answer
}

func TestAnswers(t *testing.T) {
	formula, err := decode.ReadFormula(strings.NewReader(dimacs(t, testkit.New(t, puzzle.Latin(2), puzzle.Grid{1, 0, 0, 0}), false)))
	if err != nil {
		t.Fatal(err)
	}
	for answer, want := range map[string]string{
		"c hello\ns SATISFIABLE\nv 1 -2 -3 4\nc between\nv -5 6 7 -8\nv 0\n": "[1 2 2 1]",
		"s SATISFIABLE\r\nv 1 4 6 7 0":                                       "[1 2 2 1]",
		"SAT\n1 -2 -3 4 -5 6 7 0\n":                                          "[1 2 2 1]",
		"s UNSATISFIABLE\n":                                                  "no solution",
		"UNSAT\n":                                                            "no solution",
		"INDET\n":                                                            "1: the solver gave up without an answer",
		"s UNKNOWN\n":                                                        "1: the solver gave up without an answer",
		"":                                                                   `1: no answer: want a line such as "s SATISFIABLE" or "s UNSATISFIABLE", or MiniSat's result file`,
		"s SATISFIABLE\n":                                                    "1: the answer is satisfiable, but has no model (Glucose prints one with -model)",
		"s SATISFIABLE\nv 1 -2 -3 4 -5 6 7 \n":                               "[1 2 2 1]",
		"s SATISFIABLE\nv 1 -2 -3 4 -5 6\n":                                  "2: the model is cut short: its final 0 is missing",
		"v 1 4 6 7 0\nv\ns SATISFIABLE\n":                                    "[1 2 2 1]",
		"c UNKNOWN\n":                                                        "1: the solver gave up without an answer",
		"s UNSATISFIABLE\nv 1 4\n":                                           "2: the answer is unsatisfiable, yet has a model",
		"v 1 4 6 7 0\ns UNSATISFIABLE\n":                                     "2: the answer is unsatisfiable, yet has a model",
		"s SATISFIABLE\nv 1 4 6 7\n":                                         "2: the model is cut short: its final 0 is missing",
		"s SATISFIABLE\nv 1 4 6 0\n":                                         "1: the model gives r2c2 no value",
		"s SATISFIABLE\nv 1 2 4 6 7 0\n":                                     "1: the model gives r1c1 both 1 and 2",
		"s SATISFIABLE\nv 1 3 6 7 0\n":                                       "1: the model breaks the rules: r1c1 and r1c2 are both 1 in row 1",
		"s SATISFIABLE\nv 2 3 5 8 0\n":                                       "1: the model breaks the rules: r1c1 is 2, but its clue is 1",
		"s SATISFIABLE\nv 1 -1 0\n":                                          "2: the model makes variable 1 both true and false",
		"s SATISFIABLE\nv 9 0\n":                                             "2: the model sets variable 9, but the formula has 8",
		"s SATISFIABLE\nv 1 x 0\n":                                           `2: "x" is not a literal`,
		"s SATISFIABLE\nv 1 4 6 7 0\ns UNSATISFIABLE\n":                      "3: a second answer follows the first",
	} {
		grid, err := formula.Answer(strings.NewReader(answer))
		got := fmt.Sprint([]puzzle.Value(grid))
		if err != nil {
			got = err.Error()
		}
		if got != want {
			t.Errorf("%q: got %s, want %s", answer, got, want)
		}
	}
}

func TestSeveralAnswers(t *testing.T) {
	formula, err := decode.ReadFormula(strings.NewReader(dimacs(t, testkit.New(t, puzzle.Latin(2), nil), false)))
	if err != nil {
		t.Fatal(err)
	}
	const sat, first, second = "s SATISFIABLE\n", "v 1 4 6 7 0\n", "v 2 3 5 8 0\n"
	for answer, want := range map[string]string{
		sat + first + sat + second:                  "[1 2 2 1] [2 1 1 2]",
		first + second + sat:                        "[1 2 2 1] [2 1 1 2]",
		sat + "v 1 -2 -3 4 -5 6 7\n" + sat + second: "[1 2 2 1] [2 1 1 2]",
		sat + first + "s UNSATISFIABLE\n":           "[1 2 2 1]",
		sat + first + "s SOLUTIONS 1\n":             "[1 2 2 1]",
		"s SOLUTIONS 0\n":                           "no solution",
		sat + first + "s SOLUTIONS 2\n":             `[1 2 2 1] 3: the answer counts "2" models, but has 1`,
		sat + first + "s UNKNOWN\n":                 "[1 2 2 1] 3: the solver gave up without an answer",
		sat + first + sat + "v 2 3 0\n":             "[1 2 2 1] 3: the model gives r2c1 no value",
		sat + sat + first:                           "2: the answer is satisfiable, but has no model (Glucose prints one with -model)",
		"s UNSATISFIABLE\n" + sat + first:           "2: a second answer follows the first",
	} {
		var got []string
		for grid, err := range formula.Answers(strings.NewReader(answer)) {
			if err != nil {
				got = append(got, err.Error())
			} else {
				got = append(got, fmt.Sprint([]puzzle.Value(grid)))
			}
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%q: got %s, want %s", answer, got, want)
		}
		for range formula.Answers(strings.NewReader(answer)) {
			break // the runtime panics if it yields again
		}
	}
}

// Files that users keep must open in every later release.
func TestStoredFormulasStillOpen(t *testing.T) {
	paths, _ := filepath.Glob(testkit.Fixture("dimacs", "*.cnf"))
	if len(paths) == 0 {
		t.Fatal("no stored formulas")
	}
	for _, path := range paths {
		read := func(extension string) string {
			text, err := os.ReadFile(strings.TrimSuffix(path, ".cnf") + extension)
			if err != nil {
				t.Fatal(err)
			}
			return string(text)
		}
		formula, err := decode.ReadFormula(strings.NewReader(read(".cnf")))
		if err != nil {
			t.Fatalf("%s:%v", path, err)
		}
		grid, err := formula.Answer(strings.NewReader(read(".answer")))
		if err != nil || formula.Puzzle().Shape().Format(grid)+"\n" != read(".grid") {
			t.Errorf("%s: got %v, %v", path, grid, err)
		}
	}
}

func TestRuleNamesStayText(t *testing.T) {
	rule := puzzle.Rule{Name: "x\np cnf 1 1\n--seed=1 é", Distinct: []puzzle.Distinct{{{}, {Row: 1, Col: 1}}}}
	comments, _, _ := strings.Cut(dimacs(t, testkit.New(t, puzzle.Latin(3), nil, rule), false), "c p show")
	for line := range strings.Lines(comments) {
		if !strings.HasPrefix(line, "c ") || strings.Contains(line, "cnf") || strings.Contains(line, "--") || strings.Contains(line, "é") {
			t.Errorf("unsafe comment %q", line)
		}
	}
}

func FuzzFormulaAndAnswer(f *testing.F) {
	paths, _ := filepath.Glob(testkit.Fixture("dimacs", "*.cnf"))
	for _, path := range paths {
		text, _ := os.ReadFile(path)
		answer, _ := os.ReadFile(strings.TrimSuffix(path, ".cnf") + ".answer")
		f.Add(text[:bytes.Index(text, []byte("\np cnf"))+20], answer)
		f.Add(text[:bytes.Index(text, []byte("\np cnf"))+20], slices.Concat(answer, answer, []byte("s SOLUTIONS 2\n")))
	}
	f.Fuzz(func(t *testing.T, text, answer []byte) {
		formula, err := decode.ReadFormula(bytes.NewReader(text))
		if err != nil {
			return
		}
		if grid, err := formula.Answer(bytes.NewReader(answer)); err == nil && formula.Puzzle().Check(grid) != nil {
			t.Errorf("an unchecked grid: %v", grid)
		}
		for grid, err := range formula.Answers(bytes.NewReader(answer)) {
			if err == nil && formula.Puzzle().Check(grid) != nil {
				t.Errorf("an unchecked grid among several: %v", grid)
			}
		}
	})
}

func ExampleFormula_Answer() {
	p, _ := puzzle.New(puzzle.Latin(2), nil)
	var file bytes.Buffer
	encode.New(p).WriteDIMACS(context.Background(), &file, encode.Options{})

	formula, _ := decode.ReadFormula(&file)
	grid, _ := formula.Answer(strings.NewReader("s SATISFIABLE\nv -1 2 3 -4 5 -6 -7 8 0\n"))
	fmt.Println(grid)
	// Output:
	// 2 1
	// 1 2
}
