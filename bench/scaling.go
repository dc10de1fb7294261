package main

import (
	"fmt"
	"strings"

	"satgrid/generate"
)

// scaling shows how the time grows with the work, and falls with a second core.
func (b *bench) scaling() {
	b.printHeader()
	b.manySolutions()
	b.pandiagonal()
	b.manyPuzzles()
	for _, c := range b.uniqueCollections() {
		puzzles := linesOf(c.puzzles...)
		solutions := b.once(b.ours(b.write("collection", puzzles), "solve")).output
		copies := b.write("copies", strings.Repeat(puzzles, 10))
		b.twoJobs("ten copies of "+c.name, copies, strings.Repeat(solutions, 10))
	}
}

func (b *bench) manySolutions() {
	blank := b.write("blank", strings.Repeat(".", 81))
	runs := b.race(
		b.withRelease(b.ours(blank, "count", "--limit", "100000")),
		b.ours(blank, "count", "--limit", "1000"))
	many, few := runs[0], runs[1]
	b.expect(many, "100000+\n")
	b.expect(few, "1000+\n")
	scaled := peer{name: "100 times 1,000", seconds: 100 * few.Seconds}
	printRow("`count`, 100,000 solutions of the empty 9x9", many, scaled)
}

// pandiagonal counts the pandiagonal magic squares of order 5, on one core and on two.
func (b *bench) pandiagonal() {
	square := b.write("square", strings.Repeat("0 0 0 0 0\n", 5)+"kind magic\npandiagonal\n")
	twoCores := b.onTwoCores(square, "count", "--limit", "0")
	runs := b.race(twoCores, b.ours(square, "count", "--limit", "0"))
	two, one := runs[0], runs[1]
	b.expect(two, "28800\n")
	b.expect(one, "28800\n")
	printRow("`count --jobs 2`, the pandiagonal squares of order 5", two, peer{name: "one core", seconds: one.Seconds})
}

func (b *bench) manyPuzzles() {
	thousand := linesOf(cluesOf(b.generated(generate.Recipe{}, 1000))...)
	runs := b.race(
		b.withRelease(b.ours(b.write("1M", strings.Repeat(thousand, 1000)), "unique")),
		b.ours(b.write("100k", strings.Repeat(thousand, 100)), "unique"))
	many, few := runs[0], runs[1]
	b.expect(many, strings.Repeat("unique\n", 1_000_000))
	b.expect(few, strings.Repeat("unique\n", 100_000))
	scaled := peer{name: "10 times 100,000, in " + few.memory(), seconds: 10 * few.Seconds}
	printRow("`unique`, 1,000,000 puzzles", many, scaled)
}

// twoJobs prints the row of solving on two cores, beside one.
func (b *bench) twoJobs(name, input, solutions string) {
	twoCores := b.onTwoCores(input, "solve", "--format", "line")
	runs := b.race(b.withRelease(twoCores), b.ours(input, "solve", "--format", "line"))
	two, one := runs[0], runs[1]
	b.expect(two, solutions)
	b.expect(one, solutions)
	printRow("`solve --jobs 2`, "+name, two, peer{name: "one core", seconds: one.Seconds})
}

// datasets times a million easy puzzles, where reading and writing are much of the work.
func (b *bench) datasets() {
	b.printHeader()
	const (
		distinct = 1000
		copies   = 1000
	)
	var puzzles, solutions, rows, objects, report strings.Builder
	for id, r := range b.generated(generate.Recipe{Level: generate.Easy}, distinct) {
		clues := linesOf(r.Clues)
		solution := linesOf(r.Solution)
		puzzles.WriteString(clues)
		solutions.WriteString(solution)
		row := fmt.Sprintf("%d,%s,%s", id, strings.TrimSpace(clues), strings.TrimSpace(solution))
		rows.WriteString(row + "\n")
		fmt.Fprintf(&objects, "{\"id\":%d,\"puzzle\":%q}\n", id, strings.TrimSpace(clues))
		report.WriteString(row + ",ok,,\n")
	}
	bare := b.write("1M", strings.Repeat(puzzles.String(), copies))
	table := b.write("1M.csv", "id,puzzle,solution\n"+strings.Repeat(rows.String(), copies))

	runs := b.race(b.withRelease(b.ours(table, "check", "--format", "csv")), b.ours(bare, "unique"))
	check, unique := runs[0], runs[1]
	b.expect(check, "id,puzzle,solution,status,reason,error\n"+strings.Repeat(report.String(), copies))
	b.expect(unique, strings.Repeat("unique\n", distinct*copies))
	beside := peer{name: "our `unique`, bare puzzles", seconds: unique.Seconds}
	printRow("`check --format csv`, 1,000,000 rows", check, beside)

	solved := strings.Repeat(solutions.String(), copies)
	b.twoJobs("1,000,000 easy puzzles", bare, solved)
	b.twoJobs("the same as JSON", b.write("1M.json", strings.Repeat(objects.String(), copies)), solved)
}
