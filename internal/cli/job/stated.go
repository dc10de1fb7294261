package job

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"satgrid/internal/text/notation"
	"satgrid/puzzle"
	"satgrid/solutions"
	"satgrid/solving"
)

// saysUnreadable reports whether a note is the reader's on a stated solution that is no grid.
func saysUnreadable(note string) bool { return strings.HasPrefix(note, notation.UnreadableSolution) }

// check tests the stated solution. A full grid states itself.
func (t *Task) check(ctx context.Context, p *puzzle.Puzzle, opts solving.Options, a *Answer) error {
	if i := slices.IndexFunc(a.Notes, saysUnreadable); i >= 0 { // that note becomes the error
		cause := a.Notes[i]
		a.Notes = slices.Delete(slices.Clone(a.Notes), i, i+1)
		return refusal{errors.New(cause)}
	}
	stated := t.Record.Solution
	if stated == nil && isFull(p.Clues(), p.Shape()) {
		stated = p.Clues()
	}
	if stated == nil {
		return refusal{errors.New("no solution is stated")}
	}
	if c, found := FirstBlank(stated, p.Shape()); found {
		return refusal{fmt.Errorf("the stated solution is not filled in: %v is blank", c)}
	}
	if err := p.Check(stated); err != nil {
		a.Status = Wrong
		a.Message = err.Error()
		return nil
	}
	other, err := solutions.Other(ctx, p, stated, opts)
	a.Status = OK
	a.Other = other
	if other != nil {
		a.Status = Multiple
	}
	return err
}
