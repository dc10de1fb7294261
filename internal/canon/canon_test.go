package canon_test

import (
	"context"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"satgrid/internal/canon"
	"satgrid/internal/testkit"
	"satgrid/puzzle"
	"satgrid/solutions"
	"satgrid/solving"
	"satgrid/variant"
)

func formOf(t testkit.Failer, shape puzzle.Shape, clues puzzle.Grid) puzzle.Grid {
	t.Helper()
	form, err := canon.Form(testkit.New(t, shape, clues))
	if err != nil {
		t.Fatal(err)
	}
	return form
}

// orders returns every order of size lines that keeps each group of them together.
func orders(size, group int) [][]int {
	var all [][]int
	var extend func(order []int)
	extend = func(order []int) {
		if len(order) == size {
			all = append(all, slices.Clone(order))
		}
		for line := range size {
			keepsGroup := len(order)%group == 0 || order[len(order)-1]/group == line/group
			if keepsGroup && !slices.Contains(order, line) {
				extend(append(order, line))
			}
		}
	}
	extend(nil)
	return all
}

func turned(g puzzle.Grid) puzzle.Grid {
	size := g.Size()
	out := make(puzzle.Grid, len(g))
	for i, v := range g {
		out[i%size*size+i/size] = v
	}
	return out
}

// bruteForce goes through every disguise. Of the names for its digits, the smallest are those
// that rise as the digits first appear.
func bruteForce(shape puzzle.Shape, clues puzzle.Grid) puzzle.Grid {
	grids := []puzzle.Grid{clues}
	if shape.Box.Rows == shape.Box.Cols {
		grids = append(grids, turned(clues))
	}
	rowOrders := orders(shape.Size, shape.Box.Rows)
	colOrders := orders(shape.Size, shape.Box.Cols)
	var best, disguise puzzle.Grid
	for _, g := range grids {
		for _, rows := range rowOrders {
			for _, cols := range colOrders {
				disguise = disguise[:0]
				var names [10]puzzle.Value
				last := puzzle.Blank
				for _, row := range rows {
					for _, col := range cols {
						v := g[row*shape.Size+col]
						if v != puzzle.Blank && names[v] == puzzle.Blank {
							last++
							names[v] = last
						}
						disguise = append(disguise, names[v])
					}
					if best != nil && slices.Compare(disguise, best[:len(disguise)]) > 0 {
						break
					}
				}
				if best == nil || slices.Compare(disguise, best) < 0 {
					best = slices.Clone(disguise)
				}
			}
		}
	}
	return best
}

func randomOrder(random *rand.Rand, size, group int) []int {
	var order []int
	for _, g := range random.Perm(size / group) {
		for _, line := range random.Perm(group) {
			order = append(order, g*group+line)
		}
	}
	return order
}

func disguised(random *rand.Rand, shape puzzle.Shape, g puzzle.Grid) puzzle.Grid {
	names := random.Perm(shape.Size)
	cols := randomOrder(random, shape.Size, shape.Box.Cols)
	var out puzzle.Grid
	for _, row := range randomOrder(random, shape.Size, shape.Box.Rows) {
		for _, col := range cols {
			v := g[row*shape.Size+col]
			if v != puzzle.Blank {
				v = puzzle.Value(names[v-1] + 1)
			}
			out = append(out, v)
		}
	}
	if shape.Box.Rows == shape.Box.Cols && random.IntN(2) == 0 {
		return turned(out)
	}
	return out
}

// solved returns a random solution.
func solved(t testkit.Failer, random *rand.Rand, shape puzzle.Shape) puzzle.Grid {
	for {
		// A few clues make the first solution a different one each time.
		clues := make(puzzle.Grid, shape.Cells())
		for v := range shape.MaxValue() {
			clues[random.IntN(len(clues)/2)] = v + 1
		}
		if g, err := solutions.Any(context.Background(), testkit.New(t, shape, clues), solving.Options{}); err == nil {
			return disguised(random, shape, g)
		}
	}
}

// drawClues draws part or all of a solution, or of a grid whose few digits clash and often tie.
func drawClues(t *rapid.T, shape puzzle.Shape) puzzle.Grid {
	random := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
	g := solved(t, random, shape)
	digits := 1 + random.IntN(shape.Size)
	clashPercent := rapid.SampledFrom([]int{0, 0, 5, 100}).Draw(t, "clashes")
	cluePercent := rapid.SampledFrom([]int{100, 35, 3, 10, 20, 60, 95}).Draw(t, "clues")
	for i := range g {
		if random.IntN(100) < clashPercent {
			g[i] = puzzle.Value(1 + random.IntN(digits))
		}
		if random.IntN(100) >= cluePercent {
			g[i] = puzzle.Blank
		}
	}
	return g
}

func TestFormIsTheSmallestDisguise(t *testing.T) {
	for size, checks := range map[int]int{4: 200, 6: 200, 8: 1} {
		shape := puzzle.Sudoku(size)
		testkit.Property(t, checks, func(t *rapid.T) {
			clues := drawClues(t, shape)
			got, want := formOf(t, shape, clues), bruteForce(shape, clues)
			if !slices.Equal(got, want) {
				t.Fatalf("the form of\n%v\nis\n%v\nwant\n%v", clues, got, want)
			}
		})
	}
}

// checkDisguises checks that some disguises of a grid have its form, and that none is smaller.
func checkDisguises(t testkit.Failer, shape puzzle.Shape, clues puzzle.Grid) {
	t.Helper()
	random := rand.New(rand.NewPCG(1, 0))
	want := formOf(t, shape, clues)
	for _, other := range []puzzle.Grid{want, disguised(random, shape, clues), disguised(random, shape, clues)} {
		if got := formOf(t, shape, other); !slices.Equal(got, want) || slices.Compare(other, want) < 0 {
			t.Fatal("the form of\n", clues, "\nis\n", want, "\nbut that of\n", other, "\nis\n", got)
		}
	}
}

func TestDisguisesShareTheirForm(t *testing.T) {
	testkit.Property(t, 150, func(t *rapid.T) {
		shape := puzzle.Sudoku(rapid.SampledFrom([]int{9, 9, 8}).Draw(t, "size"))
		checkDisguises(t, shape, drawClues(t, shape))
	})
}

// symmetric has 9x9 grids in which many disguises tie.
var symmetric = map[string]func(row, col int) int{
	"empty":             func(_, _ int) int { return 0 },
	"one clue":          func(row, col int) int { return 5 * (row / 8) * (col / 8) },
	"most symmetric":    func(row, col int) int { return (3*row+row/3+col)%9 + 1 },
	"one digit":         func(_, _ int) int { return 7 },
	"one digit but one": func(row, col int) int { return 1 + (row/8)*(col/8) },
	"a digit a row":     func(row, _ int) int { return row + 1 },
	"a digit a box":     func(row, col int) int { return row/3*3 + col/3 + 1 },
	"cyclic":            func(row, col int) int { return (row+col)%9 + 1 },
	"diagonal": func(row, col int) int {
		if row == col {
			return row + 1
		}
		return 0
	},
	"a digit a row but the last": func(row, col int) int {
		if row == 8 {
			return col + 1
		}
		return row + 1
	},
}

func gridOf(cell func(row, col int) int) puzzle.Grid {
	g := make(puzzle.Grid, 81)
	for i := range g {
		g[i] = puzzle.Value(cell(i/9, i%9))
	}
	return g
}

func TestSymmetricGrids(t *testing.T) {
	for name, cell := range symmetric {
		t.Run(name, func(t *testing.T) { checkDisguises(t, puzzle.Sudoku(9), gridOf(cell)) })
	}
}

// The 288 solutions of the 4x4 are known to be two in essence.
func TestTwoFormsOfSolved4x4(t *testing.T) {
	shape := puzzle.Sudoku(4)
	forms := map[string]int{}
	for _, g := range testkit.BruteForce(testkit.New(t, shape, nil), 1000) {
		forms[formOf(t, shape, g).String()]++
	}
	if len(forms) != 2 {
		t.Errorf("got the forms %v", forms)
	}
}

func TestTallBoxesAreTurned(t *testing.T) {
	testkit.Property(t, 20, func(t *rapid.T) {
		wide := puzzle.Sudoku(rapid.SampledFrom([]int{6, 8}).Draw(t, "size"))
		tall := wide
		tall.Box = puzzle.Box{Rows: wide.Box.Cols, Cols: wide.Box.Rows}
		clues := drawClues(t, wide)
		if got, want := formOf(t, tall, turned(clues)), formOf(t, wide, clues); !slices.Equal(got, want) {
			t.Fatalf("got\n%v\nwant\n%v", got, want)
		}
	})
}

func TestOtherPuzzlesHaveNoForm(t *testing.T) {
	four := testkit.New(t, puzzle.Sudoku(4), nil)
	must := func(p *puzzle.Puzzle, err error) *puzzle.Puzzle {
		if err != nil {
			t.Fatal(err)
		}
		return p
	}
	moreDigits := puzzle.Sudoku(4)
	moreDigits.Digits = puzzle.Digits{First: 1, Count: 5}
	for want, p := range map[string]*puzzle.Puzzle{
		"rule lines":       must(variant.Apply(four, "antiking")),
		"pencil marks":     must(four.WithMarks(four.Candidates())),
		"kind latin":       testkit.New(t, puzzle.Latin(4), nil),
		"kind magic":       testkit.New(t, puzzle.Magic(3), nil),
		"kind samurai":     testkit.New(t, puzzle.Samurai(), nil),
		"board of its own": testkit.New(t, moreDigits, nil),
		"is 10x10":         testkit.New(t, puzzle.Sudoku(10), nil),
		"boxes are 1x7":    testkit.New(t, puzzle.Sudoku(7), nil),
	} {
		if _, err := canon.Form(p); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got the error %v, want one with %q", err, want)
		}
	}
}

func BenchmarkForm(b *testing.B) {
	shape := puzzle.Sudoku(9)
	random := rand.New(rand.NewPCG(1, 0))
	grids := map[string]puzzle.Grid{"solved": solved(b, random, shape)}
	for name, cell := range symmetric {
		grids[name] = disguised(random, shape, gridOf(cell))
	}
	for name, g := range grids {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				formOf(b, shape, g)
			}
		})
	}
}
