package cli

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"slices"

	"satgrid/format"
	"satgrid/internal/cli/job"
	"satgrid/internal/geometry"
	"satgrid/internal/rules"
	"satgrid/puzzle"
)

// An exclusion is the file of --exclude. The solutions of a board do not state its
// shape, so the file is read only once a puzzle is known.
type exclusion struct {
	name    string
	content []byte
	opts    format.Options
	console *console
	read    map[puzzle.Shape][]format.Record // by the shape of a board, or the zero Shape for usual squares
}

// loadExclusion keeps the text of the file, which may be standard input.
func (s *session) loadExclusion(path string, opts format.Options) (*exclusion, error) {
	in, name, err := openArgument(path)
	if err != nil {
		return nil, err
	}
	content, err := io.ReadAll(in)
	if path != "-" {
		in.Close()
	}
	if err != nil {
		return nil, &format.Error{Source: format.Source{File: name}, Err: err}
	}
	read := map[puzzle.Shape][]format.Record{}
	return &exclusion{name: name, content: content, opts: opts, console: s.console, read: read}, nil
}

// allGrids returns the grids to block for an input's only puzzle. Each was meant for p, so one
// that does not solve it gets a note, and one of another board is an error.
func (x *exclusion) allGrids(p *puzzle.Puzzle) ([]puzzle.Grid, error) {
	solutions, err := x.solutionsFor(p.Shape())
	if err != nil {
		return nil, err
	}
	var grids []puzzle.Grid
	for _, solution := range solutions {
		if err := compareBoards(solution.Shape, p.Shape()); err != nil {
			return nil, faultAt(solution, err)
		}
		if err := p.Check(solution.Clues); err != nil {
			x.console.notef("%v: not a solution, so it blocks nothing: %v", solution.Source, err)
		}
		inRange := slices.Max(solution.Clues) <= p.Shape().MaxValue()
		if inRange {
			grids = append(grids, solution.Clues)
		}
	}
	return grids, nil
}

// gridsThatSolve returns the grids to block for one puzzle of a collection.
func (x *exclusion) gridsThatSolve(p *puzzle.Puzzle) ([]puzzle.Grid, error) {
	solutions, err := x.solutionsFor(p.Shape())
	if err != nil {
		return nil, err
	}
	var grids []puzzle.Grid
	for _, solution := range solutions {
		if p.Check(solution.Clues) == nil {
			grids = append(grids, solution.Clues)
		}
	}
	return grids, nil
}

// solutionsFor returns records that each have a full grid as their Clues, read as the
// solutions of a puzzle of the given shape. A nil exclusion has none.
func (x *exclusion) solutionsFor(shape puzzle.Shape) ([]format.Record, error) {
	if x == nil {
		return nil, nil
	}
	opts := x.opts
	if geometry.IsCustom(shape) {
		opts.Shape = shape
		opts.Kind = "" // the shape has taken account of these two
		opts.Box = puzzle.Box{}
	}
	if solutions, ok := x.read[opts.Shape]; ok {
		return solutions, nil
	}
	solutions, err := x.readSolutions(opts)
	x.read[opts.Shape] = solutions
	return solutions, err
}

// readSolutions reads the file. An unfilled puzzle stands for its stated solution.
func (x *exclusion) readSolutions(opts format.Options) ([]format.Record, error) {
	var solutions []format.Record
	for record, err := range format.Read(x.name, bytes.NewReader(x.content), opts) {
		if errors.Is(err, format.ErrNoPuzzle) {
			x.console.notef("%v: no solution found, so nothing is blocked", record.Source)
			break
		}
		if err != nil {
			return nil, err
		}
		record.Shape = rules.BoardOrShape(record.Shape, record.RuleLines())
		blank, isOpen := job.FirstBlank(record.Clues, record.Shape)
		if isOpen && record.Solution != nil {
			record.Clues = record.Solution
			blank, isOpen = job.FirstBlank(record.Clues, record.Shape)
		}
		if isOpen {
			return nil, faultAt(record, fmt.Errorf("%v is blank, but --exclude wants whole solutions", blank))
		}
		solutions = append(solutions, record)
	}
	return solutions, nil
}

// compareBoards returns an error unless a grid of one shape can be a solution on the other.
func compareBoards(grid, board puzzle.Shape) error {
	if grid.Size != board.Size || grid.Cols() != board.Cols() {
		return fmt.Errorf("this grid is %dx%d, but the puzzle is %dx%d",
			grid.Size, grid.Cols(), board.Size, board.Cols())
	}
	if grid.Digit(1) != board.Digit(1) {
		return fmt.Errorf("the digits of this grid start at %d, but the puzzle's at %d", grid.Digit(1), board.Digit(1))
	}
	return nil
}
