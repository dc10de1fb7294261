package rules_test

import (
	"context"
	"fmt"
	"regexp"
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
		{"samevalues r1c1 r1c2 = r3c3 r3c4", func(s square) bool { return slices.Equal(s.sorted(11, 12), s.sorted(33, 34)) }},
		{"require r1c1*r2c2 > r3c3+4", func(s square) bool { return s.at(11)*s.at(22) > s.at(33)+4 }},
		{"clone r1c1 r1c2 = r3c3 r3c4", func(s square) bool { return s.at(11) == s.at(33) && s.at(12) == s.at(34) }},
	})
}

// seen returns how many of some cells are larger than all before them.
func (s square) seen(cells ...int) (n int) {
	tallest := 0
	for _, c := range cells {
		if s.at(c) > tallest {
			n, tallest = n+1, s.at(c)
		}
	}
	return n
}

func (s square) sum(cells ...int) (total int) {
	for _, c := range cells {
		total += s.at(c)
	}
	return total
}

// filling returns the sum between the smallest and the largest, or -1 if two are alike.
func (s square) filling(cells ...int) int {
	values := s.sorted(cells...)
	low := slices.IndexFunc(cells, func(c int) bool { return s.at(c) == values[0] })
	high := slices.IndexFunc(cells, func(c int) bool { return s.at(c) == values[len(values)-1] })
	if !s.differ(cells...) {
		return -1
	}
	return s.sum(cells[min(low, high)+1 : max(low, high)]...)
}

func (s square) count(v int, cells ...int) int {
	return len(slices.DeleteFunc(s.sorted(cells...), func(w int) bool { return w != v }))
}

func (s square) matches(pattern string, cells ...int) bool {
	digits := ""
	for _, c := range cells {
		digits += fmt.Sprint(s.at(c))
	}
	return regexp.MustCompile("^(?:" + pattern + ")$").MatchString(digits)
}

func TestCountsOfLinesAndOutsideClues(t *testing.T) {
	inside := func(s square, a, x, b int) bool {
		return min(s.at(a), s.at(b)) < s.at(x) && s.at(x) < max(s.at(a), s.at(b))
	}
	outside := func(s square, a, x, b int) bool {
		return s.at(x) < min(s.at(a), s.at(b)) || s.at(x) > max(s.at(a), s.at(b))
	}
	band := func(s square, c int) int { return []int{0, 0, 1, 1, 2}[s.at(c)] }
	definitions := []definition{
		{"sandwich 2 r2c1-r2c4", func(s square) bool { return s.filling(21, 22, 23, 24) == 2 }},
		{"sandwich 0 r4c1-r1c1", func(s square) bool { return s.filling(41, 31, 21, 11) == 0 }},
		{"sandwich 3 r1c1 r2c2 r3c3", func(s square) bool { return s.filling(11, 22, 33) == 3 }},
		{"sandwich 5 r1c1-r4c4", func(s square) bool { return s.filling(11, 22, 33, 44) == 5 }},
		{"xsum 6 r1c1-r1c4", func(s square) bool { return s.sum([]int{11, 12, 13, 14}[:s.at(11)]...) == 6 }},
		{"xsum 5 r4c1-r2c3", func(s square) bool { return s.at(41) < 4 && s.sum([]int{41, 32, 23}[:s.at(41)]...) == 5 }},
		{"skyscraper 2 r1c4-r1c1", func(s square) bool { return s.seen(14, 13, 12, 11) == 2 }},
		{"skyscraper 2 r1c1-r4c4", func(s square) bool { return s.seen(11, 22, 33, 44) == 2 }},
		{"room 2 r1c1-r3c1", func(s square) bool { return s.at(11) < 4 && s.at(10*s.at(11)+1) == 2 }},
		{"room 1 r1c1 r2c3", func(s square) bool { return s.at(11) == 1 || s.at(11) == 2 && s.at(23) == 1 }},
		{"quad 2 2 3 r1c2 r1c3 r2c2 r2c3", func(s square) bool { return s.count(2, 12, 13, 22, 23) == 2 && s.count(3, 12, 13, 22, 23) > 0 }},
		{"oneof 1,4 r1c1 r2c3", func(s square) bool { return s.at(11)%3 == 1 && s.at(23)%3 == 1 }},
		{"between r1c1 r2c2 r2c3 r3c3 r3c4", func(s square) bool { return inside(s, 11, 22, 34) && inside(s, 11, 23, 34) && inside(s, 11, 33, 34) }},
		{"lockout r1c1 r2c2 r3c3 r3c4", func(s square) bool { return s.gap(11, 34) >= 2 && outside(s, 11, 22, 34) && outside(s, 11, 33, 34) }},
		{"lockout 0 r1c1 r2c2 r3c3", func(s square) bool { return outside(s, 11, 22, 33) }},
		{"doublearrow r1c1-r4c4", func(s square) bool { return s.sum(11, 44) == s.sum(22, 33) }},
		{"zipper r1c1 r1c2 r2c3 r3c3 r3c4", func(s square) bool { return s.sum(11, 34) == s.at(23) && s.sum(12, 33) == s.at(23) }},
		{"zipper r1c1-r4c4", func(s square) bool { return s.sum(11, 44) == s.sum(22, 33) }},
		{"equalsum r1c1 r1c2 = r3c3 = r2c4 r3c4", func(s square) bool { return s.sum(11, 12) == s.at(33) && s.sum(24, 34) == s.at(33) }},
		{"sumline 4 r1c1 r2c2 r2c3 r3c3", func(s square) bool {
			return slices.ContainsFunc([]string{"4(13|31|22)4", "44(13|31|22)", "(13|31|22){2}", "(13|31|22)44", "4(112|121|211)", "(112|121|211)4"},
				func(p string) bool { return s.matches(p, 11, 22, 23, 33) })
		}},
		{"entropic r1c1 r2c2 r2c3 r3c3", func(s square) bool {
			return band(s, 11) == band(s, 33) && 1<<band(s, 11)|1<<band(s, 22)|1<<band(s, 23) == 7
		}},
		{"modular r1c1-r3c3", func(s square) bool { return 1<<(s.at(11)%3)|1<<(s.at(22)%3)|1<<(s.at(33)%3) == 7 }},
		{"modular 2 r1c1-r3c3", func(s square) bool { return s.sum(11, 22)%2 == 1 && s.sum(22, 33)%2 == 1 }},
		{"nabner r1c1 r2c3", func(s square) bool { return s.gap(11, 23) >= 2 }},
		{"slow r1c1 r2c2 r3c3", func(s square) bool { return s.at(11) <= s.at(22) && s.at(22) <= s.at(33) }},
		{"less r1c1 r1c2; greater r3c1-r3c3", func(s square) bool { return s.at(11) < s.at(12) && s.at(31) > s.at(32) && s.at(32) > s.at(33) }},
		{"product 12 r1c1 r2c3 r3c2", func(s square) bool { return s.at(11)*s.at(23)*s.at(32) == 12 }},
		{"index column r1c2 r3c1", func(s square) bool { return s.at(10+s.at(12)) == 2 && s.at(30+s.at(31)) == 1 }},
		{"index row r2c3", func(s square) bool { return s.at(10*s.at(23)+3) == 2 }},
		{"circles r1c1 r2c3 r3c2 r4c4", func(s square) bool {
			return !slices.ContainsFunc([]int{11, 23, 32, 44}, func(c int) bool { return s.count(s.at(c), 11, 23, 32, 44) != s.at(c) })
		}},
		{"windoku", func(s square) bool { return s.differ(22, 23, 32, 33) }},
	}
	for _, pattern := range []string{`1.*|.2+`, `[^1]*1[^1]*`, `^\d{2}\B(3|4)$`, `\D|[12]{3}\b`, `(?s:.)(1|2)?.`} {
		definitions = append(definitions, definition{"pattern " + pattern + " r1c1 r2c3 r3c2", func(s square) bool { return s.matches(pattern, 11, 23, 32) }})
	}
	checkCounts(t, puzzle.Latin(4), puzzle.Latin(4), nil, definitions)
}

func TestCountsOfRulesOnRegions(t *testing.T) {
	checkCounts(t, puzzle.Sudoku(4), puzzle.Sudoku(4), nil, []definition{
		{"regionsum r2c1 r2c2 r2c3 r1c2", func(s square) bool { return s.sum(21, 22) == s.at(23) && s.at(12) == s.at(23) }},
		{"index box r1c4", func(s square) bool { return s.at([]int{13, 14, 23, 24}[s.at(14)-1]) == 2 }},
		{"disjoint regions", func(s square) bool { return s.disjoint(2, 2) }},
	})
	const jigsaw = "jigsaw AAAB CABB CCDB CDDD;"
	checkCounts(t, puzzle.Sudoku(4), puzzle.Latin(4), nil, []definition{
		{jigsaw + "regionsum r1c2-r1c4", func(s square) bool { return s.jigsaw() && s.sum(12, 13) == s.at(14) }},
		{jigsaw + "index box r2c2", func(s square) bool { return s.jigsaw() && s.at([]int{11, 12, 13, 22}[s.at(22)-1]) == 4 }},
		{"jigsaw AAA. .A.. ..B. .BBB;regionsum r1c1 r1c2 r2c3 r3c3", func(s square) bool {
			return s.differ(11, 12, 13, 22) && s.differ(33, 42, 43, 44) && s.sum(11, 12) == s.at(33)
		}},
		{"jigsaw AAA. .A.. ..B. .BBB;regionsum r1c1 r1c2 r2c1 r2c2", func(s square) bool {
			return s.differ(11, 12, 13, 22) && s.differ(33, 42, 43, 44) && s.sum(11, 12) == s.at(22)
		}},
		{"jigsaw AAA. .A.. ..B. .BBB;disjoint regions", func(s square) bool {
			return s.differ(11, 12, 13, 22) && s.differ(33, 42, 43, 44) && s.differ(11, 33) && s.differ(12, 42) && s.differ(13, 43) && s.differ(22, 44)
		}},
	})
}

func TestPublishedCountsOfMagicSquares(t *testing.T) {
	for _, rule := range []string{"pandiagonal", "associative"} {
		if n, _, err := solutions.Count(t.Context(), apply(t, puzzle.Magic(4), nil, rule), 0, solving.Options{}); n != 384 {
			t.Errorf("%s: counted %d, %v", rule, n, err)
		}
	}
	// Of the 28,800 of order 5, one in 25 has its 1 in a given cell.
	if n, _, err := solutions.Count(t.Context(), apply(t, puzzle.Magic(5), puzzle.Grid{1, 24: 0}, "pandiagonal"), 0, solving.Options{}); n != 28_800/25 {
		t.Errorf("order 5: counted %d, %v", n, err)
	}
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
