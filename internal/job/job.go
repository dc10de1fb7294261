// Package job asks one question of one puzzle. Questions and answers are plain
// data, so that the work can be done in another process.
package job

import (
	"context"
	"errors"
	"fmt"

	"satgrid/cnf"
	"satgrid/encode"
	"satgrid/explain"
	"satgrid/internal/batch"
	"satgrid/internal/format"
	"satgrid/lexmin"
	"satgrid/puzzle"
	"satgrid/sat"
	"satgrid/solutions"
	"satgrid/solving"
)

// A Question is what is asked of a puzzle.
type Question int

const (
	Smallest Question = iota
	Any
	Unique
	Count
	Explain
)

// Settings are the same for every puzzle of a batch.
type Settings struct {
	Question   Question
	Solver     sat.Program // zero for gophersat
	Encoding   cnf.Encoding
	NoPresolve bool
	Stats      bool
	Progress   bool
	Limit      int    // for Count; 0 is none
	List       bool   // for Count
	ProofDir   string // for Unique
}

// Options returns the settings that the library takes.
func (s *Settings) Options() solving.Options {
	opts := solving.Options{Encoding: s.Encoding, NoPresolve: s.NoPresolve}
	if s.Solver.Path != "" {
		opts.Solver = s.Solver
	}
	if s.Stats {
		opts.Stats = new(solving.Stats)
	}
	return opts
}

// A Task is one record of the input.
type Task struct {
	Settings *Settings
	Number   int // its place in the input, from 1
	Record   format.Record
	Fault    string // why the record is unreadable, if it is
}

// Weight implements batch.Task.
func (t *Task) Weight() int {
	weight := 512 + 24*len(t.Record.Clues) + len(t.Record.Title) + len(t.Fault)
	for _, marks := range t.Record.Marks {
		weight += 24 + 8*len(marks)
	}
	for _, rule := range t.Record.Rules {
		weight += 16 + len(rule)
	}
	return weight
}

// Do implements batch.Work.
func Do(ctx context.Context, t *Task, report batch.Reporter[Answer]) (a Answer) {
	defer func() {
		if r := recover(); r != nil {
			a = Answer{Status: Failed, Message: fmt.Sprint("internal error: ", r)} // the batch goes on
		}
	}()
	t.removeOldProof()
	if t.Fault != "" {
		return Answer{Status: Refused, Message: t.Fault}
	}
	p, err := t.Record.Puzzle()
	if err != nil {
		return Answer{Status: Refused, Message: err.Error()}
	}
	opts := t.Settings.Options()
	if t.Settings.Progress {
		opts.Progress = report.Progress
	}
	a.Stats = opts.Stats
	switch t.Settings.Question {
	case Smallest:
		a.Status = Solved
		a.Solution, err = lexmin.Solve(ctx, p, opts)
	case Any:
		a.Status = Solved
		a.Solution, err = solutions.Any(ctx, p, opts)
	case Unique:
		err = t.unique(ctx, p, opts, &a)
	case Count:
		err = t.count(ctx, p, opts, &a, report)
	case Explain:
		err = a.explain(ctx, p, opts)
	}
	if errors.Is(err, context.Canceled) {
		err = context.Cause(ctx)
	}
	if err != nil {
		a.fail(err)
	}
	if a.Status == None {
		if clash, ok := p.Clash(); ok {
			a.Message = clash.String()
		}
	}
	return a
}

func (t *Task) unique(ctx context.Context, p *puzzle.Puzzle, opts solving.Options, a *Answer) error {
	found, err := solutions.Check(ctx, p, opts)
	a.Status, a.Solution, a.Other = Status(found.Verdict), found.Solution, found.Other
	if err != nil || t.Settings.ProofDir == "" || found.Verdict == solutions.Multiple {
		return err
	}
	return t.writeProof(ctx, p, found.Solution, opts)
}

func (t *Task) count(ctx context.Context, p *puzzle.Puzzle, opts solving.Options, a *Answer, report batch.Reporter[Answer]) error {
	opts.Progress = nil
	for grid, err := range solutions.All(ctx, p, opts) {
		if err != nil {
			return err
		}
		if a.Count == t.Settings.Limit && a.Count > 0 {
			a.Status = Multiple
			return nil
		}
		a.Count++
		if t.Settings.List {
			report.Part(Answer{Solution: grid})
		}
		report.Progress(a.Count) // it stands in for the count if the worker is lost
	}
	a.Status, a.Complete = [...]Status{None, OneSolution, Multiple}[min(a.Count, 2)], true
	return nil
}

func (a *Answer) explain(ctx context.Context, p *puzzle.Puzzle, opts solving.Options) error {
	e, err := explain.Puzzle(ctx, p, opts)
	if err != nil {
		return err
	}
	a.Status, a.Solution, a.Explanation = Status(e.Verdict), e.Solution, portable(e, p)
	return nil
}

// A refusal is an error that is the user's to put right.
type refusal struct{ error }

func (a *Answer) fail(err error) {
	a.Solution, a.Other = nil, nil
	_, refused := errors.AsType[refusal](err)
	switch {
	case errors.Is(err, puzzle.ErrNoSolution):
		a.Status = None
	case errors.Is(err, batch.ErrTimeout):
		a.Status, a.Message = Timeout, "out of time"
	case refused, errors.Is(err, encode.ErrTooLarge):
		a.Status, a.Message = Refused, err.Error()
	default:
		a.Status, a.Message = Failed, err.Error()
	}
}

// Lost returns the answer for a task whose worker died or was killed.
func Lost(t *Task, progress int, cause error) (a Answer) {
	if t.Fault != "" {
		return Answer{Status: Refused, Message: t.Fault}
	}
	if t.Settings.Question == Count {
		a.Count = progress
	}
	a.fail(cause)
	return a
}
