package job

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"satgrid/format"
	"satgrid/internal/search"
	"satgrid/internal/text/notation"
	"satgrid/puzzle"
	"satgrid/solving"
)

// Notes returns the notes of a record, whose puzzle is p, and one more if its
// stated solution does not fit.
func Notes(r *format.Record, p *puzzle.Puzzle) []string {
	switch {
	case r.Solution == nil:
	case !slices.Contains(r.Solution, puzzle.Blank):
		if err := p.Check(r.Solution); err != nil {
			return append(slices.Clip(r.Notes), "the stated solution does not fit: "+err.Error())
		}
	case !slices.Contains(r.Clues, puzzle.Blank):
		return append(slices.Clip(r.Notes), "the puzzle is full and its stated solution is not: they may be swapped")
	}
	return r.Notes
}

// lateNotes returns the notes that only an answer gives cause for.
func lateNotes(r *format.Record, p *puzzle.Puzzle, a *Answer) (notes []string) {
	// Two grids that both keep to the rules show that there are several.
	differs := a.Status == Solved && r.Solution != nil && !slices.Equal(a.Solution, r.Solution) && p.Check(r.Solution) == nil
	if differs {
		notes = append(notes, "the stated solution is another one: the puzzle has several")
	}
	if r.Prose != "" && (differs || a.Status == None || a.Status == Multiple) {
		notes = append(notes, "the rules that the link gives in prose were not read")
	}
	return notes
}

// Heed returns an error if there are notes and the settings are strict.
func (s *Settings) Heed(notes []string) error {
	if s.Strict && len(notes) > 0 {
		return refusal{errors.New("--strict refuses a puzzle with a note: " + notes[0])}
	}
	return nil
}

// check tests the stated solution. A full grid states itself.
func (t *Task) check(ctx context.Context, p *puzzle.Puzzle, opts solving.Options, a *Answer) error {
	stated := t.Record.Solution
	if stated == nil && !slices.Contains(p.Clues(), puzzle.Blank) {
		stated = p.Clues()
	}
	if i := slices.IndexFunc(a.Notes, func(note string) bool { return strings.HasPrefix(note, notation.UnreadableSolution) }); i >= 0 {
		cause := a.Notes[i]
		a.Notes = slices.Delete(slices.Clone(a.Notes), i, i+1)
		return refusal{errors.New(cause)}
	}
	if stated == nil {
		return refusal{errors.New("no solution is stated")}
	}
	if i := slices.Index(stated, puzzle.Blank); i >= 0 {
		return refusal{fmt.Errorf("the stated solution is not filled in: %v is blank", p.Shape().Cell(i))}
	}
	if err := p.Check(stated); err != nil {
		a.Status, a.Message = Wrong, err.Error()
		return nil
	}
	space := search.Open(p, opts)
	space.Exclude(stated)
	other, err := space.FindAny(ctx)
	if a.Status, a.Other = OK, other; other != nil {
		a.Status = Multiple
	}
	return err
}
