package main

import (
	"context"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"satgrid/format"
	"satgrid/generate"
	"satgrid/internal/text/notation"
	"satgrid/puzzle"
	"satgrid/solutions"
	"satgrid/solving"
)

// A collection is classic 9x9 puzzles.
type collection struct {
	name    string
	puzzles []puzzle.Grid
}

// bareLine matches a 9x9 grid with nothing else on its line.
var bareLine = regexp.MustCompile(`^[.0-9]{81}$`)

// collectionsThatAre returns the collections whose first puzzle has a verdict. The others
// in it must have the same.
func (b *bench) collectionsThatAre(verdict solutions.Verdict) (chosen []collection) {
	for _, c := range b.readCollections() {
		first, err := puzzle.New(puzzle.Sudoku(9), c.puzzles[0])
		b.check(err)
		found, err := solutions.Check(context.Background(), first, solving.Options{})
		b.check(err)
		if found.Verdict == verdict {
			chosen = append(chosen, c)
		}
	}
	return chosen
}

// uniqueCollections returns the collections of proper puzzles.
func (b *bench) uniqueCollections() []collection { return b.collectionsThatAre(solutions.Unique) }

// readCollections reads the folder of collections, or else generates one. It skips
// a file that is not all bare lines, since qqwing cannot read that.
func (b *bench) readCollections() (all []collection) {
	if b.collections == "" {
		puzzles := cluesOf(b.generated(generate.Recipe{}, 2000))
		return []collection{{name: "2,000 generated minimal puzzles", puzzles: puzzles}}
	}
	paths, err := filepath.Glob(filepath.Join(b.collections, "*.txt"))
	b.check(err)
	for _, path := range paths {
		text, err := os.ReadFile(path)
		b.check(err)
		puzzles := readBareLines(string(text))
		if puzzles == nil {
			continue
		}
		if b.shuffle {
			random := seeded()
			for i, g := range puzzles {
				puzzles[i] = shuffled(g, random)
			}
		}
		all = append(all, collection{name: filepath.Base(path), puzzles: puzzles})
	}
	if all == nil {
		b.Fatal("no collection in ", b.collections)
	}
	return all
}

// readBareLines returns nil if text has anything but bare lines.
func readBareLines(text string) (puzzles []puzzle.Grid) {
	for _, line := range strings.Fields(text) {
		if !bareLine.MatchString(line) {
			return nil
		}
		g := make(puzzle.Grid, len(line))
		for i, symbol := range line {
			if symbol != '.' {
				g[i] = puzzle.Value(symbol - '0')
			}
		}
		puzzles = append(puzzles, g)
	}
	return puzzles
}

func cluesOf(records []format.Record) (puzzles []puzzle.Grid) {
	for _, r := range records {
		puzzles = append(puzzles, r.Clues)
	}
	return puzzles
}

// linesOf writes 9x9 grids one to a line.
func linesOf(grids ...puzzle.Grid) string {
	var text []byte
	for _, g := range grids {
		text = notation.AppendLine(text, g, puzzle.Sudoku(9), notation.Style{})
	}
	return string(text)
}
