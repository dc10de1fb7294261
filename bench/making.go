package main

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"satgrid/generate"
)

func (b *bench) making() {
	printHeader()
	const classics, hardOnes = 500, 100

	runs, qqwing := b.raceQQWing(onOneCore("", "qqwing", "--generate", strconv.Itoa(classics), "--one-line"), b.generating(classics))
	b.expectMinimal(runs[0].output, classics)
	b.expectUniqueToQQWing(runs[0].output, classics)
	printRow(fmt.Sprintf("`generate`, %d minimal 9x9", classics), runs[0], "qqwing", qqwing.Seconds)
	perClassic := qqwing.Seconds / classics

	experts := onOneCore("", "qqwing", "--generate", strconv.Itoa(hardOnes), "--difficulty", "expert", "--one-line")
	runs, qqwing = b.raceQQWing(experts, b.generating(hardOnes, "--level", "hard"))
	b.expectUniqueToQQWing(runs[0].output, hardOnes)
	levels := b.levels(b.once(b.ours(b.write("made", runs[0].output), "rate")).output, hardOnes)
	if slices.ContainsFunc(levels, func(l generate.Level) bool { return l != generate.Hard }) {
		b.Fatal("not every puzzle of --level hard is rated hard")
	}
	printRow(fmt.Sprintf("`generate --level hard`, %d puzzles", hardOnes), runs[0], "qqwing, expert", qqwing.Seconds)

	// qqwing cannot make these, so each is set against some number of its puzzles.
	for _, job := range []struct {
		flags        []string
		count, worth int
	}{
		{[]string{"--with", "killer"}, 10, 200},
		{[]string{"--with", "jigsaw"}, 20, 50},
		{[]string{"--size", "16"}, 2, 2000},
	} {
		run := b.race(b.generating(job.count, job.flags...))[0]
		b.expectMinimal(run.output, job.count)
		printRow(fmt.Sprintf("`generate %s`, %d puzzles", strings.Join(job.flags, " "), job.count), run,
			fmt.Sprintf("qqwing, %d classic for each", job.worth), perClassic*float64(job.count*job.worth))
	}

	for _, c := range b.readCollections() {
		b.rating(c)
	}
}

func (b *bench) generating(count int, flags ...string) command {
	args := []string{b.satgrid, "generate", "--jobs", "1", "--seed", "1", "--count", strconv.Itoa(count)}
	return onOneCore("", append(args, flags...)...)
}

// expectMinimal checks that each puzzle has one solution, also to the release,
// and that minimize finds no clue to remove.
func (b *bench) expectMinimal(puzzles string, count int) {
	input := b.write("made", puzzles)
	unique := b.withRelease(b.ours(input, "unique"))
	run := result{outcome: b.once(unique)}
	if unique.release != nil {
		run.release = new(b.once(*unique.release))
	}
	b.expect(run, strings.Repeat("unique\n", count))
	if b.once(b.ours(input, "minimize", "--seed", "1")).output != puzzles {
		b.Fatal("a generated puzzle has a clue to spare")
	}
}

func (b *bench) expectUniqueToQQWing(puzzles string, count int) {
	if !installed("qqwing") {
		return
	}
	if unique := strings.Count(b.once(countingSolutions(b.write("made", puzzles))).output, "is unique"); unique != count {
		b.Fatal("qqwing finds ", unique, " of ", count, " generated puzzles unique")
	}
}

// rating prints the row of rate, whose levels must agree with qqwing's.
func (b *bench) rating(c collection) {
	input := b.write("collection", linesOf(c.puzzles...))
	runs, qqwing := b.raceQQWing(onOneCore(input, "qqwing", "--solve", "--stats", "--one-line"), b.ours(input, "rate"))
	levels, difficulties := b.levels(runs[0].output, len(c.puzzles)), difficultiesIn(qqwing.output)
	if qqwing.Seconds > 0 && len(difficulties) != len(levels) {
		b.Fatal(c.name, ": qqwing rates ", len(difficulties), " of ", len(levels), " puzzles")
	}
	for i, difficulty := range difficulties {
		if !slices.Contains(levelsFor[difficulty], levels[i]) {
			b.Fatal(c.name, ", puzzle ", i+1, ": satgrid says ", levels[i], ", qqwing says ", difficulty)
		}
	}
	printRow("`rate`, "+c.name, runs[0], "qqwing, `--stats`", qqwing.Seconds)
}

// levels reads the output of rate, in which every puzzle must have a score.
func (b *bench) levels(output string, want int) (levels []generate.Level) {
	for line := range strings.Lines(output) {
		level, _, scored := strings.Cut(line, " ")
		if !scored {
			b.Fatal("puzzle ", len(levels)+1, " is not rated: ", line)
		}
		levels = append(levels, generate.Level(level))
	}
	if len(levels) != want {
		b.Fatal("got ", len(levels), " ratings of ", want, " puzzles")
	}
	return levels
}
