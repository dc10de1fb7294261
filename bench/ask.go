package main

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"satgrid/internal/testkit"
	"satgrid/puzzle"
)

// A question is something that both satgrid and CP-SAT are asked about puzzles.
type question struct {
	args      string // satgrid's
	peerWord  string // what cpsat.py calls it
	peerLimit int    // CP-SAT's seconds for a puzzle; one that reaches it counts with that time
}

var (
	askSmallest = question{args: "solve", peerWord: "solve", peerLimit: 300}
	askAny      = question{args: "solve --any", peerWord: "any", peerLimit: 300}
	askUnique   = question{args: "unique", peerWord: "unique", peerLimit: 3}
	askCount    = question{args: "count", peerWord: "count", peerLimit: 300}
	askExplain  = question{args: "explain", peerWord: "unique", peerLimit: 3}
)

// An answer is a line of satgrid's JSON, or of cpsat.py's.
type answer struct {
	Status   string
	Solution []puzzle.Grid // rows
	Count    int
	Seconds  float64
}

// grid returns the solution, or nil if there is none.
func (a answer) grid() puzzle.Grid { return slices.Concat(a.Solution...) }

// answers reads the output for a number of puzzles.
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

// besideCPSAT prints the row of a question on some cases of one kind.
func (b *bench) besideCPSAT(q question, name string, cases []testkit.Case) {
	ours := b.ask(q, cases)
	theirs, seconds := b.cpsat(q, cases)
	timeouts := b.compare(q, b.answers(ours.output, len(cases)), "CP-SAT", theirs)
	cpsat := peer{name: "CP-SAT, " + q.peerWord, seconds: seconds}
	if timeouts > 0 {
		cpsat.name += fmt.Sprintf(" (%d timed out)", timeouts)
	}
	printRow(fmt.Sprintf("`%s`, %s", q.args, name), ours, cpsat)
}

// ask times satgrid on some cases of one kind, and checks its answers.
func (b *bench) ask(q question, cases []testkit.Case) result {
	run := b.race(b.asking(q, cases))[0]
	b.verify(q, cases, run)
	return run
}

// asking returns the command that puts a question to satgrid, and to the release.
func (b *bench) asking(q question, cases []testkit.Case, flags ...string) command {
	args := append(strings.Fields(q.args), flags...)
	args = append(args, "--format", "json", "--kind", string(cases[0].Kind))
	input := b.write("puzzles", textOf(cases...))
	return b.withRelease(b.ours(input, args...))
}

// verify checks satgrid's answers against the rules, the fixtures and the release.
func (b *bench) verify(q question, cases []testkit.Case, run result) {
	got := b.answers(run.output, len(cases))
	for i, c := range cases {
		if !b.isRight(q, c, got[i]) {
			b.Fatal("wrong answer to ", q.args, " of puzzle ", i+1, " ", c.Name, ": ", got[i])
		}
	}
	if run.release != nil {
		b.compare(q, got, "the release", b.answers(run.release.output, len(cases)))
	}
}

// isRight reports whether an answer agrees with all that is known about a case.
func (b *bench) isRight(q question, c testkit.Case, a answer) bool {
	if a.Status == "error" || a.Status == "timeout" {
		return false
	}
	if a.grid() != nil && c.Puzzle(b).Check(a.grid()) != nil {
		return false
	}
	if c.Verdict == "" {
		// Of a generated case it is only known that it has a solution.
		return a.Status != "none"
	}
	switch q {
	case askSmallest:
		return slices.Equal(a.grid(), c.Smallest)
	case askCount:
		return c.Count == nil || a.Count == *c.Count
	case askUnique, askExplain:
		return a.Status == c.Verdict
	}
	return true
}

// compare checks that another solver agrees with satgrid, and counts the puzzles that it gave up.
func (b *bench) compare(q question, ours []answer, solver string, theirs []answer) (timeouts int) {
	for i, their := range theirs {
		if their.Status == "timeout" {
			timeouts++
			continue
		}
		if !agree(q, ours[i], their) {
			b.Fatal(q.args, " of puzzle ", i+1, ": satgrid says ", ours[i], ", ", solver, " says ", their)
		}
	}
	return timeouts
}

// agree reports whether two answers are the same in all that the question determines.
func agree(q question, a, b answer) bool {
	if a.Status != b.Status {
		return false
	}
	switch q {
	case askSmallest:
		return slices.Equal(a.grid(), b.grid())
	case askCount:
		return a.Count == b.Count
	}
	return true
}

// textOf writes cases as a file of puzzles.
func textOf(cases ...testkit.Case) string {
	var text strings.Builder
	for _, c := range cases {
		fmt.Fprintf(&text, "%v\n%s\n\n", c.Givens, strings.Join(c.Rules, "\n"))
	}
	return text.String()
}
