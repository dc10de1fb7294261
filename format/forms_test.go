package format

import (
	"encoding/json"
	"strings"
	"testing"

	"satgrid/puzzle"
)

// An example is an input and its records. A wanted error may be only the start of
// the message.
type example struct {
	name, in string
	opts     Options
	want     []string
}

func want(records ...string) []string { return records }

func checkExamples(t *testing.T, examples []example) {
	for _, f := range examples {
		results := readAll(t, strings.NewReader(f.in), f.opts)
		ok := len(results) == len(f.want)
		for i := 0; ok && i < len(results); i++ {
			got := results[i].String()
			ok = got == f.want[i] || results[i].err != nil && strings.HasPrefix(got, f.want[i])
		}
		if !ok {
			t.Errorf("%s:\n got %q\nwant %q", f.name, summaries(results), f.want)
		}
	}
}

var (
	grid     = rowsOf(nine, "")
	gridRows = strings.SplitAfter(grid, "\n")[:9]
	zeros    = strings.ReplaceAll(nine, ".", "0")
	magic    = Options{Kind: puzzle.KindMagic}
)

func join(parts ...[]string) string {
	var text string
	for _, lines := range parts {
		text += strings.Join(lines, "")
	}
	return text
}

func TestLines(t *testing.T) {
	checkExamples(t, []example{
		{name: "count and solution", in: nine + ":1:" + solved, want: want(nine)},
		{name: "solution first", in: "id,solution,puzzle\n7," + solved + "," + zeros, want: want(nine)},
		{name: "quoted", in: `"` + nine + `","hard one",3.5`, want: want(nine)},
		{name: "uuid", in: "10203040-5060-4000-8000-102030405060 ." + solved[1:], want: want("." + solved[1:])},
		{name: "numbered", in: "#12 " + nine + "\n13. " + nine, want: want(nine, nine)},
		{name: "commented out", in: "#" + solved + "\n# " + solved + "\n" + nine + " // " + solved, want: want(nine)},
		{name: "address", in: "https://example.com/play?bd=" + zeros, want: want(nine)},
		{name: "spaced", in: strings.Join(characters(zeros), " "), want: want(nine)},
		{name: "81 columns", in: strings.Repeat(strings.Join(characters(zeros), ",")+",\n", 2), want: want(nine, nine)},
		{name: "rows in groups", in: strings.ReplaceAll(grid, "\n", " ") + "\n" + strings.ReplaceAll(grid, "\n", "/"), want: want(nine, nine)},
		{name: "mixed sizes", in: four + "\n" + nine + "\n\n8.6.5....\n" + four, want: want(four, nine, "8.6.5....", four)},
		{name: "3x3 lines", in: "8.6.5....\n.........\n", opts: magic, want: want("8.6.5....", ".........")},
		{name: "count above", in: "2\n" + nine + "\n" + nine, want: want(nine, nine)},
		{name: "short between good", in: nine + "\n" + nine[1:] + "\n" + nine, want: want(nine, "2: the line has 80 cells", nine)},
		{name: "short beside solution", in: nine[30:] + "," + solved, want: want("1: the line has 51 cells")},
		{name: "stray letter", in: "o" + nine[1:] + "\n" + nine, want: want(`1: r1c1 holds "o"`, nine)},
		{name: "bad 4x4 among good", in: four + "\n5" + four[1:] + "\n" + four[1:] + "\n" + four, want: want(four, "2: r1c1 holds 5", "3: the line has 15", four)},
		{name: "sixteen lines", in: strings.Repeat(four+"\n", 16), opts: Options{Input: InputLine}, want: strings.Fields(strings.Repeat(four+" ", 16))},
		{name: "sixteen rows", in: strings.Repeat(four+"\n", 16), opts: Options{Input: InputGrid}, want: want(strings.Repeat(four, 16))},
		{name: "many 4x4", in: strings.Repeat(four+"\n", 64), want: strings.Fields(strings.Repeat(four+" ", 64))},
		{name: "own symbols", in: "w..o.ow...r.r..w", opts: Options{Symbols: "WORD"}, want: want("W..O.OW...R.R..W")},
		{name: "zero as a value", in: "0..1.10...2.2..0", opts: Options{Symbols: "0123"}, want: want("0..1.10...2.2..0")},
		{name: "both blanks", in: "0" + nine[1:], want: want(nine)},
	})
}

func TestGrids(t *testing.T) {
	bands := join(gridRows[:3], want("\n"), gridRows[3:6], want("\n"), gridRows[6:])
	dashes := strings.Repeat("-", 9) + strings.ReplaceAll(nine[9:72], ".", "-") + strings.Repeat("-", 9)
	checkExamples(t, []example{
		{name: "back to back", in: grid + grid + grid, want: want(nine, nine, nine)},
		{name: "judge", in: "3\n" + rowsOf(zeros, " ") + "1\n0\n1\n1\n2\n" + rowsOf(four, " ") + "0\n", want: want(nine, ".", "1", four)},
		{name: "count and sizes", in: "2\n\n9\n" + grid + "4 4\n" + rowsOf(four, ""), want: want(nine, four)},
		{name: "serial numbers", in: "1\n" + grid + "2\n" + grid + "3.\n" + grid, want: want(nine, nine, nine)},
		{name: "2x2", in: "1 .\n. 1\n\n12\n21\n", want: want("1..1", "1221")},
		{name: "1x1", in: "0\n", want: want(".")},
		{name: "magic", in: "4\n16 3 2 13\n5 0 0 8\n9 0 0 12\n4 15 14 1\n", opts: magic, want: want("16 3 2 13 5 . . 8 9 . . 12 4 15 14 1")},
		{name: "verdicts", in: "unique\n" + grid + "NO SOLUTION\nnone\nmultiple\n" + grid + "\n" + grid + "3\n", want: want(nine, nine, nine)},
		{name: "rows of dashes", in: rowsOf(dashes, "") + "\n" + rowsOf(dashes, " "), want: strings.Fields(strings.Repeat(strings.ReplaceAll(dashes, "-", ".")+" ", 2))},
		{name: "frames as wide as rows", in: join(want("---------\n"), gridRows[:3], want("---------\n"), gridRows[3:], want("---------\n")), want: want(nine)},
		{name: "forum", in: "[code]\n *-----------*\n" + grid + " *-----------*\n[/code]\n\nAny help?", want: want(nine)},
		{name: "address above", in: "https://example.com/daily\n" + grid, want: want(nine)},
		{name: "Markdown", in: "| 1 |   |   | 2 |\n|---|---|---|---|\n|   | 2 | 1 |   |\n|   |   | 3 |   |\n| 3 |   |   | 1 |\n", want: want(four)},
		{name: "Windows-1252", in: "R\xe4tsel\n" + strings.ReplaceAll(grid, ".", "\xb7"), want: want(nine)},
		{name: "labels", in: "    1 2   3 4\nA | 1 . | . 2\nB | . 2 | 1 .\nC | . . | 3 .\nD | 3 . | . 1\n", want: want(four)},
		{name: "labels in CSV", in: ",0,1,2,3\n0,1,0,0,2\n1,0,2,1,0\n2,0,0,3,0\n3,3,0,0,1\n", want: want(four)},
		{name: "unknown blank", in: strings.ReplaceAll(grid, ".", "o") + grid, want: want(`1: r1c1 holds "o"`, nine)},
		{name: "uneven groups", in: join(want("..2 8.4...\n"), gridRows[1:]), want: want(nine)},
		{name: "row missing", in: join(gridRows[1:]) + "\n" + grid, want: want("1: the grid is 9 wide but 8 high", nine)},
		{name: "row missing in bands", in: bands[10:] + "\n" + bands, want: want("1: the grid is 9 wide but 8 high", nine)},
		{name: "row extra in bands", in: gridRows[0] + bands + "\n" + bands, want: want("1: the grid is 9 wide but 10 high", nine)},
		{name: "row missing under titles", in: "Grid 1\n" + join(gridRows[1:]) + "Grid 2\n" + grid, want: want("2: the grid is 9 wide but 8 high", nine)},
		{name: "first row short", in: grid[1:] + grid, want: want("1: row 1 has 8 cells", nine)},
		{name: "first row very short", in: grid[4:] + grid, want: want("1: row 1 has 5 cells", nine)},
		{name: "middle row very short", in: join(gridRows[:4], want(".6.\n"), gridRows[5:]) + grid, want: want("5: row 5 has 3 cells", nine)},
		{name: "words for a row", in: join(gridRows[:4], want("oops\n"), gridRows[5:]) + grid, want: want("5: row 5 is not a row", nine)},
	})
}

func TestSheets(t *testing.T) {
	const void = ",,,,,,,,\n"
	sheet := sheetOf(nine)
	open := "........." + nine[9:72] + "........."
	checkExamples(t, []example{
		{name: "empty rows around", in: "Title,,,,,,,,\n" + void + sheet + void + void, want: want(nine)},
		{name: "empty rows between", in: sheet + void + sheet + void + void + sheet, want: want(nine, nine, nine)},
		{name: "back to back", in: sheet + sheet, want: want(nine, nine)},
		{name: "blank outer rows", in: sheetOf(open), want: want(open)},
		{name: "all blank", in: strings.Repeat(void, 9), want: want(strings.Repeat(".", 81))},
		{name: "trailing separators", in: strings.ReplaceAll(sheet+void, "\n", ",\n"), want: want(nine)},
		{name: "margin", in: "," + strings.ReplaceAll(void+sheet, "\n", "\n,") + void, want: want(nine)},
		{name: "zeros", in: strings.ReplaceAll(void+rowsOf(zeros, ",")+void, "\n", ",,\n"), want: want(nine)},
		{name: "decimals", in: strings.ReplaceAll(sheet, "2", `"2.0"`), want: want(nine)},
		{name: "only decimals", in: "8.0,,6.0\n3.0,5.0,7.0\n,-1.0,\n", want: want("8.6357...")},
		{name: "exponents", in: strings.NewReplacer("0", "0.000000000000000000e+00", "2", "2.000000000000000000e+00").Replace(rowsOf(zeros, " ")), want: want(nine)},
		{name: "negative in brackets", in: "1,(1)\n2,1\n", want: want("2: ")},
		{name: "wide title", in: "Monday,Hard" + strings.Repeat(",", 23) + "\n" + sheetOf("A"+strings.Repeat(".", 624)), want: want("A" + strings.Repeat(".", 624))},
		{name: "rows without cells", in: "1,,2\n|\n,,\n|\n", want: want("2: row 2 is not a row")},
		{name: "lone row", in: "7,,,,,,,,\n", want: want("1: the grid is 9 wide but 1 high")},
		{name: "rows in one column", in: strings.ReplaceAll(grid, "\n", ";;\n"), want: want(nine)},
		{name: "rules", in: sheet + void + "antiknight,,,,,,,,\n", want: want(nine + " + antiknight")},
		{name: "field missing", in: sheet[1:] + "\n" + sheet, want: want("1: row 1 has 8 cells", nine)},
	})
}

func TestListsAndJSON(t *testing.T) {
	list := listOf(nine)
	indent := func(text string) string {
		var value any
		if err := json.Unmarshal([]byte(text), &value); err != nil {
			t.Fatal(err)
		}
		pretty, _ := json.MarshalIndent(value, "", "  ")
		return string(pretty)
	}
	strs, _ := json.Marshal(strings.Fields(grid))
	fpuzzles := `{"size":4,"grid":[[{"value":1,"given":true},{},{},{}],[{},{},{},{}],[{},{},{},{}],[{},{},{},{}]],"antiking":true}`
	checkExamples(t, []example{
		{name: "list of grids", in: "[" + list + "," + listOf(four) + "]", want: want(nine, four)},
		{name: "indented", in: indent("[" + list + "," + list + "]"), want: want(nine, nine)},
		{name: "list of lines", in: `["` + nine + `", "` + four + `"]`, want: want(nine, four)},
		{name: "list of rows", in: string(strs), want: want(nine)},
		{name: "flat", in: "[" + strings.ReplaceAll(rowsOf(zeros, ","), "\n", ",\n") + "]", want: want(nine)},
		{name: "nulls", in: strings.ReplaceAll(list, "0", "null"), want: want(nine)},
		{name: "characters", in: `b = [["1",".","","2"],['.','2','1','.'],[None,None,3,None],[3,"","",1]]`, want: want(four)},
		{name: "C", in: "int g[9][9] = " + strings.NewReplacer("[", "{", "],", "}, // row\n", "]", "}").Replace(list) + ";", want: want(nine)},
		{name: "Go", in: "g := [9][9]int" + strings.NewReplacer("[", "{", "]", "}").Replace(list), want: want(nine)},
		{name: "NumPy", in: "array(" + strings.NewReplacer("],", "]\n ", ",", ". ").Replace(list) + ", dtype=int8)", want: want(nine)},
		{name: "a list a row", in: strings.ReplaceAll(list[1:len(list)-1], "],", "]\n"), want: want(nine)},
		{name: "puzzle over solution", in: `{"solution":` + listOf(solved) + `,"clues":25,"Quiz":"` + zeros + `"}`, want: want(nine)},
		{name: "nested", in: indent(`{"data":{"grids":[{"value":` + list + `},{"board":` + list + `}]},"tags":["hard"]}`), want: want(nine, nine)},
		{name: "results", in: `{"source":"f:1","status":"none"}` + "\n" + `{"source":"f:2","status":"multiple","solution":` + list + `,"other":` + listOf(solved) + "}\n", want: want(nine)},
		{name: "f-puzzles", in: fpuzzles + "\n" + indent(fpuzzles), want: want("1............... + antiking", "1............... + antiking")},
		{name: "object cut short", in: `{"grid":` + list[:40] + "\n" + `{"grid":` + list + "}", want: want("1: the bracket that opens here", nine)},
		{name: "short grid in a list", in: "[[" + list[21:] + "," + list + "]", want: want("1: the grid is 9 wide but 8 high", nine)},
		{name: "XML on one line", in: `<a><!-- <game data="1"/> --><game id="1" data="` + zeros + `"/><game data="` + zeros[1:] + `"/><p>` + nine + `</p></a>`, want: want(nine, "1: the line has 80", nine)},
	})
}

func TestRuleLines(t *testing.T) {
	const cage = "cage 3 r1c1 r1c2"
	checkExamples(t, []example{
		{name: "under a line", in: nine + "\nantiknight\n" + nine, want: want(nine+" + antiknight", nine)},
		{name: "after a gap", in: grid + "\n# cages\n" + cage + " # small\n\nx r2c1 r2c2\n", want: want(nine + " + " + cage + " + x r2c1 r2c2")},
		{name: "after a frame", in: grid + "-----------\n" + cage, want: want(nine + " + " + cage)},
		{name: "after a list", in: listOf(nine) + "\n" + cage, want: want(nine + " + " + cage)},
		{name: "jigsaw", in: four + "\njigsaw AABB AABB CCDD CCDD", want: want(four + " + jigsaw AABB AABB CCDD CCDD")},
		{name: "titles", in: "Killer Sudoku 3\n" + grid + "X Sudoku\n" + grid + "Grid 02\n" + grid + "\nThermo 2\n" + grid, want: want(nine, nine, nine, nine)},
		{name: "series", in: "Killer 1\n" + grid + cage + "\nKiller 2\n" + grid, want: want(nine+" + "+cage, nine)},
		{name: "footer", in: grid + "\nHave fun\n", want: want(nine)},
		{name: "bad rule", in: grid + cage + "\nthermo r1c1 r10c1\nantiking\n" + grid, want: want("11: ", nine)},
		{name: "unknown at the end", in: grid + "wobble\n", want: want("10: ")},
		{name: "unknown before a gap", in: grid + "Wobble\n\n" + grid, want: want("10: ", nine)},
		{name: "unknown before rules", in: grid + "Wobble\n" + cage + "\n" + grid, want: want("10: ", nine)},
		{name: "unknown after a gap, before rules", in: grid + "\nwobble\n" + cage + "\n" + grid, want: want("11: ", nine)},
		{name: "unknown after rules", in: grid + cage + "\nwobble\n" + grid, want: want("11: ", nine)},
		{name: "unsupported above a grid", in: grid + "sandwich 10 row 1\n" + grid, want: want("10: ", nine)},
		{name: "unsupported between gaps", in: grid + "\nSandwich 10 r1\n\n" + grid, want: want("11: ", nine)},
		{name: "under a bad grid", in: join(gridRows[1:]) + cage + "\n" + grid, want: want("1: the grid", nine)},
	})
}
