package rules_test

import (
	"context"
	"errors"
	"slices"
	"strings"
	"testing"

	"satgrid/internal/rules"
	"satgrid/internal/testkit"
	"satgrid/puzzle"
)

func TestFaultyLines(t *testing.T) {
	const jigsaw = "jigsaw AABB AABB CCDD CCDD"
	for _, test := range []struct{ line, want string }{
		{" ", "the rule line is empty"},
		{"Battenburg 10 r1", `the rule "battenburg" is not supported`},
		{"less r1c1-r2c3", "less: r1c1-r2c3 is not a row, a column or a diagonal"},
		{"less r1c1-r1c5", "less: r1c5 is outside the 4x4 grid"},
		{"quad 5 r1c1", `quad: "5" is not a value from 1 to 4`},
		{"oneof r1c1", `oneof: want "oneof VALUES CELLS"`},
		{"equalsum r1c1 r1c2", `equalsum: want "equalsum CELLS = CELLS ..."`},
		{"between r1c1", "between: it needs two ends"},
		{"modular 0 r1c1 r1c2", "modular: there is no remainder modulo 0"},
		{"pattern (1 r1c1", `pattern: missing closing ): "(1"`},
		{"pattern .*1.{15}2.*3.{14}4.*" + strings.Repeat(" r1c1-r1c4", 10), "pattern: the rule is too large to compile: use fewer cells, or split it up"},
		{"product 99999999999999999999 r1c1", "product: the rule is too large to compile: use fewer cells, or split it up"},
		{"pandiagonal", "pandiagonal: it is a rule of magic squares: use --kind magic"},
		{"non consecutve", `the rule "non" is not supported; did you mean "nonconsecutive"?`},
		{"thermometer r1c1 r1c2", `the rule "thermometer" is not supported; did you mean "thermo"?`},
		{"negative white", `the rule "negative white" is not supported; did you mean "negative black" or "negative xv"?`},
		{"diagonal", `the rule "diagonal" is not supported; did you mean "diagonal down" or "diagonal up"?`},
		{"antiking off", `antiking: want "antiking" alone on its line`},
		{"r1c1 < r1c2", `a rule starts with its name, as in "less r1c1 r1c2"`},
		{"hyper", `the rule "hyper" is not supported; did you mean "windoku"?`},
		{"normal sudoku rules apply", `the rule "normal sudoku rules apply" is not supported: rules in prose are not read`},
		{"diagonal up r1c1", `diagonal up: want "diagonal up" alone on its line`},
		{"cage r1c1 r1c2", `cage: want "cage N CELLS"`},
		{"cage 3", `cage: want "cage N CELLS"`},
		{"cage 3 r1c1 r1c5", "cage: r1c5 is outside the 4x4 grid"},
		{"cage 3 r0c1", "cage: r0c1 is outside the 4x4 grid"},
		{"odd r18446744073709551617c1", "odd: r18446744073709551617c1 is outside the 4x4 grid"},
		{"cage 3 r1c1 R1C1", "cage: r1c1 appears twice"},
		{"thermo r1c1 r1c1", "thermo: r1c1 appears twice in a row"},
		{"thermo r1c1 b2", `thermo: "b2" is not a cell such as r1c1`},
		{"white r1c1 r1c2 r1c3", `white: want "white [N] A B"`},
		{"white -1 r1c1 r1c2", "white: -1 is negative"},
		{"x r1c1 r1c1", "x: r1c1 appears twice"},
		{"arrow r1c1", `arrow: want "arrow CIRCLE CELLS"`},
		{"arrow r1c1 r1c2 r1c3 r1c4 r2c1 r2c2 r2c3 = r4c4", "arrow: a circle of 7 digits is past the limit of 6"},
		{"clone r1c1 r1c2 = r3c3", `clone: want as many cells after "=" as before it, not 1 and 2`},
		{"jigsaw AABB", "jigsaw: want a word for each of the 4 rows, not 1"},
		{"jigsaw AABB AAB CCDD CCDD", "jigsaw: row 2 has 3 labels, not 4"},
		{"jigsaw AABB AABB CCCD CCDD", `jigsaw: region "C" at r3c1 has 5 cells, not 4`},
		{jigsaw, "jigsaw: the puzzle has its regions already"},
	} {
		_, err := rules.Apply(context.Background(), testkit.New(t, puzzle.Sudoku(4), nil), []string{jigsaw, test.line})
		if fault, ok := errors.AsType[*rules.LineError](err); !ok || fault.Index != 1 || fault.Error() != test.want {
			t.Errorf("%s: got %v, want %s on the second line", test.line, err, test.want)
		}
	}
}

func TestMagicSquaresHaveNoBoxes(t *testing.T) {
	for _, line := range []string{"disjoint", "jigsaw AAA BBB CCC"} {
		_, err := rules.Apply(context.Background(), testkit.New(t, puzzle.Magic(3), nil), []string{line})
		wantError(t, err, "a magic square has no boxes")
	}
}

func TestIndexerInNoRegion(t *testing.T) {
	for _, jigsaw := range []string{"jigsaw .... .AA. .AA. ....", "jigsaw .... .... .... ...."} {
		_, err := rules.Apply(t.Context(), testkit.New(t, puzzle.Sudoku(4), nil), []string{jigsaw, "index box r1c1"})
		wantError(t, err, "index box: r1c1 is in no region")
	}
}

func TestLargestGrid(t *testing.T) {
	lines := []string{"antiknight", "antiking", "disjoint", "nonconsecutive", "negative black", "negative xv"}
	p := apply(t, puzzle.Sudoku(144), nil, lines...)
	if got, want := len(p.ExtraRules()[0].Distinct), 4*143*142; got != want {
		t.Errorf("%d knight's moves, want %d", got, want)
	}
	_, err := rules.Apply(context.Background(), p, slices.Repeat([]string{"antiknight"}, 50_000))
	wantError(t, err, "past the limit of 4000000 mentions")
}

func TestNames(t *testing.T) {
	lines := []string{"Cage 7 r1c1 r2c1", "antiking", "diagonal  up", "black 3 r1c1 r1c2", "arrow r2c2 r3c3",
		"thermo r1c1 r1c2", "thermo r1c1 r2c1", "thermo r4c1 r4c2"}
	want := []string{"cage 7 at r1c1", "antiking", "diagonal up", "black 3 between r1c1 and r1c2", "arrow at r2c2",
		"thermo r1c1 r1c2", "thermo r1c1 r2c1", "thermo at r4c1"}
	var got []string
	for _, rule := range apply(t, puzzle.Sudoku(4), nil, lines...).ExtraRules() {
		got = append(got, rule.Name)
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestJigsawKeepsAllButTheBoxes(t *testing.T) {
	marks := []puzzle.Set{puzzle.SetOf(1, 2), puzzle.SetOf(2), puzzle.SetOf(2), puzzle.SetOf(1)}
	p, err := testkit.New(t, puzzle.Sudoku(2), puzzle.Grid{1, 0, 0, 0}, puzzle.Rule{Name: "earlier"}).WithMarks(marks)
	if err == nil {
		p, err = rules.Apply(context.Background(), p, []string{"jigsaw AB AB"})
	}
	if err != nil {
		t.Fatal(err)
	}
	if p.Shape() != puzzle.Latin(2) || p.Clues()[0] != 1 || !slices.Equal(p.Marks(), marks) || len(p.ExtraRules()) != 2 {
		t.Errorf("got %+v", p)
	}
}

func TestRecognise(t *testing.T) {
	meant := []string{
		"cage 21 r1c1 r1c2", "  ANTIKNIGHT", "x r1c1 r1c2", "V R1C1 R1C2", "jigsaw AABB AABB CCDD CCDD", "diagonal up",
		"cage 21", "thermo", "thermo banana", "Thermo a1 a2", "x r1c1", "diagonal", "Diagonal left", "negative white",
		"sandwich 10 r1", "Sandwich 10 row 3", "quadruple 1 2 3 4", "antiqueen", "anti-bishop", "windoku", "little killer 10",
		"frobnicate r1c1 r2c2", "killer: 10, r1c1,r1c2", "line2 r1c1-r1c5", "sudoku r1c1 r1c2",
		"antiknigt", "anti knight", "non-consecutive", "nonconsecutve", "diagnoal down", "disjiont", "disjointgroups",
		"jigsw AABB AABB CCDD CCDD", "regions AABB AABB CCDD CCDD", "antiknight: true", "diagonal+",
		"antiknight # as in the last puzzle", "antiking #puzzle", "sandwich 10 in row 3 of the puzzle",
	}
	others := []string{
		"", "123456789", "..3......", "Killer Sudoku 3", "Jigsaw Sudoku 12", "X Sudoku", "X-Sudoku",
		"Anti-Knight Sudoku", "Sandwich Sudoku", "Grid 02", "Grid", "Black Friday", "Odd one out", "Blank", "Seven", "Easy",
		"Puzzle A1", "quizzes,solutions", "Énigme 3", "x x 3 x 5 x x x x", "x", "xx3x5xxxx", "x,x,3,x", "V A . 3 X",
		"A..N.T.I....B...", "ODD.............", "S-U-M-----------", "https://f-puzzles.com/?load=r1c1",
	}
	for _, line := range slices.Concat(meant, others) {
		if _, got := rules.Recognise(line); (got > rules.Unlike) != slices.Contains(meant, line) {
			t.Errorf("Recognise(%q) = %v", line, got)
		}
	}
}

func FuzzApply(f *testing.F) {
	f.Add(uint8(4), "jigsaw AABB AABB CCDD CCDD\ndisjoint\nnegative black\nblack 3 r1c1 r1c2")
	f.Add(uint8(9), "cage 21 r1c1 r1c2 r2c1\narrow r1c1 r1c2 = r2c2\nclone r1c1 r2c2\nminimum r9c9")
	f.Add(uint8(6), "renban r1c1 r1c2\nwhisper 2 r1c1 r2c2\npalindrome r3c3\nodd r1c1\ndiagonal up")
	f.Add(uint8(5), "pattern ^(1|2+)\\d* r1c1-r1c5\nsandwich 3 r1c1-r3c3\nquad 1,2 r1c1 r2c2\nequalsum r1c1 = r2c2\nindex box r1c1\ncircles r1c1\nlockout r1c1-r3c1")
	f.Fuzz(func(t *testing.T, size uint8, text string) {
		shape := puzzle.Sudoku(max(int(size%10), 1))
		lines := strings.Split(text, "\n")
		for _, line := range lines {
			_, likeness := rules.Recognise(line)
			if _, err := rules.Parse(shape, []string{line}); err == nil && likeness < rules.Likely {
				t.Fatalf("%q is accepted, but not taken for a rule", line)
			}
		}
		p, err := rules.Apply(context.Background(), testkit.New(t, shape, nil), lines)
		if err != nil {
			if fault, ok := errors.AsType[*rules.LineError](err); !ok || fault.Index >= len(lines) {
				t.Fatalf("%v names no line", err)
			}
		} else if len(p.ExtraRules()) != len(lines) {
			t.Fatalf("%d lines gave %d rules", len(lines), len(p.ExtraRules()))
		}
	})
}

func wantError(t *testing.T, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("got %v, want an error with %s", err, want)
	}
}
