package main

import (
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"satgrid/internal/testkit"
)

// A recordedBoard is a setter's puzzle, with the time that Interactive Sudoku Solver
// took to show that it is unique.
type recordedBoard struct {
	Name       string
	Text       string
	Solution   []*int  // digits, with nil for a void cell
	ISSSeconds float64 `json:"iss_seconds"`
}

// boards times puzzles with boards and rules of their own.
func (b *bench) boards() {
	b.printHeader()
	b.fixtureBoards()
	boards := readRecorded[recordedBoard](b, "boards-real.jsonl")
	if boards == nil {
		return
	}
	scale := b.machineScale()
	var ours, theirs []float64
	for _, board := range boards {
		run := b.race(b.ours(b.write("board", board.Text), "unique", "--format", "json"))[0]
		b.expectSolution(board, run.output)
		iss := recordedISS(scale * board.ISSSeconds)
		printRow("`unique`, "+strings.ReplaceAll(board.Name, "|", "/"), run, iss)
		ours = append(ours, run.Seconds)
		theirs = append(theirs, iss.seconds)
	}
	if scale > 0 {
		fmt.Printf("\nThe geometric mean of the %d ratios is %.2f.\n",
			len(boards), geometricMean(theirs)/geometricMean(ours))
	}
}

func (b *bench) fixtureBoards() {
	var text, counts strings.Builder
	cases := testkit.BoardCases(b)
	for _, c := range cases {
		fmt.Fprintln(&text, c.Text)
		fmt.Fprintln(&counts, c.Count)
	}
	run := b.race(b.ours(b.write("boards", text.String()), "count", "--limit", "0"))[0]
	b.expect(run, counts.String())
	printRow(fmt.Sprintf("`count`, the %d of boards.jsonl", len(cases)), run, noPeer)
}

func (b *bench) expectSolution(board recordedBoard, output string) {
	var answer struct {
		Status   string
		Solution [][]*int
	}
	b.check(json.Unmarshal([]byte(output), &answer))
	if answer.Status != "unique" || !reflect.DeepEqual(slices.Concat(answer.Solution...), board.Solution) {
		b.Fatal(fmt.Sprintf("%s: satgrid prints %.200q", board.Name, output))
	}
}
