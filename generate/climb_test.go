package generate

import (
	"math/rand/v2"
	"testing"

	"satgrid/format"
	"satgrid/internal/testkit"
	"satgrid/puzzle"
	"satgrid/solving"
)

// A whole climb takes too long for a test, so this one starts near a summit.
func TestClimbEndsAtAnExtremePuzzle(t *testing.T) {
	start, err := format.Parse("1..4..2..26.17....8.9..............7.1..6....9.5...3....27..9......1...45....3.8.")
	if err != nil {
		t.Fatal(err)
	}
	p := testkit.New(t, puzzle.Sudoku(9), start.Clues)
	if got, err := Rate(t.Context(), p, solving.Options{}); got.Level != Hard {
		t.Fatalf("the start is %v, %v", got, err)
	}
	d := &draft{ctx: t.Context(), random: rand.New(rand.NewPCG(1, 1)), clues: p.Candidates()}
	if err := d.compile(); err != nil {
		t.Fatal(err)
	}
	if reached, err := d.climb(); !reached {
		t.Fatalf("the climb failed: %v", err)
	}
	summit := testkit.New(t, puzzle.Sudoku(9), d.record().Clues)
	if got, err := Rate(t.Context(), summit, solving.Options{}); got.Level != Extreme || summit.Check(d.solution) != nil {
		t.Errorf("%v is %v, %v", summit.Clues(), got, err)
	}
}
