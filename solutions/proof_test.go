package solutions_test

import (
	"io"
	"slices"
	"strings"
	"testing"

	"satgrid/cnf"
	"satgrid/internal/testkit"
	"satgrid/puzzle"
	"satgrid/sat"
	"satgrid/solutions"
	"satgrid/solving"
)

func prove(t *testing.T, c testkit.Case, encoding cnf.Encoding) (formula, proof string) {
	t.Helper()
	var f, p strings.Builder
	if err := solutions.Prove(t.Context(), &f, &p, c.Puzzle(t), c.Smallest, solving.Options{Encoding: encoding}); err != nil {
		t.Fatalf("%s: %v", c.Name, err)
	}
	return f.String(), p.String()
}

func TestProofsCheck(t *testing.T) {
	for _, c := range testkit.Cases(t, "sudoku", "pitfalls", "magic", "variants") {
		if c.Verdict == "multiple" || c.Kind == puzzle.KindMagic && c.Size > 4 {
			continue
		}
		for _, encoding := range testkit.Encodings {
			if c.Rules != nil && encoding != cnf.Auto {
				continue
			}
			if err := testkit.CheckProof(prove(t, c, encoding)); err != nil {
				t.Errorf("%s, %v: %v", c.Name, encoding, err)
			}
		}
	}
}

func TestDamagedProofsAreRejected(t *testing.T) {
	cases := testkit.Cases(t, "variants")
	needsSearch := cases[slices.IndexFunc(cases, func(c testkit.Case) bool { return c.Name == "antiknight" })]
	formula, proof := prove(t, needsSearch, cnf.Auto)
	steps := strings.SplitAfter(proof, "\n")
	unblocked := formula[:strings.LastIndex(formula[:len(formula)-1], "\n")+1] + "1 2 3 4 5 6 7 8 9 0\n"
	for name, texts := range map[string][2]string{
		"only the conclusion":      {formula, "0\n"},
		"no conclusion":            {formula, strings.TrimSuffix(proof, "0\n")},
		"first half missing":       {formula, strings.Join(steps[len(steps)/2:], "")},
		"a step out of nowhere":    {formula, "400 0\n-400 0\n0\n"},
		"the solution not blocked": {unblocked, proof},
	} {
		if testkit.CheckProof(texts[0], texts[1]) == nil {
			t.Errorf("%s: accepted", name)
		}
	}
}

func TestFalseClaimsGetNoProof(t *testing.T) {
	p := testkit.New(t, puzzle.Latin(2), nil)
	for name, claim := range map[string]puzzle.Grid{"none": nil, "unique": {1, 2, 2, 1}, "not a solution": {1, 1, 1, 1}} {
		if solutions.Prove(t.Context(), io.Discard, io.Discard, p, claim, solving.Options{}) == nil {
			t.Errorf("%s: proved", name)
		}
	}
	other := solving.Options{Solver: sat.Program{Path: "picosat"}}
	if solutions.Prove(t.Context(), io.Discard, io.Discard, testkit.New(t, puzzle.Magic(2), nil), nil, other) == nil {
		t.Error("another solver was quietly replaced")
	}
}
