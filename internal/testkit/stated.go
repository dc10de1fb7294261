package testkit

import (
	"bytes"
	"encoding/json"
	"os"
)

// A BoardCase is a puzzle as text, with its answers.
type BoardCase struct {
	Name     string
	Text     string
	Verdict  string
	Count    int
	Smallest []*int // digits in reading order, with nil for a void cell
}

// BoardCases reads fixtures/cases/boards.jsonl, whose answers come from a plain backtracker.
func BoardCases(tb Failer) []BoardCase {
	tb.Helper()
	text, err := os.ReadFile(Fixture("cases", "boards.jsonl"))
	if err != nil {
		tb.Fatal(err)
	}
	var cases []BoardCase
	for line := range bytes.Lines(text) {
		var c BoardCase
		if err := json.Unmarshal(line, &c); err != nil {
			tb.Fatal(err)
		}
		cases = append(cases, c)
	}
	return cases
}
