package main

import (
	_ "embed"
	"encoding/json"
	"fmt"
	"os/exec"
	"slices"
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

// questions gives satgrid's arguments, and CP-SAT's question, for each job.
var questions = map[string]struct {
	args []string
	peer string
}{
	"solve":   {[]string{"solve"}, "solve"},
	"any":     {[]string{"solve", "--any"}, "any"},
	"unique":  {[]string{"unique"}, "unique"},
	"count":   {[]string{"count"}, "count"},
	"explain": {[]string{"explain"}, "unique"},
}

// besideCPSAT prints the row of a question on some cases of one kind.
func (b *bench) besideCPSAT(question, name string, cases []testkit.Case) {
	ours, got := b.ask(question, cases)
	theirs, seconds := b.cpsat(questions[question].peer, cases)
	for i, peer := range theirs {
		if peer.Status != "timeout" && (peer.Status != got[i].Status || question == "count" && peer.Count != got[i].Count ||
			question == "solve" && !slices.Equal(slices.Concat(peer.Solution...), slices.Concat(got[i].Solution...))) {
			b.Fatal(name, ", puzzle ", i+1, ": satgrid says ", got[i], ", CP-SAT says ", peer)
		}
	}
	printRow(fmt.Sprintf("`%s`, %s", strings.Join(questions[question].args, " "), name), ours, "CP-SAT, "+questions[question].peer, seconds)
}

// ask times satgrid, and checks its answers against the rules and the fixtures.
func (b *bench) ask(question string, cases []testkit.Case, flags ...string) (cost, []answer) {
	args := slices.Concat(questions[question].args, flags, []string{"--format", "json", "--kind", string(cases[0].Kind)})
	run := b.race(b.ours(b.write("puzzles", textOf(cases...)), args...))[0]
	got := b.answers(run.output, len(cases))
	for i, c := range cases {
		a, grid := got[i], slices.Concat(got[i].Solution...)
		switch {
		case a.Status == "error" || a.Status == "timeout":
		case grid != nil && c.Puzzle(b).Check(grid) != nil:
		case c.Verdict == "" && a.Status == "none": // generated puzzles have a solution
		case question == "solve" && c.Verdict != "" && !slices.Equal(grid, c.Smallest):
		case question == "count" && c.Count != nil && a.Count != *c.Count:
		case questions[question].peer == "unique" && c.Verdict != "" && a.Status != c.Verdict:
		default:
			continue
		}
		b.Fatal("wrong answer to ", question, " of puzzle ", i+1, " ", c.Name, ": ", a)
	}
	return run.cost, got
}

func textOf(cases ...testkit.Case) string {
	var text strings.Builder
	for _, c := range cases {
		fmt.Fprintf(&text, "%v\n%s\n\n", c.Givens, strings.Join(c.Rules, "\n"))
	}
	return text.String()
}
