package geometry_test

import (
	"fmt"
	"testing"

	"satgrid/internal/geometry"
	"satgrid/puzzle"
)

func TestCells(t *testing.T) {
	four := puzzle.Sudoku(4)
	row := geometry.Rows(four)[1]
	for _, test := range []struct{ got, want string }{
		{fmt.Sprint(row), "[r2c1 r2c2 r2c3 r2c4]"},
		{fmt.Sprint(geometry.Columns(four)[3]), "[r1c4 r2c4 r3c4 r4c4]"},
		{fmt.Sprint(geometry.Boxes(puzzle.Latin(6))[1]), "[r1c4 r1c5 r1c6 r2c4 r2c5 r2c6]"},
		{fmt.Sprint(geometry.Windows(four)), "[[r2c2 r2c3 r3c2 r3c3]]"},
		{fmt.Sprint(geometry.Neighbours(four, row[0])), "[r2c2 r3c1 r1c1]"},
		{fmt.Sprint(geometry.Steps(row[:3])), "[[r2c1 r2c2] [r2c2 r2c3]]"},
		{fmt.Sprint(geometry.AllPairs(row[:3])), "[[r2c1 r2c2] [r2c1 r2c3] [r2c2 r2c3]]"},
		{fmt.Sprint(geometry.PairsWithin(row, 1)), "[]"},
		{fmt.Sprint(geometry.WithoutRepeats(append(geometry.Reversed(row), row...))), "[r2c4 r2c3 r2c2 r2c1]"},
		{fmt.Sprint(geometry.RegionNumbers(puzzle.Latin(2), geometry.Rows(puzzle.Latin(2))[1:])), "[-1 -1 0 0]"},
	} {
		if test.got != test.want {
			t.Errorf("got %s, want %s", test.got, test.want)
		}
	}
}

// The counts are those of the edges of the grid, king's and knight's graphs.
func TestPairsApartFindsEachPairOnce(t *testing.T) {
	for n := 2; n <= 9; n++ {
		for _, test := range []struct {
			moves []geometry.Move
			want  int
		}{
			{geometry.SideMoves, 2 * n * (n - 1)},
			{geometry.KingMoves, 2 * (n - 1) * (2*n - 1)},
			{geometry.KnightMoves, 4 * (n - 1) * (n - 2)},
		} {
			if got := len(geometry.PairsApart(puzzle.Latin(n), test.moves)); got != test.want {
				t.Errorf("%v make %d pairs at size %d, want %d", test.moves, got, n, test.want)
			}
		}
	}
}
