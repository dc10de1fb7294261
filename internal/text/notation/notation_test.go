package notation

import (
	"testing"

	"satgrid/puzzle"
)

func TestWriters(t *testing.T) {
	g := puzzle.Grid{1, 0, 3, 4, 3, 4, 1, 2, 2, 1, 4, 3, 4, 3, 2, 1}
	clues := make(puzzle.Grid, 16)
	clues[0], clues[7] = 1, 2
	marks := []puzzle.Set{puzzle.SetOf(1, 2), puzzle.SetOf(1), {}, puzzle.SetOf(1, 2)}
	shape, letters := puzzle.Sudoku(4), Style{Symbols: "ABCD"}
	for _, c := range []struct {
		got  []byte
		want string
	}{
		{AppendLine([]byte("> "), g, shape, Style{}), "> 1.34341221434321\n"},
		{AppendLine(nil, g, shape, letters), "A.CDCDABBADCDCBA\n"},
		{AppendLine(nil, g, puzzle.Magic(4), Style{}), "1 . 3 4 3 4 1 2 2 1 4 3 4 3 2 1\n"},
		{AppendSlots(nil, marks, puzzle.Latin(2)), "121...12\n"},
		{AppendLists(nil, marks, puzzle.Latin(2), false, false), "12 1\n 12\n"},
		{AppendGrid(nil, g, shape), "1 0 3 4\n3 4 1 2\n2 1 4 3\n4 3 2 1\n"},
		{AppendAuto(nil, g, shape, letters), "A . C D\nC D A B\nB A D C\nD C B A\n"},
		{AppendAuto(nil, g, shape, Style{Compact: true}), "1.34\n3412\n2143\n4321\n"},
		{AppendPretty(nil, g[:1], clues[:1], puzzle.Latin(1), Style{}, true), "+---+\n| \x1b[1m1\x1b[0m |\n+---+\n"},
		{AppendPretty(nil, g, clues, shape, Style{}, false), `+---------+---------+
| [1]  .  |  3   4  |
|  3   4  |  1  [2] |
+---------+---------+
|  2   1  |  4   3  |
|  4   3  |  2   1  |
+---------+---------+
`},
	} {
		if string(c.got) != c.want {
			t.Errorf("got\n%swant\n%s", c.got, c.want)
		}
	}
}
