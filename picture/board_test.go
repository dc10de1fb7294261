package picture

import (
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"satgrid/internal/testkit"
	"satgrid/puzzle"
)

var (
	oblong   = puzzle.Shape{Kind: puzzle.KindSudoku, Size: 2, Width: 4, Box: puzzle.Box{Rows: 2, Cols: 2}}
	fromZero = withDigits(four, 0, 4)
)

func withDigits(s puzzle.Shape, first, count int) puzzle.Shape {
	s.Digits = puzzle.Digits{First: first, Count: count}
	return s
}

// free returns a free square board with the digits from 1.
func free(size, digits int) puzzle.Shape {
	return withDigits(puzzle.Shape{Kind: puzzle.KindFree, Size: size}, 1, digits)
}

// on returns an empty board with some rule lines.
func on(shape puzzle.Shape, rules ...string) sketch { return sketch{Shape: shape, Rules: rules} }

// texts returns the text of each element of a class that has some.
func (e element) texts(class string) []string {
	var texts []string
	for _, child := range e.in(class) {
		if child.XMLName.Local == "text" {
			texts = append(texts, child.Text)
		}
	}
	return texts
}

// In these paths the borders of the cells are at 16, 64, 112, 160 and 208.
func TestBordersFollowTheBoard(t *testing.T) {
	for _, test := range []struct {
		picture sketch
		class   string
		index   int
		want    string
	}{
		{on(oblong), "grid", 1, "M16 16L208 16 M16 16L16 112 M16 112L208 112 M208 16L208 112"},
		{on(oblong), "boxes", 0, "M16 16L208 16 M16 16L16 112 M16 112L208 112 M112 16L112 112 M208 16L208 112"},
		{on(puzzle.Latin(2), "void r1c1"), "grid", 1,
			"M64 16L112 16 M16 64L16 112 M16 64L64 64 M64 16L64 64 M16 112L112 112 M112 16L112 112"},
		{on(puzzle.Latin(2), "void r1c1 r1c2"), "grid", 0,
			"M16 64L16 112 M16 64L112 64 M64 64L64 112 M16 112L112 112 M112 64L112 112"},
		{on(puzzle.Latin(3), "void r2c2"), "grid", 1, "M16 16L160 16 M16 16L16 160 M64 64L112 64 M64 64L64 112 " +
			"M64 112L112 112 M112 64L112 112 M16 160L160 160 M160 16L160 160"},
		{on(free(3, 2), "grids r1c1 r2c2"), "grids", 1, "M64 64L160 64 M160 64L160 160 M64 160L64 64 M160 160L64 160"},
		{on(four, "void r2c2", "diagonal down"), "diagonal-down", 0, "M16 16L64 64 M112 112L208 208"},
		{on(four, "void r4c1", "diagonal up"), "diagonal-up", 0, "M64 160L208 16"},
	} {
		got := draw(t, test.picture).in(test.class)[test.index].attr("d")
		if got != strings.ReplaceAll(test.want, " M", "M") {
			t.Errorf("%q: %s is %s, want %s", test.picture.Rules, test.class, got, test.want)
		}
	}
}

func TestBoardsAreDrawn(t *testing.T) {
	two := withDigits(puzzle.Latin(2), 0, 2)
	sets := []puzzle.Set{puzzle.SetOf(1), puzzle.SetOf(1, 2), puzzle.SetOf(1, 2), puzzle.SetOf(2)}
	for _, test := range []struct {
		picture     sketch
		class, want string
	}{
		{sketch{Shape: two, Clues: puzzle.Grid{1, 0, 0, 0}, Filled: puzzle.Grid{1, 2, 2, 1}},
			"values", "[0] [1] [1] [0]"},
		{sketch{Shape: two, Clues: puzzle.Grid{1, 2, 0, 0}, Symbols: "AB"}, "values", "[A] [B]"},
		{sketch{Shape: two, Marks: sets, Rules: []string{"void r2c2"}}, "values", "[0]"},
		{sketch{Shape: two, Candidates: sets, Rules: []string{"void r1c2"}}, "values", "[0] [0 1] [1]"},
		{sketch{Shape: two, Candidates: sets, Rules: []string{"void r1c2"}}, "open", "rect"},
		{on(fromZero, "quad 0 3 r1c1 r1c2 r2c1 r2c2"), "quad", "circle [0 3]"},
		{on(fromZero, "oneof 0,2 r1c1"), "oneof", "[0 2]"},
		{on(fromZero), "legend", "rect [digits 0 to 3]"},
		{on(withDigits(four, 1, 4)), "legend", ""},
		{on(withDigits(puzzle.Magic(3), 7, 9)), "sums", strings.TrimSpace(strings.Repeat("path [33] ", 8))},

		{on(free(4, 3)), "legend", "rect [free board] rect [digits 1 to 3]"},
		{on(free(4, 4)), "boxes", ""},
		{on(four, "void r2c2"), "holes", "path"},
		{on(four, "void r2c2 r1c2"), "holes", ""},
		{on(four, "void r2c2"), "legend", ""},
		{on(puzzle.Samurai()), "grids", "path path path path path"},
		{on(puzzle.Samurai()), "boxes", "path"},
		{on(puzzle.Samurai()), "holes", ""},
		{on(free(6, 4), "grids r1c1 r3c3"), "legend", ""},
		{on(free(5, 4), "grids r1c1 r2c2"), "boxes", ""},
		{on(free(5, 4), "grids r1c1 r2c2"), "grids", "path path path path"},

		{on(oblong, "skyscraper 2 r1c4-r1c1"), "skyscraper", "[2]"},
		{on(oblong, "sum 3 r2c3 r1c4"), "sum", "path [3]"},
		{on(four, "void r1c2", "xsum 3 r1c1 r1c3 r1c4"), "xsum", "[3]"},
		{on(four, "void r1c1", "xsum 3 r1c2-r1c4"), "xsum", "path [3]"},
		{on(four, "void r1c2", "xsum 3 r1c3 r1c4"), "spelled", "[xsum 3 r1c3 r1c4]"},
		{on(puzzle.Samurai(), "xsum 3 r7c1-r7c9"), "xsum", "[3]"},
		{on(puzzle.Samurai(), "xsum 3 r7c7-r7c15"), "spelled", "[xsum 3 r7c7-r7c15]"},
		{on(puzzle.Samurai(), "room 3 r7c1-r7c21"), "spelled", "[room 3 r7c1-r7c21]"},

		{on(four, "samevalues r1c1 r1c2 = r3c3 r3c4"), "samevalues", "path rect [≡a] path rect [≡a]"},
	} {
		if got := draw(t, test.picture).summary(test.class); got != test.want {
			t.Errorf("%q: %s holds %q, want %q", test.picture.Rules, test.class, got, test.want)
		}
	}
}

func TestInstructionsAreTrueOfTheBoard(t *testing.T) {
	smallRegions := "jigsaw AAAB CCBB CDDE FFEE"
	for want, s := range map[string]sketch{
		"Fill every row, column and box with 0 to 3, once each.":   on(fromZero),
		"with A B C D (for 0 to 3)":                                {Shape: fromZero, Symbols: "ABCD"},
		"no row, column or box repeats a number. One with fewer":   on(oblong),
		"1 to 5, so that no row or column repeats":                 on(withDigits(puzzle.Latin(3), 1, 5)),
		"no row, column or region repeats":                         on(fromZero, smallRegions),
		"1 to 4, so that no region repeats":                        on(free(4, 4), smallRegions),
		"1 Fill each cell with one of 1 to 3. Numbers may repeat":  on(free(4, 3)),
		"holes stay empty. A row or column goes on across any gap": on(four, "void r2c2"),
		"Use 7 to 15 once each":                                    on(withDigits(puzzle.Magic(3), 7, 9)),
		"add up to 12.":                                            on(withDigits(puzzle.Magic(3), 0, 9)),
		"five 9×9 grids, each with a heavy outline.":               on(puzzle.Samurai()),
		"box of a grid with 1 to 9, once each.":                    on(puzzle.Samurai()),
		"two 4×4 grids, each with a coloured outline.":             on(free(6, 4), "grids r1c1 r1c3"),
		"Fill every row and column of a grid":                      on(free(4, 3), "grids r1c1 r2c2"),
		"does not count a 0.":                                      on(fromZero, "skyscraper 1 r1c1-r1c4"),
		"marked with ≡ and":                                        on(four, "samevalues r1c1 = r2c3"),
		"column 3. require r1c1<3 && r2c2>1":                       on(four, "require r1c1<3 && r2c2>1"),
		"joined. everywhere wrapped odd r1c1":                      on(four, "everywhere wrapped odd r1c1"),
		`A rule after "everywhere" holds`:                          on(four, "odd r1c1 or everywhere even r1c1"),
	} {
		if got := pages(t, BookletOptions{PerPage: 1}, s)[0]; strings.Count(got, want) != 1 {
			t.Errorf("want %q once in %q", want, got)
		}
	}
}

func TestAClueInAHoleIsRefused(t *testing.T) {
	s := sketch{Shape: four, Clues: solved, Rules: []string{"void r2c2"}}
	if err := WriteSVG(io.Discard, s.picture()); err == nil || !strings.Contains(err.Error(), "r2c2 is void") {
		t.Errorf("got %v", err)
	}
}

func TestOwnRulesAtFault(t *testing.T) {
	s := on(four, "void r4c4", "require r1c1 > r1c2 + r1c1", "not odd r2c2", "everywhere odd r3c3")
	s.ConflictRules = []int{0, 1, 3}
	doc := draw(t, s)
	if got, want := doc.texts("own fault"), []string{s.Rules[1], s.Rules[3]}; !slices.Equal(got, want) {
		t.Errorf("the faults are %q, want %q", got, want)
	}
	if got := doc.summary("involved"); got != "rect rect" {
		t.Errorf("the tinted cells are %q, want the two of the first rule", got)
	}
}

func TestOwnRulesAreWholeOrCounted(t *testing.T) {
	long := func(n int) string { return "require " + strings.Repeat("r1c1 + ", 2500) + fmt.Sprint("1 > ", n) }
	var many []string
	for n := range 600 {
		many = append(many, fmt.Sprint("require r1c1 != ", n))
	}
	for _, test := range []struct {
		rules, shown []string
		note         string
	}{
		{rules: many, shown: many[:500], note: "100 of the 600"},
		{
			rules: []string{long(1), long(2), long(3), many[0]},
			shown: []string{long(1), long(2), many[0]},
			note:  "1 of the 4",
		},
	} {
		got := strings.Join(draw(t, on(four, test.rules...)).texts("own"), " ")
		want := strings.Join(test.shown, " ") + " There is no room for " + test.note + " rules"
		if !strings.HasPrefix(got, want) {
			t.Errorf("want %d whole rules and %q, but the text ends %q", len(test.shown), test.note, got[len(got)-100:])
		}
	}
}

func TestAnyBoardShowsItsCluesAndItsOwnRules(t *testing.T) {
	testkit.Property(t, 60, func(t *rapid.T) {
		board := testkit.DrawBoard(t)
		s := on(board.Shape, board.Lines...)
		var wantDigits []string
		if len(board.Fillings) > 0 {
			filling := rapid.SampledFrom(board.Fillings).Draw(t, "clues")
			s.Clues = filling.Grid()
			for _, c := range board.Cells() {
				wantDigits = append(wantDigits, strconv.Itoa(filling.At(c)))
			}
		}
		var wantRules []string
		for range rapid.IntRange(0, 4).Draw(t, "lines") {
			line := board.DrawLine(t).Text
			s.Rules = append(s.Rules, line, line)
			if isOwn(line) && !slices.Contains(wantRules, line) {
				wantRules = append(wantRules, line)
			}
		}

		doc := draw(t, s)
		if got := doc.texts("values"); !slices.Equal(got, wantDigits) {
			t.Fatalf("the digits are %q, want %q", got, wantDigits)
		}
		if got := doc.texts("own"); withoutSpaces(got) != withoutSpaces(wantRules) {
			t.Fatalf("the rules are %q, want %q", got, wantRules)
		}
		if err := WritePDF(io.Discard, BookletOptions{PerPage: 6}, s.picture()); err != nil {
			t.Fatal(err)
		}
	})
}

func isOwn(line string) bool {
	ownWords := []string{"require", "not", "and", "or", "everywhere"}
	return slices.ContainsFunc(strings.Fields(line), func(word string) bool { return slices.Contains(ownWords, word) })
}

// withoutSpaces joins lines so that it does not matter where they were wrapped.
func withoutSpaces(lines []string) string {
	return strings.ReplaceAll(strings.Join(lines, ""), " ", "")
}
