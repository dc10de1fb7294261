package format

import (
	"bytes"
	"encoding/json"
	"flag"
	"slices"
	"strings"
	"testing"

	"satgrid/lexmin"
	"satgrid/puzzle"
	"satgrid/solutions"
	"satgrid/solving"
)

// A wildCase is a file like those that people have, and its right results.
type wildCase struct {
	File      string
	Flags     []string
	MayRefuse bool `json:"may_refuse"` // it is enough that no result is a bare verdict
	Note      bool
	Says      string // what a refusal must say
	Results   []wildResult
}

type wildResult struct {
	Verdict  solutions.Verdict
	Smallest puzzle.Grid
	Line     int
	Says     string
}

func (c wildCase) options(t *testing.T) Options {
	var opts Options
	flags := flag.NewFlagSet(c.File, flag.ContinueOnError)
	flags.StringVar((*string)(&opts.Kind), "kind", "", "")
	flags.StringVar(&opts.Symbols, "symbols", "", "")
	flags.StringVar(&opts.Column, "column", "", "")
	flags.BoolVar(&opts.Lenient, "lenient", false, "")
	if err := flags.Parse(c.Flags); err != nil {
		t.Fatal(err)
	}
	return opts
}

// TestFilesFromTheWild solves what is read, since the cases give only answers.
func TestFilesFromTheWild(t *testing.T) {
	for _, folder := range []string{"reading", "strangers"} {
		for text := range bytes.Lines(readFixture(t, "cases", folder+".jsonl")) {
			var c wildCase
			if err := json.Unmarshal(text, &c); err != nil {
				t.Fatal(err)
			}
			got := readAll(t, bytes.NewReader(readFixture(t, folder, c.File)), c.options(t))
			t.Run(c.File, func(t *testing.T) { c.check(t, got) })
		}
	}
}

func (c wildCase) check(t *testing.T, got []result) {
	const spare = 2 // how many records too many a refusal may have
	isRefusal := all(got, func(r result) bool { return r.err != nil || r.Notes != nil })
	if c.MayRefuse && isRefusal && len(got) <= len(c.Results)+spare {
		if !strings.Contains(strings.Join(summaries(got), "\n"), c.Says) {
			t.Errorf("got %q, want it to say %q", summaries(got), c.Says)
		}
		return
	}
	if len(got) != len(c.Results) {
		t.Fatalf("got %.100q, want %d results", summaries(got), len(c.Results))
	}
	for i, want := range c.Results {
		if err := got[i].err; err != nil {
			if err.Source.Line != want.Line || !strings.Contains(err.Error(), want.Says) {
				t.Errorf("got %v, want %+v", err, want)
			}
			continue
		}
		p, _ := got[i].Puzzle(t.Context())
		found, _ := solutions.Check(t.Context(), p, solving.Options{})
		smallest, _ := lexmin.Solve(t.Context(), p, solving.Options{})
		isRight := found.Verdict == want.Verdict && slices.Equal(smallest, want.Smallest)
		if !isRight || c.Note != (got[i].Notes != nil) {
			t.Errorf("%.100s is %s with the notes %q, want %+v", got[i], found.Verdict, got[i].Notes, want)
		}
	}
}

func TestOtherProgramsForms(t *testing.T) {
	const (
		regions = "AABBACCBACCBDDDD"
		jigsaw  = four + " + jigsaw AABB ACCB ACCB DDDD"
		entries = "1 1 1\n1 4 2\n2 2 2\n2 3 1\n3 3 3\n4 1 3\n4 4 1\n"
	)
	boxes := strings.Repeat("111222333", 3) + strings.Repeat("444555666", 3) + strings.Repeat("777888999", 3)
	objects := strings.NewReplacer(".", `{"digit":null},`, "1", `{"digit":1},`, "2", `{"digit":2},`, "3", `{"digit":3},`).Replace(four)
	checkExamples(t, []example{
		{name: "map in letters", in: rowsOf(four, " ") + "\nRegions:\n" + rowsOf(regions, " ") + "\n" + grid, want: want(jigsaw, nine)},
		{name: "map first", in: rowsOf("1122133213324444", "") + "\n" + rowsOf(four, ""), want: want(four + " + jigsaw 1122 1332 1332 4444")},
		{name: "map under a short title", in: grid + "\nRegions\n" + rowsOf(boxes, ""), want: want(nine + " + jigsaw " + strings.Join(strings.Fields(rowsOf(boxes, "")), " "))},
		{name: "map right under", in: rowsOf(four, "") + rowsOf(regions, ""), want: want(jigsaw)},
		{name: "map beside", in: four + " " + regions + "\n" + four + " " + regions, want: want(jigsaw, jigsaw)},
		{name: "map in a column", in: "regions,puzzle\n" + regions + "," + four, want: want(jigsaw)},
		{name: "map in JSON", in: `{"puzzle":"` + four + `","regions":[[0,0,1,1],[0,2,2,1],[0,2,2,1],[3,3,3,3]]}`, want: want(four + " + jigsaw 0011 0221 0221 3333")},
		{name: "map with a slip", in: rowsOf(four, "") + "\n" + rowsOf("A"+regions[:15], ""), want: want("6: jigsaw: region")},
		{name: "cell list", in: entries + "\n" + entries, want: want(four, four)},
		{name: "cell list with its count", in: "7\n" + entries, want: want(four)},
		{name: "cell list by columns", in: "x,y,value\n0,0,1\n3,0,2\n", want: want("1..2............")},
		{name: "cell list in JSON", in: "[[" + strings.ReplaceAll(strings.ReplaceAll(strings.TrimSpace(entries), " ", ","), "\n", "],[") + "]]", want: want(four)},
		{name: "cell list from 0 or 1", in: "1 1 4\n1 2 3\n2 1 1\n3 3 4\n", want: want("1: no row or column is 0 or 4")},
		{name: "cell listed twice", in: entries + "4 4 2\n", want: want("8: r4c4 is listed as both 1 and 2")},
		{name: "cell list with a bad line", in: entries + "4 3\n4 2 4\n", want: want(`8: "4 3" is not a row`)},
		{name: "three entries", in: "1 1 4\n1 2 3\n4 1 1\n", want: want("1: this could be a 3x3 grid or a list")},
		{name: "three entries, flagged", in: "1 1 4\n1 2 3\n4 1 1\n", opts: Options{Input: InputCells}, want: want("43..........1...")},
		{name: "magic squares", in: "2 7 6\n9 5 1\n4 3 8\n8 1 6\n3 5 7\n4 9 2\n", want: want("276951438", "816357492")},
		{name: "Solo", in: "2x2:1b2a2_1c3a3b1\nhttps://example.com/solo.html#2x2:1b2a2_1c3a3b1", want: want(four, four)},
		{name: "Solo's other kinds", in: "4j:a1,ab\n3x3k:zzzc,aa\n3x3de#1234\n2x2:1b2", want: want("1: a jigsaw", "2: a killer", "3: a Solo random seed", "4: the game ID has 4 cells")},
		{name: "counts", in: nine + ":125\n" + nine + ":0\n" + nine + ":311", want: want(nine, nine, nine)},
		{name: "count or deletion", in: nine + ":311", want: want("1: 311 could be a count")},
		{name: "bad deletion", in: ":0000:x:" + nine + ":31::", want: want(`1: "31" is not a list`)},
		{name: "order as a title", in: "Order 4\n" + rowsOf(four, " "), want: want(four)},
		{name: ".pls out of range", in: "order 2\n0 -1\n-1 2\n", want: want(`3: r2c2 holds "2"`)},
		{name: "cell objects", in: `{"cells":[` + objects + "]}\n[\n" + strings.ReplaceAll(objects, ",", ",\n") + "]", want: want(four, four)},
		{name: "cell objects in a grid", in: `{"grid":[[{"val":1},{"val":null}],[{"val":null},{"val":1}]]}`, want: want("1..1")},
		{name: "cell objects out of order", in: `[{"row":0,"col":1,"value":1},{"row":0,"col":0,"value":2},{"row":1,"col":0,"value":1},{"row":1,"col":1,"value":2}]`, want: want("1: the cells name")},
		{name: "answer alone", in: `{"input":"Solve it","answer":"` + solved + `"}`, want: want("1: the JSON object has no puzzle")},
		{name: "killer in a loop", in: "><" + strings.Repeat("<", 79), want: want("1: r1c1 leads to no total")},
		{name: "killer pointing out", in: "^" + strings.Repeat("<", 80), want: want("1: r1c1 points out")},
		{name: "JSudoku", in: "2x2:d:k:768:768" + strings.Repeat(":0", 14) + ":", want: want("................ + diagonal down + diagonal up + cage 3 r1c1 r1c2")},
		{name: "a sign as the last value", in: rowsOf("1Z?"+strings.Repeat(".", 36*36-3), ""), want: want("1Z?" + strings.Repeat(".", 36*36-3))},
		{name: "a sign or a blank", in: "1?.3............", want: want(`1: "?" could be a blank`)},
		{name: "remark", in: join(gridRows[:8]) + "5 . . . . . 9 . . <- stuck here", want: want(nine)},
		{name: "row missing among grids", in: join(gridRows[1:]) + rowsOf(solved, "") + grid + "\n" + grid, want: want("1: the 26 rows from here to line 26", nine)},
	})
}

func TestStatedSolutions(t *testing.T) {
	for name, in := range map[string]string{
		"column":   "id,Solution,Puzzle\n7," + solved + "," + nine,
		"beside":   nine + ":1:" + solved,
		"JSON":     `{"puzzle":` + listOf(nine) + `,"solution":` + listOf(solved) + "}",
		"titled":   grid + "\nSolution:\n" + rowsOf(solved, " "),
		"unspaced": "Puzzle 1\n" + grid + "antiking\nAnswer\n" + solved,
		"labelled": "Puzzle: " + nine + "\nSolution: " + solved,
		"section":  "[Puzzle]\n" + grid + "[Solution]\n" + rowsOf(solved, "") + "[State]\n" + grid,
	} {
		got := readAll(t, strings.NewReader(in), Options{})
		if len(got) != 1 || !strings.HasPrefix(got[0].String(), nine) || strings.Join(strings.Fields(got[0].Solution.String()), "") != solved {
			t.Errorf("%s: got %q, with the solution %v", name, summaries(got), got[0].Solution)
		}
	}
}

func TestTextIsAsWritten(t *testing.T) {
	framed := "Monday\n+---+\n" + grid + "+---+\n# the cages\n\ncage 8 r1c1 r1c2\n"
	for in, want := range map[string][]string{
		"# two\n2\n" + framed + "\n2 2\n" + rowsOf(four, " "):       {framed, "2 2\n" + rowsOf(four, " ")},
		"id;puzzle\r\n1; " + nine + "\r\n2;oops\r\n":                {"1; " + nine + "\r\n", "2;oops\r\n"},
		`[{"id": 1, "grid": "` + nine + `"}, ` + listOf(four) + "]": {`{"id": 1, "grid": "` + nine + `"}` + "\n", listOf(four) + "\n"},
	} {
		var got []string
		for record := range Read("in", strings.NewReader(in), Options{}) {
			got = append(got, record.Text)
		}
		if !slices.Equal(got, want) {
			t.Errorf("got %q\nwant %q", got, want)
		}
	}
}
