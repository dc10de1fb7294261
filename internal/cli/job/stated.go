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
	other, err := solutions.Other(ctx, p, stated, opts)
	a.Status = OK
	a.Other = other
	if other != nil {
		a.Status = Multiple
	}
	return err
}
