package job

import (
	"satgrid/format"
	"satgrid/internal/canon"
	"satgrid/puzzle"
)

// canon makes the record of the canonical form. It has no stated solution, as the task's is
// for another grid.
func (t *Task) canon(p *puzzle.Puzzle, a *Answer) error {
	form, err := canon.Form(p)
	if err != nil {
		return refusal{err}
	}
	a.Status = OK
	a.Made = &format.Record{
		Source: t.Record.Source,
		Title:  t.Record.Title,
		Author: t.Record.Author,
		Shape:  puzzle.Sudoku(p.Shape().Size),
		Clues:  form,
		Style:  format.Style{Line: true, Compact: true},
	}
	if t.Settings.Copied {
		// What is printed is the record's own text, which needs the spacing of its own form.
		a.Made.Shape = t.Record.Shape
		a.Made.Style = t.Record.Style
	}
	return nil
}
