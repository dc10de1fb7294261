package main

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"satgrid/format"
	"satgrid/generate"
	"satgrid/internal/text/notation"
	"satgrid/puzzle"
)

// A collection is classic 9x9 puzzles.
type collection struct {
	name    string
	puzzles []puzzle.Grid
}

var bareLine = regexp.MustCompile(`^[.0-9]{81}$`)

// readCollections skips files in any other form, which qqwing cannot read.
func (b *bench) readCollections() (all []collection) {
	if b.collections == "" {
		return []collection{{"2,000 generated minimal puzzles", cluesOf(b.generated(generate.Recipe{}, 2000))}}
	}
	paths, err := filepath.Glob(filepath.Join(b.collections, "*.txt"))
	b.check(err)
	for _, path := range paths {
		text, err := os.ReadFile(path)
		b.check(err)
		c, lines, random := collection{name: filepath.Base(path)}, strings.Fields(string(text)), seeded()
		if len(lines) == 0 || slices.ContainsFunc(lines, func(line string) bool { return !bareLine.MatchString(line) }) {
			continue
		}
		for _, line := range lines {
			g := make(puzzle.Grid, len(line))
			for i, symbol := range line {
				g[i] = puzzle.Value(max(symbol-'0', 0))
			}
			if b.shuffle {
				g = shuffled(g, random)
			}
			c.puzzles = append(c.puzzles, g)
		}
		all = append(all, c)
	}
	if all == nil {
		b.Fatal("no collection in ", b.collections)
	}
	return all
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
