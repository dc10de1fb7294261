//go:build linux

package main

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"satgrid/internal/testkit"
	"satgrid/puzzle"
)

const (
	emptyNine = ".................................................................................\n"
	emptyFour = "................\n"
)

// A run is satgrid with pipes to it. Its processes are known by how their
// TMPDIR starts.
type run struct {
	*exec.Cmd
	t      *testing.T
	tmp    string
	in     io.WriteCloser
	out    io.ReadCloser
	lines  *bufio.Scanner
	stderr bytes.Buffer
}

func start(t *testing.T, input string, args ...string) *run {
	return startProgram(t, input, "satgrid", args...)
}

func startProgram(t *testing.T, input, program string, args ...string) *run {
	r := &run{Cmd: exec.CommandContext(t.Context(), program, args...), t: t, tmp: t.TempDir()}
	r.Env = append(os.Environ(), "TMPDIR="+r.tmp)
	r.Stderr = &r.stderr
	r.in, _ = r.StdinPipe()
	r.out, _ = r.StdoutPipe()
	r.lines = bufio.NewScanner(r.out)
	if err := r.Start(); err != nil {
		t.Fatal(err)
	}
	io.WriteString(r.in, input)
	return r
}

func (r *run) expect(want ...string) {
	r.t.Helper()
	for _, line := range want {
		r.lines.Scan()
		if r.lines.Text() != line {
			r.t.Fatalf("got %q, want %q", r.lines.Text(), line)
		}
	}
}

func (r *run) await(what string, ready func() bool) {
	r.t.Helper()
	for range 3000 {
		if ready() {
			return
		}
		time.Sleep(10 * time.Millisecond)
	}
	r.t.Fatalf("gave up waiting for %s; the children are %v", what, r.children())
}

func (r *run) awaitChildren(n int) {
	r.t.Helper()
	r.await(fmt.Sprint(n, " children"), func() bool { return len(r.children()) == n })
}

// children returns the processes besides satgrid itself.
func (r *run) children() (pids []int) {
	paths, _ := filepath.Glob("/proc/[0-9]*/environ")
	for _, path := range paths {
		pid, _ := strconv.Atoi(filepath.Base(filepath.Dir(path)))
		env, _ := os.ReadFile(path)
		if pid != r.Process.Pid && bytes.Contains(env, []byte("TMPDIR="+r.tmp)) {
			pids = append(pids, pid)
		}
	}
	return pids
}

// These are the hidden commands that workers run.
const (
	batchWorker = "internal-worker"
	cubeWorker  = "internal-solver"
)

// awaitWorker returns a process that runs the given hidden command.
func (r *run) awaitWorker(command string) (worker int) {
	r.t.Helper()
	r.await(command, func() bool {
		for _, pid := range r.children() {
			args, _ := os.ReadFile(fmt.Sprintf("/proc/%d/cmdline", pid))
			if bytes.Contains(args, []byte(command)) {
				worker = pid
				return true
			}
		}
		return false
	})
	return worker
}

func (r *run) killWorker() {
	r.t.Helper()
	syscall.Kill(r.awaitWorker(batchWorker), syscall.SIGKILL)
}

func TestResultsDoNotWaitForMoreInput(t *testing.T) {
	r := start(t, "", "count", "--jobs", "2", "--limit", "5")
	for _, text := range []string{emptyNine, "0 0 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 0\n", emptyNine} {
		io.WriteString(r.in, text)
		r.expect("5+")
	}
	r.in.Close()
	if err := r.Wait(); err != nil || r.stderr.Len() > 0 {
		t.Errorf("got %v, %q", err, &r.stderr)
	}
}

func TestNothingIsLeftBehind(t *testing.T) {
	// Under nohup, satgrid would inherit that SIGHUP is ignored.
	hangUps := make(chan os.Signal, 1)
	signal.Notify(hangUps, syscall.SIGHUP)
	defer signal.Stop(hangUps)

	sleeper := []string{"--no-presolve", "--solver", "sh", "--solver-arg", "-c", "--solver-arg", "sleep 1000; :"}
	for name, test := range map[string]struct {
		flags    []string
		children int
	}{
		"gophersat":      {children: 2},
		"another solver": {flags: sleeper, children: 9},
	} {
		for _, signal := range []syscall.Signal{syscall.SIGINT, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGKILL} {
			t.Run(fmt.Sprint(name, " ", signal), func(t *testing.T) {
				args := append([]string{"count", "--limit", "0", "--jobs", "3"}, test.flags...)
				r := start(t, strings.Repeat(emptyNine, 4), args...)
				r.awaitChildren(test.children)
				r.Process.Signal(signal)
				r.Wait()
				r.awaitChildren(0)
				caught := r.ProcessState.ExitCode() == 128+int(signal)
				canBeCaught := signal != syscall.SIGKILL
				left, _ := os.ReadDir(r.tmp)
				if len(left) > 0 || caught != canBeCaught {
					t.Errorf("%v, and the files %v are left", r.ProcessState, left)
				}
			})
		}
	}
}

func TestNohupIsHeeded(t *testing.T) {
	r := startProgram(t, emptyNine, "nohup", "satgrid", "count", "--limit", "5")
	r.expect("5+")
	r.Process.Signal(syscall.SIGHUP)
	io.WriteString(r.in, emptyNine)
	r.expect("5+")
	r.in.Close()
	if err := r.Wait(); err != nil {
		t.Error(err)
	}
}

func TestAKilledWorkersSolverAndFolderGoWithIt(t *testing.T) {
	// The solver's child, timeout, moves to a process group of its own.
	const solver = "mktemp; timeout 100 sleep 100; :"
	r := start(t, emptyNine, "solve", "--jobs", "1", "--no-presolve",
		"--solver", "sh", "--solver-arg", "-c", "--solver-arg", solver)
	r.awaitChildren(4)
	r.killWorker()
	r.expect("error")
	r.awaitChildren(0)
	if left, _ := os.ReadDir(r.tmp); len(left) > 0 {
		t.Errorf("the files %v are left", left)
	}
	r.in.Close()
	r.Wait()
}

func TestAKilledWorkersDraftsGoWithIt(t *testing.T) {
	// Presolve sees at once that 13 cells cannot share 12 values, but a proof takes ages.
	marks := slices.Repeat([]puzzle.Set{puzzle.Between(1, 25)}, 625)
	copy(marks, slices.Repeat([]puzzle.Set{puzzle.Between(1, 12)}, 13))
	pigeons, _ := json.Marshal(map[string]any{
		"puzzle": make(puzzle.Grid, 625).Rows(),
		"marks":  slices.Collect(slices.Chunk(marks, 25)),
	})
	proofs := t.TempDir()
	anothers := filepath.Join(proofs, ".2.cnf.1.part")
	os.WriteFile(anothers, nil, 0o666)
	files := func() []string {
		paths, _ := filepath.Glob(filepath.Join(proofs, "*"))
		return paths
	}
	r := start(t, string(pigeons), "unique", "--jobs", "1", "--proof", proofs)
	r.in.Close()
	r.await("two drafts", func() bool { return len(files()) == 3 })
	r.killWorker()
	r.Wait()
	if !slices.Equal(files(), []string{anothers}) {
		t.Errorf("the files are %v, want only %s", files(), anothers)
	}
}

func TestAClosedPipeEndsEverything(t *testing.T) {
	r := start(t, strings.Repeat(emptyNine, 4), "count", "--list", "--limit", "0", "--jobs", "3")
	go io.Copy(io.Discard, r.out)
	r.awaitChildren(2)
	r.out.Close()
	if err := r.Wait(); err == nil || r.stderr.Len() > 0 {
		t.Errorf("got %v, %q; want a quiet failure", err, &r.stderr)
	}
	r.awaitChildren(0)
}

func TestADeadWorkerCostsOnePuzzle(t *testing.T) {
	r := start(t, emptyFour+emptyNine+emptyFour, "count", "--limit", "0", "--jobs", "1", "--timeout", "1h")
	r.in.Close()
	r.expect("288")
	time.Sleep(200 * time.Millisecond) // until the worker has the endless one
	r.killWorker()
	r.expect("error", "288")
	r.Wait()
	if r.ProcessState.ExitCode() != 3 || r.stderr.String() != "stdin:2: its worker died (signal: killed)\n" {
		t.Errorf("got %v, %q", r.ProcessState, &r.stderr)
	}
}

func TestAFailedWriteIsAnError(t *testing.T) {
	full, err := os.OpenFile("/dev/full", os.O_WRONLY, 0)
	if err != nil {
		t.Fatal(err)
	}
	defer full.Close()
	for _, args := range [][]string{{"solve"}, {"dimacs"}, {"count", "--list", "--limit", "0"}, {"--help"}} {
		var stderr strings.Builder
		cmd := exec.Command("satgrid", args...)
		cmd.Stdin = strings.NewReader(emptyNine)
		cmd.Stdout = full
		cmd.Stderr = &stderr
		cmd.Run()
		if cmd.ProcessState.ExitCode() != 2 || !strings.Contains(stderr.String(), "cannot write the results") {
			t.Errorf("%v: got %v, %q", args, cmd.ProcessState, &stderr)
		}
	}
}

func TestJobsDoNotChangeTheOutput(t *testing.T) {
	var input strings.Builder
	for _, c := range testkit.Cases(t, "sudoku", "variants") {
		fmt.Fprintf(&input, "%v\n%s\n\n", c.Givens, strings.Join(c.Rules, "\n"))
	}
	commands := [][]string{{"unique", "--show"}, {"solve", "--format", "json"}, {"count", "--list", "--limit", "20"}}
	for _, args := range commands {
		var outputs []string
		for _, flags := range [][]string{{"--jobs", "1"}, {"--jobs", "3"}, {"--timeout", "1h"}} {
			cmd := exec.Command("satgrid", slices.Concat(args, flags)...)
			cmd.Stdin = strings.NewReader(input.String())
			output, _ := cmd.Output()
			outputs = append(outputs, string(output))
		}
		if len(slices.Compact(outputs)) != 1 || len(outputs[0]) < 10_000 {
			t.Errorf("%v: the outputs differ, or are missing", args)
		}
	}
}

func TestATerminalGetsProgressATallyAndColour(t *testing.T) {
	testkit.Need(t, "script")
	input := filepath.Join(t.TempDir(), "input")
	os.WriteFile(input, []byte("1"+emptyFour[1:]+emptyNine), 0o666)
	onTerminal := func(command string) string {
		cmd := exec.Command("script", "-qc", command+" "+input, "/dev/null")
		cmd.Env = append(os.Environ(), "TERM=xterm", "NO_COLOR=")
		screen, _ := cmd.Output()
		return string(screen)
	}
	screen := onTerminal("satgrid count --limit 0 --timeout 1500ms")
	for _, want := range []string{"solutions counted\r\x1b[K", "2 puzzles in ", "1 multiple, 1 timeout"} {
		if !strings.Contains(screen, want) {
			t.Errorf("no %q in %q", want, screen)
		}
	}
	const bold = "\x1b[1m"
	if !strings.Contains(onTerminal("satgrid solve --format pretty"), bold) {
		t.Error("the clues are not bold")
	}
	if strings.Contains(onTerminal("NO_COLOR=1 satgrid solve --format pretty"), bold) {
		t.Error("the clues are bold under NO_COLOR")
	}
}
