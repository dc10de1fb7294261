package main

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"satgrid/generate"
)

// making times generate and rate.
func (b *bench) making() {
	b.printHeader()
	b.makingClassics(500)
	b.makingHardOnes(100)
	b.makingOthers(10, "--with", "killer")
	b.makingOthers(20, "--with", "jigsaw")
	b.makingOthers(2, "--size", "16")
	b.makingUnique(3, "--with", "killer,thermo,kropki", "--level", "hard")
	b.makingUnique(10, "--with", "kenken")
	b.makingUnique(2, "--size", "25", "--clues", "312")
	b.makingQuasigroups(10)
	for _, c := range b.uniqueCollections() {
		b.rating(c)
	}
}

func (b *bench) makingClassics(count int) {
	theirs := onOneCore("", "qqwing", "--generate", strconv.Itoa(count), "--one-line")
	runs, qqwing := b.raceQQWing(theirs, b.generating(count))
	run := runs[0]
	b.expectMinimal(run.output, count)
	b.expectUniqueToQQWing(run.output, count)
	printRow(fmt.Sprintf("`generate`, %d minimal 9x9", count), run, peer{name: "qqwing", seconds: qqwing.Seconds})
}

func (b *bench) makingHardOnes(count int) {
	theirs := onOneCore("", "qqwing", "--generate", strconv.Itoa(count), "--difficulty", "expert", "--one-line")
	runs, qqwing := b.raceQQWing(theirs, b.generating(count, "--level", "hard"))
	run := runs[0]
	b.expectUniqueToQQWing(run.output, count)
	ratings := b.once(b.ours(b.write("made", run.output), "rate")).output
	for _, level := range b.levels(ratings, count) {
		if level != generate.Hard {
			b.Fatal("not every puzzle of --level hard is rated hard")
		}
	}
	job := fmt.Sprintf("`generate --level hard`, %d puzzles", count)
	printRow(job, run, peer{name: "qqwing, expert", seconds: qqwing.Seconds})
}

// makingOthers is for puzzles that no peer can make.
func (b *bench) makingOthers(count int, flags ...string) {
	run := b.race(b.generating(count, flags...))[0]
	b.expectMinimal(run.output, count)
	printRow(fmt.Sprintf("`generate %s`, %d puzzles", strings.Join(flags, " "), count), run, noPeer)
}

// makingUnique is for puzzles that neither a peer nor the release can make.
func (b *bench) makingUnique(count int, flags ...string) {
	run := b.race(b.generatingAlone(count, flags...))[0]
	verdicts := b.once(b.ours(b.write("made", run.output), "unique"))
	b.expect(result{outcome: verdicts}, strings.Repeat("unique\n", count))
	printRow(fmt.Sprintf("`generate %s`, %d puzzles", strings.Join(flags, " "), count), run, noPeer)
}

// makingQuasigroups sets making them beside solving them.
func (b *bench) makingQuasigroups(count int) {
	run := b.race(b.generatingAlone(count, "--kind", "latin", "--size", "30", "--clues", "540", "--any"))[0]
	solving := b.once(b.ours(b.write("made", run.output), "solve", "--any"))
	job := fmt.Sprintf("`generate --any`, %d Latin squares of order 30 with 360 holes", count)
	printRow(job, run, peer{name: "`solve --any`", seconds: solving.Seconds})
}

// generating returns the command that has satgrid, and the release, make puzzles.
func (b *bench) generating(count int, flags ...string) command {
	return b.withRelease(b.generatingAlone(count, flags...))
}

func (b *bench) generatingAlone(count int, flags ...string) command {
	args := []string{b.satgrid, "generate", "--jobs", "1", "--seed", "1", "--count", strconv.Itoa(count)}
	return onOneCore("", append(args, flags...)...)
}

// expectMinimal checks that each puzzle has one solution, also to the release if
// that is compared, and that minimize finds no clue to remove.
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
	verdicts := b.once(countingSolutions(b.write("made", puzzles))).output
	if unique := strings.Count(verdicts, "is unique"); unique != count {
		b.Fatal("qqwing finds ", unique, " of ", count, " generated puzzles unique")
	}
}

// rating prints the row of rate, whose levels must agree with qqwing's.
func (b *bench) rating(c collection) {
	input := b.write("collection", linesOf(c.puzzles...))
	theirs := onOneCore(input, "qqwing", "--solve", "--stats", "--one-line")
	runs, qqwing := b.raceQQWing(theirs, b.withRelease(b.ours(input, "rate")))
	run := runs[0]
	levels := b.levels(run.output, len(c.puzzles))
	difficulties := difficultiesIn(qqwing.output)
	if installed("qqwing") && len(difficulties) != len(levels) {
		b.Fatal(c.name, ": qqwing rates ", len(difficulties), " of ", len(levels), " puzzles")
	}
	for i, difficulty := range difficulties {
		if !slices.Contains(levelsFor[difficulty], levels[i]) {
			b.Fatal(c.name, ", puzzle ", i+1, ": satgrid says ", levels[i], ", qqwing says ", difficulty)
		}
	}
	printRow("`rate`, "+c.name, run, peer{name: "qqwing, `--stats`", seconds: qqwing.Seconds})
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
