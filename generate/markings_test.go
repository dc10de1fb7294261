package generate_test

import (
	"context"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"satgrid/explain"
	"satgrid/format"
	"satgrid/generate"
	"satgrid/internal/testkit"
	"satgrid/puzzle"
	"satgrid/solving"
)

// wordsOf has the rule lines that each kind draws.
var wordsOf = map[string][]string{
	"killer":     {"cage"},
	"jigsaw":     {"jigsaw"},
	"thermo":     {"thermo"},
	"arrow":      {"arrow"},
	"kropki":     {"white r", "black r"},
	"sandwich":   {"sandwich"},
	"futoshiki":  {"less", "greater"},
	"skyscraper": {"skyscraper"},
	"kenken":     {"sum", "product", "white 1", "white 2", "white 3", "white 4", "black 2", "black 3", "black 4", "black 5"},
}

func isOfKind(rule format.Rule, kind string) bool {
	return slices.ContainsFunc(wordsOf[kind], func(words string) bool { return strings.HasPrefix(rule.Text, words) })
}

// canDoWithout reports whether brute force finds only the record's solution when some rules are gone.
func canDoWithout(r format.Record, isGone func(format.Rule) bool) bool {
	r.Rules = slices.DeleteFunc(slices.Clone(r.Rules), isGone)
	p, err := r.Puzzle(context.Background())
	return err == nil && reflect.DeepEqual(testkit.BruteForce(p, 2), []puzzle.Grid{r.Solution})
}

// checkMarkings fails unless a small puzzle without a level needs each kind that was drawn,
// and each line of the kinds whose lines can go alone.
func checkMarkings(t *rapid.T, recipe generate.Recipe, r format.Record) {
	for _, kind := range recipe.With {
		if canDoWithout(r, func(rule format.Rule) bool { return isOfKind(rule, kind) }) {
			t.Fatalf("%v\n%v does not need %s", r.Clues, r.Rules, kind)
		}
		if kind == "killer" || kind == "kenken" || kind == "sandwich" {
			continue
		}
		for _, line := range r.Rules {
			if isOfKind(line, kind) && canDoWithout(r, func(rule format.Rule) bool { return rule == line }) {
				t.Fatalf("%v\n%v does not need %s", r.Clues, r.Rules, line.Text)
			}
		}
	}
}

func TestAHardMixHasNoRuleToSpare(t *testing.T) {
	recipe := generate.Recipe{Shape: puzzle.Sudoku(6), With: []string{"killer", "thermo", "kropki"}, Level: generate.Hard}
	record, p := made(t, recipe, 1)
	if got, err := generate.Rate(t.Context(), p, solving.Options{}); err != nil || got.Level != generate.Hard {
		t.Errorf("got %v, %v", got, err)
	}
	for _, kind := range recipe.With {
		if !slices.ContainsFunc(record.Rules, func(rule format.Rule) bool { return isOfKind(rule, kind) }) {
			t.Errorf("%v has no %s", record.Rules, kind)
		}
	}
	redundant, err := explain.RedundantRules(t.Context(), record, record.Solution, solving.Options{})
	if err != nil || len(redundant) > 0 {
		t.Errorf("%v can do without %v, %v", record.Rules, redundant, err)
	}
}

func TestASandwichKeepsItsClues(t *testing.T) {
	record, _ := made(t, generate.Recipe{Shape: puzzle.Sudoku(6), With: []string{"sandwich", "thermo"}}, 1)
	if count := strings.Count(strings.Join(record.RuleLines(), "\n"), "sandwich"); count != 12 {
		t.Errorf("%v has %d sandwich clues", record.Rules, count)
	}
}

func TestCagesCoverTheGridSymmetrically(t *testing.T) {
	testkit.Property(t, 30, func(t *rapid.T) {
		size := rapid.IntRange(4, 7).Draw(t, "size")
		recipe := generate.Recipe{
			Shape:    puzzle.Latin(size),
			With:     []string{rapid.SampledFrom([]string{"killer", "kenken"}).Draw(t, "kind")},
			Symmetry: drawSymmetry(t),
			Level:    rapid.SampledFrom([]generate.Level{"", generate.Easy}).Draw(t, "level"),
			Seed:     rapid.Uint64().Draw(t, "seed"),
		}
		record, _ := made(t, recipe, 1)
		if slices.Max(record.Clues) != puzzle.Blank {
			t.Fatalf("there are clues: %v", record.Clues)
		}

		cageOf := map[puzzle.Cell]int{}
		cages := parsed(t, record)
		caged := 0
		for i, cage := range cages {
			if fallsApart(cage.Cells) || len(cage.Cells) > 5 {
				t.Fatalf("%v is misshapen", cage)
			}
			for _, c := range cage.Cells {
				cageOf[c] = i
				caged++
			}
		}
		if caged != size*size || len(cageOf) != caged {
			t.Fatalf("%v do not cover the grid once", cages)
		}
		image := func(c puzzle.Cell) puzzle.Cell { return symmetries[recipe.Symmetry](c, size-1) }
		for c, i := range cageOf {
			if cageOf[image(c)] != cageOf[image(cages[i].Cells[0])] {
				t.Fatalf("%v has no image among %v", cages[i], cages)
			}
		}
	})
}

func TestEasyKillersHaveFewCagesOfOneCell(t *testing.T) {
	const puzzles = 4
	lone := 0
	for number := range puzzles {
		record, _ := made(t, generate.Recipe{With: []string{"killer"}, Level: generate.Easy}, number)
		for _, cage := range parsed(t, record) {
			if len(cage.Cells) == 1 {
				lone++
			}
		}
	}
	if lone > 2*puzzles {
		t.Errorf("%d puzzles have %d", puzzles, lone)
	}
}

func TestMinimizeRecordAgreesWithBruteForce(t *testing.T) {
	testkit.Property(t, 10, func(t *rapid.T) {
		recipe := generate.Recipe{
			Shape: puzzle.Latin(4),
			Rules: rapid.SampledFrom([][]format.Rule{nil, {{Text: "diagonal down"}}}).Draw(t, "rules"),
			With:  []string{"kropki", "skyscraper", "killer"},
			Seed:  rapid.Uint64().Draw(t, "seed"),
			Clues: exactly(16),
			Any:   true,
		}
		full, _ := made(t, recipe, 1)
		got, err := generate.MinimizeRecord(context.Background(), full, "", recipe.Seed, testkit.Options(t))
		if err != nil {
			t.Fatal(err)
		}
		checkMinimal(t, got)
	})
}

// The black dot lets its cells be consecutive. Once it has gone they cannot be, and less is needed.
func TestMinimizeRecordFollowsRulesThatChangeOthers(t *testing.T) {
	start, _ := made(t, generate.Recipe{Shape: puzzle.Latin(5), Rules: []format.Rule{{Text: "nonconsecutive"}}}, 1)
	start.Clues = start.Solution
	for i := range 24 {
		a, b := start.Solution[i], start.Solution[i+1]
		if i%5 < 4 && (a == 2*b || b == 2*a) {
			dot := fmt.Sprint("black ", start.Shape.Cell(i), start.Shape.Cell(i+1))
			start.Rules = append(start.Rules, format.Rule{Text: dot})
		}
	}
	for seed := range uint64(10) {
		got, err := generate.MinimizeRecord(t.Context(), start, "", seed, solving.Options{})
		if err != nil {
			t.Fatal(err)
		}
		checkMinimal(t, got)
	}
}

// checkMinimal fails unless a record has only its stated solution, and needs every clue and rule for that.
func checkMinimal(t testkit.Failer, r format.Record) {
	nothing := func(format.Rule) bool { return false }
	if !canDoWithout(r, nothing) {
		t.Fatal(r.Clues, r.Rules, "has other solutions")
	}
	for _, line := range r.Rules {
		if canDoWithout(r, func(rule format.Rule) bool { return rule == line }) {
			t.Fatal(r.Clues, r.Rules, "does not need", line.Text)
		}
	}
	for cell, v := range r.Clues {
		fewer := r
		fewer.Clues = slices.Clone(r.Clues)
		fewer.Clues[cell] = puzzle.Blank
		if v != puzzle.Blank && canDoWithout(fewer, nothing) {
			t.Fatal(r.Clues, r.Rules, "does not need the clue at", cell)
		}
	}
}
