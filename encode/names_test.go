package encode_test

import (
	"context"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"satgrid/cnf"
	"satgrid/decode"
	"satgrid/encode"
	"satgrid/internal/testkit"
	"satgrid/puzzle"
	"satgrid/sat"
)

var (
	nameLine    = regexp.MustCompile(`(?m)^c variable (\d+): (.*?)( \[.*\])?\n`)
	cellName    = regexp.MustCompile(`r(\d+)c(\d+)`)
	number      = regexp.MustCompile(`\b\d+\b`)
	holdsName   = regexp.MustCompile(`^(r.*) holds (.*)$`)
	holdName    = regexp.MustCompile(`^(r.*) hold (.*) in some order$`)
	sumName     = regexp.MustCompile(`^(.*) is (at least|exactly) (-?\d+)$`)
	sumTerm     = regexp.MustCompile(`(-?) ?(?:(\d+)\*)?\(*(r\d+c\d+)(?:(?: - (\d+)\))? (div|mod) (\d+)\))?`)
	otherName   = regexp.MustCompile(`^variable (\d+) is (true|false)$`)
	machineName = regexp.MustCompile(`^(true if the automaton|wire \d+)[^=]*?(?:, as with (.*))?$`)
)

// namesOf returns the name of each variable, and checks that the names change nothing else.
func namesOf(t *rapid.T, p *puzzle.Puzzle, opts encode.Options) (names []string) {
	write := func() string {
		var text strings.Builder
		if err := encode.New(p).WriteDIMACS(context.Background(), &text, opts); err != nil {
			t.Fatal(err)
		}
		return text.String()
	}
	without := write()
	opts.Names = true
	with := write()
	if nameLine.ReplaceAllString(with, "") != without {
		t.Fatal("the names change other lines")
	}
	for i, match := range nameLine.FindAllStringSubmatch(with, -1) {
		if match[1] != strconv.Itoa(i+1) {
			t.Fatalf("in the place of variable %d: %s", i+1, match[0])
		}
		names = append(names, match[2])
	}
	return names
}

// A reader works out from a model whether a name is true, by its words alone.
type reader struct {
	t     *rapid.T
	shape puzzle.Shape
	grid  puzzle.Grid
	model cnf.Model
}

func atoi(text string) int {
	n, _ := strconv.Atoi(text) // an empty text is 0
	return n
}

func (r reader) digitsIn(text string) (digits []int) {
	for _, match := range cellName.FindAllStringSubmatch(text, -1) {
		cell := puzzle.Cell{Row: atoi(match[1]) - 1, Col: atoi(match[2]) - 1}
		digits = append(digits, r.shape.Digit(r.grid[r.shape.Index(cell)]))
	}
	return digits
}

func numbersIn(text string) (numbers []int) {
	for _, word := range number.FindAllString(text, -1) {
		numbers = append(numbers, atoi(word))
	}
	return numbers
}

func (r reader) total(text string) (total int) {
	for _, match := range sumTerm.FindAllStringSubmatch(text, -1) {
		sign, weight, cell, first, operator, base := match[1], match[2], match[3], match[4], match[5], match[6]
		n := r.digitsIn(cell)[0] - atoi(first)
		switch operator {
		case "div":
			n /= atoi(base)
		case "mod":
			n %= atoi(base)
		}
		total += n * max(atoi(weight), 1) * atoi(sign+"1")
	}
	return total
}

func (r reader) isTrue(name string) bool {
	if parts := strings.Split(name, ", or "); len(parts) > 1 {
		return slices.ContainsFunc(parts, r.isTrue)
	}
	if m := holdsName.FindStringSubmatch(name); m != nil {
		isListed := func(digit int) bool { return slices.Contains(numbersIn(m[2]), digit) }
		return slices.ContainsFunc(r.digitsIn(m[1]), isListed)
	}
	if m := holdName.FindStringSubmatch(name); m != nil {
		return slices.Equal(slices.Sorted(slices.Values(r.digitsIn(m[1]))), numbersIn(m[2]))
	}
	if m := sumName.FindStringSubmatch(name); m != nil {
		total, bound := r.total(m[1]), atoi(m[3])
		return total == bound || (m[2] == "at least" && total > bound)
	}
	if m := otherName.FindStringSubmatch(name); m != nil {
		return strconv.FormatBool(r.model.Holds(cnf.Lit(atoi(m[1])))) == m[2]
	}
	if !strings.HasPrefix(name, "never") && !strings.HasPrefix(name, "always") {
		r.t.Fatalf("cannot read %q", name)
	}
	return strings.HasPrefix(name, "always")
}

// check compares a variable with its name. A state or a signal is known only by its example.
func (r reader) check(v cnf.Var, name string) {
	holds := r.model.Holds(v.Lit())
	var right bool
	if m := machineName.FindStringSubmatch(name); m != nil {
		isExample := m[2] != "" && slices.Equal(r.digitsIn(m[2]), numbersIn(m[2]))
		right = holds || !isExample
	} else if condition, oneWay := strings.CutPrefix(name, "true if "); oneWay {
		right = holds || !r.isTrue(condition)
	} else {
		right = holds == r.isTrue(name)
	}
	if !right {
		r.t.Fatalf("variable %d, %q, is %v in\n%s", v, name, holds, r.shape.Format(r.grid))
	}
}

func TestEachVariableHasOneTrueName(t *testing.T) {
	const modelsEach = 4
	var everyName strings.Builder
	usual := *encode.LongSum
	defer func() { *encode.LongSum = usual }()
	testkit.Property(t, 200, func(t *rapid.T) {
		*encode.LongSum = rapid.SampledFrom([]int{1, usual}).Draw(t, "longest sum in one digit")
		p := testkit.Puzzle(t)
		opts := encode.Options{Encoding: testkit.Options(t).Encoding}
		if rapid.Bool().Draw(t, "reduced") {
			opts.Candidates = p.Candidates()
		}
		f, vars, err := encode.New(p).Formula(context.Background(), opts)
		if err != nil {
			t.Fatal(err)
		}
		names := namesOf(t, p, opts)
		if len(names) != f.Vars() {
			t.Fatalf("%d names for %d variables", len(names), f.Vars())
		}
		solver := sat.Gophersat{}.Load(f)
		for range modelsEach {
			result, err := solver.Solve(context.Background())
			if err != nil {
				t.Fatal(err)
			}
			if !result.Satisfiable {
				return
			}
			grid, err := decode.Model(p, vars, result.Model)
			if err != nil {
				t.Fatal(err)
			}
			r := reader{t: t, shape: p.Shape(), grid: grid, model: result.Model}
			for i, name := range names {
				r.check(cnf.Var(i+1), name)
				fmt.Fprintln(&everyName, name)
			}
			solver.Add(vars.Exclude(grid)...)
		}
	})
	kinds := []string{"void", "true if r", "is false", "some order", "at least", "exactly", "mod", "automaton", "wire"}
	for _, words := range kinds {
		if !strings.Contains(everyName.String(), words) {
			t.Errorf("no name with %q was checked", words)
		}
	}
}

func TestCubesHaveOnlyCellVariables(t *testing.T) {
	encoder := encode.New(testkit.New(t, puzzle.Sudoku(4), nil))
	for _, l := range []cnf.Lit{0, 65, -65, cnf.True} {
		if _, _, err := encoder.Formula(t.Context(), encode.Options{Cube: []cnf.Lit{l}}); err == nil {
			t.Errorf("Formula takes the literal %d", l)
		}
		if err := encoder.WriteICNF(t.Context(), io.Discard, encode.Options{}, [][]cnf.Lit{{1}, {l}}); err == nil {
			t.Errorf("WriteICNF takes the literal %d", l)
		}
	}
}
