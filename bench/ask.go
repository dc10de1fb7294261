package main

import (
	"fmt"
	"slices"
	"strings"

	"satgrid/internal/testkit"
)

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

// ask times satgrid, and checks its answers.
func (b *bench) ask(question string, cases []testkit.Case) (cost, []answer) {
	run := b.race(b.asking(question, cases))[0]
	return run.cost, b.verify(question, cases, run)
}

func (b *bench) asking(question string, cases []testkit.Case, flags ...string) command {
	args := slices.Concat(questions[question].args, flags, []string{"--format", "json", "--kind", string(cases[0].Kind)})
	return b.ours(b.write("puzzles", textOf(cases...)), args...)
}

// verify checks satgrid's answers against the rules and the fixtures.
func (b *bench) verify(question string, cases []testkit.Case, run outcome) []answer {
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
	return got
}

func textOf(cases ...testkit.Case) string {
	var text strings.Builder
	for _, c := range cases {
		fmt.Fprintf(&text, "%v\n%s\n\n", c.Givens, strings.Join(c.Rules, "\n"))
	}
	return text.String()
}
