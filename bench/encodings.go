package main

import (
	"fmt"
	"strings"

	"satgrid/internal/testkit"
)

// encodings times each at-most-one encoding, with and without presolve.
func (b *bench) encodings() {
	columns := []column{
		{title: "Puzzles", isText: true},
		{title: "Encoding", isText: true},
		{title: "Plain variables"},
		{title: "Plain clauses"},
		{title: "`unique --no-presolve`"},
		{title: "Its memory"},
		{title: "`unique`"},
	}
	if b.release != "" {
		columns = append(columns, column{title: "Release's ratios"}, column{title: "Release's memory"})
	}
	printColumns(columns)
	b.encodingsOn(200, 9, 30)
	b.encodingsOn(40, 16, 40)
	b.encodingsOn(20, 25, 50)
}

// encodingsOn prints a row for each encoding, on grids of a size that keep a percentage of their cells.
func (b *bench) encodingsOn(count, size, percent int) {
	name := fmt.Sprintf("%d of %dx%d, %d%% clues", count, size, size, percent)
	cases := b.partlyFilled(count, size, percent)
	var commands []command // two for each encoding
	for _, encoding := range testkit.Encodings {
		flag := "--encoding=" + encoding.String()
		commands = append(commands, b.asking(askUnique, cases, flag, "--no-presolve"))
		commands = append(commands, b.asking(askUnique, cases, flag))
	}
	runs := b.race(commands...)
	for _, run := range runs {
		b.verify(askUnique, cases, run)
	}
	for i, encoding := range testkit.Encodings {
		plain, usual := runs[2*i], runs[2*i+1]
		variables, clauses := formulaSize(b.formula(cases[0], "--encoding="+encoding.String()))
		cells := []string{
			name, encoding.String(), variables, clauses,
			formatSeconds(plain.Seconds), plain.memory(), formatSeconds(usual.Seconds),
		}
		if b.release != "" {
			ratios := plain.ratio(plain.release.Seconds) + ", " + usual.ratio(usual.release.Seconds)
			cells = append(cells, ratios, plain.release.memory())
		}
		printCells(cells)
	}
}

// formulaSize returns the two numbers on the problem line of a DIMACS text.
func formulaSize(dimacs string) (variables, clauses string) {
	_, rest, _ := strings.Cut(dimacs, "\np cnf ")
	problem, _, _ := strings.Cut(rest, "\n")
	variables, clauses, _ = strings.Cut(problem, " ")
	return variables, clauses
}
