package generate_test

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"satgrid/format"
	"satgrid/generate"
	"satgrid/internal/rules"
	"satgrid/internal/testkit"
	"satgrid/puzzle"
	"satgrid/solving"
)

var symmetries = map[generate.Symmetry]func(c puzzle.Cell, last int) puzzle.Cell{
	generate.NoSymmetry: func(c puzzle.Cell, _ int) puzzle.Cell { return c },
	generate.Rotate:     func(c puzzle.Cell, n int) puzzle.Cell { return puzzle.Cell{Row: n - c.Row, Col: n - c.Col} },
	generate.Quarter:    func(c puzzle.Cell, n int) puzzle.Cell { return puzzle.Cell{Row: n - c.Col, Col: c.Row} },
	generate.Mirror:     func(c puzzle.Cell, n int) puzzle.Cell { return puzzle.Cell{Row: c.Row, Col: n - c.Col} },
	generate.Diagonal:   func(c puzzle.Cell, _ int) puzzle.Cell { return puzzle.Cell{Row: c.Col, Col: c.Row} },
}

func drawSymmetry(t *rapid.T) generate.Symmetry {
	return rapid.SampledFrom([]generate.Symmetry{"none", "rotate", "quarter", "mirror", "diagonal"}).Draw(t, "symmetry")
}

func made(t testkit.Failer, r generate.Recipe, number int) (format.Record, *puzzle.Puzzle) {
	record, err := r.Puzzle(context.Background(), number, solving.Options{})
	if err != nil {
		t.Fatal(err)
	}
	p, err := record.Puzzle(context.Background())
	if err != nil {
		t.Fatal(err)
	}
	return record, p
}

// thinned returns, for each clue, p without it and its images.
func thinned(t testkit.Failer, p *puzzle.Puzzle, symmetry generate.Symmetry) (all []*puzzle.Puzzle) {
	shape := p.Shape()
	for i, values := range p.Candidates() {
		every := puzzle.Between(1, shape.MaxValue())
		if values == every || shape.IsVoid(shape.Cell(i)) {
			continue
		}
		clues, marks := slices.Clone(p.Clues()), p.Candidates()
		for range 4 {
			clues[i], marks[i] = puzzle.Blank, every
			i = shape.Index(symmetries[symmetry](shape.Cell(i), shape.Size-1))
		}
		fewer, err := testkit.New(t, shape, clues, p.ExtraRules()...).WithMarks(marks)
		if err != nil {
			t.Fatal(err)
		}
		all = append(all, fewer)
	}
	return all
}

func TestPuzzlesAreUniqueAndMinimal(t *testing.T) {
	shapes := []puzzle.Shape{puzzle.Sudoku(4), puzzle.Sudoku(4), puzzle.Latin(4), puzzle.Latin(5), puzzle.Sudoku(6), puzzle.Magic(3)}
	testkit.Property(t, 100, func(t *rapid.T) {
		r := generate.Recipe{Shape: rapid.SampledFrom(shapes).Draw(t, "shape"), Symmetry: drawSymmetry(t), Seed: rapid.Uint64().Draw(t, "seed")}
		// The order 3 has no use for some kinds, and brute force is too slow above 5, with few clues.
		mostKinds := map[int]int{4: 2, 5: 1}[r.Shape.Size]
		r.With = rapid.SliceOfN(rapid.SampledFrom(generate.Drawable()), 0, mostKinds).Draw(t, "with")
		if r.Shape == puzzle.Sudoku(4) && rapid.Bool().Draw(t, "diagonal") {
			r.Rules = []format.Rule{{Text: "diagonal down"}}
		}
		if r.Validate() != nil {
			t.Skip("a magic jigsaw, or two kinds of cage")
		}
		record, p := made(t, r, 1)
		if all := testkit.BruteForce(p, 2); len(all) != 1 || !slices.Equal(all[0], record.Solution) {
			t.Fatalf("%v\n%v has the solutions %v", record.Clues, record.Rules, all)
		}
		for i, v := range p.Clues() {
			if image := symmetries[r.Symmetry](r.Shape.Cell(i), r.Shape.Size-1); v != puzzle.Blank && p.Clues()[r.Shape.Index(image)] == puzzle.Blank {
				t.Fatalf("%v is not symmetric", p.Clues())
			}
		}
		for _, fewer := range thinned(t, p, r.Symmetry) {
			if len(testkit.BruteForce(fewer, 2)) < 2 {
				t.Fatalf("%v is unique too", fewer.Clues())
			}
		}
		checkMarkings(t, r, record)
		if again, err := r.Puzzle(context.Background(), 1, testkit.Options(t)); err != nil || !reflect.DeepEqual(again, record) {
			t.Fatalf("other options give %v, %v", again, err)
		}
	})
}

func TestLevelsAreMetWithNoClueToSpare(t *testing.T) {
	for _, r := range []generate.Recipe{
		{Level: generate.Easy}, {Level: generate.Medium}, {Level: generate.Hard}, {Level: generate.Hard, Symmetry: generate.Rotate},
		{Level: generate.Easy, With: []string{"killer"}}, {Level: generate.Medium, With: []string{"arrow"}},
		{Level: generate.Medium, Shape: puzzle.Sudoku(6)}, {Level: generate.Hard, Shape: puzzle.Sudoku(10)},
	} {
		_, p := made(t, r, 1)
		if got, err := generate.Rate(t.Context(), p, solving.Options{}); err != nil || got.Level != r.Level {
			t.Errorf("%+v: got %v, %v", r, got, err)
		}
		if r.Symmetry == "" {
			r.Symmetry = generate.NoSymmetry
		}
		for _, fewer := range thinned(t, p, r.Symmetry) {
			if got, _ := generate.Rate(t.Context(), fewer, solving.Options{}); got.Level == r.Level {
				t.Errorf("%+v: %v is %v too", r, fewer.Clues(), got)
			}
		}
	}
}

func TestALargeKillerNeedsNoSearch(t *testing.T) {
	_, p := made(t, generate.Recipe{Shape: puzzle.Sudoku(12), With: []string{"killer"}}, 1)
	if got, err := generate.Rate(t.Context(), p, solving.Options{}); err != nil || got.Level != generate.Medium {
		t.Errorf("got %v, %v", got, err)
	}
}

// Shuffling digits, rows and columns keeps the number of rectangles whose corners hold two values.
func TestSolutionsAreNotOneGridShuffled(t *testing.T) {
	counts := map[int]bool{}
	for number := range 40 {
		record, _ := made(t, generate.Recipe{}, number)
		rows, rectangles := record.Solution.Rows(), 0
		for a := range 81 {
			for b := range 81 {
				if r, c, s, d := a/9, a%9, b/9, b%9; r < s && c < d && rows[r][c] == rows[s][d] && rows[r][d] == rows[s][c] {
					rectangles++
				}
			}
		}
		counts[rectangles] = true
	}
	if len(counts) < 10 {
		t.Errorf("only %d different counts", len(counts))
	}
}

func TestLevelsOfOneSeedShareNoSolution(t *testing.T) {
	for number := range 20 {
		easy, _ := made(t, generate.Recipe{Level: generate.Easy}, number)
		if hard, _ := made(t, generate.Recipe{Level: generate.Hard}, number); slices.Equal(easy.Solution, hard.Solution) {
			t.Errorf("puzzle %d has one solution at both levels", number)
		}
	}
}

func TestDrawnLinesAvoidThoseThatAreKept(t *testing.T) {
	for number := range 5 {
		record, _ := made(t, generate.Recipe{Shape: puzzle.Sudoku(6), Rules: []format.Rule{{Text: "thermo r3c1-r3c4"}}, With: []string{"thermo", "arrow"}}, number)
		if drawn := strings.Join(record.RuleLines()[1:], "\n"); regexp.MustCompile(`r3c[1-4]`).MatchString(drawn) {
			t.Errorf("a line is on the thermometer:\n%s", drawn)
		}
	}
}

func TestDotsAndSignsAvoidMarkedEdges(t *testing.T) {
	recipe := generate.Recipe{
		Shape: puzzle.Latin(4),
		Rules: []format.Rule{{Text: "v r1c2 r1c1"}, {Text: "white r2c2 r2c1"}, {Text: "less r4c3 r4c2 r4c1"}},
		With:  []string{"kropki", "futoshiki"},
		Clues: exactly(0),
		Any:   true, // so that all that is drawn stays
	}
	onMarkedEdge := regexp.MustCompile(`r1c1 r1c2|r2c1 r2c2|r4c1 r4c2|r4c2 r4c3`)
	for number := range 5 {
		record, _ := made(t, recipe, number)
		if lines := strings.Join(record.RuleLines(), "\n"); onMarkedEdge.MatchString(lines) {
			t.Errorf("an edge has two marks:\n%s", lines)
		}
	}
}

func TestAKenKenIsNotDrawnOverKeptCages(t *testing.T) {
	for line, isCage := range map[string]bool{
		"sum 7 r1c1 r1c2":      true,
		"product 6 r1c1 r2c1":  true,
		"black 3 r1c1 r1c2":    true,
		"black r1c1 r1c2":      false,
		"sum 7 r1c3 r2c2 r3c1": false, // a little killer
	} {
		recipe := generate.Recipe{Shape: puzzle.Latin(4), Rules: []format.Rule{{Text: line}}, With: []string{"kenken"}}
		if err := recipe.Validate(); (err != nil) != isCage {
			t.Errorf("%s: got %v", line, err)
		}
	}
}

func TestNoRegionIsARectangle(t *testing.T) {
	for number := range 21 {
		size := []int{4, 5, 6, 7, 8, 9, 12}[number%7]
		recipe := generate.Recipe{Shape: puzzle.Sudoku(size), With: []string{"jigsaw"}, Clues: exactly(0), Any: true}
		record, _ := made(t, recipe, number)
		for _, region := range parsed(t, record)[0].Regions {
			rows := map[int]bool{}
			columns := map[int]bool{}
			for _, c := range region {
				rows[c.Row] = true
				columns[c.Col] = true
			}
			if len(rows)*len(columns) == size || fallsApart(region) {
				t.Errorf("%s has a plain or broken region", record.Rules[0].Text)
			}
		}
	}
}

func TestDrawnLinesHangTogetherAndDoNotMeet(t *testing.T) {
	for number := range 3 {
		record, _ := made(t, generate.Recipe{With: []string{"thermo", "arrow"}, Level: generate.Easy}, number)
		var onLines []puzzle.Cell
		for _, line := range parsed(t, record) {
			cells := slices.Concat(line.Head, line.Cells)
			onLines = append(onLines, cells...)
			if fallsApart(cells) {
				t.Errorf("%s is misshapen", line.Name)
			}
		}
		if distinct(onLines) != len(onLines) {
			t.Errorf("lines overlap:\n%s", strings.Join(record.RuleLines(), "\n"))
		}
	}
}

func TestAnEasyMagicSquareHasALineWithOneBlank(t *testing.T) {
	for number := range 12 {
		order := 3 + number%2
		recipe := generate.Recipe{Shape: puzzle.Magic(order), Level: generate.Easy}
		switch number % 3 {
		case 1:
			recipe.Symmetry = generate.Rotate
		case 2:
			recipe.Clues = exactly(order*order - 2)
		}
		record, _ := made(t, recipe, number)
		blanks := map[string]int{}
		for i, v := range record.Clues {
			if v != puzzle.Blank {
				continue
			}
			c := record.Shape.Cell(i)
			blanks[fmt.Sprint("row", c.Row)]++
			blanks[fmt.Sprint("column", c.Col)]++
			if c.Row == c.Col {
				blanks["down"]++
			}
			if c.Row+c.Col == order-1 {
				blanks["up"]++
			}
		}
		if !slices.Contains(slices.Collect(maps.Values(blanks)), 1) {
			t.Errorf("%v has no line to start from", record.Clues.Rows())
		}
	}
}

func parsed(t testkit.Failer, r format.Record) []rules.Line {
	lines, err := rules.Parse(r.Shape, r.RuleLines())
	if err != nil {
		t.Fatal(err)
	}
	return lines
}

func distinct(cells []puzzle.Cell) int {
	set := map[puzzle.Cell]bool{}
	for _, c := range cells {
		set[c] = true
	}
	return len(set)
}

func fallsApart(cells []puzzle.Cell) bool {
	reached := cells[:1:1]
	for i := 0; i < len(reached); i++ {
		for _, c := range cells {
			if down, across := c.Row-reached[i].Row, c.Col-reached[i].Col; down*down+across*across == 1 && !slices.Contains(reached, c) {
				reached = append(reached, c)
			}
		}
	}
	return len(reached) < len(cells)
}

func TestImpossibleRecipes(t *testing.T) {
	for _, r := range []generate.Recipe{
		{Shape: puzzle.Magic(2)},
		{Shape: puzzle.Sudoku(4), Level: generate.Extreme},
		{Rules: []format.Rule{{Text: "cage 2 r1c1 r1c2"}}},
		{Clues: exactly(16)},
		{Clues: exactly(81), Level: generate.Hard},
		{Shape: puzzle.Sudoku(2), With: []string{"thermo"}},
	} {
		if _, err := r.Puzzle(t.Context(), 1, solving.Options{}); !errors.Is(err, generate.ErrImpossible) {
			t.Errorf("%+v: got %v", r, err)
		}
	}
}

func TestMinimizeAgreesWithBruteForce(t *testing.T) {
	minimized := 0
	testkit.Property(t, 400, func(t *rapid.T) {
		p, symmetry := testkit.Puzzle(t), drawSymmetry(t)
		if len(p.Clues()) > 16 || p.Shape() == puzzle.Magic(4) {
			return // too large for brute force once most clues are gone
		}
		if p.Shape().Width != 0 {
			symmetry = generate.NoSymmetry
		}
		all := testkit.BruteForce(p, 2)
		got, err := generate.Minimize(context.Background(), p, symmetry, 1, testkit.Options(t))
		if want := []error{puzzle.ErrNoSolution, nil, generate.ErrMultiple}[len(all)]; err != want {
			t.Fatalf("got %v, want %v", err, want)
		} else if err != nil {
			return
		}
		if minimized++; !reflect.DeepEqual(testkit.BruteForce(got, 2), all) {
			t.Fatalf("%v has other solutions", got.Clues())
		}
		for _, fewer := range thinned(t, got, symmetry) {
			if len(testkit.BruteForce(fewer, 2)) < 2 {
				t.Fatalf("%v is unique too", fewer.Clues())
			}
		}
	})
	if minimized == 0 {
		t.Error("no draw was unique")
	}
}

func ExampleRecipe_Puzzle() {
	recipe := generate.Recipe{Shape: puzzle.Sudoku(4), Symmetry: generate.Rotate, Seed: 1}
	record, _ := recipe.Puzzle(context.Background(), 1, solving.Options{})
	p, _ := record.Puzzle(context.Background())
	rating, _ := generate.Rate(context.Background(), p, solving.Options{})
	fmt.Println(record.Clues.Rows(), rating)
	// Output: [[4 0 2 0] [0 0 0 0] [0 0 0 0] [0 3 0 1]] easy 1.4
}
