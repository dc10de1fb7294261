package main

import (
	_ "embed"
	"encoding/json"
	"os/exec"
	"strconv"
	"strings"

	"satgrid/internal/testkit"
)

//go:embed cpsat.py
var cpsatScript string

// cpsat returns CP-SAT's answers and its best total time, or nil if it is not installed.
func (b *bench) cpsat(q question, cases []testkit.Case) (answers []answer, best float64) {
	if exec.Command(b.python, "-c", "import ortools").Run() != nil {
		return nil, 0
	}
	var models strings.Builder
	for _, c := range cases {
		b.check(json.NewEncoder(&models).Encode(modelOf(c.Puzzle(b))))
	}
	input := b.write("models", models.String())
	script := b.write("cpsat.py", cpsatScript)
	run := onOneCore(input, b.python, script, q.peerWord, strconv.Itoa(q.peerLimit))

	total := 0.0 // over all rounds
	for round := 0; round < b.rounds && total < enoughSeconds; round++ {
		answers = b.answers(b.once(run).output, len(cases))
		seconds := 0.0
		for _, a := range answers {
			seconds += a.Seconds
		}
		total += seconds
		if round == 0 || seconds < best {
			best = seconds
		}
	}
	return answers, best
}
