package format

import (
	"context"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"satgrid/internal/testkit"
	"satgrid/internal/text/notation"
	"satgrid/puzzle"
)

// TestMain fixes rapid's seed, unless the command line gives another.
func TestMain(m *testing.M) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	os.Exit(m.Run())
}

func drawShape(t *rapid.T) puzzle.Shape {
	size := rapid.OneOf(rapid.IntRange(1, 16), rapid.IntRange(1, 40)).Draw(t, "size")
	switch rapid.IntRange(0, 3).Draw(t, "kind") {
	case 0:
		return puzzle.Magic(1 + size%12)
	case 1:
		return puzzle.Latin(size)
	}
	return puzzle.Sudoku(size)
}

// shuffledGrid returns a grid with no value twice in a row. A Sudoku or Latin
// square is solved before the given share of its cells is erased.
func shuffledGrid(random *rand.Rand, shape puzzle.Shape, erased float64) puzzle.Grid {
	values := random.Perm(int(shape.MaxValue()))
	g := make(puzzle.Grid, shape.Size*shape.Size)
	for i := range g {
		place, cell := i, shape.Cell(i)
		if shape.Kind != puzzle.KindMagic {
			rows := max(shape.Box.Rows, 1)
			place = (cell.Row%rows*shape.Box.Cols + cell.Row/rows + cell.Col) % shape.Size
		}
		if random.Float64() >= erased {
			g[i] = puzzle.Value(values[place] + 1)
		}
	}
	return g
}

// checkReadBack prints grids with every writer and reads them again.
func checkReadBack(t testkit.Failer, grids []puzzle.Grid, shape puzzle.Shape, style Style, opts Options) {
	t.Helper()
	writers := map[string]func(puzzle.Grid) []byte{
		"line": func(g puzzle.Grid) []byte { return notation.AppendLine(nil, g, shape, notation.Style(style)) },
		"grid": func(g puzzle.Grid) []byte { return append(notation.AppendGrid(nil, g, puzzle.Latin(g.Size())), '\n') },
		"auto": func(g puzzle.Grid) []byte {
			return append(notation.AppendAuto(nil, g, shape, notation.Style(style)), '\n')
		},
		"pretty": func(g puzzle.Grid) []byte {
			return append(notation.AppendPretty(nil, g, grids[0], shape, notation.Style(style), false), '\n')
		},
		"colour": func(g puzzle.Grid) []byte {
			return append(notation.AppendPretty(nil, g, grids[0], shape, notation.Style(style), true), '\n')
		},
		"json": func(g puzzle.Grid) []byte {
			rows, _ := json.Marshal(g.Rows())
			return fmt.Appendf(nil, `{"source":"f:1","status":"solved","solution":%s}`+"\n", rows)
		},
	}
	for _, name := range []string{"line", "grid", "auto", "pretty", "colour", "json"} {
		var text []byte
		for _, g := range grids {
			text = append(text, writers[name](g)...)
		}
		opts := opts
		if name == "grid" || name == "json" {
			opts.Symbols = ""
		}
		if name == "line" && shape.Size <= 3 && len(grids) > 1 {
			opts.Input = InputLine // such short lines are also the rows of a grid
		}
		got := readAll(t, strings.NewReader(string(text)), opts)
		if !slices.EqualFunc(got, grids, func(r result, g puzzle.Grid) bool { return r.Shape == shape && slices.Equal(r.Clues, g) }) {
			t.Fatal(fmt.Sprintf("%s with %+v:\n%.2000s\nreads back as %.300q", name, opts, text, summaries(got)))
		}
	}
}

func TestReadBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		shape := drawShape(t)
		top := int(shape.MaxValue())
		alphabets := []string{""}
		for _, all := range []string{fromZero[1:], fromZero, latinLetters, "αβγδεζηθικ", "XWORDS*"} {
			if symbols := characters(all); top <= len(symbols) {
				alphabets = append(alphabets, strings.Join(symbols[:top], ""))
			}
		}
		style := Style{Compact: rapid.Bool().Draw(t, "compact"), Symbols: rapid.SampledFrom(alphabets).Draw(t, "symbols")}
		random := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
		erased := rapid.SampledFrom([]float64{0, 0.3, 0.7, 1}).Draw(t, "erased")
		grids := make([]puzzle.Grid, rapid.IntRange(1, 3).Draw(t, "grids"))
		for i := range grids {
			grids[i] = shuffledGrid(random, shape, erased)
		}
		opts := Options{Kind: shape.Kind, Symbols: style.Symbols}
		if shape.Kind == puzzle.KindSudoku && shape.Size != 3 {
			opts.Kind = ""
		}
		// A full grid shows all of its alphabet, so a usual one needs no flag.
		if erased == 0 && (strings.HasPrefix(style.Symbols, "1") || strings.HasPrefix(style.Symbols, "A") || top > 10 && strings.HasPrefix(style.Symbols, "0")) {
			opts.Symbols = ""
		}
		checkReadBack(t, grids, shape, style, opts)
	})
}

func TestLargeGridsReadBack(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	for _, size := range []int{49, 81, 144} {
		shape := puzzle.Sudoku(size)
		checkReadBack(t, []puzzle.Grid{shuffledGrid(random, shape, 0.9), shuffledGrid(random, shape, 0)}, shape, Style{}, Options{})
	}
}

// As many solved lines as they are long would also make a square.
func TestSolvedLinesReadBack(t *testing.T) {
	var examples []example
	for _, solution := range []string{"1221", "816357492", "1234341221434321"} {
		for _, n := range []int{2, len(solution), 100} {
			text := strings.Repeat(solution+"\n", n)
			examples = append(examples, example{name: fmt.Sprint(n, " of ", solution), in: text, want: strings.Fields(text)})
		}
	}
	checkExamples(t, examples)
}

func TestClassicLineNeedsNoDraft(t *testing.T) {
	for b := range split("in", strings.NewReader(nine+"\n"+zeros+"\n"+solved), newSyntax(Options{})) {
		want, _ := b.syntax.finish(b.drafts()[0], "in")
		if b.source.Line > 1 && (!b.isClassicLine() || !reflect.DeepEqual(b.classicRecord(), want)) {
			t.Errorf("got %+v, want %+v", b.classicRecord(), want)
		}
	}
}

func TestFastPathAgreesWithGeneralPath(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		alphabet := rapid.SampledFrom([]string{"0123456789", ".123456789", ".012345678", ".0123456789"}).Draw(t, "alphabet")
		text := rapid.StringOfN(rapid.RuneFrom([]rune(alphabet)), 81, 81, -1).Draw(t, "line")
		opts := Options{Kind: rapid.SampledFrom([]puzzle.Kind{"", puzzle.KindLatin}).Draw(t, "kind")}
		x := newSyntax(opts)
		got, gotErr := x.finish(x.decodeField(text, 1), "in")
		x.usual = false
		want, wantErr := x.finish(x.decodeField(text, 1), "in")
		if fmt.Sprint(got, gotErr) != fmt.Sprint(want, wantErr) {
			t.Fatalf("got %v, %v; want %v, %v", got, gotErr, want, wantErr)
		}
	})
}

// drawRecord draws a puzzle with any kind, boxes, marks and rules. Its clues may clash.
func drawRecord(t *rapid.T, shape puzzle.Shape, style Style) Record {
	random := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
	r := Record{Shape: shape, Style: style, Clues: shuffledGrid(random, shape, rapid.SampledFrom([]float64{0, 0.3, 0.7, 1}).Draw(t, "erased"))}
	top := shape.MaxValue()
	if rapid.IntRange(0, 4).Draw(t, "clash") == 4 {
		r.Clues[random.IntN(len(r.Clues))] = puzzle.Value(1 + random.IntN(int(top)))
	}
	if rapid.IntRange(0, 5).Draw(t, "marks") == 5 {
		r.Marks = slices.Repeat([]puzzle.Set{puzzle.Between(1, top)}, len(r.Clues))
		r.Marks[random.IntN(len(r.Marks))] = puzzle.SetOf(1, top)
	}
	for _, rule := range rapid.SliceOfN(rapid.SampledFrom([]string{"antiking", "cage 1 r1c1", "odd r1c1"}), 0, 2).Draw(t, "rules") {
		if rapid.Bool().Draw(t, "ruled") {
			r.Rules = append(r.Rules, Rule{Text: rule})
		}
	}
	return r
}

func TestWrittenPuzzlesReadBackWithoutOptions(t *testing.T) {
	testkit.Property(t, 600, func(t *rapid.T) {
		layout := rapid.SampledFrom([]Layout{Auto, Line, Grid, Pretty, JSON}).Draw(t, "layout")
		var text strings.Builder
		var written []Record
		w := NewWriter(&text, layout)
		for range rapid.IntRange(1, 3).Draw(t, "runs") {
			shape := drawShape(t)
			if shape.Kind == puzzle.KindSudoku && rapid.Bool().Draw(t, "turned") {
				shape.Box = puzzle.Box{Rows: shape.Box.Cols, Cols: shape.Box.Rows}
			}
			style := Style{Line: rapid.Bool().Draw(t, "line"), Compact: rapid.Bool().Draw(t, "compact")}
			if all := rapid.SampledFrom([]string{"", fromZero, latinLetters}).Draw(t, "symbols"); int(shape.MaxValue()) <= len(all) {
				style.Symbols = all[:shape.MaxValue()]
			}
			n := rapid.SampledFrom([]int{1, 1, 2, 3, shape.Size * shape.Size % 37}).Draw(t, "puzzles")
			for r := drawRecord(t, shape, style); n > 0; n-- {
				if err := w.Write(r); err == nil {
					written = append(written, r)
				} else if !errors.Is(err, ErrCannotHold) || r.Marks == nil || layout == JSON {
					t.Fatal(err)
				}
			}
		}
		if err := w.Close(); err != nil || written == nil {
			return
		}
		got := readAll(t, strings.NewReader(text.String()), Options{})
		if !slices.EqualFunc(got, written, func(r result, want Record) bool {
			p, _ := r.Puzzle(context.Background())
			q, _ := want.Puzzle(context.Background())
			return r.err == nil && r.Shape == want.Shape && slices.Equal(p.Candidates(), q.Candidates()) && slices.Equal(r.RuleLines(), want.RuleLines())
		}) {
			t.Fatalf("%.3000s\nreads back as %.100q", &text, summaries(got))
		}
	})
}

func TestMarshalledRecordReadsBack(t *testing.T) {
	testkit.Property(t, 200, func(t *rapid.T) {
		shape := drawShape(t)
		if shape.Kind == puzzle.KindSudoku && rapid.Bool().Draw(t, "turned") {
			shape.Box = puzzle.Box{Rows: shape.Box.Cols, Cols: shape.Box.Rows}
		}
		want := drawRecord(t, shape, Style{})
		want.Title = "Monday"
		text, err := json.Marshal(want)
		if err != nil {
			t.Fatal(err)
		}
		got, err := Parse(string(text))
		if err != nil {
			t.Fatal(err)
		}
		sameCells := slices.Equal(got.Clues, want.Clues) && slices.Equal(got.Marks, want.Marks)
		sameRules := got.Shape == want.Shape && slices.Equal(got.RuleLines(), want.RuleLines())
		if !sameCells || !sameRules || got.Title != want.Title {
			t.Fatalf("%s reads back as %+v", text, got)
		}
	})
}
