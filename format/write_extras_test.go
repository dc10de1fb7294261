package format

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"satgrid/internal/links"
	"satgrid/internal/testkit"
	"satgrid/puzzle"
)

// awkward has text that could pass for something else.
var awkward = []string{
	"Setter", "Größe 😀", "a # b", "two\nlines", "odd r1c1", "Killer Bee", `"quoted"`, "a,b;", "1234341221434321",
	strings.Repeat(".1", 40) + "2", "[[1,2],[2,1]]", "<b>", "Solution", "puzzle",
	"size 4x4", "\x00\x1b[0m", "https://example.org/a",
}

func drawDressedRecord(t *rapid.T) Record {
	oblong := puzzle.Shape{Kind: puzzle.KindLatin, Size: 2, Width: 4, Digits: puzzle.Digits{First: 0, Count: 4}}
	shapes := []puzzle.Shape{
		puzzle.Sudoku(9), puzzle.Sudoku(4), puzzle.Sudoku(12),
		puzzle.Latin(2), puzzle.Latin(5), puzzle.Magic(4), puzzle.Magic(3), oblong,
	}
	r := Record{
		Shape:  rapid.SampledFrom(shapes).Draw(t, "shape"),
		Title:  rapid.SampledFrom(append([]string{"", "", "Monday"}, awkward...)).Draw(t, "title"),
		Author: rapid.OneOf(rapid.Just(""), rapid.SampledFrom(awkward)).Draw(t, "author"),
		Style:  Style{Line: rapid.Bool().Draw(t, "line"), Compact: rapid.Bool().Draw(t, "compact")},
	}
	solution := puzzle.Grid{1, 2, 3, 4, 2, 1, 4, 3}
	if r.Shape != oblong {
		solution = shuffledGrid(rand.New(rand.NewPCG(1, 0)), r.Shape, 0)
	}
	r.Clues = slices.Clone(solution)
	for i := 1; i < len(solution); i += 2 {
		r.Clues[i] = puzzle.Blank
	}
	if rapid.Bool().Draw(t, "solved") {
		r.Solution = solution
	}
	if rapid.Bool().Draw(t, "ruled") {
		r.Rules = []Rule{{Text: "distinct r1c1 r1c2"}}
	}
	if rapid.Bool().Draw(t, "extras") {
		r.Prose = "No r1c1\nis odd."
		r.Extras = links.Extras{Fog: `{"foglight":["R1C1"]}`}.Pack()
	}
	return r
}

// Each part of a record reads back with its own puzzle, or else Omits names it.
func TestExtrasReadBackOrAreNamed(t *testing.T) {
	testkit.Property(t, 100, func(t *rapid.T) {
		layout := rapid.SampledFrom([]Layout{Auto, Line, Grid, Pretty, JSON}).Draw(t, "layout")
		records := rapid.SliceOfN(rapid.Custom(drawDressedRecord), 1, 3).Draw(t, "records")
		var out strings.Builder
		w := NewWriter(&out, layout)
		var omitted [][]string
		for _, r := range records {
			w.InFull = rapid.IntRange(0, 3).Draw(t, "full") > 0
			omitted = append(omitted, w.Omits(r))
			if err := w.Write(r); err != nil {
				t.Fatal(err)
			}
		}
		if err := w.Close(); err != nil {
			t.Fatal(err)
		}
		var read []Record
		for back, err := range Read("", strings.NewReader(out.String()), Options{}) {
			if err != nil {
				t.Fatalf("%v in\n%s", err, &out)
			}
			read = append(read, back)
		}
		if len(read) != len(records) {
			t.Fatalf("%d records in\n%s", len(read), &out)
		}
		for i, r := range records {
			checkExtras(t, r, read[i], omitted[i], out.String())
		}
	})
}

func checkExtras(t *rapid.T, r, back Record, omitted []string, text string) {
	if back.Shape != r.Shape || !slices.Equal(back.Clues, r.Clues) || !slices.Equal(back.RuleLines(), r.RuleLines()) {
		t.Fatalf("got the puzzle %+v from\n%s", back, text)
	}
	kept := map[string]bool{
		"title":           back.Title == r.Title,
		"author":          back.Author == r.Author,
		"written rules":   back.Prose == r.Prose,
		"fog":             back.fog() == r.fog(),
		"stated solution": slices.Equal(back.Solution, r.Solution),
	}
	for part, isKept := range kept {
		if isKept == slices.Contains(omitted, part) {
			t.Fatalf("the %s is kept: %v, and %q are omitted; got %+v from\n%s", part, isKept, omitted, back, text)
		}
	}
}

func TestTitledGridAfterALineAsLongAsItsRows(t *testing.T) {
	grid := shuffledGrid(rand.New(rand.NewPCG(1, 0)), puzzle.Sudoku(9), 0.5)
	in := "2 . 3 . 4 . 9 . 6\nkind magic\n\nMonday\n" + grid.String()
	if got := readAll(t, strings.NewReader(in), Options{}); len(got) != 2 || got[1].Shape != puzzle.Sudoku(9) {
		t.Errorf("got %q", summaries(got))
	}
}

func TestWhoseAuthor(t *testing.T) {
	const grid = "1...\n....\n....\n...2\n"
	for in, want := range map[string]string{
		"Gauthor: A\nGauthor: B\n":                        "A,B",
		"Gauthor: A # hard\nodd r1c2\n\nG":                "A,",
		"G\nAuthor: A\n\nG\nAuthor: B\n":                  "A,B",
		"Author: A\nGAuthor: B\nG":                        "A,B",
		"G\nAuthor: B\nG":                                 ",B",
		"G\nMonday\nAuthor: B\nG":                         ",B",
		`{"puzzle":"1..............2\nauthor: A"}` + "\n": "A",
		"author,puzzle\n'@a,1..............2\n":           "@a",
	} {
		var authors []string
		for r, err := range Read("", strings.NewReader(strings.ReplaceAll(in, "G", grid)), Options{}) {
			if err != nil {
				t.Fatalf("%q: %v", in, err)
			}
			authors = append(authors, r.Author)
		}
		if got := strings.Join(authors, ","); got != want {
			t.Errorf("%q: got %q, want %q", in, got, want)
		}
	}
}

// FuzzAuthor checks that any name reads back, and changes nothing else.
func FuzzAuthor(f *testing.F) {
	for _, name := range awkward {
		f.Add(name)
	}
	f.Fuzz(func(t *testing.T, name string) {
		var out strings.Builder
		if err := NewWriter(&out, Grid).Write(Record{Shape: puzzle.Sudoku(4), Author: name}); err != nil {
			t.Fatal(err)
		}
		back, err := Parse(out.String())
		if err != nil || back.Author != name || back.Rules != nil || back.Notes != nil {
			t.Errorf("got %+v, %v from\n%s", back, err, &out)
		}
	})
}
