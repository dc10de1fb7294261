package job

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"satgrid/format"
	"satgrid/puzzle"
	"satgrid/solutions"
	"satgrid/solving"
)

// Notes returns the notes of a record, whose puzzle is p, and one more if its
// stated solution does not fit.
func Notes(r format.Record, p *puzzle.Puzzle) []string {
	if r.Solution == nil || slices.Contains(r.Solution, puzzle.Blank) {
		return r.Notes
	}
	if err := p.Check(r.Solution); err != nil {
		return append(slices.Clip(r.Notes), "the stated solution does not fit: "+err.Error())
	}
	return r.Notes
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
	if stated == nil {
		return refusal{errors.New("no solution is stated, or it cannot be read")}
	}
	if i := slices.Index(stated, puzzle.Blank); i >= 0 {
		return refusal{fmt.Errorf("the stated solution is not filled in: %v is blank", p.Shape().Cell(i))}
	}
	if err := p.Check(stated); err != nil {
		a.Status, a.Message = Wrong, err.Error()
		return nil
	}
	found, err := solutions.Check(ctx, p, opts)
	if a.Status = OK; found.Verdict == solutions.Multiple {
		if a.Status, a.Other = Multiple, found.Other; slices.Equal(found.Other, stated) {
			a.Other = found.Solution
		}
	}
	return err
}
