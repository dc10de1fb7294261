package format

import (
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"
	"testing"

	"satgrid/puzzle"
)

// These tests each pin one of the rarer conditions of the reader.

const (
	fourSolved = "1342421321343421"
	fourMap    = "1122133213324444"
	fourJigsaw = four + " + jigsaw 1122 1332 1332 4444"
)

func object(members string) string { return `{"puzzle":"` + four + `",` + members + "}" }

func inString(text string) string { return `{"puzzle":` + strconv.Quote(text) + "}" }

func TestCornersOfJSON(t *testing.T) {
	flat := "[" + strings.Join(characters(strings.ReplaceAll(four, ".", "0")), ",") + "]"
	rows := listOf(four)[1 : len(listOf(four))-1]
	checkExamples(t, []example{
		{name: "flat lists", in: "[" + flat + "," + flat + "]", want: want(four, four)},
		{name: "sixteen flat lists", in: "[" + strings.Repeat(flat+",", 15) + flat + "]", want: want("1: this could be one 16x16")},
		{name: "rows of two grids", in: "[" + rows + "," + rows + "]", want: want(four, four)},
		{name: "a row too many", in: "[" + rows + "," + rows + ",[1,0,0,0]]", want: want("1: the grid is 4 wide but 9 high")},
		{name: "three entries", in: "[[1,1,4],[1,2,3],[4,1,1]]", want: want("1: this could be a 3x3 grid")},
		{name: "rows as lines", in: `["8.6.5....","816357492"]`, opts: Options{Input: InputLine}, want: want("8.6.5....", "816357492")},
		{name: "cells as strings", in: `[["01","00"],["0.0","1"]]`, want: want("1..1")},
		{name: "a rule in a list", in: "[" + listOf(four) + `,"antiking"]`, want: want(four + " + antiking")},
		{name: "an item cut short", in: "[\n" + object(`"id":1`) + ",\n" + `{"puzzle":"1..` + "\n" + object(`"id":3`) + "]", want: want(four, "3: the bracket", four)},
		{name: "shared rules", in: `{"kind":"latin","rules":"antiking","puzzles":["` + four + `","` + four + `"]}`, want: want(four+" + antiking", four+" + antiking")},
		{name: "a key twice", in: object(`"Puzzle":"` + four + `"`), want: want(`1: the key "puzzle" comes twice`)},
		{name: "two damaged", in: `{"a":"` + nine[1:] + `","b":"` + nine[1:] + `"}`, want: want(`1: both "a" and "b"`)},
		{name: "a solution alone", in: `{"solution":"` + fourSolved + `"}`, want: want(fourSolved)},
		{name: "a magic square", in: `{"square":[[8,0,6],[0,5,0],[0,0,0]]}`, want: want("8.6.5....")},
		{name: "a chat", in: `[{"role":"user","content":"` + four + `"},{"role":"assistant","content":"` + fourSolved + `"}]`, want: want(four)},
		{name: "a rule under a result", in: `{"source":"f:1","status":"none"}` + "\nantiking", want: want("1: rule lines stand under")},
		{name: "a digit that is no clue", in: `[{"val":1,"given":false},{"val":0},{"val":0},{"val":1}]`, want: want("1: a cell has the digit 1")},
		{name: "flat marks", in: object(`"marks":[[1]]`), want: want(`1: "marks" must be rows`)},
		{name: "a mark of 0", in: object(`"marks":[[[0]]]`), want: want("1: 0 is not a value")},
		{name: "few marks", in: object(`"marks":[[[1]]]`), want: want(`1: "marks" has 1 cells`)},
		{name: "a small map", in: `{"puzzle":"` + nine + `","regions":"` + fourMap + `"}`, want: want("1: the region map has 16 labels")},
		{name: "a box that does not fit", in: object(`"box":"2x3"`), want: want("1: 2x3 boxes do not fit")},
		{name: "a bad record", in: `{"Shape":{"Kind":"latin","Size":2},"Clues":[3,0,0,0]}`, want: want("1: r1c1 is 3")},
		{name: "Python", in: `{'puzzle': '1..2\n.21.\n..3.\n3..1', 'antiking': False, id: 7}`, want: want(four)},
		{name: "no key", in: `{"puzzle":"` + four + `", 7, 8}`, want: want("1: an object has a value without a key")},
		{name: "deep in a string", in: inString(strings.Repeat("[", 40) + strings.Repeat("]", 40)), want: want("1: brackets are nested past")},
	})
}

func TestCornersOfStrings(t *testing.T) {
	rows := rowsOf(four, " ")
	checkExamples(t, []example{
		{name: "title, size and footer", in: inString("Solve:\n4\n" + rows + "\nGood luck"), want: want(four)},
		{name: "a word under it", in: inString(rows + "wobble"), want: want(`1: the rule "wobble"`)},
		{name: "a rule above it", in: inString("antiking\n" + rows), want: want(`1: the rule "antiking" has no puzzle above`)},
		{name: "its solution", in: inString(rows + "Solution\n" + rowsOf(fourSolved, " ")), want: want(four)},
		{name: "its map", in: inString(rows + "\n" + rowsOf(fourMap, " ")), want: want(fourJigsaw)},
		{name: "its signs", in: inString(rows + "Signs\n1 2\n3 4\n5 6"), want: want("1: lines under the grid are not understood")},
	})
}

func TestCornersOfCodes(t *testing.T) {
	game := func(cell string) string {
		return `<game data="version: 1&#10;` + cell + strings.Repeat("0|-|1|", 80) + `"/>`
	}
	empty := strings.Repeat(".", 81)
	checkExamples(t, []example{
		{name: "an entered digit", in: game("5|-|1|"), want: want(empty)},
		{name: "a given digit", in: `<?xml version="1.0" encoding="UTF-16"?>` + game("5|-|0|"), want: want("5" + empty[1:])},
		{name: "a cell too few", in: game(""), want: want("1: the game has 240 fields")},
		{name: "a broken game", in: `<game data="1` + "\n" + `<game data="` + four + `"/>`, want: want("1: the game element is not", four)},
		{name: "CDATA", in: "<p><![CDATA[\n" + grid + "]]></p>", want: want(nine)},
		{name: "HoDoKu, short", in: ":0000:x:" + nine[1:] + "::", want: want("1: the grid has 80 cells")},
		{name: "HoDoKu, no deletion", in: ":0000:x:" + nine + "::", want: want(nine)},
		{name: "a count on a clue", in: nine + ":113", want: want(nine)},
		{name: "a count that clashes", in: nine + ":211", want: want(nine)},
		{name: "JSudoku, no number", in: "2x2::k:768:x", want: want(`1: "x" is not the number`)},
		{name: "JSudoku, short", in: "2x2::k:768:768", want: want("1: the killer has 2 cells")},
		{name: "JSudoku, a variant", in: "2x2:n:k:0" + strings.Repeat(":0", 15), want: want(`1: the JSudoku variant "n"`)},
		{name: "a rule beside Solo", in: "r1c1 is odd 2x2:1b2a2_1c3a3b1", want: want("1: a rule is on the puzzle's line")},
		{name: ".pls, short", in: "order 2\n0 -1\n", want: want("1: the grid is 2 wide but 1 high")},
		{name: "a samurai on a line", in: strings.Repeat("1..", 123), want: want("1: this is a samurai")},
	})
}

func TestCornersOfCellLists(t *testing.T) {
	const header = "row col value\n"
	checkExamples(t, []example{
		{name: "a blank and a frame", in: header + "0 0 0\n- - -\n3 3 1", want: want("...............1")},
		{name: "rounded up", in: header + "0 0 1\n2 2 1", want: want("1.........1.....")},
		{name: "Latin", in: header + "0 0 1\n2 2 1", opts: Options{Kind: puzzle.KindLatin}, want: want("1.......1")},
		{name: "magic", in: header + "0 0 8\n2 2 2", opts: magic, want: want("8.......2")},
		{name: "too far", in: header + "0 200 1", want: want("2: the list is past the limit")},
		{name: "values from 0", in: header + "0 0 0\n1 2 0\n3 3 1", want: want("1: 0 could be a blank or a value")},
		{name: "a word inside", in: header + "0 0 1\nnot filled in yet\n3 3 1", want: want(`3: "not filled in yet" is not a row`)},
		{name: "a rule under it", in: header + "0 0 1\n3 3 1\nantiking", want: want("1..............1 + antiking")},
	})
}

func TestCornersOfTablesAndWords(t *testing.T) {
	rows := rowsOf(four, " ")
	checkExamples(t, []example{
		{name: "trailing separators", in: "id,puzzle\n1," + nine + ",,", want: want(nine)},
		{name: "no puzzle in any row", in: "id,puzzle\n1,oops", want: want(`2: "oops" stands`)},
		{name: "stray quotes", in: "id,puzzle\n1,\"a\n2," + nine + "\n3\",x,y", want: want("2: ", nine, "4: ")},
		{name: "a comment with other fields", in: "id,puzzle\n1," + nine + "\n# a,b," + nine, want: want(nine)},
		{name: "words among rows", in: "1 " + nine + "\nsome more words\n2 " + nine, want: want(nine, `2: "some more words" is not a puzzle`, nine)},
		{name: "a title like a row", in: "My puzzles\n1 " + nine, want: want(nine)},
		{name: "titles in a series", in: "day 1\n" + nine + "\nday 2\n" + nine + "\nday 3\n" + nine, want: want(nine, nine, nine)},
		{name: "a title under a small puzzle", in: four + "\nNext\n" + strings.Repeat(four+"\n", 2), want: want(four, four, four)},
		{name: "a placeholder", in: rows + "\nTODO\n\n" + rows, want: want(four, `6: "TODO" stands`, four)},
		{name: "a solution of another size", in: rows + "\nSolution\n" + rowsOf(solved, ""), want: want(four, solved)},
		{name: "short links in a list", in: "https://sudokupad.app/abc\nhttps://sudokupad.app/def", want: want("1: only SudokuPad", "2: only SudokuPad")},
		{name: "two kinds", in: rows + "kind latin\nkind magic", want: want("6: kind: the puzzle is of the kind latin")},
		{name: "two boxes", in: rows + "box 2x2\nbox 1x4", want: want("6: box: the puzzle has 2x2 boxes")},
		{name: "a large box side", in: "13", want: want("1: n = 13 has no grid under it; as a box side")},
		{name: "numbers alone", in: "3\n7\n5\n", want: want(unknownForm)},
		{name: "pieces of two sizes", in: "1 . . 2\n. 2 1 .\n1 . . . . . . 2\n. 2 1 . . . . .\n. . . 3 . . . .\n", want: want("1: ")},
		{name: "0 beside dots", in: "0 10" + strings.Repeat(" .", 142), want: want("1: 0 stands beside other blanks")},
		{name: "slots on request", in: "1..." + strings.Repeat("1234", 15), opts: Options{Input: InputMarks}, want: want("1...............")},
		{name: "bad options", in: four, opts: Options{Input: "csv"}, want: want("1: unknown input format")},
		{name: "nothing", in: "\n", want: want("1: no puzzle found")},
	})
}

func TestCornersOfNotes(t *testing.T) {
	for in, want := range map[string]string{
		object(`"lt":"A1<A2;B1<B2"`):                                         `the key "lt"`,
		object(`"lines":"[[0,1]]"`):                                          `the key "lines"`,
		object(`"signs":"yes"`):                                              `the key "signs"`,
		object(`"end":"` + fourSolved + `"`):                                 "",
		"https://example.com/jigsaw?bd=" + zeros:                             "names a variant",
		"<p>" + nine + "</p><dots/>":                                         "is not understood",
		strings.Repeat("1 1 2 2\n", 4):                                       "may be no puzzle",
		`<game data="version: 1&#10;` + strings.Repeat("5|-|1|", 81) + `"/>`: "entered and not given",
	} {
		record, err := Parse(in)
		got := fmt.Sprint(record.Notes)
		if err != nil || !strings.Contains(got, want) || want == "" && record.Notes != nil {
			t.Errorf("%.60q: got %s, %v; want %q", in, got, err, want)
		}
	}
}

func TestSharedRulesAreInTheTextOfEach(t *testing.T) {
	in := `{"kind":"latin","rules":["antiking"],"puzzles":["` + four + `","` + four + `"]}`
	for _, r := range readAll(t, strings.NewReader(in), Options{}) {
		if want := four + "\nantiking\nkind latin\n"; r.Text != want {
			t.Errorf("got %q, want %q", r.Text, want)
		}
	}
}

func TestTextCannotHoldWhatIsNoRuleLine(t *testing.T) {
	for _, rule := range []string{"wobble", "kind latin", "antiking\nantiknight"} {
		err := NewWriter(io.Discard, Grid).Write(recordWith(puzzle.Sudoku(4), rule))
		if !errors.Is(err, ErrCannotHold) {
			t.Errorf("%q: got %v", rule, err)
		}
	}
}

func TestPythonsDivisionIsNoComment(t *testing.T) {
	for line, isRead := range map[string]bool{
		"require r1c2 == 4 // 2":          false,
		"require r1c2 == r1c1//r2c2":      false,
		"require r1c2 == 4 // by the way": true,
		"require r1c2 == 4 # not 8 // 2":  true,
	} {
		got := readAll(t, strings.NewReader(four+"\n"+line+"\n"), Options{})
		if len(got) != 1 || (got[0].err == nil) != isRead {
			t.Errorf("%s: got %v", line, got)
		}
	}
}
