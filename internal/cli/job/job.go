// Package job asks one question of one puzzle. Questions and answers are plain
// data, so that the work can be done in another process.
package job

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"satgrid/cnf"
	"satgrid/explain"
	"satgrid/format"
	"satgrid/generate"
	"satgrid/internal/cli/batch"
	"satgrid/internal/search"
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
	Check
	Convert
	Generate
	Minimize
	Rate
)

// GivesPuzzle reports whether the answer is a puzzle, rather than a fact about one.
func (q Question) GivesPuzzle() bool { return q == Convert || q == Generate || q == Minimize }

// Settings are the same for every puzzle of a batch.
type Settings struct {
	Question   Question
	Solver     sat.Program // zero for gophersat
	Encoding   cnf.Encoding
	NoPresolve bool
	Stats      bool
	Progress   bool
	Strict     bool            // a note is an error
	Limit      int             // for Count; 0 is none
	List       bool            // for Count
	ProofDir   string          // for Unique
	Fixes      bool            // for Explain
	Recipe     generate.Recipe // for Generate, and in part for Minimize

	// For a question that gives a puzzle:
	Layout         format.Layout // what must hold it, if anything
	Answers, Rated bool          // its solution and its rating are wanted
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

	written Written // unexported, so that it does not travel to a worker
}

// Written is the part of a record that only the output needs.
type Written struct {
	Text   string
	Table  *format.Table
	Fields []string
}

// NewTask returns the task for what format.Read has yielded.
func NewTask(settings *Settings, number int, r format.Record, fault *format.Error) *Task {
	t := &Task{Settings: settings, Number: number, Record: r, written: Written{r.Text, r.Table, r.Fields}}
	t.Record.Text, t.Record.Table, t.Record.Fields = "", nil, nil
	if fault != nil {
		t.Record.Source, t.Fault = fault.Source, fault.Err.Error()
	}
	return t
}

// Written returns how the record was written.
func (t *Task) Written() *Written { return &t.written }

// Weight implements batch.Task.
func (t *Task) Weight() int {
	r := &t.Record
	weight := 768 + 24*(len(r.Clues)+len(r.Marks)) + 8*len(r.Solution) + len(r.Title) + len(t.Fault) + 2*len(t.written.Text)
	for _, rule := range r.Rules {
		weight += 24 + len(rule.Text)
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
	err := t.answer(ctx, &a, report)
	if errors.Is(err, context.Canceled) {
		err = context.Cause(ctx)
	}
	if err != nil {
		a.fail(err)
	}
	return a
}

func (t *Task) answer(ctx context.Context, a *Answer, report batch.Reporter[Answer]) error {
	opts := t.Settings.Options()
	if t.Settings.Progress {
		opts.Progress = report.Progress
	}
	if t.Settings.Question == Generate {
		a.Stats = opts.Stats
		return t.generate(ctx, opts, a)
	}
	p, err := t.Record.Puzzle(ctx)
	if err != nil {
		return err
	}
	if a.Notes = t.Record.Notes; t.Settings.Question != Check {
		a.Notes = Notes(&t.Record, p)
	}
	if err := t.Settings.Heed(a.Notes); err != nil {
		return err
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
		err = t.unique(ctx, p, opts, a, report)
	case Count:
		err = t.count(ctx, p, opts, a, report)
	case Explain:
		err = t.explain(ctx, p, opts, a)
	case Check:
		err = t.check(ctx, p, opts, a)
	case Convert:
		err = t.present(ctx, &t.Record, p, opts, a)
	case Minimize:
		err = t.minimize(ctx, p, opts, a)
	case Rate:
		a.Status = OneSolution
		a.Rating, err = generate.Rate(ctx, p, opts)
	}
	switch {
	case errors.Is(err, puzzle.ErrNoSolution):
		a.Status, err = None, nil
	case errors.Is(err, generate.ErrMultiple):
		a.Status, err = Multiple, nil
	}
	if a.Status == None {
		if clash, ok := p.Clash(); ok {
			a.Message = clash.String()
		}
	}
	if err != nil {
		return err
	}
	a.Notes = append(slices.Clip(a.Notes), lateNotes(&t.Record, p, a)...)
	return t.Settings.Heed(a.Notes)
}

func (t *Task) unique(ctx context.Context, p *puzzle.Puzzle, opts solving.Options, a *Answer, report batch.Reporter[Answer]) error {
	found, err := solutions.Check(ctx, p, opts)
	a.Status, a.Solution, a.Other = Status(found.Verdict), found.Solution, found.Other
	if err != nil || t.Settings.ProofDir == "" || found.Verdict == solutions.Multiple {
		return err
	}
	report.Part(*a) // it stands if the worker is lost
	return t.prove(ctx, p, opts, a)
}

func (t *Task) count(ctx context.Context, p *puzzle.Puzzle, opts solving.Options, a *Answer, report batch.Reporter[Answer]) (err error) {
	opts.Progress = nil
	found := 0
	a.Count, a.Complete, err = search.Open(p, opts).Count(ctx, t.Settings.Limit, func(grid puzzle.Grid) {
		if t.Settings.List {
			report.Part(Answer{Solution: grid})
		}
		found++
		report.Progress(found) // it stands in for the count if the worker is lost
	})
	if a.Status = Multiple; a.Complete && a.Count < 2 {
		a.Status = [...]Status{None, OneSolution}[a.Count]
	}
	return err
}

func (t *Task) explain(ctx context.Context, p *puzzle.Puzzle, opts solving.Options, a *Answer) error {
	e, err := explain.Puzzle(ctx, p, opts)
	if err != nil {
		return err
	}
	a.Status, a.Solution, a.Explanation = Status(e.Verdict), e.Solution, &e
	for _, i := range e.Conflict.Rules {
		a.RuleNames = append(a.RuleNames, p.ExtraRules()[i].Name)
	}
	switch {
	case a.Status == OneSolution:
		a.RedundantRules, err = explain.RedundantRules(ctx, t.Record, e.Solution, opts)
	case a.Status == Multiple && t.Settings.Fixes:
		a.Fixes, err = explain.Fixes(ctx, p, opts)
	}
	return err
}
