// Command bench runs satgrid beside its peers, checks every answer, and prints
// ratios and peak memory as Markdown. Run it with "make bench".
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"regexp"
	"time"
)

// A bench is one run of the benchmark.
type bench struct {
	// These are set by the flags.
	satgrid     string
	python      string
	collections string
	shuffle     bool
	rounds      int

	dir     string // a temporary folder for inputs and outputs
	release string // the program of the last release, or "" if it is not compared
}

// A group is the rows of one table.
type group struct {
	name string
	run  func(*bench)
}

var groups = []group{
	{name: "collections", run: (*bench).nineByNine},
	{name: "large", run: (*bench).large},
	{name: "magic", run: (*bench).magic},
	{name: "variants", run: (*bench).variants},
	{name: "hard", run: (*bench).hard},
	{name: "rules", run: (*bench).rules},
	{name: "setters", run: (*bench).setters},
	{name: "slowest", run: (*bench).slowest},
	{name: "drafts", run: (*bench).drafts},
	{name: "boards", run: (*bench).boards},
	{name: "making", run: (*bench).making},
	{name: "steps", run: (*bench).steps},
	{name: "scaling", run: (*bench).scaling},
	{name: "growth", run: (*bench).growth},
	{name: "datasets", run: (*bench).datasets},
	{name: "canon", run: (*bench).canon},
	{name: "encodings", run: (*bench).encodings},
}

// Helper and Fatal let the bench use the tests' fixtures.
func (*bench) Helper() {}

func (b *bench) Fatal(args ...any) {
	os.RemoveAll(b.dir)
	log.Fatal(args...)
}

// check ends the run on an error.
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
	flag.StringVar(&b.collections, "collections", "",
		"a `folder` of .txt files with a 9x9 puzzle a line (default: generated puzzles)")
	flag.BoolVar(&b.shuffle, "shuffle", false, "permute the rows, columns and values of the collections")
	flag.IntVar(&b.rounds, "rounds", 5, "how often a short job is run; the best time counts")
	only := flag.String("only", "", "run the groups that match this `pattern`")
	compare := flag.Bool("release", false, "build the last release from git, and run each job with it too")
	flag.Parse()
	wanted, err := regexp.Compile(*only)
	b.check(err)
	b.dir, err = os.MkdirTemp("", "satgrid-bench-")
	b.check(err)
	defer os.RemoveAll(b.dir)
	if *compare {
		b.release = b.buildRelease()
	}

	for _, g := range groups {
		if !wanted.MatchString(g.name) {
			continue
		}
		fmt.Printf("\n### %s\n\n", g.name)
		start := time.Now()
		g.run(&b)
		log.Printf("\nThe group took %.0f s.", time.Since(start).Seconds())
	}
}
