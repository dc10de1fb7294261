package links_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"satgrid/internal/links"
	"satgrid/internal/testkit"
	"satgrid/puzzle"
)

// custom returns Sudoku Maker's JSON of an empty custom grid.
func custom(rows, cols, first, last int, constraints string) string {
	return fmt.Sprintf(`{"formatVersion":"1.5.0","puzzle":{"type":"custom","height":%d,"width":%d,`+
		`"minDigit":%d,"maxDigit":%d,"cells":[%s{}],"constraints":[%s]}}`,
		rows, cols, first, last, strings.Repeat("{},", rows*cols-1), constraints)
}

func TestBoardsThatAreRead(t *testing.T) {
	const (
		rowsAndColumns = `{"type":2003}`
		dominoes       = `{"type":1,"regions":[0,0,1,1,2,2,3,3,4,4,5,5,6,6,7,7]}`
	)
	oneToFour := puzzle.Digits{First: 1, Count: 4}
	for _, test := range []struct {
		text  string
		shape puzzle.Shape
		rules string
	}{
		{text: custom(4, 4, 1, 4, makerBoxes+","+rowsAndColumns), shape: puzzle.Sudoku(4)},
		{
			text:  custom(4, 4, 1, 4, makerBoxes),
			shape: puzzle.Shape{Kind: puzzle.KindFree, Size: 4, Digits: oneToFour},
			rules: "jigsaw AABB AABB CCDD CCDD",
		},
		{
			text:  custom(2, 3, 0, 3, rowsAndColumns+`,{"type":1,"regions":[0,0,1,0,1,-1]},{"type":14}`),
			shape: puzzle.Shape{Kind: puzzle.KindLatin, Size: 2, Width: 3, Digits: puzzle.Digits{Count: 4}},
			rules: "jigsaw AAB AB.; disjoint regions",
		},
		{
			text:  made(`"constraints":[` + dominoes + `]`),
			shape: puzzle.Shape{Kind: puzzle.KindSudoku, Size: 4, Box: puzzle.Box{Rows: 1, Cols: 2}, Digits: oneToFour},
		},
		{
			text:  `{"size":2,"grid":[[{"region":2},{"region":null}],[{},{}]]}`,
			shape: puzzle.Shape{Kind: puzzle.KindLatin, Size: 2, Digits: puzzle.Digits{First: 1, Count: 2}},
			rules: "jigsaw C. BB",
		},
		{
			text:  document(`"metadata":{"norowcol":true},"disjointgroups":true`),
			shape: puzzle.Shape{Kind: puzzle.KindFree, Size: 4, Digits: oneToFour},
			rules: "jigsaw AABB AABB CCDD CCDD; disjoint regions",
		},
	} {
		im := mustImport(t, test.text)
		if im.Shape != test.shape || strings.Join(im.Rules, "; ") != test.rules {
			t.Errorf("%s: got %+v and %q", test.text, im.Shape, im.Rules)
		}
		if _, err := im.Puzzle(); err != nil {
			t.Errorf("%s: %v", test.text, err)
		}
	}
}

func TestRulesThatAreRefusedOnSomeBoards(t *testing.T) {
	const sandwich = `{"type":501,"clues":[{"outerCell":1,"value":0}]}`
	for _, test := range []struct{ text, want string }{
		{custom(2, 8, 0, 8, `{"type":10}`), "diagonal: it is supported only on a square"},
		{custom(2, 8, 0, 8, `{"type":303,"clues":[{"corner":27}]}`), "corner 27 is outside"},
		{custom(2, 4, 1, 4, `{"type":2003},`+sandwich), "holds each digit once"},
		{custom(4, 4, 1, 4, sandwich), "holds each digit once"},
		{custom(2, 2, 8, 10, `{"type":408,"bulbsWithArrows":[{"bulbCells":[0,1]}]}`), "above 9"},
		{strings.Replace(custom(2, 2, 0, 1, ""), "1.5.0", "1.0.0", 1), "cannot have the digit 0"},
	} {
		_, err := links.Import(test.text)
		wantError(t, err, test.want)
	}
}

func TestRegionsThatAreLeftOutLeaveNoBoxes(t *testing.T) {
	for _, text := range []string{
		`{"size":2,"grid":[[{"region":1},{}],[{},{}]]}`,
		custom(2, 2, 1, 2, `{"type":2003},{"type":1,"regions":[1,0,1,1]}`),
	} {
		const want = "the region at r1c1 has 3 cells"
		_, err := links.Import(text)
		wantError(t, err, want)
		im, err := links.ImportLeniently(text)
		isNoted := len(im.Notes) == 1 && strings.Contains(im.Notes[0], want)
		if err != nil || !isNoted || im.Shape != puzzle.Latin(2) || im.Rules != nil {
			t.Errorf("%s: got %+v, %v", text, im, err)
		}
	}
}

func TestZeroIsAClueAndPartOfASolution(t *testing.T) {
	const cells = `{"value":0,"given":true},{"value":2},{"value":0}`
	im := mustImport(t, strings.Replace(custom(1, 3, 0, 2, ""), "{},{},{}", cells, 1))
	clues, solution := im.Shape.Format(im.Clues), im.Shape.Format(im.Solution)
	if clues != "0 . ." || solution != "0 2 0" || im.Notes != nil {
		t.Errorf("got the clues %q, the solution %q and the notes %q", clues, solution, im.Notes)
	}
}

func TestCageThatMayAddUpToZeroIsNoted(t *testing.T) {
	const cages = `{"type":301,"cages":[{"cells":[0,1],"value":"0"},{"cells":[2],"value":"0"}]}`
	im := mustImport(t, custom(1, 3, 0, 2, cages))
	want := []string{"the cage at r1c3 has the value 0, which was taken for no total"}
	if !slices.Equal(im.Notes, want) {
		t.Errorf("got %q", im.Notes)
	}
}

// TestLongRequirement has more edges than fit in one expression.
func TestLongRequirement(t *testing.T) {
	const size = 20
	im := mustImport(t, custom(size, size, 1, 12, `{"type":201,"clues":[{"edge":1,"value":3}],"negative":[2]}`))
	p, err := im.Puzzle()
	if err != nil {
		t.Fatal(err)
	}
	grid := slices.Repeat(puzzle.Grid{5}, size*size)
	grid[0], grid[1] = 1, 3
	if err := p.Check(grid); err != nil {
		t.Error(err)
	}
	grid[len(grid)-1] = 10
	if p.Check(grid) == nil {
		t.Error("the last cell may be double its neighbours")
	}
}

func TestExportRefusesWhatFPuzzlesCannotHold(t *testing.T) {
	free := puzzle.Shape{Kind: puzzle.KindFree, Size: 4}
	withDigits := func(first, count int) puzzle.Shape {
		return puzzle.Shape{Kind: puzzle.KindLatin, Size: 4, Digits: puzzle.Digits{First: first, Count: count}}
	}
	for _, test := range []struct {
		shape      puzzle.Shape
		rule, want string
	}{
		{shape: withDigits(0, 4), want: "only the digits 1 to 4 in a 4x4 grid, not 0 to 3"},
		{shape: withDigits(1, 6), want: "not 1 to 6"},
		{shape: withDigits(2, 3), want: "not 2 to 4"},
		{shape: puzzle.Shape{Kind: puzzle.KindLatin, Size: 4, Width: 3}, want: "only square grids, not 4x3"},
		{shape: free, want: "no free boards"},
		{shape: free, rule: "grids r1c1", want: "made of grids"},
		{shape: puzzle.Samurai(), want: "no samurai"},
		{shape: puzzle.Sudoku(4), rule: "void r1c1", want: "no void cells"},
		{shape: withDigits(1, 4), rule: "jigsaw AABB CCDD EE.. ....", want: "as many regions as rows, not 5"},
		{shape: puzzle.Sudoku(4), rule: "require r1c1 > 1", want: "one's own"},
		{shape: puzzle.Sudoku(4), rule: "not odd r1c1", want: "one's own"},
		{shape: puzzle.Sudoku(4), rule: "odd r1c1 or odd r1c2", want: "one's own"},
		{shape: puzzle.Sudoku(4), rule: "odd r1c1 and odd r1c2", want: "one's own"},
		{shape: puzzle.Sudoku(4), rule: "everywhere white r1c1 r1c2", want: "one's own"},
		{shape: puzzle.Sudoku(4), rule: "samevalues r1c1 = r2c3", want: "no such rule"},
	} {
		im := links.Imported{Shape: test.shape, Clues: make(puzzle.Grid, test.shape.Cells())}
		if test.rule != "" {
			im.Rules = []string{test.rule}
		}
		_, err := links.Export(im)
		wantError(t, err, test.want)
	}
}

func TestExportOfBoardThatStatesTheUsual(t *testing.T) {
	export := func(shape puzzle.Shape, lines ...string) string {
		link, err := links.Export(links.Imported{Shape: shape, Clues: make(puzzle.Grid, shape.Cells()), Rules: lines})
		if err != nil {
			t.Fatal(err)
		}
		return link
	}
	stated := puzzle.Sudoku(4)
	stated.Width = 4
	stated.Digits = puzzle.Digits{First: 1, Count: 4}
	if export(stated, "odd r1c1") != export(puzzle.Sudoku(4), "odd r1c1") {
		t.Error("the link differs from that of the usual board")
	}

	const smallRegions = "jigsaw AAB. ABB. .CC. ...."
	back := mustImport(t, export(stated, smallRegions))
	const all = 1000
	got := testkit.BruteForce(apply(t, back.Shape, nil, back.Rules...), all)
	want := testkit.BruteForce(apply(t, stated, nil, smallRegions), all)
	if len(want) == 0 || !slices.EqualFunc(got, want, slices.Equal) || back.Prose != "" {
		t.Errorf("it reads back with %d solutions, not %d, as %+v", len(got), len(want), back)
	}
}
