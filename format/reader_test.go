package format

import (
	"bytes"
	"context"
	"encoding/gob"
	"encoding/json"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"golang.org/x/text/encoding/unicode"

	"satgrid/internal/testkit"
	"satgrid/internal/text/notation"
	"satgrid/puzzle"
)

func readFixture(tb testing.TB, elem ...string) []byte {
	tb.Helper()
	text, err := os.ReadFile(testkit.Fixture(elem...))
	if err != nil {
		tb.Fatal(err)
	}
	return text
}

type formatCase struct {
	File     string
	Smallest []puzzle.Grid
}

func formatCases(tb testing.TB) []formatCase {
	var cases []formatCase
	for text := range bytes.Lines(readFixture(tb, "cases", "formats.jsonl")) {
		var c formatCase
		if err := json.Unmarshal(text, &c); err != nil {
			tb.Fatal(err)
		}
		cases = append(cases, c)
	}
	return cases
}

func TestFormats(t *testing.T) {
	for _, c := range formatCases(t) {
		t.Run(c.File, func(t *testing.T) {
			text := readFixture(t, "formats", c.File)
			got := readAll(t, bytes.NewReader(text), Options{})
			if len(got) != len(c.Smallest) {
				t.Fatalf("got %v, want %d puzzles", got, len(c.Smallest))
			}
			for i, want := range c.Smallest {
				p, err := viaGob(t, got[i].Record).Puzzle(context.Background())
				if got[i].err != nil || err != nil {
					t.Fatal(got[i].err, err)
				}
				if err := p.Check(want); err != nil {
					t.Errorf("puzzle %d does not fit its solution: %v", i+1, err)
				}
				if p.Shape().Size <= 9 {
					if first := testkit.BruteForce(p, 1); len(first) != 1 || !slices.Equal(first[0], want) {
						t.Errorf("puzzle %d has the smallest solution %v, want %v", i+1, first, want)
					}
				} else if n, want := len(slices.DeleteFunc(slices.Clone(p.Clues()), isBlankValue)), clueCounts[c.File]; n != want {
					t.Errorf("%d clues, want %d", n, want)
				}
			}
			if slow := readAll(t, iotest.OneByteReader(bytes.NewReader(text)), Options{}); !reflect.DeepEqual(slow, got) {
				t.Errorf("a byte at a time gives %v, want %v", slow, got)
			}
		})
	}
}

// clueCounts are for the fixtures too large for brute force.
var clueCounts = map[string]int{
	"12x12-line.txt":    62,
	"16x16-0-to-F.txt":  102,
	"16x16-1-to-G.txt":  115,
	"16x16-A-to-P.txt":  102,
	"16x16-numbers.txt": 115,
	"25x25-A-to-Y.csv":  312,
}

func isBlankValue(v puzzle.Value) bool { return v == puzzle.Blank }

func viaGob(t *testing.T, in Record) (out Record) {
	var pipe bytes.Buffer
	if err := gob.NewEncoder(&pipe).Encode(in); err != nil {
		t.Fatal(err)
	}
	if err := gob.NewDecoder(&pipe).Decode(&out); err != nil {
		t.Fatal(err)
	}
	return out
}

func TestSpellingChangesNothing(t *testing.T) {
	utf16 := func(order unicode.Endianness, mark unicode.BOMPolicy) func(string) string {
		return func(s string) string {
			s, _ = unicode.UTF16(order, mark).NewEncoder().String(s)
			return s
		}
	}
	changes := map[string]func(string) string{
		"BOM":              func(s string) string { return "\ufeff" + s },
		"UTF-16LE":         utf16(unicode.LittleEndian, unicode.UseBOM),
		"UTF-16BE":         utf16(unicode.BigEndian, unicode.UseBOM),
		"CRLF":             strings.NewReplacer("\n", "\r\n").Replace,
		"CR":               strings.NewReplacer("\n", "\r").Replace,
		"double spacing":   strings.NewReplacer("\n", "\n\n").Replace,
		"trailing spaces":  strings.NewReplacer("\n", "  \n").Replace,
		"lower case":       strings.ToLower,
		"no final newline": func(s string) string { return strings.TrimSuffix(s, "\n") },
		"title":            func(s string) string { return "Puzzles of the week\n2024-03-09\n==========\n" + s },
		"unmarked UTF-16":  func(s string) string { return utf16(unicode.LittleEndian, unicode.IgnoreBOM)("\n" + s) },
		"full width":       strings.NewReplacer("1", "１", "0", "０").Replace,
	}
	for _, c := range formatCases(t) {
		text, err := unicode.UTF8BOM.NewDecoder().String(string(readFixture(t, "formats", c.File)))
		if err != nil || strings.Contains(c.File, "utf16") {
			continue
		}
		want := summaries(readAll(t, strings.NewReader(text), Options{}))
		for name, change := range changes {
			if got := summaries(readAll(t, strings.NewReader(change(text)), Options{})); !slices.Equal(got, want) {
				t.Errorf("%s with %s: got %q, want %q", c.File, name, got, want)
			}
		}
	}
}

func summaries(results []result) []string {
	var all []string
	for _, r := range results {
		all = append(all, r.String())
	}
	return all
}

func TestRecordDetails(t *testing.T) {
	six := "..3.5.24....53......1..5....2.3...1."
	narrow := puzzle.Shape{Kind: puzzle.KindSudoku, Size: 6, Box: puzzle.Box{Rows: 3, Cols: 2}}
	for _, c := range []struct {
		name, in string
		opts     Options
		line     int
		title    string
		shape    puzzle.Shape
		style    Style
	}{
		{name: "line", in: "\n# note\n" + nine, line: 3, shape: puzzle.Sudoku(9), style: Style{Line: true, Compact: true}},
		{name: "title", in: "X Sudoku\n+--+\n" + rowsOf(nine, " "), line: 3, title: "X Sudoku", shape: puzzle.Sudoku(9)},
		{name: "letters", in: rowsOf("a..b.ba...c.c..a", ""), line: 1, shape: puzzle.Sudoku(4), style: Style{Compact: true, Symbols: "ABCD"}},
		{name: "3x3", in: rowsOf("8.6.5....", " "), line: 1, shape: puzzle.Magic(3)},
		{name: "latin", in: rowsOf(four, " "), opts: Options{Kind: puzzle.KindLatin}, line: 1, shape: puzzle.Latin(4)},
		{name: "box lines", in: "3\n2\n" + rowsOf(six, " "), line: 3, shape: narrow},
		{name: "box line", in: "3x2\n" + rowsOf(six, " "), line: 2, shape: narrow},
		{name: "box bars", in: strings.Repeat(". . | . . | . .\n", 6), line: 1, shape: narrow},
		{name: "box flag", in: "2 3\n" + rowsOf(six, " "), opts: Options{Box: narrow.Box}, line: 2, shape: narrow},
		{name: "JSON", in: "{\n\"title\": \"Hi\",\n\"kind\": \"magic\",\n\"grid\": " + listOf(four) + "\n}", line: 4, title: "Hi", shape: puzzle.Magic(4)},
	} {
		got := readAll(t, strings.NewReader(c.in), c.opts)[0]
		want := Record{Source: Source{"in", c.line}, Title: c.title, Shape: c.shape, Style: c.style, Clues: got.Clues, Text: got.Text, Notes: got.Notes}
		if !reflect.DeepEqual(got.Record, want) {
			t.Errorf("%s: got %+v, %v; want %+v", c.name, got.Record, got.err, want)
		}
	}
}

func TestPencilMarks(t *testing.T) {
	slots := "1.3......" + "........." + "....5...." + strings.Repeat("123456789", 78)
	got := readAll(t, strings.NewReader(slots), Options{})[0]
	p, err := viaGob(t, got.Record).Puzzle(context.Background())
	if err != nil {
		t.Fatal(got.err, err)
	}
	want := []puzzle.Set{puzzle.SetOf(1, 3), {}, puzzle.SetOf(5), puzzle.Between(1, 9)}
	if !slices.Equal(p.Candidates()[:4], want) || got.Clues[2] != 5 {
		t.Errorf("got marks %v and clues %v", got.Marks[:4], got.Clues[:4])
	}

	got = readAll(t, strings.NewReader("31 . . .\n"+strings.Repeat(". . . 2\n", 3)), Options{Input: InputMarks})[0]
	if got.err != nil || got.Marks[0] != puzzle.SetOf(1, 3) || got.Marks[1] != puzzle.Between(1, 4) {
		t.Errorf("with --input marks, got %v, %v", got.Marks, got.err)
	}
}

func TestVariantCases(t *testing.T) {
	var text, links []byte
	cases := testkit.Cases(t, "variants")
	for _, c := range cases {
		text = append(notation.AppendGrid(text, c.Givens, puzzle.Latin(c.Size)), strings.Join(c.Rules, "\n")+"\n"...)
		links = append(links, c.Link+"\n"...)
	}
	for name, in := range map[string][]byte{"text": text, "links": links, "JSON": readFixture(t, "cases", "variants.jsonl")} {
		got := readAll(t, bytes.NewReader(in), Options{})
		if len(got) != len(cases) {
			t.Fatalf("%s: got %d records, want %d", name, len(got), len(cases))
		}
		for i, c := range cases {
			if !slices.Equal(got[i].Clues, c.Givens) || len(got[i].Rules) == 0 || name != "links" && !slices.Equal(got[i].RuleLines(), c.Rules) {
				t.Errorf("%s of %s: got %v", name, c.Name, got[i])
			}
		}
	}
}

func TestOptions(t *testing.T) {
	for want, opts := range map[string]Options{
		`the symbol 'A' is repeated`:                                        {Symbols: "ABCA"},
		`'.' cannot be a symbol: it marks blanks, frames or fields`:         {Symbols: "123."},
		`unknown kind "kakuro": want sudoku, magic, latin, free or samurai`: {Kind: "kakuro"},
		`a magic square has no boxes`:                                       {Kind: puzzle.KindMagic, Box: puzzle.Box{Rows: 2, Cols: 2}},
		`a 169x169 grid is past the limit of 144x144`:                       {Box: puzzle.Box{Rows: 13, Cols: 13}},
		`0x3 boxes fit no grid from 1x1 to the limit of 144x144`:            {Box: puzzle.Box{Cols: 3}},
	} {
		if err := opts.Validate(); err == nil || err.Error() != want {
			t.Errorf("%+v: got %v, want %s", opts, err, want)
		}
	}
	if err := (Options{Input: "csv"}).Validate(); err == nil {
		t.Error("an unknown input format was accepted")
	}
}

func BenchmarkRead(b *testing.B) {
	for _, c := range []struct{ name, text string }{
		{"line", nine + "\n"},
		{"csv", nine + "," + solved + "\n"},
		{"grid", rowsOf(nine, " ") + "\n"},
		{"killer", nine + "\n" + strings.Repeat("cage 12 r1c1 r1c2 r1c3\n", 27)},
		{"JSON", `{"id":7,"puzzle":"` + nine + `"}` + "\n"},
	} {
		b.Run(c.name, func(b *testing.B) {
			b.ReportAllocs()
			for _, err := range Read("in", repeated(c.text, b.N), Options{}) {
				if err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
