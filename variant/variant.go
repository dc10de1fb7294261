// Package variant adds the rules of variant Sudoku to a puzzle: cages,
// thermometers, arrows, jigsaw regions and more. They become ordinary rules of
// package puzzle, so everything that takes a puzzle works on the result.
// docs/variants.md lists the rules.
package variant

import (
	"context"
	"errors"
	"fmt"

	"satgrid/internal/links"
	"satgrid/internal/rules"
	"satgrid/puzzle"
)

// Apply returns p with one more rule for each line, such as "antiknight" or
// "cage 21 r1c1 r1c2 r2c1". A line that is unknown or faulty is an error; one
// that cannot be met gives a puzzle with no solution.
//
// Give all of a puzzle's lines in one call: some rules, such as
// "nonconsecutive", depend on the other lines. With a "jigsaw" line the result
// has the shape of a Latin square, since the regions replace the boxes.
func Apply(p *puzzle.Puzzle, lines ...string) (*puzzle.Puzzle, error) {
	withRules, err := rules.Apply(context.Background(), p, lines)
	if fault, ok := errors.AsType[*rules.LineError](err); ok {
		return nil, fmt.Errorf("rule line %d: %w", fault.Index+1, fault.Err)
	}
	return withRules, err
}

// Import returns the puzzle in the JSON or a link of f-puzzles or Sudoku Maker,
// or in a SudokuPad link of the "fpuzzles" form. It fetches nothing. A rule that
// is not supported is an error that names it.
//
// A rule that is only drawn, or only told in words, is not applied. To learn of
// those, read the text with package format, whose Record has Notes and Prose.
// docs/links.md has the details.
func Import(text string) (*puzzle.Puzzle, error) {
	imported, err := links.Import(text)
	if err != nil {
		return nil, err
	}
	return imported.Puzzle()
}
