package generate_test

import (
	"context"
	"fmt"
	"reflect"
	"testing"

	"pgregory.net/rapid"

	"satgrid/generate"
	"satgrid/internal/testkit"
	"satgrid/puzzle"
	"satgrid/solving"
)

func exactly(clues int) *generate.Range { return &generate.Range{Min: clues, Max: clues} }

func countClues(g puzzle.Grid) (count int) {
	for _, v := range g {
		if v != puzzle.Blank {
			count++
		}
	}
	return count
}

func TestPuzzlesHaveTheWantedClues(t *testing.T) {
	testkit.Property(t, 40, func(t *rapid.T) {
		fewest := rapid.IntRange(9, 14).Draw(t, "fewest")
		r := generate.Recipe{
			Shape:    puzzle.Latin(5),
			With:     rapid.SliceOfN(rapid.SampledFrom([]string{"thermo", "kropki", "futoshiki", "kenken"}), 0, 1).Draw(t, "with"),
			Symmetry: drawSymmetry(t),
			Seed:     rapid.Uint64().Draw(t, "seed"),
			Clues:    &generate.Range{Min: fewest, Max: fewest + rapid.IntRange(0, 2).Draw(t, "more")},
			Any:      rapid.Bool().Draw(t, "any"),
		}
		if r.Validate() != nil {
			t.Skip("no such number has quarter symmetry")
		}
		record, p := made(t, r, 1)
		if count := countClues(record.Clues); count < r.Clues.Min || count > r.Clues.Max {
			t.Fatalf("%v has %d clues", record.Clues, count)
		}
		for i, v := range record.Clues {
			image := r.Shape.Index(symmetries[r.Symmetry](r.Shape.Cell(i), r.Shape.Size-1))
			if v != puzzle.Blank && record.Clues[image] == puzzle.Blank {
				t.Fatalf("%v is not symmetric", record.Clues)
			}
		}
		if err := p.Check(record.Solution); err != nil {
			t.Fatal(err)
		}
		if r.Any {
			return
		}
		if all := testkit.BruteForce(p, 2); len(all) != 1 {
			t.Fatalf("%v\n%v has the solutions %v", record.Clues, record.Rules, all)
		}
		checkMarkings(t, r, record)
		again, err := r.Puzzle(context.Background(), 1, testkit.Options(t))
		if err != nil || !reflect.DeepEqual(again, record) {
			t.Fatalf("other options give %v, %v", again, err)
		}
	})
}

func TestManyCluesKeepTheLevel(t *testing.T) {
	for _, r := range []generate.Recipe{
		{Clues: exactly(36), Level: generate.Easy, Symmetry: generate.Quarter},
		{Clues: exactly(41), Level: generate.Medium, Symmetry: generate.Rotate},
		{Clues: exactly(45), Level: generate.Hard},
		{Clues: exactly(70), Level: generate.Hard, Shape: puzzle.Sudoku(12)},
		{Clues: exactly(10), Level: generate.Medium, With: []string{"killer"}},
	} {
		record, p := made(t, r, 1)
		got, err := generate.Rate(t.Context(), p, solving.Options{})
		if count := countClues(record.Clues); err != nil || got.Level != r.Level || count != r.Clues.Min {
			t.Errorf("%+v: got %v with %d clues, %v", r, got, count, err)
		}
	}
}

// Deduction mostly stops short of so few clues, and what it leaves is never hard.
func TestTheLastCluesAreSearchedFor(t *testing.T) {
	levels := map[generate.Level]int{}
	for number := range 3 {
		record, p := made(t, generate.Recipe{Shape: puzzle.Magic(4), Clues: exactly(3)}, number)
		got, err := generate.Rate(t.Context(), p, solving.Options{})
		if count := countClues(record.Clues); err != nil || count != 3 {
			t.Fatalf("got %d clues, %v", count, err)
		}
		levels[got.Level]++
	}
	if levels[generate.Hard] == 0 {
		t.Errorf("the levels are %v", levels)
	}
}

func TestLatinSquaresAreDrawnEvenly(t *testing.T) {
	const squares, each = 576, 10 // of order 4
	recipe := generate.Recipe{Shape: puzzle.Latin(4), Clues: exactly(16), Any: true}
	seen := map[string]int{}
	for number := range squares * each {
		record, p := made(t, recipe, number)
		if err := p.Check(record.Clues); err != nil {
			t.Fatal(err)
		}
		seen[fmt.Sprint(record.Clues)]++
	}
	chiSquared := float64((squares - len(seen)) * each)
	for _, count := range seen {
		chiSquared += float64((count-each)*(count-each)) / each
	}
	// An even draw gives 575, with a standard deviation of 34.
	if chiSquared > 700 {
		t.Errorf("chi squared is %.0f", chiSquared)
	}
}
