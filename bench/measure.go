package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"time"
)

const (
	// launchWord is the first argument with which the benchmark runs itself as a launcher.
	launchWord = "launch"
	// enoughSeconds is the time, over all its rounds, after which a job is not
	// run again. One slow spell of the machine must not decide a ratio.
	enoughSeconds = 12.0
)

// A cost is what a whole process took.
type cost struct {
	Seconds float64
	PeakKiB int64 // of its largest process
}

// launch runs a command, and reports its cost on standard error. It is a small process
// of its own, because a child's peak memory includes its parent's at the time of the fork.
func launch(args []string) {
	cmd := exec.Command(args[0], args[1:]...)
	cmd.Stdin = os.Stdin
	cmd.Stdout = os.Stdout
	start := time.Now()
	err := cmd.Run()
	elapsed := time.Since(start)
	// Solvers give their verdicts as exit codes, so those are no failure. The output is checked instead.
	var exit *exec.ExitError
	if err != nil && !errors.As(err, &exit) {
		log.Fatal(err)
	}
	json.NewEncoder(os.Stderr).Encode(cost{Seconds: elapsed.Seconds(), PeakKiB: peakKiB(cmd.ProcessState)})
}

// A command is a program to measure, with its arguments.
type command struct {
	args    []string
	stdin   string   // the path of a file, or "" for no input
	release *command // the same job for the release, or nil
}

// onOneCore returns a command that is pinned to one core, where the system has the means.
func onOneCore(stdin string, args ...string) command {
	if installed("taskset") {
		args = append([]string{"taskset", "-c", "0"}, args...)
	}
	return command{args: args, stdin: stdin}
}

// ours returns a command of satgrid's that reads the file input, on one core.
func (b *bench) ours(input string, args ...string) command {
	return onOneCore("", slices.Concat([]string{b.satgrid}, args, []string{"--jobs", "1", input})...)
}

// onTwoCores is ours, but not pinned, and with two jobs.
func (b *bench) onTwoCores(input string, args ...string) command {
	return command{args: slices.Concat([]string{b.satgrid}, args, []string{"--jobs", "2", input})}
}

// An outcome is a command's cost, and its output.
type outcome struct {
	cost
	output string
}

// A result is a command's best outcome, and the release's if that ran too.
type result struct {
	outcome
	release *outcome
}

// race runs the commands in turn, round after round, so that a busy spell of the
// machine does not fall on one of them alone.
func (b *bench) race(commands ...command) []result {
	type runner struct {
		command
		best  *outcome
		total float64 // seconds, over all rounds
	}
	var runners []*runner
	results := make([]result, len(commands))
	for i, c := range commands {
		runners = append(runners, &runner{command: c, best: &results[i].outcome})
		if c.release != nil {
			results[i].release = new(outcome)
			runners = append(runners, &runner{command: *c.release, best: results[i].release})
		}
	}
	for round := range b.rounds {
		for _, r := range runners {
			if r.total >= enoughSeconds {
				continue
			}
			got := b.once(r.command)
			r.total += got.Seconds
			if round == 0 || got.Seconds < r.best.Seconds {
				*r.best = got
			}
		}
	}
	return results
}

// expect checks a command's output, and the release's.
func (b *bench) expect(run result, want string) {
	if run.output != want {
		b.Fatal(fmt.Sprintf("satgrid prints %.80q, want %.80q", run.output, want))
	}
	if run.release != nil && run.release.output != want {
		b.Fatal(fmt.Sprintf("the release prints %.80q, want %.80q", run.release.output, want))
	}
}

// once runs a command through the launcher.
func (b *bench) once(c command) outcome {
	self, err := os.Executable()
	b.check(err)
	cmd := exec.Command(self, append([]string{launchWord}, c.args...)...)
	if c.stdin != "" {
		in, err := os.Open(c.stdin)
		b.check(err)
		defer in.Close()
		cmd.Stdin = in
	}
	out, err := os.Create(filepath.Join(b.dir, "output"))
	b.check(err)
	defer out.Close()
	report, err := cmd.StderrPipe()
	b.check(err)
	cmd.Stdout = out
	b.check(cmd.Start())
	var took cost
	reportErr := json.NewDecoder(report).Decode(&took)
	if err := errors.Join(reportErr, cmd.Wait()); err != nil {
		b.Fatal("cannot run ", c.args, ": ", err)
	}
	text, err := os.ReadFile(out.Name())
	b.check(err)
	return outcome{cost: took, output: string(text)}
}

// write saves text in the temporary folder.
func (b *bench) write(name, text string) (path string) {
	path = filepath.Join(b.dir, name)
	b.check(os.WriteFile(path, []byte(text), 0o666))
	return path
}

func installed(program string) bool {
	_, err := exec.LookPath(program)
	return err == nil
}
