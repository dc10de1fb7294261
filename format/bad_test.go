package format

import (
	"bytes"
	"errors"
	"testing"
)

// badInputs gives the one message of each file in fixtures/bad.
var badInputs = map[string]string{
	"count-does-not-match.txt":         `1: 5 is not the size of the first puzzle, nor the number of puzzles, which is 2`,
	"empty-rows-hide-the-top.csv":      `1: the grid could start on line 1 or line 2: remove the empty rows that are not part of it`,
	"extra-row.txt":                    `1: the grid is 9 wide but 10 high`,
	"hex-from-0-or-1.txt":              `1: no cell is 0 or G, so the symbols could be 0-F or 1-9A-G: use --symbols 0123456789ABCDEF or --symbols 123456789ABCDEFG`,
	"json-cut-short.json":              `1: the bracket that opens here is not closed`,
	"json-with-rule-key.json":          `1: "cages" is a rule that is not supported here: use rule lines under "rules"`,
	"json-with-two-puzzles.json":       `1: both "easy" and "hard" could be the puzzle: name it "puzzle", or use --column`,
	"json-without-puzzle.json":         `1: the JSON object has no puzzle: want a key such as "puzzle" or "grid", or name the key with --column`,
	"line-of-80.txt":                   `1: the line has 80 cells, but a 9x9 puzzle has 81`,
	"line-of-82.txt":                   `1: the line has 82 cells, but a 9x9 puzzle has 81`,
	"list-not-closed.txt":              `1: the bracket that opens here is not closed`,
	"magic-without-kind.txt":           `1: r1c4 holds 13, but a 4x4 Sudoku has the values 1 to 4; for a magic square, use --kind magic`,
	"mark-out-of-place.txt":            `1: the pencil marks of r1c1 hold "5" in the place of 1`,
	"missing-row.txt":                  `2: the grid is 9 wide but 8 high`,
	"nested-too-deep.json":             `1: brackets are nested past the limit of 32 deep`,
	"no-puzzle.txt":                    `1: no puzzle found: ` + knownForms,
	"not-text.bin":                     `1: this is a zip archive, as an .xlsx or .ods workbook is: save the sheet as CSV`,
	"one-16x16-or-sixteen-4x4.txt":     `1: this could be one 16x16 grid or 16 puzzles of 4x4: use --input grid or --input line`,
	"rule-above-grid.txt":              `1: the rule "antiknight" has no puzzle above it: rule lines go under their grid`,
	"rule-cell-outside-grid.txt":       `11: thermo: r1c10 is outside the 9x9 grid`,
	"rule-on-puzzle-line.txt":          `1: a rule is on the puzzle's line: put it on a line of its own below`,
	"rule-unknown.txt":                 `10: the rule "wobble" is not supported; if the line is no rule, start it with #`,
	"short-puzzle-beside-solution.csv": `2: the line has 80 cells, but a 9x9 puzzle has 81`,
	"short-row.txt":                    `5: row 5 has 8 cells, but the grid is 9 wide`,
	"size-does-not-match.txt":          `1: 3 is not the size or the box side of the 4x4 grid under it, nor a count of puzzles`,
	"size-past-limit-above-grid.txt":   `1: n = 999999999 is past the limit of 144x144`,
	"size-past-limit.txt":              `1: n = 999999999 is past the limit of 144x144`,
	"size-without-grid.txt":            `1: n = 3 has no grid under it`,
	"tag-not-closed.opensudoku":        `2: the tag that starts here is not closed`,
	"two-puzzles-on-a-line.txt":        `1: two different puzzles are on this line: put each on its own`,
	"unknown-symbol.txt":               `4: r4c8 holds "&", which is not a blank or a number from 1 to 9`,
	"value-out-of-range.txt":           `5: r5c2 holds 12, but a 9x9 Sudoku has the values 1 to 9; for a magic square, use --kind magic`,
	"words-for-a-row.txt":              `5: row 5 is not a row of 9 cells: "(torn off)"`,
	"zero-blank-or-value.txt":          `1: 0 could be a blank or a value: use --symbols 123456789ABCDEFG for a blank, or --symbols 0123456789ABCDEF for a value`,
}

func TestBadInputs(t *testing.T) {
	for name, want := range badInputs {
		var got []error
		for record, err := range Read(name, bytes.NewReader(readFixture(t, "bad", name)), Options{}) {
			if err == nil {
				_, err = record.Puzzle(t.Context())
			}
			got = append(got, err)
		}
		if err := errors.Join(got...); err == nil || err.Error() != name+":"+want {
			t.Errorf("got %v\nwant %s:%s", err, name, want)
		}
	}
}
