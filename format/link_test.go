package format

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"satgrid/internal/links/lzstring"
	"satgrid/internal/testkit"
	"satgrid/puzzle"
)

func linkOf(r Record) (string, error) {
	var out strings.Builder
	w := NewWriter(&out, Link)
	err := errors.Join(w.Write(r), w.Close())
	return out.String(), err
}

func recordWith(shape puzzle.Shape, lines ...string) Record {
	r := Record{Shape: shape}
	for _, line := range lines {
		r.Rules = append(r.Rules, Rule{Text: line})
	}
	return r
}

// writable has a line for every rule that a link holds. P is any path of three
// cells, and E any side neighbours.
var writable = []string{
	"diagonal down", "diagonal up", "antiknight", "antiking", "nonconsecutive", "negative black", "negative xv", "windoku",
	"distinct P", "distinct r1c1-r4c4", "cage 7 P", "sum 7 r2c1-r4c3", "sum 6 r4c3-r2c1", "sum 5 E", "arrow P", "arrow r1c1 r1c2 = r2c1-r2c4 r3c3",
	"thermo P", "white E", "white 2 E", "black E", "black 3 E", "x E", "v E", "odd P", "even E", "renban P", "whisper P", "whisper 1 P",
	"palindrome P", "minimum E", "maximum E", "clone E = r4c3 r4c4", "sandwich 2 r1c1-r1c4", "xsum 6 r4c2-r1c2", "skyscraper 2 r3c4-r3c1",
	"quad 1 1 r3c3 r2c2 r2c3 r3c2", "oneof 1 3 P", "between P", "between E", "lockout P", "lockout 2 E", "doublearrow P", "zipper P",
	"entropic P", "modular P", "modular 3 P", "nabner E", "slow P", "less P", "greater P", "index column E", "index row E",
	"regionsum P", "index box E", "disjoint regions", // these three need regions
}

func drawLine(t *rapid.T, line string) string {
	cell := puzzle.Sudoku(4).Cell
	path := rapid.Permutation(testkit.Indexes(16)).Draw(t, "path")
	a := puzzle.Cell{Row: rapid.IntRange(0, 2).Draw(t, "row"), Col: rapid.IntRange(0, 2).Draw(t, "column")}
	b := rapid.SampledFrom([]puzzle.Cell{{Row: a.Row + 1, Col: a.Col}, {Row: a.Row, Col: a.Col + 1}}).Draw(t, "side")
	return strings.NewReplacer("P", fmt.Sprint(cell(path[0]), cell(path[1]), cell(path[2])), "E", fmt.Sprint(b, a)).Replace(line)
}

func TestLinksReadBack(t *testing.T) {
	squares := testkit.BruteForce(testkit.New(t, puzzle.Latin(4), nil), 576)
	boxes := func(rows, cols int) puzzle.Shape {
		return puzzle.Shape{Kind: puzzle.KindSudoku, Size: 4, Box: puzzle.Box{Rows: rows, Cols: cols}}
	}
	grids := []Record{
		recordWith(puzzle.Latin(4)), recordWith(boxes(2, 2)), recordWith(boxes(4, 1)), recordWith(boxes(2, 2), "disjoint"),
		recordWith(boxes(2, 2), "jigsaw AAAB ACBB CCDB CDDD"),
	}
	for i, line := range writable {
		testkit.Property(t, 8, func(t *rapid.T) {
			choices := grids
			if i >= len(writable)-3 {
				choices = grids[1:]
			}
			r := rapid.SampledFrom(choices).Draw(t, "grid")
			r.Rules = append([]Rule{{Text: drawLine(t, line)}}, r.Rules...)
			if rapid.Bool().Draw(t, "more") {
				r.Rules = append(r.Rules, Rule{Text: drawLine(t, rapid.SampledFrom(writable[:len(writable)-3]).Draw(t, "rule"))})
			}
			r.Title, r.Clues = rapid.SampledFrom([]string{"", "Größe <4> 😀"}).Draw(t, "title"), make(puzzle.Grid, 16)
			r.Clues[5] = puzzle.Value(rapid.IntRange(0, 2).Draw(t, "clue"))
			if rapid.Bool().Draw(t, "marks") {
				r.Marks = slices.Repeat([]puzzle.Set{puzzle.Between(1, 4)}, 16)
				r.Marks[10] = puzzle.SetOf(1, 2, 4)
			}
			checkLink(t, r, squares)
		})
	}
}

func checkLink(t *rapid.T, r Record, squares []puzzle.Grid) {
	link, err := linkOf(r)
	if err != nil {
		t.Fatal(err)
	}
	back, err := Parse(link)
	if err != nil || back.Notes != nil || back.Prose != "" {
		t.Fatalf("%q reads back with %v, %q and %q", r.RuleLines(), err, back.Notes, back.Prose)
	}
	if back.Title != r.Title || back.Shape != r.Shape || !slices.Equal(back.Clues, r.Clues) {
		t.Fatalf("%+v reads back as %+v", r, back)
	}
	p, _ := r.Puzzle(t.Context())
	q, err := back.Puzzle(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	for _, square := range squares {
		if (p.Check(square) == nil) != (q.Check(square) == nil) {
			t.Fatalf("%q and %q differ on\n%v", r.RuleLines(), back.RuleLines(), square)
		}
	}
}

func TestLinkCannotHold(t *testing.T) {
	unwritable := []Record{recordWith(puzzle.Magic(3)), recordWith(puzzle.Latin(4), "disjoint"), recordWith(puzzle.Sudoku(12), "arrow r1c1 r1c2 = r2c1")}
	for _, line := range []string{
		"room 2 r1c1-r1c4", "equalsum r1c1 = r2c3", "sumline 5 r1c1-r1c4", "product 4 r1c1", "circles r1c1", "pattern 1 r1c1",
		"sum 5 r1c1 r3c2", "cage 0 r1c1", "white r1c1 r3c3", "sandwich 2 r1c1-r1c3", "quad 1 r1c1-r1c4", "modular 2 r1c1 r1c2",
		"lockout 3 r1c1 r1c2", "doublearrow r1c1 r1c2",
	} {
		unwritable = append(unwritable, recordWith(puzzle.Sudoku(4), line))
	}
	for _, r := range append(unwritable, recordWith(puzzle.Sudoku(4), "oneof 1 r1c1", "oneof 2 r1c1")) {
		if link, err := linkOf(r); link != "" || !errors.Is(err, ErrCannotHold) {
			t.Errorf("%v %q: got %q, %v", r.Shape, r.RuleLines(), link, err)
		}
	}
}

func TestLinkKeepsProseAndASolutionThatFits(t *testing.T) {
	for line, fits := range map[string]bool{"odd r1c1": true, "even r1c1": false} {
		r := recordWith(puzzle.Sudoku(2), line)
		r.Prose, r.Solution = "Mind the gap.", puzzle.Grid{1, 2, 2, 1}
		link, _ := linkOf(r)
		if back, err := Parse(link); err != nil || back.Prose != r.Prose || (back.Solution != nil) != fits {
			t.Errorf("%s: got %+v, %v", line, back, err)
		}
	}
}

func TestSudokuMakerAsPasted(t *testing.T) {
	const object = `{"formatVersion":"1.5.0","puzzle":{"size":2,"cells":[{"value":1,"given":true},{},{},{}],"constraints":[{"type":12}]}}`
	link := "https://sudokumaker.app/?puzzle=" + strings.NewReplacer("/", "-", "=", "").Replace(lzstring.Compress(object))
	for _, in := range []string{object, link, link[len("https://"):], "Try: " + link + ".", "<" + link + ">", "[Try](" + link + ")", strings.ReplaceAll(link, "+", " ")} {
		if r, err := Parse(in); err != nil || r.Shape != puzzle.Latin(2) || !slices.Equal(r.RuleLines(), []string{"antiking"}) {
			t.Errorf("%s: got %+v, %v", in, r, err)
		}
	}
}
