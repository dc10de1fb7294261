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
	"strings"
	"time"

	"satgrid/cnf"
	"satgrid/internal/dimacs"
	"satgrid/internal/proc"
)

// A Program is a backend that runs another solver once for each question, as
// "Path Args... FILE", without a shell. The solver must answer on standard
// output in the SAT competition's format. One whose name starts with "minisat"
// is given a second file for its answer. Every model is checked.
type Program struct {
	Path string // a file, or a name to look for in PATH
	Args []string
}

// Load implements Backend.
func (p Program) Load(f *cnf.Formula) Solver { return &external{program: p, formula: f} }

type external struct {
	program Program
	formula *cnf.Formula
	added   cnf.Formula
}

func (e *external) Add(clause ...cnf.Lit) { e.added.Add(clause...) }

func (e *external) Solve(ctx context.Context, assumptions ...cnf.Lit) (Result, error) {
	var units cnf.Formula
	for _, l := range assumptions {
		if l == 0 {
			return Result{}, errUnknownVariable(0, e.formula.Vars())
		}
		units.Add(l)
	}
	question := conjunction{e.formula, &e.added, &units}
	if vars := e.formula.Vars(); question.vars() > vars {
		return Result{}, errUnknownVariable(cnf.Var(question.vars()), vars)
	}
	answer, err := e.program.ask(ctx, question)
	if err == nil && answer.Satisfiable {
		err = question.check(answer.Model)
	}
	switch {
	case ctx.Err() != nil:
		return Result{}, ctx.Err()
	case err != nil:
		return Result{}, fmt.Errorf("solver %s: %w", e.program.Path, err)
	}
	return Result{Satisfiable: answer.Satisfiable, Model: answer.Model}, nil
}

func (p Program) ask(ctx context.Context, question conjunction) (dimacs.Answer, error) {
	dir, err := os.MkdirTemp("", "satgrid-")
	if err != nil {
		return dimacs.Answer{}, err
	}
	defer os.RemoveAll(dir)
	formulaPath, answerPath := filepath.Join(dir, "formula.cnf"), filepath.Join(dir, "answer")
	if err := question.write(ctx, formulaPath); err != nil {
		return dimacs.Answer{}, err
	}
	answerFile, err := os.Create(answerPath)
	if err != nil {
		return dimacs.Answer{}, err
	}
	defer answerFile.Close()

	var complaint lastLine
	cmd := exec.CommandContext(ctx, p.Path, slices.Concat(p.Args, []string{formulaPath})...)
	cmd.Stderr, cmd.WaitDelay = &complaint, time.Second
	if strings.HasPrefix(filepath.Base(p.Path), "minisat") {
		cmd.Args = append(cmd.Args, answerPath)
	} else {
		cmd.Stdout = answerFile
	}
	proc.Tether(cmd)
	if err := cmd.Start(); err != nil {
		return dimacs.Answer{}, err
	}
	cmd.Wait() // its error is in the exit code, read below
	proc.Kill(cmd)
	if code := cmd.ProcessState.ExitCode(); code != 0 && code != exitSatisfiable && code != exitUnsatisfiable {
		return dimacs.Answer{}, fmt.Errorf("failed (%v)%s", cmd.ProcessState, &complaint)
	}
	return readAnswer(answerPath, question.vars(), &complaint)
}

// Some solvers exit with 0 for either answer, so only the status line counts.
const exitSatisfiable, exitUnsatisfiable = 10, 20

func readAnswer(path string, vars int, complaint *lastLine) (dimacs.Answer, error) {
	file, err := os.Open(path)
	if err != nil {
		return dimacs.Answer{}, err
	}
	defer file.Close()
	answer, err := dimacs.ReadAnswer(file, vars)
	switch {
	case errors.Is(err, dimacs.ErrGaveUp), errors.Is(err, dimacs.ErrNoAnswer):
		return answer, fmt.Errorf("gave up without an answer%s", complaint)
	case err != nil:
		return answer, fmt.Errorf("line %w", err)
	}
	return answer, nil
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

// A conjunction is several formulas over the same variables.
type conjunction []*cnf.Formula

func (c conjunction) vars() (n int) {
	for _, f := range c {
		n = max(n, f.Vars())
	}
	return n
}

func (c conjunction) write(ctx context.Context, path string) error {
	file, err := os.Create(path)
	if err != nil {
		return err
	}
	defer context.AfterFunc(ctx, func() { file.Close() })() // fails the writes that remain
	clauses := 0
	for _, f := range c {
		clauses += f.Len()
	}
	out := dimacs.NewWriter(file)
	out.Problem(c.vars(), clauses)
	for _, f := range c {
		for clause := range f.Clauses() {
			out.Clause(clause)
		}
	}
	return errors.Join(out.Flush(), file.Close())
}

func (c conjunction) check(model cnf.Model) error {
	for _, f := range c {
		for clause := range f.Clauses() {
			if !slices.ContainsFunc(clause, model.Holds) {
				return fmt.Errorf("its model breaks the formula at the clause %.60s", fmt.Sprint(clause))
			}
		}
	}
	return nil
}
