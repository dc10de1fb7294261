package main

import (
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
)

const (
	releaseCommit = "6322f9a"
	// releaseTimeout is the release's time limit for a puzzle. One that reaches it
	// counts with that time.
	releaseTimeout = "4s"
)

// buildRelease returns the path of the last release, or "" if git lacks it, as in
// a shallow clone.
func (b *bench) buildRelease() (program string) {
	source := filepath.Join(b.dir, "release")
	archive := source + ".tar"
	if err := exec.Command("git", "archive", "--output", archive, releaseCommit).Run(); err != nil {
		log.Printf("The release is left out: git cannot give commit %s (%v).", releaseCommit, err)
		return ""
	}
	b.check(os.Mkdir(source, 0o777))
	program = filepath.Join(source, "satgrid")
	// With -trimpath, the build cache serves later runs too.
	for _, args := range [][]string{{"tar", "-xf", archive}, {"go", "build", "-trimpath", "-buildvcs=false", "-o", program, "."}} {
		cmd := exec.Command(args[0], args[1:]...)
		cmd.Dir = source
		if output, err := cmd.CombinedOutput(); err != nil {
			b.Fatal("cannot build the release: ", err, "\n", string(output))
		}
	}
	return program
}

// withRelease has the release run one of satgrid's commands too, with more flags.
func (b *bench) withRelease(c command, flags ...string) command {
	if program := b.release(); program != "" {
		at := slices.Index(c.args, b.satgrid)
		before, verb, after := c.args[:at], c.args[at+1], c.args[at+2:]
		c.release = &command{args: slices.Concat(before, []string{program, verb}, flags, after), stdin: c.stdin}
	}
	return c
}
