package rules_test

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"

	"satgrid/internal/rules"
	"satgrid/internal/testkit"
	"satgrid/puzzle"
	"satgrid/solutions"
	"satgrid/solving"
)

func TestAMistakeGetsItsColumnAndCause(t *testing.T) {
	manyProducts := "require " + strings.Repeat("(r1c1*r1c2*r1c3*r1c4*r1c5*r1c6+r2c1)*", 2) + "1 > r3c3"
	for line, want := range map[string]string{
		"require":                          `require: want "require EXPRESSION"`,
		"require r1c1 = 3":                 `require: column 14: unexpected "=": compare with "==", "<=" or ">="`,
		"require r1c1 +":                   `require: column 15: the expression ends too soon`,
		"require (r1c1 > 3":                `require: column 18: a ")" is missing`,
		"require r1c1 > 3)":                `require: column 17: unexpected ")"`,
		"require  r1c1 r1c2":               `require: column 15: unexpected "r1c2"`,
		"require r1c1 + 1":                 `require: column 9: "r1c1 + 1" is a number, where a condition is needed`,
		"require 1 < r1c1 < 5":             `require: column 9: "1 < r1c1" is a condition, where a number is needed`,
		"require r1c1 == r1c2 == r1c3":     `require: column 22: "==" has a condition on one side`,
		"require r1c1 > r10c1":             `require: column 16: r10c1 is outside the 9x9 grid`,
		"require r1c1 > a1":                `require: column 16: "a1" is not a cell such as r1c1`,
		"require sum(r1c1, r1c2) == 3":     `require: column 9: "sum" is not a function`,
		"require abs(r1c1, r1c2) == 3":     `require: column 9: abs takes one number`,
		"require min() == r1c1":            `require: column 9: min needs something`,
		"require count(r1c1) == 1":         `require: column 15: "r1c1" is a number, where a condition`,
		"require r1c1 == r1c2 // 2":        `require: column 22: "//" is no operator`,
		"require r1c1 ≤ 2":                 `require: column 14: an expression cannot have '≤'`,
		"require r1c1 & 1 == 0":            `require: column 14: "&" is not an operator here`,
		"require r1c1 ** 2 == 4":           `require: column 15: unexpected "* 2"`,
		"require r1c1 == 010":              `require: column 17: "010" is not a plain whole number`,
		"require 1 == 1":                   `require: column 9: the expression names no cell`,
		"odd r1c1 or require r1c1 +* 2":    `require: column 27:`,
		"require r1c1 > 1 and r1c2 > 1":    `column 22: a rule starts with its name: write "require" again`,
		"require max(r1c1-r1c9) == 3":      `require: column 9: max takes no range`,
		"not (odd r1c1 or odd r1c2)":       `column 5: brackets do not group rules`,
		"odd r1c1 or odd r1c2) and x":      `column 13: brackets do not group rules`,
		"odd r1c1 or":                      `column 12: a rule is missing after "or"`,
		"not":                              `column 4: a rule is missing after "not"`,
		"odd r1c1 or cage r1c2":            `column 13: cage: want "cage N CELLS"`,
		"not thermoo r1c1 r1c2":            `column 5: the rule "thermoo" is not supported; did you mean "thermo"?`,
		"not antiknight":                   `not: it takes only rules that name their cells, and not "antiknight"`,
		"odd r1c1 and void r1c2":           `and: it takes only rules that name their cells, and not "void"`,
		"everywhere everywhere odd r1c1":   `column 12: one "everywhere" covers the rest of its line`,
		"samevalues r1c1 r1c2 = r2c1":      `samevalues: want as many cells after "=" as before it, not 1 and 2`,
		"grids r1c1":                       `grids: only a free board has grids: add "kind free"`,
		"require r1c1 == 1000000000001":    `require: column 17: a number here can be past the limit of ±1000000000000`,
		"require r1c1*999999999999 > r1c2": `require: column 13: a number here can be past the limit`,

		manyProducts: `require: column 45: the puzzle's own rules are past the limit`,
		"require " + strings.Repeat("(", 200) + "r1c1" + strings.Repeat(")", 200) + " > 1": `100 levels deep`,
		"require " + strings.Repeat("r1c1 + ", 3000) + "1 > 1":                             `20000 characters`,
		strings.Repeat("not ", 200) + "odd r1c1":                                           `100 levels deep`,
	} {
		_, err := rules.Apply(t.Context(), testkit.New(t, puzzle.Sudoku(9), nil), []string{"odd r9c9", line})
		fault, ok := errors.AsType[*rules.LineError](err)
		if !ok || fault.Index != 1 || !strings.Contains(err.Error(), want) {
			t.Errorf("%.60s: got %v, want %s", line, err, want)
		}
	}
}

func TestRulesThatDoNotSuitTheBoard(t *testing.T) {
	oblong := puzzle.Shape{Kind: puzzle.KindLatin, Size: 2, Width: 4}
	free := puzzle.Shape{Kind: puzzle.KindFree, Size: 6, Digits: puzzle.Digits{First: 1, Count: 4}}
	large := puzzle.Shape{Kind: puzzle.KindFree, Size: 144, Digits: puzzle.Digits{First: 1, Count: 9}}
	fromFive := puzzle.Shape{Kind: puzzle.KindLatin, Size: 6, Digits: puzzle.Digits{First: 5, Count: 6}}
	for _, test := range []struct {
		shape       puzzle.Shape
		lines, want string
	}{
		{oblong, "diagonal up", "an oblong board has none"},
		{oblong, "windoku", "it needs a board that boxes tile"},
		{oblong, "jigsaw AAAA ABBB", `region "A" at r1c1 has 5 cells, but there are only 4 digits`},
		{oblong, "odd r3c1", "r3c1 is outside the 2x4 grid"},
		{oblong, "thermo r1c1-r1c3;void r1c2", "thermo: r1c2 is void"},
		{oblong, "void r1c2;require r1c1 > r1c2", "column 16: r1c2 is void"},
		{free, "grids r4c4", "a 4x4 grid at r4c4 does not fit the 6x6 board"},
		{free, "grids r1c1;odd r6c6", "r6c6 is void"},
		{free, "grids r1c1 r2c2;regionsum r2c2 r3c3", "no boxes or regions that keep apart"},
		{puzzle.Samurai(), "odd r1c10", "r1c10 is void"},
		{puzzle.Magic(3), "void r1c1", "a magic square has no void cells"},
		{fromFive, "oneof 4 r1c1", `"4" is not a value from 5 to 10`},
		{fromFive, "pattern 5. r1c1 r1c2", "up to 9 only"},
		{large, "everywhere sandwich 20 r1c1-r1c9", "in all its places the rule is too large"},
		{large, "everywhere minimum r1c1", "too large"},
	} {
		_, err := rules.Apply(t.Context(), testkit.New(t, test.shape, nil), strings.Split(test.lines, ";"))
		if !strings.Contains(fmt.Sprint(err), test.want) {
			t.Errorf("%s: got %v, want %s", test.lines, err, test.want)
		}
	}
	clued := testkit.New(t, puzzle.Latin(2), puzzle.Grid{1, 0, 0, 0})
	if _, err := rules.Apply(t.Context(), clued, []string{"void r1c1"}); !strings.Contains(fmt.Sprint(err), "must be blank") {
		t.Errorf("a clue in a void cell: got %v", err)
	}
}

// Whatever line is accepted must be the opposite of its own negation, and the solver
// must agree with Check on it.
func FuzzOwnRules(f *testing.F) {
	for _, seed := range []string{
		"require r1c1 + r1c2 > r2c1 * r2c2",
		"require count(r1c1 % 2 == 0, abs(r1c2 - r2c2) != 1, !(r2c1 < -1)) >= min(2, r1c1 / r2c3)",
		"everywhere wrapped require r1c1 % 5 != r1c2 % 5 || (r1c1 < 1) == (r2c1 > 1)",
		"sandwich 1 r1c1-r1c3 or not xsum 2 r2c1-r2c3 and pattern 0|1 r1c1",
		"everywhere not minimum r1c1 or white r1c1 r2c1",
		"samevalues r1c1 r1c2 = r2c2 r2c3",
		"void r1c1",
	} {
		f.Add(seed)
	}
	shape := puzzle.Shape{Kind: puzzle.KindLatin, Size: 2, Width: 3, Digits: puzzle.Digits{First: 0, Count: 3}}
	empty := testkit.New(f, shape, nil)
	grids := testkit.BruteForce(empty, 100)
	f.Fuzz(func(t *testing.T, line string) {
		p, err := rules.Apply(context.Background(), empty, []string{line})
		if err != nil || p.Shape() != shape {
			return
		}
		negated, _ := rules.Apply(context.Background(), empty, []string{"not " + line})
		parsed, _ := rules.Parse(shape, []string{line})
		isOneOperand := parsed[0].Word != "and" && parsed[0].Word != "or"
		want := 0
		for _, g := range grids {
			holds := p.Check(g) == nil
			if holds {
				want++
			}
			if negated != nil && isOneOperand && (negated.Check(g) == nil) == holds {
				t.Fatalf("the line and its negation are both %v of %v", holds, g)
			}
		}
		for _, opts := range []solving.Options{{}, {NoPresolve: true}} {
			if n, _, err := solutions.Count(context.Background(), p, 0, opts); n != want || err != nil {
				t.Fatalf("with %+v counted %d, %v; want %d", opts, n, err, want)
			}
		}
	})
}
