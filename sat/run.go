package sat

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"time"

	"satgrid/cnf"
	"satgrid/internal/dimacs"
	"satgrid/internal/proc"
)

// Some solvers exit with 0 whatever their answer. CryptoMiniSat has a code for giving up.
const (
	exitSatisfiable   = 10
	exitGaveUp        = 15
	exitUnsatisfiable = 20
)

// A run is one start of a Program, with a folder for its files.
type run struct {
	Program
	question  conjunction
	dir       string
	exitCode  int
	complaint lastLine
}

// withRun calls do with a new run, and names the program in any error.
func (p Program) withRun(ctx context.Context, question conjunction, do func(*run) error) error {
	dir, err := os.MkdirTemp("", "satgrid-")
	if err == nil {
		defer os.RemoveAll(dir)
		err = do(&run{Program: p, question: question, dir: dir})
	}
	switch {
	case ctx.Err() != nil:
		return ctx.Err()
	case err != nil:
		return fmt.Errorf("solver %s: %w", p.Path, err)
	}
	return nil
}

func (r *run) formulaPath() string { return filepath.Join(r.dir, "formula.cnf") }
func (r *run) outputPath() string  { return filepath.Join(r.dir, "output") }
func (r *run) resultPath() string  { return filepath.Join(r.dir, "result") }

// execute runs the program to its end, with more arguments after its own.
func (r *run) execute(ctx context.Context, args ...string) error {
	if err := r.question.write(ctx, r.formulaPath()); err != nil {
		return err
	}
	output, err := os.Create(r.outputPath())
	if err != nil {
		return err
	}
	defer output.Close()

	cmd := exec.CommandContext(ctx, r.Path, slices.Concat(r.Args, args)...)
	cmd.Stdout = output
	cmd.Stderr = &r.complaint
	cmd.WaitDelay = time.Second
	proc.Tether(cmd)
	if err := cmd.Start(); err != nil {
		return err
	}
	cmd.Wait() // its error is in the exit code, read below
	proc.Kill(cmd)
	r.exitCode = cmd.ProcessState.ExitCode()
	switch r.exitCode {
	case 0, exitSatisfiable, exitUnsatisfiable:
		return nil
	case exitGaveUp:
		return r.gaveUp()
	}
	return fmt.Errorf("failed (%v)%s", cmd.ProcessState, &r.complaint)
}

func (r *run) gaveUp() error { return fmt.Errorf("gave up without an answer%s", &r.complaint) }

// answer returns the checked model in a file, or nil if it says that there is none.
func (r *run) answer(path string) (model cnf.Model, err error) {
	file, err := os.Open(path)
	if errors.Is(err, os.ErrNotExist) {
		return nil, r.gaveUp()
	}
	if err != nil {
		return nil, err
	}
	defer file.Close()
	var wrong error
	err = dimacs.ReadAnswer(file, r.question.vars(), func(m cnf.Model) error {
		model = m
		wrong = r.question.check(m)
		return wrong
	})
	switch {
	case errors.Is(err, dimacs.ErrGaveUp), errors.Is(err, dimacs.ErrNoAnswer):
		return nil, r.gaveUp()
	case wrong != nil && errors.Is(err, wrong):
		return nil, wrong // its line is in a file that nobody sees
	case err != nil:
		return nil, fmt.Errorf("line %w", err)
	case model == nil && r.exitCode == exitSatisfiable:
		return nil, errors.New("it says unsatisfiable, but exits with 10 for satisfiable")
	case model != nil && r.exitCode == exitUnsatisfiable:
		return nil, errors.New("it says satisfiable, but exits with 20 for unsatisfiable")
	}
	return model, nil
}

func (r *run) conflicts() (n int, said bool) {
	output, err := os.Open(r.outputPath())
	if err != nil {
		return 0, false
	}
	defer output.Close()
	return dimacs.ReadConflicts(output)
}

// lastLine keeps the end of what a program writes, to quote in an error.
type lastLine struct{ tail []byte }

func (l *lastLine) Write(p []byte) (int, error) {
	const keep = 300
	l.tail = append(l.tail, p...)
	l.tail = l.tail[max(0, len(l.tail)-keep):]
	return len(p), nil
}

func (l *lastLine) String() string {
	text := bytes.TrimSpace(l.tail)
	if len(text) == 0 {
		return ""
	}
	return fmt.Sprintf(": %q", text[bytes.LastIndexByte(text, '\n')+1:])
}
