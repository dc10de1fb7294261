package main

import (
	"os"
	"os/exec"
	"regexp"
	"strings"
	"testing"

	"satgrid/internal/testkit"
)

var consoleBlock = regexp.MustCompile("(?s)```console\n(.*?)```")

// TestCommandsInTheDocs runs each "$ " line of a page, and expects the lines
// under it.
func TestCommandsInTheDocs(t *testing.T) {
	testkit.Need(t, "sh")
	testkit.Need(t, "cadical")
	workDirs := map[string]string{
		"README.md":         ".",
		"docs/datasets.md":  ".",
		"docs/boards.md":    ".",
		"docs/own-rules.md": ".",
		"docs/steps.md":     ".",
		"docs/tutorial.md":  t.TempDir(),
		"docs/dimacs.md":    t.TempDir(),
		"docs/making.md":    t.TempDir(),
		"docs/disguises.md": t.TempDir(),
		"docs/fixes.md":     ".",
	}
	for page, dir := range workDirs {
		text, err := os.ReadFile(page)
		blocks := consoleBlock.FindAllStringSubmatch(string(text), -1)
		if len(blocks) == 0 {
			t.Fatalf("no commands in %s: %v", page, err)
		}
		for _, block := range blocks {
			for _, step := range strings.Split("\n"+block[1], "\n$ ")[1:] {
				command, want, _ := strings.Cut(step, "\n")
				shell := exec.Command("sh", "-c", command)
				shell.Dir = dir
				got, _ := shell.CombinedOutput() // the output says more than the exit code
				if strings.TrimSpace(string(got)) != strings.TrimSpace(want) {
					t.Errorf("%s: $ %s\n%s\nwant\n%s", page, command, got, want)
				}
			}
		}
	}
}
