package main

import (
	"slices"
	"strings"

	"satgrid/generate"
)

// raceQQWing races our commands beside one of qqwing's, whose result is zero if
// it is not installed.
func (b *bench) raceQQWing(qqwing command, ours ...command) (runs []result, theirs result) {
	if !installed("qqwing") {
		return b.race(ours...), result{}
	}
	runs = b.race(append(slices.Clone(ours), qqwing)...)
	return runs[:len(ours)], runs[len(ours)]
}

// countingSolutions returns qqwing's command that is like "satgrid unique".
func countingSolutions(input string) command {
	return onOneCore(input, "qqwing", "--solve", "--count-solutions", "--one-line")
}

// gridsIn returns the lines of qqwing's output that are grids.
func gridsIn(output string) string {
	var grids strings.Builder
	for line := range strings.Lines(output) {
		if bareLine.MatchString(strings.TrimSpace(line)) {
			grids.WriteString(line)
		}
	}
	return grids.String()
}

// levelsFor gives the levels that agree with each of qqwing's difficulties.
var levelsFor = map[string][]generate.Level{
	"Simple":       {generate.Easy},
	"Easy":         {generate.Easy},
	"Intermediate": {generate.Medium},
	"Expert":       {generate.Medium, generate.Hard, generate.Extreme},
}

// difficultiesIn reads the output of qqwing --stats.
func difficultiesIn(output string) (difficulties []string) {
	for line := range strings.Lines(output) {
		if name, ok := strings.CutPrefix(line, "Difficulty: "); ok {
			difficulties = append(difficulties, strings.TrimSpace(name))
		}
	}
	return difficulties
}
