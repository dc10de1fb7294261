package job

import (
	"cmp"
	"context"
	"io"

	"satgrid/format"
	"satgrid/generate"
	"satgrid/lexmin"
	"satgrid/puzzle"
	"satgrid/solutions"
	"satgrid/solving"
)

// Presenting is the settings of an answer that is a puzzle.
type Presenting struct {
	Layout   format.Layout // what must be able to hold it, if anything
	Answers  bool          // its solution is wanted
	Rated    bool          // its rating is wanted
	Solution bool          // it is written with its stated solution, or else its only one

	// These replace the record's own, unless they are empty.
	Title, Author string
}

// InFull reports whether a flag has asked for more than the puzzle. A format.Writer then
// writes all that it can.
func (p *Presenting) InFull() bool { return p.Solution || p.Title != "" || p.Author != "" }

// present completes an answer that is the record r, whose puzzle is p. It makes sure that
// r can be written, and finds the solution and the rating if they are printed with it.
func (t *Task) present(ctx context.Context, r *format.Record, p *puzzle.Puzzle, opts solving.Options, a *Answer) error {
	a.Status = OK
	if t.Settings.Solution {
		solution, err := solutionToState(ctx, r, p, opts)
		if err != nil {
			return err
		}
		a.Solution = solution
	}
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

// solutionToState returns the stated solution of r if it fits, and otherwise the only one.
func solutionToState(ctx context.Context, r *format.Record, p *puzzle.Puzzle, opts solving.Options) (puzzle.Grid, error) {
	if r.Solution != nil && p.Check(r.Solution) == nil {
		return r.Solution, nil
	}
	found, err := solutions.Check(ctx, p, opts)
	switch {
	case err != nil:
		return nil, err
	case found.Verdict == solutions.None:
		return nil, puzzle.ErrNoSolution
	case found.Verdict == solutions.Multiple:
		return nil, generate.ErrMultiple
	}
	return found.Solution, nil
}

// Publish gives the record of an answered task the title, the author and the solution
// with which it is to be printed.
func (t *Task) Publish(a *Answer) {
	s := t.Settings
	r := &t.Record
	if a.Status.Decided() {
		r.Title = cmp.Or(s.Title, r.Title)
		r.Author = cmp.Or(s.Author, r.Author)
	}
	if !s.Question.GivesPuzzle() {
		return
	}
	r.Table = t.written.Table // A format.Writer keeps a table's rows bare.
	switch {
	case s.Solution:
		r.Solution = a.Solution
	case s.Layout != format.Link: // which alone keeps a solution unasked, as it hides it
		r.Solution = nil
	}
}
