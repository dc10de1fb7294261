// Package job asks one question of one puzzle, through the library's public packages.
// A [Task] and its [Answer] are plain data, so that [Runner.Do] can run in another process.
//
// A new question needs a constant in question.go and a look at the methods there, any settings
// of its own in [Settings], the fields of its result in [Answer], and a case in Task.ask.
// Whatever goes in those two structs must be exported and fit for encoding/gob.
package job

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os/exec"
	"slices"

	"satgrid/generate"
	"satgrid/internal/cli/batch"
	"satgrid/internal/cli/remote"
	"satgrid/lexmin"
	"satgrid/picture"
	"satgrid/puzzle"
	"satgrid/solutions"
	"satgrid/solving"
)

// A reporter sends progress and partial answers ahead of a task's answer.
type reporter = batch.Reporter[Answer]

// A Runner answers tasks.
type Runner struct {
	// CubeWorker returns a command that calls batch.Serve with remote.Solve.
	CubeWorker func() *exec.Cmd
}

// Do answers a task. It implements batch.Work. Whatever goes wrong, even a panic, becomes
// the status of the answer, so that the batch goes on.
func (r Runner) Do(ctx context.Context, t *Task, report reporter) (a Answer) {
	defer func() {
		if cause := recover(); cause != nil {
			a = Answer{Status: Failed, Message: fmt.Sprint("internal error: ", cause)}
		}
	}()
	t.removeOldProof()
	if t.Fault != "" {
		return Answer{Status: Refused, Message: t.Fault}
	}
	opts := t.Settings.Options()
	opts.Cores = report.Cores
	if t.Settings.Progress {
		opts.Progress = report.Progress
		opts.CubesDone = report.Share
	}
	if opts.Solver == nil {
		gophersat := remote.New(r.CubeWorker)
		defer gophersat.Close()
		opts.Solver = gophersat
	}
	err := t.answer(ctx, opts, &a, report)
	if errors.Is(err, context.Canceled) {
		err = context.Cause(ctx) // which tells a timeout from the end of the batch
	}
	if err != nil {
		a.fail(err)
	}
	return a
}

// answer does what all questions share: it builds the puzzle, asks, and gathers the notes.
func (t *Task) answer(ctx context.Context, opts solving.Options, a *Answer, report reporter) error {
	if t.Settings.Question == Generate { // which has no puzzle to start from
		a.Stats = opts.Stats
		return t.generate(ctx, opts, a)
	}
	p, err := t.Record.Puzzle(ctx)
	if err != nil {
		return err
	}
	if t.Settings.TimeDrawing {
		if err := t.rehearseDrawing(ctx); err != nil {
			return err
		}
	}
	if t.Settings.Question == Check { // where a wrong stated solution is the answer, and no note
		a.Notes = t.Record.Notes
	} else {
		a.Notes = Notes(&t.Record, p)
	}
	if err := t.Settings.CheckStrict(a.Notes); err != nil {
		return err
	}

	a.Stats = opts.Stats
	err = t.ask(ctx, p, opts, a, report)
	switch {
	case errors.Is(err, puzzle.ErrNoSolution):
		a.Status = None
	case errors.Is(err, generate.ErrMultiple):
		a.Status = Multiple
	case err != nil:
		return err
	}
	if a.Status == None {
		if clash, found := p.Clash(); found {
			a.Message = clash.String()
		}
	}
	a.Notes = append(slices.Clip(a.Notes), notesOnAnswer(&t.Record, p, a)...)
	return t.Settings.CheckStrict(a.Notes)
}

// rehearseDrawing draws the puzzle and throws the picture away. A document is drawn
// whole at the end, where nothing can stop it. So a puzzle that takes too long to draw
// must run out of time here, in a worker that can be killed.
func (t *Task) rehearseDrawing(ctx context.Context) error {
	// A fault in the picture is reported when it is drawn for the document.
	_ = picture.WriteSVG(io.Discard, picture.Picture{Record: t.Record})
	return ctx.Err()
}

// ask puts the task's question to the library, and fills in a. It may leave a verdict as
// the error puzzle.ErrNoSolution or generate.ErrMultiple.
func (t *Task) ask(ctx context.Context, p *puzzle.Puzzle, opts solving.Options, a *Answer, report reporter) error {
	var err error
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
	case Estimate:
		err = t.estimate(ctx, p, opts, a)
	case Explain:
		err = t.explain(ctx, p, opts, a)
	case Check:
		err = t.check(ctx, p, opts, a)
	case Convert:
		err = t.present(ctx, &t.Record, p, opts, a)
	case Canon:
		err = t.canon(p, a)
	case Minimize:
		err = t.minimize(ctx, p, opts, a)
	case Rate:
		a.Status = OneSolution
		a.Rating, err = generate.Rate(ctx, p, opts)
	case Steps:
		err = t.steps(ctx, p, opts, a)
	case Hint, Why:
		err = t.hint(ctx, p, opts, a)
	}
	return err
}

func (t *Task) unique(ctx context.Context, p *puzzle.Puzzle, opts solving.Options, a *Answer, report reporter) error {
	found, err := solutions.Check(ctx, p, opts)
	if err != nil {
		return err
	}
	a.Status = Status(found.Verdict)
	a.Solution = found.Solution
	a.Other = found.Other
	if t.Settings.ProofDir == "" || a.Status == Multiple {
		return nil
	}
	report.Partial(*a) // the verdict stands even if the worker is lost during the proof
	return t.prove(ctx, p, opts, a)
}

func (t *Task) count(
	ctx context.Context, p *puzzle.Puzzle, opts solving.Options, a *Answer, report reporter,
) (err error) {
	if t.Settings.List {
		a.Count, a.Complete, err = t.list(ctx, p, opts, report)
	} else {
		// The progress stands in for the count if the worker is lost. To report each of
		// many solutions would take longer than to find them.
		const few = 128
		opts.Progress = func(found int) {
			if found < few || found%few == 0 {
				report.Progress(found)
			}
		}
		a.Count, a.Complete, err = solutions.Count(ctx, p, t.Settings.Limit, opts)
	}
	switch {
	case a.Complete && a.Count == 0:
		a.Status = None
	case a.Complete && a.Count == 1:
		a.Status = OneSolution
	default:
		a.Status = Multiple
	}
	return err
}

// list is solutions.Count, with each solution sent on as it is found.
func (t *Task) list(
	ctx context.Context, p *puzzle.Puzzle, opts solving.Options, report reporter,
) (n int, complete bool, err error) {
	opts.Progress = nil // it would count the solution past the limit
	for grid, err := range solutions.All(ctx, p, opts) {
		if err != nil {
			return n, false, err
		}
		if t.Settings.Limit > 0 && n == t.Settings.Limit {
			return n, false, nil
		}
		report.Partial(Answer{Solution: grid})
		n++
		report.Progress(n)
	}
	return n, true, nil
}
