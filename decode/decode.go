// Package decode turns a model, from any solver, back into a grid. It returns no
// grid that it has not checked against the puzzle's rules.
package decode

import (
	"fmt"
	"io"
	"iter"

	"satgrid/cnf"
	"satgrid/encode"
	"satgrid/internal/dimacs"
	"satgrid/puzzle"
)

// Model returns the solution of p in a model of its formula.
func Model(p *puzzle.Puzzle, vars *encode.Variables, model cnf.Model) (puzzle.Grid, error) {
	if vars.Cells() != len(p.Clues()) {
		return nil, fmt.Errorf("the variables are for %d cells, but the puzzle has %d", vars.Cells(), len(p.Clues()))
	}
	shape := p.Shape()
	grid := make(puzzle.Grid, vars.Cells())
	for cell := range grid {
		for v, l := range vars.Lits(cell) {
			if !model.Holds(l) {
				continue
			}
			if grid[cell] != puzzle.Blank {
				return nil, fmt.Errorf("the model gives %v both %d and %d",
					shape.Cell(cell), shape.Digit(grid[cell]), shape.Digit(v))
			}
			grid[cell] = v
		}
		if grid[cell] == puzzle.Blank && !shape.IsVoid(shape.Cell(cell)) {
			return nil, fmt.Errorf("the model gives %v no value", shape.Cell(cell))
		}
	}
	if err := p.Check(grid); err != nil {
		return nil, fmt.Errorf("the model breaks the rules: %w", err)
	}
	return grid, nil
}

// A Formula is what a file from encode.WriteDIMACS says of its puzzle.
type Formula struct {
	puzzle *puzzle.Puzzle
	vars   *encode.Variables
	total  int // variables of all kinds
}

// ReadFormula reads the head of a file from encode.WriteDIMACS. The text of an
// error starts with the line number: "12: cause".
func ReadFormula(r io.Reader) (*Formula, error) {
	header, total, err := dimacs.ReadHeader(r)
	if err != nil {
		return nil, err
	}
	vars := encode.PlainVariables(header.Puzzle.Shape())
	if header.Reduced != nil {
		vars = encode.ReducedVariables(header.Reduced)
	}
	return &Formula{puzzle: header.Puzzle, vars: vars, total: total}, nil
}

// Puzzle returns the puzzle that the formula was made from.
func (f *Formula) Puzzle() *puzzle.Puzzle { return f.puzzle }

// ErrUndecided is returned, wrapped, for an answer in which the solver gave up.
var ErrUndecided = dimacs.ErrGaveUp

// Answer reads a solver's answer to the formula, as competition output or as
// MiniSat's result file. It returns the solution in it, or puzzle.ErrNoSolution,
// which is the solver's word and cannot be checked. The text of any other error
// starts with a line number.
func (f *Formula) Answer(r io.Reader) (grid puzzle.Grid, err error) {
	err = dimacs.ReadAnswer(r, f.total, func(model cnf.Model) (err error) {
		grid, err = Model(f.puzzle, f.vars, model)
		return err
	})
	switch {
	case err != nil:
		return nil, err
	case grid == nil:
		return nil, puzzle.ErrNoSolution
	}
	return grid, nil
}

// Answers is Answer for a solver that may list several models. It yields the
// solution in each as it is read. If there is an error, the last pair holds it.
func (f *Formula) Answers(r io.Reader) iter.Seq2[puzzle.Grid, error] {
	return func(yield func(puzzle.Grid, error) bool) {
		found := false
		stopped := false
		err := dimacs.ReadAnswers(r, f.total, func(model cnf.Model) error {
			grid, err := Model(f.puzzle, f.vars, model)
			if err != nil {
				return err
			}
			found = true
			if !yield(grid, nil) {
				stopped = true
				return io.EOF // any error ends the reading
			}
			return nil
		})
		switch {
		case stopped:
		case err != nil:
			yield(nil, err)
		case !found:
			yield(nil, puzzle.ErrNoSolution)
		}
	}
}
