// Command bench runs satgrid beside its peers, checks every answer, and prints
// ratios and peak memory as Markdown. Run it with "make bench".
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"regexp"
	"sync"
	"time"
)

// A bench is one run.
type bench struct {
	satgrid, python, collections string
	shuffle                      bool
	rounds                       int
	dir                          string        // for inputs and outputs
	release                      func() string // builds it on first use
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
	flag.IntVar(&b.rounds, "rounds", 5, "how often a short job is run; the best time counts")
	only := flag.String("only", "", "run the groups that match this `pattern`")
	flag.Parse()
	wanted, err := regexp.Compile(*only)
	b.check(err)
	b.dir, err = os.MkdirTemp("", "satgrid-bench-")
	b.check(err)
	defer os.RemoveAll(b.dir)
	b.release = sync.OnceValue(b.buildRelease)

	for _, group := range []struct {
		name string
		run  func()
	}{
		{"collections", b.nineByNine}, {"large", b.large}, {"magic", b.magic},
		{"variants", b.variants}, {"hard", b.hard}, {"rules", b.newRules}, {"making", b.making},
		{"scaling", b.scaling}, {"datasets", b.datasets}, {"encodings", b.encodings},
	} {
		if wanted.MatchString(group.name) {
			fmt.Printf("\n### %s\n\n", group.name)
			start := time.Now()
			group.run()
			log.Printf("\nThe group took %.0f s.", time.Since(start).Seconds())
		}
	}
}
