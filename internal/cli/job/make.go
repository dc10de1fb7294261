package job

import (
	"context"
	"errors"
	"slices"

	"satgrid/format"
	"satgrid/generate"
	"satgrid/internal/geometry"
	"satgrid/puzzle"
	"satgrid/solving"
)

// Making is the settings of the questions that make a puzzle.
type Making struct {
	Recipe generate.Recipe // Minimize takes its Symmetry and Seed
	// Levels, if there are any, take the place of the recipe's in turn, for PerLevel puzzles each.
	Levels    []generate.Level
	PerLevel  int
	DropRules bool // for Minimize
}

// recipeFor returns the recipe of a task, and the task's number among those of its level.
// So a level's puzzles are the same whatever other levels are asked for.
func (m *Making) recipeFor(task int) (recipe generate.Recipe, number int) {
	recipe = m.Recipe
	if len(m.Levels) == 0 {
		return recipe, task
	}
	recipe.Level = m.Levels[(task-1)/m.PerLevel]
	return recipe, (task-1)%m.PerLevel + 1
}

// generate makes the puzzle that has the task's number.
func (t *Task) generate(ctx context.Context, opts solving.Options, a *Answer) error {
	recipe, number := t.Settings.recipeFor(t.Number)
	r, err := recipe.Puzzle(ctx, number, opts)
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
	// If there may be others, that check would refuse them.
	if t.Settings.Layout != format.Link || recipe.Any {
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
	if t.Settings.DropRules {
		return t.minimizeWithRules(ctx, opts, a)
	}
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

func (t *Task) minimizeWithRules(ctx context.Context, opts solving.Options, a *Answer) error {
	recipe := &t.Settings.Recipe
	r, err := generate.MinimizeRecord(ctx, t.Record, recipe.Symmetry, recipe.Seed, opts)
	if err != nil {
		return err
	}
	minimal, err := r.Puzzle(ctx)
	if err != nil {
		return err
	}
	if r.Prose != "" && len(r.Rules) < len(t.Record.Rules) {
		a.Notes = append(slices.Clip(a.Notes), "the setter's written rules are unchanged, and may speak of rules that have gone")
	}
	a.Made = &r
	return t.present(ctx, &r, minimal, opts, a)
}
