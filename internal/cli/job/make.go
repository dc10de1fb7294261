package job

import (
	"context"
	"errors"

	"satgrid/format"
	"satgrid/generate"
	"satgrid/internal/geometry"
	"satgrid/puzzle"
	"satgrid/solving"
)

// Making is the settings of the questions that make a puzzle.
type Making struct {
	Recipe generate.Recipe // Minimize takes its Symmetry and Seed
}

// generate makes the puzzle that has the task's number.
func (t *Task) generate(ctx context.Context, opts solving.Options, a *Answer) error {
	r, err := t.Settings.Recipe.Puzzle(ctx, t.Number, opts)
	if errors.Is(err, generate.ErrImpossible) {
		a.EndsBatch = true
		return refusal{err}
	}
	if err != nil {
		return err
	}
	p, err := r.Puzzle(ctx)
	if err != nil {
		return err
	}
	a.Solution = r.Solution
	r.Source = t.Record.Source
	// Only a link carries the solution, as there it stays hidden and lets the player check.
	if t.Settings.Layout != format.Link {
		r.Solution = nil
	}
	isSmallSudoku := r.Shape.Kind == puzzle.KindSudoku && r.Shape.Size <= 9 && !geometry.IsCustom(r.Shape)
	if isSmallSudoku && len(r.Rules) == 0 {
		r.Style = format.Style{Line: true, Compact: true}
	}
	a.Made = &r
	return t.present(ctx, &r, p, opts, a)
}

func (t *Task) minimize(ctx context.Context, p *puzzle.Puzzle, opts solving.Options, a *Answer) error {
	recipe := &t.Settings.Recipe
	minimal, err := generate.Minimize(ctx, p, recipe.Symmetry, recipe.Seed, opts)
	if err != nil {
		return err
	}
	r := t.Record
	r.Clues = minimal.Clues()
	r.Marks = minimal.Marks()
	a.Made = &r
	return t.present(ctx, &r, minimal, opts, a)
}
