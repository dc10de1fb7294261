package format

import (
	"encoding/json"
	"errors"
	"io"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"satgrid/internal/rules"
	"satgrid/internal/testkit"
	"satgrid/lexmin"
	"satgrid/puzzle"
	"satgrid/solutions"
	"satgrid/solving"
)

func TestBoardCases(t *testing.T) {
	cases := testkit.BoardCases(t)
	var file strings.Builder
	for _, c := range cases {
		file.WriteString(c.Text + "\n")
	}
	got := readAll(t, strings.NewReader(file.String()), Options{})
	if len(got) != len(cases) {
		t.Fatalf("got %d records, want %d", len(got), len(cases))
	}
	for i, c := range cases {
		if got[i].err != nil || got[i].Notes != nil {
			t.Fatalf("%s: %v, with the notes %q", c.Name, got[i].err, got[i].Notes)
		}
		p, _ := got[i].Puzzle(t.Context())
		for _, opts := range []solving.Options{{}, {NoPresolve: true}} {
			found, _ := solutions.Check(t.Context(), p, opts)
			count, _, _ := solutions.Count(t.Context(), p, 0, opts)
			smallest, _ := lexmin.Solve(t.Context(), p, opts)
			isSmallest := reflect.DeepEqual(digitsOf(smallest, p.Shape()), c.Smallest)
			if string(found.Verdict) != c.Verdict || count != c.Count || !isSmallest {
				t.Errorf("%s, %+v: %s, with %d solutions from\n%s",
					c.Name, opts, found.Verdict, count, p.Shape().Format(smallest))
			}
		}
	}
}

func digitsOf(g puzzle.Grid, shape puzzle.Shape) []*int {
	var digits []*int
	for _, v := range g {
		if v == puzzle.Blank {
			digits = append(digits, nil)
		} else {
			digits = append(digits, new(shape.Digit(v)))
		}
	}
	return digits
}

const (
	latin23   = "size 2x3\nkind latin\n"
	longRule  = "require (r1c1 + 1) * 2 > abs(r1c2 % 2) || r2c2 < min(r1c1, 3)"
	fourRows  = "1..2\n.21.\n..3.\n3..1\n"
	wantLatin = "size 2x3; kind latin; 1...2."
	wantZero  = "size 2x2; digits 0-1; 0..."
)

// boardExamples have inputs, and their records as the layout Line writes them, or
// the start of each error.
var boardExamples = []struct {
	name string
	in   string
	opts Options
	want []string
}{
	{name: "spaced", in: latin23 + "1 . 0\n. 2 .", want: want(wantLatin)},
	{name: "compact", in: latin23 + "1..\n.2.", want: want(wantLatin)},
	{name: "framed", in: latin23 + "+---+\n| 1 . . |\n+---+\n| . 2 . |\n+---+", want: want(wantLatin)},
	{name: "commas", in: latin23 + "1,,\n,2,\n,,", want: want(wantLatin)},
	{name: "Markdown", in: latin23 + "| 1 | | |\n|---|---|---|\n| | 2 | |", want: want(wantLatin)},
	{name: "dashes for frames", in: latin23 + "---\n1..\n---\n.2.\n---", want: want(wantLatin)},
	{name: "dashes for blanks", in: latin23 + "---\n-2-", want: want("size 2x3; kind latin; ....2.")},
	{name: "one line", in: latin23 + "1...2.", want: want(wantLatin)},
	{name: "kind first", in: four + "\n\nMonday\nkind latin\nsize 2x3\n1..\n\n.2.", want: want(four, wantLatin)},
	{name: "kind under", in: "size 2x3\n1..\n.2.\nkind latin", want: want(wantLatin)},
	{name: "no gaps", in: latin23 + "1..\n.2.\n" + latin23 + "1..\n.2.", want: want(wantLatin, wantLatin)},
	{name: "after a list", in: nine + "\n" + nine + "\n" + latin23 + "1...2.", want: want(nine, nine, wantLatin)},
	{name: "empty", in: "size 2x2\n\nsize 3x3", want: want("size 2x2; ....", "size 3x3; .........")},
	{name: "size from the grid", in: "digits 0-1\n0 .\n. .\n\n" + four, want: want(wantZero, four)},
	{name: "free", in: "kind free\n1 . 3\n. . .", want: want("size 2x3; kind free; 1.3...")},
	{name: "large digits", in: "size 1x2\nkind free\ndigits 99-200\n. 200",
		want: want("size 1x2; digits 99-200; kind free; . 200")},
	{name: "letters", in: "size 1x4\nkind latin\ndigits 0-15\n0.AF",
		want: want("size 1x4; digits 0-15; kind latin; 0 . 10 15")},
	{name: "jigsaw", in: "size 2x3\n1..\n.2.\njigsaw AAB ABB", want: want(wantLatin + "; jigsaw AAB ABB")},
	{name: "region map", in: "size 4x4\n" + fourRows + "AABB\nACCB\nACCB\nDDDD",
		want: want("size 4x4; " + four + "; jigsaw AABB ACCB ACCB DDDD")},
	{name: "marks", in: "size 1x3\nkind latin\ndigits 0-3\n012 3 .",
		want: want("size 1x3; digits 0-3; kind latin; 012 3 0123")},
	{name: "kinds above", in: "kind latin\n" + fourRows + "\nbox 1x4\n" + fourRows,
		want: want(four+"; kind latin", four+"; box 1x4")},

	{name: "--kind", in: "size 2x3\n1...2.", opts: Options{Kind: puzzle.KindLatin}, want: want(wantLatin)},
	{name: "--kind free", in: fourRows, opts: Options{Kind: puzzle.KindFree}, want: want("size 4x4; kind free; " + four)},
	{name: "--box", in: "size 2x3", opts: Options{Box: puzzle.Box{Rows: 2, Cols: 1}}, want: want("size 2x3; box 2x1; ......")},
	{name: "--symbols", in: "size 2x2\ndigits 0-1\np.\n..", opts: Options{Symbols: "pq"}, want: want(wantZero)},
	{name: "a shape", in: "1..\n.2.\n\n1...2.\n2", opts: Options{Shape: puzzle.Shape{Kind: puzzle.KindLatin, Size: 2, Width: 3}},
		want: want(wantLatin, wantLatin)},

	{name: "JSON", in: `{"puzzle":[[0,null],[null,null]],"rules":["digits 0-1","` + longRule + `"]}`,
		want: want(wantZero + "; " + longRule)},
	{name: "JSON strings", in: `{"puzzle":["1..",".2."],"kind":"latin","rules":"size 2x3"}`, want: want(wantLatin)},
	{name: "text in JSON", in: `{"text":"size 2x2\ndigits 0-1\n0 .\n. .\n` + longRule + `"}`,
		want: want(wantZero + "; " + longRule)},
	{name: "CSV", in: "id,puzzle,rules\n1,0...,\"size 2x2; digits 0-1; " + longRule + `"`,
		want: want(wantZero + "; " + longRule)},
	{name: "bullets", in: "- size 2x2\n- digits 0-1\n0.\n..\n- `" + longRule + "`\n* **" + longRule + "**",
		want: want(wantZero + "; " + longRule + "; " + longRule)},

	{name: "titles", in: "Size: 4x4\n" + fourRows + "\nDigits 1-4\n" + fourRows + "\nSize 4x4", want: want(four, four)},
	{name: "title of a table", in: "size 9x9\nid,puzzle\n1," + nine, want: want(nine)},
	{name: "title of several", in: "size 4x4\n" + fourRows + fourRows, want: want(four, four)},
	{name: "a price", in: `{"type":"free","puzzle":"` + nine + `"}`, want: want(nine)},
	{name: "kind between", in: fourRows + "\nkind latin\n" + fourRows, want: want(four+"; kind latin", four)},

	{name: "size under", in: fourRows + "size 4x4", want: want(`5: "size 4x4" goes above its grid`)},
	{name: "digits under", in: fourRows + "\ndigits 0-3", want: want(`6: "digits 0-3" goes above its grid`)},
	{name: "digits under, in JSON", in: `{"puzzle":"` + four + `\n\ndigits 0-3"}`, want: want(`1: "digits 0-3" goes above`)},
	{name: "above another form", in: "digits 0-3\n" + listOf(four), want: want(`1: "digits 0-3" must have the rows`)},
	{name: "above a list", in: "digits 0-8\n" + nine + "\n" + nine, want: want("3: cells follow a whole board")},
	{name: "row missing", in: latin23 + "1..\n\n" + latin23 + "1...2.", want: want("1: the board is 2x3", wantLatin)},
	{name: "row too many", in: latin23 + "1..\n...\n...", want: want("1: the board is 2x3, so it has 2 rows, not 3")},
	{name: "short row", in: latin23 + "1..\n..", want: want("4: row 2 is not a row of 3 cells")},
	{name: "too few numbers", in: "size 1x4\nkind free\ndigits 1-20\n12 13", want: want("4: row 1 is not a row of 4")},
	{name: "no such digit", in: "digits 0-1\n0.\n.2", want: want(`3: r2c2 holds "2", which is not a blank or a digit from 0 to 1`)},
	{name: "no boxes", in: "size 2x3", want: want("1: a 2x3 Sudoku must state")},
	{name: "two sizes", in: "size 4x4\nsize 6x6", want: want(`2: size: the puzzle has "size 4x4" already`)},
	{name: "too large", in: "size 145x3", want: want("1: a 145x3 grid is past the limit")},
	{name: "clue in a hole", in: latin23 + "1...2.\nvoid r1c1", want: want("4: r1c1 is void")},
	{name: "bad expression", in: "size 4x4\n- require r1c1 + > 2", want: want("2: require: column 16")},
}

func TestBoards(t *testing.T) {
	for _, c := range boardExamples {
		var got []string
		for _, r := range readAll(t, strings.NewReader(c.in), c.opts) {
			if r.err != nil {
				got = append(got, r.String())
				continue
			}
			text, err := NewWriter(io.Discard, Line).marshal(r.Record)
			if err != nil {
				t.Fatalf("%s: %v", c.name, err)
			}
			got = append(got, strings.ReplaceAll(strings.TrimSpace(string(text)), "\n", "; "))
		}
		agrees := func(got, want string) bool {
			return got == want || strings.Contains(want, ": ") && strings.HasPrefix(got, want)
		}
		if !slices.EqualFunc(got, c.want, agrees) {
			t.Errorf("%s: got %q\nwant %q", c.name, got, c.want)
		}
	}
}

func TestSolutionsOfBoards(t *testing.T) {
	want := puzzle.Grid{1, 2, puzzle.Blank, 1}
	for _, in := range []string{
		"size 2x2\ndigits 0-1\n0.\n..\nvoid r2c1\n\nSolution\n0 1\n. 0",
		"1 .\n. .\nkind latin\nvoid r2c1\n\nSolution\n1 2\n. 1",
		`{"puzzle":[0,null,null,null],"rules":["size 2x2","digits 0-1","void r2c1"],"solution":[[0,1],[null,0]]}`,
		"puzzle,solution,rules\n0...,01.0,size 2x2; digits 0-1; void r2c1",
	} {
		r, err := Parse(in)
		if err != nil || !slices.Equal(r.Solution, want) {
			t.Errorf("%q states %v, with %v and the notes %q", in, []puzzle.Value(r.Solution), err, r.Notes)
		}
	}
}

// drawBoardRecord draws a board with some clues, marks and rules. Its holes are
// in rule lines, or already in its shape.
func drawBoardRecord(t *rapid.T) Record {
	board := testkit.DrawBoard(t)
	r := Record{Shape: board.Shape, Clues: make(puzzle.Grid, board.Shape.Cells())}
	r.Style = Style{Line: rapid.Bool().Draw(t, "line"), Compact: rapid.Bool().Draw(t, "compact")}
	lines := board.Lines
	if rapid.Bool().Draw(t, "holes in the shape") {
		r.Shape = rules.BoardOrShape(r.Shape, lines)
		lines = nil
	}
	for range rapid.IntRange(0, 2).Draw(t, "rules") {
		lines = append(slices.Clip(lines), board.DrawLine(t).Text)
	}
	for _, line := range lines {
		r.Rules = append(r.Rules, Rule{Text: line})
	}
	top := int(r.Shape.MaxValue())
	for _, c := range board.Cells() {
		r.Clues[r.Shape.Index(c)] = puzzle.Value(max(rapid.IntRange(-top, top).Draw(t, "clue"), 0))
	}
	if rapid.Bool().Draw(t, "marks") {
		r.Marks = slices.Repeat([]puzzle.Set{puzzle.Between(1, r.Shape.MaxValue())}, len(r.Clues))
		i := rapid.IntRange(0, len(r.Clues)-1).Draw(t, "marked")
		r.Marks[i] = r.Marks[i].Without(puzzle.Value(rapid.IntRange(1, top).Draw(t, "removed")))
	}
	return r
}

func TestBoardsReadBack(t *testing.T) {
	testkit.Property(t, 200, func(t *rapid.T) {
		records := rapid.SliceOfN(rapid.Custom(drawBoardRecord), 1, 3).Draw(t, "records")
		var marshalled strings.Builder
		for _, r := range records {
			json.NewEncoder(&marshalled).Encode(r)
		}
		checkSameBoards(t, marshalled.String(), records)

		for _, layout := range []Layout{Auto, Line, Grid, Pretty, JSON} {
			var text strings.Builder
			var written []Record
			w := NewWriter(&text, layout)
			for _, r := range records {
				err := w.Write(r)
				if err == nil {
					written = append(written, r)
				} else if layout == JSON || r.Marks == nil || !errors.Is(err, ErrCannotHold) {
					t.Fatalf("%s: %v", layout, err)
				}
			}
			w.Close()
			if written != nil {
				checkSameBoards(t, text.String(), written)
			}
		}
	})
}

func checkSameBoards(t *rapid.T, text string, want []Record) {
	got := readAll(t, strings.NewReader(text), Options{})
	if len(got) != len(want) {
		t.Fatalf("%sreads as %q", text, summaries(got))
	}
	for i, r := range want {
		if got[i].err != nil || got[i].Notes != nil {
			t.Fatalf("%sreads as %v, with the notes %q", text, got[i], got[i].Notes)
		}
		if a, b := essenceOf(t, got[i].Record), essenceOf(t, r); !reflect.DeepEqual(a, b) {
			t.Fatalf("%sreads as\n%+v, want\n%+v", text, a, b)
		}
	}
}

// An essence is what makes a puzzle, however it is written.
type essence struct {
	shape      puzzle.Shape
	candidates []puzzle.Set
	rules      []string // other than those that give the shape
}

func essenceOf(t *rapid.T, r Record) essence {
	p, err := r.Puzzle(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	e := essence{shape: p.Shape(), candidates: p.Candidates()}
	e.shape.Digits = rules.DigitsOf(e.shape)
	e.shape.Width = e.shape.Cols()
	for _, line := range r.RuleLines() {
		if !strings.HasPrefix(line, "void") && !strings.HasPrefix(line, "grids") {
			e.rules = append(e.rules, line)
		}
	}
	return e
}
