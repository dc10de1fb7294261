package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"math"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"

	"satgrid/internal/testkit"
)

const (
	// boardsFile is in the folder of collections, and has a recordedBoard on each line.
	boardsFile = "boards-real.jsonl"
	// Its times were recorded on a machine where qqwing took so long on this collection.
	yardstickFile    = "hardest-375.txt"
	yardstickSeconds = 7.5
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
	boards := b.readRecordedBoards()
	if boards == nil {
		return
	}
	scale := b.machineScale()
	var ourLogs, theirLogs float64
	for _, board := range boards {
		run := b.race(b.ours(b.write("board", board.Text), "unique", "--format", "json"))[0]
		b.expectSolution(board, run.output)
		iss := peer{name: "ISS, recorded", seconds: scale * board.ISSSeconds}
		printRow("`unique`, "+strings.ReplaceAll(board.Name, "|", "/"), run, iss)
		ourLogs += math.Log(run.Seconds)
		theirLogs += math.Log(iss.seconds)
	}
	if scale > 0 {
		fmt.Printf("\nThe geometric mean of the %d ratios is %.2f.\n",
			len(boards), math.Exp((theirLogs-ourLogs)/float64(len(boards))))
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

// readRecordedBoards returns nil if the collections have no such file.
func (b *bench) readRecordedBoards() (boards []recordedBoard) {
	if b.collections == "" {
		return nil
	}
	text, err := os.ReadFile(filepath.Join(b.collections, boardsFile))
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	b.check(err)
	for line := range bytes.Lines(text) {
		var board recordedBoard
		b.check(json.Unmarshal(line, &board))
		boards = append(boards, board)
	}
	return boards
}

// machineScale returns how many times as long this machine takes as the one on which
// the times were recorded, or 0 if that cannot be measured.
func (b *bench) machineScale() float64 {
	yardstick := filepath.Join(b.collections, yardstickFile)
	if _, err := os.Stat(yardstick); err != nil || !installed("qqwing") {
		return 0
	}
	return b.race(countingSolutions(yardstick))[0].Seconds / yardstickSeconds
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
