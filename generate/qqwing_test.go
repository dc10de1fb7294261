package generate_test

import (
	"encoding/csv"
	"fmt"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"satgrid/generate"
	"satgrid/internal/testkit"
	"satgrid/puzzle"
	"satgrid/solving"
)

// qqwing returns a column of qqwing's report on each puzzle.
func qqwing(t *testing.T, puzzles []*puzzle.Puzzle, flag, column string) (values []string) {
	testkit.Need(t, "qqwing")
	var input strings.Builder
	for _, p := range puzzles {
		for _, v := range p.Clues() {
			fmt.Fprint(&input, int(v))
		}
		input.WriteByte('\n')
	}
	cmd := exec.Command("qqwing", "--solve", "--csv", flag)
	cmd.Stdin = strings.NewReader(input.String())
	out, err := cmd.Output()
	reader := csv.NewReader(strings.NewReader(string(out)))
	reader.FieldsPerRecord = -1
	rows, _ := reader.ReadAll()
	if err != nil || len(rows) != len(puzzles)+1 {
		t.Fatalf("qqwing: %v\n%s", err, out)
	}
	for _, row := range rows[1:] {
		values = append(values, row[slices.Index(rows[0], column)])
	}
	return values
}

func classics(t *testing.T, count int) (puzzles []*puzzle.Puzzle) {
	for number := range count {
		_, p := made(t, generate.Recipe{Seed: 5}, number)
		puzzles = append(puzzles, p)
	}
	return puzzles
}

func TestQQWingFindsThemUniqueAndMinimal(t *testing.T) {
	puzzles := classics(t, 10)
	unique := len(puzzles)
	for _, p := range puzzles {
		puzzles = append(puzzles, thinned(t, p, generate.NoSymmetry)...)
	}
	for i, count := range qqwing(t, puzzles, "--count-solutions", "Solution Count") {
		if (count == "1") != (i < unique) {
			t.Errorf("%v has %s solutions", puzzles[i].Clues(), count)
		}
	}
}

func TestLevelsAgreeWithQQWing(t *testing.T) {
	agreeing := map[string][]generate.Level{
		"Simple": {generate.Easy}, "Easy": {generate.Easy}, "Intermediate": {generate.Medium},
		"Expert": {generate.Medium, generate.Hard, generate.Extreme},
	}
	floors := map[generate.Level][2]float64{generate.Easy: {1, 3}, generate.Medium: {3, 5}, generate.Hard: {5, 8}}
	puzzles := classics(t, 500)
	for i, theirs := range qqwing(t, puzzles, "--stats", "Difficulty") {
		got, err := generate.Rate(t.Context(), puzzles[i], solving.Options{})
		if span := floors[got.Level]; err != nil || !slices.Contains(agreeing[theirs], got.Level) || got.Score < span[0] || got.Score >= span[1] {
			t.Errorf("%v is %s, but got %v, %v", puzzles[i].Clues(), theirs, got, err)
		}
	}
}
