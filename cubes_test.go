//go:build linux

package main

import (
	"fmt"
	"os/exec"
	"strings"
	"syscall"
	"testing"
)

// pigeonhole returns a puzzle with one cell more than it has digits, all different. No rule
// names more than two cells, so only the solver can tell, in a time that explodes with the digits.
func pigeonhole(digits int) string {
	cells := digits + 1
	var text strings.Builder
	fmt.Fprintf(&text, "kind free\nsize 1x%d\ndigits 1-%d\n%s\n", cells, digits, strings.Repeat(". ", cells))
	for a := 1; a <= cells; a++ {
		for b := a + 1; b <= cells; b++ {
			fmt.Fprintf(&text, "require r1c%d != r1c%d\n", a, b)
		}
	}
	return text.String()
}

// startEndless starts a search that is cut into cubes and does not end, and waits until it shares them.
func startEndless(t *testing.T, flags ...string) (r *run, worker int) {
	r = start(t, pigeonhole(15), append([]string{"unique", "--jobs", "2"}, flags...)...)
	r.in.Close()
	return r, r.awaitWorker(cubeWorker)
}

func TestAHardPuzzleHasOneAnswerOnAnyNumberOfCores(t *testing.T) {
	for _, flags := range [][]string{{"--jobs", "1"}, {"--jobs", "3"}, {"--jobs", "2", "--timeout", "1h"}} {
		cmd := exec.Command("satgrid", append([]string{"unique"}, flags...)...)
		cmd.Stdin = strings.NewReader(pigeonhole(7))
		if output, _ := cmd.CombinedOutput(); string(output) != "none\n" {
			t.Errorf("%v: got %q", flags, output)
		}
	}
}

func TestAKilledCubeLeavesThePuzzleUndecided(t *testing.T) {
	r, worker := startEndless(t)
	syscall.Kill(worker, syscall.SIGKILL)
	r.expect("error")
	r.Wait()
	if r.ProcessState.ExitCode() != 3 || !strings.Contains(r.stderr.String(), "its worker died") {
		t.Errorf("got %v, %q", r.ProcessState, &r.stderr)
	}
	r.awaitChildren(0)
}

func TestCubeWorkersGoWithTheProgram(t *testing.T) {
	for _, flags := range [][]string{nil, {"--timeout", "1h"}} {
		for _, signal := range []syscall.Signal{syscall.SIGTERM, syscall.SIGKILL} {
			r, _ := startEndless(t, flags...)
			r.Process.Signal(signal)
			r.Wait()
			r.awaitChildren(0)
		}
	}
}

func TestCubeWorkersGoWithTheirPuzzlesWorker(t *testing.T) {
	r, _ := startEndless(t, "--timeout", "1h")
	r.killWorker()
	r.expect("error")
	r.awaitChildren(0)
	r.Wait()
}

func TestCubesKeepToTheDeadline(t *testing.T) {
	r := start(t, pigeonhole(15), "unique", "--jobs", "2", "--timeout", "1s")
	r.in.Close()
	r.expect("timeout")
	r.Wait()
	r.awaitChildren(0)
}
