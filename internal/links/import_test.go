package links_test

import (
	"fmt"
	"net/url"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"satgrid/internal/links"
	"satgrid/internal/rules"
	"satgrid/internal/testkit"
	"satgrid/puzzle"
)

// document returns the JSON of an empty 4x4 grid with more keys.
func document(keys string) string {
	return `{"size":4,"grid":[[{},{},{},{}],[{},{},{},{}],[{},{},{},{}],[{},{},{},{}]],` + keys + `}`
}

func mustImport(t *testing.T, text string) links.Imported {
	t.Helper()
	im, err := links.Import(text)
	if err != nil {
		t.Fatalf("%.300s: %v", text, err)
	}
	return im
}

func TestCasesFromTextAndLink(t *testing.T) {
	for _, c := range testkit.Cases(t, "variants") {
		im := mustImport(t, c.Link)
		if im.Shape != puzzle.Sudoku(c.Size) || !slices.Equal(im.Clues, c.Givens) {
			t.Errorf("%s: the link gives\n%v", c.Name, im.Clues)
		}
		if got, want := slices.Sorted(slices.Values(im.Rules)), slices.Sorted(slices.Values(c.Rules)); !slices.Equal(got, want) {
			t.Errorf("%s: the link gives %q, want %q", c.Name, got, want)
		}
		if err := apply(t, im.Shape, c.Givens, c.Rules...).Check(c.Smallest); err != nil {
			t.Errorf("%s: %v", c.Name, err)
		}
	}
}

var keyTests = []struct{ keys, want string }{
	{`"killercage":[{"cells":["R1C1","R1C2"],"value":3},{"cells":["R2C1"],"value":""},{"cells":["R3C1"],"value":null}]`,
		"distinct r2c1; distinct r3c1; cage 3 r1c1 r1c2"},
	{`"littlekillersum":[{"cell":"R5C3","direction":"UL","value":"4"},{"cell":"R3C0","direction":"UR","value":"5"},
		{"cell":"R2C5","direction":"DL","value":"6"},{"cell":"R0C0","direction":"DR","value":""}]`,
		"sum 4 r4c2 r3c1; sum 5 r2c1 r1c2; sum 6 r3c4 r4c3"},
	{`"arrow":[{"cells":["R1C1","R1C2"],"lines":[["R1C2","R2C2"],["R1C1","R2C1","R3C1"],["R1C1"]]}]`,
		"arrow r1c1 r1c2 = r2c2; arrow r1c1 r1c2 = r2c1 r3c1"},
	{`"thermometer":[{"lines":[["R1C1","R1C2"],["R1C1","R2C1"]]}]`, "thermo r1c1 r1c2; thermo r1c1 r2c1"},
	{`"difference":[{"cells":["R1C1","R1C2"],"value":"2"}],"ratio":[{"cells":["R2C1","R2C2"],"value":"3"}]`,
		"white 2 r1c1 r1c2; black 3 r2c1 r2c2"},
	{`"xv":[{"cells":["R1C1","R1C2"],"value":"v"},{"cells":["R2C1","R2C2"],"value":""}]`, "v r1c1 r1c2"},
	{`"whispers":[{"lines":[["R1C1","R1C2"],["R2C1","R2C2"]],"value":"3"}]`, "whisper 3 r1c1 r1c2; whisper 3 r2c1 r2c2"},
	{`"minimum":[{"cell":"R1C1"},{"cell":"R1C2"}],"maximum":[{"cell":"R4C4"}]`, "minimum r1c1 r1c2; maximum r4c4"},
	{`"clone":[{"cells":["R1C1","R1C2"],"cloneCells":["R3C3","R3C4"]}]`, "clone r1c1 r1c2 = r3c3 r3c4"},
	{`"negative":["xv","ratio"]`, "negative black; negative xv"},
	{`"antiking":false,"odd":[ ],"sandwichsum":[],"fog":null,"negative":[],"title":7,"cage":[{"cells":["R1C1"]}]`, ""},
	{`"grid":[[{"region":null},{"region":null}],[{},{}]],"size":2`, "jigsaw .. BB"},
	{`"grid":[[{},{"region":1}],[{},{"region":0}]],"size":"2","disjointgroups":true`, "jigsaw AB BA; disjoint regions"},
	{`"grid":[[{"region":-1},{"region":-1}],[{},{}]],"size":2`, "jigsaw .. BB"},
	{`"grid":[[{"parity":"Odd","extreme":"Minimum"},{"parity":"Even"}],[{},{"extreme":"Maximum"}]],"size":2`,
		"odd r1c1; even r1c2; minimum r1c1; maximum r2c2"},
	{`"killercage":[{"cells":["R1C1","R1C2"],"value":"0"}]`, "distinct r1c1 r1c2"},
	{`"betweenline":[{"lines":[["R1C1","R1C2"],["R2C1","R2C2","R2C3"]]}],"doublearrow":[{"lines":[["R1C1","R1C2"]]}]`, "between r2c1 r2c2 r2c3"},
	{`"quadruple":[{"cells":["R1C1","R1C2","R2C1","R2C2"],"values":[1,"2"]},{"cells":["R1C1"],"values":[]}]`, "quad 1 2 r1c1 r1c2 r2c1 r2c2"},
	{`"sandwichsum":[{"cell":"R0C1","value":"0"},{"cell":"R0C2","value":""}],"xsum":[{"cell":"R2C5","value":3}],"skyscraper":[{"cell":"R5C4","value":"2"}]`,
		"sandwich 0 r1c1 r2c1 r3c1 r4c1; xsum 3 r2c4 r2c3 r2c2 r2c1; skyscraper 2 r4c4 r3c4 r2c4 r1c4"},
	{`"rowindexer":[{"cells":["R1C1"]}],"columnindexer":[{"cells":["R1C2"]}],"boxindexer":[{"cells":["R1C3"]}]`, "index column r1c2; index row r1c1; index box r1c3"},
	{`"metadata":{"antiking":true,"antiknight":"false"}`, "antiking"},
	{`"cage":[{"value":"antiknight: true"},{"cells":["R1C1"],"value":"antiking: true","outlineC":"#ffffff00"}]`, "antiknight; antiking"},
	{`"grid":[[{"region":0},{}],[{"region":1},{}]],"size":2`, ""},
}

func TestKeys(t *testing.T) {
	for _, test := range keyTests {
		if got := strings.Join(mustImport(t, document(test.keys)).Rules, "; "); got != test.want {
			t.Errorf("%s: got %q, want %q", test.keys, got, test.want)
		}
	}
}

func TestNotes(t *testing.T) {
	const (
		renban = `"renban":[{"lines":[["R1C1","R1C2"]]}],`
		line   = `"line":[{"lines":[["R1C1","R1C2"]]`
	)
	for keys, want := range map[string]string{
		renban + line + `,"fromConstraint":"Renban"}]`: "",
		renban + line + `,"isNewConstraint":true}]`:    "",
		renban + line + `}]`:                           "no rule (line)",
		line + `,"fromConstraint":"Renban"}]`:          "no rule (line)",
		`"circle":7`:                                   "no rule (circle)",
		`"cage":[{"cells":["R1C1"],"value":"FOW"},{"value":"author: A"}],"text":[{"cells":["R1C1"]}]`: "",
		`"cage":[{"cells":["R1C1"],"value":"DR3"}]`:                                                   "no rule (cage)",
		`"cage":[{"cells":["R1C1"],"value":"antiking: true"}]`:                                        "no rule (cage)",
		`"size":1,"grid":[[{"value":1}]]`:                                                             "",
		`"size":2,"grid":[[{"value":1},{"value":2}],[{"value":2},{"value":1}]],"solution":"2112"`:     "4 digits",
		`"metadata":{"toroidal":true}`:                                                                `the setting "toroidal"`,
		`"killercage":[{"cells":["R1C1"],"value":"<10"}]`:                                             `the label "<10" on a cage`,
		`"xsum":[{"cell":"R0C1","value":"?"}]`:                                                        `the label "?" outside`,
		`"arrow":[{"cells":["R1C1"],"lines":[]}]`:                                                     "a circle has no arrow",
		`"size":1,"grid":[[{"c":"#A8A8A8"}]]`:                                                         "no rule (cell colour)",
	} {
		got := strings.Join(mustImport(t, document(keys)).Notes, "; ")
		if !strings.Contains(got, want) || want == "" && got != "" {
			t.Errorf("%s: got %q, want %q", keys, got, want)
		}
	}
}

func TestSettings(t *testing.T) {
	im := mustImport(t, document(`"ruleset":"One.","metadata":{"title":"T","solution":"1234341221434321"},"cage":[{"value":"rules: Two."}]`))
	if im.Title != "T" || im.Prose != "One.\nTwo." || len(im.Solution) != 16 {
		t.Errorf("got %+v", im)
	}
}

func TestPillAboveNine(t *testing.T) {
	pill := func(shaft int) string {
		row := "[" + strings.Repeat("{},", 11) + "{}]"
		return `{"grid":[` + strings.Repeat(row+",", 11) + row + `],"arrow":[{"cells":["R1C1","R1C2"],"lines":[["R1C2"` + strings.Repeat(`,"R2C2"`, shaft) + `]]}]}`
	}
	if marks := mustImport(t, pill(9)).Marks; marks[0].Max() != 12 || marks[1].Max() != 9 {
		t.Errorf("the pill may hold %v", marks[:2])
	}
	_, err := links.Import(pill(10))
	wantError(t, err, "values above 9")
}

func TestMoreRegionsThanLetters(t *testing.T) {
	var rows []string
	for r := range 30 {
		var row []string
		for c := range 30 {
			row = append(row, fmt.Sprintf(`{"region":%d}`, (r+c)%30))
		}
		rows = append(rows, "["+strings.Join(row, ",")+"]")
	}
	im := mustImport(t, `{"grid":[`+strings.Join(rows, ",")+`]}`)
	regions := apply(t, im.Shape, nil, im.Rules...).ExtraRules()[0].Distinct
	if len(regions) != 30 || regions[29][28] != (puzzle.Cell{Row: 28, Col: 1}) {
		t.Errorf("the regions are not the broken diagonals: %v", regions)
	}
}

func TestCluesAndMarks(t *testing.T) {
	got := mustImport(t, `{"title":"Two","size":2,"grid":[[{"value":1,"given":true},{"value":"?"}],
		[{"givenPencilMarks":[2],"centerPencilMarks":[1]},{"given":true,"givenPencilMarks":[]}]]}`)
	want := links.Imported{Title: "Two", Shape: puzzle.Sudoku(2), Clues: puzzle.Grid{1, 0, 0, 0}, Marks: []puzzle.Set{puzzle.SetOf(1, 2), puzzle.SetOf(1, 2), puzzle.SetOf(2), puzzle.SetOf(1, 2)}}
	want.Notes = []string{"the digit in r1c2 is entered and not given, so it was left out"}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
	p, err := got.Puzzle()
	if err != nil {
		t.Fatal(err)
	}
	if free := puzzle.SetOf(1, 2); !slices.Equal(p.Marks(), []puzzle.Set{free, free, puzzle.SetOf(2), free}) {
		t.Errorf("the marks are %v", p.Marks())
	}
}

func TestFaultyDocuments(t *testing.T) {
	for _, test := range []struct{ keys, want string }{
		{`"sumdot":[{}]`, `the f-puzzles rule "sumdot" is not supported`},
		{`"sumdot":[{}],"chaos":true`, `rules "chaos", "sumdot" are not supported`},
		{`"sandwichsum":[{"cell":"R0C0","value":"5"}]`, "r0c0 is not beside a row or a column"},
		{`"quadruple":[{"cells":["R1C1"],"values":["r1c2"]}]`, "is not a whole number"},
		{`"metadata":{"norowcol":true},"sandwichsum":[{"cell":"R0C1","value":"0"}]`, "holds each digit once"},
		{`"cage":[{"value":"antiking: maybe"}]`, "neither true nor false"},
		{`"grid":[[{"parity":"Prime"}]],"size":1`, `r1c1: "Prime" is not Odd`},
		{`"negative":["foursome"]`, `"negative foursome" is not supported`},
		{`"negative":"xv"`, "negative: unexpected string"},
		{`"antiking":"yes"`, "antiking: unexpected string"},
		{`"size":9`, `the size is "9", but the grid has 4 rows`},
		{`"grid":null`, `no "grid"`},
		{`"grid":[[1]],"size":1`, "grid: unexpected number"},
		{`"grid":[[{},{}],[{}]],"size":2`, "row 2 has 1 cells, not 2"},
		{`"grid":[` + strings.Repeat("[],", 144) + `[]],"size":145`, "past the limit of 144x144"},
		{`"grid":[[{"value":2,"given":true}]],"size":1`, `r1c1: "2" is not a value from 1 to 1`},
		{`"grid":[[{"givenPencilMarks":[0]}]],"size":1`, `r1c1: "0" is not a value`},
		{`"grid":[[{"region":1}]],"size":1`, "the region of r1c1 is not null or a number from -1 to 0"},
		{`"grid":[[{"region":1},{}],[{},{}]],"size":2`, "the region at r1c1 has 3 cells, but there are only 2 digits"},
		{`"ratio":[{"cells":["R1C1"],"value":"<10"}]`, `ratio: the value "<10" is not a whole number`},
		{`"killercage":[{"cells":["R1C1 R1C2"]}]`, "is not a cell"},
		{`"killercage":[{"cells":["R1C1",null]}]`, `"null" is not a cell`},
		{`"killercage":[{"cells":["R5C1"],"value":"3"}]`, "cage: r5c1 is outside the 4x4 grid"},
		{`"killercage":[{"cells":"R1C1"}]`, `unexpected string in "cells"`},
		{`"renban":[{"cells":["R1C1"]}]`, `renban: an item has no "lines"`},
		{`"arrow":[{"cells":["R1C1"]}]`, `arrow: an item has no "lines"`},
		{`"arrow":[{"lines":[["R1C1","R1C2","R1C3"]]}]`, "arrow: want"},
		{`"odd":[{"cells":["R1C1"]}]`, `odd: an item has no "cell"`},
		{`"xv":[{"cells":["R1C1","R1C2"],"value":"XV"}]`, "neither X nor V"},
		{`"littlekillersum":[{"cell":"R0C1","direction":"D","value":"3"}]`, "not UL, UR, DL or DR"},
		{`"littlekillersum":[{"cell":"R0C1","direction":"UR","value":"3"}]`, "UR at r0c1 does not point into the grid"},
		{`"whispers":[{"value":"` + strings.Repeat("1", 2000) + `","lines":[` + strings.Repeat(`["R1C1"],`, 2000) + `[]]}]`, "as rule lines it is past the limit"},
		{`"title":"` + strings.Repeat("a", 1<<20) + `"`, "past the limit of 1 MiB"},
		{`"title":`, "not an f-puzzles puzzle"},
	} {
		im, err := links.Import(document(test.keys))
		if err == nil {
			_, err = im.Puzzle()
		}
		wantError(t, err, test.want)
	}
}

func TestIsDocument(t *testing.T) {
	for text, want := range map[string]bool{
		document(`"title":""`): true, `{"grid": [ [ {} ] ]}`: true,
		`{"size":1,"grid":[[0]]}`: false, `[[{}]]`: false, `{"grid":"1.."}`: false, `{"grid":[[{}`: false,
	} {
		if got := links.IsDocument(text); got != want {
			t.Errorf("IsDocument(%s) = %v", text, got)
		}
	}
}

// sample returns a link's payload, which has both "+" and "/" in it.
func sample(tb testing.TB) string {
	_, payload, _ := strings.Cut(testkit.Cases(tb, "variants")[0].Link, "?load=")
	return payload
}

func TestFormsOfLink(t *testing.T) {
	payload := sample(t)
	want := mustImport(t, "https://www.f-puzzles.com/?load="+payload)
	for _, link := range []string{
		" f-puzzles.com/?load=" + payload + "\n",
		"HTTP://f-puzzles.com/?a=b&load=" + url.QueryEscape(payload) + "&c=d#e",
		"https://f-puzzles.com/?load=" + strings.ReplaceAll(payload, "+", " "),
		"https://f-puzzles.com/?load=" + strings.ReplaceAll(payload, "+", "%20"),
		"https://f-puzzles.com/?load=" + payload[:70] + "\r\n" + strings.TrimRight(payload[70:], "="),
		"https://sudokupad.app/fpuzzles" + payload + "?setting-nogrid=1",
		"https://app.crackingthecryptic.com/sudoku/?puzzleid=fpuzzles" + url.QueryEscape(payload),
		"fpuzzles" + payload,
	} {
		if got := mustImport(t, link); !links.IsLink(link) || !reflect.DeepEqual(got, want) {
			t.Errorf("%.60s gives %+v", link, got)
		}
	}
	for _, text := range []string{"", "fpuzzles.json", "f-puzzles.com.txt", "http.txt", "Grid 01", document(`"ruleset":"https://a/?load=N4"`)} {
		if links.IsLink(text) {
			t.Errorf("%q is taken for a link", text)
		}
	}
}

func TestFaultyLinks(t *testing.T) {
	const start = "https://f-puzzles.com/?load="
	payload := strings.TrimRight(sample(t), "=")
	huge, err := os.ReadFile("testdata/expands-to-20MB.txt")
	if err != nil {
		t.Fatal(err)
	}
	for _, test := range []struct{ link, want string }{
		{start, "cut short"},
		{start + payload[:len(payload)-3], "cut short"},
		{start + payload[:50] + "%2", "cut short"},
		{start + payload[:50] + "%zz" + payload[50:], "damaged"},
		{start + payload[:50] + "!" + payload[50:], "damaged"},
		{start + string(huge), "expands past the limit of 1 MiB"},
		{start + "IZA=", "not an f-puzzles puzzle"},
		{"https://sudokupad.app/sclN4IgzglgXgpiBcBOANCA", `only SudokuPad links in the "fpuzzles" form`},
		{"ctcN4IgzglgXgpiBcBOANCA", `the "ctc" form holds a drawing`},
		{"https://sudokumaker.app/?puzzle=", "cut short"},
		{"sudokupad.app/abc123", "a short link is not fetched"},
		{"https://www.f-puzzles.com/?id=abc123", "nothing is fetched"},
	} {
		_, err := links.Import(test.link)
		wantError(t, err, test.want)
	}
}

func FuzzImportJSON(f *testing.F) {
	for _, test := range keyTests {
		f.Add(document(test.keys))
	}
	f.Fuzz(checkImport)
}

func FuzzImportLink(f *testing.F) {
	for _, c := range testkit.Cases(f, "variants") {
		f.Add(c.Link)
	}
	f.Add("https://sudokupad.app/fpuzzles" + url.QueryEscape(sample(f)))
	f.Fuzz(checkImport)
}

func checkImport(t *testing.T, text string) {
	im, err := links.Import(text)
	if err == nil {
		_, err = im.Puzzle()
	}
	if err != nil {
		return
	}
	for _, line := range im.Rules {
		want := rules.Whole
		if im.Shape.Width != 0 && strings.HasPrefix(line, "jigsaw") {
			want = rules.Likely // Only the rows of a square are surely not a title.
		}
		if _, likeness := rules.Recognise(line); likeness < want || strings.Contains(line, "\n") {
			t.Errorf("%q is not a rule line", line)
		}
	}
}
