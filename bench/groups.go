package main

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"satgrid/internal/notation"
	"satgrid/internal/testkit"
	"satgrid/puzzle"
)

// A collection is unique 9x9 puzzles.
type collection struct {
	name    string
	puzzles []puzzle.Grid
}

var bareLine = regexp.MustCompile(`^[.0-9]{81}$`)

// readCollections skips files in any other form, which qqwing cannot read.
func (b *bench) readCollections() (all []collection) {
	if b.collections == "" {
		return []collection{{"2,000 generated minimal puzzles", b.minimal(2000)}}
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

func (c collection) text() string {
	var text []byte
	for _, g := range c.puzzles {
		text = notation.AppendLine(text, g, puzzle.Sudoku(9), notation.Style{})
	}
	return string(text)
}

func (b *bench) nineByNine() {
	printHeader()
	for _, c := range b.readCollections() {
		input := b.write("collection", c.text())
		commands := []command{b.ours(input, "unique"), b.ours(input, "solve")}
		if installed("qqwing") {
			commands = append(commands, onOneCore(input, "qqwing", "--solve", "--count-solutions", "--one-line"))
		}
		runs := append(b.race(commands...), outcome{})
		unique, solve, qqwing := runs[0], runs[1], runs[2]
		if unique.output != strings.Repeat("unique\n", len(c.puzzles)) {
			b.Fatal(c.name, ": not every verdict is unique")
		}
		theirs := slices.DeleteFunc(strings.Split(qqwing.output, "\n"), func(line string) bool { return !bareLine.MatchString(line) })
		if qqwing.Seconds > 0 && !slices.Equal(strings.Fields(solve.output), theirs) {
			b.Fatal(c.name, ": the solutions differ from qqwing's")
		}
		printRow("`unique`, "+c.name, unique.cost, "qqwing", qqwing.Seconds)
		printRow("`solve`, "+c.name, solve.cost, "our `unique`", unique.Seconds)
	}
}

func (b *bench) large() {
	printHeader()
	cases := b.partlyFilled(30, 25, 45)
	ours, _ := b.ask("unique", cases)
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
	ours, _ = b.ask("solve", empty(puzzle.KindSudoku, 64))
	printRow("`solve`, empty 64x64", ours, "", 0)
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

func (b *bench) scaling() {
	printHeader()
	blank := b.write("blank", strings.Repeat(".", 81))
	counts := b.race(b.ours(blank, "count", "--limit", "100000"), b.ours(blank, "count", "--limit", "1000"))
	b.expect(counts[0].output+counts[1].output, "100000+\n1000+\n")
	printRow("`count`, 100,000 solutions of the empty 9x9", counts[0].cost, "100 times 1,000", 100*counts[1].Seconds)

	thousand := collection{puzzles: b.minimal(1000)}.text()
	sizes := b.race(b.ours(b.write("1M", strings.Repeat(thousand, 1000)), "unique"), b.ours(b.write("100k", strings.Repeat(thousand, 100)), "unique"))
	b.expect(sizes[0].output+sizes[1].output, strings.Repeat("unique\n", 1_100_000))
	printRow("`unique`, 1,000,000 puzzles", sizes[0].cost, fmt.Sprintf("10 times 100,000, in %d MB", sizes[1].PeakKiB>>10), 10*sizes[1].Seconds)

	for _, c := range b.readCollections() {
		input := b.write("collection", strings.Repeat(c.text(), 10))
		runs := b.race(command{args: []string{b.satgrid, "solve", "--jobs", "2", input}}, command{args: []string{b.satgrid, "solve", "--jobs", "1", input}})
		b.expect(runs[0].output, runs[1].output)
		printRow("`solve --jobs 2`, ten copies of "+c.name, runs[0].cost, "`--jobs 1`", runs[1].Seconds)
	}
}

func (b *bench) expect(got, want string) {
	if got != want {
		b.Fatal(fmt.Sprintf("got %.80q, want %.80q", got, want))
	}
}

func (b *bench) encodings() {
	fmt.Println("| Puzzles | Encoding | Plain variables | Plain clauses | `unique --no-presolve` | `unique` |\n|---|---|--:|--:|--:|--:|")
	for _, set := range []struct{ count, size, percent int }{{200, 9, 30}, {40, 16, 40}, {20, 25, 50}} {
		cases := b.partlyFilled(set.count, set.size, set.percent)
		var commands []command
		for _, encoding := range testkit.Encodings {
			flag := "--encoding=" + encoding.String()
			commands = append(commands, b.asking("unique", cases, flag, "--no-presolve"), b.asking("unique", cases, flag))
		}
		runs := b.race(commands...)
		for _, run := range runs {
			b.verify("unique", cases, run)
		}
		for i, encoding := range testkit.Encodings {
			_, problem, _ := strings.Cut(b.formula(cases[0], "--encoding="+encoding.String()), "\np cnf ")
			size := strings.Fields(problem[:30])
			fmt.Printf("| %d of %dx%[2]d, %d%% clues | %v | %s | %s | %.3f s | %.3f s |\n",
				set.count, set.size, set.percent, encoding, size[0], size[1], runs[2*i].Seconds, runs[2*i+1].Seconds)
		}
	}
}
