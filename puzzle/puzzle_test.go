package puzzle_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"satgrid/internal/testkit"
	"satgrid/puzzle"
	"satgrid/variant"
)

func TestUsualBoxes(t *testing.T) {
	for size, want := range map[int]string{1: "1x1", 4: "2x2", 6: "2x3", 7: "1x7", 12: "3x4", 30: "5x6", 144: "12x12"} {
		if got := puzzle.Sudoku(size).Box.String(); got != want {
			t.Errorf("size %d has %s boxes, want %s", size, got, want)
		}
	}
}

func TestInvalidPuzzles(t *testing.T) {
	create := func(shape puzzle.Shape, clues ...puzzle.Value) error {
		_, err := puzzle.New(shape, clues)
		return err
	}
	latin := testkit.New(t, puzzle.Latin(2), nil)
	add := func(rule puzzle.Rule) error {
		rule.Name = "mine"
		_, err := latin.WithRules(rule)
		return err
	}
	mark := func(marks ...puzzle.Set) error {
		_, err := latin.WithMarks(marks)
		return err
	}
	for want, err := range map[string]error{
		"a 145x145 grid is past the limit of 144x144":                 create(puzzle.Sudoku(145)),
		"a magic square of order 13 is past the limit of order 12":    create(puzzle.Magic(13)),
		"a grid needs at least one cell on a side, not 0":             create(puzzle.Sudoku(0)),
		`unknown kind "": want sudoku, magic, latin, free or samurai`: create(puzzle.Shape{Size: 4}),
		"2x2 boxes do not fit a 6x6 grid":                             create(puzzle.Shape{Kind: puzzle.KindSudoku, Size: 6, Box: puzzle.Box{Rows: 2, Cols: 2}}),
		"a 2x2 grid has 4 cells, not 3":                               create(puzzle.Latin(2), 0, 0, 0),
		"r2c1 is 3, but values go from 1 to 2":                        create(puzzle.Latin(2), 0, 0, 3, 0),
		"mine: r1c1 appears twice":                                    add(puzzle.Rule{Distinct: []puzzle.Distinct{{{}, {}}}}),
		"mine: r3c1 is outside the 2x2 grid":                          add(puzzle.Rule{Sums: []puzzle.Sum{puzzle.SumOf(1, puzzle.Cell{Row: 2})}}),
		"mine: its pairs have no relation":                            add(puzzle.Rule{Pairs: []puzzle.Pairs{{}}}),
		"r1c2 is marked 3, but values go from 1 to 2":                 mark(puzzle.SetOf(1), puzzle.SetOf(3), puzzle.SetOf(), puzzle.SetOf()),
	} {
		if fmt.Sprint(err) != want {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestCheckNamesTheFault(t *testing.T) {
	rising := puzzle.Rule{Name: "thermo", Pairs: []puzzle.Pairs{{
		Cells: [][2]puzzle.Cell{{{Col: 0}, {Col: 2}}},
		Holds: func(a, b puzzle.Value) bool { return a < b },
	}}}
	p := testkit.New(t, puzzle.Magic(3), puzzle.Grid{0, 0, 0, 0, 5, 0, 0, 0, 0}, rising)
	for want, grid := range map[string]puzzle.Grid{
		"<nil>":                                  {2, 7, 6, 9, 5, 1, 4, 3, 8},
		"a 3x3 grid has 9 cells, not 1":          {1},
		"r1c1 is blank":                          {0, 7, 6, 9, 5, 1, 4, 3, 8},
		"r1c1 is 10, but values go from 1 to 9":  {10, 7, 6, 9, 5, 1, 4, 3, 8},
		"r2c2 is 9, but its clue is 5":           {2, 7, 6, 5, 9, 1, 4, 3, 8},
		"r1c1 and r1c2 are both 5 in the square": {5, 5, 5, 5, 5, 5, 5, 5, 5},
		"row 1 sums to 6, not 15":                {1, 2, 3, 4, 5, 6, 7, 8, 9},
		"r1c1 = 6 and r1c3 = 2 break thermo":     {6, 7, 2, 1, 5, 9, 8, 3, 4},
	} {
		if got := fmt.Sprint(p.Check(grid)); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestCheckErrorNamesItsCells(t *testing.T) {
	p, err := variant.Apply(testkit.New(t, puzzle.Latin(3), puzzle.Grid{8: 2}),
		"thermo r1c1 r1c2", "arrow r2c2 r1c1 r2c1")
	if err != nil {
		t.Fatal(err)
	}
	for want, grid := range map[string]puzzle.Grid{
		"[r1c2] ":                        {1, 0, 3, 2, 3, 1, 3, 1, 2},
		"[r3c3] ":                        {1, 2, 3, 3, 1, 2, 2, 3, 1},
		"[r1c1 r2c1] column 1":           {1, 2, 3, 1, 2, 3, 3, 1, 2},
		"[r1c1 r1c2] thermo at r1c1":     {3, 2, 1, 2, 1, 3, 1, 3, 2},
		"[r1c1 r2c1 r2c2] arrow at r2c2": {2, 3, 1, 1, 2, 3, 3, 1, 2},
	} {
		fault, ok := errors.AsType[*puzzle.CheckError](p.Check(grid))
		if !ok {
			t.Fatalf("no CheckError for %v", grid)
		}
		if got := fmt.Sprint(fault.Cells, " ", fault.Rule); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func ExamplePuzzle_Clashes() {
	p, _ := puzzle.New(puzzle.Sudoku(4), nil)
	played, _ := p.WithClues(puzzle.Grid{
		1, 1, 0, 1,
		0, 0, 0, 0,
		0, 0, 2, 0,
		0, 0, 0, 2,
	})
	for _, clash := range played.Clashes() {
		fmt.Println(clash)
	}
	// Output:
	// r1c1 and r1c2 are both 1 in row 1
	// r1c1 and r1c4 are both 1 in row 1
	// r1c2 and r1c4 are both 1 in row 1
	// r1c1 and r1c2 are both 1 in box 1
	// r3c3 and r4c4 are both 2 in box 4
}

func TestWithCluesKeepsTheRest(t *testing.T) {
	testkit.Property(t, 100, func(t *rapid.T) {
		p := testkit.Puzzle(t)
		before := slices.Clone(p.Clues())
		for _, solution := range testkit.BruteForce(p, 3) {
			q, err := p.WithClues(solution)
			if err != nil {
				t.Fatal(err)
			}
			kept := slices.Equal(q.Marks(), p.Marks()) && len(q.Rules()) == len(p.Rules())
			if !kept || !slices.Equal(q.Clues(), solution) || !slices.Equal(p.Clues(), before) {
				t.Fatalf("got clues %v, marks %v and %d rules", q.Clues(), q.Marks(), len(q.Rules()))
			}
		}
	})
}

func TestTheZeroPuzzleIsAnError(t *testing.T) {
	var zero puzzle.Puzzle
	_, withClues := zero.WithClues(nil)
	_, withMarks := zero.WithMarks(nil)
	_, withRules := zero.WithRules()
	for _, err := range []error{zero.Check(nil), withClues, withMarks, withRules} {
		if err == nil {
			t.Error("no error")
		}
	}
	if len(zero.Rules())+len(zero.Clashes())+len(zero.Candidates()) > 0 {
		t.Error("the zero Puzzle has rules or cells")
	}
}

func TestAPuzzleSaysThatItCannotBeMarshalled(t *testing.T) {
	p := testkit.New(t, puzzle.Latin(2), nil)
	if text, err := json.Marshal(p); err == nil {
		t.Errorf("got %s", text)
	}
	if text, err := json.Marshal(*p); err == nil {
		t.Errorf("got %s", text)
	}
}

func TestCheckAgreesWithBruteForce(t *testing.T) {
	testkit.Property(t, 200, func(t *rapid.T) {
		p := testkit.Puzzle(t)
		all := testkit.BruteForce(p, 1<<20)
		for _, grid := range testkit.BruteForce(testkit.New(t, p.Shape(), p.Clues()), 50) {
			solves := slices.ContainsFunc(all, func(g puzzle.Grid) bool { return slices.Equal(g, grid) })
			if err := p.Check(grid); (err == nil) != solves {
				t.Fatalf("Check = %v, but brute force says %v of\n%v", err, solves, grid)
			}
		}
	})
}

func TestSetAgreesWithASortedList(t *testing.T) {
	value := rapid.Map(rapid.IntRange(1, int(puzzle.MaxValue)), func(v int) puzzle.Value { return puzzle.Value(v) })
	testkit.Property(t, 500, func(t *rapid.T) {
		a, b := rapid.SliceOf(value).Draw(t, "a"), rapid.SliceOf(value).Draw(t, "b")
		low, high := value.Draw(t, "low")-2, value.Draw(t, "high")+2
		expect := func(name string, got puzzle.Set, has func(puzzle.Value) bool) {
			var want []puzzle.Value
			for v := puzzle.Value(-1); v <= 200; v++ {
				in := 1 <= v && v <= puzzle.MaxValue && has(v)
				if got.Has(v) != in {
					t.Fatalf("%s: Has(%d) = %v", name, v, !in)
				}
				if in {
					want = append(want, v)
				}
			}
			if !slices.Equal(slices.Collect(got.All()), want) || got.Len() != len(want) || got.Empty() != (want == nil) ||
				want != nil && (got.Min() != want[0] || got.Max() != want[len(want)-1]) {
				t.Fatalf("%s: got %v, want %v", name, got, want)
			}
		}
		s, u := puzzle.SetOf(a...), puzzle.SetOf(b...)
		expect("union", s.Union(u), func(v puzzle.Value) bool { return slices.Contains(a, v) || slices.Contains(b, v) })
		expect("intersect", s.Intersect(u), func(v puzzle.Value) bool { return slices.Contains(a, v) && slices.Contains(b, v) })
		expect("minus", s.Minus(u), func(v puzzle.Value) bool { return slices.Contains(a, v) && !slices.Contains(b, v) })
		expect("without", s.Without(low), func(v puzzle.Value) bool { return slices.Contains(a, v) && v != low })
		expect("between", puzzle.Between(low, high), func(v puzzle.Value) bool { return low <= v && v <= high })
	})
}

func TestSetAsTextAndJSON(t *testing.T) {
	set := puzzle.SetOf(144, 0, 145, -1, 3, 200)
	text, _ := json.Marshal([]puzzle.Set{set, {}})
	var back []puzzle.Set
	if err := json.Unmarshal(text, &back); set.String() != "[3 144]" || string(text) != "[[3,144],[]]" || err != nil || back[0] != set {
		t.Errorf("got %v, %s, %v, %v", set, text, back, err)
	}
}

func TestSetRefusesWhatItCannotHold(t *testing.T) {
	before := puzzle.SetOf(7)
	for _, text := range []string{"[1,999,-3]", "[0]", "[145]", "[-1]", "[257]", "[1,null]", "[1.5]", `["1"]`, "1", `"AQ=="`} {
		set := before
		if err := json.Unmarshal([]byte(text), &set); err == nil || set != before {
			t.Errorf("%s: got %v, %v", text, set, err)
		}
	}
	for _, data := range [][]byte{{0}, {1, 145}} {
		set := before
		if err := set.UnmarshalBinary(data); err == nil || set != before {
			t.Errorf("bytes %v: got %v, %v", data, set, err)
		}
	}
}

func TestRulesCannotSpoilOtherPuzzles(t *testing.T) {
	testkit.New(t, puzzle.Latin(2), nil).Rules()[0].Distinct[0][1] = puzzle.Cell{}
	if err := testkit.New(t, puzzle.Latin(2), nil).Check(puzzle.Grid{1, 2, 2, 1}); err != nil {
		t.Error(err)
	}
}

func ExamplePuzzle_Check() {
	p, _ := puzzle.New(puzzle.Latin(2), nil)
	fmt.Println(p.Check(puzzle.Grid{1, 2, 2, 1}))
	fmt.Println(p.Check(puzzle.Grid{1, 2, 1, 2}))
	// Output:
	// <nil>
	// r1c1 and r2c1 are both 1 in column 1
}
