package format

import (
	"bytes"
	"errors"
	"io"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"satgrid/internal/rules"
	"satgrid/internal/testkit"
	"satgrid/internal/text"
	"satgrid/puzzle"
)

var fuzzOptions = []Options{
	{}, {Kind: puzzle.KindMagic}, {Kind: puzzle.KindLatin}, {Box: puzzle.Box{Rows: 2, Cols: 2}}, {Symbols: "wörd"},
	{Input: InputLine}, {Input: InputGrid}, {Input: InputMarks}, {Input: InputVariant}, {Input: InputCells},
	{Column: "puzzle"}, {Lenient: true}, {Kind: puzzle.KindSamurai}, {Kind: puzzle.KindFree},
	{Shape: puzzle.Shape{Kind: puzzle.KindLatin, Size: 2, Width: 3}},
}

// FuzzRead checks that any input is read in good time, gives some record or error,
// gives only records that read back, and loses no rule.
func FuzzRead(f *testing.F) {
	for _, folder := range []string{"formats", "reading", "strangers", "bad"} {
		paths, _ := filepath.Glob(testkit.Fixture(folder, "*"))
		for _, path := range paths {
			if seed, err := os.ReadFile(path); err == nil && len(seed) < 3000 {
				f.Add(seed, byte(0))
			}
		}
	}
	for i, seed := range []string{
		"8.6.5....\n", strings.Repeat(four+"\n", 16), "2\n1\n0\n2 2\n" + rowsOf(four, " "), "Title\n1-\n--\n",
		",,,\n" + sheetOf(four) + ",,,\n" + sheetOf(four), "0,0,0,0,\n|\n\t\t\t\n\n\t\t\t\n|\n",
		"8.6.5....\n''\n,,,,,,,,,1\n''\n,,,,,,,,,1\n",
		"[\n" + `{"title":"a","grid":` + listOf(four) + `,"rules":["antiking"]},` + "\n" + `"` + four + `"]`,
		`{"size":1,"grid":[[{"value":1,"given":true}]]}`, `[{"val":1},{"val":null},{"val":null},{"val":1}]`,
		"Killer 1\n" + rowsOf(four, "") + "cage 3 r1c1 r1c2\n\nantiking\nKiller 2\n" + four + "\njigsaw AABB AABB CCDD CCDD\n",
		"| id | puzzle |\n|---|---|\n| 1 | " + nine + " |\n", "id;puzzle\n1;\"" + rowsOf(four, " ") + "\"\n",
		"https://f-puzzles.com/?load=N4IgzglgXgpiBcBGANCA5gJwgEwQbT2AF9ljSS8BdGogA\n",
		"id,link\n1,https://sudokupad.app/sclN4Ig" + strings.Repeat("0a1/b2", 12) + "\n",
		`{"puzzle":"ctcN4Ig` + strings.Repeat("0a1^b2", 12) + `"}`, "https://example.com/?bd=" + zeros,
	} {
		f.Add([]byte(seed), byte(0))
		f.Add([]byte(seed), byte(i+1))
	}
	for _, example := range boardExamples {
		f.Add([]byte(example.in), byte(0))
	}
	f.Fuzz(func(t *testing.T, input []byte, choice byte) {
		opts := fuzzOptions[int(choice)%len(fuzzOptions)]
		checkSpeed(t, input, opts)
		checkRecords(t, input, opts)
		checkNoRuleIsLost(t, input, opts)
	})
}

// checkSpeed fails for an input that takes thousands of times as long as others of
// its length. Only one that is slow again and again counts, as the machine may be busy.
func checkSpeed(t *testing.T, input []byte, opts Options) {
	allowed := time.Second + time.Duration(len(input))*20*time.Microsecond
	endless := time.AfterFunc(20*allowed, func() { panic("reading does not end") })
	defer endless.Stop()
	for range 3 {
		start := time.Now()
		for range Read("in", bytes.NewReader(input), opts) {
		}
		if time.Since(start) < allowed {
			return
		}
	}
	t.Fatalf("%d bytes take more than %v", len(input), allowed)
}

func checkRecords(t *testing.T, input []byte, opts Options) {
	records := 0
	for record, err := range Read("in", bytes.NewReader(input), opts) {
		records++
		if err != nil {
			if bad, ok := err.(*Error); !ok || bad.Source.Line < 1 {
				t.Fatalf("an error without a place: %v", err)
			}
			continue
		}
		cells := Record{Shape: record.Shape, Clues: record.Clues, Style: record.Style}
		var written strings.Builder
		if err := NewWriter(&written, Auto).Write(cells); err != nil {
			t.Fatalf("record %d cannot be written: %v", records, err)
		}
		back, err := Parse(written.String())
		if err != nil || back.Shape != record.Shape || !slices.Equal(back.Clues, record.Clues) {
			t.Fatalf("record %d is written as\n%sand reads back as %v, %v", records, &written, back.Clues, err)
		}
	}
	if records == 0 || records > len(input)+1 {
		t.Fatalf("%d records from %d bytes", records, len(input))
	}
}

// checkNoRuleIsLost wants each line that names cells to be in the text of a block,
// or to be the subject of an error. It excuses only the lines that a table has for
// a header, that are inside markup, or that come after reading has had to stop.
func checkNoRuleIsLost(t *testing.T, input []byte, opts Options) {
	x := newSyntax(opts)
	var kept strings.Builder
	refused := false
	stop := math.MaxInt
	for b := range split("in", bytes.NewReader(input), x) {
		kept.WriteString(b.text + b.body + "\n")
		if b.solution != nil {
			kept.WriteString(b.solution.body + "\n")
		}
		if b.table != nil && b.table.isHeaded() {
			kept.WriteString(b.table.shown.Header)
		}
		for _, err := range append(b.refused, b.err) {
			refused = refused || err != nil && isAboutLineAbove(err)
		}
		if endsReading(b) {
			stop = min(stop, b.source.Line)
		}
	}
	decoded, _ := io.ReadAll(text.Decode(bytes.NewReader(input)))
	stream := text.NewStream(bytes.NewReader(input))
	for number := 1; number < stop; number++ {
		raw, _, err := stream.Next()
		if err != nil {
			return
		}
		l := newLine(number, raw)
		x.classify(l)
		if l.kind != wordsLine || l.likeness < rules.Sure || strings.Contains(kept.String(), strings.TrimSpace(raw)) {
			continue
		}
		mayBeHeader := l.likeness == rules.Sure && strings.ContainsAny(raw, ",;\t| ")
		mayBeInBrackets := bytes.ContainsAny(decoded, "<[{")
		if !refused && !mayBeHeader && !mayBeInBrackets {
			t.Fatalf("line %d names cells, but is passed over", number)
		}
	}
}

func isAboutLineAbove(err error) bool {
	return strings.Contains(err.Error(), "has no puzzle above it") || strings.Contains(err.Error(), "must have the rows")
}

func endsReading(b *block) bool {
	fatal := []error{errNotText, errZipFile, errTooDeep, errLongValue, errLongTag, errOpenTag}
	lacksColumn := b.syntax.Column != "" && b.form == noForm
	return lacksColumn || slices.ContainsFunc(fatal, func(err error) bool { return errors.Is(b.err, err) })
}
