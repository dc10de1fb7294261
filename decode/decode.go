// Package decode turns a model, from any solver, back into a grid. It returns no
// grid that it has not checked against the puzzle's rules.
package decode

import (
	"fmt"
	"io"

	"satgrid/cnf"
	"satgrid/encode"
	"satgrid/internal/dimacs"
	"satgrid/puzzle"
)

// Model returns the solution of p in a model of its formula.
func Model(p *puzzle.Puzzle, vars *encode.Variables, model cnf.Model) (puzzle.Grid, error) {
	grid := make(puzzle.Grid, vars.Cells())
	for cell := range grid {
		for v, l := range vars.Lits(cell) {
			if !model.Holds(l) {
				continue
			}
			if grid[cell] != puzzle.Blank {
				return nil, fmt.Errorf("the model gives %v both %d and %d", p.Shape().Cell(cell), grid[cell], v)
			}
			grid[cell] = v
		}
		if grid[cell] == puzzle.Blank {
			return nil, fmt.Errorf("the model gives %v no value", p.Shape().Cell(cell))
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
	return &Formula{header.Puzzle, vars, total}, nil
}

// Puzzle returns the puzzle that the formula was made from.
func (f *Formula) Puzzle() *puzzle.Puzzle { return f.puzzle }

// ErrUndecided is returned, wrapped, for an answer in which the solver gave up.
var ErrUndecided = dimacs.ErrGaveUp

// Answer reads a solver's answer to the formula, as competition output or as
// MiniSat's result file. It returns the solution in it, or puzzle.ErrNoSolution.
// The text of any other error starts with a line number.
func (f *Formula) Answer(r io.Reader) (puzzle.Grid, error) {
	answer, err := dimacs.ReadAnswer(r, f.total)
	if err != nil {
		return nil, err
	}
	if !answer.Satisfiable {
		return nil, puzzle.ErrNoSolution
	}
	grid, err := Model(f.puzzle, f.vars, answer.Model)
	if err != nil {
		return nil, &dimacs.Error{Line: answer.Line, Err: err}
	}
	return grid, nil
}
