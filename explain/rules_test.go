package explain_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"satgrid/explain"
	"satgrid/format"
	"satgrid/internal/testkit"
	"satgrid/puzzle"
	"satgrid/solving"
)

var solvedFour = puzzle.Grid{1, 2, 3, 4, 3, 4, 1, 2, 2, 1, 4, 3, 4, 3, 2, 1}

// manyRules returns a 4x4 that solvedFour solves. Most of its many rules are weak, so that a few
// are needed. Its dots lift a rule from their cells, so that dropping one may lose the solution.
func manyRules(random *rand.Rand) format.Record {
	shape := puzzle.Sudoku(4)
	var lines []string
	for range 40 + random.IntN(60) {
		a, b := random.IntN(8), random.IntN(8)
		if random.IntN(12) == 0 {
			b += 8
		}
		lines = append(lines, fmt.Sprintf("sum %d %v %v", solvedFour[a]+solvedFour[b], shape.Cell(a), shape.Cell(b)))
	}
	if random.IntN(2) == 0 {
		lines = append(lines, "negative xv", "v r1c2 r1c3", "v r2c2 r2c3", "v r3c2 r3c3", "v r4c2 r4c3",
			"v r2c1 r3c1", "v r2c2 r3c2", "v r2c3 r3c3", "v r2c4 r3c4", "v r2c4 r3c4")
	}
	record := format.Record{Shape: shape}
	for _, i := range random.Perm(len(lines)) {
		record.Rules = append(record.Rules, format.Rule{Text: lines[i]})
	}
	return record
}

func TestManyRedundantRulesAgreeWithBruteForce(t *testing.T) {
	needed, spare := 0, 0
	for seed := range uint64(10) {
		record := manyRules(rand.New(rand.NewPCG(seed, 0)))
		var want []int
		for i := range record.Rules {
			fewer := record
			fewer.Rules = slices.Delete(slices.Clone(record.Rules), i, i+1)
			p, err := fewer.Puzzle(t.Context())
			if err != nil {
				t.Fatal(err)
			}
			if all := testkit.BruteForce(p, 2); len(all) == 1 && slices.Equal(all[0], solvedFour) {
				want = append(want, i)
			}
		}
		got, err := explain.RedundantRules(t.Context(), record, solvedFour, solving.Options{})
		if err != nil || !slices.Equal(got, want) {
			t.Errorf("seed %d: got %v, %v; want %v", seed, got, err, want)
		}
		if len(want) > 0 {
			spare += len(want)
			needed += len(record.Rules) - len(want)
		}
	}
	if needed == 0 || spare == 0 {
		t.Errorf("the unique draws have %d needed rules and %d redundant ones", needed, spare)
	}
}
