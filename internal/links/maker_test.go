package links_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"satgrid/internal/links"
	"satgrid/internal/testkit"
	"satgrid/puzzle"
)

const makerBoxes = `{"type":1,"regions":[0,0,1,1,0,0,1,1,2,2,3,3,2,2,3,3]}`

// made returns Sudoku Maker's JSON of an empty 4x4 grid with more fields.
func made(fields string) string {
	return `{"formatVersion":"1.5.0","puzzle":{"size":4,"cells":[` + strings.Repeat("{},", 15) + `{}],` + fields + `}}`
}

func madeWith(constraints string) string {
	return made(`"constraints":[` + constraints + "," + makerBoxes + "]")
}

var makerTests = []struct{ constraints, want string }{
	{`{"type":0},{"type":4000},{"type":2000,"lines":[]},{"type":1000,"disabled":true}`, ""},
	{`{"type":10},{"type":11},{"type":12},{"type":13},{"type":14},{"type":15}`, "diagonal down; diagonal up; antiking; antiknight; disjoint; nonconsecutive"},
	{`{"type":1,"regions":[0,0,0,1,0,1,1,1,-1,-1,-1,-1,-1,-1,-1,-1]}`,
		"jigsaw AAAB ABBB .... ....; distinct r1c1 r1c2 r2c1 r2c2; distinct r1c3 r1c4 r2c3 r2c4; distinct r3c1 r3c2 r4c1 r4c2; distinct r3c3 r3c4 r4c3 r4c4"},
	{`{"type":100,"cells":[1]},{"type":101,"cells":[4]},{"type":102,"cells":[5]},{"type":103,"cells":[15]}`, "even r1c2; odd r2c1; maximum r2c2; minimum r4c4"},
	{`{"type":200,"clues":[{"edge":1,"value":2}]},{"type":201,"clues":[{"edge":12,"value":2}],"negative":[2]}`, "white 2 r1c1 r1c2; black r2c1 r3c1; negative black"},
	{`{"type":200,"clues":[{"edge":1,"value":1}]},{"type":201,"negative":[2]}`, "white r1c1 r1c2; negative black"},
	{`{"type":202,"clues":[{"edge":4,"value":5}],"negative":[5,10]}`, "v r1c1 r2c1; negative xv"},
	{`{"type":300,"thermometers":[[0,1]]},{"type":300,"slow":true,"thermometers":[[5,4]]}`, "thermo r1c1 r1c2; slow r2c2 r2c1"},
	{`{"type":301,"cages":[{"cells":[0,1],"value":3},{"cells":[2],"value":0}]}`, "cage 3 r1c1 r1c2; distinct r1c3"},
	{`{"type":302,"groups":[[0,6,13]]}`, "clone r1c1 r2c3 = r2c3 r4c2"},
	{`{"type":303,"clues":[{"corner":7,"digits":[1,1]}]}`, "quad 1 1 r1c2 r1c3 r2c2 r2c3"},
	{`{"type":304,"cages":[{"cells":[0,6],"value":"2103"}]}`,
		"require count(r1c1 == 1, r2c3 == 1) == 2 && count(r1c1 == 3, r2c3 == 3) == 0"},
	{`{"type":306,"cells":[3,6]}`, "circles r1c4 r2c3"},
	{`{"type":200,"negative":[1]},{"type":200,"clues":[{"edge":1}]}`, "white r1c1 r1c2; nonconsecutive"},
	{`{"type":400,"lines":[[0,1],[8,9],[5,1]]}`, "renban r1c1 r1c2 r2c2; renban r3c1 r3c2"},
	{`{"type":401,"minDifference":3,"lines":[[0,1]]},{"type":403,"lines":[[0,1]]},{"type":407,"lines":[[0,1]]}`, "whisper 3 r1c1 r1c2; lockout r1c1 r1c2"},
	{`{"type":404,"lines":[[1,2,6,5]]}`, "regionsum r1c2 r1c3 r2c3 r2c2"},
	{`{"type":404,"lines":[[1,2,6,5]],"singleRegionTotals":true}`, "equalsum r1c2 r2c2 = r1c3 r2c3"},
	{`{"type":404,"lines":[[4,5,6],[5,9]]}`, "equalsum r2c1 r2c2 = r2c3 = r3c2"},
	{`{"type":405,"lines":[[0,1,2,3]]}`, "require r1c2 - r1c1 == r1c3 - r1c2 && r1c3 - r1c2 == r1c4 - r1c3"},
	{`{"type":406,"groups":[2,12,16],"lines":[[0,1]]},{"type":406,"groups":[340,682],"lines":[[0,1]]}`, "entropic r1c1 r1c2; modular 2 r1c1 r1c2"},
	{`{"type":406,"groups":[2,28],"lines":[[0,1]]}`,
		"require count(r1c1 == 1, r1c2 == 1) <= 1 && count(r1c1 >= 2 && r1c1 <= 4, r1c2 >= 2 && r1c2 <= 4) <= 1"},
	{`{"type":16,"groups":[2]}`, "everywhere require count(r1c1 == 1, r1c2 == 1, r2c1 == 1, r2c2 == 1) >= 1"},
	{`{"type":202,"negative":[5]}`, "everywhere require r1c1 + r1c2 != 5; everywhere require r1c1 + r2c1 != 5"},
	{`{"type":408,"bulbsWithArrows":[{"bulbCells":[1,0],"arrows":[[1,5,6]]}]}`, "arrow r1c1 r1c2 = r2c2 r2c3"},
	{`{"type":500,"clues":[{"outerCell":3,"diagonal":1,"value":4},{"outerCell":1}]}`, "sum 4 r1c2 r2c1"},
	{`{"type":502,"clues":[{"outerCell":35,"diagonal":-1,"value":4}]},{"type":504,"clues":[{"outerCell":11,"value":2}]}`,
		"xsum 4 r4c4 r3c3 r2c2 r1c1; room 2 r1c4 r1c3 r1c2 r1c1"},
	{`{"type":600,"cells":[0]},{"type":601,"cells":[1]}`, "index row r1c1; index column r1c2"},
}

func TestMakerTypes(t *testing.T) {
	for _, test := range makerTests {
		im := mustImport(t, madeWith(test.constraints))
		got := strings.Join(im.Rules, "; ")
		if test.want != got || im.Notes != nil {
			t.Errorf("%s: got %q and %q, want %q", test.constraints, got, im.Notes, test.want)
		}
		if _, err := im.Puzzle(); err != nil {
			t.Errorf("%s: %v", test.constraints, err)
		}
	}
}

func TestMakerFormatOneWritesZeroForEmpty(t *testing.T) {
	const clues = `"clues":[{"outerCell":1,"value":0}]`
	const puzzle = `{"size":2,"cells":[{"value":0},{"value":0,"given":true},{},{}],` +
		`"constraints":[{"type":501,` + clues + `},{"type":503,` + clues + `}]}`
	im := mustImport(t, `{"formatVersion":"1.0.0","puzzle":`+puzzle+`}`)
	if !slices.Equal(im.Rules, []string{"sandwich 0 r1c1 r2c1"}) || im.Notes != nil {
		t.Errorf("got %q and %q", im.Rules, im.Notes)
	}
}

func TestLenientImportNamesWhatItLeavesOut(t *testing.T) {
	const emptyGrid = `"size":2,"grid":[[{},{}],[{},{}]]`
	for text, want := range map[string]string{
		madeWith(`{"type":1000,"definition":{"name":"Loop"}},{"type":12}`): `the script "Loop"`,
		madeWith(`{"type":300,"thermometers":[[0,1],[0,16]]},{"type":12}`): "thermometers: cell 16",
		`{` + emptyGrid + `,"antiking":true,"wobble":[1]}`:                 `rule "wobble"`,
		`{` + emptyGrid + `,"antiking":true,"odd":"R1C1"}`:                 "odd: ",
	} {
		im, err := links.ImportLeniently(text)
		named := len(im.Notes) == 1 && strings.Contains(im.Notes[0], want)
		if err != nil || !named || !slices.Equal(im.Rules, []string{"antiking"}) {
			t.Errorf("%s: got %q, %q, %v", text, im.Rules, im.Notes, err)
		}
	}
	if _, err := links.ImportLeniently(madeWith(`{"type":200,"clues":[{"edge":8}],"negative":[1]}`)); err == nil {
		t.Error("a dot was left out, though a negative constraint depends on it")
	}
}

func TestMakerRefusals(t *testing.T) {
	for text, want := range map[string]string{
		madeWith(`{"type":1000,"definition":{"name":"Loop"}}`):       `the script "Loop" is not supported`,
		madeWith(`{"type":777}`):                                     "the constraint of type 777 is not supported",
		madeWith(`{}`):                                               `no "type"`,
		madeWith(`{"type":100,"cells":[16]}`):                        "even: cell 16 is outside",
		madeWith(`{"type":100,"cells":[null]}`):                      "not a whole number",
		madeWith(`{"type":200,"clues":[{"edge":8}]}`):                "edge 8 is not between two cells",
		madeWith(`{"type":304,"cages":[{"value":"123"}]}`):           "not pairs",
		madeWith(`{"type":406,"groups":[6,12]}`):                     "each digit once",
		madeWith(`{"type":501,"clues":[{"outerCell":0,"value":1}]}`): "no direction",
		madeWith(`{"type":2003,"areas":[[0]]}`):                      "areas",
		made(`"constraints":[{"type":14}]`):                          "one set of regions",
		made(`"type":"custom","width":0`):                            "at least one cell",
		made(`"type":"custom","width":145`):                          "past the limit",
		made(`"type":"custom","minDigit":-1`):                        "below 0",
		made(`"type":"custom","minDigit":0,"maxDigit":-1`):           "no digits from 0 to -1",
		made(`"minDigit":0`):                                         "size 4 cannot have 5 digits",
		made(`"size":6`):                                             "16 cells, not 36",
		strings.Replace(made(`"name":""`), "1.5.0", "2.0.0", 1):      "format version",
	} {
		_, err := links.Import(text)
		wantError(t, err, want)
	}
}

func TestMakerFillAndNotes(t *testing.T) {
	im := mustImport(t, made(`"size":2,"name":"T","comment":"Words","cells":[{"value":1,"given":true},{"value":2},{"value":2},{"value":1}]`))
	if got := fmt.Sprintln(im.Shape.Kind, im.Title, im.Prose, im.Notes); got != "latin T Words []\n" || !slices.Equal(im.Clues, puzzle.Grid{1, 0, 0, 0}) {
		t.Errorf("got %+v", im)
	}
	if !slices.Equal(im.Solution, puzzle.Grid{1, 2, 2, 1}) {
		t.Errorf("the solution is %v", im.Solution)
	}
	for text, want := range map[string]string{
		made(`"size":2,"cells":[{},{"value":2},{"value":2},{}]`): "2 digits, the first in r1c2",
		madeWith(`{"type":2002,"symbols":[[1,1]]}`):              "no rule (symbol)",
		madeWith(`{"type":13,"solverIgnored":true}`):             `"antiknight" is hidden`,
	} {
		if im := mustImport(t, text); len(im.Notes) != 1 || !strings.Contains(im.Notes[0], want) || im.Rules != nil {
			t.Errorf("got %+v, want the note %q", im, want)
		}
	}
}

// TestMakerNegatives compares each edge of the rules with the editor's definition.
func TestMakerNegatives(t *testing.T) {
	edges := map[int][2]puzzle.Cell{1: {{}, {Col: 1}}, 4: {{}, {Row: 1}}, 2: {{Col: 1}, {Col: 2}}}
	testkit.Property(t, 300, func(t *rapid.T) {
		type dots struct {
			edge, value, negative int
			overrides             bool
		}
		draw := func(values ...int) dots {
			from := func(all ...int) int { return rapid.SampledFrom(all).Draw(t, "") }
			return dots{from(1, 4), from(values...), from(append(values, 99)...), rapid.Bool().Draw(t, "overrides")}
		}
		white, black, apart := draw(1, 2), draw(2, 3), rapid.Bool().Draw(t, "nonconsecutive")
		const shape = `{"type":%d,"clues":[{"edge":%d,"value":%d}],"negative":[%d],"overrideNegative%s":%v},`
		im, err := links.Import(madeWith(fmt.Sprintf(shape, 200, white.edge, white.value, white.negative, "Ratios", white.overrides) +
			fmt.Sprintf(shape, 201, black.edge, black.value, black.negative, "Differences", black.overrides) +
			fmt.Sprintf(`{"type":15,"disabled":%v}`, !apart)))
		if err != nil {
			t.Fatal(err)
		}
		edge := rapid.SampledFrom([]int{1, 2, 4}).Draw(t, "edge")
		onWhite, onBlack := edge == white.edge, edge == black.edge
		whiteLifts, blackLifts := onWhite && white.overrides, onBlack && black.overrides
		for low := 1; low < 4; low++ {
			for high := low + 1; high <= 4; high++ {
				broken := []bool{
					onWhite && high-low != white.value,
					onBlack && high != low*black.value,
					!onWhite && !blackLifts && high-low == white.negative,
					!onBlack && !whiteLifts && high == low*black.negative,
					apart && !(onWhite && white.value == 1) && !blackLifts && high-low == 1,
				}
				if edgeAllows(t, im, edges[edge], puzzle.Value(high), puzzle.Value(low)) == slices.Contains(broken, true) {
					t.Fatalf("%d and %d at edge %d break %v, but the rules are %q", high, low, edge, broken, im.Rules)
				}
			}
		}
	})
}

// edgeAllows reports whether the rules on just these two cells allow two values.
func edgeAllows(t *rapid.T, im links.Imported, edge [2]puzzle.Cell, a, b puzzle.Value) bool {
	p, err := im.Puzzle()
	if err != nil {
		t.Fatal(err)
	}
	for _, rule := range p.ExtraRules() {
		for _, pairs := range rule.Pairs {
			if slices.Contains(pairs.Cells, edge) && !pairs.Holds(a, b) {
				return false
			}
			if slices.Contains(pairs.Cells, [2]puzzle.Cell{edge[1], edge[0]}) && !pairs.Holds(b, a) {
				return false
			}
		}
	}
	return true
}

func FuzzImportMaker(f *testing.F) {
	for _, test := range makerTests {
		f.Add(madeWith(test.constraints))
	}
	f.Add(madeWith(`{"type":16,"groups":[6,24]},{"type":202,"negative":[5]}`))
	f.Add(custom(2, 3, 0, 4, `{"type":1,"regions":[0,0,1,0,1,-1]},{"type":404,"lines":[[0,1,2]]}`))
	f.Fuzz(checkImport)
}
