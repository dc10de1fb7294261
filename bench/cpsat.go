package main

import (
	_ "embed"
	"encoding/json"
	"os/exec"
	"strconv"
	"strings"

	"satgrid/internal/testkit"
	"satgrid/puzzle"
)

//go:embed cpsat.py
var cpsatScript string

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
func (b *bench) cpsat(question string, limit int, cases []testkit.Case) (answers []answer, best float64) {
	if exec.Command(b.python, "-c", "import ortools").Run() != nil {
		return nil, 0
	}
	var input strings.Builder
	for _, c := range cases {
		b.check(json.NewEncoder(&input).Encode(modelOf(c.Puzzle(b))))
	}
	run := onOneCore(b.write("models", input.String()), b.python, b.write("cpsat.py", cpsatScript), question, strconv.Itoa(limit))
	for round, spent := 0, 0.0; round < b.rounds && spent < enoughSeconds; round++ {
		total := 0.0
		answers = b.answers(b.once(run).output, len(cases))
		for _, a := range answers {
			total += a.Seconds
		}
		if spent += total; round == 0 || total < best {
			best = total
		}
	}
	return answers, best
}
