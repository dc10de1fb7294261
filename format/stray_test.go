package format

import (
	"fmt"
	"io"
	"strings"
	"testing"
	"testing/iotest"
)

const unknownForm = "1: this is not a form of puzzle that is read"

// otherNotations are how other programs write the signs and the cages of a 4x4.
var otherNotations = map[string]string{
	"sign tables":     "0 1 0\n-1 0 0\n0 0 1\n1 0 0\n\n0 0 1 0\n1 0 0 0\n0 -1 0 0\n",
	"square signs":    "1 1 0 0\n0 2 2 0\n1 0 1 0\n2 2 0 0\n",
	"pairs":           "1 2\n2 1\n3 4\n4 1\n",
	"counted pairs":   "3\n0 0 0 1\n1 2 1 3\n2 2 3 2\n",
	"triples":         "1 1 4\n1 2 3\n2 1 1\n4 4 2\n",
	"lettered pairs":  "A1;A2\nB3;C3\n",
	"tuples":          "(0,0) < (0,1)\n(2,2) > (3,2)\n",
	"drawn signs":     ". < . .\n^ . . v\n",
	"cage ids":        "1 1 2 3\n4 5 2 3\n4 5 6 6\n7 7 8 8\n",
	"cage sums":       "3 7 4 6 5 3 7 5\n",
	"cage lines":      "7 + 0 0 0 1\n12 * 1 1 1 2 2 1\n2 / 3 2 3 3\n",
	"named cages":     "a = 7\nb = 3\nc = 12\n",
	"cages in words":  "add 7 0,0 0,1\nmul 12 1,1 1,2\n",
	"list of cages":   "cages = [(7, [(0,0),(0,1)]), (3, [(1,0),(1,1)])]\n",
	"lists of cells":  "[(0,0),(1,0)] div 3\n[(0,1),(1,0)] div 2\n",
	"object of sides": `{"top": [1,2,2,3], "left": [1,2,3,2]}` + "\n",
	"named sides":     "top: 1 2 2 3\nleft: 1 2 3 2\n",
	"elements":        "<cages>\n<cage sum=\"7\">0,0;0,1</cage>\n</cages>\n",
}

func TestNoBareVerdictBesideOtherNotations(t *testing.T) {
	for name, notation := range otherNotations {
		for _, grid := range []string{rowsOf(four, " "), listOf(four) + "\n"} {
			for _, in := range []string{grid + notation, grid + "\n" + notation, notation + "\n" + grid} {
				got := readAll(t, strings.NewReader(in), Options{})
				hasBareVerdict := !all(got, func(r result) bool { return r.err != nil || r.Notes != nil })
				if hasBareVerdict || len(got) > 3 {
					t.Errorf("%s:\n%sgives %q", name, in, summaries(got))
				}
			}
		}
	}
}

func TestGoodNeighboursGetNoNote(t *testing.T) {
	for _, in := range []string{
		grid + "\n" + rowsOf(four, " ") + "\n8 . 6\n. 5 .\n. . .\n",
		grid + "\n" + join(gridRows[1:]) + "\n" + grid,
		"Puzzle 12, 2024-03-09 10:15\n" + grid + "\nSolved in 0.02 s, 45 guesses\n",
		grid + "\n16 3 2 13\n. . . .\n. . . .\n4 15 14 1\nkind magic\n\n" + grid,
		nine + "\n\n(0,0) < (0,1)\n",
		grid + "Normal sudoku rules apply.\n",
		`{"puzzle":"` + nine + `","tags":["hard","daily 7"],"smallest":` + listOf(solved) + `,"stats":{"guesses":4}}`,
	} {
		got := readAll(t, strings.NewReader(in), Options{})
		if got[0].err != nil || !all(got, func(r result) bool { return r.Notes == nil }) {
			t.Errorf("%s\ngives %+v", in, got)
		}
	}
}

func TestScrapsAreNoPuzzles(t *testing.T) {
	cells := func(object string) string {
		var objects []string
		for i, digit := range strings.ReplaceAll(four, ".", "0") {
			objects = append(objects, fmt.Sprintf(object, i%4, i/4, digit))
		}
		return "[" + strings.Join(objects, ",") + "]"
	}
	checkExamples(t, []example{
		{name: "coordinates", in: "1 2\n2 1\n1 3\n3 4\n5 6\n", want: want(unknownForm)},
		{name: "a cell a line", in: strings.Join(characters(zeros), "\n"), want: want(unknownForm)},
		{name: "pairs in lists", in: "[[[0,1],[1,0]],[[1,1],[2,1]],[[2,2],[2,3]]]", want: want(unknownForm)},
		{name: "cages as objects", in: `[{"sum":3,"cells":[[0,1],[1,0]]},{"sum":4,"cells":[[1,1],[2,1]]}]`, want: want(unknownForm)},
		{name: "cages a line", in: strings.Repeat(`{"sum":3,"cells":[[0,1],[1,0]]}`+"\n", 9), want: want("1: the JSON object has no puzzle")},
		{name: "a row among signs", in: "0 0>0 0\n^\n0 1 0<0\n  v\n0 0 0 0\n\n2 0 0 0\n", want: want(unknownForm)},
		{name: "an id", in: `{"id":"123456789"}`, want: want("1: the JSON object has no puzzle")},
		{name: "cells by name", in: cells(`{"j":%d,"i":%d,"value":%c}`), want: want(four)},
		{name: "cells by column", in: cells(`{"i":%d,"j":%d,"value":%c}`), want: want("1: the cells name their places")},
		{name: "cells with unknown keys", in: cells(`{"a":%d,"b":%d,"value":%c}`), want: want(`1: the key "a" may give`)},
		{name: "cells with a position", in: cells(`{"pos":[%d,%d],"value":%c}`), want: want(`1: the key "pos" may give`)},
		{name: "cells with a colour", in: cells(`{"color":"c%d%d","value":%c}`), want: want(four)},
		{name: "wrong bracket", in: `{"puzzle":"` + nine + `")`, want: want(`1: unexpected ")"`)},
	})
}

func TestLinksAreNamedForWhatTheyAre(t *testing.T) {
	drawing := "https://sudokupad.app/sclN4Ig" + strings.Repeat("0a1/b2", 20)
	checkExamples(t, []example{
		{name: "unknown", in: "https://example.com/p?a/b\nhttps://example.com/p?c/d", want: want("1: the link to example.com", "2: the link to")},
		{name: "shortened", in: "https://tinyurl.com/abc", want: want("1: the puzzle of a short link")},
		{name: "drawing among puzzles", in: nine + "\n\n" + drawing + "\n" + nine, want: want(nine, "3: only SudokuPad links", nine)},
		{name: "drawing in a table", in: "id,link\n1," + drawing, want: want("2: only SudokuPad links")},
		{name: "drawing in JSON", in: `{"link":"` + drawing + `"}`, want: want("1: only SudokuPad links")},
		{name: "source above and below", in: "https://example.com/a\n\n" + grid + "\nhttps://sudokupad.app/abc", want: want(nine)},
	})
}

func TestFormsOfStrangers(t *testing.T) {
	const (
		entries = "1 1 1\n1 4 2\n2 2 2\n2 3 1\n3 3 3\n4 1 3\n4 4 1\n"
		empty   = "................"
	)
	bullets := func(rows string) string { return "- " + strings.ReplaceAll(strings.TrimSpace(rows), "\n", "\n- ") }
	lists := strings.ReplaceAll(listOf(nine)[1:len(listOf(nine))-1], "],", "]\n")
	elements := "<g><r>" + strings.ReplaceAll(strings.TrimSpace(grid), "\n", "</r><r>") + "</r><id>123456789</id></g>"
	checkExamples(t, []example{
		{name: "YAML lists", in: "grid:\n" + bullets(lists), want: want(nine)},
		{name: "YAML spaced", in: bullets(rowsOf(zeros, " ")), want: want(nine)},
		{name: "MiniZinc, bare", in: "[| 1, 0, 0, 2 | 0, 2, 1, 0 | 0, 0, 3, 0 | 3, 0, 0, 1 |]", want: want(four)},
		{name: "MiniZinc", in: "x = [| 1, _, _, 2 % top\n | _, 2, 1, _ | _, _, 3, _\n | 3, _, _, 1 |];", want: want(four)},
		{name: "XML on one line", in: strings.Replace(elements, "<id>123456789</id>", "<id>1234</id>", 1), want: want(nine)},
		{name: "XML text on its own lines", in: "<g>\n<r>\n" + strings.Join(gridRows, "</r>\n<r>\n") + "</r>\n</g>", want: want(nine)},
		{name: "Prolog", in: "puzzle(P) :- P = " + listOf(nine) + ".", want: want(nine)},
		{name: "preformatted", in: "<pre>" + strings.TrimSpace(grid) + "</pre>", want: want(nine)},
		{name: "a repeated entry", in: "1 1 1\n" + "1 1 1\n" + entries, want: want(four)},
		{name: "a sheet at B2", in: ",,,,\n," + strings.ReplaceAll(strings.TrimSpace(sheetOf(four)), "\n", "\n,"), want: want(four)},
		{name: "empty sheets", in: sheetOf(empty) + "\n" + sheetOf(empty) + "\n" + sheetOf(four), want: want(empty, empty, four)},
		{name: "empty grids back to back", in: strings.Repeat(",,,\n", 8) + "\n" + strings.Repeat("----\n", 8), want: want(empty, empty, empty, empty)},
		{name: "a row with #", in: "tag,puzzle\n#a," + nine + "\n# b," + nine + "\n% c," + nine + "\n# no row", want: want(nine, nine, nine)},
		{name: "# in a quoted field", in: "puzzle,note\n" + nine + ",\"a\n\n#b\"\n" + nine + ",c", want: want(nine, nine)},
		{name: "a row in a quoted field", in: "note,puzzle\n\"a\nb," + solved + "\nc\"," + nine, want: want(nine)},
		{name: "a line break and no header", in: strings.Repeat("\"a\nb\","+nine+"\n", 2), want: want(nine, nine)},
		{name: "grids and no header", in: strings.Repeat("easy;\"Solve this:\n"+rowsOf(nine, " ")+"\"\n", 2), want: want(nine, nine)},
		{name: "grids under any name", in: "id;start\n1;\"" + rowsOf(nine, " ") + "\"", want: want(nine)},
		{name: "a line break in a header", in: "\"my\nnote\",puzzle\na," + nine, want: want(nine)},
		{name: "a pattern in a field", in: "puzzle,rules\n" + four + ",pattern [;1]. r1c1 r1c2; antiking", want: want(four + " + pattern [;1]. r1c1 r1c2 + antiking")},
		{name: "normal rules", in: "puzzle,rules\n" + nine + ",Normal sudoku rules apply.", want: want(nine)},
	})
}

func TestManySparseLinesAreNoGrids(t *testing.T) {
	for _, line := range []string{"1...............", "1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0", "1...............\n"} {
		for _, n := range []int{17, 32, 48, 100} {
			text := strings.Repeat(line+"\n", n)
			for _, in := range []io.Reader{strings.NewReader(text), iotest.OneByteReader(strings.NewReader(text))} {
				got := readAll(t, in, Options{})
				if len(got) != n || !all(got, func(r result) bool { return r.Shape.Size == 4 }) {
					t.Errorf("%d of %q give %.60q", n, line, summaries(got))
				}
			}
		}
	}
}

func TestColumn(t *testing.T) {
	start := Options{Column: "Start"}
	checkExamples(t, []example{
		{name: "table", in: "puzzle,start\n" + four + "," + nine + "\n" + four + ",", opts: start, want: want(nine, "3: the puzzle is missing")},
		{name: "a grid in a field", in: "a;start\n1;\"" + grid + "\"", opts: start, want: want(nine)},
		{name: "no such column", in: "id,puzzle\n1," + nine + "\n2," + nine, opts: start, want: want(`1: the table has no column "Start"`)},
		{name: "by number", in: nine + "," + solved, opts: Options{Column: "2"}, want: want(solved)},
		{name: "key", in: `{"puzzle":"` + four + `","start":"` + nine + `"}`, opts: start, want: want(nine)},
		{name: "deep key", in: `{"data":[{"start":"` + nine + `"},{"start":null}]}`, opts: start, want: want(nine, "1: null stands")},
		{name: "no such key", in: `{"puzzle":"` + nine + `"}`, opts: start, want: want(`1: the JSON object has no key "Start"`)},
	})
}

func TestLenientNamesWhatItLeavesOut(t *testing.T) {
	for in, want := range map[string]string{
		grid + "antiking\nwobble":                                          "wobble",
		grid + "antiking\nthermo r1c1 r1c10":                               "r1c10",
		grid + "1 2\n3 4\nantiking":                                        "not understood",
		"puzzle,rules\n" + nine + ",antiking; Blue cells are prime":        "Blue cells",
		`{"puzzle":"` + nine + `","rules":["antiking"],"cages":[[3,0,1]]}`: "cages",
	} {
		got := readAll(t, strings.NewReader(in), Options{Lenient: true})
		if len(got) != 1 || got[0].String() != nine+" + antiking" || !strings.Contains(fmt.Sprint(got[0].Notes), want) {
			t.Errorf("%s\ngives %q and the notes %q", in, summaries(got), got[0].Notes)
		}
		if strict := readAll(t, strings.NewReader(in), Options{}); strict[0].err == nil {
			t.Errorf("%s\nis read without the option", in)
		}
	}
}

func TestPunctuationThatChangesARuleIsKept(t *testing.T) {
	const grouping = "10: column 5: brackets do not group rules"
	checkExamples(t, []example{
		{name: "negated group", in: grid + "not (odd r1c1 or odd r1c2)", want: want(grouping)},
		{name: "group in a list", in: grid + "- not [odd r1c1 and odd r1c2]", want: want(grouping)},
		{name: "field", in: "puzzle,rules\n" + nine + ",not (odd r1c1 or odd r1c2)", want: want("2: column 5: br")},
		{name: "glued group", in: grid + "not(odd r1c1 or odd r1c2)", want: want("10: the rule")},
		{name: "bound", in: grid + "sum: <5 r1c1 r1c2", want: want("10: the rule")},
		{name: "order turned", in: grid + "less(r1c1 > r1c2)", want: want("10: the rule")},
		{name: "order turned midway", in: grid + "thermo: r1c1<r1c2>r1c3", want: want("10: the rule")},
		{name: "order kept", in: grid + "less(r1c1 < r1c2)", want: want(nine + " + less r1c1 r1c2")},
		{name: "bracketed cells", in: grid + "less: <r1c2> <r1c1>", want: want(nine + " + less r1c2 r1c1")},
		{name: "wrapped line", in: grid + "(odd r1c1 or odd r1c2)", want: want(nine + " + odd r1c1 or odd r1c2")},
		{name: "call", in: grid + "sum(<5>, r1c1, r1c2)", want: want(nine + " + sum 5 r1c1 r1c2")},
	})
}

func TestWhatStatesAnotherPuzzleGetsANote(t *testing.T) {
	for in, want := range map[string]string{
		"digits 0 to 8\n" + rowsOf(zeros, ""):             "digits 0 to 8",
		"digits 0..8\n" + rowsOf(zeros, "") + "antiking":  "digits 0..8",
		`{"digits":"0-8","puzzle":"` + zeros + `"}`:       `"digits"`,
		"puzzle,digits\n" + zeros + ",0-8":                `"digits"`,
		`{"puzzle":"` + nine + `","void":["r1c1"]}`:       `"void"`,
		`{"puzzle":"` + four + `","signs":["><>","..."]}`: `"signs"`,
		`<puzzle type="diagonal">` + nine + `</puzzle>`:   "not understood",
	} {
		got := readAll(t, strings.NewReader(in), Options{})
		if len(got) != 1 || !strings.Contains(fmt.Sprint(got[0].Notes), want) {
			t.Errorf("%s\ngives %q and the notes %q", in, summaries(got), got[0].Notes)
		}
	}
}

func TestUsualDigitsAboveLinesAreATitle(t *testing.T) {
	checkExamples(t, []example{{name: "two lines", in: "Digits 1-9\n" + nine + "\n" + nine, want: want(nine, nine)}})
}

func TestAnAnswerElementIsTheStatedSolution(t *testing.T) {
	rows := "<r>" + strings.Join(strings.Fields(rowsOf(solved, "")), "</r><r>") + "</r>"
	for _, record := range []string{
		"<p><question>" + nine + "</question><answer>" + solved + "</answer></p>",
		"<p>\n<grid>" + nine + "</grid>\n<solved>1234</solved>\n<solution>\n" + solved + "\n</solution>\n</p>\n",
		"<p><grid>" + nine + "</grid><solution>" + rows + "</solution></p>\n",
	} {
		got := readAll(t, strings.NewReader("<all>"+record+record+"</all>"), Options{})
		hasSolution := func(r result) bool { return r.String() == nine && r.Solution != nil }
		if len(got) != 2 || !all(got, hasSolution) {
			t.Errorf("%s\ngives %q", record, summaries(got))
		}
	}
}
