package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
)

// releaseCommit is the last release.
const releaseCommit = "9b44c96"

// buildRelease builds the last release from git, and returns the path of its program.
func (b *bench) buildRelease() string {
	source := filepath.Join(b.dir, "release")
	archive := source + ".tar"
	program := filepath.Join(source, "satgrid")
	b.check(os.Mkdir(source, 0o777))
	b.buildStep(".", "git", "archive", "--output", archive, releaseCommit)
	b.buildStep(source, "tar", "-xf", archive)
	// With -trimpath, the build cache serves later runs too.
	b.buildStep(source, "go", "build", "-trimpath", "-buildvcs=false", "-o", program, ".")
	return program
}

func (b *bench) buildStep(dir, program string, args ...string) {
	cmd := exec.Command(program, args...)
	cmd.Dir = dir
	if output, err := cmd.CombinedOutput(); err != nil {
		b.Fatal("cannot build release ", releaseCommit, ": ", err, "\n", string(output))
	}
}

// withRelease has the release run one of satgrid's commands too, if it is compared.
func (b *bench) withRelease(c command) command {
	if b.release == "" {
		return c
	}
	args := slices.Clone(c.args)
	args[slices.Index(args, b.satgrid)] = b.release
	c.release = &command{args: args, stdin: c.stdin}
	return c
}
