package format

import (
	"bytes"
	"io"
	"slices"
	"strings"
	"testing"

	"satgrid/puzzle"
)

// fuzz checks that any input ends, gives some record or error, and gives only
// records that make a puzzle and read back.
func fuzz(f *testing.F, fixtures []string, seeds ...string) {
	for _, name := range fixtures {
		f.Add(readFixture(f, "formats", name), byte(0))
	}
	for i, seed := range seeds {
		f.Add([]byte(seed), byte(0))
		f.Add([]byte(seed), byte(i+1))
	}
	options := []Options{
		{}, {Kind: puzzle.KindMagic}, {Kind: puzzle.KindLatin}, {Box: puzzle.Box{Rows: 2, Cols: 2}}, {Symbols: "wörd"},
		{Input: inputLine}, {Input: inputGrid}, {Input: inputMarks}, {Input: inputVariant},
	}
	f.Fuzz(func(t *testing.T, text []byte, choice byte) {
		r := NewReader("in", bytes.NewReader(text), options[int(choice)%len(options)])
		for n := 0; ; n++ {
			record, err := r.Next()
			switch {
			case err == io.EOF && n == 0, n > len(text)+1:
				t.Fatalf("%d records from %d bytes", n, len(text))
			case err == io.EOF:
				return
			case err != nil:
				if bad := err.(*Error); bad.Source.Line < 1 || bad.Cause == "" {
					t.Fatalf("an error without a place or a cause: %v", err)
				}
				continue
			}
			if _, err := record.Puzzle(); err != nil {
				t.Fatalf("record %d is no puzzle: %v", n, err)
			}
			printed := AppendAuto(nil, record.Clues, record.Shape, record.Style)
			opts := Options{Kind: record.Shape.Kind, Box: record.Shape.Box, Symbols: record.Style.Symbols, Input: inputGrid}
			if record.Style.IsLine() {
				opts.Input = inputLine
			}
			if again := readAll(t, bytes.NewReader(printed), opts); len(again) != 1 || !slices.Equal(again[0].Clues, record.Clues) {
				t.Fatalf("%s reads back as %v", printed, again)
			}
		}
	})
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
