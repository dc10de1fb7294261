package format

import (
	"encoding/json"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"satgrid/internal/testkit"
	"satgrid/puzzle"
)

// TestMain fixes rapid's seed, unless the command line gives another.
func TestMain(m *testing.M) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	os.Exit(m.Run())
}

func TestWriters(t *testing.T) {
	g := puzzle.Grid{1, 0, 3, 4, 3, 4, 1, 2, 2, 1, 4, 3, 4, 3, 2, 1}
	clues := make(puzzle.Grid, 16)
	clues[0], clues[7] = 1, 2
	shape, letters := puzzle.Sudoku(4), Style{Symbols: "ABCD"}
	for _, c := range []struct {
		got  []byte
		want string
	}{
		{AppendLine([]byte("> "), g, shape, Style{}), "> 1.34341221434321\n"},
		{AppendLine(nil, g, shape, letters), "A.CDCDABBADCDCBA\n"},
		{AppendLine(nil, g, puzzle.Magic(4), Style{}), "1 . 3 4 3 4 1 2 2 1 4 3 4 3 2 1\n"},
		{AppendGrid(nil, g), "1 0 3 4\n3 4 1 2\n2 1 4 3\n4 3 2 1\n"},
		{AppendAuto(nil, g, shape, letters), "A . C D\nC D A B\nB A D C\nD C B A\n"},
		{AppendAuto(nil, g, shape, Style{Compact: true}), "1.34\n3412\n2143\n4321\n"},
		{AppendPretty(nil, g[:1], clues[:1], puzzle.Latin(1), Style{}, true), "+---+\n| \x1b[1m1\x1b[0m |\n+---+\n"},
		{AppendPretty(nil, g, clues, shape, Style{}, false), `+---------+---------+
| [1]  .  |  3   4  |
|  3   4  |  1  [2] |
+---------+---------+
|  2   1  |  4   3  |
|  4   3  |  2   1  |
+---------+---------+
`},
	} {
		if string(c.got) != c.want {
			t.Errorf("got\n%swant\n%s", c.got, c.want)
		}
	}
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
		"line":   func(g puzzle.Grid) []byte { return AppendLine(nil, g, shape, style) },
		"grid":   func(g puzzle.Grid) []byte { return append(AppendGrid(nil, g), '\n') },
		"auto":   func(g puzzle.Grid) []byte { return append(AppendAuto(nil, g, shape, style), '\n') },
		"pretty": func(g puzzle.Grid) []byte { return append(AppendPretty(nil, g, grids[0], shape, style, false), '\n') },
		"colour": func(g puzzle.Grid) []byte { return append(AppendPretty(nil, g, grids[0], shape, style, true), '\n') },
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
			opts.Input = inputLine // such short lines are also the rows of a grid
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
	var forms []form
	for _, solution := range []string{"1221", "816357492", "1234341221434321"} {
		for _, n := range []int{2, len(solution), 100} {
			text := strings.Repeat(solution+"\n", n)
			forms = append(forms, form{name: fmt.Sprint(n, " of ", solution), in: text, want: strings.Fields(text)})
		}
	}
	checkForms(t, forms)
}

func TestFastPathAgreesWithGeneralPath(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		alphabet := rapid.SampledFrom([]string{"0123456789", ".123456789", ".012345678", ".0123456789"}).Draw(t, "alphabet")
		text := rapid.StringOfN(rapid.RuneFrom([]rune(alphabet)), 81, 81, -1).Draw(t, "line")
		opts := Options{Kind: rapid.SampledFrom([]puzzle.Kind{"", puzzle.KindLatin}).Draw(t, "kind")}
		fast, slow := NewReader("in", strings.NewReader(text), opts), NewReader("in", strings.NewReader(text), opts)
		slow.scanner.syntax.plain = false
		got, gotErr := fast.Next()
		want, wantErr := slow.Next()
		if fmt.Sprint(got, gotErr) != fmt.Sprint(want, wantErr) {
			t.Fatalf("got %v, %v; want %v, %v", got, gotErr, want, wantErr)
		}
	})
}
