package steps

import (
	"context"

	"satgrid/internal/deadline"
	"satgrid/internal/facts"
	"satgrid/internal/reason"
	"satgrid/puzzle"
	"satgrid/solutions"
	"satgrid/solving"
)

// Options say how to work, and how to write. The zero value is the usual.
type Options struct {
	// These choose how the solutions are found, and never change a step. Progress is
	// told how many steps there are so far.
	solving.Options
	// Symbols, if it is not empty, has the character that stands for each value in a step's text.
	Symbols string
}

// quiet returns the options for finding solutions, whose progress is not that of the steps.
func (o Options) quiet() solving.Options {
	o.Progress = nil
	return o.Options
}

// A Path is steps in order, with the verdict on their puzzle.
type Path struct {
	solutions.Uniqueness
	Steps []Step
}

// Hardest returns the first of the steps with the highest grade, or the zero Step if there is none.
func (p Path) Hardest() Step {
	var hardest Step
	for _, step := range p.Steps {
		if step.Grade > hardest.Grade || hardest.Technique == "" {
			hardest = step
		}
	}
	return hardest
}

// Solve returns the steps that solve p, the easiest first. It leaves out any
// removal that nothing needs. If p has several solutions, the steps end when each
// candidate is in one of them. If it has none, they end at a contradiction.
//
// If ctx ends first, Solve returns the steps so far with its error.
func Solve(ctx context.Context, p *puzzle.Puzzle, opts Options) (Path, error) {
	return walk(ctx, p, opts, (*reason.Step).IsContradiction)
}

// Hint is Solve up to the first step that places a value.
func Hint(ctx context.Context, p *puzzle.Puzzle, opts Options) (Path, error) {
	placesOrEnds := func(step *reason.Step) bool { return len(step.Places) > 0 || step.IsContradiction() }
	return walk(ctx, p, opts, placesOrEnds)
}

// walk takes steps until one is the last, or there are no more.
func walk(ctx context.Context, p *puzzle.Puzzle, opts Options, isLast func(*reason.Step) bool) (Path, error) {
	known, err := solutions.Check(ctx, p, opts.quiet())
	if err != nil {
		return Path{}, err
	}
	finder := reason.NewFinder(p, known, opts.quiet())
	start := finder.Position().Clone()

	// Each step is put into words at once, as there is no time for that once ctx has ended.
	path := Path{Uniqueness: known}
	pos := start.Clone()
	var found []reason.Step
	end := reason.AtCandidates
	for {
		step, ok, err := finder.Next(ctx)
		if err != nil {
			return path, err
		}
		if !ok {
			break
		}
		found = append(found, step)
		path.Steps = append(path.Steps, publish(pos, &step, opts))
		step.Apply(pos)
		if opts.Progress != nil {
			opts.Progress(len(found))
		}
		if isLast(&step) {
			end = reason.AtLastStep
			break
		}
	}

	needed, err := finder.Prune(ctx, start, found, end)
	if err != nil || len(needed) == len(found) {
		return path, err
	}
	// The steps that are left see more candidates than they did, so their words change.
	retold, err := publishAll(ctx, start, needed, opts)
	if err != nil {
		return path, err
	}
	return Path{Uniqueness: known, Steps: retold}, nil
}

// publishAll describes some steps, and takes them from a position.
func publishAll(ctx context.Context, pos *facts.Position, found []reason.Step, opts Options) ([]Step, error) {
	steps := make([]Step, len(found))
	for i := range found {
		if err := deadline.Err(ctx); err != nil {
			return nil, err
		}
		steps[i] = publish(pos, &found[i], opts)
		found[i].Apply(pos)
	}
	return steps, nil
}
