package rules_test

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"

	"satgrid/internal/rules"
	"satgrid/internal/testkit"
	"satgrid/puzzle"
	"satgrid/solutions"
	"satgrid/solving"
)

// countSolutions counts by brute force, and checks that the solver agrees.
func countSolutions(t *testing.T, p *puzzle.Puzzle) int {
	t.Helper()
	want := len(testkit.BruteForce(p, manySolutions))
	for _, opts := range []solving.Options{{}, {NoPresolve: true}} {
		if n, _, err := solutions.Count(t.Context(), p, manySolutions, opts); n != want || err != nil {
			t.Errorf("with %+v the solver counts %d, %v; brute force counts %d", opts, n, err, want)
		}
	}
	return want
}

const manySolutions = 10_000

// A square is a filled grid. Its methods name a cell by a two-digit number:
// 23 is r2c3.
type square struct {
	size   int
	values puzzle.Grid
}

func (s square) at(cell int) int { return int(s.values[(cell/10-1)*s.size+cell%10-1]) }

func (s square) gap(a, b int) int { return abs(s.at(a) - s.at(b)) }

func (s square) ratio(a, b, k int) bool { return s.at(a) == k*s.at(b) || s.at(b) == k*s.at(a) }

func (s square) sorted(cells ...int) []int {
	var values []int
	for _, c := range cells {
		values = append(values, s.at(c))
	}
	slices.Sort(values)
	return values
}

func (s square) differ(cells ...int) bool {
	return len(slices.Compact(s.sorted(cells...))) == len(cells)
}

// every reports whether holds is true of every two cells, with a before b.
func (s square) every(holds func(a, b, rows, cols int) bool) bool {
	for i := range s.values {
		for j := range i {
			a, b := (j/s.size+1)*10+j%s.size+1, (i/s.size+1)*10+i%s.size+1
			if !holds(a, b, abs(a/10-b/10), abs(a%10-b%10)) {
				return false
			}
		}
	}
	return true
}

// sides reports whether holds is true of all side neighbours.
func (s square) sides(holds func(a, b int) bool) bool {
	return s.every(func(a, b, rows, cols int) bool { return rows+cols != 1 || holds(a, b) })
}

func (s square) disjoint(boxRows, boxCols int) bool {
	return s.every(func(a, b, rows, cols int) bool { return rows%boxRows != 0 || cols%boxCols != 0 || s.differ(a, b) })
}

func (s square) jigsaw() bool {
	return s.differ(11, 12, 13, 22) && s.differ(14, 23, 24, 34) && s.differ(21, 31, 32, 41) && s.differ(33, 42, 43, 44)
}

func abs(n int) int { return max(n, -n) }

// A definition is rule lines, separated by ";", and what they mean.
type definition struct {
	lines string
	holds func(s square) bool
}

func TestCounts4x4(t *testing.T) {
	checkCounts(t, puzzle.Sudoku(4), puzzle.Sudoku(4), nil, []definition{
		{"diagonal down", func(s square) bool { return s.differ(11, 22, 33, 44) }},
		{"diagonal up; odd r1c1 r4c4", func(s square) bool { return s.differ(41, 32, 23, 14) && s.at(11)*s.at(44)%2 == 1 }},
		{"antiknight", func(s square) bool {
			return s.every(func(a, b, rows, cols int) bool { return rows*cols != 2 || s.differ(a, b) })
		}},
		{"disjoint", func(s square) bool { return s.disjoint(2, 2) }},
		{"distinct r1c1 r2c3 r3c2", func(s square) bool { return s.differ(11, 23, 32) }},
		{"CAGE 7 R1C2 r2C3 r2c2", func(s square) bool { return s.differ(12, 23, 22) && s.at(12)+s.at(23)+s.at(22) == 7 }},
		{"sum 7 r1c2 r2c3 r2c2", func(s square) bool { return s.at(12)+s.at(23)+s.at(22) == 7 }},
		{"sum 5 r1c1 r1c1 r3c3", func(s square) bool { return 2*s.at(11)+s.at(33) == 5 }},
		{"arrow r1c1 r2c2 r3c3", func(s square) bool { return s.at(11) == s.at(22)+s.at(33) }},
		{"arrow r1c1 r1c2 = r2c2 r2c3 r3c3 r4c4", func(s square) bool {
			return 10*s.at(11)+s.at(12) == s.at(22)+s.at(23)+s.at(33)+s.at(44)
		}},
		{"thermo r1c1 r2c2 r3c3; even r1c1", func(s square) bool { return s.at(11) == 2 && s.at(22) == 3 && s.at(33) == 4 }},
		{"white r1c1 r1c2", func(s square) bool { return s.gap(11, 12) == 1 }},
		{"white 2 r1c1 r3c3", func(s square) bool { return s.gap(11, 33) == 2 }},
		{"black r1c1 r2c1", func(s square) bool { return s.ratio(11, 21, 2) }},
		{"black 3 r1c1 r2c1", func(s square) bool { return s.ratio(11, 21, 3) }},
		{"v r2c2 r2c3", func(s square) bool { return s.at(22)+s.at(23) == 5 }},
		{"negative xv; v r1c2 r1c3; v r2c2 r2c3; v r3c3 r3c2; v r4c2 r4c3", func(s square) bool {
			return s.every(func(a, b, rows, cols int) bool {
				return rows+cols != 1 || (s.at(a)+s.at(b) == 5) == (a%10 == 2 && b%10 == 3)
			})
		}},
		{"renban r1c1 r2c2 r2c3", func(s square) bool { v := s.sorted(11, 22, 23); return v[1] == v[0]+1 && v[2] == v[0]+2 }},
		{"renban r1c2 r2c3 r3c3 r2c2 r1c2", func(s square) bool { return s.differ(12, 23, 33, 22) }},
		{"whisper r1c1 r2c2 r2c3", func(s square) bool { return s.gap(11, 22) >= 2 && s.gap(22, 23) >= 2 }},
		{"whisper 3 r1c1 r2c2 r2c3", func(s square) bool { return s.gap(11, 22) >= 3 && s.gap(22, 23) >= 3 }},
		{"palindrome r1c1 r1c2 r2c3 r3c3", func(s square) bool { return s.at(11) == s.at(33) && s.at(12) == s.at(23) }},
		{"palindrome r1c2 r2c2 r2c3", func(s square) bool { return s.at(12) == s.at(23) }},
		{"minimum r1c1; minimum r1c2; odd r1c3", func(s square) bool {
			return s.at(11) < s.at(21) && s.at(12) < min(s.at(22), s.at(13)) && s.at(13)%2 == 1
		}},
		{"maximum r2c2; minimum r2c3; odd r2c2", func(s square) bool {
			return s.at(22) > max(s.at(12), s.at(21), s.at(23), s.at(32)) && s.at(23) < min(s.at(13), s.at(24), s.at(33)) && s.at(22)%2 == 1
		}},
		{"clone r1c1 r1c2 = r3c3 r3c4", func(s square) bool { return s.at(11) == s.at(33) && s.at(12) == s.at(34) }},
	})
}

func TestCounts6x6(t *testing.T) {
	// Few enough grids to list have these first rows.
	band := func(values ...puzzle.Value) puzzle.Grid { return append(values, make(puzzle.Grid, 36-len(values))...) }
	six := puzzle.Sudoku(6)
	checkCounts(t, six, six, band(1, 2, 3, 4, 5, 6, 4, 5, 6, 1, 2, 3), []definition{
		{"antiking", func(s square) bool {
			return s.every(func(a, b, rows, cols int) bool { return max(rows, cols) > 1 || s.differ(a, b) })
		}},
		{"disjoint", func(s square) bool { return s.disjoint(2, 3) }},
		{"x r3c1 r3c2", func(s square) bool { return s.at(31)+s.at(32) == 10 }},
		{"whisper r3c1 r4c2 r5c2", func(s square) bool { return s.gap(31, 42) >= 3 && s.gap(42, 52) >= 3 }},
	})
	checkCounts(t, six, six, band(1, 3, 5, 2, 4, 6, 4, 6, 2, 5, 1, 3), []definition{
		{"nonconsecutive", func(s square) bool { return s.sides(func(a, b int) bool { return s.gap(a, b) != 1 }) }},
	})
}

// TestCountsOfNegativeRules draws marks in every place where one grid calls for
// them, since few grids do without.
func TestCountsOfNegativeRules(t *testing.T) {
	six := puzzle.Sudoku(6)
	clues := append(puzzle.Grid{1, 2, 3, 4, 5, 6, 4, 5, 6, 1, 2, 3}, make(puzzle.Grid, 24)...)
	model := square{6, testkit.BruteForce(testkit.New(t, six, clues), 1)[0]}
	type mark struct {
		word  string
		holds func(s square, a, b int) bool
	}
	white := mark{"white", func(s square, a, b int) bool { return s.gap(a, b) == 1 }}
	black := mark{"black", func(s square, a, b int) bool { return s.ratio(a, b, 2) }}
	triple := mark{"black 3", func(s square, a, b int) bool { return s.ratio(a, b, 3) }}
	x := mark{"x", func(s square, a, b int) bool { return s.at(a)+s.at(b) == 10 }}
	v := mark{"v", func(s square, a, b int) bool { return s.at(a)+s.at(b) == 5 }}
	var definitions []definition
	for _, test := range []struct {
		rule          string
		drawn, banned []mark
	}{
		{"nonconsecutive", []mark{black, white}, []mark{white}},
		{"negative black", []mark{white, black}, []mark{black}},
		{"negative black", []mark{triple}, []mark{triple}},
		{"negative black", []mark{triple, black}, []mark{triple, black}},
		{"negative xv", []mark{x, v}, []mark{x, v}},
	} {
		lines, drawn := test.rule, map[[2]int]mark{}
		model.sides(func(a, b int) bool {
			if i := slices.IndexFunc(test.drawn, func(m mark) bool { return m.holds(model, a, b) }); i >= 0 {
				drawn[[2]int{a, b}] = test.drawn[i]
				lines += fmt.Sprintf(";%s r%dc%d r%dc%d", test.drawn[i].word, b/10, b%10, a/10, a%10)
			}
			return true
		})
		definitions = append(definitions, definition{lines, func(s square) bool {
			return s.sides(func(a, b int) bool {
				if m, found := drawn[[2]int{a, b}]; found {
					return m.holds(s, a, b)
				}
				return !slices.ContainsFunc(test.banned, func(m mark) bool { return m.holds(s, a, b) })
			})
		}})
	}
	checkCounts(t, six, six, clues, definitions)
}

func TestCountsWithoutBoxes(t *testing.T) {
	const jigsaw = "jigsaw AAAB CABB CCDB CDDD"
	checkCounts(t, puzzle.Sudoku(4), puzzle.Latin(4), nil, []definition{
		{jigsaw, square.jigsaw},
		{"jigsaw 1,1,1,20 3,1,20,20 3,3,x,20 3,X,x,x", square.jigsaw},
		{"jigsaw .... .AA. .AA. ....", func(s square) bool { return s.differ(22, 23, 32, 33) }},
		{"disjoint; jigsaw AAAA BBBB CCCC DDDD", func(s square) bool { return s.disjoint(2, 2) }},
	})
	checkCounts(t, puzzle.Latin(4), puzzle.Latin(4), nil, []definition{
		{jigsaw, square.jigsaw},
		{"disjoint", func(s square) bool { return s.disjoint(2, 2) }},
	})
}

func TestCountsOfMagicSquares(t *testing.T) {
	checkCounts(t, puzzle.Magic(3), puzzle.Magic(3), puzzle.Grid{0, 0, 0, 0, 5, 0, 0, 0, 0}, []definition{
		{"whisper r1c1 r1c2", func(s square) bool { return s.gap(11, 12) >= 5 }},
		{"cage 11 r1c1 r1c2", func(s square) bool { return s.at(11)+s.at(12) == 11 }},
		{"renban r1c1 r2c2 r3c3", func(s square) bool { return s.gap(11, 33) == 2 }},
	})
}

func TestImpossibleRulesAreNoError(t *testing.T) {
	for _, line := range []string{
		"cage 0 r1c1", "cage -3 r1c1", "cage 2 r1c1 r3c3", "cage 5 r1c1", "sum 9 r1c1 r3c3",
		"cage 18446744073709551619 r1c1 r1c2", "sum -99999999999999999999 r1c1",
		"black 9223372036854775809 r1c1 r3c3", "black 0 r1c1 r1c2",
		"renban r1c1 r1c2 r1c3 r1c4 r2c4", "thermo r1c1 r1c2 r1c1",
	} {
		if got := countSolutions(t, apply(t, puzzle.Sudoku(4), nil, line)); got != 0 {
			t.Errorf("%s: %d solutions", line, got)
		}
	}
}

// checkCounts compares each definition's puzzle, of the given shape, with the
// grids of the shape base that the definition holds for.
func checkCounts(t *testing.T, shape, base puzzle.Shape, clues puzzle.Grid, definitions []definition) {
	t.Helper()
	grids := testkit.BruteForce(testkit.New(t, base, clues), manySolutions)
	for _, d := range definitions {
		p := apply(t, shape, clues, strings.Split(d.lines, ";")...)
		want := 0
		for _, g := range grids {
			holds := d.holds(square{shape.Size, g})
			if holds {
				want++
			}
			// Symmetry gives many wrong rules the right count.
			if err := p.Check(g); (err == nil) != holds {
				t.Fatalf("%s: the definition says %v, but Check says %v of\n%v", d.lines, holds, err, g)
			}
		}
		if want == 0 || want == len(grids) {
			t.Errorf("%s: holds for %d of %d grids, which shows little", d.lines, want, len(grids))
		}
		if got := countSolutions(t, p); got != want {
			t.Errorf("%s: %d solutions, want %d", d.lines, got, want)
		}
	}
}

func apply(t *testing.T, shape puzzle.Shape, clues puzzle.Grid, lines ...string) *puzzle.Puzzle {
	t.Helper()
	p, err := rules.Apply(context.Background(), testkit.New(t, shape, clues), lines)
	if err != nil {
		t.Fatal(err)
	}
	return p
}
