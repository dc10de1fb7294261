package links

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"satgrid/internal/rules"
	"satgrid/puzzle"
)

// Imported is a puzzle of f-puzzles or Sudoku Maker in this program's terms. It
// is what Import returns, and what Export takes.
type Imported struct {
	Title  string
	Author string
	Shape  puzzle.Shape // if Rules has a jigsaw, the usual square has the usual boxes and any other has none
	Clues  puzzle.Grid
	Marks  []puzzle.Set // nil, or for each cell its only values
	Rules  []string     // rule lines

	Solution puzzle.Grid // as stated, or nil
	Prose    string      // rules in words, which are not read
	Fog      string      // the keys of f-puzzles that are about it, as a JSON object; or ""
	Notes    []string    // why this may not be the puzzle that was meant
	Skipped  []string    // what players would see, and Export cannot write again
}

// These are what an import may skip.
const (
	skippedDrawings = "drawings and labels"
	skippedMessages = "messages to the player"
	skippedFog      = "fog"
	skippedTriggers = "fog triggers"
)

func (im *Imported) skip(what string) {
	if !slices.Contains(im.Skipped, what) {
		im.Skipped = append(im.Skipped, what)
	}
}

// Puzzle returns the puzzle with its marks and its rules.
func (im Imported) Puzzle() (*puzzle.Puzzle, error) {
	p, err := puzzle.New(im.Shape, im.Clues)
	if err != nil {
		return nil, err
	}
	if im.Marks != nil {
		p, err = p.WithMarks(im.Marks)
		if err != nil {
			return nil, err
		}
	}
	return rules.Apply(context.Background(), p, im.Rules)
}

// isUsualSquare reports whether a board is a square with the digits from 1 to
// its side, whether or not it states them.
func isUsualSquare(shape puzzle.Shape) bool {
	return shape.Cols() == shape.Size && shape.Digit(1) == 1 && lastDigit(shape) == shape.Size
}

func lastDigit(shape puzzle.Shape) int {
	return shape.Digit(shape.MaxValue())
}

// allValues returns the values that a cell of the grid can hold.
func (im *Imported) allValues() puzzle.Set {
	return puzzle.Between(1, im.Shape.MaxValue())
}

// restrict allows a cell no values but these.
func (im *Imported) restrict(c puzzle.Cell, values puzzle.Set) {
	if im.Marks == nil {
		im.Marks = slices.Repeat([]puzzle.Set{im.allValues()}, len(im.Clues))
	}
	i := im.Shape.Index(c)
	im.Marks[i] = im.Marks[i].Intersect(values)
}

// readFill takes what each cell holds, and deals with the digits that are
// entered and not given. If they fill the grid they are its stated solution,
// unless it has another. Otherwise they get a note.
func (im *Imported) readFill(values []scalar) {
	var entered []puzzle.Cell
	for i, value := range values {
		if value != "" && im.Clues[i] == puzzle.Blank {
			entered = append(entered, im.Shape.Cell(i))
		}
	}
	if len(entered) == 0 {
		return
	}
	fill := gridOf(im.Shape, values)
	complete := !slices.Contains(fill, puzzle.Blank)
	hasOtherSolution := im.Solution != nil && !slices.Equal(im.Solution, fill)
	switch {
	case complete && !hasOtherSolution:
		im.Solution = fill
	case len(entered) == 1:
		im.notef("the digit in %v is entered and not given, so it was left out", entered[0])
	default:
		im.notef("%d digits, the first in %v, are entered and not given, so they were left out",
			len(entered), entered[0])
	}
}

// gridOf returns values as a grid, with a blank for any that no cell can hold.
func gridOf(shape puzzle.Shape, values []scalar) puzzle.Grid {
	grid := make(puzzle.Grid, len(values))
	for i, value := range values {
		if v, err := value.cellValue(shape); err == nil {
			grid[i] = v
		}
	}
	return grid
}

// notef adds a note, unless it is there already or nobody would read so many.
func (im *Imported) notef(format string, args ...any) {
	const mostNotes = 10
	note := fmt.Sprintf(format, args...)
	if len(im.Notes) < mostNotes && !slices.Contains(im.Notes, note) {
		im.Notes = append(im.Notes, note)
	}
}

// leaveOut tells of a rule that a lenient import has not applied. It names every
// one, however many notes there are.
func (im *Imported) leaveOut(reason error) {
	im.Notes = append(im.Notes, fmt.Sprintf("left out: %v", reason))
}

// noteDrawings tells of the kinds of drawing that belong to no rule, if there are any.
func (im *Imported) noteDrawings(kinds []string) {
	if len(kinds) == 0 {
		return
	}
	im.skip(skippedDrawings)
	im.notef("the puzzle has drawings that belong to no rule (%s): whatever they mean was not applied",
		strings.Join(kinds, ", "))
}

func (im *Imported) noteBareCircle() {
	im.skip(skippedDrawings)
	im.notef("a circle has no arrow: whatever it means was not applied")
}
