package reason

import (
	"context"
	"slices"

	"satgrid/encode"
	"satgrid/internal/facts"
	"satgrid/internal/rules"
	"satgrid/puzzle"
)

// addSums encodes some sums of filled cells as one puzzle. The encoder can then add
// them to each other, which gophersat may take minutes to do without.
func (f *formula) addSums(ctx context.Context, sums []*facts.Constraint) error {
	b := f.trial.board
	var together puzzle.Rule
	isSummed := make([]bool, b.Cells())
	for _, c := range sums {
		together.Sums = append(together.Sums, c.Demands.Sums...)
		together.Distinct = append(together.Distinct, c.Demands.Distinct...)
		for _, cell := range c.Cells {
			isSummed[cell] = true
		}
	}
	for _, g := range b.Groups {
		var summed puzzle.Distinct
		for _, cell := range g.Cells {
			if isSummed[cell] {
				summed = append(summed, b.Shape.Cell(int(cell)))
			}
		}
		if len(summed) > 1 {
			together.Distinct = append(together.Distinct, summed)
		}
	}

	// The other cells may be empty. They are in no rule here, and are fixed so that they need no variables.
	cells := make([]facts.Cell, b.Cells())
	candidates := slices.Repeat([]puzzle.Set{puzzle.SetOf(1)}, len(cells))
	for cell := range b.Cells() {
		cells[cell] = cell
		if isSummed[cell] {
			candidates[cell] = f.trial.candidates[cell]
		}
	}

	p, err := puzzleOfOneRule(b, together)
	if err != nil {
		return err
	}
	own, vars, err := encode.New(p).Formula(ctx, encode.Options{Candidates: candidates})
	if err != nil {
		return err
	}
	f.include(own, vars, cells, nil)
	return nil
}

// puzzleOfOneRule returns a puzzle with the size and digits of a board, but not even its rows and columns.
func puzzleOfOneRule(b *facts.Board, rule puzzle.Rule) (*puzzle.Puzzle, error) {
	shape := puzzle.Shape{
		Kind:   puzzle.KindFree,
		Size:   b.Shape.Size,
		Width:  b.Shape.Width,
		Digits: rules.DigitsOf(b.Shape),
	}
	empty, err := puzzle.New(shape, nil)
	if err != nil {
		return nil, err
	}
	return empty.WithRules(rule)
}
