package main

import (
	"fmt"
	"slices"
	"strings"

	"satgrid/generate"
	"satgrid/internal/testkit"
	"satgrid/puzzle"
	"satgrid/solutions"
)

// nineByNine times the collections of classic puzzles beside qqwing.
func (b *bench) nineByNine() {
	b.printHeader()
	for _, c := range b.uniqueCollections() {
		input := b.write("collection", linesOf(c.puzzles...))
		runs, qqwing := b.raceQQWing(countingSolutions(input),
			b.withRelease(b.ours(input, "unique")),
			b.withRelease(b.ours(input, "solve")))
		unique, solve := runs[0], runs[1]
		b.expect(unique, strings.Repeat("unique\n", len(c.puzzles)))
		solutions := solve.output // Without qqwing, only the release can differ from this.
		if installed("qqwing") {
			solutions = gridsIn(qqwing.output)
		}
		b.expect(solve, solutions)
		printRow("`unique`, "+c.name, unique, peer{name: "qqwing", seconds: qqwing.Seconds})
		printRow("`solve`, "+c.name, solve, peer{name: "our `unique`", seconds: unique.Seconds})
	}
}

// large times grids of 16x16 and more.
func (b *bench) large() {
	b.printHeader()
	cases := b.partlyFilled(30, 25, 45)
	ours := b.ask(askUnique, cases)
	printRow("`unique`, thirty 25x25 with 45% clues", ours, b.cadical(cases))

	b.besideCPSAT(askSmallest, "large.jsonl", testkit.Cases(b, "large"))
	var generated []testkit.Case
	for _, percent := range []int{20, 30, 40, 50} {
		generated = append(generated, b.partlyFilled(3, 25, percent)...)
	}
	b.besideCPSAT(askSmallest, "generated 25x25 with 20% to 50% clues", generated)
	b.besideCPSAT(askSmallest, "empty 16x16, 25x25 and 36x36", empty(puzzle.KindSudoku, 16, 25, 36))
	printRow("`solve`, empty 64x64", b.ask(askSmallest, empty(puzzle.KindSudoku, 64)), noPeer)
}

// cadical times that solver on the plain formula of each case, which must have a solution.
func (b *bench) cadical(cases []testkit.Case) peer {
	cadical := peer{name: "cadical, one solution"}
	if !installed("cadical") {
		return cadical
	}
	for i, c := range cases {
		run := b.once(onOneCore("", "cadical", "-q", b.write("formula", b.formula(c))))
		if !strings.HasPrefix(run.output, "s SATISFIABLE") {
			b.Fatal("cadical finds no solution to puzzle ", i+1)
		}
		cadical.seconds += run.Seconds
	}
	return cadical
}

// formula returns the DIMACS text of a case.
func (b *bench) formula(c testkit.Case, flags ...string) string {
	args := []string{b.satgrid, "dimacs", b.write("one", textOf(c))}
	return b.once(command{args: append(args, flags...)}).output
}

// casesWhere returns some of the cases in a file of fixtures.
func (b *bench) casesWhere(file string, keep func(testkit.Case) bool) []testkit.Case {
	return slices.DeleteFunc(testkit.Cases(b, file), func(c testkit.Case) bool { return !keep(c) })
}

// magic times magic squares.
func (b *bench) magic() {
	b.printHeader()
	emptyFour := b.casesWhere("magic", func(c testkit.Case) bool { return c.Name == "empty-4" })
	b.besideCPSAT(askCount, "empty order 4", emptyFour)

	fixtures := b.casesWhere("magic", func(c testkit.Case) bool { return c.Size >= 5 })
	percentByOrder := map[int]int{5: 30, 6: 45, 7: 55, 8: 60}
	random := seeded()
	var generated []testkit.Case
	for _, c := range slices.Repeat(fixtures, 3) {
		clues := keepPercent(c.Smallest, percentByOrder[c.Size], random)
		generated = append(generated, testkit.Case{Kind: c.Kind, Size: c.Size, Givens: clues})
	}
	for _, q := range []question{askSmallest, askUnique} {
		b.besideCPSAT(q, "magic.jsonl, orders 5 to 8", fixtures)
		b.besideCPSAT(q, "generated, orders 5 to 8", generated)
	}
	for _, order := range []int{7, 8} {
		b.besideCPSAT(askAny, fmt.Sprint("empty order ", order), empty(puzzle.KindMagic, order))
	}
}

// variants times the fixtures of variants, and explanations.
func (b *bench) variants() {
	b.printHeader()
	b.besideCPSAT(askUnique, "variants.jsonl", testkit.Cases(b, "variants"))
	classics := b.casesWhere("sudoku", func(c testkit.Case) bool { return c.Size == 9 })
	b.besideCPSAT(askExplain, "the 9x9 of sudoku.jsonl", classics)
}

// hard times classic puzzles with several solutions, and the hardFamilies.
func (b *bench) hard() {
	b.printHeader()
	generated := collection{
		name:    "5,000 classic puzzles with several solutions",
		puzzles: severalSolutions(cluesOf(b.generated(generate.Recipe{}, 1250))),
	}
	for _, c := range append(b.collectionsThatAre(solutions.Multiple), generated) {
		input := b.write("several", linesOf(c.puzzles...))
		run := b.race(b.withRelease(b.ours(input, "unique")))[0]
		b.expect(run, strings.Repeat("multiple\n", len(c.puzzles)))
		printRow("`unique`, "+c.name, run, noPeer)
	}
	for _, f := range hardFamilies {
		cases := b.drawn(f, 10)
		printRow(fmt.Sprintf("`unique`, %d with %s", len(cases), f.name), b.ask(askUnique, cases), noPeer)
	}
}

// rules times the ruleFamilies.
func (b *bench) rules() {
	b.printHeader()
	for _, f := range ruleFamilies {
		cases := b.drawn(f, 3)
		b.besideCPSAT(askUnique, fmt.Sprintf("%d with %s", len(cases), f.name), cases)
	}
}
