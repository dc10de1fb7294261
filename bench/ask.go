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
	// peerLimit is CP-SAT's seconds for a puzzle. One that reaches it counts with
	// that time.
	peerLimit int
}{
	"solve":   {[]string{"solve"}, "solve", 300},
	"any":     {[]string{"solve", "--any"}, "any", 300},
	"unique":  {[]string{"unique"}, "unique", 3},
	"count":   {[]string{"count"}, "count", 300},
	"explain": {[]string{"explain"}, "unique", 3},
}

// besideCPSAT prints the row of a question on some cases of one kind.
func (b *bench) besideCPSAT(question, name string, cases []testkit.Case) {
	b.printBesideCPSAT(question, name, cases, b.ask(question, cases))
}

func (b *bench) printBesideCPSAT(question, name string, cases []testkit.Case, ours result) {
	q := questions[question]
	theirs, seconds := b.cpsat(q.peer, q.peerLimit, cases)
	timeouts := b.compare(question, b.answers(ours.output, len(cases)), "CP-SAT", theirs)
	printRow(fmt.Sprintf("`%s`, %s", strings.Join(q.args, " "), name), ours, "CP-SAT, "+q.peer+timeoutNote(timeouts), seconds)
}

// ask times satgrid and the release, and checks their answers.
func (b *bench) ask(question string, cases []testkit.Case) result {
	run := b.race(b.withRelease(b.asking(question, cases), "--timeout", releaseTimeout))[0]
	b.verify(question, cases, run)
	return run
}

func (b *bench) asking(question string, cases []testkit.Case, flags ...string) command {
	args := slices.Concat(questions[question].args, flags, []string{"--format", "json", "--kind", string(cases[0].Kind)})
	return b.ours(b.write("puzzles", textOf(cases...)), args...)
}

// verify checks satgrid's answers against the rules, the fixtures and the release.
func (b *bench) verify(question string, cases []testkit.Case, run result) {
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
	if run.release != nil {
		run.release.timeouts = b.compare(question, got, "the release", b.answers(run.release.output, len(cases)))
	}
}

// compare checks that a peer agrees with satgrid on all that the question
// determines, and counts the puzzles that it gave up.
func (b *bench) compare(question string, ours []answer, peer string, theirs []answer) (timeouts int) {
	for i, their := range theirs {
		switch our := ours[i]; {
		case their.Status == "timeout":
			timeouts++
		case their.Status != our.Status,
			question == "count" && their.Count != our.Count,
			question == "solve" && !slices.Equal(slices.Concat(their.Solution...), slices.Concat(our.Solution...)):
			b.Fatal(question, " of puzzle ", i+1, ": satgrid says ", our, ", ", peer, " says ", their)
		}
	}
	return timeouts
}

func textOf(cases ...testkit.Case) string {
	var text strings.Builder
	for _, c := range cases {
		fmt.Fprintf(&text, "%v\n%s\n\n", c.Givens, strings.Join(c.Rules, "\n"))
	}
	return text.String()
}
