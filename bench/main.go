// Command bench runs satgrid beside its peers, checks every answer, and prints
// ratios and peak memory as Markdown. Run it with "make bench".
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"regexp"
)

// A bench is one run.
type bench struct {
	satgrid, python, collections string
	shuffle                      bool
	rounds                       int
	dir                          string // for inputs and outputs
}

// Helper and Fatal let the bench use the tests' fixtures.
func (*bench) Helper() {}

func (b *bench) Fatal(args ...any) {
	os.RemoveAll(b.dir)
	log.Fatal(args...)
}

func (b *bench) check(err error) {
	if err != nil {
		b.Fatal(err)
	}
}

func main() {
	log.SetFlags(0)
	if len(os.Args) > 1 && os.Args[1] == launchWord {
		launch(os.Args[2:])
		return
	}
	var b bench
	flag.StringVar(&b.satgrid, "satgrid", "./satgrid", "the `program` to measure")
	flag.StringVar(&b.python, "python", "python3", "a Python `program` that has OR-Tools")
	flag.StringVar(&b.collections, "collections", "", "a `folder` of .txt files with a unique 9x9 puzzle a line (default: generated puzzles)")
	flag.BoolVar(&b.shuffle, "shuffle", false, "permute the rows, columns and values of the collections")
	flag.IntVar(&b.rounds, "rounds", 5, "how often each short job is run; the best time counts")
	only := flag.String("only", "", "run the groups that match this `pattern`")
	flag.Parse()
	wanted, err := regexp.Compile(*only)
	b.check(err)
	b.dir, err = os.MkdirTemp("", "satgrid-bench-")
	b.check(err)
	defer os.RemoveAll(b.dir)

	for _, group := range []struct {
		name string
		run  func()
	}{
		{"collections", b.nineByNine}, {"large", b.large}, {"magic", b.magic},
		{"variants", b.variants}, {"scaling", b.scaling}, {"encodings", b.encodings},
	} {
		if wanted.MatchString(group.name) {
			fmt.Printf("\n### %s\n\n", group.name)
			group.run()
		}
	}
}

func printHeader() {
	fmt.Println("| Job | satgrid | Peak memory | Beside | Its time | Ratio |\n|---|--:|--:|---|--:|--:|")
}

// printRow gives the ratio as the other time over satgrid's. A peer that did not
// run has no time.
func printRow(job string, ours cost, peer string, seconds float64) {
	fmt.Printf("| %s | %.3f s | %d MB | %s | ", job, ours.Seconds, ours.PeakKiB>>10, peer)
	if seconds == 0 {
		fmt.Println("| |")
	} else {
		fmt.Printf("%.3f s | %.2f |\n", seconds, seconds/ours.Seconds)
	}
}
