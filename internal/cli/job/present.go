package job

import (
	"context"
	"io"

	"satgrid/format"
	"satgrid/generate"
	"satgrid/lexmin"
	"satgrid/puzzle"
	"satgrid/solving"
)

// Presenting is the settings of an answer that is a puzzle.
type Presenting struct {
	Layout  format.Layout // what must be able to hold it, if anything
	Answers bool          // its solution is wanted
	Rated   bool          // its rating is wanted
}

// present completes an answer that is the record r, whose puzzle is p. It makes sure that
// r can be written, and finds the solution and the rating if they are printed with it.
func (t *Task) present(ctx context.Context, r *format.Record, p *puzzle.Puzzle, opts solving.Options, a *Answer) error {
	a.Status = OK
	if t.Settings.Layout != "" {
		if err := format.NewWriter(io.Discard, t.Settings.Layout).Write(*r); err != nil {
			return refusal{err}
		}
	}
	var err error
	if t.Settings.Answers && a.Solution == nil {
		a.Solution, err = lexmin.Solve(ctx, p, opts)
		if err != nil {
			return err
		}
	}
	if t.Settings.Rated {
		a.Rating, err = generate.Rate(ctx, p, opts)
	}
	return err
}
