package explain_test

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"satgrid/explain"
	"satgrid/format"
	"satgrid/internal/rules"
	"satgrid/internal/sites"
	"satgrid/internal/testkit"
	"satgrid/puzzle"
	"satgrid/solving"
)

// A draft is a small record. It finds the lines that docs/fixes.md says are tried by going
// through all lists of cells, and judges each by compiling it and checking every filling.
type draft struct {
	format.Record
	board    testkit.Board
	fillings []puzzle.Grid // those that keep to the clues
	drawn    string        // the word of the one figure that is on the board, if any
	under    []puzzle.Cell // its cells
}

func touch(a, b puzzle.Cell) bool { return rules.Gap(a.Row, b.Row)+rules.Gap(a.Col, b.Col) == 1 }

func lineOf(words string, cells []puzzle.Cell) string {
	return words + " " + strings.Trim(fmt.Sprint(cells), "[]")
}

// walks returns the walks of up to four cells that keep off the figure, if it has one of the words.
func (d *draft) walks(avoiding ...string) [][]puzzle.Cell {
	free := d.board.Cells()
	if slices.Contains(avoiding, d.drawn) {
		free = slices.DeleteFunc(free, func(c puzzle.Cell) bool { return slices.Contains(d.under, c) })
	}
	walks := [][]puzzle.Cell{nil}
	for i := 0; i < len(walks); i++ {
		walk := walks[i]
		for _, c := range free {
			goesOn := len(walk) == 0 || touch(walk[len(walk)-1], c)
			if goesOn && len(walk) < 4 && !slices.Contains(walk, c) {
				walks = append(walks, append(slices.Clone(walk), c))
			}
		}
	}
	return walks
}

// pieces returns the connected sets of two or three cells.
func (d *draft) pieces(avoiding ...string) [][]puzzle.Cell {
	pieces := map[string][]puzzle.Cell{}
	for _, cells := range d.walks(avoiding...) {
		if len(cells) == 2 || len(cells) == 3 {
			slices.SortFunc(cells, func(a, b puzzle.Cell) int { return d.Shape.Index(a) - d.Shape.Index(b) })
			pieces[fmt.Sprint(cells)] = cells
		}
	}
	return slices.Collect(maps.Values(pieces))
}

// views returns the rows and the columns. The only board with grids has two of 3x3, one
// cell apart on the diagonal.
func (d *draft) views() [][]puzzle.Cell {
	corners, side := []int{0}, 99
	if slices.Contains(d.board.Lines, "grids r2c2") {
		corners, side = []int{0, 1}, 3
	}
	views := map[string][]puzzle.Cell{}
	for _, corner := range corners {
		for _, c := range d.board.Cells() {
			if min(c.Row, c.Col) >= corner && max(c.Row, c.Col) < corner+side {
				for _, name := range []string{fmt.Sprint(corner, "row", c.Row), fmt.Sprint(corner, "col", c.Col)} {
					views[name] = append(views[name], c)
				}
			}
		}
	}
	maps.DeleteFunc(views, func(_ string, cells []puzzle.Cell) bool { return len(cells) < 2 })
	return slices.Collect(maps.Values(views))
}

func (d *draft) linesTried(kind string) (lines []string) {
	highest := d.Shape.Digit(d.Shape.MaxValue())
	add := func(words string, cells []puzzle.Cell) { lines = append(lines, lineOf(words, cells)) }
	addNumbered := func(word string, from, to int, cells []puzzle.Cell) {
		for n := from; n <= to; n++ {
			add(fmt.Sprint(word, " ", n), cells)
		}
	}
	switch kind {
	case "kropki", "futoshiki":
		for _, cells := range d.pieces() {
			hasDot := slices.Contains([]string{"white", "black 3", "v"}, d.drawn) && slices.Equal(cells, d.under)
			if len(cells) == 2 && kind == "futoshiki" {
				add("less", cells)
				add("greater", cells)
			} else if len(cells) == 2 && !hasDot {
				add("white", cells)
				add("black", cells)
			}
		}
	case "killer":
		for _, cells := range d.pieces("distinct") {
			addNumbered("cage", 0, 3*highest, cells)
		}
	case "kenken":
		for _, cells := range d.pieces("distinct", "black 3") {
			addNumbered("sum", 0, 3*highest, cells)
			for _, product := range d.products(cells) {
				add(fmt.Sprint("product ", product), cells)
			}
			if len(cells) == 2 {
				addNumbered("white", 1, highest, cells)
				addNumbered("black", 2, highest, cells)
			}
		}
	case "thermo", "arrow":
		for _, cells := range d.walks("slow") {
			if len(cells) > 2 || len(cells) == 2 && kind == "thermo" {
				add(kind, cells)
			}
		}
	case "sandwich":
		for _, cells := range d.views() {
			addNumbered(kind, 0, 3*highest, cells)
		}
	case "skyscraper":
		for _, cells := range d.views() {
			addNumbered(kind, 0, len(cells), cells)
			slices.Reverse(cells)
			addNumbered(kind, 0, len(cells), cells)
		}
	}
	return lines
}

func (d *draft) products(cells []puzzle.Cell) []int {
	var products []int
	for _, f := range d.board.Fillings {
		product := 1
		for _, c := range cells {
			product *= f.At(c)
		}
		products = append(products, product)
	}
	slices.Sort(products)
	return slices.Compact(products)
}

// countWith returns how many solutions the draft has with more lines.
func (d *draft) countWith(t *rapid.T, lines ...string) (count int) {
	p, err := withRules(d.Record, lines...).Puzzle(context.Background())
	if err != nil {
		t.Fatal(err)
	}
	for _, g := range d.fillings {
		if p.Check(g) == nil {
			count++
		}
	}
	return count
}

func withRules(r format.Record, lines ...string) format.Record {
	r.Rules = slices.Clone(r.Rules)
	for _, line := range lines {
		r.Rules = append(r.Rules, format.Rule{Text: line})
	}
	return r
}

func drawDraft(t *rapid.T) *draft {
	d := &draft{board: testkit.DrawBoard(t)}
	d.Record = withRules(format.Record{Shape: d.board.Shape}, d.board.Lines...)
	for _, f := range d.board.Fillings {
		d.fillings = append(d.fillings, f.Grid())
	}
	// Clues are added until few enough fillings are left for some line to single one out.
	solution := rapid.SampledFrom(d.fillings).Draw(t, "solution")
	most := rapid.SampledFrom([]int{12, 6, 30}).Draw(t, "most fillings")
	d.Clues = make(puzzle.Grid, len(solution))
	for _, i := range rapid.Permutation(testkit.Indexes(len(solution))).Draw(t, "clues") {
		if len(d.fillings) > most {
			d.Clues[i] = solution[i]
			d.fillings = slices.DeleteFunc(d.fillings, func(g puzzle.Grid) bool { return g[i] != solution[i] })
		}
	}

	negatives := []string{"", "nonconsecutive", "", "negative black"}
	if negative := rapid.SampledFrom(negatives).Draw(t, "negative"); negative != "" {
		d.Record = withRules(d.Record, negative)
	}
	pairs := slices.DeleteFunc(d.walks(), func(cells []puzzle.Cell) bool {
		return len(cells) != 2 || d.Shape.Index(cells[0]) > d.Shape.Index(cells[1])
	})
	d.drawn = rapid.SampledFrom([]string{"", "distinct", "slow", "white", "black 3", "v"}).Draw(t, "figure")
	if d.drawn == "distinct" && d.Shape.MaxValue() == 2 { // where two cells are a whole region
		d.drawn = ""
	}
	if d.drawn != "" {
		d.under = rapid.SampledFrom(pairs).Draw(t, "its cells")
		d.Record = withRules(d.Record, lineOf(d.drawn, d.under))
	}
	return d
}

// spelledOut returns the lines in order, with a cell list for each range.
func spelledOut(t *rapid.T, shape puzzle.Shape, lines []string) []string {
	var spelled []string
	for _, line := range lines {
		if words := strings.Fields(line); strings.Contains(line, "-") {
			parsed, err := rules.Parse(shape, []string{line})
			if err != nil {
				t.Fatal(err)
			}
			line = lineOf(words[0]+" "+words[1], parsed[0].Cells)
		}
		spelled = append(spelled, line)
	}
	slices.Sort(spelled)
	return spelled
}

func TestRuleFixesAgreeWithBruteForce(t *testing.T) {
	usual := *explain.MostListed
	defer func() { *explain.MostListed = usual }()
	for _, kind := range sites.Kinds() {
		found := 0
		testkit.Property(t, 12, func(t *rapid.T) {
			d := drawDraft(t)
			var want []string
			if d.countWith(t) != 1 {
				want = slices.DeleteFunc(d.linesTried(kind), func(line string) bool { return d.countWith(t, line) != 1 })
				slices.Sort(want)
			}
			found += len(want)
			opts := solving.Options{NoPresolve: rapid.IntRange(0, 5).Draw(t, "no presolve") == 5}
			// A short list makes it take the way that it has for billions of solutions.
			for _, *explain.MostListed = range []int{usual, 1} {
				got, err := explain.RuleFixes(context.Background(), d.Record, []string{kind}, opts)
				if err != nil || !slices.Equal(spelledOut(t, d.Shape, got), want) {
					t.Fatalf("%s, listing %d: got %q, %v; want %q", kind, *explain.MostListed, got, err, want)
				}
			}
		})
		if found == 0 {
			t.Errorf("no draw had a fix of the kind %s", kind)
		}
	}
}

func TestADotCanFixADraftWithoutASolution(t *testing.T) {
	shape := puzzle.Shape{Kind: puzzle.KindLatin, Size: 1, Width: 3, Digits: puzzle.Digits{First: 1, Count: 4}}
	r := withRules(format.Record{Shape: shape, Clues: puzzle.Grid{1, 2, 0}}, "nonconsecutive")
	got, err := explain.RuleFixes(t.Context(), r, []string{"kropki", "killer"}, solving.Options{})
	if want := []string{"white r1c1 r1c2", "black r1c1 r1c2"}; err != nil || !slices.Equal(got, want) {
		t.Errorf("got %q, %v; want %q", got, err, want)
	}
}

func TestCagesMayCrossALittleKillerButNoOtherSum(t *testing.T) {
	four := format.Record{Shape: puzzle.Sudoku(4), Clues: slices.Clone(solvedFour)}
	for _, i := range []int{0, 2, 4, 6} {
		four.Clues[i] = puzzle.Blank
	}
	for line, want := range map[string]bool{"sum 6 r1c2 r2c2": false, "sum 5 r1c2 r3c4": true} {
		got, err := explain.RuleFixes(t.Context(), withRules(four, line), []string{"killer"}, solving.Options{})
		if err != nil || len(got) == 0 || slices.Contains(got, "cage 3 r1c1 r1c2") != want {
			t.Errorf("with %q: got %q, %v", line, got, err)
		}
	}
}

func TestRuleFixesFail(t *testing.T) {
	empty := format.Record{Shape: puzzle.Sudoku(9)}
	if _, err := explain.RuleFixes(t.Context(), empty, []string{"jigsaw"}, solving.Options{}); err == nil {
		t.Error("a jigsaw is taken for a single line")
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := explain.RuleFixes(ctx, empty, []string{"killer"}, solving.Options{}); !errors.Is(err, context.Canceled) {
		t.Errorf("after a cancellation, the error is %v", err)
	}
}
