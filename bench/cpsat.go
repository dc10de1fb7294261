package main

import (
	_ "embed"
	"encoding/json"
	"os/exec"
	"strings"

	"satgrid/internal/testkit"
	"satgrid/puzzle"
)

//go:embed cpsat.py
var cpsatScript string

// cpsatSeconds is CP-SAT's time limit for a puzzle. One that reaches it counts
// with that time.
const cpsatSeconds = "300"

// An answer is a line of satgrid's JSON, or of cpsat.py's.
type answer struct {
	Status   string
	Solution []puzzle.Grid // rows
	Count    int
	Seconds  float64
}

func (b *bench) answers(output string, want int) (answers []answer) {
	for line := range strings.Lines(output) {
		var a answer
		b.check(json.Unmarshal([]byte(line), &a))
		answers = append(answers, a)
	}
	if len(answers) != want {
		b.Fatal("got ", len(answers), " answers to ", want, " puzzles")
	}
	return answers
}

// cpsat returns CP-SAT's answers and its best total time, or nil without it.
func (b *bench) cpsat(question string, cases []testkit.Case) (answers []answer, best float64) {
	if exec.Command(b.python, "-c", "import ortools").Run() != nil {
		return nil, 0
	}
	var input strings.Builder
	for _, c := range cases {
		b.check(json.NewEncoder(&input).Encode(modelOf(c.Puzzle(b))))
	}
	run := onOneCore(b.write("models", input.String()), b.python, b.write("cpsat.py", cpsatScript), question, cpsatSeconds)
	for round := 0; round < b.rounds && best < longJob; round++ {
		total := 0.0
		answers = b.answers(b.once(run).output, len(cases))
		for _, a := range answers {
			total += a.Seconds
		}
		if round == 0 || total < best {
			best = total
		}
	}
	return answers, best
}

type model struct {
	MaxValue puzzle.Value
	Clues    puzzle.Grid
	Distinct [][]int
	Sums     []modelSum
	Pairs    []modelPairs
}

type modelSum struct {
	Terms [][2]int // weight, cell
	Total int
}

type modelPairs struct {
	Cells   [][2]int
	Allowed [][2]puzzle.Value
}

func modelOf(p *puzzle.Puzzle) model {
	m, index := model{MaxValue: p.Shape().MaxValue(), Clues: p.Clues()}, p.Shape().Index
	for _, rule := range p.Rules() {
		for _, distinct := range rule.Distinct {
			var cells []int
			for _, c := range distinct {
				cells = append(cells, index(c))
			}
			m.Distinct = append(m.Distinct, cells)
		}
		for _, sum := range rule.Sums {
			s := modelSum{Total: sum.Total}
			for _, t := range sum.Terms {
				s.Terms = append(s.Terms, [2]int{t.Weight, index(t.Cell)})
			}
			m.Sums = append(m.Sums, s)
		}
		for _, pairs := range rule.Pairs {
			var table modelPairs
			for _, pair := range pairs.Cells {
				table.Cells = append(table.Cells, [2]int{index(pair[0]), index(pair[1])})
			}
			for i := range m.MaxValue * m.MaxValue {
				if x, y := i/m.MaxValue+1, i%m.MaxValue+1; pairs.Holds(x, y) {
					table.Allowed = append(table.Allowed, [2]puzzle.Value{x, y})
				}
			}
			m.Pairs = append(m.Pairs, table)
		}
	}
	return m
}
