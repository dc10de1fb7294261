package job

import (
	"errors"
	"slices"

	"satgrid/format"
	"satgrid/internal/links"
	"satgrid/puzzle"
)

// Notes returns the notes of a record, whose puzzle is p, and one more if its
// stated solution does not fit.
func Notes(r *format.Record, p *puzzle.Puzzle) []string {
	note := statedSolutionNote(r, p)
	if note == "" {
		return r.Notes
	}
	return append(slices.Clip(r.Notes), note)
}

// statedSolutionNote says what is amiss with the stated solution, or returns "".
func statedSolutionNote(r *format.Record, p *puzzle.Puzzle) string {
	if r.Solution == nil {
		return ""
	}
	if isFull(r.Solution, p.Shape()) {
		if err := p.Check(r.Solution); err != nil {
			return "the stated solution does not fit: " + err.Error()
		}
		return ""
	}
	if isFull(r.Clues, p.Shape()) {
		return "the puzzle is full and its stated solution is not: they may be swapped"
	}
	return ""
}

func isFull(g puzzle.Grid, shape puzzle.Shape) bool {
	_, found := FirstBlank(g, shape)
	return !found
}

// FirstBlank returns the first cell of g that is blank, though it is on the board.
func FirstBlank(g puzzle.Grid, shape puzzle.Shape) (c puzzle.Cell, found bool) {
	for i, v := range g {
		if v == puzzle.Blank && !shape.IsVoid(shape.Cell(i)) {
			return shape.Cell(i), true
		}
	}
	return puzzle.Cell{}, false
}

// notesOnAnswer returns the notes that only an answer gives cause for.
func notesOnAnswer(r *format.Record, p *puzzle.Puzzle, a *Answer) []string {
	var notes []string
	hasTwo := a.Status == Solved && statesAnotherSolution(r, p, a.Solution)
	if hasTwo {
		notes = append(notes, "the stated solution is another one: the puzzle has several")
	}
	notUnique := hasTwo || a.Status == None || a.Status == Multiple
	if notUnique && r.Prose != "" {
		notes = append(notes, proseNote(r))
	}
	return notes
}

// jsonProseNote is no error under --strict. JSON has the prose only to hand it on, and a
// script that converts a link and then asks about the JSON must get its verdict.
const jsonProseNote = `the rules under "prose" were not read`

func proseNote(r *format.Record) string {
	if links.UnpackExtras(r.Extras).FromJSON {
		return jsonProseNote
	}
	return "the rules that the link gives in prose were not read"
}

// statesAnotherSolution reports whether r states a right solution that is not the one found.
func statesAnotherSolution(r *format.Record, p *puzzle.Puzzle, found puzzle.Grid) bool {
	if r.Solution == nil || slices.Equal(r.Solution, found) {
		return false
	}
	return p.Check(r.Solution) == nil
}

// CheckStrict returns an error if there are notes and the settings are strict.
func (s *Settings) CheckStrict(notes []string) error {
	if !s.Strict {
		return nil
	}
	for _, note := range notes {
		if note != jsonProseNote {
			return refusal{errors.New("--strict refuses a puzzle with a note: " + note)}
		}
	}
	return nil
}
