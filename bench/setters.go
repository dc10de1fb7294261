package main

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"satgrid/internal/testkit"
)

const (
	variantsFile = "variants-real.jsonl"
	// slowSeconds is the recorded time above which a puzzle counts as one of the hardest.
	slowSeconds = 1.2
	// draftLimit is how many solutions of each draft were counted for its recorded time.
	draftLimit = 200_000
)

// A recordedVariant is a setter's puzzle or draft, with the time that ISS took on it.
type recordedVariant struct {
	testkit.Case
	ISSSeconds float64 `json:"iss_seconds"`
	NewRules   bool    `json:"new_rules"` // it has a rule beyond the commonest
}

// setters times the published variants that ISS does quickly, each as a whole process.
func (b *bench) setters() {
	var common, rarer []recordedVariant
	for _, v := range readRecorded[recordedVariant](b, variantsFile) {
		switch {
		case v.ISSSeconds > slowSeconds:
		case v.NewRules:
			rarer = append(rarer, v)
		default:
			common = append(common, v)
		}
	}
	if common == nil || rarer == nil {
		return
	}
	scale := b.machineScale()
	b.printHeader()
	b.quickVariants("variants with common rules", common, scale)
	b.quickVariants("variants with rarer rules", rarer, scale)
}

func (b *bench) quickVariants(name string, variants []recordedVariant, scale float64) {
	var runs []result
	for _, v := range variants {
		run := b.race(b.withRelease(b.ours(b.writeVariant(v), "unique")))[0]
		b.expect(run, v.Verdict+"\n")
		runs = append(runs, run)
	}
	printRow(fmt.Sprintf("`unique`, mean of %d %s", len(runs), name), meanOf(runs), meanISS(variants, scale))
}

// slowest times the published variants that take ISS seconds.
func (b *bench) slowest() {
	variants := readRecorded[recordedVariant](b, variantsFile)
	variants = slices.DeleteFunc(variants, func(v recordedVariant) bool { return v.ISSSeconds <= slowSeconds })
	b.onOneAndTwoCores(variants, "unique")
}

// drafts times counting on puzzles that a setter has yet to finish.
func (b *bench) drafts() {
	drafts := readRecorded[recordedVariant](b, "drafts.jsonl")
	for i := range drafts {
		drafts[i].Verdict = fmt.Sprintf("%d+", draftLimit)
	}
	b.onOneAndTwoCores(drafts, "count", "--limit", strconv.Itoa(draftLimit))
}

// onOneAndTwoCores prints each puzzle's row for one core, and then the means for one
// and for two. The command must print the puzzle's verdict.
func (b *bench) onOneAndTwoCores(variants []recordedVariant, args ...string) {
	if len(variants) == 0 {
		return
	}
	scale := b.machineScale()
	b.printHeader()
	var onOne, onTwo []result
	for _, v := range variants {
		input := b.writeVariant(v)
		oneCore := b.ours(input, args...)
		if args[0] == "unique" { // The release would take many minutes over a count.
			oneCore = b.withRelease(oneCore)
		}
		runs := b.race(oneCore, b.onTwoCores(input, args...))
		one, two := runs[0], runs[1]
		b.expect(one, v.Verdict+"\n")
		b.expect(two, v.Verdict+"\n")
		printRow(fmt.Sprintf("`%s`, %s", args[0], v.Name), one, recordedISS(scale*v.ISSSeconds))
		onOne = append(onOne, one)
		onTwo = append(onTwo, two)
	}
	mean := meanOf(onOne)
	printRow(fmt.Sprintf("`%s`, mean of the %d", args[0], len(variants)), mean, meanISS(variants, scale))
	printRow("The same with `--jobs 2`", meanOf(onTwo), peer{name: "one core", seconds: mean.Seconds})
}

func (b *bench) writeVariant(v recordedVariant) (path string) {
	return b.write("variant", fmt.Sprintf("%v\nkind %s\n%s\n", v.Givens, v.Kind, strings.Join(v.Rules, "\n")))
}

func meanISS(variants []recordedVariant, scale float64) peer {
	var seconds []float64
	for _, v := range variants {
		seconds = append(seconds, v.ISSSeconds)
	}
	return recordedISS(scale * geometricMean(seconds))
}
