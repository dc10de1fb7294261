package main

import (
	"fmt"
	"slices"
	"strings"

	"satgrid/generate"
	"satgrid/internal/testkit"
	"satgrid/puzzle"
)

func (b *bench) nineByNine() {
	printHeader()
	for _, c := range b.readCollections() {
		input := b.write("collection", linesOf(c.puzzles...))
		unique, solve := b.withRelease(b.ours(input, "unique")), b.withRelease(b.ours(input, "solve"))
		runs, qqwing := b.raceQQWing(countingSolutions(input), unique, solve)
		b.expect(runs[0], strings.Repeat("unique\n", len(c.puzzles)))
		solved := runs[1].output
		if qqwing.Seconds > 0 {
			solved = gridsIn(qqwing.output)
		}
		b.expect(runs[1], solved)
		printRow("`unique`, "+c.name, runs[0], "qqwing", qqwing.Seconds)
		printRow("`solve`, "+c.name, runs[1], "our `unique`", runs[0].Seconds)
	}
}

func (b *bench) large() {
	printHeader()
	cases := b.partlyFilled(30, 25, 45)
	ours := b.ask("unique", cases)
	seconds := 0.0
	for i := 0; i < len(cases) && installed("cadical"); i++ {
		run := b.once(onOneCore("", "cadical", "-q", b.write("formula", b.formula(cases[i]))))
		if seconds += run.Seconds; !strings.HasPrefix(run.output, "s SATISFIABLE") {
			b.Fatal("cadical finds no solution to puzzle ", i+1)
		}
	}
	printRow("`unique`, thirty 25x25 with 45% clues", ours, "cadical, one solution", seconds)
	b.besideCPSAT("solve", "large.jsonl", testkit.Cases(b, "large"))
	b.besideCPSAT("solve", "generated 25x25 with 20% to 50% clues",
		slices.Concat(b.partlyFilled(3, 25, 20), b.partlyFilled(3, 25, 30), b.partlyFilled(3, 25, 40), b.partlyFilled(3, 25, 50)))
	b.besideCPSAT("solve", "empty 16x16, 25x25 and 36x36", empty(puzzle.KindSudoku, 16, 25, 36))
	printRow("`solve`, empty 64x64", b.ask("solve", empty(puzzle.KindSudoku, 64)), "", 0)
}

func (b *bench) formula(c testkit.Case, flags ...string) string {
	return b.once(command{args: append([]string{b.satgrid, "dimacs", b.write("one", textOf(c))}, flags...)}).output
}

func (b *bench) casesWhere(file string, keep func(testkit.Case) bool) []testkit.Case {
	return slices.DeleteFunc(testkit.Cases(b, file), func(c testkit.Case) bool { return !keep(c) })
}

func (b *bench) magic() {
	printHeader()
	b.besideCPSAT("count", "empty order 4", b.casesWhere("magic", func(c testkit.Case) bool { return c.Name == "empty-4" }))
	cases := b.casesWhere("magic", func(c testkit.Case) bool { return c.Size >= 5 })
	var fresh []testkit.Case
	random := seeded()
	for _, c := range slices.Repeat(cases, 3) {
		g := slices.Clone(c.Smallest)
		percent := map[int]int{5: 30, 6: 45, 7: 55, 8: 60}[c.Size]
		for _, cell := range random.Perm(len(g))[len(g)*percent/100:] {
			g[cell] = puzzle.Blank
		}
		fresh = append(fresh, testkit.Case{Kind: c.Kind, Size: c.Size, Givens: g})
	}
	for _, question := range []string{"solve", "unique"} {
		b.besideCPSAT(question, "magic.jsonl, orders 5 to 8", cases)
		b.besideCPSAT(question, "generated, orders 5 to 8", fresh)
	}
	for _, order := range []int{7, 8} {
		b.besideCPSAT("any", fmt.Sprint("empty order ", order), empty(puzzle.KindMagic, order))
	}
}

func (b *bench) variants() {
	printHeader()
	b.besideCPSAT("unique", "variants.jsonl", testkit.Cases(b, "variants"))
	b.besideCPSAT("explain", "the 9x9 of sudoku.jsonl", b.casesWhere("sudoku", func(c testkit.Case) bool { return c.Size == 9 }))
}

// hard has the kinds of puzzle on which the release was slowest.
func (b *bench) hard() {
	printHeader()
	puzzles := severalSolutions(cluesOf(b.generated(generate.Recipe{}, 1250)))
	run := b.race(b.withRelease(b.ours(b.write("several", linesOf(puzzles...)), "unique")))[0]
	b.expect(run, strings.Repeat("multiple\n", len(puzzles)))
	printRow("`unique`, 5,000 classic puzzles with several solutions", run, "", 0)
	for _, f := range hardFamilies {
		cases := b.drawn(f, 10)
		printRow(fmt.Sprintf("`unique`, %d with %s", len(cases), f.name), b.ask("unique", cases), "", 0)
	}
}

// newRules has the rule lines that the release cannot read.
func (b *bench) newRules() {
	printHeader()
	for _, f := range newFamilies {
		cases := b.drawn(f, 3)
		run := b.race(b.asking("unique", cases))[0]
		b.verify("unique", cases, run)
		b.printBesideCPSAT("unique", fmt.Sprintf("%d with %s", len(cases), f.name), cases, run)
	}
}

func (b *bench) scaling() {
	printHeader()
	blank := b.write("blank", strings.Repeat(".", 81))
	counts := b.race(b.withRelease(b.ours(blank, "count", "--limit", "100000")), b.ours(blank, "count", "--limit", "1000"))
	b.expect(counts[0], "100000+\n")
	b.expect(counts[1], "1000+\n")
	printRow("`count`, 100,000 solutions of the empty 9x9", counts[0], "100 times 1,000", 100*counts[1].Seconds)

	thousand := linesOf(cluesOf(b.generated(generate.Recipe{}, 1000))...)
	million, tenth := b.write("1M", strings.Repeat(thousand, 1000)), b.write("100k", strings.Repeat(thousand, 100))
	sizes := b.race(b.withRelease(b.ours(million, "unique")), b.ours(tenth, "unique"))
	b.expect(sizes[0], strings.Repeat("unique\n", 1_000_000))
	b.expect(sizes[1], strings.Repeat("unique\n", 100_000))
	printRow("`unique`, 1,000,000 puzzles", sizes[0], "10 times 100,000, in "+sizes[1].memory(), 10*sizes[1].Seconds)

	for _, c := range b.readCollections() {
		b.twoJobs("ten copies of "+c.name, b.write("collection", strings.Repeat(linesOf(c.puzzles...), 10)))
	}
}

// twoJobs prints the row of solving on two cores, and returns the solutions.
func (b *bench) twoJobs(name, input string) string {
	solve := func(jobs string) command { return command{args: []string{b.satgrid, "solve", "--jobs", jobs, input}} }
	runs := b.race(b.withRelease(solve("2")), solve("1"))
	b.expect(runs[0], runs[1].output)
	printRow("`solve --jobs 2`, "+name, runs[0], "`--jobs 1`", runs[1].Seconds)
	return runs[0].output
}

// datasets has a million easy puzzles, where reading and writing are much of the work.
func (b *bench) datasets() {
	printHeader()
	const distinct, copies = 1000, 1000
	var puzzles, solved, rows, report strings.Builder
	for id, r := range b.generated(generate.Recipe{Level: generate.Easy}, distinct) {
		clues, solution := linesOf(r.Clues), linesOf(r.Solution)
		puzzles.WriteString(clues)
		solved.WriteString(solution)
		row := fmt.Sprintf("%d,%s,%s", id, strings.TrimSpace(clues), strings.TrimSpace(solution))
		rows.WriteString(row + "\n")
		report.WriteString(row + ",ok,,\n")
	}
	bare := b.write("1M", strings.Repeat(puzzles.String(), copies))
	table := b.write("1M.csv", "id,puzzle,solution\n"+strings.Repeat(rows.String(), copies))
	runs := b.race(b.ours(table, "check", "--format", "csv"), b.ours(bare, "unique"))
	b.expect(runs[0], "id,puzzle,solution,status,reason,error\n"+strings.Repeat(report.String(), copies))
	b.expect(runs[1], strings.Repeat("unique\n", distinct*copies))
	printRow("`check --format csv`, 1,000,000 rows", runs[0], "our `unique`, bare puzzles", runs[1].Seconds)

	if b.twoJobs("1,000,000 easy puzzles", bare) != strings.Repeat(solved.String(), copies) {
		b.Fatal("the solutions differ from those that the puzzles were made from")
	}
}

func (b *bench) encodings() {
	fmt.Println("| Puzzles | Encoding | Plain variables | Plain clauses | `unique --no-presolve` | `unique` | Release's ratios | Release's memory |")
	fmt.Println("|---|---|--:|--:|--:|--:|--:|--:|")
	for _, set := range []struct{ count, size, percent int }{{200, 9, 30}, {40, 16, 40}, {20, 25, 50}} {
		cases := b.partlyFilled(set.count, set.size, set.percent)
		var commands []command
		for _, encoding := range testkit.Encodings {
			flag := "--encoding=" + encoding.String()
			commands = append(commands,
				b.withRelease(b.asking("unique", cases, flag, "--no-presolve")), b.withRelease(b.asking("unique", cases, flag)))
		}
		runs := b.race(commands...)
		for _, run := range runs {
			b.verify("unique", cases, run)
		}
		for i, encoding := range testkit.Encodings {
			_, problem, _ := strings.Cut(b.formula(cases[0], "--encoding="+encoding.String()), "\np cnf ")
			size := strings.Fields(problem[:30])
			plain, usual := runs[2*i], runs[2*i+1]
			release := "|"
			if plain.release != nil {
				release = fmt.Sprintf("%s, %s | %s (ours %s)", plain.releaseRatio(), usual.releaseRatio(), plain.releaseMemory(), plain.memory())
			}
			fmt.Printf("| %d of %dx%[2]d, %d%% clues | %v | %s | %s | %.3f s | %.3f s | %s |\n",
				set.count, set.size, set.percent, encoding, size[0], size[1], plain.Seconds, usual.Seconds, release)
		}
	}
}
