package main

import (
	"encoding/json"
	"fmt"
	"os"
	"strings"

	"satgrid/internal/testkit"
	"satgrid/puzzle"
)

// steps times steps and hint beside unique, on the same puzzles.
func (b *bench) steps() {
	const fromEachCollection = 20
	b.printHeader()
	graded := b.gradedPuzzles()
	b.walking(fmt.Sprintf("graded.txt, %d puzzles", len(graded)), linesOf(graded...))
	for _, c := range b.uniqueCollections() {
		first := c.puzzles[:min(len(c.puzzles), fromEachCollection)]
		b.walking(fmt.Sprintf("the first %d of %s", len(first), c.name), linesOf(first...))
	}
	isUnique := func(c testkit.Case) bool { return c.Verdict == "unique" }
	b.walking("the unique ones of variants.jsonl", textOf(b.casesWhere("variants", isUnique)...))

	stuck := testkit.Fixture("examples", "stuck.txt")
	runs := b.race(b.ours(stuck, "hint"), b.ours(stuck, "unique"))
	printRow("`hint`, a position without a single", runs[0], peer{name: "our `unique`", seconds: runs[1].Seconds})
}

// gradedPuzzles returns the fixtures that have Sukaku Explainer's rating.
func (b *bench) gradedPuzzles() (puzzles []puzzle.Grid) {
	text, err := os.ReadFile(testkit.Fixture("cases", "graded.txt"))
	b.check(err)
	for line := range strings.Lines(string(text)) {
		clues, _, _ := strings.Cut(line, " ")
		puzzles = append(puzzles, readBareLines(clues)...)
	}
	return puzzles
}

// walking prints the row of steps on some unique puzzles.
func (b *bench) walking(name, puzzles string) {
	input := b.write("puzzles", puzzles)
	runs := b.race(b.ours(input, "steps", "--format", "json"), b.ours(input, "unique"))
	paths := 0
	for line := range strings.Lines(runs[0].output) {
		b.expectPathToSolution(line)
		paths++
	}
	b.expect(runs[1], strings.Repeat("unique\n", paths))
	printRow("`steps`, "+name, runs[0], peer{name: "our `unique`", seconds: runs[1].Seconds})
}

// expectPathToSolution checks that a line of JSON places only what its solution has, and removes none of that.
func (b *bench) expectPathToSolution(line string) {
	type candidate struct {
		Cell  string
		Value int
	}
	var path struct {
		Status   string
		Solution [][]int
		Steps    []struct{ Places, Removes []candidate }
	}
	b.check(json.Unmarshal([]byte(line), &path))
	if path.Status != "unique" {
		b.Fatal("a path ends in ", path.Status)
	}
	isTrue := map[candidate]bool{}
	for row, digits := range path.Solution {
		for col, digit := range digits {
			isTrue[candidate{Cell: puzzle.Cell{Row: row, Col: col}.String(), Value: digit}] = true
		}
	}
	for _, step := range path.Steps {
		for _, c := range step.Places {
			if !isTrue[c] {
				b.Fatal("a step places ", c, ", against the solution")
			}
		}
		for _, c := range step.Removes {
			if isTrue[c] {
				b.Fatal("a step removes ", c, ", which the solution has")
			}
		}
	}
}
