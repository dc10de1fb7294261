// Package testkit holds what tests share: the fixtures with their known answers,
// random puzzles, a brute-force solver, a small SAT solver and a proof checker.
// The product never uses it.
package testkit

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"testing"

	"satgrid/puzzle"
	"satgrid/variant"
)

// A Case is one line of a file in fixtures/cases.
type Case struct {
	Name     string
	Kind     puzzle.Kind
	Size     int
	Givens   puzzle.Grid
	Verdict  string
	Count    *int // nil where it is large
	Smallest puzzle.Grid
	Rules    []string
	Link     string `json:"fpuzzles"`
}

// Fixture returns the path of a file under fixtures/.
func Fixture(elem ...string) string {
	_, here, _, _ := runtime.Caller(0)
	return filepath.Join(filepath.Dir(here), "..", "..", "fixtures", filepath.Join(elem...))
}

// Cases reads the named files of fixtures/cases: "sudoku", "magic" and so on.
func Cases(tb Failer, names ...string) []Case {
	tb.Helper()
	var cases []Case
	for _, name := range names {
		file, err := os.Open(Fixture("cases", name+".jsonl"))
		if err != nil {
			tb.Fatal(err)
		}
		defer file.Close()
		lines := json.NewDecoder(file)
		for lines.More() {
			var c Case
			if err := lines.Decode(&c); err != nil {
				tb.Fatal(err)
			}
			cases = append(cases, c)
		}
	}
	return cases
}

// Puzzle returns the case's puzzle with its variant rules.
func (c Case) Puzzle(tb Failer) *puzzle.Puzzle {
	tb.Helper()
	p, err := variant.Apply(New(tb, c.shape(), c.Givens), c.Rules...)
	if err != nil {
		tb.Fatal(err)
	}
	return p
}

func (c Case) shape() puzzle.Shape {
	switch c.Kind {
	case puzzle.KindMagic:
		return puzzle.Magic(c.Size)
	case puzzle.KindLatin:
		return puzzle.Latin(c.Size)
	}
	return puzzle.Sudoku(c.Size)
}

// A Failer is a *testing.T, a *rapid.T, or the benchmark.
type Failer interface {
	Helper()
	Fatal(args ...any)
}

// New returns a puzzle that the test expects to be valid.
func New(t Failer, shape puzzle.Shape, clues puzzle.Grid, rules ...puzzle.Rule) *puzzle.Puzzle {
	t.Helper()
	p, err := puzzle.New(shape, clues)
	if err != nil {
		t.Fatal(err)
	}
	p, err = p.WithRules(rules...)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

// Need skips the test if a program is missing, or fails it when CI=true.
func Need(tb testing.TB, program string) {
	tb.Helper()
	if _, err := exec.LookPath(program); err != nil {
		if os.Getenv("CI") == "true" {
			tb.Fatal(err)
		}
		tb.Skip(err)
	}
}

// Solvers are the other SAT solvers that tests run.
var Solvers = []string{"cadical", "minisat", "picosat", "cryptominisat5", "z3"}
