package format

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"satgrid/internal/testkit"
)

func TestWhatIsNotAppliedGetsANote(t *testing.T) {
	six := strings.Repeat(".", 36)
	for in, want := range map[string]string{
		"Latin square\n" + rowsOf(four, " "):                      `add the line "kind latin"`,
		"Magic Square 2\n" + rowsOf(four, " "):                    `add the line "kind magic"`,
		"Latin square\n" + rowsOf(four, " ") + "kind latin":       "",
		sheetOf(four) + strings.Repeat(",,,\n", 4):                "taken for a margin",
		sheetOf(four) + strings.Repeat(",,,\n", 5):                "",
		four + "," + strings.Repeat(".", 16):                      "an empty grid",
		`{"puzzle":"` + nine + `","dots":[[0,1],[4,5]]}`:          `the key "dots"`,
		"Futoshiki\n" + rowsOf(four, " "):                         "names a variant",
		"Hyper Sudoku\n" + grid:                                   "names a variant",
		grid + "Difficulty: Hard (anti-knight)":                   "names a variant",
		grid + "Difficulty: Hard":                                 "",
		`{"puzzle":"` + six + `","box_rows":3}`:                   `"box_rows" is not applied`,
		`{"puzzle":"` + nine + `","box_rows":3}`:                  "",
		"puzzle,comment\n" + nine + ",r4c4 is odd":                "stands beside the puzzle",
		"puzzle,reason,symmetry\n" + nine + ",r4c4 is 2,diagonal": "",
	} {
		record, err := Parse(in)
		if got := strings.Join(record.Notes, "\n"); err != nil || !strings.Contains(got, want) || want == "" && got != "" {
			t.Errorf("%.60q: got %q, %v; want %q", in, got, err, want)
		}
	}
}

func TestEveryRecordOfADataSetGetsOneResult(t *testing.T) {
	columns := func(name func(i int) string) string {
		var names []string
		for i := range 81 {
			names = append(names, name(i))
		}
		return strings.Join(names, ",") + "\n" + strings.Join(characters(zeros), ",")
	}
	list := listOf(nine)
	checkExamples(t, []example{
		{name: "# in a name", in: `2,"Daily #12",` + nine + "\nPuzzle #3: " + nine + "\n" + solved + ",C# port," + nine, want: want(nine, nine, nine)},
		{name: "no puzzle under a header", in: "id,puzzle,solution\n1,," + solved + "\n2,2.83E+78," + solved, want: want("2: the puzzle is missing", "3: a spreadsheet has rounded")},
		{name: "no puzzle after one", in: nine + "," + solved + "\nNULL," + solved + "\n" + solved + "," + solved, want: want(nine, `2: "NULL" stands`, solved)},
		{name: "first row without a header", in: "NaN,NaN\n" + nine + "," + solved, want: want(`1: "NaN" stands`, nine)},
		{name: "first id without a header", in: "1,oops,\n2," + nine + "," + solved, want: want(`1: "oops" stands`, nine)},
		{name: "pandas' header", in: "0,1\n" + nine + "," + solved, want: want(nine)},
		{name: "pandas' index", in: ",quizzes\n0," + nine + "\n1,\n2," + nine, want: want(nine, "3: the puzzle is missing", nine)},
		{name: "R's row names", in: `"puzzle","solution"` + "\n" + `"1","` + nine + `","` + solved + `"`, want: want(nine)},
		{name: "empty rows", in: "puzzle,solution\n" + nine + ",\n,\n" + nine + ",\n,\n,\n", want: want(nine, "3: the puzzle is missing", nine)},
		{name: "joined files", in: strings.Repeat("id,puzzle\n1,"+nine+"\n", 2) + "quiz;rules\n" + nine + ";antiking", want: want(nine, nine, nine+" + antiking")},
		{name: "zeros first", in: strings.Repeat("0", 81) + "," + zeros, want: want(nine)},
		{name: "rules", in: "puzzle,rules\n" + nine + ",antiking; odd r1c1\n" + nine + ",Classic\n" + nine + ",NaN\n" + nine + ",wobble", want: want(nine+" + antiking + odd r1c1", nine, nine, "5: the rule")},
		{name: "a grid in a field", in: "id,grid\n1,\"" + grid + "\"\n2,\"" + listOf(nine) + "\"\n", want: want(nine, nine)},
		{name: "Markdown", in: "| id | puzzle |\n|---|---|\n| 1 | " + nine + " |\n| 2 | |\n", want: want(nine, "4: the puzzle is missing")},
		{name: "spaces", in: "id puzzle rating\n1 " + nine + " 7.2\n2 TODO 1.0\n", want: want(nine, `3: "TODO" stands`)},
		{name: "word in a list", in: nine + "\noops\n" + nine + "\nwobble", want: want(nine, "2: ", nine, "4: ")},
		{name: "titles in a list", in: "Easy\n" + nine + "\n" + nine + "\nHard\n" + nine, want: want(nine, nine, nine)},
		{name: "items", in: `["` + nine + `", "", null, "` + nine + `"]`, want: want(nine, "1: ", "1: ", nine)},
		{name: "rows as lists", in: `[[1, "` + nine + `", "` + solved + `"], [2, "` + nine + `", 3.5]]`, want: want(nine, nine)},
		{name: "scraps", in: "id,puzzle\n1," + nine + "\n2,-\n3,0\n4," + nine[:64] + "\n5,puzzle\n", want: want(nine, `3: "-" stands`, `4: "0" stands`, "5: the line has 64 cells", "6: ")},
		{name: "a row named Answer", in: "name,puzzle\na," + nine + "\nAnswer," + solved, want: want(nine, solved)},
		{name: "rows run together", in: "id,puzzle\n1," + nine + ",2," + nine + "\n3," + nine, want: want("2: the table has 2 columns, but this row fills 4", nine)},
		{name: "an id before the cells", in: "id," + strings.Replace(columns(func(i int) string { return fmt.Sprintf("r%dc%d", i/9+1, i%9+1) }), "\n", "\n7,", 1), want: want(nine)},
		{name: "converted", in: "variant,puzzle,satgrid_puzzle,satgrid_rules\nantiking," + nine + "," + nine + ",antiking\nwobble," + nine + ",,", want: want(nine+" + antiking", "3: ")},
		{name: "an answer key", in: "Puzzle 1\n" + grid + "Puzzle 2\n" + grid + "Solution 1\n" + solved, want: want(nine, nine, solved)},
		{name: "only solutions", in: "id,solution\n1," + solved, want: want(solved)},
		{name: "strange blanks", in: strings.Repeat("o", 81) + "," + solved, want: want("1: r1c1 holds")},
		{name: "null puzzle", in: `{"puzzle":null,"solution":"` + solved + `"}`, want: want("1: null stands where")},
		{name: "cut line", in: nine + "\n" + nine[:9] + "\n" + nine, want: want(nine, "2: the line has 9 cells", nine)},
		{name: "placeholder", in: nine + "\nN/A\n" + nine + "\nend", want: want(nine, `2: "N/A" stands`, nine)},
		{name: "cut list", in: list + "\n" + list[:len(list)-30] + "\n" + list + "\n" + list, want: want(nine, "2: ", nine, nine)},
		{name: "numbered columns", in: columns(func(i int) string { return fmt.Sprint(i) }), want: want(nine)},
		{name: "named columns", in: columns(func(i int) string { return fmt.Sprintf("r%dc%d", i/9+1, i%9+1) }), want: want(nine)},
		{name: "pandas' header above a sheet", in: "0,1,2,3\n1,,,2\n,,,\n,,3,\n3,,,1", want: want("1..2......3.3..1")},
		{name: "a header or a row", in: "1,2,3,4\n1,,,2\n,,,\n,,3,\n3,,,1", want: want("1: the grid is 4 wide but 5 high; if its first row")},
		{name: "a 4x4 and its solution", in: strings.Repeat(four+" 1342421321343421\n", 2), want: want(four, four)},
		{name: "Excel's text", in: "id,puzzle\n1,=\"" + zeros + "\"", want: want(nine)},
		{name: "pandas' empty field", in: "puzzle\n" + nine + "\n\"\"\n" + nine, want: want(nine, "3: the puzzle is missing", nine)},
		{name: "remarks", in: grid + "Difficulty: Easy\n\n" + grid + "Rating: 7.2", want: want(nine, nine)},
		{name: "quoted post", in: "> " + strings.Join(gridRows, "> "), want: want(nine)},
	})
}

func TestDecoratedRulesAreAppliedOrRefused(t *testing.T) {
	const cage = "cage 16 r4c5 r4c6"
	var examples []example
	for written, rule := range map[string]string{
		"- diagonal down": "diagonal down", "* antiking": "antiking", "1. antiking": "antiking", "`antiking`": "antiking",
		"Rules: diagonal down": "diagonal down", "[antiking]": "antiking", "<antiking>": "antiking", `["antiking"]`: "antiking",
		"**Variant:** antiking": "antiking", "<li>antiking</li>": "antiking", "_antiking_": "antiking",
		"+ " + cage: cage, "**cage** 16 r4c5 r4c6": cage, "| cage | 16 | r4c5 r4c6 |": cage, "(" + cage + ")": cage,
		"cage16r4c5r4c6": cage, "cage,16,r4c5,r4c6": cage, "{" + cage + "}": cage, "> - " + cage: cage,
	} {
		examples = append(examples, example{name: written, in: grid + "\n" + written + "\n" + grid, want: want(nine+" + "+rule, nine)})
	}
	for _, written := range []string{
		"main diagonal", "knight", "killer 3 a1 a2", "~~" + cage + "~~", "r1c1 < r1c2", "16: r4c5+r4c6", "A1 + A2 = 7", "row 1 column 1 is even", "not antiking", "antiking: false",
		"Normal sudoku rules apply, and no digit repeats a knight's move away.", "Digits in R1C1 and R1C2 are even", "Difficulty: see r1c1",
	} {
		examples = append(examples, example{name: written, in: grid + "\n" + written + "\n", want: want("11: ")})
	}
	for _, member := range []string{`"variant":"diagonal"`, `"type":"Killer"`, `"variants":["x"]`, `"cages":[[3,0,1]]`, `"rules":{"a":1}`, `"isDiagonal":true`, `"meta":{"rules":["wobble"]}`} {
		examples = append(examples, example{name: member, in: `{"puzzle":"` + nine + `",` + member + "}", want: want("1: ")})
	}
	checkExamples(t, append(examples,
		example{name: "classic", in: `{"puzzle":"` + nine + `","variant":"Classic","type":"daily"}`, want: want(nine)},
		example{name: "member", in: `{"puzzle":"` + nine + `","rule":["antiking"]}`, want: want(nine + " + antiking")},
		example{name: "under a heading", in: grid + "\nRules:\nantiking", want: want(nine + " + antiking")},
		example{name: "under a footer", in: grid + "\nHave fun\n\nantiking", want: want("13: other text parts")},
		example{name: "beside a row", in: join(gridRows[:8]) + nine[72:] + " antiking", want: want("9: ")},
		example{name: "cells beside a puzzle", in: nine + " r1c1 is even", want: want("1: a rule is on")},
		example{name: "before a puzzle", in: "antiking," + nine, want: want("1: a rule is on")},
		example{name: "in another column", in: "puzzle,extra\n" + nine + ",antiking\n" + nine + ",hard", want: want("2: the rule", nine)},
		example{name: "in a column of its own", in: "puzzle,antiking\n" + nine + ",true\n" + nine + ",false", want: want(`2: "antiking" is a rule`, nine)},
	))
}

// Whatever is done to one row, the others keep their results and their places.
func TestDamageStaysInItsRow(t *testing.T) {
	testkit.Property(t, 1500, func(t *rapid.T) {
		separator := rapid.SampledFrom([]string{",", ";", "\t"}).Draw(t, "separator")
		columns := rapid.SampledFrom([][]string{
			{"puzzle", "solution"}, {"id", "puzzle", "solution", "rating"}, {"solution", "quiz"}, {"id", "variant", "puzzle"}, {"puzzle"},
		}).Draw(t, "columns")
		headed := slices.Contains(columns, "variant") || len(columns) == 1 || rapid.Bool().Draw(t, "header")
		rows := make([][]string, rapid.IntRange(3, 12).Draw(t, "rows"))
		for i := range rows {
			fields := map[string]string{"id": fmt.Sprint(i), "puzzle": solved[:i+1] + zeros[i+1:], "solution": solved, "rating": "7.2", "variant": []string{"", "antiking"}[i%2]}
			fields["quiz"] = fields["puzzle"]
			for _, name := range columns {
				rows[i] = append(rows[i], fields[name])
			}
		}
		read := func() []string {
			var text strings.Builder
			if headed {
				text.WriteString(strings.Join(columns, separator) + "\n")
			}
			for _, row := range rows {
				text.WriteString(strings.Join(row, separator) + "\n")
			}
			t.Log(text.String())
			return summaries(readAll(t, strings.NewReader(text.String()), Options{}))
		}
		before := read()
		i := rapid.IntRange(map[bool]int{true: 0, false: 1}[headed], len(rows)-1).Draw(t, "row")
		for range rapid.IntRange(1, 2).Draw(t, "blows") {
			field := &rows[i][rapid.IntRange(0, len(columns)-1).Draw(t, "column")]
			if strings.HasPrefix(*field, "#") {
				continue // cut up, it would be a comment
			}
			cut := rapid.IntRange(0, len(*field)).Draw(t, "cut")
			*field = rapid.SampledFrom([]string{
				"NaN", "TODO", "#REF!", "error", "3", "x y z", "2.83E+78", `"` + *field, "[", "<td>", "none", "Some Words",
				(*field)[:cut] + separator + (*field)[cut:] + "1", (*field)[:cut] + "7", (*field)[:cut] + " " + (*field)[cut:] + "o",
			}).Draw(t, "damage")
		}
		if rapid.IntRange(0, 5).Draw(t, "short") == 5 && headed {
			rows[i] = rows[i][:rapid.IntRange(1, len(columns)).Draw(t, "fields")]
		}
		after := read()
		if len(before) != len(rows) || len(after) != len(rows) || !slices.Equal(before[:i], after[:i]) || !slices.Equal(before[i+1:], after[i+1:]) {
			t.Fatalf("row %d: got %q, before %q", i+1, after, before)
		}
	})
}
