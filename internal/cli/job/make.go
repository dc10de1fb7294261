package job

import (
	"context"
	"errors"
	"io"

	"satgrid/format"
	"satgrid/generate"
	"satgrid/lexmin"
	"satgrid/puzzle"
	"satgrid/solving"
)

// generate makes the puzzle that has the task's number.
func (t *Task) generate(ctx context.Context, opts solving.Options, a *Answer) error {
	r, err := t.Settings.Recipe.Puzzle(ctx, t.Number, opts)
	if errors.Is(err, generate.ErrImpossible) {
		a.Hopeless = true
		return refusal{err}
	} else if err != nil {
		return err
	}
	p, err := r.Puzzle(ctx)
	if err != nil {
		return err
	}
	r.Source, a.Solution = t.Record.Source, r.Solution
	if t.Settings.Layout != format.Link { // where it stays hidden, and lets the player check
		r.Solution = nil
	}
	if r.Shape.Kind == puzzle.KindSudoku && r.Shape.Size <= 9 && len(r.Rules) == 0 {
		r.Style = format.Style{Line: true, Compact: true}
	}
	a.Made = &r
	return t.present(ctx, &r, p, opts, a)
}

func (t *Task) minimize(ctx context.Context, p *puzzle.Puzzle, opts solving.Options, a *Answer) error {
	p, err := generate.Minimize(ctx, p, t.Settings.Recipe.Symmetry, t.Settings.Recipe.Seed, opts)
	if err != nil {
		return err
	}
	r := t.Record
	r.Clues, r.Marks, a.Made = p.Clues(), p.Marks(), &r
	return t.present(ctx, &r, p, opts, a)
}

// present makes sure that a record, whose puzzle is p, can be written, and finds
// what is printed with it.
func (t *Task) present(ctx context.Context, r *format.Record, p *puzzle.Puzzle, opts solving.Options, a *Answer) (err error) {
	if a.Status = OK; t.Settings.Layout != "" {
		if err := format.NewWriter(io.Discard, t.Settings.Layout).Write(*r); err != nil {
			return refusal{err}
		}
	}
	if t.Settings.Answers && a.Solution == nil {
		a.Solution, err = lexmin.Solve(ctx, p, opts)
	}
	if t.Settings.Rated && err == nil {
		a.Rating, err = generate.Rate(ctx, p, opts)
	}
	return err
}
