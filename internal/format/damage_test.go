package format

import (
	"fmt"
	"strings"
	"testing"
)

func TestEveryRecordOfADataSetGetsOneResult(t *testing.T) {
	const lost = "this record has a solution, but its puzzle"
	columns := func(name func(i int) string) string {
		var names []string
		for i := range 81 {
			names = append(names, name(i))
		}
		return strings.Join(names, ",") + "\n" + strings.Join(characters(zeros), ",")
	}
	list := listOf(nine)
	checkForms(t, []form{
		{name: "# in a name", in: `2,"Daily #12",` + nine + "\nPuzzle #3: " + nine + "\n" + solved + ",C# port," + nine, want: want(nine, nine, nine)},
		{name: "no puzzle under a header", in: "id,puzzle,solution\n1,," + solved + "\n2,2.83E+78," + solved, want: want("2: "+lost, "3: "+lost)},
		{name: "no puzzle after one", in: nine + "," + solved + "\nNULL," + solved + "\n" + solved + "," + solved, want: want(nine, "2: "+lost, solved)},
		{name: "only solutions", in: "id,solution\n1," + solved, want: want(solved)},
		{name: "strange blanks", in: strings.Repeat("o", 81) + "," + solved, want: want("1: r1c1 holds")},
		{name: "null puzzle", in: `{"puzzle":null,"solution":"` + solved + `"}`, want: want("1: the JSON object has no puzzle")},
		{name: "cut line", in: nine + "\n" + nine[:9] + "\n" + nine, want: want(nine, "2: the line has 9 cells", nine)},
		{name: "placeholder", in: nine + "\nN/A\n" + nine + "\nend", want: want(nine, `2: "N/A" stands`, nine)},
		{name: "cut list", in: list + "\n" + list[:len(list)-30] + "\n" + list + "\n" + list, want: want(nine, "2: ", nine, nine)},
		{name: "numbered columns", in: columns(func(i int) string { return fmt.Sprint(i) }), want: want(nine)},
		{name: "named columns", in: columns(func(i int) string { return fmt.Sprintf("r%dc%d", i/9+1, i%9+1) }), want: want(nine)},
		{name: "remarks", in: grid + "Difficulty: Easy\n\n" + grid + "Rating: 7.2", want: want(nine, nine)},
		{name: "quoted post", in: "> " + strings.Join(gridRows, "> "), want: want(nine)},
	})
}

func TestRulesInOtherSpellingsAreNotDropped(t *testing.T) {
	var forms []form
	for _, rule := range []string{
		"- diagonal down", "* antiking", "1. antiking", "`antiking`", "Rules: diagonal down",
		"main diagonal", "knight", "killer 3 a1 a2",
	} {
		forms = append(forms, form{name: rule, in: grid + "\n" + rule + "\n" + grid, want: want("11: ", nine)})
	}
	for _, member := range []string{`"variant":"diagonal"`, `"type":"Killer"`, `"rule":["antiking"]`, `"variants":["x"]`} {
		forms = append(forms, form{name: member, in: `{"puzzle":"` + nine + `",` + member + "}", want: want("1: the key")})
	}
	checkForms(t, append(forms,
		form{name: "classic", in: `{"puzzle":"` + nine + `","variant":"Classic","type":"daily"}`, want: want(nine)},
		form{name: "under a heading", in: grid + "\nRules:\nantiking", want: want(nine + " + antiking")},
	))
}
