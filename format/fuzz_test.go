package format

import (
	"bytes"
	"io"
	"regexp"
	"slices"
	"strings"
	"testing"

	"satgrid/internal/rules"
	"satgrid/internal/text"
	"satgrid/puzzle"
)

// fuzz checks that any input ends, gives each line exactly one role, gives some
// record or error, and gives only records that make a puzzle and read back.
func fuzz(f *testing.F, fixtures []string, seeds ...string) {
	for _, name := range fixtures {
		if !strings.Contains(name, "/") {
			name = "formats/" + name
		}
		f.Add(readFixture(f, name), byte(0))
	}
	for i, seed := range seeds {
		f.Add([]byte(seed), byte(0))
		f.Add([]byte(seed), byte(i+1))
	}
	options := []Options{
		{}, {Kind: puzzle.KindMagic}, {Kind: puzzle.KindLatin}, {Box: puzzle.Box{Rows: 2, Cols: 2}}, {Symbols: "wörd"},
		{Input: InputLine}, {Input: InputGrid}, {Input: InputMarks}, {Input: InputVariant}, {Input: InputCells},
	}
	f.Fuzz(func(t *testing.T, text []byte, choice byte) {
		opts := options[int(choice)%len(options)]
		roles, last := map[int][]role{}, 0
		audit := func(l *line, r role) {
			roles[l.number], last = append(roles[l.number], r), max(last, l.number)
			if l.kind == wordsLine && l.rule >= rules.Sure && (r == titleRole || r == commentRole) && !namesColumns.MatchString(l.text) {
				t.Errorf("line %d names cells, but is passed over", l.number)
			}
		}
		records, stopped := 0, false
		for record, err := range read("in", bytes.NewReader(text), opts, audit) {
			records++
			if bad, ok := err.(*Error); ok {
				if stopped = stopped || strings.Contains(bad.Error(), "zero byte") || strings.Contains(bad.Error(), "limit"); bad.Source.Line < 1 {
					t.Fatalf("an error without a place: %v", err)
				}
			} else if _, err := puzzle.New(record.Shape, record.Clues); err != nil {
				t.Fatalf("record %d is no puzzle: %v", records, err)
			} else if err := NewWriter(io.Discard, Auto).Write(Record{Shape: record.Shape, Clues: record.Clues, Style: record.Style}); err != nil {
				t.Fatalf("record %d cannot be written: %v", records, err)
			}
		}
		if records == 0 || records > len(text)+1 {
			t.Fatalf("%d records from %d bytes", records, len(text))
		}
		for number := 1; number <= max(last, countLines(text)) && !stopped; number++ {
			if len(roles[number]) != 1 {
				t.Fatalf("line %d has the roles %v", number, roles[number])
			}
		}
	})
}

// namesColumns is a header, which may have a column named after a cell.
var namesColumns = regexp.MustCompile(`[,;\t|]`)

func countLines(file []byte) int {
	decoded, _ := io.ReadAll(text.Decode(bytes.NewReader(file)))
	return len(slices.Collect(strings.Lines(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(decoded)))))
}

func FuzzLines(f *testing.F) {
	fuzz(f, want("lines-with-comments.txt", "id-puzzle-rating.txt", "dataset-with-header.csv", "12x12-line.txt", "pencilmarks-729.txt"),
		"8.6.5....\n", strings.Repeat(four+"\n", 16))
}

func FuzzGrids(f *testing.F) {
	fuzz(f, want("framed.txt", "box-drawing.txt", "sections.sdk", "16x16-A-to-P.txt", "candidate-grid.txt", "blank-lines-between-bands.txt"),
		"2\n1\n0\n2 2\n"+rowsOf(four, " "), "Title\n1-\n--\n")
}

func FuzzSheets(f *testing.F) {
	fuzz(f, want("spreadsheet.csv", "spreadsheet-title-bom.csv", "spreadsheet-utf16.tsv"), ",,,\n"+sheetOf(four)+",,,\n"+sheetOf(four),
		"0,0,0,0,\n|\n\t\t\t\n\n\t\t\t\n|\n", "8.6.5....\n''\n,,,,,,,,,1\n''\n,,,,,,,,,1\n")
}

func FuzzStructures(f *testing.F) {
	fuzz(f, want("array.json", "source-code-list.txt", "collection.opensudoku"),
		`[{"title":"a","grid":`+listOf(four)+`,"rules":["antiking"]},"`+four+`"]`, `{"size":1,"grid":[[{"value":1,"given":true}]]}`)
}

func FuzzRules(f *testing.F) {
	fuzz(f, nil, "Killer 1\n"+rowsOf(four, "")+"cage 3 r1c1 r1c2\n\nantiking\nKiller 2\n"+four+"\njigsaw AABB AABB CCDD CCDD\n",
		"https://f-puzzles.com/?load=N4IgzglgXgpiBcBGANCA5gJwgEwQbT2AF9ljSS8BdGogA\n")
}

func FuzzTables(f *testing.F) {
	fuzz(f, want("reading/table-bad-rows.csv", "reading/table-rule-column.csv", "reading/jigsaw-one-line.txt", "reading/cell-list-from-zero.csv"),
		"| id | puzzle |\n|---|---|\n| 1 | "+nine+" |\n", "id;puzzle\n1;\""+rowsOf(four, " ")+"\"\n")
}

func FuzzCodes(f *testing.F) {
	fuzz(f, want("reading/solo-id-x.txt", "reading/hodoku.txt", "reading/killer-short.txt", "reading/killer-jsudoku.txt", "reading/latin.pls",
		"reading/order-and-a-number.txt", "reading/jigsaw-region-grid.txt", "reading/chat-record.jsonl", "reading/link-markdown.txt"),
		`[{"val":1},{"val":null},{"val":null},{"val":1}]`)
}
